package frames

import (
	"cmp"
	"image"
	"slices"
	"sort"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
)

// A Figure is a picture that is a whole figure, with its own style, legend and caption.
type Figure struct {
	*layout.Source
	// shrinks is set for a tree or a lesson in a trace that also has plain boards. If it does not fit, it is drawn
	// with smaller squares than those boards.
	shrinks bool
}

// NewFigures returns the pictures of a trace that shows the figures in turn.
func NewFigures(sources []*layout.Source) []Figure {
	isBoard := func(source *layout.Source) bool { return source.Body.Board.X > 0 }
	figures, hasBoards := make([]Figure, len(sources)), slices.ContainsFunc(sources, isBoard)
	for i, source := range sources {
		figures[i] = Figure{source, hasBoards && !isBoard(source)}
	}
	return figures
}

// Body implements [Picture].
func (f Figure) Body(*style.Style) layout.Body { return f.Source.Body }

// Describe implements [Picture].
func (f Figure) Describe(*style.Style) Description {
	return Description{f.Source.Body.Title, f.Source.Body.Description, f.Extent}
}

// title returns the title that the figure has when it stands alone.
func (f Figure) title(st *style.Style) string {
	return cmp.Or(text.Plain(f.Caption()), st.AsText(f.Source.Body.Title))
}

// Draw implements [Picture].
func (f Figure) Draw(c Canvas) compose.Block {
	draw, s := f.Whole, c.Space
	if c.WithoutText {
		draw = f.WithoutText
	}
	if f.shrinks && s.Room.Y > 0 {
		room := s.Room.Sub(image.Pt(s.Type.Ems(2), s.Type.Ems(2))) // the boards' coordinates take the rest
		s.Scale = layout.LeastScale + sort.Search(s.Scale-layout.LeastScale, func(more int) bool {
			larger := s
			larger.Scale = layout.LeastScale + more + 1
			size := draw(larger).Size
			return size.Y > room.Y || s.Room.X > 0 && size.X > room.X
		})
	}
	return draw(s)
}

// bodyOfAll returns a body that is large enough for any one of the figures.
func bodyOfAll(figures []Figure) layout.Body {
	b := layout.Body{Title: figures[0].Source.Body.Title, Description: figures[0].Source.Body.Description}
	allBoards := true
	for _, f := range figures {
		b.Board = larger(b.Board, f.Source.Body.Board)
		b.Span, b.Squares = max(b.Span, f.Source.Body.Span, b.Board.X, b.Board.Y), max(b.Squares, f.Source.Body.Squares)
		allBoards = allBoards && f.Source.Body.Board.X > 0
	}
	if !allBoards {
		b.Board = image.Point{}
	}
	b.Warnings = func(s layout.Space) (warnings []error) {
		for _, f := range figures {
			if f.Source.Body.Warnings != nil && warnings == nil {
				warnings = f.Source.Body.Warnings(f.In(s))
			}
		}
		return warnings
	}
	return b
}

func larger(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

// reachOf returns a block's bounds, relative to the middle of its board's top edge. That point stays in the same
// place from frame to frame.
func reachOf(b compose.Block) image.Rectangle {
	return image.Rectangle{Max: b.Size}.Sub(image.Pt(b.Axis(), b.Squares().Min.Y))
}

// withRoomFor returns a presentation that pads every figure to the size that holds any of them. A layout tries many
// scales, so at each it measures only the figures that are known to reach furthest. makeRoom then checks all the
// others.
func (pr presentation) withRoomFor(figures []Figure, withoutText bool) presentation {
	reach := func(f Figure, s layout.Space) image.Rectangle {
		return reachOf(f.Draw(Canvas{Space: s, WithoutText: withoutText}))
	}
	furthest := []Figure{figures[0]}
	roomIn := func(s layout.Space) (room image.Rectangle) {
		for _, f := range furthest {
			room = room.Union(reach(f, s))
		}
		return room
	}
	pr.Body = bodyOfAll(figures)
	pr.makeRoom = func(s layout.Space) bool {
		room := roomIn(s)
		most := [4]int{-room.Min.X, -room.Min.Y, room.Max.X, room.Max.Y}
		var further [4]Figure // on each side
		for _, f := range figures {
			r := reach(f, s)
			for side, distance := range [4]int{-r.Min.X, -r.Min.Y, r.Max.X, r.Max.Y} {
				if distance > most[side] {
					most[side], further[side] = distance, f
				}
			}
		}
		known := len(furthest)
		for _, f := range further {
			if f.Source != nil && !slices.Contains(furthest, f) {
				furthest = append(furthest, f)
			}
		}
		return len(furthest) > known
	}
	drawerIn := pr.drawerIn
	pr.drawerIn = func(s layout.Space, role board.Role) stepDrawer {
		room, draw := roomIn(s), drawerIn(s, role)
		return func(c Content) compose.Block {
			figure := draw(c)
			b := compose.Group(compose.Part{Block: figure, At: reachOf(figure).Min.Sub(room.Min)})
			b.Size, b.Gutter = room.Size(), -room.Min.X-room.Max.X
			return b
		}
	}
	return pr
}

// ofFigures returns the grid's body when its steps are whole figures. Each panel's label is put before its figure's
// caption.
func (g grid) ofFigures(st *style.Style, all []Figure, about words.Message) layout.Body {
	const captionEms = 7   // the smallest width of a caption
	const maxDescribed = 6 // the descriptions of more would be too long to listen to
	figures, squares := make([]Figure, len(g.numbers)), 0
	if st.Letters {
		about = words.PanelsAbout(len(figures))
	}
	for i, number := range g.numbers {
		f := all[number]
		figures[i], g.board, squares = f, larger(g.board, f.Extent), squares+f.Source.Body.Squares
		if f.Caption() != "" || len(figures) <= maxDescribed {
			about = words.Then(about, g.fullLabel(number))
		}
		if f.Caption() != "" {
			about = words.Then(about, words.Verbatim(text.Plain(f.Caption())))
		}
		if len(figures) <= maxDescribed {
			about = words.Then(about, f.Source.Body.Description)
		}
	}
	g.wide, g.board = true, larger(g.board, image.Pt(1, 1))
	g.draw = func(s layout.Space) (pictures []compose.Block) {
		for _, f := range figures {
			width := max(g.board.X*s.Scale, s.Type.Ems(captionEms), s.Room.X)
			pictures = append(pictures, f.WithoutCaption(s, width))
		}
		return pictures
	}
	g.captions = func(s layout.Space, width int) (captions []compose.Block, t compose.Type) {
		width = max(width, s.Room.X)
		size := float64(width) / captionEms
		for i, f := range figures {
			own, label, between := f.In(s), s.Say(g.fullLabel(g.numbers[i])), "\n"
			if st.Letters {
				between = " "
			}
			t = own.LabelType(size)
			t.Color = s.Theme.Text
			if !own.Size.FontSize.Given() {
				t.Size = s.LabelType(size).Size
			}
			caption := strings.TrimSpace(label + between + f.Caption())
			captions = append(captions, t.Paragraph(caption, max(width, t.Ems(captionEms))))
		}
		return captions, s.LabelType(size)
	}
	b := g.body(st, bodyOfAll(figures), about)
	b.Squares, b.Title = squares, words.PanelsAbout(len(figures))
	return b
}
