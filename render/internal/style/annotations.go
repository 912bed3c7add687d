package style

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// Annotations are what the user adds to a board.
type Annotations struct {
	Marks  []Mark
	Arrows []Arrow
	Labels []Label
	Shades []Shade
	Braces []Brace

	// These let a question about one square pass over the shades and arrows of other rows.
	shadesByRow, arrowsByRow rowIndex
}

// A rowIndex lists for each row the rectangles that reach it, by their places in a list.
type rowIndex map[int][]int32

func indexByRow[T interface{ Region() solve.Region }](list []T) rowIndex {
	index := rowIndex{}
	for i, item := range list {
		region := item.Region()
		for row := region.TopLeft.Row; row < region.TopLeft.Row+region.Rows; row++ {
			index[row] = append(index[row], int32(i))
		}
	}
	return index
}

// ShadesInRow yields the shades that reach a row, in the order in which they were given.
func (a *Annotations) ShadesInRow(row int) iter.Seq[Shade] {
	return func(yield func(Shade) bool) {
		for _, i := range a.shadesByRow[row] {
			if !yield(a.Shades[i]) {
				return
			}
		}
	}
}

// MayHaveArrow reports whether a square lies in the rectangle that one of the arrows spans.
func (a *Annotations) MayHaveArrow(s solve.Square) bool {
	return slices.ContainsFunc(a.arrowsByRow[s.Row], func(i int32) bool { return a.Arrows[i].Region().Contains(s) })
}

// A Mark frames a square.
type Mark struct {
	Square solve.Square
	Color  scene.Color
}

// An Arrow points from one square to another.
type Arrow struct {
	From, To solve.Square
	Color    scene.Color
}

// Region returns the rectangle that the arrow spans.
func (a Arrow) Region() solve.Region { return Shade{From: a.From, To: a.To}.Region() }

// A Label writes in a square.
type Label struct {
	Square solve.Square
	Text   string
}

// A Shade tints the rectangle that has two squares for opposite corners.
type Shade struct {
	From, To solve.Square
	Color    scene.Color
}

// Region returns the squares that are tinted.
func (s Shade) Region() solve.Region {
	return solve.Region{
		TopLeft: solve.Square{Row: min(s.From.Row, s.To.Row), Col: min(s.From.Col, s.To.Col)},
		Rows:    max(s.From.Row-s.To.Row, s.To.Row-s.From.Row) + 1,
		Cols:    max(s.From.Col-s.To.Col, s.To.Col-s.From.Col) + 1,
	}
}

// A Brace measures the run of squares between two ends.
type Brace struct {
	From, To solve.Square
	Text     string
}

// The edges of a board, as the ways out of it.
var (
	Above = image.Pt(0, -1)
	Below = image.Pt(0, 1)
	Left  = image.Pt(-1, 0)
	Right = image.Pt(1, 0)
)

// Run returns the squares that are measured.
func (b Brace) Run() solve.Region { return Shade{From: b.From, To: b.To}.Region() }

// Edges returns those that the run lies along. A corner square has two.
func (b Brace) Edges(board solve.Region) (edges []image.Point) {
	if !board.Contains(b.From) || !board.Contains(b.To) {
		return nil
	}
	for _, out := range [...]image.Point{Above, Below, Left, Right} {
		leaves := func(s solve.Square) bool {
			return !board.Contains(solve.Square{Row: s.Row + out.Y, Col: s.Col + out.X})
		}
		if leaves(b.From) && leaves(b.To) {
			edges = append(edges, out)
		}
	}
	return edges
}

// A BoardSpec is what a look must suit: the kind of board, and its size.
type BoardSpec struct {
	Queens     bool
	Rows, Cols int
}

// maxBraces bounds the work of placing them, in which each is compared with all the others.
const maxBraces = 1000

// Suits refuses annotations that are off the board, and too many braces.
func (a *Annotations) Suits(s BoardSpec) (err error) {
	if len(a.Braces) > maxBraces {
		return errs.OverLimit(maxBraces, words.TooManyBraces(len(a.Braces), maxBraces).For("Options.Braces"))
	}
	size, last := words.Size{Rows: s.Rows, Cols: s.Cols}, words.Square{Row: s.Rows - 1, Col: s.Cols - 1}
	onBoard := func(option words.Option, squares ...solve.Square) {
		for _, square := range squares {
			if !(solve.Region{Rows: s.Rows, Cols: s.Cols}).Contains(square) {
				what := words.SquareOfOption(words.Square(square), option)
				err = cmp.Or(err, errs.BadOption(words.OffBoard(what, size, words.Square{}, last).For(option)))
			}
		}
	}
	for _, m := range a.Marks {
		onBoard("Options.Marks", m.Square)
	}
	for _, arrow := range a.Arrows {
		onBoard("Options.Arrows", arrow.From, arrow.To)
		if arrow.From == arrow.To {
			err = cmp.Or(err, errs.BadOption(words.ArrowWithoutLength(words.Square(arrow.From)).For("Options.Arrows")))
		}
	}
	for _, label := range a.Labels {
		onBoard("Options.Labels", label.Square)
	}
	for _, shade := range a.Shades {
		onBoard("Options.Shades", shade.From, shade.To)
	}
	for _, b := range a.Braces {
		onBoard("Options.Braces", b.From, b.To)
		if b.Edges(solve.Region{Rows: s.Rows, Cols: s.Cols}) == nil {
			err = cmp.Or(err, errs.BadOption(words.BraceOnNoEdge(words.Square(b.From), words.Square(b.To)).For("Options.Braces")))
		}
	}
	return err
}
