package trace

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

func (b backtracking) Tree(ctx context.Context, st *style.Style, levels int) frames.Tree {
	options, n := b.options, b.puzzle.N()
	if options.By == solve.BySolution {
		options.By = solve.ByMove // its steps skip nodes, but the tree is the same
	}
	nodes := func(yield func(frames.Node, error) bool) {
		visited := 0
		for found, err := range b.puzzle.Tree(ctx, &options, levels) {
			s, q := found.Step, found.Step.Queen
			// The search meets nodes in the order of their columns.
			node := frames.Node{Path: columnsTo(s), Outcome: found.Outcome, Color: q.Color}
			node.VisitOrder = node.Path
			if s.Action != solve.Started {
				node.Square = &q.Square
				node.Edge = frames.Edge{
					Variable: arrayName(q.Color),
					Index:    st.Naming.Row(q.Square.Row, n),
					Value:    st.Naming.Column(q.Square.Col),
				}
			}
			if s.Action == solve.Rejected {
				node.Sentence = words.CrossNode(b.rejection(st.Naming, q, s.Attacker()))
			} else {
				visited++
				node.Board, node.Label = diagram.Queens{Placement: s.Placement()}, strconv.Itoa(visited)
				node.Vector = vectorOf(mapped(node.Path, st.Naming.Column)...)
				node.Sentence = words.QueenNode(node.Label, words.Queen(q.Color), st.Naming.Square(q.Square, n))
			}
			if s.Action == solve.Started {
				node.Sentence = words.RootNode(node.Label)
			}
			if !yield(node, err) {
				return
			}
		}
	}
	return frames.Tree{
		Nodes: nodes, About: words.SearchAbout,
		HasOutcomeSigns: true, HasEdgeLabels: true, HasRejections: options.By == solve.ByTry,
		NumberMeaning: words.QueensColumn, VectorMeaning: words.ColumnsSoFar,
	}
}

// queensTo returns the queens on the path to a step, ending with the step's own queen.
func queensTo(s solve.SearchStep) []solve.Queen {
	if s.Action == solve.Rejected || s.Action == solve.TakenBack {
		return append(s.Path(), s.Queen)
	}
	return s.Path()
}

func columnsTo(s solve.SearchStep) []int {
	return mapped(queensTo(s), func(q solve.Queen) int { return q.Square.Col })
}

func (b backtracking) place(st *style.Style, s solve.SearchStep) frames.Place {
	own := columnsTo(s)
	place := frames.Place{Path: own, ShownUpTo: own}
	if s.Action == solve.TakenBack { // the subtree is done, so its parent is the current node again
		place.Path, place.ShownUpTo = own[:len(own)-1], append(slices.Clip(own), math.MaxInt)
	}
	if st.TreePanel {
		place.Around = b.around(st.Naming, s)
	}
	return place
}

// around returns the path to a step's node, with its neighbours. Each node is labelled with its column.
func (b backtracking) around(naming style.Naming, s solve.SearchStep) panel.Path {
	n, above, placed := b.puzzle.N(), b.puzzle.Start().Queens(), len(s.Path())
	path := panel.Path{Depths: max(n*len(b.puzzle.Colors())-len(above), 1), Slots: n, Widest: naming.Column(n - 1)}
	for depth, q := range queensTo(s) {
		var fan panel.Fan
		last := q
		last.Square.Col = n - 1
		for square, rejected := range b.triedUpTo(last, above) {
			if rejected && b.options.By != solve.ByTry {
				continue
			}
			branch := panel.Branch{Slot: fan.Slots, Label: naming.Column(square.Col), Rejected: rejected}
			if square == q.Square {
				branch.Highlight = highlightAt(depth, placed)
			}
			if square.Col <= q.Square.Col {
				fan.Branches = append(fan.Branches, branch)
			}
			fan.Slots++
		}
		for i, branch := range fan.Branches { // they were counted from the right
			fan.Branches[i].Slot = fan.Slots - 1 - branch.Slot
		}
		path.Fans, above = append(path.Fans, fan), append(above, q)
	}
	return path
}
