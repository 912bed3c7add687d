package classify

import (
	"slices"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// The rules here recognise boards that are no answer: the steps on the way to one, and its problem.

// isSearchStep takes the boards or lists of a search that begins with one queen at
// most, and adds one at most each time. Its solutions, and an end that is none, are left as answers.
func isSearchStep(f *File) func(place) bool {
	steps := map[*passage]bool{}
	var chain []*passage
	end := func() {
		f.markSearchSteps(chain, steps)
		chain = nil
	}
	for i := range f.passages {
		p := &f.passages[i]
		onePosition := len(p.Answers) == 1 && p.First().Queens != nil
		if p.rule != nil || p.RuledOut || !onePosition || p.Is(form.Moves) {
			continue
		}
		var before []solve.Queen
		switch {
		case len(chain) == 0:
		case chain[0].Form != p.Form:
			continue
		case sameSize(chain[0], p):
			before = chain[len(chain)-1].First().Queens.Queens
		default:
			end()
		}
		if countAdded(before, p.First().Queens.Queens) > 1 {
			end()
		} else {
			chain = append(chain, p)
		}
	}
	end()
	return func(p place) bool { return steps[p.passage] }
}

func countAdded(before, after []solve.Queen) int {
	had := make(map[solve.Square]bool, len(before))
	for _, q := range before {
		had[q.Square] = true
	}
	return slice.Count(after, func(q solve.Queen) bool { return !had[q.Square] })
}

func (f *File) markSearchSteps(chain []*passage, steps map[*passage]bool) {
	const shortest = 3
	if len(chain) < shortest {
		return
	}
	solved := false
	for i, p := range chain {
		position := p.First().Queens
		full := len(position.Queens) >= position.N
		// A solution is often printed twice: as a step, and as the result.
		again := i > 0 && slices.Equal(position.Queens, chain[i-1].First().Queens.Queens)
		// A full board with a fault is a try only if it is titled as the first step is, and the search goes on.
		try := p.Confidence != form.Valid && i < len(chain)-1 && f.titleOf(p) == f.titleOf(chain[0])
		solved = solved || p.Confidence == form.Valid
		steps[p] = !full || try || again && p.Confidence == form.Valid
		if !again {
			f.Search = append(f.Search, &form.Position{
				N: position.N, Double: position.Double, Queens: slices.Clone(position.Queens),
			})
		}
	}
	if last := chain[len(chain)-1]; !solved && !slices.ContainsFunc(f.doc.Remarks, statesNone) {
		steps[last] = false
	}
}

// isBareBoard takes a board with no piece on it beside an answer of its size, unless
// it is titled as that is. A tiling's must have the same hole, if it marks one.
func isBareBoard(f *File) func(place) bool {
	isBare := func(p *passage) bool {
		if q := p.First().Queens; q != nil && len(q.Queens) == 0 && p.Is(form.Board) {
			return true
		}
		_, marks := marksOn(p.Cells())
		return len(p.Cells()) == len(p.Cells()[0]) && marks <= 1
	}
	previous, next := f.nearest(func(p *passage) bool { return mayBeAnswer(p) && len(p.Answers) > 0 && !isBare(p) })
	return func(p place) bool {
		if !isBare(p.passage) {
			return false
		}
		mark, marks := marksOn(p.Cells())
		return slices.ContainsFunc([]*passage{previous[p.index], next[p.index]}, func(a *passage) bool {
			if a == nil || f.titleOf(a) != 0 && f.titleOf(a) == f.titleOf(p.passage) {
				return false
			}
			hole, hasHole := a.First().Tiling.Board().Hole()
			marksHole := marks == 1 && hasHole && mark == hole
			sameHole := marks == 0 && a == next[p.index] || marksHole
			return a.First().Size().Rows == len(p.Cells()) && (sameHole || a.IsQueens() && marks != 1)
		})
	}
}

// marksOn counts, up to two, the squares that differ from the rest, and returns the first.
func marksOn(t table.Table) (first solve.Square, count int) {
	if len(t[0]) < 3 {
		return first, 2
	}
	filler := t[0][0]
	if t[0][1] == t[0][2] {
		filler = t[0][1]
	}
	for s, c := range t.Squares() {
		if c != filler && count == 1 {
			return first, 2
		}
		if c != filler {
			first, count = s, 1
		}
	}
	return first, count
}

// isProblem takes a first board that is the problem given, or that is mostly 1 and
// otherwise 0, if queens or a count follow it. It may come again: typed, then echoed.
func isProblem(f *File) func(place) bool {
	none := func(place) bool { return false }
	i := slices.IndexFunc(f.passages, func(p passage) bool {
		return p.Width() > 2 && len(p.Block) > 1 && !p.All(table.Sentence)
	})
	if i < 0 || f.NoQueens {
		return none
	}
	p := &f.passages[i]
	n := len(p.Cells()[0])
	board := p.Cells()[:min(n, len(p.Cells()))]
	if len(board) < n || !repeats(p.Cells(), board) || !f.queensFollow(i) {
		return none
	}
	blocked, err := form.BlockedSquares(f.doc, board, "")
	if err != nil {
		return none
	}
	puzzle, err := solve.NewPuzzle(n, &solve.PuzzleOptions{Double: f.Double, Blocked: blocked})
	given := f.Puzzle.N() == n && slices.Equal(blocked, slices.Collect(f.Puzzle.Blocked()))
	mostlyOnes := form.IsProblem(board)
	if err != nil || !given && !mostlyOnes {
		return none
	}
	f.Problem, f.ProblemSpan = puzzle, p.Span()
	return func(p place) bool { return p.index == i || mostlyOnes && repeats(p.Cells(), board) }
}

// repeats reports whether a table is the board, once or several times over.
func repeats(t, board table.Table) bool {
	copies := slices.Collect(slices.Chunk(t, len(board)))
	return slice.All(copies, func(part table.Table) bool { return slices.EqualFunc(part, board, slices.Equal) })
}

// queensFollow reports whether there is something after passage i, and no tiling.
func (f *File) queensFollow(i int) bool {
	rest, remarks := f.passages[i+1:], f.doc.Remarks
	wordsFollow := len(remarks) > 0 && remarks[len(remarks)-1].Line > f.passages[i].Span().Last
	isTiling := func(p passage) bool { return mayBeAnswer(&p) && !p.IsQueens() && !form.IsProblem(p.Cells()) }
	return (len(rest) > 0 || wordsFollow) && !slices.ContainsFunc(rest, isTiling)
}
