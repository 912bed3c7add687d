package stage

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
)

// MaxPanels is the most pictures in a sheet or a gallery.
const MaxPanels = 400

// A grid is the numbered pictures of a gallery or a sheet.
type grid struct {
	draw    func(page.Space) []compose.Block
	board   image.Point // a picture's size, in squares
	wide    bool        // a picture is more than its board
	numbers []int
	label   func(number int) words.Message
	// keepsWords says that a label is more than a word before its number, and so is never cut to the number.
	keepsWords bool
	sentences  []words.Message // under the labels; may be nil
	// captions, if not nil, sets the words under the pictures, in place of labels.
	captions func(s page.Space, width int) ([]compose.Block, compose.Type)
}

// body turns the body of one picture into that of the grid.
func (g grid) body(l *look.Look, b page.Body, description words.Message) page.Body {
	count := len(g.numbers)
	columns := min(cmp.Or(l.Columns, g.columnsForBox(l), g.defaultColumns()), count)
	b.Board, b.Span = image.Point{}, max(columns*g.board.X, g.rows(columns)*g.board.Y)
	b.Squares, b.Simpler, b.Description = b.Squares*count, words.OrFewerAcross, description
	b.Draw = func(s page.Space) compose.Block {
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
		return compose.Grid(g.columnsThatFit(s.Look, columns), image.Pt(gap, max(gap*3/4, t.Ems(0.6))), t.Ems(above), panels)
	}
	return b
}

func (g grid) rows(columns int) int { return (len(g.numbers) + columns - 1) / columns }

// columnsForBox returns the number that lets boards be largest in a set width and height, or 0.
func (g grid) columnsForBox(l *look.Look) (best int) {
	const withLabel = 1.15
	width, height := l.Size.Width.ExactPixels(l.DPI), l.Size.Height.ExactPixels(l.DPI)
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
func (g grid) columnsThatFit(l *look.Look, columns int) int {
	if g.sentences == nil || l.Columns > 0 || !l.Size.Width.Given() {
		return columns
	}
	size := max(l.Type.Size*0.65, l.Smallest())
	if l.Size.FontSize.Given() {
		size = l.Type.Size
	}
	return min(columns, max(int(l.Size.Width.ExactPixels(l.DPI)/((sentenceEms+2)*size)), 1))
}

// labels sets the words under pictures of the given width, all at one size. Where they do not fit it
// drops the word before the number, and then shrinks the type, unless the user chose its size.
func (g grid) labels(s page.Space, width int) ([]compose.Block, compose.Type) {
	l := s.Look
	t, label, last := l.Type, g.label, slices.Max(g.numbers)
	if t.Line(l.Say(label(last))).Size.X > width && g.sentences == nil && !l.Letters && !g.keepsWords {
		label = words.Number
	}
	need := t.Line(l.Say(label(last))).Size.X
	if g.sentences != nil {
		need = t.Ems(sentenceEms + 3)
	}
	t = l.LabelType(t.Size * float64(width) / float64(max(need, 1)))
	labels := make([]compose.Block, len(g.numbers))
	for i, n := range g.numbers {
		labels[i] = t.Line(l.Say(label(n)))
		if g.sentences != nil {
			quiet := t
			quiet.Color = l.Theme.Label
			labels[i] = compose.Column(0, labels[i], quiet.Paragraph(l.Say(g.sentences[i]), max(width, t.Ems(sentenceEms))))
		}
	}
	return labels, t
}
