package notation

import (
	"maps"
	"slices"

	"github.com/boardfig/boardfig/solve"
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
	queens  []cell // one symbol, or white's and then black's
	blocked []cell
	color   solve.Color // of a lone symbol that has one
}

// legendOf works out a legend, or reports that the table is no board of queens. A
// symbol that it cannot account for is a reason to refuse, never one to ignore.
func legendOf(t table, double bool) (legend, bool) {
	const mostSymbols = 5
	counts := map[cell]int{}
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
	symbols := slices.Sorted(maps.Keys(counts))
	var l legend
	l.queens = slices.DeleteFunc(slices.Clone(symbols), func(c cell) bool { return !c.in(queenSymbols) })
	if len(l.queens) == 0 {
		l.queens = guessQueens(symbols, counts, len(t), double)
	}
	rest := slices.DeleteFunc(symbols, func(c cell) bool { return slices.Contains(l.queens, c) })
	unknown := 0
	for _, c := range rest {
		switch {
		case c == 0 && counts[1] > 0 && slices.Contains(rest, 1),
			(c.in(blockedSymbols) || c == -1) && len(rest) > 1:
			l.blocked = append(l.blocked, c)
		case !c.in(freeSymbols):
			// One symbol may be the background, or the dark squares of a chessboard.
			if unknown++; unknown > 1 || c > 1 {
				return legend{}, false
			}
		}
	}
	switch len(l.queens) {
	case 0:
		return l, numbersIn(rest) == 0 && unknown == 0
	case 1:
		if c := l.queens[0]; c.in("Ww白") || double && c.in(whiteSymbols) {
			l.color = solve.White
		} else if c.in("Bb黑") || double && c.in(blackSymbols) {
			l.color = solve.Black
		}
	case 2:
		if l.queens[0].in(blackSymbols+"●") || l.queens[1].in(whiteSymbols+"○") {
			slices.Reverse(l.queens)
		}
	}
	return l, len(l.queens) <= 2
}

// guessQueens picks the queens among symbols of which none is a crown or a letter for one.
func guessQueens(symbols []cell, counts map[cell]int, n int, double bool) []cell {
	if counts[2] > 0 && counts[3] > 0 {
		return []cell{2, 3} // on a problem's own board of 1 and 0
	}
	guess := slices.DeleteFunc(slices.Clone(symbols), func(c cell) bool { return c.in(freeSymbols) })
	commonest := slices.MaxFunc(symbols, func(a, b cell) int { return counts[a] - counts[b] })
	if len(guess) > 1 {
		guess = slices.DeleteFunc(guess, func(c cell) bool { return c == commonest })
	}
	alone := len(guess) == 1
	return slices.DeleteFunc(guess, func(c cell) bool {
		if alone { // "# . . ." is a problem, not an answer with one queen
			return c.in("#") && (counts[c] < n-1 || counts[c] > 2*n)
		}
		return c == -1 || c.in("#") || c.in(blockedSymbols) && counts[c] != n && !double
	})
}

// fit is high where each row has one of each kind of queen.
func (l legend) fit(t table) float64 {
	if len(l.queens) == 0 {
		return 0.45
	}
	rows, _ := t.sample()
	right := 0.0
	for _, cells := range t[:rows] {
		for _, queen := range l.queens {
			if i := slices.Index(cells, queen); i >= 0 && !slices.Contains(cells[i+1:], queen) {
				right++
			}
		}
	}
	fit := 0.3 + 0.7*right/float64(rows*len(l.queens))
	if l.queens[0].in(queenSymbols) && len(t) > 2 {
		return max(fit, 0.9)
	}
	return fit
}
