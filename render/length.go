package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Length is a distance in pixels or on paper. The zero Length means "not
// given"; Px(0) is a distance of nothing.
type Length struct {
	value float64
	unit  unit
}

type unit string

const pixel unit = "px"

// perInch returns 0 for a unit that is not physical.
func (u unit) perInch() float64 {
	return map[unit]float64{"cm": 2.54, "mm": 25.4, "in": 1, "pt": 72}[u]
}

// Px returns a length in pixels.
func Px(n int) Length { return Length{float64(n), pixel} }

// Cm returns a length in centimetres.
func Cm(n float64) Length { return Length{n, "cm"} }

// Pt returns a length in points, 72 to the inch.
func Pt(n float64) Length { return Length{n, "pt"} }

// ParseLength reads a number and its unit: cm, mm, in, pt or px.
func ParseLength(s string) (Length, error) {
	spelling := strings.ToLower(strings.TrimSpace(s))
	number := strings.TrimRight(spelling, "abcdefghijklmnopqrstuvwxyz")
	u := unit(spelling[len(number):])
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || u != pixel && u.perInch() == 0 {
		return Length{}, fmt.Errorf("%q is not a length; write a number and its unit, such as 8cm, 80mm, 3in, 200pt or 600px", s)
	}
	return Length{value, u}, nil
}

// String returns the length as ParseLength reads it, or "" for the zero Length.
func (l Length) String() string {
	if !l.given() {
		return ""
	}
	return strconv.FormatFloat(l.value, 'f', -1, 64) + string(l.unit)
}

func (l Length) given() bool { return l.unit != "" }

func (l Length) physical() bool { return l.given() && l.unit != pixel }

func (l Length) exactPixels(dpi float64) float64 {
	if l.physical() {
		return l.value / l.unit.perInch() * dpi
	}
	return l.value
}

func (l Length) pixels(dpi float64) int { return int(math.Round(l.exactPixels(dpi))) }

// check refuses a length that is given and comes to less than least pixels, or to too many.
func (l Length) check(option string, least, dpi float64) error {
	switch px := l.exactPixels(dpi); {
	case !l.given():
		return nil
	case px > maxPixels:
		return fmt.Errorf("%s of %v is past the limit of 1,048,576 px for any length; make it smaller", option, l)
	case math.IsNaN(px) || math.Round(px) < least:
		return fmt.Errorf("%s of %v is too small; it must be at least %v px", option, l, least)
	}
	return nil
}

// atLeast returns a round length in l's unit that is no less than so many pixels.
func (l Length) atLeast(pixels int, dpi float64) Length {
	if !l.physical() {
		return Px(pixels)
	}
	return Length{math.Ceil(float64(pixels)/dpi*l.unit.perInch()*10) / 10, l.unit}
}
