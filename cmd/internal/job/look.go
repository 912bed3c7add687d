package job

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Look is render's options, with the squares in them still as the user wrote them.
type Look struct {
	Options        render.Options // but for its annotations
	Marks          []Mark
	Arrows, Shades []Span
	Labels         []Label
	Given          []Given
}

// A Mark frames a square.
type Mark struct {
	Spot  Spot
	Color render.Color
}

// A Span is an arrow from one square to another, or the rectangle between them.
type Span struct {
	From, To Spot
	Color    render.Color
}

// A Label writes in a square.
type Label struct {
	Spot Spot
	Text string
}

// Check reports whether the look is sound, whatever the board.
func (l *Look) Check() error {
	// On the tallest board, no chess name falls on a square that is given by its numbers.
	return l.on(square(2 * solve.MaxSide)).Check()
}

func (l *Look) on(board Size) *render.Options {
	o := l.Options
	for _, m := range l.Marks {
		o.Marks = append(o.Marks, render.Mark{Square: m.Spot.on(board, o.Base), Color: m.Color})
	}
	for _, a := range l.Arrows {
		o.Arrows = append(o.Arrows, render.Arrow{From: a.From.on(board, o.Base), To: a.To.on(board, o.Base), Color: a.Color})
	}
	for _, s := range l.Shades {
		o.Shades = append(o.Shades, render.Shade{From: s.From.on(board, o.Base), To: s.To.on(board, o.Base), Color: s.Color})
	}
	for _, label := range l.Labels {
		o.Labels = append(o.Labels, render.Label{Square: label.Spot.on(board, o.Base), Text: label.Text})
	}
	return &o
}

func (l *Look) spots() (spots []Spot) {
	for _, m := range l.Marks {
		spots = append(spots, m.Spot)
	}
	for _, s := range slices.Concat(l.Arrows, l.Shades) {
		spots = append(spots, s.From, s.To)
	}
	for _, label := range l.Labels {
		spots = append(spots, label.Spot)
	}
	return spots
}

func (l *Look) base() solve.Base { return l.Options.Base }

// Overlays returns those that suit a kind of board; with no kind, all of them.
func Overlays(kind notation.Kind) []render.Overlay {
	switch kind {
	case notation.TilingKind:
		return []render.Overlay{render.Legend, render.Quadrants}
	case notation.QueensKind:
		return []render.Overlay{render.Attacks, render.Diagonals}
	}
	return slices.Concat(Overlays(notation.TilingKind), Overlays(notation.QueensKind))
}

// suit refuses the other kind's overlays, even where no picture would show them.
func (l *Look) suit(kind notation.Kind) error {
	for _, overlay := range l.Options.Show {
		switch {
		case slices.Contains(Overlays(kind), overlay):
		case kind == notation.TilingKind:
			return words.OverlayForQueens(string(overlay)).For("Options.Show")
		default:
			return words.OverlayForTilings(string(overlay)).For("Options.Show")
		}
	}
	return nil
}
