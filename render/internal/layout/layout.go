package layout

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// A Layout is a body with its scale chosen and its text arranged. All frames of an animation share one Layout, so
// that nothing shifts between frames.
type Layout struct {
	Space
	body   Body
	title  string // made when it is first needed
	margin int
	box    image.Point // the requested size of the whole figure; a side is 0 if it follows the content

	// The parts of the figure, from top to bottom.
	picture, legend compose.Block
	narration       image.Point // the size reserved for a step's sentence
	sentences       []compose.Block
}

// A Figure is a finished scene, with what is needed to check it, write it and reuse it.
type Figure struct {
	scene.TimedScene
	Theme    *theme.Theme
	Squares  int
	Warnings []error
	// Board is the rectangle that the squares cover, if the figure shows exactly one board.
	Board image.Rectangle
	// Narration returns the sentence that describes the figure's step. It may be nil.
	Narration func() string
	// Source returns what is needed to lay the figure out again inside another figure.
	Source func() *Source

	legibility legibility
}

// Still lays out a body that has no steps, and returns its figure.
func Still(st *style.Style, body Body) (Figure, error) {
	l, err := Fit(st, body)
	if err != nil {
		return Figure{}, err
	}
	return l.Show(l.picture, words.Message{}, body.Description, body.Draw)
}

func newLayout(st *style.Style, body Body) *Layout {
	return &Layout{Space: Space{Style: st, Flush: isFlush(st)}, body: body}
}

func (l *Layout) setMargin(byDefault int) {
	l.margin = byDefault
	if l.Size.Margin.Given() || l.Size.Bare {
		l.margin = l.Size.Margin.Pixels(l.DPI)
	}
}

// room returns the requested size without the margins. A side that is not set is 0.
func (l *Layout) room() image.Point {
	return image.Pt(max(l.box.X-2*l.margin, 0), max(l.box.Y-2*l.margin, 0))
}

// arrange lays out every part at one scale, and returns the total size without margins.
func (l *Layout) arrange(scale int, room image.Point) image.Point {
	l.Scale, l.Room = scale, room
	size := l.layOutBlocks(l.textWidth())
	// The height left for a stretchable body is known only after the text has been laid out.
	if room.Y > 0 {
		l.Room.Y = max(room.Y-size.Y+l.picture.Size.Y, 1)
		return l.layOutBlocks(l.textWidth())
	}
	return size
}

// textWidth returns the width that text may take under a narrow picture: the width of the room, or 6 cm if that
// is not set.
func (s Space) textWidth() int { return cmp.Or(s.Room.X, style.Cm(6).Pixels(s.DPI)) }

// layOutBlocks draws the picture and wraps the text under it. It returns their total size.
func (l *Layout) layOutBlocks(textWidth int) image.Point {
	l.picture = l.body.Draw(l.Space)
	gutter := max(l.picture.Gutter, -l.picture.Gutter)
	wrapWidth := max(l.picture.Size.X-gutter, textWidth-gutter, 1)

	entries := append(legendEntries(l.body.Legend, l.Space), legendEntries(l.body.Finding.Legend, l.Space)...)
	l.legend = compose.Legend(l.LegendType(), wrapWidth, entries)
	l.narration = image.Point{}
	for _, sentence := range l.body.Narration {
		size := l.Type.Paragraph(l.Say(sentence), wrapWidth).Size
		if size.Y > l.Type.Ems(2) { // a sentence that wraps may use the full width
			size.X = max(size.X, wrapWidth)
		}
		l.narration = image.Pt(max(l.narration.X, size.X, l.picture.Size.X-gutter), max(l.narration.Y, size.Y))
	}
	l.sentences = nil
	if !l.NoText {
		l.sentences = []compose.Block{
			l.LegendType().Paragraph(l.body.Finding.Text, wrapWidth),
			l.Type.Paragraph(l.Say(l.body.Sentence), wrapWidth),
		}
	}
	l.sentences = append(l.sentences, l.Type.Paragraph(l.Caption, wrapWidth))
	return l.stack(l.picture, compose.Block{Size: l.narration}).Size
}

// stack puts the picture, the legend, the narration and the other text in one column.
func (l *Layout) stack(picture, narration compose.Block) compose.Block {
	return compose.Column(l.Type.Ems(0.6), slices.Concat([]compose.Block{picture, l.legend, narration}, l.sentences)...)
}

// narrationBlock returns a step's sentence, fitted into the space reserved for it.
func (l *Layout) narrationBlock(sentence words.Message) compose.Block {
	if l.narration.Y == 0 {
		return compose.Block{}
	}
	return l.Type.Fitted(l.Say(sentence), l.narration)
}

// Show returns the figure with the given picture in place of the body's own. The two must have the same size. The
// function redraw must draw the same picture in any other Space; it is used when the figure is put inside
// another.
func (l *Layout) Show(
	picture compose.Block, narration, description words.Message, redraw func(Space) compose.Block,
) (Figure, error) {
	content := l.stack(picture, l.narrationBlock(narration))
	size := content.Size.Add(image.Pt(2*l.margin, 2*l.margin))
	size = image.Pt(max(size.X, l.box.X), max(size.Y, l.box.Y))
	whole := compose.Group(compose.Part{Block: content, At: size.Sub(content.Size).Div(2)})

	if l.title == "" {
		l.title = cmp.Or(text.Plain(l.Caption), l.AsText(l.body.Title))
	}
	s := &scene.Scene{
		Size: size, DPI: l.DPI, PaperDPI: l.paperDPI(size), Background: l.Theme.Paper, Draw: whole.Draw,
		Title: l.title, Description: func() string { return l.AsText(description) },
		Language: string(cmp.Or(l.Language, words.English)),
	}
	f := Figure{
		TimedScene: scene.TimedScene{Scene: s},
		Theme:      l.Theme,
		Squares:    l.body.Squares,
		legibility: legibilityOf(l.Style),
	}
	f.Source = func() *Source {
		body := l.body
		body.Draw, body.Description = redraw, words.Verbatim(s.Description())
		return &Source{l.Stored(), body, narration, l.Scale, l.Room, picture.Size.Div(l.Scale)}
	}
	if l.body.Warnings != nil {
		f.Warnings = l.body.Warnings(l.Space)
	}
	if len(whole.Boards) == 1 {
		f.Board = whole.Boards[0]
	}
	return f, l.FontError()
}

// LongestInches is the longest side of a figure that documents accept. Acrobat clips a PDF page beyond this
// length, which is 14,400 pt, and pdfLaTeX fails a little beyond it.
const LongestInches = 200

// paperDPI returns the resolution to record in a PNG or PDF. For a huge figure it is raised, so that the printed
// size stays within LongestInches, unless the user set the printed size.
func (l *Layout) paperDPI(size image.Point) float64 {
	longSide := float64(max(size.X, size.Y))
	if l.Size.IsOnPaper() || longSide <= LongestInches*l.DPI {
		return l.DPI
	}
	// A PNG stores its resolution only approximately, and pdfTeX rounds it to a whole number, so add a margin of 1.
	return math.Ceil(longSide/LongestInches) + 1
}
