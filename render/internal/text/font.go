// Package text shapes and wraps text, and turns it into outlines, so that a
// figure needs no font where it is shown.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync"

	"codeberg.org/go-fonts/latin-modern/lmroman10regular"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// A Font is a parsed typeface. Goroutines may share one.
type Font struct{ font *font.Font }

var (
	sans  = builtIn(liberationsansregular.TTF)
	serif = builtIn(lmroman10regular.TTF)
)

// Sans returns Liberation Sans.
func Sans() Font { return sans() }

// Serif returns Latin Modern Roman, the type of a LaTeX page.
func Serif() Font { return serif() }

func builtIn(data []byte) func() Font {
	return sync.OnceValue(func() Font {
		f, err := Parse(data)
		if err != nil {
			panic("a built-in font is damaged: " + err.Error())
		}
		return f
	})
}

// Parse reads a TTF, OTF or TTC. From a collection it takes the Simplified
// Chinese member if there is one, and otherwise the first.
func Parse(data []byte) (Font, error) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return Font{}, err
	}
	if len(loaders) == 0 {
		return Font{}, errors.New("the collection is empty")
	}
	for _, loader := range loaders {
		if len(loaders) == 1 {
			break
		}
		if about, _ := font.Describe(loader, nil); strings.HasSuffix(about.Family, " SC") {
			return load(loader)
		}
	}
	return load(loaders[0])
}

func load(loader *opentype.Loader) (f Font, err error) {
	// The parser trusts some of a file's offsets, and a file cut short breaks that trust.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is damaged: %v", cause)
		}
	}()
	f.font, err = font.NewFont(loader)
	return f, err
}

// draws reports whether the face has r as an outline. Colour emoji are bitmaps.
func draws(face *font.Face, r rune) bool {
	glyph, ok := face.NominalGlyph(r)
	if !ok || glyph == 0 {
		return false
	}
	_, ok = face.GlyphDataOutline(glyph)
	return ok
}
