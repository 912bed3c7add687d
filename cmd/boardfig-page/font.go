package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"iter"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"

	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
)

// openFamilies are the Chinese fonts that may be redistributed, under the Apache or the Open Font License,
// whose texts the page includes anyway. The best come first. Noto Sans CJK is too large.
var openFamilies = []string{
	"Noto Sans SC", "Source Han Sans CN", "WenQuanYi Micro Hei", "Droid Sans Fallback", "LXGW WenKai Lite",
}

// A chineseFont is a font file, with its copyright and licence notice.
type chineseFont struct {
	data           []byte
	family, notice string
	hasChinese     bool
}

func readFont(name string) (*chineseFont, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, fileio.CannotRead(err)
	}
	defer file.Close()
	data, err := fileio.FontData(file)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		err = fileio.CannotRead(err)
	}
	if err != nil {
		return nil, err
	}
	if _, err := render.ParseFont(data); err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	about, _ := font.Describe(loaders[0], nil)
	f := &chineseFont{data: data, family: about.Family, notice: noticeOf(loaders[0]) + noticeBeside(name)}
	if parsed, err := font.NewFont(loaders[0]); err == nil {
		_, f.hasChinese = parsed.NominalGlyph('棋')
	}
	return f, nil
}

func noticeOf(loader *opentype.Loader) (notice string) {
	const copyright, maker, licence, licenceAddress = 0, 8, 13, 14
	raw, _ := loader.RawTable(opentype.MustNewTag("name")) // without one, the notice is empty
	names, _, _ := tables.ParseName(raw)
	for _, id := range []tables.NameID{copyright, maker, licence, licenceAddress} {
		if text := names.Name(id); text != "" {
			notice += text + "\n\n"
		}
	}
	return notice
}

// noticeBeside returns the licence files that came with a font: those in its folder and in Debian's
// documentation folder, or else those in the folder above.
func noticeBeside(name string) string {
	folder := filepath.Dir(name)
	stem := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	debian, _ := os.ReadFile("/usr/share/doc/fonts-" + stem + "/copyright") // most machines have none
	if own := licencesIn(folder) + string(debian); own != "" {
		return own
	}
	return licencesIn(filepath.Join(folder, ".."))
}

var fontName = regexp.MustCompile(`(?i)\.(ttf|otf|ttc|woff)$`)

// installedFonts yields the machine's open Chinese fonts of regular weight, the best first.
func installedFonts() iter.Seq[*chineseFont] {
	found := make([][]string, len(openFamilies))
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // without any, there is no font
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(name string, _ fs.DirEntry, _ error) error {
			if i := slices.Index(openFamilies, regularFamilyOf(name)); i >= 0 {
				found[i] = append(found[i], name)
			}
			return nil
		})
	}
	return func(yield func(*chineseFont) bool) {
		for _, name := range slices.Concat(found...) {
			if f, err := readFont(name); err == nil && f.hasChinese && !yield(f) {
				return
			}
		}
	}
}

// regularFamilyOf returns a font file's family, or "" if the file is not a font or is not of regular weight.
func regularFamilyOf(name string) string {
	if !fontName.MatchString(name) {
		return ""
	}
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || len(loaders) == 0 {
		return ""
	}
	about, _ := font.Describe(loaders[0], nil)
	if about.Aspect.Weight != font.WeightNormal && !loaders[0].HasTable(opentype.MustNewTag("fvar")) {
		return ""
	}
	return about.Family
}
