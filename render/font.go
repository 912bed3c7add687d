package render

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/solve"
)

// A Font is the typeface of a figure's text and numbers. The zero Font is the built-in sans serif. Characters
// that a Font lacks are taken from Options.FallbackFont, and failing that from the installed fonts.
type Font struct {
	serif  bool
	custom *text.Font
}

// Serif returns the built-in Latin Modern Roman, which matches LaTeX's default font.
func Serif() Font { return Font{serif: true} }

// ParseFont reads the contents of a TTF, OTF or TTC file. From a collection it takes the font closest to regular
// weight and style, preferring the Simplified Chinese ones.
func ParseFont(data []byte) (Font, error) {
	f, ok := text.Parse(data)
	if !ok {
		return Font{}, newError(BadInput, words.NotAFont)
	}
	return Font{custom: &f}, nil
}

// InstalledFont returns the regular face of a font family that is installed on this machine. Any of the family's
// names may be used, such as "SimSun" or "宋体". If no family is named 宋体 or 黑体, those names select the best
// installed Chinese serif or sans serif font.
func InstalledFont(family string) (Font, error) {
	f, ok := text.Installed(family)
	if !ok {
		return Font{}, public(solve.FromOne, style.MissingFontError(words.FontNotInstalled(words.Quoted(family))))
	}
	return Font{custom: &f}, nil
}

func (f Font) face() text.Font {
	switch {
	case f.custom != nil:
		return *f.custom
	case f.serif:
		return text.Serif()
	}
	return text.Sans()
}
