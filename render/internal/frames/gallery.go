package frames

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// Largest returns the position that has the most squares. Of several, it returns the first.
func Largest(positions ...diagram.Position) diagram.Position {
	squares := func(p diagram.Position) int { return p.Summary().Size().X * p.Summary().Size().Y }
	return slices.MaxFunc(positions, func(a, b diagram.Position) int { return squares(a) - squares(b) })
}

// Gallery returns boards side by side, numbered from 1.
func Gallery(st *style.Style, positions []diagram.Position) layout.Body {
	label := SolutionOrAnswer(positions)
	if st.NoText {
		label = words.Number
	} else if st.Finding.Text != "" {
		label = words.AnswerLabel
	}
	title := func(number int) Title { return NumberedTitle(label, number) }
	return gallery(st, positions, grid{title: title}, words.GalleryAbout(len(positions)))
}

// SolutionOrAnswer returns the label for several finished boards. They are called solutions only if all are right.
func SolutionOrAnswer(positions []diagram.Position) func(number int) words.Message {
	if diagram.AreSolutions(positions) {
		return words.SolutionLabel
	}
	return words.AnswerLabel
}

// GalleryWithMissing returns a gallery of answers. The last position is labelled as a solution that they lack.
func GalleryWithMissing(st *style.Style, positions []diagram.Position) layout.Body {
	title := func(number int) Title {
		if number == len(positions) {
			return Title{Full: words.MissingLabel}
		}
		return Title{Full: words.AnswerLabel(number)}
	}
	return gallery(st, positions, grid{title: title}, words.MissingAbout)
}

// gallery returns the body of a grid of positions. The caller sets only the fields of g that concern labels.
func gallery(st *style.Style, positions []diagram.Position, g grid, about words.Message) layout.Body {
	largest := Largest(positions...)
	one := Board(st, largest)
	one.Legend = func(s layout.Space) []compose.LegendEntry { return NewBuilder(s).SharedLegend(largest, positions) }
	one.Finding = findingOf(st, positions...)
	g.board = one.Board
	for i := range positions {
		g.numbers = append(g.numbers, i+1)
	}
	g.draw = func(s layout.Space) (pictures []compose.Block) {
		b := NewBuilder(s)
		for _, p := range positions {
			pictures = append(pictures, b.Draw(p, board.Thumbnail))
		}
		return pictures
	}
	return g.body(st, one, about)
}

// Comparison returns an answer with a right one beside it, and an outline round the squares where they first differ.
func Comparison(st *style.Style, answer, right diagram.Position, difference []solve.Square) layout.Body {
	body, outline := Board(st, Largest(answer, right)), overlay.Outline{Squares: difference}
	size := body.Board
	body.Board, body.Span, body.Squares = image.Point{}, max(2*size.X, size.Y), 2*body.Squares
	body.Finding, body.Description = findingOf(st, answer), words.ComparisonAbout
	body.Draw = func(s layout.Space) compose.Block {
		b, t := NewBuilder(s), s.LabelType(float64(size.X*s.Scale)/8)
		return compose.Grid(2, image.Pt(max(size.X*s.Scale/12, t.Ems(0.6)), 0), t.Ems(0.3), []compose.Panel{
			{Picture: b.Draw(answer, board.Alone, outline), Label: t.Line(s.Say(words.ThisAnswer))},
			{Picture: b.Draw(right, board.Alone, outline), Label: t.Line(s.Say(words.RightAnswer))},
		})
	}
	if len(difference) == 0 {
		return body
	}
	return body.WithLegend(outlineLegend(words.LegendFirstDifference))
}
