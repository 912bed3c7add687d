package job

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Request is all that one call says. A flag sets one field, and a command reads those that it has flags for.
type Request struct {
	Size Size
	Seed string // what is random follows from it

	// A board to cover. Without any of the first three, one that needs a hole has it at the top left.
	Hole               *Spot
	NoHole, RandomHole bool
	Tiles              []OnSquares[solve.Tromino]

	// A queens problem.
	Double       bool
	Turns        solve.Turns
	Blocks       []Spot
	NoneBlocked  bool
	RandomBlocks *int // how many more squares to block
	Placed       []OnSquares[solve.Queen]

	// ProblemFile names an input that has the problem. Encoding is that of the answers too.
	ProblemFile, BlockedSymbol, Encoding string

	// Which solutions to show, or which of a file's answers. Solution counts from 1.
	Count, All, Unique, Empty bool
	Solution, Limit           int

	// Answers from elsewhere.
	Inputs           []Submission
	Reading          notation.ReadOptions // but for what the problem settles
	Compare, Explain bool

	// The look. Its annotations join Options once the board is known.
	Options render.Options
	Marks   []OnSquares[render.Mark]
	Arrows  []OnSquares[render.Arrow]
	Shades  []OnSquares[render.Shade]
	Labels  []OnSquares[render.Label]
	Braces  []OnSquares[render.Brace]

	// The steps.
	By                 solve.Unit
	Step               *int // or render.LastStep
	Selection          render.Selection
	Only               []int // these steps, in place of the selection's range
	Pages, Sheet, Tree bool
	Levels             int // of a tree: one more than its greatest depth
	Play               render.PlayOptions
	Animate            bool // an SVG plays by itself
	FPS                int  // of numbered files; 0 for a file a step
	CodeFile           string
	CodeEncoding       TextEncoding

	Outputs []Output
	// Given are the flags that must have something to act on.
	Given []Flag
	// Defaults are the flags that came from elsewhere than the call. What does not apply of them is passed over.
	Defaults []words.Option
}

// optionsOn returns the look for a board.
func (r *Request) optionsOn(board Size) *render.Options {
	return r.optionsAt(func(s Spot) solve.Square { return s.on(board, r.Options.Base) })
}

// optionsAt returns the look, with each annotation on the squares that find gives.
func (r *Request) optionsAt(find func(Spot) solve.Square) *render.Options {
	o := r.Options
	o.Marks = placeAll(r.Marks, find)
	o.Arrows = placeAll(r.Arrows, find)
	o.Shades = placeAll(r.Shades, find)
	o.Labels = placeAll(r.Labels, find)
	o.Braces = placeAll(r.Braces, find)
	return &o
}

// dropAnnotations leaves out those that are picked by their flag and their squares.
func (r *Request) dropAnnotations(picked func(words.Option, []Spot) bool) {
	r.Marks = without(r.Marks, "--mark", picked)
	r.Arrows = without(r.Arrows, "--arrow", picked)
	r.Shades = without(r.Shades, "--shade", picked)
	r.Labels = without(r.Labels, "--label", picked)
	r.Braces = without(r.Braces, "--brace", picked)
}

func without[T any](items []OnSquares[T], flag words.Option, picked func(words.Option, []Spot) bool) []OnSquares[T] {
	return slices.DeleteFunc(slices.Clone(items), func(item OnSquares[T]) bool { return picked(flag, item.Spots) })
}

// annotatedSpots returns every square that an annotation names.
func (r *Request) annotatedSpots() (spots []Spot) {
	r.optionsAt(func(s Spot) solve.Square {
		spots = append(spots, s)
		return solve.Square{}
	})
	return spots
}

// checkLook reports whether the look is sound, whatever the board.
func (r *Request) checkLook() error {
	// On the tallest board, no chess name falls on a square that is given by its numbers.
	o := r.optionsOn(square(2 * solve.MaxSide))
	o.Narrate = false // which is checked with the steps that it tells of
	return o.Check()
}

// endsEarly reports whether the end of the run is left out.
func (r *Request) endsEarly() bool {
	return r.Selection.Count > 0 || len(r.Only) > 0 || r.Levels > 0 || r.Step != nil && *r.Step != render.LastStep
}
