package layout

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
)

// legibility holds the facts about a figure's style that Illegible needs.
type legibility struct {
	smallest float64 // the smallest readable size of type, in pixels
	points   int     // the same size in points, rounded up, to suggest to the user

	captionTooSmall, captionTooFaint bool
}

func legibilityOf(st *style.Style) legibility {
	points := int(math.Ceil(st.Smallest() / st.Points(1)))
	return legibility{st.Smallest(), points, st.Type.Size < st.Smallest(), st.Theme.IsFaint()}
}

// Illegible returns a warning if the user's sizes make some text too small to read, and another if the user's
// colours make it too faint. Each is nil if there is no such problem.
func (f Figure) Illegible() (small, faint error) {
	const rounding = 0.05
	l, least := f.legibility, smallestTextIn(f.Scene)
	switch {
	case least >= l.smallest-rounding:
	case l.captionTooSmall:
		small = errs.BadOption(words.TypeTooSmall(l.points).For("Options.FontSize"))
	default:
		small = errs.BadOption(words.SquaresTooSmallForText.For("Options.Cell"))
	}
	if l.captionTooFaint && !math.IsInf(least, 1) {
		faint = errs.BadOption(words.TypeTooFaint.For("Options.Background"))
	}
	return small, faint
}

// smallestTextIn returns the size in pixels of the smallest text in a scene, or infinity if there is no text. In
// a huge scene all the squares are alike, so it checks only the top-left corner and the bottom centre, where the
// caption is.
func smallestTextIn(s *scene.Scene) float64 {
	const reach = 2000
	least := smallestText(math.Inf(1))
	corner := image.Rect(0, 0, reach, reach)
	s.Walk(corner, &least)
	if !s.Bounds().In(corner) {
		s.Walk(corner.Add(image.Pt((s.Size.X-reach)/2, s.Size.Y-reach)), &least)
	}
	return float64(least)
}

// smallestText is a scene.Canvas that records the size of the smallest text drawn on it.
type smallestText float64

func (*smallestText) Box(image.Rectangle, scene.Color) {}

func (l *smallestText) Stamp(s *scene.Sprite, _ image.Point) {
	if s.Role.TypeSize > 0 {
		*l = min(*l, smallestText(s.Role.TypeSize))
	}
}
