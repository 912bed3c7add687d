package trace

import (
	"cmp"
	"context"
	"image"
	"iter"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A reveal shows a lesson's panels one by one.
type reveal struct {
	position diagram.Position // the one that the lesson is about
	panels   int
	// picture turns the board's body into the lesson's body, in which the first shown panels are visible.
	picture func(b layout.Body, shown int) layout.Body
}

func (r reveal) Steps(context.Context) iter.Seq2[frames.Step, error] {
	return func(yield func(frames.Step, error) bool) {
		for i := range r.panels {
			content := func(st *style.Style) frames.Content {
				body := r.picture(frames.Board(st, r.position), i+1)
				if st.NoText && !st.Legend && !st.Diagonals { // the user has not asked for a legend
					body.Legend = nil
				}
				return frames.Content{Picture: frames.BodyPicture{Of: body, Extent: r.position.Summary().Size()}}
			}
			timing := frames.Timing{Wanted: words.LeastTimeToRead}
			if !yield(frames.Step{Number: i, Last: i == r.panels-1, Timing: timing, Content: content}, nil) {
				return
			}
		}
	}
}

// maxFadingSquares is the most squares of a lesson whose panels fade in. All that fades is kept in memory.
const maxFadingSquares = 1 << 16

// A row is a lesson's panels side by side, with its sentence under them.
type row struct {
	sentence words.Message
	squares  int
	// labelHeight is the greatest height of its labels, in squares, so that words never crowd out the pictures.
	labelHeight float64
	draw        func(s layout.Space, labels compose.Type) []compose.Panel
}

func (r row) picture(b layout.Body, shown int) layout.Body {
	b.Board, b.Squares = image.Point{}, r.squares
	b.Sentence, b.Description, b.FitAdvice = r.sentence, r.sentence, words.OrFewerAcross
	b.Draw = func(s layout.Space) compose.Block {
		t := s.LabelType(r.labelHeight * float64(s.Scale))
		panels, gap := r.draw(s, t), max(s.Scale*2/3, t.Ems(1))
		for i := range panels {
			if p := &panels[i]; i >= shown {
				p.Picture.Draw, p.Label.Draw = nil, nil // they keep their places
			} else if r.squares <= maxFadingSquares {
				p.Picture.Draw, p.Label.Draw = fadingIn(p.Picture.Draw, "panel", i), fadingIn(p.Label.Draw, "label", i)
			}
		}
		return compose.Grid(cmp.Or(s.Columns, len(panels)), image.Pt(gap, gap), t.Ems(0.4), panels)
	}
	return b
}

// fadingIn returns a drawing that fades in as a whole at the step that first shows it. The drawing may be nil.
func fadingIn(d scene.Drawing, name string, index int) scene.Drawing {
	if d == nil {
		return nil
	}
	whole := scene.Drawing(func(pen scene.Pen) { d(pen.ItemByItem()) })
	return whole.AsActor(scene.Actor{Key: scene.Key{Name: name, Number: index}, Manner: scene.Appears})
}

// ifMarksAreSmall returns a warning if marks with the given side, in pixels, are too small to see.
func ifMarksAreSmall(s layout.Space, side float64) []error {
	if side >= max(s.Points(2.5), 5) {
		return nil
	}
	return []error{errs.BadOption(words.MarksTooSmall.For("Options.Width"))}
}

// unlessNoText returns the message, or an empty one if the style leaves boardfig's words out.
func unlessNoText(st *style.Style, m words.Message) words.Message {
	if st.NoText {
		return words.Message{}
	}
	return m
}

// twoLines returns a panel's label: a heading, and a smaller and paler line of words under it.
func twoLines(st *style.Style, t compose.Type, heading, detail words.Message) compose.Block {
	quiet := st.SmallerType(t)
	quiet.Color = st.Theme.Label
	return compose.Column(0, t.Line(st.Say(heading)), quiet.Line(st.Say(unlessNoText(st, detail))))
}

// captioned returns a panel whose label is wrapped to the picture's width, or to 6 ems if that is more.
func captioned(picture compose.Block, t compose.Type, label string) compose.Panel {
	return compose.Panel{Picture: picture, Label: t.Paragraph(label, max(picture.Size.X-picture.Gutter, t.Ems(6)))}
}
