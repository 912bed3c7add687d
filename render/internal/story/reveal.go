package story

import (
	"cmp"
	"context"
	"image"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/refusal"
	"github.com/boardfig/boardfig/render/internal/stage"
)

// A reveal shows a lesson's panels one by one.
type reveal struct {
	board  board.View // the one that it is about
	panels int
	// picture turns the board's body into the lesson's, with so many of its panels shown.
	picture func(b page.Body, shown int) page.Body
}

func (r reveal) Moments(context.Context) iter.Seq2[stage.Moment, error] {
	return func(yield func(stage.Moment, error) bool) {
		for i := range r.panels {
			view := func(l *look.Look) stage.View {
				return stage.View{Board: r.board, Picture: new(r.picture(stage.Board(l, r.board), i+1))}
			}
			if !yield(stage.Moment{Number: i, Last: i == r.panels-1, Timing: stage.Timing{Wanted: words.LeastTimeToRead}, View: view}, nil) {
				return
			}
		}
	}
}

// A row is a lesson's panels side by side, over its sentence.
type row struct {
	sentence words.Message
	squares  int
	// labelHeight is the greatest height of its labels, in squares, so that words never crowd out the pictures.
	labelHeight float64
	draw        func(s page.Space, labels compose.Type) []compose.Panel
}

func (r row) picture(b page.Body, shown int) page.Body {
	b.Board, b.Squares = image.Point{}, r.squares
	b.Sentence, b.Description, b.Simpler = r.sentence, r.sentence, words.OrFewerAcross
	b.Draw = func(s page.Space) compose.Block {
		t := s.LabelType(r.labelHeight * float64(s.Scale))
		panels, gap := r.draw(s, t), max(s.Scale*2/3, t.Ems(1))
		for i := shown; i < len(panels); i++ {
			panels[i].Picture.Draw, panels[i].Label.Draw = nil, nil // they keep their places
		}
		return compose.Grid(cmp.Or(s.Columns, len(panels)), image.Pt(gap, gap), t.Ems(0.4), panels)
	}
	return b
}

// ifMarksAreSmall warns of marks that have only so many pixels each.
func ifMarksAreSmall(s page.Space, side float64) []error {
	if side >= max(s.Points(2.5), 5) {
		return nil
	}
	return []error{refusal.BadOption("Options.Width", words.MarksTooSmall)}
}

// twoLines is a panel's label: a heading, and a quieter line under it.
func twoLines(l *look.Look, t compose.Type, heading, detail words.Message) compose.Block {
	quiet := l.Lesser(t)
	quiet.Color = l.Theme.Label
	return compose.Column(0, t.Line(l.Say(heading)), quiet.Line(l.Say(detail)))
}

// captioned sets a lesson's words to the width of their picture, within reason.
func captioned(picture compose.Block, t compose.Type, label string) compose.Panel {
	return compose.Panel{Picture: picture, Label: t.Paragraph(label, max(picture.Size.X-picture.Gutter, t.Ems(6)))}
}
