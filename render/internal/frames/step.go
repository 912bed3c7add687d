// Package frames lays out the steps of a trace as frames, sheets, trees and side panels, and sets boards
// side by side. It knows no algorithm.
package frames

import (
	"context"
	"iter"
	"math"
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
	// Tree returns the given number of levels from the top of the tree, or all of them if levels is 0.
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

// A Step is one step of a trace. Counting the steps may pass over millions, so the sentence and the content are
// made only on demand. Its functions may be called only until the trace yields its next step.
type Step struct {
	Number int
	Last   bool
	Move
	Timing
	// Text is the caption and the narration of the step's own figure. An animation allows time to read it.
	Text string
	// Title labels the step on a sheet. If it is zero, the label is the step's number.
	Title Title

	Sentence func(*style.Style) words.Message // nil if it has no narration
	Content  func(*style.Style) Content

	// Brief, if not nil, replaces Sentence once a step with the same Topic has been shown. It must
	// still make sense alone, since a step may be drawn without those before it.
	Brief func(*style.Style) words.Message
	Topic func() Topic
}

// A Title says what a step shows, such as "Depth 2" or "Solution 3". The step's narration must say so too, because
// a sheet with narration leaves the title out.
type Title struct {
	Full words.Message
	// Short is for a sheet that has no text, or too little room. It is zero if a number alone would be unclear.
	Short words.Message
}

// NumberedTitle returns the title of one of several numbered things, such as solutions.
func NumberedTitle(label func(int) words.Message, number int) Title {
	return Title{Full: label(number), Short: words.Number(number)}
}

// A Topic is what a step's sentence explains. Each trace numbers its own topics.
type Topic uint8

// explainedTopics records which topics the steps so far have explained.
type explainedTopics [math.MaxUint8 + 1]bool

// shorten gives a step its brief sentence if its topic has been explained, and records the topic.
func (explained *explainedTopics) shorten(step *Step) {
	if step.Brief == nil {
		return
	}
	topic := step.Topic()
	if explained[topic] {
		step.Sentence = step.Brief
	}
	explained[topic] = true
}

// A Move is what a step does, as reported in the JSON narration.
type Move struct {
	Action solve.Action
	Square *solve.Square // nil unless it is done on one square
	Color  solve.Color
}

// Content is all that is shown of a step.
type Content struct {
	Picture Picture

	// Event chooses the line of the listing to highlight. Color chooses among lines that are for one colour of
	// queen.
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
	// Entering means that the current node has been reached, but has not done its work yet.
	Entering bool
	// Left means that no node is current, because the run is outside the tree.
	Left bool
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
	// HasEdgeLabels says that every node but the root has an Edge. In a side panel, a node then shows its edge's
	// value in place of its Label.
	HasEdgeLabels bool
	// HasRejections says that rejected squares are nodes too.
	HasRejections bool
	// NumberMeaning and VectorMeaning say, in a side panel's legend, what a node's number and its vector are.
	NumberMeaning, VectorMeaning words.Message
	// Absent, if it is not zero, explains why the trace has no tree.
	Absent words.Message
	// CannotGrow, if it is not zero, explains why the tree cannot be shown step by step: the steps do not follow
	// it.
	CannotGrow words.Message
}

// A Node is one call or position, or a rejected square.
type Node struct {
	// Path identifies the node. It says which child to take at each depth, from the root down.
	Path []int
	// VisitOrder sorts the nodes, under slices.Compare, into the order in which the algorithm reaches them.
	VisitOrder []int
	Outcome    solve.Outcome

	// The node is drawn as one of these, according to the style's NodeKind. A rejected square has none of them.
	Board  diagram.Position
	Label  string
	Vector string
	// BoardOnEntry stands for Board while the node is being entered.
	BoardOnEntry diagram.Position

	Edge     Edge
	Sentence words.Message
	Square   *solve.Square
	Color    solve.Color
}

// An Edge is the choice that leads to a node, such as x₂ = 3. The zero Edge has no label.
type Edge struct{ Variable, Index, Value string }

func (n *Node) depth() int { return len(n.Path) }

// highlightOf reports whether a node has been reached, and whether it is the current node or on the path to it.
func (p Place) highlightOf(n *Node) (shown bool, highlight panel.Highlight) {
	switch {
	case slices.Compare(n.VisitOrder, p.ShownUpTo) > 0:
		return false, panel.NoHighlight
	case p.Left:
		return true, panel.NoHighlight
	case slices.Equal(n.Path, p.Path), p.WholeLevel && n.depth() == len(p.Path):
		return true, panel.Current
	case !p.WholeLevel && n.depth() < len(p.Path) && slices.Equal(n.Path, p.Path[:n.depth()]):
		return true, panel.OnPath
	}
	return true, panel.NoHighlight
}

func (step Step) sentence(st *style.Style) words.Message {
	if step.Sentence == nil {
		return words.Message{}
	}
	return step.Sentence(st)
}
