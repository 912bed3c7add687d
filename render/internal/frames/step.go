// Package frames lays out the steps of a trace as frames, sheets, trees and side panels, and sets boards
// side by side. It knows no algorithm.
package frames

import (
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Trace is one run of an algorithm, or any other sequence of pictures. It may also be a
// [TreeTrace], a [CodeTrace], a [MeasuredTrace] or a [FigureTrace].
type Trace interface {
	// Steps yields at least one step. They are numbered from 0. Each use runs the algorithm again.
	Steps(ctx context.Context) iter.Seq2[Step, error]
}

// A TreeTrace has a tree of calls or of positions.
type TreeTrace interface {
	// Tree returns so many levels from the top, or with 0 all of them.
	Tree(ctx context.Context, st *style.Style, levels int) Tree
}

// A CodeTrace has pseudocode that can be shown beside its steps.
type CodeTrace interface {
	// Pseudocode returns a listing with a tag for each kind of step. It returns the zero Message
	// if these steps were not made by that algorithm.
	Pseudocode(st *style.Style) words.Message
	// ColorsOf returns the colours of the queens that a kind of step may be about.
	ColorsOf(listing.Event) []solve.Color
}

// A MeasuredTrace knows how much room its narration needs. For any other trace, the steps are read to find out.
type MeasuredTrace interface {
	// LongestSentences returns sentences that are as long as any that its steps have.
	LongestSentences(st *style.Style) []words.Message
}

// A FigureTrace shows a whole figure at each step. The figures may differ in size and in style.
type FigureTrace interface {
	// Figures returns the pictures of its steps, in order.
	Figures() []Figure
}

// A Step is one step of a trace. Counting the steps may pass over millions, so the sentence and the content
// are made only on demand. They must be asked for before the next step is.
type Step struct {
	Number int
	Last   bool
	Move
	Timing
	// Text is the caption and narration of the step's own figure, which take time to read.
	Text string

	Sentence func(*style.Style) words.Message // nil if it has no narration
	Content  func(*style.Style) Content
}

// A Move is what a step does, for scripts to read.
type Move struct {
	Action solve.Action
	Square *solve.Square // nil unless it is done on one square
	Color  solve.Color
}

// Content is all that is shown of a step.
type Content struct {
	Picture Picture

	// Event lights a line of the listing, which may be a line for one Color of queen.
	Event listing.Event
	Color solve.Color
	// State need be filled in only if the style has the state panel.
	State []panel.Row
	Place Place
}

// A Place is where a step is in its trace's tree.
type Place struct {
	// Path leads to the current node. With WholeLevel, all the nodes of that node's depth are current.
	Path       []int
	WholeLevel bool
	// ShownUpTo is the greatest VisitOrder of the nodes that are shown.
	ShownUpTo []int
	// Around is the path with its neighbours, which is shown if the whole tree is too large for its panel.
	// It need be filled in only if the style has the tree panel.
	Around panel.Path
}

// A Tree is the calls of a recursion, or the positions of a search.
type Tree struct {
	// Nodes come in preorder.
	Nodes iter.Seq2[Node, error]
	About func(boards int) words.Message
	// HasOutcomeSigns keeps room over every board for the sign of an outcome.
	HasOutcomeSigns bool
	// Absent says why there is no tree, if so.
	Absent words.Message
	// CannotGrow says why there is no tree to show step by step, if the steps do not follow this one.
	CannotGrow words.Message
}

// A Node is one call or position, or a rejected square.
type Node struct {
	// Path identifies the node. It says which child to take at each depth, from the root down.
	Path []int
	// VisitOrder says when it is reached, by slices.Compare.
	VisitOrder []int
	Outcome    solve.Outcome

	// What stands for it, by the kind of node. A rejected square has none of these.
	Board  diagram.Position
	Label  string
	Vector string

	Edge     Edge
	Sentence words.Message
	Square   *solve.Square
	Color    solve.Color
}

// An Edge is the choice that leads to a node, such as x₂ = 3. The zero Edge has no label.
type Edge struct{ Variable, Index, Value string }

func (n *Node) depth() int { return len(n.Path) }

// lightOf reports whether a node has been reached, and whether it is the current node or on the path to it.
func (p Place) lightOf(n *Node) (shown bool, light panel.Light) {
	switch {
	case slices.Compare(n.VisitOrder, p.ShownUpTo) > 0:
		return false, panel.Unlit
	case slices.Equal(n.Path, p.Path), p.WholeLevel && n.depth() == len(p.Path):
		return true, panel.Current
	case !p.WholeLevel && n.depth() < len(p.Path) && slices.Equal(n.Path, p.Path[:n.depth()]):
		return true, panel.OnPath
	}
	return true, panel.Unlit
}

func (m Step) sentence(st *style.Style) words.Message {
	if m.Sentence == nil {
		return words.Message{}
	}
	return m.Sentence(st)
}
