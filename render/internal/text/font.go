// Package text shapes and wraps text, and turns it into outlines, so that a
// figure needs no font where it is shown.
package text

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"codeberg.org/go-fonts/latin-modern/lmroman10regular"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// A Font is a parsed typeface. Goroutines may share one.
type Font struct {
	font     *font.Font
	variable bool // in its weight, of which the default is often the thinnest
}

var regular = font.Variation{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightNormal)}

// newFace returns the font at its regular weight.
func (f Font) newFace() *font.Face {
	face := font.NewFace(f.font)
	if f.variable {
		face.SetVariations([]font.Variation{regular})
	}
	return face
}

// variesToRegular is false for an old variable font whose weights are on a scale of its own.
func variesToRegular(loader *opentype.Loader) bool {
	raw, _ := loader.RawTable(opentype.MustNewTag("fvar")) // what is missing has no axes
	variations, _, _ := tables.ParseFvar(raw)
	return slices.ContainsFunc(variations.Axis, func(axis tables.VariationAxisRecord) bool {
		return axis.Tag == regular.Tag && axis.Minimum <= regular.Value && regular.Value <= axis.Maximum
	})
}

var (
	sans  = builtIn(liberationsansregular.TTF)
	mono  = builtIn(liberationmonoregular.TTF)
	serif = builtIn(lmroman10regular.TTF)
)

// Sans returns Liberation Sans.
func Sans() Font { return sans() }

// Serif returns Latin Modern Roman, the type of a LaTeX page.
func Serif() Font { return serif() }

func builtIn(data []byte) func() Font {
	return sync.OnceValue(func() Font {
		f, ok := Parse(data)
		if !ok {
			panic("a built-in font is damaged")
		}
		return f
	})
}

// Parse reads a TTF, OTF or TTC. From a collection it takes the Simplified
// Chinese member if there is one, and otherwise the first.
func Parse(data []byte) (f Font, ok bool) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil || len(loaders) == 0 {
		return Font{}, false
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

func load(loader *opentype.Loader) (f Font, ok bool) {
	ok = unharmed(func() bool {
		parsed, err := font.NewFont(loader)
		f = Font{parsed, variesToRegular(loader)}
		return err == nil
	})
	return f, ok
}

// unharmed runs the parser, which trusts some of a file's offsets. A file cut short breaks that trust.
func unharmed(parse func() bool) (ok bool) {
	defer func() { ok = recover() == nil && ok }()
	return parse()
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
