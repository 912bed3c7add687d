package notation

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
)

// A Hint names the bug that is likely to be behind a file's faults.
type Hint struct {
	Code    HintCode
	Squares []solve.Square
	// Answer is the one that it is about, from 1; 0 for the file as a whole.
	Answer  int
	Message string

	text words.Message
}

// A HintCode is stable, for scripts to match, such as "hole-swapped" or "one-diagonal".
type HintCode string

// suspect keeps a way to explain a fault of the whole file, in case no answer has one of its own.
func (c *checker) suspect(explain func() hint.Hint) { c.suspects = append(c.suspects, explain) }

func (c *checker) findHint(ctx context.Context) {
	if len(c.Faults) == 0 || c.options.Unfinished { // hints are drawn from whole answers
		return
	}
	h, answer := c.hintOfAnswers(ctx)
	// A count that is wrong beside faulty answers needs no other cause.
	explained := slices.ContainsFunc(c.order, func(p *solve.Puzzle) bool { return c.listed[p].faulty })
	if h.Code == "" && !explained && len(c.suspects) > 0 {
		h, answer = c.suspects[0](), 0
	}
	if h.Code != "" {
		c.Hint = &Hint{Code: HintCode(h.Code), Squares: h.Squares, Answer: answer, text: h.Text}
	}
}

// hintOfAnswers explains the first answer at fault, or for queens all that are of its kind.
func (c *checker) hintOfAnswers(ctx context.Context) (h hint.Hint, answer int) {
	if answer = firstAtFault(c.Faults); answer == 0 {
		return h, 0
	}
	e := c.entries[answer-1]
	rows, cols := e.size()
	switch {
	case !c.isAskedSize(e):
		h = hint.ForSize(words.Size{Rows: rows, Cols: cols}, c.options.size())
	case e.tiling != nil && c.Faults[0].Code == MissingTile:
		return h, 0 // the textbook knows no given tiles
	case e.tiling != nil:
		h = hint.ForTiling(ctx, e.tiling, c.options.Hole)
	case len(e.faults()) == 0:
		return hint.ForCopies(c.Placements()), 0
	default:
		return hint.ForQueens(c.Placements()), answer
	}
	h.Text = c.about(answer, h.Text)
	return h, answer
}

func (c *checker) hintOfMissing(ctx context.Context, p *solve.Puzzle, count uint64) hint.Hint {
	solutions := c.listed[p].solutions
	// Going through all solutions costs no more than the file did, if it has most of them.
	if got := uint64(len(solutions)); 2*got <= count {
		return hint.ForCount(ctx, p, got, count)
	}
	var listed, missing []*solve.Placement
	for solution, err := range p.Solutions(ctx) {
		if err != nil {
			return hint.Hint{}
		}
		if number, ok := solutions[keyOf(solution)]; ok {
			listed = append(listed, c.entries[number-1].placement)
		} else {
			missing = append(missing, solution)
		}
	}
	return hint.ForMissing(listed, missing)
}

// firstAtFault returns the first answer that has a fault, or 0.
func firstAtFault(faults []Fault) (answer int) {
	for _, f := range faults {
		if f.Answer > 0 && (answer == 0 || f.Answer < answer) {
			answer = f.Answer
		}
	}
	return answer
}
