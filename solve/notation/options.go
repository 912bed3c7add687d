package notation

import (
	"cmp"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
)

// MaxInput is the most bytes that [Read] and [ReadBoard] accept.
const MaxInput = 256 << 20

// A Form is a way to print an answer. The zero Form lets the reader work out the form.
type Form string

// The forms.
const (
	Grid    Form = "grid"    // each square holds its tile's label
	Shapes  Form = "shapes"  // each square holds a name or a code for its tile's shape
	Tiles   Form = "tiles"   // one line a tile: row, column and shape, or three squares
	Queens  Form = "queens"  // a board with queens on it
	Columns Form = "columns" // one line a solution: the column of each row's queen, or their squares
	Count   Form = "count"   // the number of solutions, after any that are listed
)

var allForms = []Form{Grid, Shapes, Tiles, Queens, Columns, Count}

// A Requirement asks for more than a valid answer. The zero Requirement asks for nothing more.
type Requirement string

// The requirements.
const (
	// RequireMethod asks for the tiling of divide and conquer, in any numbering.
	RequireMethod Requirement = "method"
	// RequireOrder asks for that tiling with its ids rising in the textbook's order, or for
	// the first solutions of backtracking, in order.
	RequireOrder Requirement = "order"
)

func (f Form) kind() Kind {
	if form.Family(f).IsQueens() {
		return QueensKind
	}
	return TilingKind
}

// ReadOptions tell [Read] how the file is written, and the problem that its
// answers must fit. Nil recognises the form and accepts an answer to any problem.
type ReadOptions struct {
	As Form
	// Encoding is a name such as "gbk" or "big5". UTF-8, UTF-16 and GB18030 are
	// recognised without it.
	Encoding string
	// Base numbers squares in messages, and in a list that does not show its own base.
	Base solve.Base

	// Rows and Cols are the board's size; both 0 for any.
	Rows, Cols int
	// Hole is where a tiling's hole must be.
	Hole *solve.Square
	// NoHole says that the board has no hole, so that tiles must cover all of it.
	NoHole bool
	// Start is the tiling problem: its board, its hole, and any tiles that an answer must keep.
	Start *solve.Tiling
	// Holes are where a tiling's holes must be, besides Hole and those of Start.
	Holes []solve.Square
	// Pieces, Once and AnyPieces are as in [solve.GridOptions]. If one is set, or Start or Holes make a problem
	// other than the textbook's, the answers are grids, whose regions may have any shape.
	Pieces    []solve.Polyomino
	Once      bool
	AnyPieces bool
	// Puzzle is the queens problem, with its size and blocked squares.
	Puzzle *solve.Puzzle
	// Double asks for 2n queens, as a Puzzle that is Double does.
	Double bool
	// All asks that the file hold every solution of its queens problem, or every tiling with the named pieces.
	All bool
	// Given are pieces that every answer must have, on a board of any size.
	Given *Given
	// Unfinished takes empty squares and rows as not yet filled, and so as no fault.
	Unfinished bool
	// NoneBlocked says that the problem blocks no square, whatever the file shows.
	NoneBlocked bool
	Require     Requirement
}

// Given holds queens that every answer must include, in addition to any that a Puzzle places.
type Given struct{ Queens []solve.Queen }

func (g *Given) queens() []solve.Queen {
	if g == nil {
		return nil
	}
	return g.Queens
}

// Check reports whether the options agree with each other, as [Read] does before
// it reads anything.
func (o *ReadOptions) Check() error {
	s, err := o.resolved()
	return publicError(s.Base, err)
}

// resolved returns a copy of the options with everything that they imply filled in, or an error if they
// contradict each other.
func (o *ReadOptions) resolved() (ReadOptions, error) {
	var s ReadOptions
	if o != nil {
		s = *o
	}
	if err := cmp.Or(s.resolveStart(), s.resolvePuzzle(), s.checkRegionOptions()); err != nil {
		return s, err
	}
	if s.Rows != 0 || s.Cols != 0 {
		b, err := solve.NewBoard(s.Rows, s.Cols)
		if err != nil {
			return s, err
		}
		for _, hole := range s.wantedHoles() {
			if !b.Contains(hole) {
				return s, errs.BadOption(words.HoleOffGivenBoard(words.Square(hole), s.size()).For("ReadOptions.Hole"))
			} else if s.Start != nil && !s.Start.Board().Contains(hole) {
				return s, errs.BadOption(words.HoleOutsideRegion(words.Square(hole)).For("ReadOptions.Hole"))
			}
		}
	}
	switch {
	case s.As != "" && !slices.Contains(allForms, s.As):
		return s, errs.BadOption(words.NotOneOf("ReadOptions.As", words.Quoted(s.As), words.Names(allForms...)))
	case s.Require != "" && s.Require != RequireMethod && s.Require != RequireOrder:
		choices := words.Names(RequireMethod, RequireOrder)
		return s, errs.BadOption(words.NotOneOf("ReadOptions.Require", words.Quoted(s.Require), choices))
	case s.NoHole && len(s.wantedHoles()) > 0:
		return s, errs.BadOption(words.NoHoleButOne(words.Square(s.wantedHoles()[0])).For("ReadOptions.NoHole"))
	case s.Unfinished && (s.Require != "" || s.All):
		return s, errs.BadOption(words.UnfinishedMeetsNoDemand.For("ReadOptions.Require"))
	case !s.allows(TilingKind) && !s.allows(QueensKind):
		return s, errs.BadOption(words.OptionsOfBothProblems(s.rulesOut(QueensKind), s.rulesOut(TilingKind)))
	case s.Require != "" && !s.allows(QueensKind) && (s.Rows != s.Cols || s.Rows&(s.Rows-1) != 0):
		return s, errs.BadOption(words.MethodNeedsQuadrants(s.size()).For("ReadOptions.Require"))
	}
	return s, nil
}

