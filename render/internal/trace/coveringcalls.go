package trace

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A covering that divide and conquer made has a call for each tile. This file has its code, its stack and its tree.

// stepsAreRecursion reports whether divide and conquer places these tiles in this order, taking the quadrants in
// any order. Any given tiles must be the first ones that it would place.
func stepsAreRecursion(t *solve.Tiling, by solve.Unit) bool {
	switch {
	case !t.Recursive() || t.Len() == t.Given():
		return false
	case by == solve.ByLevel:
		return t.Given() == 0
	}
	return t.InCallOrder()
}

func (c covering) Pseudocode(*style.Style) words.Message {
	switch {
	case !c.isRecursion():
		return words.Message{}
	case c.by == solve.ByCall:
		return words.CoverCodeByCall
	}
	return words.CoverCode
}

func (c covering) ColorsOf(listing.Event) []solve.Color { return nil }

// child returns the tile of the call for one quadrant of a tile's sub-board.
func (c covering) child(parent solve.TileID, quadrant int) solve.TileID {
	sub := c.tiling.SubBoard(parent)
	half := sub.Rows / 2
	topLeft := solve.Square{Row: sub.TopLeft.Row + quadrant/2*half, Col: sub.TopLeft.Col + quadrant%2*half}
	return c.tiling.CenterTile(solve.Region{TopLeft: topLeft, Rows: half, Cols: half})
}

// root returns the tile of the first call.
func (c covering) root() solve.TileID { return c.tiling.CenterTile(diagram.WholeBoard(c.tiling)) }

// quadrantOf returns which quadrant of its caller's board a sub-board is, from 0 in reading order.
func quadrantOf(sub solve.Region) int {
	return sub.TopLeft.Row/sub.Rows%2*2 + sub.TopLeft.Col/sub.Cols%2
}

// callsUnderWay returns the tiles of the calls on the stack after a step, and the quadrants that lead to the last.
func (c covering) callsUnderWay(step *solve.TilingStep) (quadrants []int, calls []solve.TileID) {
	if c.by == solve.ByCall && (step.Action == solve.Started || step.Last) {
		return nil, nil
	}
	id, _ := c.latest(step)
	own := c.tiling.SubBoard(id)
	if step.Action == solve.Returned {
		own.Rows *= 2 // stop at the caller
	}
	calls = []solve.TileID{c.root()}
	for half := c.tiling.Board().Rows() / 2; id > 0 && half >= own.Rows; half /= 2 {
		quadrant := quadrantOf(solve.Region{TopLeft: own.TopLeft, Rows: half, Cols: half})
		quadrants, calls = append(quadrants, quadrant), append(calls, c.child(calls[len(calls)-1], quadrant))
	}
	return quadrants, calls
}

// arguments returns the arguments of a tile's call: the top row, the left column, the side and the special square.
func (c covering) arguments(n style.Naming, id solve.TileID) []string {
	sub, rows := c.tiling.SubBoard(id), c.tiling.Board().Rows()
	special, _ := c.tiling.Special(id)
	return []string{
		n.Row(sub.TopLeft.Row, rows), n.Column(sub.TopLeft.Col), strconv.Itoa(sub.Rows), n.Square(special, rows),
	}
}

func (c covering) stack(st *style.Style, step *solve.TilingStep) []panel.Row {
	if !st.StatePanel {
		return nil
	}
	_, calls := c.callsUnderWay(step)
	_, placed := c.latest(step)
	wide, all := strings.Repeat("0", len(strconv.Itoa(c.tiling.Board().Rows()))), c.tiling.Len()
	return []panel.Row{panel.Stack{
		Heading: st.Say(words.CallsHeading),
		Calls: mapped(calls, func(id solve.TileID) string {
			return "cover" + vectorOf(c.arguments(st.Naming, id)...)
		}),
		Count:   st.Say(words.TilesSoFar(placed, all)),
		Deepest: c.tiling.Levels(), WidestCall: "cover" + vectorOf(wide, wide, wide, vectorOf(wide, wide)),
		WidestCount: st.Say(words.TilesSoFar(all, all)),
	}}
}

