// Package form is the reader's third stage. It splits each block of cells into passages, and finds the form of
// answer that fits each passage best. The last stage decides whether a passage is an answer at all.
package form

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// A Family is a group of forms that a marker can ask for by one name. Its values are those of notation.Form.
type Family string

// The families.
const (
	Grid    Family = "grid"
	Shapes  Family = "shapes"
	Tiles   Family = "tiles"
	Queens  Family = "queens"
	Columns Family = "columns"
	Counts  Family = "count"
)

// IsQueens reports whether the family answers a queens problem.
func (f Family) IsQueens() bool { return f == Queens || f == Columns || f == Counts }

// Name describes an answer of this family and size, as in "8×8 tile grid".
func (f Family) Name(size words.Size) words.Message {
	if name, ok := familyNames[f]; ok {
		return name(size)
	}
	return words.TableOfCounts
}

var familyNames = map[Family]func(words.Size) words.Message{
	Grid: words.TileGrid, Shapes: words.ShapeGrid, Tiles: words.TileList, Queens: words.QueensBoard,
	Columns: words.ColumnList,
}

// A Layout is what one row of a form holds.
type Layout uint8

// The layouts.
const (
	Board Layout = iota // a row of the board to a row of the table
	List                // a whole answer to a row
	Moves               // a piece to a row, as a log has them too
)

// A Form is one way to print answers.
type Form struct {
	Family Family
	Layout Layout
	// fit is 0 where the form cannot apply.
	fit  func(r *Reader, v variant) float64
	read func(r *Reader, v variant) ([]Answer, error)
}

// forms are in order of preference, among readings that fit equally well.
var forms = []*Form{
	{Grid, Board, gridFit, readGrid},          // 2 2 3 3
	{Shapes, Board, shapesFit, readShapes},    // UL UL UR UR
	{Queens, Board, boardFit, readBoard},      // . Q . .
	{Counts, List, countsFit, readCounts},     // 8 92
	{Columns, List, columnsFit, readColumns},  // 2 4 1 3
	{Columns, List, chessFit, readChess},      // a2 b4 c1 d3
	{Columns, Moves, squaresFit, readSquares}, // (1,2) (2,4) (3,1) (4,3)
	{Columns, Moves, uprightFit, readUpright}, // 2, 4, 1 and 3 on a line each
	{Tiles, Moves, triplesFit, readTriples},   // (2,2) (2,3) (3,2)
	{Tiles, Moves, cornersFit, readCorners},   // 2 2 4
}

// Constraints are what the marker has said about the expected answers. A field with its zero value sets no
// constraint.
type Constraints struct {
	As         Family
	Base       solve.Base
	Rows, Cols int
	Hole       *solve.Square
	Puzzle     *solve.Puzzle
	Double     bool
	// Regions, if not nil, says that the answers are grids of other pieces or regions, and how to judge them.
	Regions *solve.GridOptions
	// NoTilings and NoQueens rule a problem out.
	NoTilings, NoQueens bool
	NarrowedBy          words.Option // the option that does
}

func (t *Constraints) allows(f Family) bool {
	ofProblem := f.IsQueens() && !t.NoQueens || !f.IsQueens() && !t.NoTilings
	return (t.As == "" || t.As == f) && ofProblem
}

// Asks reports whether the marker asked for a size, and the answer has that size.
func (t *Constraints) Asks(a Answer) bool { return a.Size() == words.Size{Rows: t.Rows, Cols: t.Cols} }

// An Answer is a tiling, a position of queens, or a count.
type Answer struct {
	Form *Form
	Span table.Span
	Base solve.Base // of a list

	Tiling *solve.Tiling
	Cells  table.Table // of a grid, whose tiling does not keep what its empty squares hold
	Queens *Position
	Count  *Count
}

// Size returns the size of the answer's board.
func (a Answer) Size() words.Size {
	switch {
	case a.Queens != nil:
		return words.Size{Rows: a.Queens.N, Cols: a.Queens.N}
	case a.Count != nil:
		return words.Size{Rows: a.Count.N, Cols: a.Count.N}
	}
	return words.Size{Rows: a.Tiling.Board().Rows(), Cols: a.Tiling.Board().Cols()}
}

// A Position is a set of queens as the file gives them. At this stage it is not yet known which puzzle they
// answer, or whether queens of the other colour follow.
type Position struct {
	N       int
	Queens  []solve.Queen
	Blocked []solve.Square
	Double  bool        // it has both colours; otherwise its queens are Plain
	Color   solve.Color // that its symbol or title names
}

// A Count is the number of solutions that a file states for a board of side N. Value is the number as written.
type Count struct {
	N     int
	Value string
}

// Confidence is how sure the reader is that a passage has the form that it was read as.
type Confidence uint8

// The levels of confidence.
const (
	None     Confidence = iota
	Doubtful            // it could be, but its faults may only show that it is something else
	Plain               // it plainly is, but has faults or cannot be read
	Valid               // it has no fault of its own, and is of any size asked for
)

// A Passage is a group of rows from one block, with the reading that fits them best.
type Passage struct {
	table.Block
	Form       *Form // nil if Confidence is None
	Confidence Confidence
	Answers    []Answer
	Err        error // why it cannot be read, though it is of its form

	Faultless bool // it has no fault of its own, whatever its size
	Header    bool // it numbers or names the columns of the passage beside it
	RuledOut  bool // the constraints rule its form out

	variant variant
	fit     float64
}

// First returns the passage's first answer, or the zero Answer.
func (p *Passage) First() Answer {
	if len(p.Answers) == 0 {
		return Answer{}
	}
	return p.Answers[0]
}

// Is reports whether the passage has been read with the layout.
func (p *Passage) Is(layout Layout) bool { return p.Form != nil && p.Form.Layout == layout }

// IsQueens reports whether the passage has been read as a form of queens.
func (p *Passage) IsQueens() bool { return p.Form != nil && p.Form.Family.IsQueens() }

// Cells returns what the form has read: the passage's cells without any numbers of rows.
func (p *Passage) Cells() table.Table {
	if p.variant.cells == nil {
		return p.Table()
	}
	return p.variant.cells
}

// Trimmed says which columns of the rows the reading leaves out.
func (p *Passage) Trimmed() Trim { return p.variant.trim }
