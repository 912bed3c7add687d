package board

import (
	"math"

	"github.com/boardfig/boardfig/render/internal/style"
)

// outlineShare is the weight of a tile's outline, as a share of the gauge.
const outlineShare = 0.042

// onPaper is false of a figure that is measured in pixels, which is for a screen.
func onPaper(st *style.Style) bool { return st.Size.IsPhysical() || !st.Size.IsGiven() }

// paperGauge gives outlines 0.8 pt beside words of 10 pt. It grows with larger words, as for a poster.
func paperGauge(st *style.Style) float64 { return 1.9 * max(st.Type.Size, st.Points(10)) }

// gauge is the length that the weights of lines are shares of. On a screen it is a square's side.
// On paper it is the same in every figure, unless the squares are too small for that.
func (k *Kit) gauge() float64 {
	if onPaper(k.Style) {
		return min(paperGauge(k.Style), k.part(1.25))
	}
	return k.part(1)
}

// weight returns the width of a line in whole pixels, and at least one.
func (k *Kit) weight(share float64) int { return max(1, int(math.Round(share*k.gauge()))) }

// hairline is the width of the lines between squares that no outline parts.
func (k *Kit) hairline() int { return k.weight(0.014) }

// frameWidth is an outline's, but does not thin out with the squares of a board whose longer side is given.
func (k *Kit) frameWidth(longer int) int {
	if onPaper(k.Style) {
		return max(k.before+k.after, min(longer/100, int(math.Round(outlineShare*paperGauge(k.Style)))))
	}
	return max(k.before+k.after, min(longer/330, 4))
}

// typeSize returns a size of type that is a share of the square. On big squares it stops
// growing on paper, and grows more slowly on a screen, so as not to dwarf the caption.
func (k *Kit) typeSize(share float64) float64 {
	largest := k.Type.Size * share * 3
	if !onPaper(k.Style) {
		largest = max(largest, k.part(share*0.6))
	}
	return min(k.part(share), largest)
}

// leastCoordinates is the size that coordinates keep on small squares, where some are left out instead.
func (k *Kit) leastCoordinates() float64 { return max(k.Points(7), 9) }

// coordinateSize returns the size of the coordinates of a board whose longer side is given.
func (k *Kit) coordinateSize(longer int) float64 {
	room := max(float64(longer)/8, 9)
	size := max(k.typeSize(0.31), min(k.leastCoordinates(), room))
	if onPaper(k.Style) {
		size = min(max(0.8*k.Type.Size, k.leastCoordinates()), max(room, k.part(0.6)))
	}
	if k.HasSidePanels() || k.Size.Height.Given() && !onPaper(k.Style) { // on a slide they must not outweigh the words beside them
		return min(size, max(k.Type.Size*0.6, k.Smallest()))
	}
	return size
}
