//go:build !js

package text

import (
	"cmp"
	"io"
	"iter"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// Han characters have Chinese, Japanese and Korean forms under one code, so the
// Simplified Chinese families are asked for by name.
var (
	chineseSans = []string{
		"Microsoft YaHei",
		"PingFang SC",
		"Noto Sans CJK SC",
		"Noto Sans SC",
		"Source Han Sans SC",
		"Source Han Sans CN",
		"Hiragino Sans GB",
		"Heiti SC",
		"DengXian",
		"SimHei",
		"WenQuanYi Micro Hei",
		"WenQuanYi Zen Hei",
	}
	chineseSerif = []string{"Noto Serif CJK SC", "Noto Serif SC", "Source Han Serif SC", "Source Han Serif CN",
		"Songti SC", "SimSun", "STSong", "FandolSong", "AR PL UMing CN"}
)

// installed lists the machine's fonts. The scan takes a tenth of a second, so it
// waits for a character that the built-in fonts lack.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	// The scan fails unless it can save its index somewhere.
	dir, ok := cacheDir()
	if !ok {
		dir, _ = os.MkdirTemp("", "boardfig-fonts-")
		defer os.RemoveAll(dir)
	}
	// Without fonts, the caller reports the character that it cannot draw.
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), dir)
	return found
})

func cacheDir() (string, bool) {
	root, err := os.UserCacheDir()
	dir := filepath.Join(root, "boardfig")
	if err != nil || os.MkdirAll(dir, 0o755) != nil {
		return "", false
	}
	probe, err := os.CreateTemp(dir, "probe-")
	if err != nil {
		return "", false
	}
	return dir, cmp.Or(probe.Close(), os.Remove(probe.Name())) == nil
}

// candidates returns the installed fonts that have r, the most suitable first.
// The order rests on the fonts alone, so the choice is the same on every run.
func candidates(r rune, serif bool) iter.Seq[*font.Font] {
	ranked := forSans
	if serif {
		ranked = forSerif
	}
	return func(yield func(*font.Font) bool) {
		for _, f := range ranked() {
			if f.Runes.Contains(r) && open(f.Location) != nil && !yield(open(f.Location)) {
				return
			}
		}
	}
}

// Ranking the fonts takes longer than a small figure, so it is done once.
var (
	forSans  = sync.OnceValue(func() []fontscan.Footprint { return bySuitability(false) })
	forSerif = sync.OnceValue(func() []fontscan.Footprint { return bySuitability(true) })
)

func bySuitability(serif bool) []fontscan.Footprint {
	preferred := slices.Concat(chineseSans, chineseSerif)
	style := "sans"
	if serif {
		preferred, style = slices.Concat(chineseSerif, chineseSans), "serif"
	}
	for i, name := range preferred {
		preferred[i] = font.NormalizeFamily(name)
	}
	rank := func(f fontscan.Footprint) int {
		if i := slices.Index(preferred, f.Family); i >= 0 {
			return i
		}
		if strings.Contains(f.Family, style) && !strings.Contains(f.Family, "mono") {
			return len(preferred)
		}
		return len(preferred) + 1
	}
	// macOS has a font that shows a box for every character.
	found := slices.DeleteFunc(slices.Clone(installed()), func(f fontscan.Footprint) bool {
		return strings.Contains(f.Family, "lastresort")
	})
	slices.SortFunc(found, func(a, b fontscan.Footprint) int { return cmp.Or(rank(a)-rank(b), regularFirst(a, b)) })
	return found
}

// regularFirst orders faces by how near they are to upright text of normal weight.
func regularFirst(a, b fontscan.Footprint) int {
	oddness := func(a font.Aspect) float64 {
		return math.Abs(float64(a.Weight-font.WeightNormal)) + 1000*float64(a.Style-font.StyleNormal) +
			1000*math.Abs(float64(a.Stretch-font.StretchNormal))
	}
	return cmp.Or(cmp.Compare(oddness(a.Aspect), oddness(b.Aspect)), cmp.Compare(a.Family, b.Family),
		cmp.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Index, b.Location.Index))
}

// opened keeps the installed fonts that were needed: a Chinese one is slow to parse.
var opened struct {
	sync.Mutex
	fonts map[fontscan.Location]*font.Font
}

// open returns nil for a font that cannot be read.
func open(at fontscan.Location) *font.Font {
	opened.Lock()
	defer opened.Unlock()
	if f, ok := opened.fonts[at]; ok {
		return f
	}
	if opened.fonts == nil {
		opened.fonts = map[fontscan.Location]*font.Font{}
	}
	opened.fonts[at] = nil
	withLoader(at, func(loader *opentype.Loader) {
		if f, ok := load(loader); ok {
			opened.fonts[at] = f.font
		}
	})
	return opened.fonts[at]
}

// withLoader passes over a font that cannot be read.
func withLoader(at fontscan.Location, use func(*opentype.Loader)) {
	file, err := os.Open(at.File)
	if err != nil {
		return
	}
	defer file.Close()
	if loaders, err := opentype.NewLoaders(file); err == nil && int(at.Index) < len(loaders) {
		use(loaders[at.Index])
	}
}
