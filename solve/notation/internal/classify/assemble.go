package classify

import (
	"maps"
	"slices"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/symmetry"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
)

// pairColors makes one answer of white's board or list and black's after it: where
// the file names the colours, or 2n queens are asked for.
func pairColors(answers []form.Answer, double bool) []form.Answer {
	paired := answers[:0]
	for i := 0; i < len(answers); i++ {
		a := answers[i]
		switch p := a.Queens; {
		case p == nil || p.Double:
		case i+1 < len(answers) && arePair(a, answers[i+1], double):
			i++
			own, other := max(p.Color, solve.White), answers[i].Queens
			paint(p, own)
			paint(other, opposite(own))
			p.Queens, a.Span.Last = append(p.Queens, other.Queens...), answers[i].Span.Last
		case double || p.Color != solve.Plain && len(p.Queens) < p.N:
			paint(p, max(p.Color, solve.White))
		}
		paired = append(paired, a)
	}
	return paired
}

func arePair(a, b form.Answer, double bool) bool {
	if b.Form.Family != a.Form.Family || b.Queens.Double || b.Queens.N != a.Queens.N {
		return false
	}
	return b.Queens.Color == opposite(a.Queens.Color) || double && b.Queens.Color == solve.Plain
}

func opposite(c solve.Color) solve.Color { return solve.White + solve.Black - c }

func paint(p *form.Position, c solve.Color) {
	for i := range p.Queens {
		p.Queens[i].Color = c
	}
	p.Double = true
}

// dropRestated removes a solution that only repeats the one before in another
// form, as when a program prints the columns and then the board.
func dropRestated(answers []form.Answer) []form.Answer {
	kept := answers[:0]
	var said []*form.Form // the forms in which the last one kept has been given
	for _, a := range answers {
		if len(kept) > 0 && !slices.Contains(said, a.Form) && isSamePosition(a.Queens, kept[len(kept)-1].Queens) {
			said, kept[len(kept)-1].Span.Last = append(said, a.Form), a.Span.Last
			continue
		}
		kept, said = append(kept, a), append(said[:0], a.Form)
	}
	return kept
}

// isSamePosition also accepts the same queens with rows and columns exchanged, or upside down,
// since a list may be by column, and chess counts ranks from the bottom.
func isSamePosition(p, other *form.Position) bool {
	if p == nil || other == nil || p.N != other.N || len(p.Queens) != len(other.Queens) {
		return false
	}
	imageOf := func(queens []solve.Queen, m symmetry.Map) map[solve.Queen]bool {
		image := make(map[solve.Queen]bool, len(queens))
		for _, q := range queens {
			q.Square.Row, q.Square.Col = m.Apply(q.Square.Row, q.Square.Col, p.N)
			image[q] = true
		}
		return image
	}
	want := imageOf(other.Queens, symmetry.Identity)
	ways := symmetry.Group{symmetry.Identity, symmetry.Transpose, symmetry.FlipRows}
	return slices.ContainsFunc(ways, func(m symmetry.Map) bool { return maps.Equal(imageOf(p.Queens, m), want) })
}
