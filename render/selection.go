package render

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// A Selection picks steps from a trace. Nil picks them all.
type Selection struct {
	From  int // the first step, or LastStep
	Count int // how many at most; 0 for all the rest
	// MaxFrames, if not 0, spreads that many frames evenly over a longer run. The
	// first and last steps are kept.
	MaxFrames int
}

// A run is a Selection that a dry run has counted.
type run struct {
	story         story
	from          int
	to            int // the last step selected
	steps, frames int
	only          []int // in order; nil for all
}

func (r run) picks(s *step) bool {
	_, listed := slices.BinarySearch(r.only, s.number)
	return s.number >= r.from && (len(r.only) == 0 || listed || s.last && r.only[0] == LastStep)
}

// count runs the trace without drawing. If enough is above 0, it stops as soon as
// there are more frames than that.
func (t *Trace) count(ctx context.Context, given *Selection, enough int) (run, error) {
	var sel Selection
	if given != nil {
		sel = *given
	}
	switch {
	case sel.From < LastStep:
		return run{}, noSuchStep(sel.From, nil)
	case sel.Count < 0:
		return run{}, refuse(BadOption, words.NegativeSteps(sel.Count).For("Selection.Count"))
	case sel.MaxFrames < 0 || sel.MaxFrames == 1:
		return run{}, refuse(BadOption, words.TooFewFrames(sel.MaxFrames).For("Selection.MaxFrames"))
	}
	r := run{story: t.story, from: sel.From, only: t.only}
	end := math.MaxInt // the last step that is wanted
	if len(r.only) > 0 && r.only[0] < LastStep {
		return run{}, noSuchStep(r.only[0], nil)
	} else if len(r.only) > 0 && r.only[0] != LastStep {
		end = slices.Max(r.only)
	}
	for s, err := range t.story.steps(ctx) {
		if err != nil {
			return run{}, err
		}
		if s.last && r.from == LastStep {
			r.from = s.number
		}
		if s.last && s.number < r.from {
			return run{}, noSuchStep(r.from, &s)
		}
		if s.last && len(r.only) > 0 && s.number < slices.Max(r.only) {
			return run{}, noSuchStep(slices.Max(r.only), &s)
		}
		if r.from == LastStep || !r.picks(&s) {
			continue
		}
		r.steps, r.to = r.steps+1, s.number
		if r.frames < sel.MaxFrames || sel.MaxFrames == 0 {
			r.frames++
		}
		if r.steps == sel.Count || s.number == end || enough > 0 && r.frames > enough {
			break
		}
	}
	return r, nil
}

// A moment is the step that a frame shows.
type moment struct {
	step  *step
	moved solve.Region // covers the moves since the one before
}

func (r run) moments(ctx context.Context) iter.Seq2[moment, error] {
	return func(yield func(moment, error) bool) {
		var moved solve.Region
		frame, picked := 0, 0
		current := new(step)
		for s, err := range r.story.steps(ctx) {
			if err != nil {
				yield(moment{}, err)
				return
			}
			if s.number < r.from {
				continue
			}
			*current = s
			moved = union(moved, r.story.moved(current))
			if !r.picks(current) {
				continue
			}
			if picked++; int64(picked-1) < int64(frame)*int64(r.steps-1)/int64(max(r.frames-1, 1)) {
				continue
			}
			if frame++; !yield(moment{current, moved}, nil) || frame == r.frames {
				return
			}
			current, moved = new(step), solve.Region{}
		}
	}
}

func union(a, b solve.Region) solve.Region {
	if a.Rows == 0 {
		return b
	}
	if b.Rows == 0 {
		return a
	}
	top, left := min(a.TopLeft.Row, b.TopLeft.Row), min(a.TopLeft.Col, b.TopLeft.Col)
	return solve.Region{
		TopLeft: solve.Square{Row: top, Col: left},
		Rows:    max(a.TopLeft.Row+a.Rows, b.TopLeft.Row+b.Rows) - top,
		Cols:    max(a.TopLeft.Col+a.Cols, b.TopLeft.Col+b.Cols) - left,
	}
}
