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
	// Only lists the steps to show, in order, if not all.
	Only []int
	// AsTree shows each step by the tree so far, of so many Levels, in place of the board.
	AsTree bool
	Levels int
	// Unjudged says that the steps are several positions, and not one answer, so no finding is shown under them.
	Unjudged bool
	// WithoutText leaves narration, and each figure's own caption, out of the frames, for a player to show as text.
	WithoutText bool
}

// A Selection picks steps from a run, as render.Selection does.
type Selection struct{ From, Count, MaxFrames int }

// A Schedule is a selection whose steps and frames have been counted.
type Schedule struct {
	Steps, Frames int
	LastStep      int // that is selected

	sequence Sequence
	from     int
	timed    bool // some step has a time or a text of its own
}

// Schedule counts the selected steps, and draws none. If enough is above 0, it stops as soon as
// there are more frames than that.
func (r Sequence) Schedule(ctx context.Context, sel Selection, enough int) (Schedule, error) {
	if err := sel.check(r.Only); err != nil {
		return Schedule{}, err
	}
	s := Schedule{sequence: r, from: sel.From}
	highest, end := 0, math.MaxInt // the step that must be there, and the last that is wanted
	if len(r.Only) > 0 {
		highest = slices.Max(r.Only)
	}
	if len(r.Only) > 0 && r.Only[0] != LastStep {
		end = highest
	}
	for m, err := range r.Trace.Steps(ctx) {
		if m.Last && s.from == LastStep {
			s.from = m.Number
		}
		switch {
		case err != nil:
			return Schedule{}, err
		case m.Last && m.Number < s.from:
			return Schedule{}, noSuchStep(s.from, m.Number)
		case m.Last && m.Number < highest:
			return Schedule{}, noSuchStep(highest, m.Number)
		case s.from == LastStep || !s.picks(&m):
			continue
		}
		s.Steps, s.LastStep = s.Steps+1, m.Number
		s.timed = s.timed || m.Timing != Timing{} || m.Text != ""
		if s.Frames < sel.MaxFrames || sel.MaxFrames == 0 {
			s.Frames++
		}
		if s.Steps == sel.Count || m.Number == end || enough > 0 && s.Frames > enough {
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

func (s *Schedule) picks(m *Step) bool {
	only := s.sequence.Only
	_, listed := slices.BinarySearch(only, m.Number)
	return m.Number >= s.from && (len(only) == 0 || listed || m.Last && only[0] == LastStep)
}

// steps yields one step for each frame, spread evenly over the steps selected.
func (s Schedule) steps(ctx context.Context) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		var frame, passed int64
		for m, err := range s.sequence.Trace.Steps(ctx) {
			if err != nil {
				yield(Step{}, err)
				return
			}
			if !s.picks(&m) {
				continue
			}
			passed++
			if passed <= frame*int64(s.Steps-1)/int64(max(s.Frames-1, 1)) {
				continue
			}
			frame++
			if !yield(m, nil) || frame == int64(s.Frames) {
				return
			}
		}
	}
}

// withStep calls use with step n, or with the last step if n is LastStep.
func (r Sequence) withStep(ctx context.Context, n int, use func(Step)) error {
	for m, err := range r.Trace.Steps(ctx) {
		switch {
		case err != nil:
			return err
		case m.Number == n || m.Last && n == LastStep:
			use(m)
			return nil
		case m.Last || n < LastStep:
			return noSuchStep(n, m.Number)
		}
	}
	return nil
}

func (r Sequence) contentAt(ctx context.Context, st *style.Style, n int) (c Content, err error) {
	err = r.withStep(ctx, n, func(m Step) { c = m.Content(st) })
	return c, err
}
