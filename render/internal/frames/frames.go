package frames

import (
	"cmp"
	"context"
	"image"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/solve"
)

// A Renderer is the page that all steps of a run share. It serves one goroutine.
type Renderer struct {
	sequence Sequence
	layout   *layout.Layout
	shown    presentation
	paint    painter
	first    View
}

// A StepFigure is the figure of one step.
type StepFigure struct {
	Step int
	Timing
	// Caption is the words of the step's own figure in a FigureStory, as plain text.
	Caption string
	layout.Figure
}

// Renderer lays the run's steps out.
func (r Sequence) NewRenderer(ctx context.Context, st *style.Style) (*Renderer, error) {
	pr, first, err := r.presentation(ctx, st)
	if err == nil && st.Narrate && !r.WithoutText {
		pr.Narration, err = r.longestSentences(ctx, st)
	}
	if err != nil {
		return nil, err
	}
	p, err := layout.Fit(st, pr.Body)
	for err == nil && pr.makeRoom != nil && pr.makeRoom(p.Space) {
		p, err = layout.Fit(st, pr.Body)
	}
	if err != nil {
		return nil, err
	}
	return &Renderer{r, p, pr, pr.painterIn(p.Space, RoleIn(p.Space)), first}, nil
}

// longestSentences looks only so far into a story that does not say. A later one that is longer is set smaller.
func (r Sequence) longestSentences(ctx context.Context, st *style.Style) (longest []words.Message, _ error) {
	const furthest = 1000
	if measured, ok := r.Trace.(MeasuredTrace); ok {
		return measured.LongestSentences(st), nil
	}
	most := 0
	for m, err := range r.Trace.Steps(ctx) {
		if err != nil || m.Number == furthest {
			return longest, err
		}
		if sentence := m.sentence(st); len(st.Say(sentence)) > most {
			longest, most = []words.Message{sentence}, len(st.Say(sentence))
		}
	}
	return longest, nil
}

// Step draws step n, or LastStep.
func (s *Renderer) Step(ctx context.Context, n int) (f StepFigure, err error) {
	missing := s.sequence.withStep(ctx, n, func(m Step) { f, err = s.frame(m, m.view(s.layout.Style)) })
	return f, cmp.Or(missing, err)
}

// Frames draws a schedule's frames in order. Each knows what differs from the one before.
func (s *Renderer) Frames(ctx context.Context, schedule Schedule) iter.Seq2[StepFigure, error] {
	return func(yield func(StepFigure, error) bool) {
		before, r := s.first, readingTimer{}
		var shown subject
		for m, err := range schedule.steps(ctx) {
			var f StepFigure
			err = cmp.Or(err, ctx.Err())
			if err == nil {
				v := m.view(s.layout.Style)
				f, err = s.frame(m, v, board.DirtyRegion(s.layout.Style, before.Board, v.Board))
				next := s.subjectOf(v, f)
				f.Timing, f.Cut = r.timing(m, s.layout.Style), next != shown
				before, shown = v, next
			}
			if !yield(f, err) || err != nil {
				return
			}
		}
	}
}

// A subject is the board that a frame shows: its kind and size, and where it is.
type subject struct {
	title   string
	squares image.Rectangle
	extent  image.Point
}

func (s *Renderer) subjectOf(v View, f StepFigure) subject {
	if v.Figure != nil {
		return subject{s.layout.Say(v.Figure.Body.Title), f.Board, v.Figure.Extent}
	}
	return subject{extent: v.Board.Size()}
}

func (s *Renderer) frame(m Step, v View, dirty ...solve.Region) (StepFigure, error) {
	st, sentence := s.layout.Style, m.sentence(s.layout.Style)
	shown := s.shown
	redraw := func(other layout.Space) compose.Block { return shown.painterIn(other, RoleIn(other))(v) }
	figure, err := s.layout.Show(s.paint(v, dirty...), sentence, v.description(st), redraw)
	figure.Narration = func() string { return st.AsText(sentence) }
	f := StepFigure{Step: m.Number, Figure: figure}
	if v.Figure != nil {
		f.Caption = text.Plain(v.Figure.Words())
	}
	return f, err
}
