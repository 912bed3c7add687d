package render

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/solve"
)

// These methods make a searchStory an algorithm.

// mostShown is how many values of an array, or of the lines in use, a panel has room for.
const mostShown = 12

func (q searchStory) algorithm() algorithm {
	if q.replay != nil || q.own != nil {
		return nil
	}
	return q
}

func (q searchStory) pseudocode(l *look) words.Message {
	first, last := "1", "n"
	if l.Naming.Base == solve.FromZero {
		first, last = "0", "n − 1"
	}
	switch {
	case !q.puzzle.Double():
		return words.QueensCode(first, last)
	case q.puzzle.Turns() == solve.ColorByColor:
		return words.QueensCodeByColor(first, last)
	}
	return words.QueensCodeByRow(first, last)
}

func (searchStory) events() []event { return []event{started, placing, trying, goingBack, solving} }

func (searchStory) event(_ *look, s *step) event {
	if s.search.Solved {
		return solving
	}
	return [...]event{
		solve.Started: started, solve.Placed: placing, solve.TakenBack: goingBack, solve.Rejected: trying,
	}[s.search.Action]
}

func (q searchStory) state(l *look, k *panel.Kit, s *step) compose.Block {
	var blocks []compose.Block
	for _, color := range q.puzzle.Colors() {
		blocks = append(blocks, q.array(l, k, s.search, color))
	}
	if l.Diagonals {
		blocks = append(blocks, q.linesInUse(l, k, s.search))
	}
	counts := []string{
		strconv.Itoa(s.search.Tried), strconv.Itoa(s.search.Placed), strconv.Itoa(s.search.Solutions),
	}
	names := []words.Message{words.SquaresTried, words.QueensPlaced, words.SolutionsFound}
	blocks = append(blocks, k.Table(mapped(names, l.Say), counts, strconv.Itoa(solve.MaxSearchSteps)))
	return compose.Left(k.Type.Ems(0.6), blocks...)
}

// standing returns a step's queens. The zero step, by which a panel is measured, has none.
func standing(s solve.SearchStep, color solve.Color) []solve.Queen {
	return slices.DeleteFunc(s.Placement().Queens(), func(q solve.Queen) bool { return q.Color != color })
}

// array shows a long one a page at a time.
func (q searchStory) array(l *look, k *panel.Kit, s solve.SearchStep, color solve.Color) compose.Block {
	n := q.puzzle.N()
	elements := make([]panel.Element, n)
	for row := range elements {
		elements[row] = panel.Element{Index: l.Naming.Row(row, n), Value: "·"}
	}
	for _, queen := range standing(s, color) {
		elements[queen.Square.Row].Value = l.Naming.Column(queen.Square.Col)
	}
	if own := &elements[s.Queen.Square.Row]; s.Action != solve.Started && s.Queen.Color == color {
		own.Light, own.Wrong = panel.Current, s.Action == solve.Rejected
		if own.Wrong {
			own.Value = l.Naming.Column(s.Queen.Square.Col)
		}
	}
	shown := min(n, mostShown)
	first := min(s.Queen.Square.Row/shown*shown, n-shown)
	return k.Array(arrayName(color), elements[first:first+shown], l.Naming.Column(n-1))
}

// linesInUse lists them for the colour whose turn it is.
func (q searchStory) linesInUse(l *look, k *panel.Kit, s solve.SearchStep) compose.Block {
	n, queens := q.puzzle.N(), standing(s, max(s.Queen.Color, q.puzzle.Colors()[0]))
	list := func(name func(solve.Square) string) string {
		names := mapped(queens, func(q solve.Queen) string { return name(q.Square) })
		if len(names) > mostShown {
			names = append([]string{"…"}, names[len(names)-mostShown+1:]...)
		}
		return strings.Join(names, " ")
	}
	names, values := []string{
		l.Say(words.ColumnsInUse),
	}, []string{
		list(func(s solve.Square) string { return l.Naming.Column(s.Col) }),
	}
	for _, slope := range []board.Slope{board.Rising, board.Falling} {
		names = append(names, l.Say(l.Formula(slope)))
		values = append(values, list(func(s solve.Square) string { return l.Naming.Diagonal(slope, s, n) }))
	}
	width := max(len(strconv.Itoa(2*n)), len(strconv.Itoa(n-1))+1) + 1
	return k.Table(names, values, strings.Repeat("0", width*min(n, mostShown)-1))
}

// path labels each node with its column. It finds the earlier children from the queens above them.
func (q searchStory) path(l *look, k *panel.Kit, box image.Point, s *step) compose.Block {
	above, path := q.puzzle.Start().Queens(), s.search.Path()
	depths, current := q.puzzle.N()*len(q.puzzle.Colors())-len(above), len(path)-1
	if s.search.Action == solve.Rejected || s.search.Action == solve.TakenBack {
		path = append(path, s.search.Queen)
	}
	fans := make([]panel.Fan, len(path))
	for depth, queen := range path {
		for tried := queen; tried.Square.Col >= 0; tried.Square.Col-- {
			bars := func(other solve.Queen) bool { return other.Attacks(tried) || other.Square == tried.Square }
			b := panel.Branch{Slot: tried.Square.Col, Label: l.Naming.Column(tried.Square.Col)}
			b.Rejected = slices.ContainsFunc(above, bars)
			switch {
			case q.puzzle.IsBlocked(tried.Square), b.Rejected && q.options.By != solve.ByTry:
				continue
			case tried == queen && depth == current:
				b.Light = panel.Current
			case tried == queen && depth < current:
				b.Light = panel.OnPath
			}
			fans[depth] = append(fans[depth], b)
		}
		above = append(above, queen)
	}
	return k.Path(box, "", fans, max(depths, 1), q.puzzle.N(), l.Naming.Column(q.puzzle.N()-1))
}
