package frames

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// Largest returns the first of the boards that have the most squares.
func Largest(views []board.View) board.View {
	squares := func(v board.View) int { return v.Size().X * v.Size().Y }
	return slices.MaxFunc(views, func(a, b board.View) int { return squares(a) - squares(b) })
}

// Gallery returns boards side by side, numbered from 1.
func Gallery(st *style.Style, views []board.View) layout.Body {
	label := words.SolutionLabel
	mayBeWrong := func(v board.View) bool { return v.Tiling != nil || len(v.Faults()) > 0 }
	if st.Finding.Text != "" || slices.ContainsFunc(views, mayBeWrong) {
		label = words.AnswerLabel
	}
	return gallery(st, views, grid{label: label}, words.GalleryAbout(len(views)))
}

// GalleryWithMissing is a gallery of answers whose last board is a solution that they lack.
func GalleryWithMissing(st *style.Style, views []board.View) layout.Body {
	label := func(number int) words.Message {
		if number == len(views) {
			return words.MissingLabel
		}
		return words.AnswerLabel(number)
	}
	return gallery(st, views, grid{label: label, keepsWords: true}, words.MissingAbout)
}

// gallery fills in a grid that has only its labels.
func gallery(st *style.Style, views []board.View, g grid, about words.Message) layout.Body {
	one := Board(st, Largest(views))
	one.Finding = findingOf(st, views...)
	g.board = one.Board
	for i := range views {
		g.numbers = append(g.numbers, i+1)
	}
	g.draw = func(s layout.Space) (pictures []compose.Block) {
		k := Kit(s)
		for _, v := range views {
			pictures = append(pictures, k.Draw(v, board.Thumbnail))
		}
		return pictures
	}
	return g.body(st, one, about)
}

// Comparison returns an answer with a right one beside it, and a frame round the first difference.
func Comparison(st *style.Style, answer, right board.View) layout.Body {
	body := Board(st, Largest([]board.View{answer, right}))
	size := body.Board
	if answer.Tiling != nil {
		answer.Outlined = firstOtherTile(answer.Tiling, right.Tiling)
	} else {
		answer.Outlined = firstOtherRow(answer.Queens, right.Queens, size.X)
	}
	right.Outlined = answer.Outlined
	body.Board, body.Span, body.Squares = image.Point{}, max(2*size.X, size.Y), 2*body.Squares
	body.Finding, body.Description = findingOf(st, answer), words.ComparisonAbout
	body.Draw = func(s layout.Space) compose.Block {
		k, t := Kit(s), s.LabelType(float64(size.X*s.Scale)/8)
		return compose.Grid(2, image.Pt(max(size.X*s.Scale/12, t.Ems(0.6)), 0), t.Ems(0.3), []compose.Panel{
			{Picture: k.Draw(answer, board.Alone), Label: t.Line(s.Say(words.ThisAnswer))},
			{Picture: k.Draw(right, board.Alone), Label: t.Line(s.Say(words.RightAnswer))},
		})
	}
	if len(answer.Outlined) == 0 {
		return body
	}
	return body.WithLegend(outlineKey(words.LegendFirstDifference))
}

// firstOtherTile returns the first of the right tiles that the answer lacks, or else the first that it has out of turn.
func firstOtherTile(answer, right *solve.Tiling) (squares []solve.Square) {
	for id := solve.TileID(1); int(id) <= right.Len(); id++ {
		l := right.Tromino(id)
		own := l.Squares()
		if answer.Tromino(answer.At(l.Corner)) != l {
			return own[:]
		}
		if squares == nil && answer.Tromino(id) != l {
			squares = own[:]
		}
	}
	return squares
}

func firstOtherRow(answer, right *solve.Placement, n int) (squares []solve.Square) {
	mine, theirs := answer.Queens(), right.Queens()
	if slices.Equal(mine, theirs) {
		return nil
	}
	for len(mine) > 0 && len(theirs) > 0 && mine[0] == theirs[0] {
		mine, theirs = mine[1:], theirs[1:]
	}
	row := n
	for _, rest := range [][]solve.Queen{mine, theirs} {
		if len(rest) > 0 {
			row = min(row, rest[0].Square.Row)
		}
	}
	for col := range n {
		squares = append(squares, solve.Square{Row: row, Col: col})
	}
	return squares
}
