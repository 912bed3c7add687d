package form

import (
	"cmp"
	"maps"
	"slices"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// What symbols usually mean. Others, such as * and O, mean what their number on a
// board suggests.
const (
	whiteSymbols   = "Ww♕♔白"
	blackSymbols   = "Bb♛♚黑"
	queenSymbols   = "Qq皇后王👑👸" + whiteSymbols + blackSymbols
	freeSymbols    = " ._-0·•□☐◻⬜口囗空十田+"
	blockedSymbols = "#xX×"
)

// A legend says what the symbols of one board mean. The rest are free squares.
type legend struct {
	queens  []table.Cell // one symbol, or white's and then black's
	blocked []table.Cell
	color   solve.Color // of a lone symbol that has one
}

// legendOf works out a legend, or reports that the table is no board of queens. A
// symbol that it cannot account for is a reason to refuse, never one to ignore.
func legendOf(t table.Table, double bool) (legend, bool) {
	const mostSymbols = 5
	counts := map[table.Cell]int{}
	for _, cells := range t {
		for start, i := 0, 1; i <= len(cells); i++ {
			if i == len(cells) || cells[i] != cells[start] {
				counts[cells[start]] += i - start
				start = i
			}
		}
		if len(counts) > mostSymbols {
			return legend{}, false
		}
	}
	// A chequered board has two symbols for a free square, whatever they mean elsewhere.
	if light, dark, ok := chequers(t, counts); ok {
		counts[table.Dot] += counts[light] + counts[dark]
		maps.DeleteFunc(counts, func(c table.Cell, _ int) bool { return c != table.Dot && (c == light || c == dark) })
	}
	symbols := slices.Sorted(maps.Keys(counts))
	l := legend{
		queens: slices.DeleteFunc(slices.Clone(symbols), func(c table.Cell) bool { return !c.In(queenSymbols) }),
	}
	if len(l.queens) == 0 {
		l.queens = guessQueens(symbols, counts, len(t), double)
	}
	rest := slices.DeleteFunc(symbols, func(c table.Cell) bool { return slices.Contains(l.queens, c) })
	unknown := 0
	for _, c := range rest {
		switch {
		case c == 0 && slices.Contains(rest, 1),
			(c.In(blockedSymbols) || c == -1) && len(rest) > 1:
			l.blocked = append(l.blocked, c)
		case !isFree(c):
			// One symbol may be the background.
			unknown++
			if unknown > 1 || c > 1 {
				return legend{}, false
			}
		}
	}
	switch len(l.queens) {
	case 0:
		return l, table.NoNumbers(rest) && unknown == 0
	case 1:
		if c := l.queens[0]; c.In("Ww白") || double && c.In(whiteSymbols) {
			l.color = solve.White
		} else if c.In("Bb黑") || double && c.In(blackSymbols) {
			l.color = solve.Black
		}
	case 2:
		if l.queens[0].In(blackSymbols+"●") || l.queens[1].In(whiteSymbols+"○") {
			slices.Reverse(l.queens)
		}
	}
	return l, len(l.queens) <= 2
}

// guessQueens picks the queens among symbols of which none is a crown or a letter for one.
func guessQueens(symbols []table.Cell, counts map[table.Cell]int, n int, double bool) []table.Cell {
	if counts[2] > 0 && counts[3] > 0 {
		return []table.Cell{2, 3} // on a problem's own board of 1 and 0
	}
	guess := slices.DeleteFunc(slices.Clone(symbols), isFree)
	commonest := slices.MaxFunc(symbols, func(a, b table.Cell) int { return counts[a] - counts[b] })
	if len(guess) > 1 {
		guess = slices.DeleteFunc(guess, func(c table.Cell) bool { return c == commonest })
	}
	alone := len(guess) == 1
	return slices.DeleteFunc(guess, func(c table.Cell) bool {
		if alone { // "# . . ." is a problem, not an answer with one queen
			return c.In("#") && (counts[c] < n-1 || counts[c] > 2*n)
		}
		crossed := c.In(blockedSymbols) && counts[c] != n && !double
		return c == -1 || c.In("#") || crossed
	})
}

func commonestFirst(counts map[table.Cell]int) []table.Cell {
	return slices.SortedFunc(maps.Keys(counts), func(a, b table.Cell) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
}

func isFree(c table.Cell) bool { return c.IsBlank() || c.In(freeSymbols) }

// chequers returns the two commonest symbols, if each keeps to one colour of square
// and has most of that colour.
func chequers(t table.Table, counts map[table.Cell]int) (light, dark table.Cell, ok bool) {
	// On 4×4 there are as many queens as squares of each colour left, or nearly.
	common := slices.DeleteFunc(commonestFirst(counts), func(c table.Cell) bool { return c.In(queenSymbols) })
	if len(counts) < 3 || len(common) < 2 {
		return 0, 0, false
	}
	var seen [2][2]bool // by symbol, and by the colour of the square
	for s, c := range t.Squares() {
		if i := slices.Index(common[:2], c); i >= 0 {
			seen[i][(s.Row+s.Col)%2] = true
		}
	}
	apart := seen[0][0] != seen[0][1] && seen[0] == [2]bool{seen[1][1], seen[1][0]}
	return common[0], common[1], apart && 4*counts[common[1]] >= len(t)*len(t[0])
}
