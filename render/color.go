package render

import (
	"fmt"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// A Color is an opaque colour, or [Transparent]. The zero Color means the theme's default. Color implements
// image/color.Color.
type Color struct {
	value scene.Color
	given bool
}

// RGB returns an opaque colour.
func RGB(r, g, b uint8) Color { return Color{scene.Color{R: r, G: g, B: b, A: 0xff}, true} }

// Transparent returns the colour for a transparent background. It is valid only as Options.Background.
func Transparent() Color { return Color{given: true} }

// ParseColor reads three or six hex digits, with or without "#", a CSS colour
// name, or "none" for Transparent.
func ParseColor(s string) (Color, error) {
	if name := strings.TrimSpace(s); strings.EqualFold(name, "none") || strings.EqualFold(name, "transparent") {
		return Transparent(), nil
	}
	c, ok := theme.Parse(s)
	if !ok {
		return Color{}, newError(BadInput, words.NotAColor(words.Quoted(s)))
	}
	return Color{c, true}, nil
}

// MarshalText returns the colour in a form that ParseColor reads, such as "#5c85d6" or "none". The zero Color
// gives empty text.
func (c Color) MarshalText() ([]byte, error) {
	switch {
	case !c.given:
		return nil, nil
	case c == Transparent():
		return []byte("none"), nil
	}
	return fmt.Appendf(nil, "#%02x%02x%02x", c.value.R, c.value.G, c.value.B), nil
}

// UnmarshalText parses text as ParseColor does. Empty text gives the zero Color.
func (c *Color) UnmarshalText(text []byte) error { return unmarshal(c, text, ParseColor) }

// RGBA returns the premultiplied channels, as image/color.Color does.
func (c Color) RGBA() (r, g, b, a uint32) { return c.value.RGBA() }

// or returns c if it is set, and otherwise fallback. If c is transparent, it returns an error about the option.
func (c Color) or(fallback scene.Color, option words.Option) (scene.Color, error) {
	if !c.given {
		return fallback, nil
	}
	if c == Transparent() {
		return fallback, errs.BadOption(words.NotTransparent(option).For(option))
	}
	return c.value, nil
}
