//go:build !js

package text

import (
	"encoding/binary"
	"slices"
	"unicode/utf16"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// Installed returns the regular face of the family that goes by the name.
func Installed(name string) (Font, bool) {
	name = font.NormalizeFamily(name)
	faces := slices.SortedFunc(slices.Values(installed()), regularFirst)
	// The index has only one name for each, so the others cost a look at every file.
	tests := []func(fontscan.Footprint) bool{
		indexedAs(name),
		func(f fontscan.Footprint) bool { return slices.Contains(familyNames(f.Location), name) },
	}
	// These two name a style as much as a family, and each system has its own of that style.
	for _, family := range map[string][]string{"宋体": chineseSerif, "黑体": chineseSans}[name] {
		tests = append(tests, indexedAs(font.NormalizeFamily(family)))
	}
	for _, matches := range tests {
		for _, f := range faces {
			if matches(f) && open(f.Location) != nil {
				return Font{open(f.Location)}, true
			}
		}
	}
	return Font{}, false
}

func indexedAs(family string) func(fontscan.Footprint) bool {
	return func(f fontscan.Footprint) bool { return f.Family == family }
}

func familyNames(at fontscan.Location) (names []string) {
	withLoader(at, func(loader *opentype.Loader) {
		if table, err := loader.RawTable(opentype.MustNewTag("name")); err == nil {
			names = namesIn(table)
		}
	})
	return names
}

// namesIn returns what an OpenType name table calls the family and the face, in
// every language. The font library gives the English name alone.
func namesIn(table []byte) (names []string) {
	const headerSize, recordSize = 6, 12
	const unicodePlatform, windowsPlatform = 0, 3 // both hold UTF-16
	const family, fullName, typographicFamily = 1, 4, 16
	if len(table) < headerSize {
		return nil
	}
	field := func(at int) int { return int(binary.BigEndian.Uint16(table[at:])) }
	storage := field(4)
	for i := range min(field(2), (len(table)-headerSize)/recordSize) {
		record := headerSize + i*recordSize
		platform, id, length, start := field(record), field(record+6), field(record+8), storage+field(record+10)
		readable := (platform == unicodePlatform || platform == windowsPlatform) && start+length <= len(table)
		if !readable || !slices.Contains([]int{family, fullName, typographicFamily}, id) {
			continue
		}
		units := make([]uint16, length/2)
		for j := range units {
			units[j] = uint16(field(start + 2*j))
		}
		names = append(names, font.NormalizeFamily(string(utf16.Decode(units))))
	}
	return names
}
