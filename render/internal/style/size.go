package style

import (
	"cmp"
	"fmt"
	"math"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
)

// These limits only keep arithmetic in range. No real document comes near them.
const (
	MaxPixels = 1 << 20 // in a length
	MaxDPI    = 10_000
)

// A Size is how large the user wants a figure. Each field is as in render.Options.
type Size struct {
	Cell, Width, Height, Margin, FontSize Length

	DPI          float64
	Vector, Bare bool
}

// Check returns an error for sizes that are out of range, or that contradict each other.
func (s Size) Check() error {
	switch {
	case s.Cell.Given() && s.Width.Given():
		return errs.BadOption(words.SizeSetTwice("Options.Width").For("Options.Cell"))
	case s.Cell.Given() && s.Height.Given():
		return errs.BadOption(words.SizeSetTwice("Options.Height").For("Options.Cell"))
	case s.DPI != 0 && (s.DPI < 1 || s.DPI > MaxDPI || math.IsNaN(s.DPI)):
		return errs.BadOption(words.ResolutionOutOfRange(fmt.Sprint(s.DPI), MaxDPI).For("Options.DPI"))
	}
	dpi := s.Resolution()
	return cmp.Or(
		s.Cell.check("Options.Cell", 1, dpi),
		s.Width.check("Options.Width", 1, dpi),
		s.Height.check("Options.Height", 1, dpi),
		s.Margin.check("Options.Margin", 0, dpi),
		s.FontSize.check("Options.FontSize", 1, dpi))
}

// Resolution returns the DPI. The default is a screen's for a size in pixels, and otherwise a printer's.
func (s Size) Resolution() float64 {
	if s.Cell.inPixels() || s.Width.inPixels() || s.Height.inPixels() && !s.Width.Given() {
		return cmp.Or(s.DPI, 96)
	}
	return cmp.Or(s.DPI, 300)
}

// IsBoxed reports whether a side of the whole figure is set.
func (s Size) IsBoxed() bool { return s.Width.Given() || s.Height.Given() }

// IsGiven reports whether a side of the whole figure or of a square is set.
func (s Size) IsGiven() bool { return s.Cell.Given() || s.IsBoxed() }

// IsPhysical reports whether the figure's width, its height or the side of a square is set as a length on paper.
func (s Size) IsPhysical() bool {
	return s.Cell.Physical() || s.Width.Physical() || s.Height.Physical()
}

// IsOnPaper reports whether the user has said how large the figure is when printed.
func (s Size) IsOnPaper() bool { return s.DPI != 0 || s.IsPhysical() }

// typeSize returns the captions' font size in pixels. It grows with a figure that is measured in pixels, because
// such a figure is for a screen.
func (s Size) typeSize(dpi float64) float64 {
	const emsAcross, fewestAcross, emsDown, emsInSquare, largestBySquare = 44, 32, 26, 3, 48
	size := cmp.Or(s.FontSize, Pt(10)).ExactPixels(dpi)
	switch {
	case s.FontSize.Given():
		return size
	case s.Width.inPixels() && s.Height.Given():
		// An upright box has room for more lines, and so for shorter ones.
		width, height := s.Width.value, s.Height.ExactPixels(dpi)
		ems := max(emsAcross*math.Sqrt(min(0.75*width/height, 1)), fewestAcross)
		return max(size, min(width/ems, height/emsDown))
	case s.Width.inPixels():
		return max(size, s.Width.value/emsAcross)
	case s.Height.inPixels():
		return max(size, s.Height.value/emsDown)
	case s.Cell.inPixels():
		return max(size, min(s.Cell.value/emsInSquare, largestBySquare))
	}
	return size
}

// Finer returns the same size on paper, with the resolution multiplied by times.
func (s Size) Finer(times float64) Size {
	finer, dpi := s, s.Resolution()
	if s.FontSize.Given() || !s.Width.Physical() {
		finer.FontSize = Pt(s.typeSize(dpi) * 72 / dpi)
	}
	for _, length := range []*Length{&finer.Width, &finer.Height, &finer.Margin} {
		if length.inPixels() {
			*length = Pt(length.value * 72 / dpi)
		}
	}
	finer.DPI = min(times*dpi, MaxDPI)
	return finer
}
