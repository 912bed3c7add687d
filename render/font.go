package render

import (
	"fmt"

	"github.com/boardfig/boardfig/render/internal/text"
)

// A Font is the typeface of a figure's words and numbers. The zero Font is the
// built-in sans serif. Characters that a Font lacks come from the machine's fonts.
type Font struct {
	serif bool
	own   *text.Font
}

// Serif returns the built-in Latin Modern Roman, which matches a LaTeX page.
func Serif() Font { return Font{serif: true} }

// ParseFont reads a TTF, OTF or TTC file's bytes. From a collection it takes the
// Simplified Chinese member if there is one, and otherwise the first.
func ParseFont(data []byte) (Font, error) {
	f, err := text.Parse(data)
	if err != nil {
		return Font{}, fmt.Errorf("not a usable font (%w); give a TTF, OTF or TTC file", err)
	}
	return Font{own: &f}, nil
}

func (f Font) setter() *text.Setter {
	switch {
	case f.own != nil:
		return text.NewSetter(*f.own, false)
	case f.serif:
		return text.NewSetter(text.Serif(), true)
	}
	return text.NewSetter(text.Sans(), false)
}
