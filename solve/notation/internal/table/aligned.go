package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// An aligned board is a square board that can be read only by where its characters stand,
// since spaces or punctuation are among its cells.

// findAlignedBoards returns the cells of each line that is part of one.
func findAlignedBoards(text string) map[int32][]Cell {
	aligned := map[int32][]Cell{}
	for _, kind := range []struct {
		alike func(first, line string) bool
		cut   func(lines []string) Table
	}{{equallyLong, cutByCharacter}, {sameLoneSymbol, cutByIndent}, {onlySquares, cutChequers}} {
		var lines []string
		first, number := int32(0), int32(0)
		flush := func() {
			if len(lines) >= weights.MinQueens && len(lines) <= weights.Sample {
				for i, cells := range kind.cut(lines) {
					aligned[first+int32(i)] = cells
				}
			}
			lines = lines[:0]
		}
		for line := range strings.Lines(text) {
			number++
			line = strings.TrimSuffix(line, "\n")
			if len(lines) > 0 && !kind.alike(lines[0], line) {
				flush()
			}
			if len(lines) == 0 {
				first = number
			}
			if len(lines) <= weights.Sample && kind.alike(line, line) {
				lines = append(lines, line)
			}
		}
		flush()
	}
	return aligned
}

func equallyLong(first, line string) bool {
	a, b := utf8.RuneCountInString(first), utf8.RuneCountInString(line[:min(len(line), 8*weights.Sample)])
	return b >= weights.MinQueens && b <= 2*weights.Sample && a-b <= 1 && b-a <= 1
}

// cutByCharacter reads a tiling of single characters, with or without a space after
// each, whose hole is a space or whose labels are punctuation: "KKLUPP Q", "( ( ) )".
func cutByCharacter(lines []string) (t Table) {
	n := len(lines)
	stride := (utf8.RuneCountInString(lines[0]) + 1) / n
	needed := false
	for _, line := range lines {
		all := CellPerCharacter(line)
		if len(all) <= (n-1)*stride || len(all) > n*stride {
			return nil
		}
		var cells []Cell
		for i, c := range all {
			if i%stride == 0 {
				cells, needed = append(cells, c), needed || c.In(" ,;|/"+brackets+quotes+prompts)
			} else if c != Empty {
				return nil
			}
		}
		t = append(t, cells)
	}
	blanks := slice.Count(slices.Concat(t...), func(c Cell) bool { return c == Empty })
	if !needed || blanks > 1 || t.TilingScore() < weights.Strong {
		return nil
	}
	return t
}

// loneSymbol returns the one character on a line, its place, and any row number before it.
func loneSymbol(line string) (symbol rune, at int, number string) {
	line = strings.TrimRight(line[:min(len(line), 8*weights.Sample)], " ")
	symbol, size := utf8.DecodeLastRuneInString(line)
	before := line[:len(line)-size]
	number = strings.TrimSpace(before)
	afterWords := number != "" && !AllDigits(number)
	if size == 0 || isDigit(line[len(line)-1]) || strings.ContainsRune(brackets+",", symbol) || afterWords {
		return 0, 0, ""
	}
	return symbol, len(before), number
}

func sameLoneSymbol(first, line string) bool {
	a, _, firstNumber := loneSymbol(first)
	b, _, number := loneSymbol(line)
	return a == b && (firstNumber == "") == (number == "")
}

// cutByIndent reads a board of queens whose free squares are spaces. Only the even
// steps between the queens show its columns, so each column must have one.
func cutByIndent(lines []string) (t Table) {
	places := make([]int, len(lines))
	for i, line := range lines {
		_, places[i], _ = loneSymbol(line)
	}
	columns := slices.Sorted(slices.Values(places))
	for i := 1; i < len(columns); i++ {
		if step := columns[i] - columns[i-1]; step == 0 || step != columns[1]-columns[0] {
			return nil
		}
	}
	for i, line := range lines {
		symbol, _, number := loneSymbol(line)
		cells := slices.Repeat([]Cell{Empty}, len(lines))
		cells[slices.Index(columns, places[i])] = Symbol(symbol)
		if index, ok := ParseNumber(number); ok {
			cells = slices.Insert(cells, 0, index)
		}
		t = append(t, cells)
	}
	return t
}

// The symbols of a chequered board whose light squares are spaces.
const (
	darkSquares = ".·#*"
	drawnQueens = "Q♛♕"
)

func onlySquares(_, line string) bool {
	return strings.ContainsAny(line, darkSquares+drawnQueens) && strings.Trim(line, " "+darkSquares+drawnQueens) == ""
}

// cutChequers reads such a board, with or without a space after each square. Its lines
// may have lost the spaces at their ends.
func cutChequers(lines []string) Table {
	n, indent := len(lines), len(lines[0])
	for _, line := range lines {
		indent = min(indent, len(line)-len(strings.TrimLeft(line, " ")))
	}
	for _, way := range [...]struct{ stride, dark int }{{1, 0}, {1, 1}, {2, 0}, {2, 1}} {
		var t Table
		for row, line := range lines {
			cells, aligned := slices.Repeat([]Cell{Empty}, n), CellPerCharacter(strings.TrimRight(line[indent:], " "))
			fits := len(aligned) <= n*way.stride
			for i := 0; i < n*way.stride && fits; i++ {
				c, col, onSquare := Empty, i/way.stride, i%way.stride == 0
				if i < len(aligned) {
					c = aligned[i]
				}
				if onSquare && c.In(drawnQueens) {
					cells[col] = c
				} else {
					fits = (c != Empty) == (onSquare && (row+col)%2 == way.dark)
				}
			}
			if fits {
				t = append(t, cells)
			}
		}
		if len(t) == n {
			return t
		}
	}
	return nil
}
