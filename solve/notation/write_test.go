package notation

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func everyWay() []*WriteOptions {
	palette := &Palette{Shapes: [4]color.Color{color.White, color.Black, color.RGBA{R: 238, G: 138, B: 90, A: 255}},
		Hole: color.Gray{60}}
	return []*WriteOptions{{}, {Palette: palette}, {Format: List}, {Format: List, Base: solve.FromZero}, {Format: JSON}}
}

func TestTilingsReadBack(t *testing.T) {
	for size := range 12 * 12 {
		rows, cols := 2+size/12, 2+size%12
		var hole []solve.Square
		if rows*cols%3 == 1 {
			hole = append(hole, solve.Square{Row: size % rows, Col: size % cols})
		}
		b, _ := solve.NewBoard(rows, cols, hole...)
		tiling, err := solve.Tile(t.Context(), b)
		if err != nil {
			continue
		}
		for _, o := range everyWay() {
			var out strings.Builder
			if err := WriteTiling(&out, tiling, o); err != nil {
				t.Fatal(err)
			}
			var read ReadOptions
			if o.Format == List && tiling.Len() == 1 {
				read.As = Tiles
			}
			a, _, err := check(t, out.String(), &read)
			if got := a.Tilings(); err != nil || len(got) != 1 || !sameTiling(got[0], tiling) {
				t.Errorf("%v: read as %s, %v\n%s", b, a.Reading(), err, &out)
			}
		}
	}
}

func TestSolutionsReadBack(t *testing.T) {
	for _, o := range []solve.PuzzleOptions{{}, {Double: true}, {Blocked: []solve.Square{{}, {Row: 2, Col: 2}}}} {
		for _, n := range []int{4, 5, 6, 7} {
			puzzle, _ := solve.NewPuzzle(n, &o)
			for _, way := range everyWay() {
				var out, again strings.Builder
				if err := WritePlacements(&out, puzzle, puzzle.Solutions(t.Context()), way); err != nil {
					t.Fatal(err)
				}
				options := &ReadOptions{All: true}
				if way.Format == List { // a list does not show the blocked squares
					options.Puzzle = puzzle
				}
				a, v, err := check(t, out.String(), options)
				if err != nil || !v.Valid() || a.Write(&again, way) != nil || again.String() != out.String() {
					t.Errorf("n = %d, %v, %v: %v, %v", n, o, way, v, err)
				}
			}
		}
	}
}

func TestUnfinishedResults(t *testing.T) {
	b, _ := solve.NewBoard(2, 2, solve.Square{})
	puzzle, _ := solve.NewPuzzle(3, &solve.PuzzleOptions{
		Blocked: []solve.Square{{}}, Placed: []solve.Queen{{Square: solve.Square{Row: 1, Col: 2}}},
	})
	for format, want := range map[Format]string{
		Text: "0 .¶. .¶# . .¶. . Q¶. . .¶",
		List: ". 3 .¶",
		JSON: `{"version":1,"kind":"tiling","rows":2,"cols":2,"hole":[0,0],"grid":[[0,null],[null,null]]}¶` +
			`{"version":1,"kind":"queens","n":3,"double":false,"blocked":[[0,0]],"solutions":[{"queens":[null,2,` +
			`null]}]}¶`,
	} {
		var out strings.Builder
		o := &WriteOptions{Format: format}
		if err := errors.Join(WriteTiling(&out, solve.EmptyTiling(b), o),
			WritePlacement(&out, puzzle.Start(), o)); err != nil || out.String() != lines(want) {
			t.Errorf("got %v\n%s", err, &out)
		}
	}
}

