package notation

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/classify"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A total is a number of solutions that a file states, and its problem.
type total struct {
	classify.Total
	puzzle *solve.Puzzle
}

func (t total) lines() words.Lines { return words.Line(int(t.Line)) }

// is allows any spelling of a whole number, such as 92.0.
func (t total) is(count uint64) bool {
	whole, fraction, _ := strings.Cut(t.Value, ".")
	n, err := strconv.ParseUint(whole, 10, 64)
	return err == nil && n == count && strings.Trim(fraction, "0") == ""
}

// isQuick reports whether a puzzle's solutions can be counted without being asked for.
func isQuick(p *solve.Puzzle) bool {
	return p.N() <= weights.QuickDoubleCount || p.N() <= weights.QuickCount && !p.Double()
}

// checkTotalSizes finds a file that is judged by its counts, and has none for the size asked for.
func (c *checker) checkTotalSizes() {
	o := &c.options
	asked := func(t total) bool { return t.puzzle.N() == o.Rows && o.Rows == o.Cols }
	isJudgedByTotals := len(c.totals) > 0 && (len(c.entries) == 0 || o.As == Count)
	if isJudgedByTotals && o.Rows != 0 && !slices.ContainsFunc(c.totals, asked) {
		n := c.totals[0].puzzle.N()
		c.report(WrongSize, 0, nil, words.CountOfWrongSize(words.Size{Rows: n, Cols: n}, o.size()))
	}
}

func (c *checker) checkTotal(ctx context.Context, t total) error {
	listing := c.listingOf(t.puzzle) // this also adds a problem that has only a total
	if listing.answers > 0 && c.options.Rows != 0 && c.options.Rows != t.puzzle.N() && !isQuick(t.puzzle) {
		return nil // its answers already fail for their size, and counting could take hours
	}
	isSlowRun := t.FromRun && t.puzzle.N() > weights.QuickDoubleCount
	if isSlowRun || c.options.Rows == 0 && len(c.entries) > 0 && !isQuick(t.puzzle) {
		c.cannotTell(words.TotalNotCounted(t.lines(), t.Value, t.puzzle.N()).For("ReadOptions.Rows"))
		return nil
	}
	c.warnOfOwnBlocked(t.puzzle)
	count, err := c.countOf(ctx, t.puzzle)
	if err != nil {
		return err
	}
	double, err := c.countIfDouble(ctx, t, count)
	switch {
	case err != nil:
		return err
	case t.is(count) != t.is(double):
		c.cannotTell(words.CountNeedsColors(t.lines(), t.Value, double, count))
		return nil
	case t.is(count):
		return nil
	}
	if t.Unique {
		if classes, err := t.puzzle.Count(ctx, &solve.CountOptions{Unique: true}); err != nil || t.is(classes) {
			return err
		}
	}
	switch doubt := words.DoubtfulTotal(t.lines(), t.Value, count); {
	case !t.Doubtful && double != count:
		c.report(WrongCount, 0, nil, words.Besides(c.describeWrongCount(t, count), words.CountOfTwoColors(double)))
	case !t.Doubtful:
		c.report(WrongCount, 0, nil, c.describeWrongCount(t, count))
	case t.Lost:
		c.cannotTell(words.Besides(doubt, words.WordsLostInPipe))
	default:
		c.cannotTell(words.Besides(doubt, words.SayWhatItCounts))
	}
	return nil
}

// countIfDouble returns the true count for 2n queens, if the total may be for those although its puzzle has
// one colour. Otherwise it returns the puzzle's own count, which it is given.
func (c *checker) countIfDouble(ctx context.Context, t total, count uint64) (uint64, error) {
	if !t.FromRun || t.puzzle.Double() || len(t.puzzle.Start().Queens()) > 0 {
		return count, nil
	}
	terms := solve.PuzzleOptions{Double: true, Blocked: slices.Collect(t.puzzle.Blocked())}
	double, err := solve.NewPuzzle(t.puzzle.N(), &terms)
	if err == nil {
		count, err = double.Count(ctx, nil)
	}
	return count, publicError(c.options.Base, err)
}

// describeWrongCount gives the true count. If no problem was given and the total is the number of
// solutions listed, the program probably counted what it printed, so the message also says how to fix that.
func (c *checker) describeWrongCount(t total, count uint64) words.Message {
	message := words.WrongCount(t.lines(), t.Value, words.Size{Rows: t.puzzle.N(), Cols: t.puzzle.N()}, count)
	listed := c.listingOf(t.puzzle).answers
	if c.options.Rows == 0 && listed > 0 && listed < count && t.is(listed) {
		return words.Besides(message, words.TotalIsTheProblems(int(listed)))
	}
	return message
}

// noteUnlisted says how many of its problem's solutions a valid file lists, if that is not all of them.
func (c *checker) noteUnlisted(ctx context.Context) error {
	const mostProblems = 8
	var parts []words.Message
	for _, p := range c.order[:min(len(c.order), mostProblems)] {
		l := c.listed[p]
		isInstant := p.N() <= weights.InstantDoubleCount || p.N() <= weights.InstantCount && !p.Double()
		if len(l.solutions) == 0 || l.count == nil && !isInstant {
			continue
		}
		count, err := c.countOf(ctx, p)
		if err != nil {
			return err
		}
		if uint64(len(l.solutions)) == count {
			continue
		}
		part := words.SomeOfTheSolutions(len(l.solutions), count)
		if len(c.order) > 1 {
			part = words.OnBoardOf(part, words.Size{Rows: p.N(), Cols: p.N()})
		}
		parts = append(parts, part)
	}
	if len(parts) > 0 {
		c.note = hint.Join(words.Besides, parts...)
	}
	return nil
}
