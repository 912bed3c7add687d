package render

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"unicode"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/text"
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
		return Font{}, refuse(BadInput, words.NotAFont)
	}
	return Font{own: &f}, nil
}

// InstalledFont returns the regular face of a family on this machine, by any of its
// names, such as "SimSun" or "宋体". Where no family is called 宋体 or 黑体, those
// stand for the best Chinese font of that style.
func InstalledFont(family string) (Font, error) {
	f, ok := text.Installed(family)
	if !ok {
		return Font{}, refuseFont(words.FontNotInstalled(words.Quoted(family)))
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

func (o *Options) setter() *text.Setter {
	return text.NewSetter([]text.Font{o.Font.face(), o.FallbackFont.face()}, o.Font.serif)
}

// fontError names the first character that the look could not draw, if any.
func (l *look) fontError() error {
	r, missing := l.Type.Setter.Missing()
	if !missing {
		return nil
	}
	name, mend := words.Verbatim(codeOf(r)), words.AnyOutlineFont
	if unicode.IsGraphic(r) {
		name = words.CharacterAndCode(words.Quoted(r), codeOf(r))
	}
	if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
		mend = words.AChineseFont
	}
	if l.InTileLabels(r) {
		return refuseFont(words.Besides(words.CharacterMissing(name, mend).For("Options.Font"), words.LeaveLabelsOut))
	}
	return refuseFont(words.CharacterMissing(name, mend).For("Options.Font"))
}

// refuseFont begins with any font files that could not be read, since the one wanted may be among them.
func refuseFont(refusal words.Message) error {
	const few = 3
	failures := text.Unreadable()
	for _, failure := range slices.Backward(failures[:min(len(failures), few)]) {
		cause := words.FontDamaged
		if errors.Is(failure, fs.ErrPermission) {
			cause = words.PermissionDenied
		}
		refusal = words.Besides(words.FontUnreadable(failure.Path, cause), refusal)
	}
	return refuse(MissingFont, refusal)
}

func codeOf(r rune) string { return fmt.Sprintf("U+%04X", r) }
