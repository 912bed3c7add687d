// Package frames turns the moments of a story into frames, sheets, trees and side panels, and sets
// boards side by side. It knows no algorithm.
package frames

import (
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Trace is one run of an algorithm, or any other sequence of pictures. It may also be a
// [TreeStory], a [CodeStory], a [MeasuredStory] or a [FigureStory].
type Trace interface {
	// Steps yields one at least, numbered from 0. Each use tells the story afresh.
	Steps(ctx context.Context) iter.Seq2[Step, error]
}

// A TreeTrace has a tree of calls or of positions.
type TreeTrace interface {
	// Tree returns so many levels from the top, or with 0 all of them.
	Tree(ctx context.Context, st *style.Style, levels int) Tree
}

// A CodeTrace has a listing.
type CodeTrace interface {
	// Pseudocode has a tag for each kind of step. It is zero if the run is not that algorithm's after all.
	Pseudocode(st *style.Style) words.Message
	// ColorsOf returns those of the queens that a kind of step may be about.
	ColorsOf(listing.Event) []solve.Color
}

// A MeasuredTrace knows how much room its sentences need. For any other, they are gone through to find out.
type MeasuredTrace interface {
	// LongestSentences are as long as any that its moments have.
	LongestSentences(st *style.Style) []words.Message
}

// A FigureTrace shows a whole figure at each moment. They may differ in size and in look.
type FigureTrace interface {
	// Figures are those of its views, in order.
	Figures() []*layout.Source
}

// A Step is one step of a story. A dry run passes over millions, so its sentence and its view are
// made only if they are asked for, which must be before the next moment is.
type Step struct {
	Number int
	Last   bool
	Move
	Timing
	// Words are any that its own figure has, which take time to read.
	Words string

	Sentence func(*style.Style) words.Message // nil if it has none
	View     func(*style.Style) View
}

// A Move is what a step does, for scripts to read.
type Move struct {
	Action solve.Action
	Square *solve.Square // nil unless it is done on one square
	Color  solve.Color
}

// A View is all that is shown of a moment.
type View struct {
	Board board.View
	// Picture, if not nil, is shown in place of the board, in the board's colours.
	Picture *layout.Body
	// Figure is all that a FigureStory shows.
	Figure *layout.Source

	// Event lights a line of the listing, which may be a line for one Color of queen.
	Event listing.Event
	Color solve.Color
	// State need be filled in only if the look has its panel.
	State []panel.Row
	Place Place
}

// A Place is where a moment is in its story's tree.
type Place struct {
	// Path is that of the node in hand, or with WholeLevel of one of them.
	Path       []int
	WholeLevel bool
	// ShownUpTo is the greatest VisitOrder of the nodes that are shown.
	ShownUpTo []int
	// Around stands in for a tree too large for its panel. It need be filled in only if the look has that panel.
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
	// Path is its key: which child to take at each depth, from the root down.
	Path []int
	// VisitOrder says when it is reached, by slices.Compare.
	VisitOrder []int
	Outcome    solve.Outcome

	// What stands for it, by the kind of node. A rejected square has none of these.
	Board  *board.View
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

// lightOf tells whether a node has been reached, and how near it is to the work in hand.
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

// view leaves the highlights out for a look that wants plain positions.
func (m Step) view(st *style.Style) View {
	v := m.View(st)
	if st.Plain {
		v.Board.Highlights = nil
	}
	return v
}

func (v View) description(st *style.Style) words.Message {
	switch {
	case v.Figure != nil:
		return v.Figure.Body.Description
	case v.Picture != nil:
		return v.Picture.Description
	}
	return v.Board.Describe(st.Naming)
}