func TestWrongAnswersAreWrittenWholeOrRefused(t *testing.T) {
	for text, refused := range map[string][]Format{
		"1 1 1 2¶3 4 5 2¶3 4 5 2¶3 4 5 0": {List},
		"1 1 4¶" + fourTiles:              {Text, List, JSON},
		"QQ..¶...Q¶Q...¶..Q.":             {List, JSON},
		"2 4 1 3 / 2 4 1 3":               {Text},
		"2 4 1 9":                         {Text, List, JSON},
		"1 3 5 4 2":                       {},
		"2 4 1 3¶¶1 3 5 2 4¶1 3 5 4 2":    {JSON},
		fourByFour + "¶" + fourQueens:     {Text, List, JSON},
	} {
		a, v, err := check(t, text, nil)
		if err != nil {
			t.Fatal(text, err)
		}
		for format := range JSON + 1 {
			var out strings.Builder
			err := a.Write(&out, &WriteOptions{Format: format})
			if _, is := errors.AsType[*FormatError](err); is != slices.Contains(refused, format) {
				t.Errorf("%q in format %d: %v", text, format, err)
			} else if _, again, err := check(t, out.String(), nil); !is && (err != nil || len(again.Faults) == 0) {
				t.Errorf("%q in format %d lost its faults %v: %v", text, format, v.Faults, err)
			}
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestFailedWritesAreReported(t *testing.T) {
	a, v, _ := check(t, fourByFour, nil)
	endless, _ := solve.NewPuzzle(16, nil)
	for _, o := range everyWay() {
		for _, err := range []error{
			a.Write(fullDisk{}, o), WriteVerdict(fullDisk{}, v, o), WriteCount(fullDisk{}, endless, 1, o),
			WritePlacements(fullDisk{}, endless, endless.Solutions(t.Context()), o),
		} {
			if !errors.Is(err, io.ErrShortWrite) {
				t.Errorf("got %v", err)
			}
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	a, _, _ := check(t, fourQueens, nil)
	_, readErr := Read(ctx, strings.NewReader(fourQueens), nil)
	_, checkErr := a.Check(ctx)
	if !errors.Is(readErr, context.Canceled) || !errors.Is(checkErr, context.Canceled) {
		t.Errorf("got %v and %v", readErr, checkErr)
	}
}

func TestNilAndZeroArguments(t *testing.T) {
	var none *Answers
	_, readErr := Read(t.Context(), nil, nil)
	_, zeroErr := Read(t.Context(), strings.NewReader(fourQueens), &ReadOptions{Puzzle: &solve.Puzzle{}})
	_, sizeErr := Read(t.Context(), strings.NewReader(fourQueens), &ReadOptions{Rows: -1})
	_, _, boardErr := ReadBoard(t.Context(), nil, &BoardOptions{N: -1})
	_, checkErr := none.Check(t.Context())
	for i, err := range []error{
		readErr, zeroErr, sizeErr, boardErr, checkErr, none.Write(io.Discard, nil), new(Answers).Write(io.Discard, nil),
		WriteTiling(io.Discard, nil, nil), WriteTiling(io.Discard, &solve.Tiling{}, nil), WriteVerdict(nil, Verdict{},
			nil),
		WritePlacement(io.Discard, nil, nil), WritePlacement(io.Discard, &solve.Placement{},
			nil), WritePlacements(io.Discard, nil, nil, nil),
		WriteCount(io.Discard, nil, 0, &WriteOptions{Format: JSON}), WriteCount(io.Discard, nil, 0,
			&WriteOptions{Format: 9}),
	} {
		if err == nil {
			t.Errorf("call %d succeeded", i)
		}
	}
	if none.Reading() != "" || none.Tilings() != nil || none.Placements() != nil {
		t.Error("nil has answers")
	}
}

func TestVerdictsAreCapped(t *testing.T) {
	_, v, err := check(t, strings.Repeat("1 2 3 4 5 6 7 8\n", 500), nil)
	var out strings.Builder
	v.File = "a\x1b[2J"
	if err = errors.Join(err, WriteVerdict(&out, v, nil)); err != nil || !v.More || len(v.Faults) != mostFaults ||
		strings.Count(out.String(), "\n") != faultsShown+3 || strings.Contains(out.String(), "\x1b") {
		t.Errorf("%v, %d faults:\n%s", err, len(v.Faults), &out)
	}
}

// The files in testdata/saved are as the first release wrote them. They must
// always open; never change them.
func TestSavedFilesOpen(t *testing.T) {
	names, _ := filepath.Glob("testdata/saved/*")
	if len(names) == 0 {
		t.Fatal("no files")
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		format := map[string]Format{".txt": Text, ".list": List, ".json": JSON}[filepath.Ext(name)]
		if a, v, err := check(t, string(text), nil); err != nil || !v.Valid() || written(t, a, format) != string(text) {
			t.Errorf("%s: %v, %v", name, v, err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, side := range []int{8, 256, 2048} {
		board, _ := solve.NewBoard(side, side, solve.Square{})
		tiling, _ := solve.Tile(b.Context(), board)
		var text strings.Builder
		if err := WriteTiling(&text, tiling, nil); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			b.ReportAllocs()
			for b.Loop() {
				if _, v, err := check(b, text.String(), nil); err != nil || !v.Valid() {
					b.Fatal(v, err)
				}
			}
		})
	}
}