func (c covering) place(st *style.Style, step *solve.TilingStep) frames.Place {
	path, calls := c.callsUnderWay(step)
	id, placed := c.latest(step)
	place := frames.Place{Path: path, ShownUpTo: []int{max(int(id), placed)}}
	place.Entering, place.Left = step.Action == solve.Called, len(calls) == 0
	if c.by == solve.ByLevel {
		place.WholeLevel, place.ShownUpTo = true, []int{step.Number}
	}
	if !st.TreePanel {
		return place
	}
	label := func(id solve.TileID) string {
		if st.Numbers == style.Never || !step.Tiling.Has(id) {
			return ""
		}
		return c.tiling.Label(id)
	}
	fans := make([]panel.Fan, len(path))
	for depth := range fans {
		fans[depth].Slots = 4
		for quadrant := range 4 {
			id := c.child(calls[depth], quadrant)
			b := panel.Branch{Slot: quadrant, Label: label(id)}
			if quadrant == path[depth] {
				b.Highlight = highlightAt(depth, len(path))
			}
			if step.Tiling.Has(id) || b.Highlight != panel.NoHighlight {
				fans[depth].Branches = append(fans[depth].Branches, b)
			}
		}
	}
	place.Around = panel.Path{
		Root: label(c.root()), Fans: fans, Depths: max(c.tiling.Levels()-1, 1), Slots: 4,
		Widest: strconv.Itoa(c.tiling.Len()),
	}
	return place
}

func (c covering) Tree(_ context.Context, st *style.Style, levels int) frames.Tree {
	b := c.tiling.Board()
	switch {
	case c.tiling.Len() > 0 && !b.HasQuadrants():
		return frames.Tree{Absent: words.NoRecursionOnSize(words.Size{Rows: b.Rows(), Cols: b.Cols()})}
	case c.tiling.Len() > 0 && !c.tiling.Recursive():
		return frames.Tree{Absent: words.NoRecursion}
	case c.tiling.Given() > 0 && !c.isRecursion():
		return frames.Tree{Absent: words.NoRecursionAfterGiven}
	}
	tree := frames.Tree{About: words.RecursionAbout, NumberMeaning: words.CallsTile, VectorMeaning: words.CallsArguments}
	if c.tiling.Len() > 0 && !c.isRecursion() {
		tree.CannotGrow = words.NoRecursionInThisOrder
	}
	depths := min(cmp.Or(levels, math.MaxInt), c.tiling.Levels())
	tree.Nodes = func(yield func(frames.Node, error) bool) {
		if !c.tiling.Has(c.root()) {
			yield(frames.Node{}, errs.BadInput(words.NoTileForTree))
			return
		}
		var visit func(id solve.TileID, path []int) bool
		visit = func(id solve.TileID, path []int) bool {
			n := c.node(st.Naming, id, path)
			deepest := len(path) == depths-1
			if deepest && depths < c.tiling.Levels() {
				n.Outcome = solve.Cut
			}
			goesOn := yield(n, nil)
			for quadrant := 0; quadrant < 4 && goesOn && !deepest; quadrant++ {
				if child := c.child(id, quadrant); c.tiling.Has(child) {
					goesOn = visit(child, append(slices.Clip(path), quadrant))
				}
			}
			return goesOn
		}
		visit(c.root(), nil)
	}
	return tree
}

func (c covering) node(naming style.Naming, id solve.TileID, path []int) frames.Node {
	board := func(withTile bool) diagram.Position {
		problem := diagram.ProblemIn(c.tiling, c.tiling.SubBoard(id), withTile)
		return diagram.Tiling{Tiles: c.tiling, Only: &problem, Unannotated: len(path) > 0}
	}
	n := frames.Node{
		Path: path, VisitOrder: []int{int(id)}, Square: new(c.tiling.Tromino(id).Corner),
		Board: board(true), BoardOnEntry: board(false),
		Label: c.tiling.Label(id), Vector: vectorOf(c.arguments(naming, id)[:3]...),
	}
	if c.by == solve.ByLevel {
		n.VisitOrder = []int{len(path) + 1}
	}
	size, from, whole := c.subBoard(naming, id)
	n.Sentence = words.TileNode(n.Label, size, from)
	if whole {
		n.Sentence = words.TileNodeOfWhole(n.Label, size, from)
	}
	if special, ok := c.tiling.Special(id); ok {
		n.Sentence = words.WithSpecial(n.Sentence, naming.Square(special, c.tiling.Board().Rows()))
	}
	return n
}
