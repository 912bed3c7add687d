package frames

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
)

// LastStep stands for the number of a trace's last step.
const LastStep = -1

// A Sequence is a trace, and the way in which it is to be shown.
type Sequence struct {
	Trace Trace
	// Only lists the steps to show, in ascending order. If it is empty, all are shown.
	Only []int
	// AsTree shows each step as the tree so far, instead of as a board. Levels limits the tree's depth, as in
	// [TreeTrace].
	AsTree bool
	Levels int
	// NoFinding leaves out the explanation of a wrong answer, because the steps show several positions and not one
	// answer.
	NoFinding bool
	// WithoutText leaves narration and each figure's own caption out of the frames, so that the HTML player can
	// show them as text.
	WithoutText bool
}

// A Selection picks steps from a trace, as render.Selection does.
type Selection struct{ From, Count, MaxFrames int }

// A Schedule is a selection whose steps and frames have been counted.
type Schedule struct {
	Steps, Frames int
	LastStep      int // the number of the last step selected

	sequence Sequence
	from     int
	timed    bool // some step has a time or a text of its own
}

// Schedule counts the selected steps, and draws none. If enough is above 0, it stops as soon as
// there are more frames than that.
func (seq Sequence) Schedule(ctx context.Context, sel Selection, enough int) (Schedule, error) {
	if err := sel.check(seq.Only); err != nil {
		return Schedule{}, err
	}
	s := Schedule{sequence: seq, from: sel.From}
	highest, end := 0, math.MaxInt // the highest step that must exist, and the last step to count
	if len(seq.Only) > 0 {
		highest = slices.Max(seq.Only)
	}
	if len(seq.Only) > 0 && seq.Only[0] != LastStep {
		end = highest
	}
	for step, err := range seq.Trace.Steps(ctx) {
		if step.Last && s.from == LastStep {
			s.from = step.Number
		}
		switch {
		case err != nil:
			return Schedule{}, err
		case step.Last && step.Number < s.from:
			return Schedule{}, noSuchStep(s.from, step.Number)
		case step.Last && step.Number < highest:
			return Schedule{}, noSuchStep(highest, step.Number)
		case s.from == LastStep || !s.picks(&step):
			continue
		}
		s.Steps, s.LastStep = s.Steps+1, step.Number
		s.timed = s.timed || step.Timing != Timing{} || step.Text != ""
		if s.Frames < sel.MaxFrames || sel.MaxFrames == 0 {
			s.Frames++
		}
		if s.Steps == sel.Count || step.Number == end || enough > 0 && s.Frames > enough {
			break
		}
	}
	return s, nil
}

func (sel Selection) check(only []int) error {
	switch {
	case sel.From < LastStep:
		return noSuchStep(sel.From, 0)
	case sel.Count < 0:
		return errs.BadOption(words.NegativeSteps(sel.Count).For("Selection.Count"))
	case sel.MaxFrames < 0 || sel.MaxFrames == 1:
		return errs.BadOption(words.TooFewFrames(sel.MaxFrames).For("Selection.MaxFrames"))
	case len(only) > 0 && only[0] < LastStep:
		return noSuchStep(only[0], 0)
	}
	return nil
}

func noSuchStep(n, last int) error {
	if n < 0 {
		return errs.BadInput(words.NegativeStep(n))
	}
	return errs.BadInput(words.PastLastStep(n, last))
}

func (s *Schedule) picks(step *Step) bool {
	only := s.sequence.Only
	_, listed := slices.BinarySearch(only, step.Number)
	return step.Number >= s.from && (len(only) == 0 || listed || step.Last && only[0] == LastStep)
}

// steps yields one step for each frame, spread evenly over the steps selected. Of the steps that it yields, only
// the first on each topic keeps its full sentence.
func (s Schedule) steps(ctx context.Context) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		var frame, passed int64
		var explained explainedTopics
		for step, err := range s.sequence.Trace.Steps(ctx) {
			if err != nil {
				yield(Step{}, err)
				return
			}
			if !s.picks(&step) {
				continue
			}
			passed++
			if passed <= frame*int64(s.Steps-1)/int64(max(s.Frames-1, 1)) {
				continue
			}
			frame++
			explained.shorten(&step)
			if !yield(step, nil) || frame == int64(s.Frames) {
				return
			}
		}
	}
}

// withStep calls use with step n, or with the last step if n is LastStep. The step has the sentence that it has
// when all the steps are shown.
func (seq Sequence) withStep(ctx context.Context, n int, use func(Step)) error {
	var explained explainedTopics
	for step, err := range seq.Trace.Steps(ctx) {
		explained.shorten(&step)
		switch {
		case err != nil:
			return err
		case step.Number == n || step.Last && n == LastStep:
			use(step)
			return nil
		case step.Last || n < LastStep:
			return noSuchStep(n, step.Number)
		}
	}
	return nil
}

func (seq Sequence) contentAt(ctx context.Context, st *style.Style, n int) (c Content, err error) {
	err = seq.withStep(ctx, n, func(step Step) { c = step.Content(st) })
	return c, err
}
