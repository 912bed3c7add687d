package classify

import (
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
)

// The rule here recognises the grids that a program prints on its way to a tiling.

// addsTo reports whether next has all that the grid has, but in the squares that hold
// its filler, and how many of those there are. The hole may be marked only later.
func addsTo(grid, next table.Table) (unfilled int, ok bool) {
	if len(grid) != len(next) || len(grid[0]) != len(next[0]) {
		return 0, false
	}
	changed := map[table.Cell]int{}
	for s, c := range grid.Squares() {
		if c != next[s.Row][s.Col] {
			changed[c]++
		}
		if len(changed) > 2 {
			return 0, false
		}
	}
	others := 0
	for c, count := range changed {
		if count > 1 && (c.IsFiller() || c.In("-_*#")) {
			unfilled += count
		} else {
			others += count
		}
	}
	return unfilled, others <= 1
}

// fillerOf returns what at least half of a grid holds, if that stands for no tile.
func fillerOf(grid table.Table) (filler table.Cell, ok bool) {
	counts := map[table.Cell]int{}
	for _, c := range grid.Squares() {
		if c.IsFiller() || c.In("-_*#") {
			counts[c]++
			if 2*counts[c] >= len(grid)*len(grid[0]) {
				return c, true
			}
		}
	}
	return 0, false
}

// takesBack reports whether next is the grid less some tiles, with one new tile at most.
func takesBack(grid, next table.Table, filler table.Cell) bool {
	if len(grid) != len(next) || len(grid[0]) != len(next[0]) {
		return false
	}
	lifted, laid, counts := 0, 0, map[table.Cell]int{}
	var newest table.Cell
	for s, c := range next.Squares() {
		was := grid[s.Row][s.Col]
		counts[c]++
		if c != was && was != filler {
			lifted++
		}
		if c != was && c != filler {
			laid, newest = laid+1, c
		}
	}
	// A new tile may keep squares of the one whose label it takes.
	return lifted > 0 && (laid-lifted)%3 == 0 && (laid == 0 || laid <= 3 && counts[newest] >= 3)
}

// isGridStep takes each grid that the next one only adds to, or takes tiles back from, in a chain that
// begins with at least half of the board unfilled. The chain's last grid is the answer, and its tiles
// take the order of the steps.
func isGridStep(f *File) func(place) bool {
	steps := map[*passage]bool{}
	var chain []*passage
	var filler table.Cell
	backtracked, early := false, false
	end := func() {
		if backtracked {
			f.markBacktracking(chain, filler, steps)
		} else if len(chain) > 1 && f.isCoveringInSteps(chain) {
			for _, p := range chain[:len(chain)-1] {
				steps[p] = true
			}
			f.orderBy(chain)
		}
		chain, backtracked = chain[:0], false
	}
	for i := range f.passages {
		p := &f.passages[i]
		tooSmall := len(p.Block) < 2 || p.Width() < 2
		if p.rule != nil || tooSmall || p.All(table.Sentence) || p.Is(form.Moves) {
			continue
		}
		if len(chain) > 0 {
			before := chain[len(chain)-1].Cells()
			if early && f.Regions == nil && takesBack(before, p.Cells(), filler) {
				backtracked = true
			} else if _, ok := addsTo(before, p.Cells()); !ok {
				end()
			}
		}
		if len(chain) == 0 {
			filler, early = fillerOf(p.Cells())
		}
		chain = append(chain, p)
	}
	end()
	return func(p place) bool { return steps[p.passage] }
}

func isTileGrid(p *passage) bool {
	return len(p.Answers) == 1 && p.First().Cells != nil && !p.IsQueens()
}

// orderBy gives the tiles of a chain's last grid the order in which they came to stay.
func (f *File) orderBy(chain []*passage) {
	last := chain[len(chain)-1]
	f.InOrder(last.Passage, func(s solve.Square) int {
		since := len(chain) - 1
		for since > 0 && chain[since-1].Cells()[s.Row][s.Col] == last.Cells()[s.Row][s.Col] {
			since--
		}
		return since
	})
}

// markBacktracking leaves as answers the full grids of a search, and its last, unless after those it has come to a
// dead end as it did before, or has taken back every tile.
func (f *File) markBacktracking(chain []*passage, filler table.Cell, steps map[*passage]bool) {
	var answer *passage
	var passed []*passage
	deadEnds := false
	for i, p := range chain {
		unfilled := 0
		for _, c := range p.Cells().Squares() {
			if c == filler {
				unfilled++
			}
		}
		isBare := unfilled+3 > len(p.Cells())*len(p.Cells()[0])
		if unfilled >= 3 && (i < len(chain)-1 || answer != nil && (isBare || deadEnds)) {
			passed = append(passed, p)
			deadEnds = deadEnds || i < len(chain)-1 && takesBack(p.Cells(), chain[i+1].Cells(), filler)
		} else if isTileGrid(p) {
			answer = p
			f.orderBy(chain[:i+1])
		}
	}
	if answer == nil || len(chain) < 3 { // they are queens, or may be two answers
		return
	}
	for _, p := range passed {
		steps[p] = true
	}
	for _, p := range chain {
		f.TilingSearch = append(f.TilingSearch, f.SoFar(p.Cells(), filler, answer.First().Tiling.Board()))
	}
}

func (f *File) isCoveringInSteps(chain []*passage) bool {
	first, last := chain[0], chain[len(chain)-1]
	unfilled, _ := addsTo(first.Cells(), last.Cells())
	// Two boards under "Case 1" and "Case 2" are two answers.
	sameTitle := f.titleOf(first) != 0 && f.titleOf(first) == f.titleOf(last)
	twoCases := len(chain) == 2 && sameTitle && !vocabulary.Steps.In(f.title(first))
	begunEarly := 2*unfilled >= len(first.Cells())*len(first.Cells()[0])
	return last.Is(form.Board) && !last.IsQueens() && last.Err == nil && begunEarly && !twoCases
}
