package stage

import (
	"cmp"
	"context"
	"image"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/solve"
)

// A Stage is the page that all steps of a run share. It serves one goroutine.
type Stage struct {
	run   Run
	page  *page.Page
	shown presentation
	paint painter
	first View
}

// A Frame is the figure of one step.
type Frame struct {
	Step int
	Timing
	// Caption is the words of the step's own figure in a FigureStory, as plain text.
	Caption string
	page.Figure
}

// Stage lays the run's steps out.
func (r Run) Stage(ctx context.Context, l *look.Look) (*Stage, error) {
	pr, first, err := r.presentation(ctx, l)
	if err == nil && l.Narrate && !r.Unspoken {
		pr.Narration, err = r.longestSentences(ctx, l)
	}
	if err != nil {
		return nil, err
	}
	p, err := page.Fit(l, pr.Body)
	for err == nil && pr.makeRoom != nil && pr.makeRoom(p.Space) {
		p, err = page.Fit(l, pr.Body)
	}
	if err != nil {
		return nil, err
	}
	return &Stage{r, p, pr, pr.painterIn(p.Space, RoleIn(p.Space)), first}, nil
}

// longestSentences looks only so far into a story that does not say. A later one that is longer is set smaller.
func (r Run) longestSentences(ctx context.Context, l *look.Look) (longest []words.Message, _ error) {
	const furthest = 1000
	if measured, ok := r.Story.(MeasuredStory); ok {
		return measured.LongestSentences(l), nil
	}
	most := 0
	for m, err := range r.Story.Moments(ctx) {
		if err != nil || m.Number == furthest {
			return longest, err
		}
		if sentence := m.sentence(l); len(l.Say(sentence)) > most {
			longest, most = []words.Message{sentence}, len(l.Say(sentence))
		}
	}
	return longest, nil
}

// Step draws step n, or LastStep.
func (s *Stage) Step(ctx context.Context, n int) (f Frame, err error) {
	missing := s.run.withMoment(ctx, n, func(m Moment) { f, err = s.frame(m, m.view(s.page.Look)) })
	return f, cmp.Or(missing, err)
}

// Frames draws a schedule's frames in order. Each knows what differs from the one before.
func (s *Stage) Frames(ctx context.Context, schedule Schedule) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		before, r := s.first, reader{}
		var shown subject
		for m, err := range schedule.moments(ctx) {
			var f Frame
			err = cmp.Or(err, ctx.Err())
			if err == nil {
				v := m.view(s.page.Look)
				f, err = s.frame(m, v, board.DirtyRegion(s.page.Look, before.Board, v.Board))
				next := s.subjectOf(v, f)
				f.Timing, f.Cut = r.timing(m, s.page.Look), next != shown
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

func (s *Stage) subjectOf(v View, f Frame) subject {
	if v.Figure != nil {
		return subject{s.page.Say(v.Figure.Body.Title), f.Board, v.Figure.Extent}
	}
	return subject{extent: v.Board.Size()}
}

func (s *Stage) frame(m Moment, v View, dirty ...solve.Region) (Frame, error) {
	l, sentence := s.page.Look, m.sentence(s.page.Look)
	shown := s.shown
	redraw := func(other page.Space) compose.Block { return shown.painterIn(other, RoleIn(other))(v) }
	figure, err := s.page.Show(s.paint(v, dirty...), sentence, v.description(l), redraw)
	figure.Narration = func() string { return l.AsText(sentence) }
	f := Frame{Step: m.Number, Figure: figure}
	if v.Figure != nil {
		f.Caption = text.Plain(v.Figure.Words())
	}
	return f, err
}
