//go:build !js

package text

import (
	"cmp"
	"io"
	"io/fs"
	"iter"
	"log"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// A Han character has one code point but different Chinese, Japanese and Korean shapes, so these Simplified
// Chinese families are preferred by name.
var (
	chineseSans = []string{
		"Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Noto Sans SC",
		"Source Han Sans SC", "Source Han Sans CN", "Hiragino Sans GB", "Heiti SC",
		"DengXian", "SimHei", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei",
	}
	chineseSerif = []string{
		"Noto Serif CJK SC", "Noto Serif SC", "Source Han Serif SC", "Source Han Serif CN",
		"Songti SC", "SimSun", "STSong", "FandolSong", "AR PL UMing CN",
	}
)

// installed returns the index of installed fonts. It is built on first use, because most figures need only the
// built-in fonts.
var installed = sync.OnceValue(func() *fontIndex {
	// This fails only if there are no font folders.
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0))
	return scan(folders)
})

// Unreadable returns an error for each installed font file or folder that was skipped because it could not be read.
func Unreadable() []*fs.PathError { return installed().unreadable() }

// candidates returns the installed fonts that have r, the most suitable first. The order depends only on the
// fonts, so the choice is the same on every run.
func candidates(r rune, serif bool) iter.Seq[Font] {
	ranked := forSans
	if serif {
		ranked = forSerif
	}
	return func(yield func(Font) bool) {
		for _, face := range ranked() {
			if !face.has(r) {
				continue
			}
			if f, ok := face.open(); ok && !yield(f) {
				return
			}
		}
	}
}

var (
	forSans  = sync.OnceValue(func() []*indexedFace { return installed().bySuitability(false) })
	forSerif = sync.OnceValue(func() []*indexedFace { return installed().bySuitability(true) })
)

// bySuitability returns the faces in order of preference: the known Chinese families, then other families named
// as serif or sans serif to match, then the rest.
func (s *fontIndex) bySuitability(serif bool) []*indexedFace {
	preferred := slices.Concat(chineseSans, chineseSerif)
	style := "sans"
	if serif {
		preferred, style = slices.Concat(chineseSerif, chineseSans), "serif"
	}
	for i, name := range preferred {
		preferred[i] = font.NormalizeFamily(name)
	}
	rank := func(f *indexedFace) int {
		if i := slices.Index(preferred, strings.TrimSuffix(f.family, "vf")); i >= 0 { // as in Source Han Sans SC VF
			return i
		}
		if strings.Contains(f.family, style) && !strings.Contains(f.family, "mono") {
			return len(preferred)
		}
		return len(preferred) + 1
	}
	// macOS has a font that shows a box for every character.
	found := slices.DeleteFunc(slices.Clone(s.faces), func(f *indexedFace) bool {
		return strings.Contains(f.family, "lastresort")
	})
	slices.SortFunc(found, func(a, b *indexedFace) int { return cmp.Or(rank(a)-rank(b), regularFirst(a, b)) })
	return found
}

// regularFirst orders faces by how near they are to upright text of normal weight.
func regularFirst(a, b *indexedFace) int {
	return cmp.Or(
		cmp.Compare(distanceFromRegular(a.aspect), distanceFromRegular(b.aspect)),
		cmp.Compare(a.family, b.family),
		cmp.Compare(a.file, b.file),
		cmp.Compare(a.index, b.index))
}
