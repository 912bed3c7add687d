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

// MaxPanels is the most pictures in a sheet or a gallery.
const MaxPanels = 400

// A grid is the numbered pictures of a gallery or a sheet.
type grid struct {
	draw    func(layout.Space) []compose.Block
	board   image.Point // a picture's size, in squares
	wide    bool        // a picture is more than its board
	numbers []int
	label   func(number int) words.Message
	// keepsWords says that a label is more than a word before its number, and so is never cut to the number.
	keepsWords bool
	sentences  []words.Message // under the labels; may be nil
	// captions, if not nil, sets the words under the pictures, in place of labels.
	captions func(s layout.Space, width int) ([]compose.Block, compose.Type)
}

// body turns the body of one picture into that of the grid.
func (g grid) body(st *style.Style, b layout.Body, description words.Message) layout.Body {
	count := len(g.numbers)
	columns := min(cmp.Or(st.Columns, g.columnsForBox(st), g.defaultColumns()), count)
	b.Board, b.Span = image.Point{}, max(columns*g.board.X, g.rows(columns)*g.board.Y)
	b.Squares, b.Simpler, b.Description = b.Squares*count, words.OrFewerAcross, description
	b.Draw = func(s layout.Space) compose.Block {
		// The room is the whole grid's. Where height is scarce, a figure's words may spread over its column's share.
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
		return compose.Grid(g.columnsThatFit(s.Style, columns), image.Pt(gap, max(gap*3/4, t.Ems(0.6))), t.Ems(above), panels)
	}
	return b
}

func (g grid) rows(columns int) int { return (len(g.numbers) + columns - 1) / columns }

// columnsForBox returns the number that lets boards be largest in a set width and height, or 0.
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

// defaultColumns makes the grid about square. It adds a column if that saves a
// row, unless there are ten, which are easiest to count by.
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

// sentenceEms is the least measure of narration: any less is a column of single words.
const sentenceEms = 9

// columnsThatFit gives up default columns where a set width would leave their narration unreadable.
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

// labels sets the words under pictures of the given width, all at one size. Where they do not fit it
// drops the word before the number, and then shrinks the type, unless the user chose its size.
func (g grid) labels(s layout.Space, width int) ([]compose.Block, compose.Type) {
	st := s.Style
	t, label, last := st.Type, g.label, slices.Max(g.numbers)
	if t.Line(st.Say(label(last))).Size.X > width && g.sentences == nil && !st.Letters && !g.keepsWords {
		label = words.Number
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
			labels[i] = compose.Column(0, labels[i], quiet.Paragraph(st.Say(g.sentences[i]), max(width, t.Ems(sentenceEms))))
		}
	}
	return labels, t
}
