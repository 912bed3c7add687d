package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/solve"
)

var squareInWords = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:\brow|行)[ :=]*(\d+)[ ,:;>-]*(?:and )?(?:col(?:umn)?|列)[ :=]*(\d+)|(\d+) *行[^\d]{0,10}?(\d+) *列`)
})

// lexSquares makes a row of each square in a sentence such as "Row 1, column 5" or
// "第1行第5列". It leaves alone a line that goes on to other numbers.
func (s *scanner) lexSquares(line string) bool {
	if len(line) > 2000 || !strings.Contains(line, "ol") && !strings.Contains(line, "列") {
		return false
	}
	matches := squareInWords().FindAllStringSubmatchIndex(line, -1)
	if matches == nil || strings.ContainsAny(line[matches[len(matches)-1][1]:], "0123456789") {
		return false
	}
	l := &s.line
	for _, m := range matches {
		at := slices.DeleteFunc(m[2:], func(i int) bool { return i < 0 })
		cells := []cell{s.cell(line[at[0]:at[1]]), s.cell(line[at[2]:at[3]])}
		s.rows = append(s.rows, row{cells: cells, lead: line[:matches[0][0]] + "row", line: l.number})
		l.enclosed = append(l.enclosed, true)
	}
	l.words++
	return true
}

// squaresFit is above 0 for a solution that lists its squares, as in
// "(1,2) (2,4) (3,1) (4,3)", where the rows or the columns count up, or hardly repeat.
func squaresFit(t table) float64 {
	if len(t[0]) != 2 || len(t) < 4 || len(t) > solve.MaxQueens {
		return 0
	}
	var rows, cols []cell
	for _, s := range t {
		rows, cols = append(rows, s[0]), append(cols, s[1])
	}
	// Four squares with one repeat reach 0.56; a tiling two squares wide, 0.44 at most.
	fit := min(columnsFit(table{rows}), columnsFit(table{cols}))
	if allNumbers(rows) && allNumbers(cols) && (isRuler(rows) || isRuler(cols) || fit > plausible) {
		return 0.5 + 0.5*fit
	}
	return 0
}

func readSquares(t trimming) reading {
	base := solve.FromOne
	if slices.ContainsFunc(t.cells, func(s []cell) bool { return slices.Contains(s, 0) }) {
		base = solve.FromZero
	}
	p := &position{n: len(t.cells), color: t.color}
	for _, s := range t.cells {
		p.queens = append(p.queens, solve.Queen{Square: solve.Square{Row: int(s[0]) - base.Number(0), Col: int(s[1]) - base.Number(0)}})
	}
	return reading{answers: []answer{{lines: t.rows.span(), queens: p, base: base}}}
}
