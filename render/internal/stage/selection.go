package stage

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/refusal"
)

// LastStep stands for the number of a story's last moment.
const LastStep = -1

// A Run is a story, and the way that it is to be shown.
type Run struct {
	Story Story
	// Only lists the steps to show, in order, if not all.
	Only []int
	// AsTree shows each step by the tree so far, of so many Levels, in place of the board.
	AsTree bool
	Levels int
	// Unjudged steps are several positions, and not one answer that a finding could stand under.
	Unjudged bool
	// Unspoken leaves narration, and each figure's own caption, out of the frames, for a player to show as text.
	Unspoken bool
}

// A Selection picks steps from a run, as render.Selection does.
type Selection struct{ From, Count, MaxFrames int }

// A Schedule is a selection that a dry run has counted.
type Schedule struct {
	Steps, Frames int
	LastStep      int // that is selected

	run   Run
	from  int
	timed bool // some moment has a time of its own, or words
}

// Schedule goes through the story without drawing. If enough is above 0, it stops as soon as
// there are more frames than that.
func (r Run) Schedule(ctx context.Context, sel Selection, enough int) (Schedule, error) {
	if err := sel.check(r.Only); err != nil {
		return Schedule{}, err
	}
	s := Schedule{run: r, from: sel.From}
	highest, end := 0, math.MaxInt // the step that must be there, and the last that is wanted
	if len(r.Only) > 0 {
		highest = slices.Max(r.Only)
	}
	if len(r.Only) > 0 && r.Only[0] != LastStep {
		end = highest
	}
	for m, err := range r.Story.Moments(ctx) {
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
		s.timed = s.timed || m.Timing != Timing{} || m.Words != ""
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
		return refusal.BadOption("Selection.Count", words.NegativeSteps(sel.Count))
	case sel.MaxFrames < 0 || sel.MaxFrames == 1:
		return refusal.BadOption("Selection.MaxFrames", words.TooFewFrames(sel.MaxFrames))
	case len(only) > 0 && only[0] < LastStep:
		return noSuchStep(only[0], 0)
	}
	return nil
}

func noSuchStep(n, last int) error {
	if n < 0 {
		return refusal.BadInput(words.NegativeStep(n))
	}
	return refusal.BadInput(words.PastLastStep(n, last))
}

func (s *Schedule) picks(m *Moment) bool {
	only := s.run.Only
	_, listed := slices.BinarySearch(only, m.Number)
	return m.Number >= s.from && (len(only) == 0 || listed || m.Last && only[0] == LastStep)
}

// moments yields one for each frame, spread evenly over the steps selected.
func (s Schedule) moments(ctx context.Context) iter.Seq2[Moment, error] {
	return func(yield func(Moment, error) bool) {
		var frame, passed int64
		for m, err := range s.run.Story.Moments(ctx) {
			if err != nil {
				yield(Moment{}, err)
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

// withMoment hands step n, or LastStep, to use.
func (r Run) withMoment(ctx context.Context, n int, use func(Moment)) error {
	for m, err := range r.Story.Moments(ctx) {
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

func (r Run) viewAt(ctx context.Context, l *look.Look, n int) (v View, err error) {
	err = r.withMoment(ctx, n, func(m Moment) { v = m.view(l) })
	return v, err
}
