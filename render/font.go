package render

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/solve"
)

// A Font is the typeface of a figure's words and numbers. The zero Font is the
// built-in sans serif. Characters that a Font lacks come from the
// options' FallbackFont, and then from the machine's fonts.
type Font struct {
	serif bool
	own   *text.Font
}

// Serif returns the built-in Latin Modern Roman, which matches a LaTeX page.
func Serif() Font { return Font{serif: true} }

// ParseFont reads a TTF, OTF or TTC file's bytes. From a collection it takes the member
// nearest to regular, among the Simplified Chinese ones if there are any.
func ParseFont(data []byte) (Font, error) {
	f, ok := text.Parse(data)
	if !ok {
		return Font{}, newError(BadInput, words.NotAFont)
	}
	return Font{own: &f}, nil
}

// InstalledFont returns the regular face of a family on this machine, by any of its
// names, such as "SimSun" or "宋体". Where no family is called 宋体 or 黑体, those
// stand for the best Chinese font of that style.
func InstalledFont(family string) (Font, error) {
	f, ok := text.Installed(family)
	if !ok {
		return Font{}, public(solve.FromOne, style.MissingFontError(words.FontNotInstalled(words.Quoted(family))))
	}
	return Font{own: &f}, nil
}

func (f Font) face() text.Font {
	switch {
	case f.own != nil:
		return *f.own
	case f.serif:
		return text.Serif()
	}
	return text.Sans()
}
