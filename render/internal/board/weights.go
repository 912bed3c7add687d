package board

import (
	"math"

	"github.com/boardfig/boardfig/render/internal/style"
)

// outlineShare is the weight of a tile's outline, as a share of the line unit.
const outlineShare = 0.042

// onPaper reports whether the figure is meant for paper. One that is measured in pixels is meant for a screen.
func onPaper(st *style.Style) bool { return st.Size.IsPhysical() || !st.Size.IsGiven() }

// paperLineUnit returns the line unit that makes outlines 0.8 pt wide beside text of 10 pt.
// It grows with larger text, as on a poster.
func paperLineUnit(st *style.Style) float64 { return 1.9 * max(st.Type.Size, st.Points(10)) }

// lineUnit returns the length, in pixels, of which every line width is a fraction. On a screen it is a square's side.
// On paper it is the same in every figure, unless the squares are too small for that.
func (p *Painter) lineUnit() float64 {
	if onPaper(p.Style) {
		return min(paperLineUnit(p.Style), p.Part(1.25))
	}
	return p.Part(1)
}

// weight returns the width of a line that is a share of the line unit, in whole pixels and at least one.
func (p *Painter) weight(share float64) int { return max(1, int(math.Round(share*p.lineUnit()))) }

// tileOutline returns the width of a tile's outline. On paper, a line under half a point does not separate two tiles
// of one colour, so it is thinner only where it would take more than a ninth of a square.
func (p *Painter) tileOutline() int {
	if onPaper(p.Style) {
		return max(p.weight(outlineShare), int(math.Round(min(p.Points(0.5), p.Part(1.0/9)))))
	}
	return p.weight(outlineShare)
}

// hasRoomForLinesInTiles reports whether faint lines between a tile's squares would not be mistaken for outlines.
func (p *Painter) hasRoomForLinesInTiles() bool { return p.Cell >= 14 && p.Part(1) >= p.Points(7) }

// hairline returns the width of the grid lines.
func (p *Painter) hairline() int { return p.weight(0.014) }

// borderWidth returns the width of the border of a board whose longer side has so many pixels.
// It is that of a tile's outline, except that it does not thin out when the squares are small.
func (p *Painter) borderWidth(longer int) int {
	if onPaper(p.Style) {
		return max(p.before+p.after, min(longer/100, int(math.Round(outlineShare*paperLineUnit(p.Style)))))
	}
	return max(p.before+p.after, min(longer/330, 4))
}

// TypeSize returns a font size that is the given fraction of a square's side. On large squares the text would dwarf
// the caption, so the size stops growing on paper, and grows more slowly on a screen.
func (p *Painter) TypeSize(share float64) float64 {
	largest := p.Type.Size * share * 3
	if !onPaper(p.Style) {
		largest = max(largest, p.Part(share*0.6))
	}
	return min(p.Part(share), largest)
}

// minCoordinateSize returns the smallest font size for coordinates. On smaller squares, some coordinates are left
// out so that the others can keep this size.
func (p *Painter) minCoordinateSize() float64 { return max(p.Points(7), 9) }

// coordinateSize returns the size of the coordinates of a board whose longer side is given.
func (p *Painter) coordinateSize(longer int) float64 {
	room := max(float64(longer)/8, 9)
	size := max(p.TypeSize(0.31), min(p.minCoordinateSize(), room))
	if onPaper(p.Style) {
		size = min(max(0.8*p.Type.Size, p.minCoordinateSize()), max(room, p.Part(0.6)))
	}
	// On a slide, the coordinates must not be larger than the text beside them.
	if p.HasSidePanels() || p.Size.Height.Given() && !onPaper(p.Style) {
		return min(size, max(p.Type.Size*0.6, p.Smallest()))
	}
	return size
}
