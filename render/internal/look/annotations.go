package look

import (
	"cmp"
	"image"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/refusal"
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

// A Subject is what a look must suit: the kind of board, and its size.
type Subject struct {
	Queens     bool
	Rows, Cols int
}

// Suits refuses annotations that are off the board.
func (a Annotations) Suits(s Subject) (err error) {
	size, last := words.Size{Rows: s.Rows, Cols: s.Cols}, words.Square{Row: s.Rows - 1, Col: s.Cols - 1}
	onBoard := func(option words.Option, squares ...solve.Square) {
		for _, square := range squares {
			if !(solve.Region{Rows: s.Rows, Cols: s.Cols}).Contains(square) {
				what := words.SquareOfOption(words.Square(square), option)
				err = cmp.Or(err, refusal.BadOption(option, words.OffBoard(what, size, words.Square{}, last)))
			}
		}
	}
	for _, m := range a.Marks {
		onBoard("Options.Marks", m.Square)
	}
	for _, arrow := range a.Arrows {
		onBoard("Options.Arrows", arrow.From, arrow.To)
		if arrow.From == arrow.To {
			err = cmp.Or(err, refusal.BadOption("Options.Arrows", words.ArrowWithoutLength(words.Square(arrow.From))))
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
			err = cmp.Or(err, refusal.BadOption("Options.Braces", words.BraceOnNoEdge(words.Square(b.From), words.Square(b.To))))
		}
	}
	return err
}
