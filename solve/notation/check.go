package notation

import (
	"bytes"
	"cmp"
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// Check finds the faults of each answer and of the file as a whole. If the file states a total, Check counts
// the problem's solutions, which takes long on a large board. The total must equal that count, however many
// solutions the file lists.
//
// Check returns an [Ambiguous] error if it finds no fault but cannot pass the file either. That happens if a
// number may be a wrong total, or if a total would take long to verify and no size was given.
func (a *Answers) Check(ctx context.Context) (Verdict, error) {
	if a == nil || len(a.entries)+len(a.totals)+len(a.tilingCounts) == 0 {
		return Verdict{}, newError(BadOption, words.NotMade("Answers", "Read"))
	}
	ctx = orBackground(ctx)
	c := checker{Answers: a, listed: map[*solve.Puzzle]*listing{}, found: map[solve.FaultCode][]Fault{}}
	c.Verdict = Verdict{Kind: QueensKind, reading: a.reading(), base: a.options.Base}
	switch {
	case len(a.entries) > 0:
		first := a.entries[0]
		c.Kind, c.Rows, c.Cols = first.form.kind(), first.size().Rows, first.size().Cols
	case len(a.tilingCounts) > 0:
		b := a.tilingCounts[0].board
		c.Kind, c.Rows, c.Cols = TilingKind, b.Rows(), b.Cols()
	default:
		c.Rows, c.Cols = a.totals[0].puzzle.N(), a.totals[0].puzzle.N()
	}
	if err := c.checkFile(ctx); err != nil {
		return Verdict{}, err
	}
	c.sortFaults()
	if c.doubt != nil && len(c.Faults) == 0 {
		return Verdict{}, c.doubt
	}
	if len(c.Faults) == 0 && !a.options.Unfinished {
		if err := c.noteUnlisted(ctx); err != nil {
			return Verdict{}, err
		}
	}
	c.findHint(ctx)
	if err := ctx.Err(); err != nil {
		return Verdict{}, err
	}
	return c.In(solve.English), nil
}

// checkFile runs each check in turn, until one fails to finish.
func (c *checker) checkFile(ctx context.Context) error {
	for i := range c.entries {
		if err := cmp.Or(c.checkEntry(ctx, i+1), ctx.Err()); err != nil {
			return err
		}
	}
	if err := c.checkTilings(ctx); err != nil {
		return err
	}
	for _, t := range c.tilingCounts {
		if err := c.checkTilingCount(ctx, t); err != nil {
			return err
		}
	}
	if c.Kind == TilingKind && len(c.order)+len(c.totals) == 0 {
		return nil
	}
	c.checkTotalSizes()
	c.checkSolutionsAreShown()
	for _, t := range c.totals {
		if err := cmp.Or(c.checkTotal(ctx, t), ctx.Err()); err != nil {
			return err
		}
	}
	for _, p := range c.order {
		if err := cmp.Or(c.checkAll(ctx, p), c.checkSolutionOrder(ctx, p), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// cannotTell keeps the first reason why the file can neither pass nor fail a check.
func (c *checker) cannotTell(why words.Message) { c.doubt = cmp.Or(c.doubt, newError(Ambiguous, why)) }

type checker struct {
	*Answers
	Verdict
	listed map[*solve.Puzzle]*listing
	order  []*solve.Puzzle // as the file first meets them
	found  map[solve.FaultCode][]Fault
	doubt  *Error // the result, unless the file has a fault

	hasSeveralProblems bool // its tilings differ in their regions or holes
}

// A listing is what a file offers for one puzzle.
type listing struct {
	answers   uint64
	faulty    bool           // one of them has a fault
	solutions map[string]int // the first answer that has each valid one
	count     *uint64        // of the puzzle's solutions, once it is needed
}

func (c *checker) listingOf(p *solve.Puzzle) *listing {
	if c.listed[p] == nil {
		c.listed[p], c.order = &listing{solutions: map[string]int{}}, append(c.order, p)
	}
	return c.listed[p]
}

func (c *checker) countOf(ctx context.Context, p *solve.Puzzle) (uint64, error) {
	l := c.listingOf(p)
	if l.count == nil {
		count, err := p.Count(ctx, nil)
		if err != nil {
			return 0, publicError(c.options.Base, err)
		}
		l.count = &count
	}
	return *l.count, nil
}

func (c *checker) checkEntry(ctx context.Context, number int) error {
	e := c.entries[number-1]
	faults := e.faults()
	for _, f := range faults {
		if f.Code != solve.WrongRegion || c.isAskedSize(e) { // or it would repeat the fault of the size
			c.report(f.Code, number, f.Squares, messageOf(f))
		}
	}
	c.More = c.More || len(faults) > 0 && (e.tiling.MoreFaults() || e.placement.MoreFaults())
	if !c.isAskedSize(e) {
		c.report(WrongSize, number, nil, words.WrongSize(e.size(), c.options.size()))
	}
	if hole, ok := c.unwantedHole(e.tiling); ok {
		c.report(solve.WrongHole, number, []solve.Square{hole}, words.HoleUnwanted(words.Square(hole)))
	}
	switch {
	case e.placement != nil:
		c.list(number, len(faults) > 0)
	case c.isAskedSize(e):
		c.checkGivenTiles(number)
		if len(faults) == 0 {
			return c.checkMethod(ctx, number)
		}
	}
	return nil
}

// unwantedHole returns a tiling's hole, if the problem has none.
func (a *Answers) unwantedHole(t *solve.Tiling) (solve.Square, bool) {
	hole, hasHole := t.Board().Hole()
	return hole, hasHole && a.options.wantsNoHole()
}

func (a *Answers) isAskedSize(e entry) bool {
	return a.options.Rows == 0 || e.size() == a.options.size()
}

// list adds a placement to its puzzle's listing, unless it is there already.
func (c *checker) list(number int, faulty bool) {
	p := c.entries[number-1].placement
	l := c.listingOf(p.Puzzle())
	l.answers++
	if faulty {
		l.faulty = true
		return
	}
	key := keyOf(p)
	if earlier, ok := l.solutions[key]; ok {
		l.faulty = true
		c.report(Duplicate, number, squaresOf(p), words.Duplicate(earlier, c.entries[earlier-1].lines.Lines()))
		return
	}
	l.solutions[key] = number
}

func squaresOf(p *solve.Placement) []solve.Square {
	return slice.Map(p.Queens(), func(q solve.Queen) solve.Square { return q.Square })
}

// columnsOf returns a solution as its line of a list.
func (a *Answers) columnsOf(p *solve.Placement) string {
	list := printer{WriteOptions: WriteOptions{Base: a.options.Base}}
	list.queensList(p)
	return string(bytes.TrimSpace(list.line))
}

func (c *checker) warnOfOwnBlocked(p *solve.Puzzle) {
	if blocked := c.puzzles.ownBlocked(p); blocked > 0 {
		c.warning = words.OwnBlockedDecide(blocked)
	}
}

func keyOf(solution *solve.Placement) string {
	queens := solution.Queens()
	key := make([]byte, 0, 2*len(queens))
	for _, q := range queens {
		key = append(key, byte(q.Square.Col), byte(q.Square.Col>>8))
	}
	return string(key)
}

// checkAll searches only as far as the first solution that the file lacks, so it
// costs about what the file's author spent, however many there are.
func (c *checker) checkAll(ctx context.Context, p *solve.Puzzle) error {
	if !c.options.All {
		return nil
	}
	c.warnOfOwnBlocked(p)
	listed := c.listed[p].solutions
	for solution, err := range p.Solutions(ctx) {
		if err != nil {
			return err
		}
		if _, ok := listed[keyOf(solution)]; ok {
			continue
		}
		columns := c.columnsOf(solution)
		message := words.SolutionMissing(len(listed), columns)
		if isQuick(p) {
			count, err := c.countOf(ctx, p)
			if err != nil {
				return err
			}
			message = words.SolutionMissingOf(len(listed), count, columns)
		}
		c.report(MissingSolution, 0, nil, message)
		c.Missing = cmp.Or(c.Missing, solution)
		break
	}
	return nil
}
