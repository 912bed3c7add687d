//go:build !js

package text

import (
	"encoding/binary"
	"slices"
	"unicode/utf16"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// Installed returns the regular face of the installed font family with the given name, in any language.
func Installed(name string) (Font, bool) {
	name = font.NormalizeFamily(name)
	faces := slices.SortedFunc(slices.Values(installed().faces), regularFirst)
	// The index holds only one name for each face. Matching the other names means reading every file again, so it
	// is tried second.
	tests := []func(*indexedFace) bool{
		ofFamily(name),
		func(f *indexedFace) bool { return slices.Contains(f.names(), name) },
	}
	// 宋体 (serif) and 黑体 (sans serif) are names of styles as well as of families, so each falls back to the
	// system's own font of that style.
	for _, family := range map[string][]string{"宋体": chineseSerif, "黑体": chineseSans}[name] {
		tests = append(tests, ofFamily(font.NormalizeFamily(family)))
	}
	for _, matches := range tests {
		for _, f := range faces {
			if !matches(f) {
				continue
			}
			if found, ok := f.open(); ok {
				return found, true
			}
		}
	}
	return Font{}, false
}

func ofFamily(family string) func(*indexedFace) bool {
	return func(f *indexedFace) bool { return f.family == family }
}

// names reads all the names of the face from its file.
func (f *indexedFace) names() (names []string) {
	f.read(func(loader *opentype.Loader) bool {
		table, _ := loader.RawTable(opentype.MustNewTag("name")) // a font may have no name
		names = namesIn(table)
		return true
	})
	return names
}

// namesIn returns the family names and full names in an OpenType name table, in every language. The font library
// provides only the English name.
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
