//go:build !js

package text

import (
	"encoding/binary"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
)

func TestBadFilesCostOnlyThemselves(t *testing.T) {
	folder, whole := t.TempDir(), liberationmonoregular.TTF
	for name, content := range map[string][]byte{
		"a-cut.ttf": whole[:5], "b-half.ttf": whole[:len(whole)/2], "empty.otf": nil,
		"notes.txt": whole, "z.TTF": whole,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, target := range map[string]string{"loop.ttf": "loop.ttf", "gone.ttf": "nowhere", "again": "."} {
		_ = os.Symlink(target, filepath.Join(folder, name)) // Windows may not allow one
	}
	s := scan([]string{folder, folder, filepath.Join(folder, "missing")})
	var usable []string
	for _, f := range s.bySuitability(false) {
		if _, ok := f.open(); ok && f.family == "liberationmono" && f.has('Q') && !f.has('棋') {
			usable = append(usable, filepath.Base(f.file))
		}
	}
	if !slices.Equal(usable, []string{"z.TTF"}) {
		t.Errorf("it can use %q", usable)
	}
	for _, bad := range []string{"a-cut.ttf", "b-half.ttf", "empty.otf", "missing"} {
		if !slices.ContainsFunc(s.unreadable(), func(e *fs.PathError) bool { return filepath.Base(e.Path) == bad }) {
			t.Errorf("%s is not among %v", bad, s.unreadable())
		}
	}
}

// variableSans returns the built-in sans with a weight axis, at whose top the letter l is 800 units wider.
func variableSans(t *testing.T, least, most float64) []byte {
	fixed := func(v float64) []byte { return binary.BigEndian.AppendUint32(nil, uint32(v*65536)) }
	fvar := slices.Concat(pack(1, 0, 16, 2, 1, 20, 0, 8),
		[]byte("wght"), fixed(least), fixed(least), fixed(most), pack(0, 256))

	// One tuple peaks at the top, and has x and y deltas for the four corners and four phantom points.
	deltas := slices.Concat([]byte{0, 0x47}, pack(0, 0, 800, 800, 0, 0, 0, 0), []byte{0x87, 0})
	variation := slices.Concat(pack(1, 10, int16(len(deltas)), -0x6000, 0x4000), deltas)
	return edited(t, liberationsansregular.TTF, func(tables map[string][]byte) {
		letter, _ := Sans().font.NominalGlyph('l')
		offsets := make([]int16, binary.BigEndian.Uint16(tables["maxp"][4:])+1)
		for i := int(letter) + 1; i < len(offsets); i++ {
			offsets[i] = int16(len(variation) / 2)
		}
		start := int16(20 + 2*len(offsets))
		tables["fvar"] = fvar
		tables["gvar"] = slices.Concat(pack(1, 0, 1, 0, 0, start, int16(len(offsets)-1), 0, 0, start),
			pack(offsets...), variation)
	})
}

func TestAVariableFontIsRegular(t *testing.T) {
	stem := func(f Font) float64 {
		left, right := math.Inf(1), math.Inf(-1)
		for _, segment := range NewSetter([]Font{f}, false).Glyph('l').Path {
			left, right = min(left, segment.P[0].X), max(right, segment.P[0].X)
		}
		return (right - left) * float64(f.font.Upem())
	}
	for _, axis := range []struct{ least, most, gain float64 }{{100, 900, 300}, {400, 700, 0}, {0.5, 3, 0}} {
		f := parsed(t, variableSans(t, axis.least, axis.most))
		if gain := stem(f) - stem(Sans()); math.Abs(gain-axis.gain) > 1 {
			t.Errorf("%+v: the stem gains %.0f units", axis, gain)
		}
	}
}
