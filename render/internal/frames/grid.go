package frames

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
)

// MaxPanels is the greatest number of pictures in a sheet or a gallery.
const MaxPanels = 400

// A grid is the numbered pictures of a gallery or a sheet.
type grid struct {
	draw      func(layout.Space) []compose.Block
	board     image.Point // a picture's size, in squares
	wide      bool        // a picture has more than a board, so its width must be measured
	numbers   []int
	title     func(number int) Title
	sentences []words.Message // under the labels; may be nil
	// captions, if not nil, returns the text to put under the pictures instead of labels, and the type that it
	// uses.
	captions func(s layout.Space, width int) ([]compose.Block, compose.Type)
}

// body turns the body of one picture into that of the grid.
func (g grid) body(st *style.Style, b layout.Body, description words.Message) layout.Body {
	count := len(g.numbers)
	columns := min(cmp.Or(st.Columns, g.columnsForBox(st), g.defaultColumns()), count)
	b.Board, b.Span = image.Point{}, max(columns*g.board.X, g.rows(columns)*g.board.Y)
	b.Squares, b.FitAdvice, b.Description = b.Squares*count, words.OrFewerAcross, description
	b.Draw = func(s layout.Space) compose.Block {
		// s.Room is for the whole grid. If the height is limited, a figure's text may take the full width of its
		// column, so that it needs fewer lines.
		share := 0
		if g.captions != nil && s.Room.Y > 0 {
			share = (s.Room.X - (columns-1)*max(g.board.Y*s.Scale/8, s.Type.Ems(0.6)) - 2) / columns
		}
		s.Room = image.Pt(max(share, 0), 0)
		pictures, width := g.draw(s), g.board.X*s.Scale
		if g.wide {
			width = compose.Largest(pictures).X
		}
		setWords, above := g.labels, 0.1
		if g.captions != nil {
			setWords, above = g.captions, 0.35
		}
		labels, t := setWords(s, width)
		panels := make([]compose.Panel, count)
		for i := range panels {
			panels[i] = compose.Panel{Picture: pictures[i], Label: labels[i]}
		}
		gap := max(min(width, g.board.Y*s.Scale)/8, t.Ems(0.6))
		gaps := image.Pt(gap, max(gap*3/4, t.Ems(0.6)))
		return compose.Grid(g.columnsThatFit(s.Style, columns), gaps, t.Ems(above), panels)
	}
	return b
}

func (g grid) fullLabel(number int) words.Message  { return g.title(number).Full }
func (g grid) shortLabel(number int) words.Message { return g.title(number).Short }

func (g grid) rows(columns int) int { return (len(g.numbers) + columns - 1) / columns }

// columnsForBox returns the number of columns that makes the boards largest, if the user has set both the width and
// the height. Otherwise it returns 0.
func (g grid) columnsForBox(st *style.Style) (best int) {
	const withLabel = 1.15
	width, height := st.Size.Width.ExactPixels(st.DPI), st.Size.Height.ExactPixels(st.DPI)
	largest := 0.0
	for columns := 1; columns <= len(g.numbers); columns++ {
		cell := min(width/float64(columns*g.board.X), height/float64(g.rows(columns)*g.board.Y)/withLabel)
		if cell > largest {
			best, largest = columns, cell
		}
	}
	return best
}

// defaultColumns makes the grid about square. It adds a column if that saves a row, except to a grid of ten
// columns, in which panels are easy to count.
func (g grid) defaultColumns() int {
	count := len(g.numbers)
	if count <= 4 && g.board.X <= 2*g.board.Y {
		return count
	}
	columns := int(math.Ceil(math.Sqrt(float64(count*g.board.Y) / float64(g.board.X))))
	if count%columns != 0 && columns != 10 && g.rows(columns+1) < g.rows(columns) {
		columns++
	}
	return columns
}

// sentenceEms is the smallest width of narration, in ems. Narrower text would have one word on each line.
const sentenceEms = 9

// columnsThatFit reduces the default number of columns if, at the user's width, their narration would be too small
// to read.
func (g grid) columnsThatFit(st *style.Style, columns int) int {
	if g.sentences == nil || st.Columns > 0 || !st.Size.Width.Given() {
		return columns
	}
	size := max(st.Type.Size*0.65, st.Smallest())
	if st.Size.FontSize.Given() {
		size = st.Type.Size
	}
	return min(columns, max(int(st.Size.Width.ExactPixels(st.DPI)/((sentenceEms+2)*size)), 1))
}

// labels returns the text under pictures of the given width, all in one size of type. If the labels do not fit, it
// drops the word before the number. Then it shrinks the type, unless the user chose its size.
func (g grid) labels(s layout.Space, width int) ([]compose.Block, compose.Type) {
	st := s.Style
	t, label, last := st.Type, g.fullLabel, slices.Max(g.numbers)
	if t.Line(st.Say(label(last))).Size.X > width && g.sentences == nil && !g.title(last).Short.IsZero() {
		label = g.shortLabel
	}
	need := t.Line(st.Say(label(last))).Size.X
	if g.sentences != nil {
		need = t.Ems(sentenceEms + 3)
	}
	t = st.LabelType(t.Size * float64(width) / float64(max(need, 1)))
	labels := make([]compose.Block, len(g.numbers))
	for i, n := range g.numbers {
		labels[i] = t.Line(st.Say(label(n)))
		if g.sentences != nil {
			quiet := t
			quiet.Color = st.Theme.Label
			sentence := quiet.Paragraph(st.Say(g.sentences[i]), max(width, t.Ems(sentenceEms)))
			labels[i] = compose.Column(0, labels[i], sentence)
		}
	}
	return labels, t
}
