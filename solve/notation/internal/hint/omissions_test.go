package hint_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A style is how a program numbers its tiles, fills its board and marks its hole.
type style struct {
	first, fill int
	mark        string
}

var styles = []style{
	{1, 0, "0"}, {0, 0, "0"}, {1, -1, "-1"}, {0, -1, "-1"}, {1, 0, "-1"}, {0, 0, "-1"}, {1, -1, "0"},
	{1, 0, "X"}, {1, 0, "*"}, {0, 0, "#"}, {2, 0, "0"}, {2, 0, "1"}, {1, 0, "9999"},
}

func (s style) print(g grid, hole point) string {
	var text strings.Builder
	for row := range g {
		for col, id := range g[row] {
			label := strconv.Itoa(id)
			if (point{row, col}) == hole {
				label = s.mark
			}
			text.WriteString(label + " ")
		}
		text.WriteString("\n")
	}
	return text.String()
}

func TestLeftOutCodeIsNamedByItsQuadrant(t *testing.T) {
	for q := range quadrants {
		for _, p := range omissions(q) {
			t.Run(p.name, func(t *testing.T) {
				t.Parallel()
				turn := 0
				for _, size := range []struct{ side, stride int }{{4, 1}, {8, 3}, {16, 53}, {32, 701}} {
					for n := q; n < size.side*size.side; n += size.stride {
						turn++
						checkOmission(t, p, q, size.side, point{n / size.side, n % size.side}, styles[turn%len(styles)])
					}
				}
			})
		}
	}
}

func checkOmission(t *testing.T, p coverer, q, side int, hole point, s style) {
	j := job{side, hole, s.first, s.fill}
	text := s.print(p.run(j), hole)
	if text == s.print(right(j), hole) {
		return // the code that is left out would not have run
	}
	written := p.run(job{side, hole, 1, 0})
	// Where tile 0 looks like an empty square, nothing tells the two apart.
	isWritten := func(at point) bool { return written.at(at) != 0 && (written.at(at) != 1 || s.first != s.fill) }
	for _, wanted := range []*solve.Square{nil, {Row: hole.row, Col: hole.col}} {
		options := notation.ReadOptions{As: notation.Grid, Hole: wanted}
		answers, err := notation.Read(t.Context(), strings.NewReader(text), &options)
		if err != nil {
			t.Fatalf("%v:\n%s", err, text)
		}
		v, err := answers.Check(t.Context())
		if err != nil || v.Hint == nil {
			t.Fatalf("hole %v: no hint, %v:\n%s", wanted, err, text)
		}
		if _, causes := partsOf(v.Hint); !slices.Contains(causes, p.cause) && !slices.Contains(causes, someCodeOf(q)) {
			t.Fatalf("hole %v: %s\n%s", wanted, v.Hint.Message, text)
		}
		if own, ok := answers.Tilings()[0].Board().Hole(); ok && isWritten(point{own.Row, own.Col}) {
			t.Fatalf("the hole is put on %v:\n%s", own, text)
		}
		var row, col int
		_, err = fmt.Sscanf(v.Hint.Message, "This assumes that the hole is %d,%d", &row, &col)
		if err == nil && isWritten(point{row - 1, col - 1}) {
			t.Fatalf("%s\n%s", v.Hint.Message, text)
		}
		for _, f := range v.Faults {
			if f.Code == "uncovered" && s.first > 0 && isWritten(point{f.Squares[0].Row, f.Squares[0].Col}) {
				t.Fatalf("%s\n%s", f.Message, text)
			}
		}
	}
}

// A large board is replayed with the hole that its tiles point to.
func TestLeftOutCodeIsNamedOnALargeBoard(t *testing.T) {
	for _, p := range omissions(1) {
		checkOmission(t, p, 1, 64, point{9, 50}, style{1, 0, "-1"})
	}
}
