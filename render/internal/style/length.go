package style

import (
	"math"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
)

// A Length is a distance in pixels or on paper. The zero Length means that none was given.
type Length struct {
	value float64
	unit  unit
}

type unit string

const pixel unit = "px"

// perInch returns the number of units in an inch, or 0 for a unit that is not physical.
func (u unit) perInch() float64 {
	return map[unit]float64{"cm": 2.54, "mm": 25.4, "in": 1, "pt": 72}[u]
}

// Px returns a length in pixels.
func Px(n int) Length { return Length{float64(n), pixel} }

// Cm returns a length in centimetres.
func Cm(n float64) Length { return Length{n, "cm"} }

// Pt returns a length in points.
func Pt(n float64) Length { return Length{n, "pt"} }

// ParseLength reads a number and its unit.
func ParseLength(s string) (Length, error) {
	spelling := strings.ToLower(strings.TrimSpace(s))
	number := strings.TrimRight(spelling, "abcdefghijklmnopqrstuvwxyz")
	u := unit(spelling[len(number):])
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || u != pixel && u.perInch() == 0 {
		return Length{}, errs.BadInput(words.NotALength(words.Quoted(s)))
	}
	return Length{value, u}, nil
}

func (l Length) String() string {
	if !l.Given() {
		return ""
	}
	return strconv.FormatFloat(l.value, 'f', -1, 64) + string(l.unit)
}

// Given reports whether l is not the zero Length.
func (l Length) Given() bool { return l.unit != "" }

// Physical reports whether l is a length on paper.
func (l Length) Physical() bool { return l.Given() && !l.inPixels() }

func (l Length) inPixels() bool { return l.unit == pixel }

// ExactPixels returns the length in pixels, unrounded.
func (l Length) ExactPixels(dpi float64) float64 {
	if l.Physical() {
		return l.value / l.unit.perInch() * dpi
	}
	return l.value
}

// Pixels returns the length in whole pixels.
func (l Length) Pixels(dpi float64) int { return int(math.Round(l.ExactPixels(dpi))) }

// AtLeast returns a round length, in l's unit, that is no less than the given number of pixels.
func (l Length) AtLeast(pixels int, dpi float64) Length {
	if !l.Physical() {
		return Px(pixels)
	}
	return Length{math.Ceil(float64(pixels)/dpi*l.unit.perInch()*10) / 10, l.unit}
}

// check returns an error if the length is given, and is less than least pixels or more than MaxPixels.
func (l Length) check(option words.Option, least int, dpi float64) error {
	switch px := l.ExactPixels(dpi); {
	case !l.Given():
		return nil
	case px > MaxPixels:
		return errs.OverLimit(MaxPixels, words.LengthTooLarge(option, l.String(), MaxPixels).For(option))
	case math.IsNaN(px) || math.Round(px) < float64(least):
		return errs.BadOption(words.LengthTooSmall(option, l.String(), least).For(option))
	}
	return nil
}
