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

// A Layout is a body laid out. The frames of an animation share one, so that nothing jumps.
type Layout struct {
	Space
	body   Body
	margin int
	box    image.Point // of the whole figure; a side is 0 to suit the content

	// From top to bottom.
	picture, legend compose.Block
	narration       image.Point // the room kept
	sentences       []compose.Block
}

// A Figure is a finished page.
type Figure struct {
	scene.TimedScene
	Theme    *theme.Theme
	Squares  int
	Warnings []error
	// Board is where the squares are, if the figure shows one board.
	Board image.Rectangle
	// Narration words what a step does. It may be nil.
	Narration func() string
	// Source tells how to set it again inside another figure.
	Source func() *Source

	legibility legibility
}

// Still returns the figure of a body that has no steps.
func Still(st *style.Style, body Body) (Figure, error) {
	p, err := Fit(st, body)
	if err != nil {
		return Figure{}, err
	}
	return p.Show(p.picture, words.Message{}, body.Description, body.Draw)
}

func newLayout(st *style.Style, body Body) *Layout {
	return &Layout{Space: Space{Style: st, Flush: isFlush(st)}, body: body}
}

func (p *Layout) setMargin(byDefault int) {
	p.margin = byDefault
	if p.Size.Margin.Given() || p.Size.Bare {
		p.margin = p.Size.Margin.Pixels(p.DPI)
	}
}

func (p *Layout) room() image.Point {
	return image.Pt(max(p.box.X-2*p.margin, 0), max(p.box.Y-2*p.margin, 0))
}

// arrange sets everything for one scale, and returns the size without margins.
func (p *Layout) arrange(scale int, room image.Point) image.Point {
	p.Scale, p.Room = scale, room
	size := p.setBlocks(p.textWidth())
	if room.Y > 0 { // only now is it known what the words leave to a body that stretches
		p.Room.Y = max(room.Y-size.Y+p.picture.Size.Y, 1)
		return p.setBlocks(p.textWidth())
	}
	return size
}

// textWidth is how far words may spread under a narrow picture: to the room's width, or with none set to 6 cm.
func (s Space) textWidth() int { return cmp.Or(s.Room.X, style.Cm(6).Pixels(s.DPI)) }

func (p *Layout) setBlocks(textWidth int) image.Point {
	p.picture = p.body.Draw(p.Space)
	gutter := max(p.picture.Gutter, -p.picture.Gutter)
	measure := max(p.picture.Size.X-gutter, textWidth-gutter, 1)

	p.legend = compose.Legend(p.LegendType(), measure, append(entries(p.body.Legend, p.Space), entries(p.body.Finding.Legend, p.Space)...))
	p.narration = image.Point{}
	for _, sentence := range p.body.Narration {
		size := p.Type.Paragraph(p.Say(sentence), measure).Size
		if size.Y > p.Type.Ems(2) { // once it wraps, any line may use the whole measure
			size.X = max(size.X, measure)
		}
		p.narration = image.Pt(max(p.narration.X, size.X, p.picture.Size.X-gutter), max(p.narration.Y, size.Y))
	}
	p.sentences = nil
	if !p.NoText {
		p.sentences = []compose.Block{
			p.LegendType().Paragraph(p.body.Finding.Text, measure),
			p.Type.Paragraph(p.Say(p.body.Sentence), measure),
		}
	}
	p.sentences = append(p.sentences, p.Type.Paragraph(p.Caption, measure))
	return p.stack(p.picture, compose.Block{Size: p.narration}).Size
}

func (p *Layout) stack(picture, narration compose.Block) compose.Block {
	return compose.Column(p.Type.Ems(0.6), slices.Concat([]compose.Block{picture, p.legend, narration}, p.sentences)...)
}

// narrated returns a sentence in the room that is kept for it.
func (p *Layout) narrated(sentence words.Message) compose.Block {
	if p.narration.Y == 0 {
		return compose.Block{}
	}
	return compose.AllDirty(p.Type.Fitted(p.Say(sentence), p.narration), p.Type.Ems(0.2))
}

// Show puts a picture of the body's size in the body's place. Redraw gives that picture in any other space.
func (p *Layout) Show(picture compose.Block, narration, description words.Message, redraw func(Space) compose.Block) (Figure, error) {
	content := p.stack(picture, p.narrated(narration))
	size := content.Size.Add(image.Pt(2*p.margin, 2*p.margin))
	size = image.Pt(max(size.X, p.box.X), max(size.Y, p.box.Y))
	whole := compose.Group(compose.Part{Block: content, At: size.Sub(content.Size).Div(2)})

	s := &scene.Scene{
		Size: size, DPI: p.DPI, PaperDPI: p.paperDPI(size), Background: p.Theme.Paper, Draw: whole.Draw,
		Title: cmp.Or(text.Plain(p.Caption), p.Say(p.body.Title)), Description: p.AsText(description),
		Language: string(cmp.Or(p.Language, words.English)),
	}
	f := Figure{TimedScene: scene.TimedScene{Scene: s, Dirty: whole.Dirty}, Theme: p.Theme, Squares: p.body.Squares, legibility: legibilityOf(p.Style)}
	f.Source = func() *Source {
		body := p.body
		body.Draw, body.Description = redraw, words.Verbatim(s.Description)
		return &Source{p.Stored(), body, narration, p.Scale, p.Room, picture.Size.Div(p.Scale)}
	}
	if p.body.Warnings != nil {
		f.Warnings = p.body.Warnings(p.Space)
	}
	if len(whole.Boards) == 1 {
		f.Board = whole.Boards[0]
	}
	return f, p.FontError()
}

// LongestInches is the 14,400 pt past which Acrobat clips a page, and pdfLaTeX soon stops.
const LongestInches = 200

// paperDPI shrinks a huge figure to what documents take, unless its size on paper was asked for.
func (p *Layout) paperDPI(size image.Point) float64 {
	longSide := float64(max(size.X, size.Y))
	if p.Size.IsOnPaper() || longSide <= LongestInches*p.DPI {
		return p.DPI
	}
	// pdfTeX rounds a PNG's resolution to a whole number, which the file holds only nearly.
	return math.Ceil(longSide/LongestInches) + 1
}
