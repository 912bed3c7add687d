package layout

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
)

// legibility is what a figure's look says of its text.
type legibility struct {
	smallest     float64 // size of type that can be read, in pixels
	points       int     // the same, rounded up to a size to suggest
	small, faint bool    // the captions' type is
}

func legibilityOf(st *style.Style) legibility {
	points := int(math.Ceil(st.Smallest() / st.Points(1)))
	return legibility{st.Smallest(), points, st.Type.Size < st.Smallest(), st.Theme.IsFaint()}
}

// Illegible tells of text that the user's own size or colours leave too small or too faint. Either may be nil.
func (f Figure) Illegible() (small, faint error) {
	const rounding = 0.05
	l, least := f.legibility, leastTypeIn(f.Scene)
	switch {
	case least >= l.smallest-rounding:
	case l.small:
		small = errs.BadOption(words.TypeTooSmall(l.points).For("Options.FontSize"))
	default:
		small = errs.BadOption(words.SquaresTooSmallForText.For("Options.Cell"))
	}
	if l.faint && !math.IsInf(least, 1) {
		faint = errs.BadOption(words.TypeTooFaint.For("Options.Background"))
	}
	return small, faint
}

// leastTypeIn returns infinity for a scene with no text. Of a huge one it looks only
// at a corner, since all its squares are alike, and at where a caption would be.
func leastTypeIn(s *scene.Scene) float64 {
	const reach = 2000
	least := leastType(math.Inf(1))
	corner := image.Rect(0, 0, reach, reach)
	s.Walk(corner, &least)
	if !s.Bounds().In(corner) {
		s.Walk(corner.Add(image.Pt((s.Size.X-reach)/2, s.Size.Y-reach)), &least)
	}
	return float64(least)
}

// leastType is a scene.Canvas that keeps the size of the smallest text.
type leastType float64

func (*leastType) Box(image.Rectangle, scene.Color) {}

func (l *leastType) Stamp(s *scene.Sprite, _ image.Point) {
	if s.Role.TypeSize > 0 {
		*l = min(*l, leastType(s.Role.TypeSize))
	}
}
