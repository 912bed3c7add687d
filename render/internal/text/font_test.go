//go:build !js

package text

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"github.com/go-text/typesetting/font/opentype"
)

func pack(values ...int16) []byte {
	packed, _ := binary.Append(nil, binary.BigEndian, values)
	return packed
}

// edited returns a font whose tables have been changed.
func edited(t *testing.T, ttf []byte, edit func(tables map[string][]byte)) []byte {
	loader, err := opentype.NewLoader(bytes.NewReader(ttf))
	if err != nil {
		t.Fatal(err)
	}
	tables := map[string][]byte{}
	for _, tag := range loader.Tables() {
		tables[tag.String()], _ = loader.RawTable(tag)
	}
	edit(tables)
	var all []opentype.Table
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		all = append(all, opentype.Table{Tag: opentype.MustNewTag(name), Content: tables[name]})
	}
	return opentype.WriteTTF(all)
}

func parsed(t *testing.T, data []byte) Font {
	t.Helper()
	f, ok := Parse(data)
	if !ok {
		t.Fatal("the font is refused")
	}
	return f
}

// Characters that no font has.
const layered, empty, stroke, solid = '\U0010fff0', '\U0010fff1', '\U0010fff2', '\U0010fff3'

// colorFont is made as Twemoji is: a glyph is empty, and a COLR table lists its layers. Its
// digit 1 is like that too, and so is the ligature of two solid characters.
func colorFont(t *testing.T) Font {
	return parsed(t, edited(t, liberationsansregular.TTF, func(tables map[string][]byte) {
		const inLayers, blank, line, triangle = 1, 2, 3, 4
		contour := func(xs, ys []int16) []byte {
			onCurve := bytes.Repeat([]byte{1}, len(xs))
			glyph := slices.Concat(pack(1, 0, 0, 900, 900, int16(len(xs)-1), 0), onCurve, pack(xs...), pack(ys...))
			return append(glyph, make([]byte, len(glyph)%2)...)
		}
		two, three := contour([]int16{0, 900}, []int16{0, 900}), contour([]int16{0, 900, 0}, []int16{0, 0, 900})
		tables["glyf"] = slices.Concat(two, three)
		tables["loca"] = pack(0, 0, 0, 0, int16(len(two)/2), int16(len(tables["glyf"])/2))
		copy(tables["head"][50:], pack(0)) // short offsets
		copy(tables["maxp"][4:], pack(5))
		copy(tables["hhea"][34:], pack(1))
		tables["hmtx"] = pack(1000, 0, 0, 0, 0, 0)
		tables["cmap"] = pack(0, 1, 3, 10, 0, 12, 12, 0, 0, 16+7*12, 0, 0, 0, 7)
		for _, group := range [][2]rune{
			{' ', blank}, {'1', inLayers}, {'\u2800', blank}, {layered, inLayers},
			{empty, blank}, {stroke, line}, {solid, triangle},
		} {
			tables["cmap"], _ = binary.Append(tables["cmap"], binary.BigEndian, []rune{group[0], group[0], group[1]})
		}
		tables["COLR"] = pack(0, 1, 0, 14, 0, 20, 1, inLayers, 0, 1, triangle, 0)
		tables["CPAL"] = pack(0, 1, 1, 1, 0, 14, 0, 0, 255)
		tables["GSUB"] = slices.Concat(pack(1, 0, 10, 30, 44),
			pack(1), []byte("DFLT"), pack(8, 4, 0, 0, -1, 1, 0),
			pack(1), []byte("liga"), pack(8, 0, 1, 0),
			pack(1, 4, 4, 0, 1, 8, 1, 8, 1, 14, 1, 1, triangle, 1, 4, inLayers, 2, triangle))
		for _, name := range []string{"GPOS", "GDEF", "kern", "post"} {
			delete(tables, name)
		}
	}))
}

func TestAGlyphWithoutInkIsMissing(t *testing.T) {
	f := colorFont(t)
	for text, want := range map[string]rune{
		string(layered): layered, string(empty): empty, string(stroke): stroke, string([]rune{solid, solid}): solid,
		string(solid): 0, "a \u2800\u00a0\u200db": 0,
	} {
		s := NewSetter([]Font{f}, false)
		line := s.Wrap(text, 100)[0]
		if got, _ := s.Missing(); got != want || want == 0 && len(line.Path) == 0 {
			t.Errorf("%+q lacks %U, and has %d segments", text, got, len(line.Path))
		}
	}
	s := NewSetter([]Font{f}, false)
	if !slices.Equal(s.Glyph('1').Path, NewSetter([]Font{Sans()}, false).Glyph('1').Path) {
		t.Error("a digit in layers does not come from the next font")
	}
	if s.Wrap("a b", 100)[0].Width <= s.Wrap("ab", 100)[0].Width {
		t.Error("a space has no width")
	}
}

// collection returns a TTC file.
func collection(members ...[]byte) []byte {
	file := slices.Concat([]byte("ttcf"), pack(1, 0, 0, int16(len(members))), make([]byte, 4*len(members)))
	for i, member := range members {
		start := len(file)
		binary.BigEndian.PutUint32(file[12+4*i:], uint32(start))
		file = append(file, member...)
		for table := range int(binary.BigEndian.Uint16(member[4:])) {
			offset := file[start+12+16*table+8:]
			binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(start))
		}
	}
	return file
}

func TestACollectionGivesItsRegularMember(t *testing.T) {
	chinese := func(ttf []byte) []byte {
		return edited(t, ttf, func(tables map[string][]byte) {
			tables["name"] = pack(0, 1, 18, 3, 1, 0x409, 1, 8, 0, 'A', ' ', 'S', 'C')
		})
	}
	bold, italic := liberationsansbold.TTF, liberationsansitalic.TTF
	sans, serif := liberationsansregular.TTF, liberationserifregular.TTF
	letter := func(data []byte) Line { return NewSetter([]Font{parsed(t, data)}, false).Glyph('a') }
	for name, c := range map[string]struct {
		members [][]byte
		want    int
	}{
		"regular last":     {[][]byte{bold, italic, sans}, 2},
		"two regular":      {[][]byte{bold, serif, sans}, 1},
		"none regular":     {[][]byte{italic, bold}, 1},
		"Chinese, regular": {[][]byte{sans, chinese(bold), chinese(serif)}, 2},
		"Chinese, bold":    {[][]byte{sans, chinese(bold)}, 1},
	} {
		if !slices.Equal(letter(collection(c.members...)).Path, letter(c.members[c.want]).Path) {
			t.Errorf("%s: it is not member %d", name, c.want)
		}
	}
}
