package render

import (
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Length is a distance in pixels or in physical units. The zero Length means "not set", which differs from
// Px(0), a distance of zero.
type Length struct{ length style.Length }

// Px returns a length in pixels.
func Px(n int) Length { return Length{style.Px(n)} }

// Cm returns a length in centimetres.
func Cm(n float64) Length { return Length{style.Cm(n)} }

// Pt returns a length in points, 72 to the inch.
func Pt(n float64) Length { return Length{style.Pt(n)} }

// ParseLength reads a number and its unit: cm, mm, in, pt or px.
func ParseLength(s string) (Length, error) {
	length, err := style.ParseLength(s)
	return Length{length}, public(solve.FromOne, err)
}

// String returns the length in a form that ParseLength reads, or "" for the zero Length.
func (l Length) String() string { return l.length.String() }

// MarshalText returns the same text as String.
func (l Length) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText parses text as ParseLength does. Empty text gives the zero Length.
func (l *Length) UnmarshalText(text []byte) error { return unmarshal(l, text, ParseLength) }

// unmarshal parses text into a value, or sets it to zero if text is empty. On an error it leaves the value unchanged.
func unmarshal[T Length | Color](into *T, text []byte, parse func(string) (T, error)) (err error) {
	var value T
	if len(text) > 0 {
		value, err = parse(string(text))
	}
	if err == nil {
		*into = value
	}
	return err
}
