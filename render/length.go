package render

import (
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Length is a distance in pixels or on paper. The zero Length means "not
// given"; Px(0) is a distance of nothing.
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

// String returns the length as ParseLength reads it, or "" for the zero Length.
func (l Length) String() string { return l.length.String() }

// MarshalText returns what String does.
func (l Length) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads what ParseLength does, and empty text as the zero Length.
func (l *Length) UnmarshalText(text []byte) error { return unmarshal(l, text, ParseLength) }

// unmarshal leaves the value alone if the text is bad.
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
