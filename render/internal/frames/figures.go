package frames

import (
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
	"github.com/boardfig/boardfig/solve"
)

// bodyOfAll returns what a page must know of any one of the figures.
func bodyOfAll(figures []*layout.Source) layout.Body {
	b := layout.Body{Title: figures[0].Body.Title, Description: figures[0].Body.Description}
	allBoards := true
	for _, f := range figures {
		b.Board = larger(b.Board, f.Body.Board)
		b.Span, b.Squares = max(b.Span, f.Body.Span, b.Board.X, b.Board.Y), max(b.Squares, f.Body.Squares)
		allBoards = allBoards && f.Body.Board.X > 0
	}
	if !allBoards {
		b.Board = image.Point{}
	}
	b.Warnings = func(s layout.Space) (warnings []error) {
		for _, f := range figures {
			if f.Body.Warnings != nil && warnings == nil {
				warnings = f.Body.Warnings(f.In(s))
			}
		}
		return warnings
	}
	return b
}

func larger(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

// reachOf returns a block's bounds from the middle of its board's top edge, which stays in one place.
func reachOf(b compose.Block) image.Rectangle {
	return image.Rectangle{Max: b.Size}.Sub(image.Pt(b.Axis(), b.Squares().Min.Y))
}

func isBoard(f *layout.Source) bool { return f.Body.Board.X > 0 }

// A setFunc sets a figure inside another.
type setFunc = func(*layout.Source, layout.Space) compose.Block

// shrinkingOthers gives a tree or a lesson smaller squares than the boards of the other frames, where it would not fit a box.
func shrinkingOthers(set setFunc) setFunc {
	return func(f *layout.Source, s layout.Space) compose.Block {
		if isBoard(f) || s.Room.Y == 0 {
			return set(f, s)
		}
		height := s.Room.Y - s.Type.Ems(2) // the boards' coordinates stand above it
		s.Scale = layout.LeastScale + sort.Search(s.Scale-layout.LeastScale, func(more int) bool {
			larger := s
			larger.Scale = layout.LeastScale + more + 1
			size := set(f, larger).Size
			return size.Y > height || s.Room.X > 0 && size.X > s.Room.X-s.Type.Ems(2)
		})
		return set(f, s)
	}
}

// figuresInTurn shows each figure in the room that all of them need. A page tries many scales, so only
// the figures that are known to reach furthest are measured each time.
func figuresInTurn(figures []*layout.Source, unspoken bool) presentation {
	set := (*layout.Source).Whole
	if unspoken {
		set = (*layout.Source).WithoutText
	}
	if slices.ContainsFunc(figures, isBoard) {
		set = shrinkingOthers(set)
	}
	furthest := []*layout.Source{figures[0]}
	roomIn := func(s layout.Space) (room image.Rectangle) {
		for _, f := range furthest {
			room = room.Union(reachOf(set(f, s)))
		}
		return room
	}
	pr := presentation{Body: bodyOfAll(figures)}
	pr.makeRoom = func(s layout.Space) bool {
		room := roomIn(s)
		most := [4]int{-room.Min.X, -room.Min.Y, room.Max.X, room.Max.Y}
		var further [4]*layout.Source // on each side
		for _, f := range figures {
			r := reachOf(set(f, s))
			for side, reach := range [4]int{-r.Min.X, -r.Min.Y, r.Max.X, r.Max.Y} {
				if reach > most[side] {
					most[side], further[side] = reach, f
				}
			}
		}
		known := len(furthest)
		for _, f := range further {
			if f != nil && !slices.Contains(furthest, f) {
				furthest = append(furthest, f)
			}
		}
		return len(furthest) > known
	}
	pr.painterIn = func(s layout.Space, _ board.Role) painter {
		room := roomIn(s)
		return func(v View, _ ...solve.Region) compose.Block {
			figure := set(v.Figure, s)
			b := compose.Group(compose.Part{Block: figure, At: reachOf(figure).Min.Sub(room.Min)})
			b.Size, b.Gutter = room.Size(), -room.Min.X-room.Max.X
			return compose.AllDirty(b, s.Type.Ems(0.5))
		}
	}
	return pr
}

// ofFigures returns the grid's body when its pictures are whole figures. A label goes before each one's caption.
func (g grid) ofFigures(st *style.Style, views []View, about words.Message) layout.Body {
	const captionEms = 7 // the least measure
	figures, squares := make([]*layout.Source, len(views)), 0
	if st.Letters {
		about = words.PanelsAbout(len(views))
	}
	for i, v := range views {
		figures[i], g.board, squares = v.Figure, larger(g.board, v.Figure.Extent), squares+v.Figure.Body.Squares
		if v.Figure.Caption() != "" || len(views) <= 6 {
			about = words.Then(about, words.Then(g.label(g.numbers[i]), words.Verbatim(text.Plain(v.Figure.Caption()))))
		}
		if len(views) <= 6 { // more would be too long to listen to
			about = words.Then(about, v.Figure.Body.Description)
		}
	}
	g.wide, g.board = true, larger(g.board, image.Pt(1, 1))
	g.draw = func(s layout.Space) (pictures []compose.Block) {
		for _, f := range figures {
			pictures = append(pictures, f.WithoutCaption(s, max(g.board.X*s.Scale, s.Type.Ems(captionEms), s.Room.X)))
		}
		return pictures
	}
	g.captions = func(s layout.Space, width int) (captions []compose.Block, t compose.Type) {
		width = max(width, s.Room.X)
		size := float64(width) / captionEms
		for i, f := range figures {
			own, label, between := f.In(s), s.Say(g.label(g.numbers[i])), "\n"
			if st.Letters {
				between = " "
			}
			t = own.LabelType(size)
			t.Color = s.Theme.Text
			if !own.Size.FontSize.Given() {
				t.Size = s.LabelType(size).Size
			}
			captions = append(captions, t.Paragraph(strings.TrimSpace(label+between+f.Caption()), max(width, t.Ems(captionEms))))
		}
		return captions, s.LabelType(size)
	}
	b := g.body(st, bodyOfAll(figures), about)
	b.Squares, b.Title = squares, words.PanelsAbout(len(views))
	return b
}
