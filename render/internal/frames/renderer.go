package frames

import (
	"cmp"
	"context"
	"image"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
)

// A Renderer draws the steps of a sequence, all in one layout. Only one goroutine may use it.
type Renderer struct {
	sequence Sequence
	layout   *layout.Layout
	shown    presentation
	draw     stepDrawer
}

// A StepFigure is the figure of one step.
type StepFigure struct {
	Step int
	Timing
	// Caption is the step's own Text, without any markup.
	Caption string
	layout.Figure

	board shownBoard
}

// A shownBoard is the kind, the size and the place of the board in a figure.
type shownBoard struct {
	title   string
	extent  image.Point
	squares image.Rectangle
}

// NewRenderer lays out the sequence's steps.
func (seq Sequence) NewRenderer(ctx context.Context, st *style.Style) (*Renderer, error) {
	pr, _, err := seq.presentation(ctx, st)
	if err == nil && st.Narrate && !seq.WithoutText {
		pr.Narration, err = seq.longestSentences(ctx, st)
	}
	if err != nil {
		return nil, err
	}
	fitted, err := layout.Fit(st, pr.Body)
	for err == nil && pr.makeRoom != nil && pr.makeRoom(fitted.Space) {
		fitted, err = layout.Fit(st, pr.Body)
	}
	if err != nil {
		return nil, err
	}
	return &Renderer{seq, fitted, pr, pr.drawerIn(fitted.Space, roleIn(fitted.Space))}, nil
}

// longestSentences returns the narration that room must be reserved for. Unless the trace is a [MeasuredTrace], it
// reads only the first thousand steps. A longer sentence after those is drawn in smaller type.
func (seq Sequence) longestSentences(ctx context.Context, st *style.Style) (longest []words.Message, _ error) {
	const furthest = 1000
	if measured, ok := seq.Trace.(MeasuredTrace); ok {
		return measured.LongestSentences(st), nil
	}
	most := 0
	for step, err := range seq.Trace.Steps(ctx) {
		if err != nil || step.Number == furthest {
			return longest, err
		}
		if sentence := step.sentence(st); len(st.Say(sentence)) > most {
			longest, most = []words.Message{sentence}, len(st.Say(sentence))
		}
	}
	return longest, nil
}

// Step draws step n, or LastStep.
func (r *Renderer) Step(ctx context.Context, n int) (f StepFigure, err error) {
	missing := r.sequence.withStep(ctx, n, func(step Step) {
		st := r.layout.Style
		if f, err = r.figureOf(step); err != nil || st.Caption != "" {
			return
		}
		if whole, ok := step.Content(st).Picture.(Figure); ok {
			f.Scene.Title = whole.title(st)
		}
	})
	return f, cmp.Or(missing, err)
}

// Frames draws a schedule's frames in order.
func (r *Renderer) Frames(ctx context.Context, schedule Schedule) iter.Seq2[StepFigure, error] {
	return func(yield func(StepFigure, error) bool) {
		var timer readingTimer
		var before shownBoard
		for step, err := range schedule.steps(ctx) {
			var f StepFigure
			if err = cmp.Or(err, ctx.Err()); err == nil {
				f, err = r.figureOf(step)
				f.Timing, f.Cut = timer.timing(step, r.layout.Style), f.board != before
				before = f.board
			}
			if !yield(f, err) || err != nil {
				return
			}
		}
	}
}

func (r *Renderer) figureOf(step Step) (StepFigure, error) {
	st, drawerIn := r.layout.Style, r.shown.drawerIn
	content, sentence := step.Content(st), step.sentence(st)
	description := content.Picture.Describe(st)
	redraw := func(other layout.Space) compose.Block { return drawerIn(other, roleIn(other))(content) }
	figure, err := r.layout.Show(r.draw(content), sentence, description.Text, redraw)
	figure.Narration = func() string { return st.AsText(sentence) }
	shown := shownBoard{st.AsText(description.Title), description.Extent, figure.Board}
	return StepFigure{Step: step.Number, Caption: text.Plain(step.Text), Figure: figure, board: shown}, err
}
