// Package text shapes and wraps text, and turns it into outlines, so that a
// figure needs no font where it is shown.
package text

import (
	"bytes"
	"cmp"
	"math"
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

// A Font is a parsed typeface. It is safe for concurrent use.
type Font struct {
	font     *font.Font
	variable bool // its weight can vary; the default weight of such a font is often the thinnest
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

// variesToRegular reports whether a font has a weight axis that includes the regular weight, 400. It is false for
// old variable fonts that use their own scale of weights.
func variesToRegular(loader *opentype.Loader) bool {
	raw, _ := loader.RawTable(opentype.MustNewTag("fvar")) // a missing table parses as having no axes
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

// Serif returns Latin Modern Roman, which matches LaTeX's default font.
func Serif() Font { return serif() }

// builtIn returns a function that parses an embedded font on first use.
func builtIn(data []byte) func() Font {
	return sync.OnceValue(func() Font {
		f, ok := Parse(data)
		if !ok {
			panic("a built-in font is damaged")
		}
		return f
	})
}

// Parse reads a TTF, OTF or TTC file, and reports whether it is valid. From a collection it takes the font
// closest to regular weight and style, preferring the Simplified Chinese ones.
func Parse(data []byte) (f Font, ok bool) {
	var chosen *opentype.Loader
	ok = withoutPanic(func() bool {
		members, err := opentype.NewLoaders(bytes.NewReader(data))
		if err != nil || len(members) == 0 {
			return false
		}
		chosen = regularMember(members)
		return true
	})
	if !ok {
		return Font{}, false
	}
	return load(chosen)
}

// regularMember chooses a font from a collection, as Parse describes. If several are equally close, it takes the first.
func regularMember(members []*opentype.Loader) *opentype.Loader {
	if len(members) == 1 {
		return members[0]
	}
	chinese := slices.DeleteFunc(slices.Clone(members), func(member *opentype.Loader) bool {
		return !strings.HasSuffix(describe(member).Family, " SC")
	})
	if len(chinese) > 0 {
		members = chinese
	}
	return slices.MinFunc(members, func(a, b *opentype.Loader) int {
		return cmp.Compare(distanceFromRegular(describe(a).Aspect), distanceFromRegular(describe(b).Aspect))
	})
}

// describe returns a font's family and style. A variable font is described as regular, since newFace uses it at
// that weight.
func describe(loader *opentype.Loader) font.Description {
	about, _ := font.Describe(loader, nil)
	if variesToRegular(loader) {
		about.Aspect.Weight = font.WeightNormal
	}
	return about
}

// distanceFromRegular is how far a face is from upright text of normal weight and width.
func distanceFromRegular(a font.Aspect) float64 {
	return math.Abs(float64(a.Weight-font.WeightNormal)) + 1000*float64(a.Style-font.StyleNormal) +
		1000*math.Abs(float64(a.Stretch-font.StretchNormal))
}

func load(loader *opentype.Loader) (f Font, ok bool) {
	ok = withoutPanic(func() bool {
		parsed, err := font.NewFont(loader)
		f = Font{parsed, variesToRegular(loader)}
		return err == nil
	})
	return f, ok
}

// withoutPanic calls parse, and returns false if it panics. The font library does not check every offset in a
// file, so a truncated file can make it panic.
func withoutPanic(parse func() bool) (ok bool) {
	defer func() { ok = recover() == nil && ok }()
	return parse()
}
