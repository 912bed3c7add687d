package notation

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
)

// A Hint helps the author of a faulty file to find the bug. It describes a pattern in the answer. It also
// names a cause, if the textbook's program prints exactly this answer when it is given that one mistake.
type Hint struct {
	Code    HintCode
	Squares []solve.Square
	// Answer is the one that it is about, from 1; 0 for the file as a whole.
	Answer  int
	Message string

	text words.Message
}

// A HintCode names a kind of hint, such as "hole-swapped" or "one-diagonal". The values are stable, for
// scripts to match.
type HintCode string

// findHint explains the first answer at fault, or else the file as a whole.
func (c *checker) findHint(ctx context.Context) {
	if len(c.Faults) == 0 || c.options.Unfinished { // hints are drawn from whole answers
		return
	}
	fault := c.Faults[0]
	for _, f := range c.Faults {
		if f.Answer > 0 && (fault.Answer == 0 || f.Answer < fault.Answer) {
			fault = f
		}
	}
	h := c.hintFor(ctx, fault)
	if c.ofOtherPieces && h.Cause.IsZero() {
		c.Hint = &Hint{Code: "other-pieces", text: words.HintOtherPieces}
		return
	}
	if h.Code == "" {
		return
	}
	text := c.about(fault.Answer, h.Shows)
	if h.Squares == nil {
		text, h.Squares = hint.Join(words.Then, words.Sentence(capitalized(fault.text)), h.Shows), fault.Squares
	}
	c.Hint = &Hint{Code: HintCode(h.Code), Squares: h.Squares, Answer: fault.Answer,
		text: hint.Join(words.Then, text, h.Cause)}
}

func (c *checker) hintFor(ctx context.Context, fault Fault) hint.Hint {
	switch {
	case c.options.NoHole: // hints are about the textbook's program, whose board has a hole
		return hint.Hint{}
	case c.options.readsRegions() && (fault.Answer == 0 || !c.options.asksForLs()):
		return hint.Hint{}
	case fault.Answer == 0 && fault.Code == WrongSize: // it counts another problem's solutions
		return hint.Hint{}
	case fault.Answer == 0:
		return hint.ForQueens(ctx, c.outputs())
	}
	e := c.entries[fault.Answer-1]
	switch {
	case e.tiling != nil && !e.tiling.Board().IsTextbook():
		return hint.Hint{}
	case e.tiling != nil && (c.options.Start.Len() > 0 || c.tilingSearch != nil):
		return hint.Hint{} // the textbook's program knows no given tiles, and takes none back
	case e.tiling != nil:
		return hint.ForTiling(ctx, hint.Tiling{Tiling: e.tiling, Cells: e.cells}, cmp.Or(c.options.size(), e.size()),
			c.options.Hole)
	case !c.isAskedSize(e):
		return hint.ForSize(e.size(), c.options.size())
	}
	return hint.ForQueens(ctx, c.outputs())
}

func (c *checker) outputs() []hint.Output {
	outputs := slice.Map(c.order, func(p *solve.Puzzle) hint.Output {
		return hint.Output{Puzzle: p, All: c.options.All}
	})
	of := func(p *solve.Puzzle) *hint.Output { return &outputs[slices.Index(c.order, p)] }
	for _, p := range c.Placements() {
		o := of(p.Puzzle())
		o.Listed = append(o.Listed, p)
	}
	for _, t := range c.totals {
		if !t.Doubtful {
			o := of(t.puzzle)
			stated, _ := strconv.ParseFloat(t.Value, 64) // the reader took it for a number
			o.Totals = append(o.Totals, stated)
		}
	}
	return outputs
}

// A capitalized message begins a sentence.
type capitalized words.Message

func (m capitalized) Say(p words.Printer) string {
	letters := []rune(p.Say(words.Message(m)))
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}
