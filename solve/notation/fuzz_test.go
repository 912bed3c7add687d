package notation

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/boardfig/boardfig/solve"
)

var fuzzSeeds = []string{
	fourByFour, fourQueens, fourTiles, "4\n" + fourBoard, "2233\n2103\n4115\n4455",
	" 9 91010\n 9 8 010\n11 8 812\n11111212",
	"[[2 2\n 3],['.Q', \" \"]];(1,2)", "| |Q|\n+-+-+\n|Q| |", ",0,1\n0,1,0\n1,1,1",
	"White: 2 4 1 3 / 3 1 4 2\n共2种\x1b[0m\r\n2",
	"\\begin{matrix}\n0&1\\\\\n1&1\n\\end{matrix}", "####\n#01#\n#11#\n####", " Columns 1 and 2\n 1 1\n\n Column 3\n 2",
	"row 1, col 2 第2行第4列",
	`{"version":1,"kind":"queens","n":2,"double":true,"blocked":[[0,0]],"solutions":[{"white":[1,null],"black":[0,` +
		`1]}]}`,
	`{"version":1,"kind":"tiling","rows":2,"cols":2,"hole":[0,0],"grid":[[0,1],[1,null]]}`,
}

func wantPrintable(t *testing.T, message string) {
	t.Helper()
	if strings.ContainsFunc(message, unicode.IsControl) {
		t.Errorf("a control character in %q", message)
	}
}

func FuzzRead(f *testing.F) {
	for i, seed := range fuzzSeeds {
		f.Add(seed, uint8(0))
		f.Add(seed, uint8(i*23))
	}
	f.Fuzz(func(t *testing.T, text string, flags uint8) {
		o := &ReadOptions{As: append([]Form{""}, allForms...)[flags%8%6], Double: flags&8 != 0}
		if flags&16 != 0 {
			o.Rows, o.Cols = 4, 4
		}
		if flags&32 != 0 {
			o.Hole = &solve.Square{Row: 1, Col: 2}
		}
		a, err := Read(t.Context(), strings.NewReader(text), o)
		if err != nil {
			wantPrintable(t, err.Error())
			return
		}
		if slices.ContainsFunc(a.totals, func(t total) bool { return t.puzzle.N() > 8 }) {
			return // counting would take long
		}
		v, err := a.Check(t.Context())
		if e, ok := errors.AsType[*Error](err); ok && e.Kind == Ambiguous {
			wantPrintable(t, err.Error())
			return
		} else if err != nil {
			t.Fatal(err)
		}
		wantPrintable(t, v.Reading)
		for _, fault := range v.Faults {
			wantPrintable(t, fault.Message)
		}
		var out strings.Builder
		if a.Write(&out, &WriteOptions{Format: JSON}) == nil && v.Valid() {
			if _, again, err := check(t, out.String(), nil); err != nil || !again.Valid() {
				t.Errorf("a valid file, written as %s, gives %v, %v", &out, again, err)
			}
		}
	})
}

func FuzzReadBoard(f *testing.F) {
	for _, seed := range append(fuzzSeeds, "2 1 1 0 1", ".#\n..", "3\n101111111") {
		f.Add(seed, "", uint8(0))
	}
	f.Fuzz(func(t *testing.T, text, mark string, side uint8) {
		n, blocked, err := ReadBoard(t.Context(), strings.NewReader(text),
			&BoardOptions{N: int(side % 5), BlockedSymbol: mark})
		if err != nil {
			wantPrintable(t, err.Error())
		} else if _, err := solve.NewPuzzle(n, &solve.PuzzleOptions{Blocked: blocked}); err != nil {
			t.Error(err)
		}
	})
}