// takeSize takes the size of a problem, which must agree with any that is given.
func (o *ReadOptions) takeSize(size words.Size) error {
	if o.size() != (words.Size{}) && o.size() != size {
		return errs.BadOption(words.SizesDisagree(o.size(), size).For("ReadOptions.Rows"))
	}
	o.Rows, o.Cols = size.Rows, size.Cols
	return nil
}

func (o *ReadOptions) resolveStart() error {
	b := o.Start.Board()
	hole, hasHole := b.Hole()
	switch {
	case o.Start == nil:
		return nil
	case b.Rows() == 0:
		return errs.BadOption(words.NotMade("ReadOptions.Start", "solve.EmptyTiling"))
	case hasHole && o.Hole != nil && o.Start.At(*o.Hole) != solve.Hole:
		return errs.BadOption(words.HolesDisagree(words.Square(*o.Hole), words.Square(hole)).For("ReadOptions.Hole"))
	case hasHole:
		o.Hole = &hole
	}
	return o.takeSize(words.Size{Rows: b.Rows(), Cols: b.Cols()})
}

func (o *ReadOptions) resolvePuzzle() error {
	n := o.Puzzle.N()
	switch {
	case o.Puzzle == nil:
		return nil
	case n == 0:
		return errs.BadOption(words.NotMade("ReadOptions.Puzzle", "solve.NewPuzzle"))
	case o.NoneBlocked && len(slices.Collect(o.Puzzle.Blocked())) > 0:
		return errs.BadOption(words.NoneBlockedButSome.For("ReadOptions.NoneBlocked"))
	}
	o.Double = o.Double || o.Puzzle.Double()
	return o.takeSize(words.Size{Rows: n, Cols: n})
}

func (o *ReadOptions) size() words.Size { return words.Size{Rows: o.Rows, Cols: o.Cols} }

func (o *ReadOptions) constraints() form.Constraints {
	t := form.Constraints{
		Base: o.Base, Rows: o.Rows, Cols: o.Cols, Hole: o.Hole, Puzzle: o.Puzzle, Double: o.Double,
		Regions: o.gridOptions(), NoTilings: !o.allows(TilingKind), NoQueens: !o.allows(QueensKind),
		NarrowedBy: cmp.Or(o.rulesOut(TilingKind), o.rulesOut(QueensKind)),
	}
	if o.As != Count { // a count may follow solutions in any form
		t.As = form.Family(o.As)
	}
	return t
}

func (o *ReadOptions) allows(kind Kind) bool { return o.rulesOut(kind) == "" }

// rulesOut returns the first option that is for the other problem, or "".
func (o *ReadOptions) rulesOut(kind Kind) words.Option {
	for _, option := range []struct {
		name  words.Option
		given bool
		kind  Kind
	}{
		{o.regionOption(), o.readsRegions(), TilingKind},
		{"ReadOptions.As", o.As != "" && (o.As != Count || !o.readsRegions()), o.As.kind()},
		{"ReadOptions.Start", o.Start != nil, TilingKind},
		{"ReadOptions.Hole", o.Hole != nil, TilingKind},
		{"ReadOptions.NoHole", o.NoHole, TilingKind},
		{"ReadOptions.Require", o.Require == RequireMethod, TilingKind},
		{"ReadOptions.All", o.All && !o.readsRegions(), QueensKind},
		{"ReadOptions.Double", o.Double && !o.Puzzle.Double(), QueensKind},
		{"ReadOptions.Given", len(o.Given.queens()) > 0, QueensKind},
		{"ReadOptions.NoneBlocked", o.NoneBlocked, QueensKind},
		{"ReadOptions.Puzzle", o.Puzzle != nil, QueensKind},
	} {
		if option.given && option.kind != kind {
			return option.name
		}
	}
	return ""
}

// BoardOptions tell [ReadBoard] how the file is written. Nil suits most files.
type BoardOptions struct {
	// N is the side that the board must have; 0 for any.
	N int
	// Region makes [ReadProblem] read a board as a region to be tiled, which may have any shape.
	Region bool
	// BlockedSymbol is which of the board's two symbols is blocked. Without it,
	// 0 is blocked beside 1, and #, x or X beside a dot.
	BlockedSymbol string
	// Encoding is as in [ReadOptions].
	Encoding string
}
