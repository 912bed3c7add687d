package solve

import (
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// An Outcome says what the search found at a node of its tree.
type Outcome uint8

// The outcomes.
const (
	Expanded Outcome = iota // the search placed a queen below it
	DeadEnd                 // no square is safe for the next queen
	Solved                  // it is a solution that counts
	Repeated                // it is a rotation or reflection of an earlier solution, in a Unique search
	Cut                     // the search goes on below the last level asked for
	Unsafe                  // it is a square that was rejected, so no queen was placed
)

// A SearchNode is one node of the state-space tree.
type SearchNode struct {
	Depth   int // the root has 0
	Outcome Outcome
	Step    SearchStep // the move that made it; its Number and Last mean nothing here
}

// Tree returns the nodes of the search in visiting order: the root and one for
// each queen placed, and with ByTry one for each square rejected. If levels is
// above 0, only depths below it are searched.
func (p *Puzzle) Tree(ctx context.Context, o *SearchOptions, levels int) iter.Seq2[SearchNode, error] {
	ctx = orBackground(ctx)
	return func(yield func(SearchNode, error) bool) {
		w, err := p.newTreeWalk(ctx, o, levels)
		if err != nil {
			yield(SearchNode{}, err)
			return
		}
		w.report = func(action Action, q Queen, depth int) bool {
			if err := ctx.Err(); err != nil {
				yield(SearchNode{}, err)
				return false
			}
			if action == TakenBack {
				return true
			}
			node := w.node(action, q, depth)
			return yield(node, nil) && !w.ends(node)
		}
		if w.report(Started, Queen{}, 0) {
			w.search(0)
		}
	}
}

type treeWalk struct {
	*backtracker
	counts    func(*stack) bool
	solutions int
	goal      int
	// target is the goal's solution. A cut search never reaches it, and must
	// know it to stop where the whole search would.
	target *Placement
	doomed bool // the placed queens conflict
}

func (p *Puzzle) newTreeWalk(ctx context.Context, given *SearchOptions, levels int) (*treeWalk, error) {
	o, err := p.searchOptions(given)
	if err != nil {
		return nil, err
	}
	if o.By == BySolution {
		return nil, newError(BadInput, words.UnitsOfTrees)
	}
	w := &treeWalk{
		backtracker: newBacktracker(p, o.By == ByTry),
		counts:      p.countsAsSolution(o.Unique),
		goal:        o.goal(),
		doomed:      len(p.Start().faults) > 0,
	}
	if levels <= 0 || levels > w.deepest {
		return w, nil
	}
	w.deepest = levels - 1
	if w.goal == 0 {
		return w, nil
	}
	seen := 0
	for solution, err := range p.solutions(ctx, o.Unique) {
		seen++
		if err != nil || seen == w.goal {
			w.target = solution
			return w, err
		}
	}
	return w, nil
}

func (w *treeWalk) node(action Action, q Queen, depth int) SearchNode {
	node := SearchNode{Depth: depth, Outcome: w.outcome(action, depth)}
	if node.Outcome == Solved {
		w.solutions++
	}
	node.Step = SearchStep{Action: action, Queen: q, Solved: node.Outcome == Solved, Solutions: w.solutions,
		puzzle: w.position.puzzle, standing: w.position.top}
	return node
}

func (w *treeWalk) outcome(action Action, depth int) Outcome {
	switch {
	case action == Rejected:
		return Unsafe
	case w.doomed:
		return DeadEnd
	case depth == len(w.turns) && w.counts(w.position.top):
		return Solved
	case depth == len(w.turns):
		return Repeated
	}
	for range w.position.candidates(w.turns[depth], false) {
		if depth == w.deepest {
			return Cut
		}
		return Expanded
	}
	return DeadEnd
}

// ends reports whether the search stops at the node, or somewhere cut off below it.
func (w *treeWalk) ends(node SearchNode) bool {
	if node.Outcome != Cut || w.target == nil {
		return node.Outcome == Solved && w.solutions == w.goal
	}
	for s := w.position.top; s != nil; s = s.below {
		if !slices.Contains(w.target.queens, s.queen) {
			return false
		}
	}
	return true
}
