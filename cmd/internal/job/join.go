package job

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
)

// mostJoinedSquares bounds the memory that the boards of all the lines take.
const mostJoinedSquares = 1 << 24

// Join returns the subject of other calls' pictures: as a still, their lettered panels, and otherwise a step each.
func Join(count int, pictures iter.Seq2[Preview, error]) Subject {
	return func(ctx context.Context, j *Job) (*Result, error) {
		if panels := j.stepsSelected(count); panels > render.MaxPanels && j.anyOutput(j.isOnePicture) {
			return nil, words.TooManyLinesForSheet(panels, render.MaxPanels).For("--steps")
		}
		r := &Result{panels: true, isSheet: true, conflicts: true, lacks: ofLook}
		var overlays []render.Overlay // that suit one of the pictures
		var failure error
		trace, err := render.TraceFigures(func(yield func(*render.Figure) bool) {
			squares := 0
			for p, err := range pictures {
				squares += p.Board.Rows * p.Board.Cols
				if err == nil && squares > mostJoinedSquares {
					err = words.TooMuchToJoin(mostJoinedSquares)
				}
				failure = err
				if err != nil || !yield(p.Figure) {
					return
				}
				r.board, r.lacks = larger(r.board, p.Board), r.lacks&^p.shown
				if p.shown&Boards != 0 && !slices.Contains(overlays, Overlays(p.kind)[0]) {
					overlays = append(overlays, Overlays(p.kind)...)
				}
			}
		})
		if err := cmp.Or(failure, err); err != nil {
			return nil, err
		}
		// The overlays and annotations were the lines' defaults, and are none of the whole's.
		for _, overlay := range j.Options.Show {
			if !slices.Contains(overlays, overlay) && !slices.Contains(j.Defaults, "--show") {
				j.Note(words.UnusedInFigure(words.List{words.OverlayName(string(overlay))}))
			}
		}
		j.dropIdleDefaults(r)
		if err := j.checkOnBoard(j.annotatedSpots(), r.board); err != nil && r.lacks&Boards == 0 {
			return nil, err
		}
		j.Options.Show = nil
		j.dropAnnotations(func(words.Option, []Spot) bool { return true })

		r.trace = known(trace)
		r.picture = func(o *render.Options) (*render.Figure, error) {
			o.Letters = true
			return trace.Only(j.Only...).Sheet(ctx, &j.Selection, o)
		}
		return r, nil
	}
}

// isOnePicture reports whether an output of a join has all the selected lines as panels of one picture.
func (r *Request) isOnePicture(o Output) bool {
	v := r.viewOfSteps(o)
	return v == resultView || v == sheetView
}

// stepsSelected returns how many frames the request selects from a run of so many steps.
func (r *Request) stepsSelected(steps int) int {
	switch {
	case len(r.Only) > 0:
		steps = min(steps, len(slices.Compact(slices.Sorted(slices.Values(r.Only)))))
	case r.Selection.From == render.LastStep:
		steps = 1
	default:
		steps = min(steps-r.Selection.From, cmp.Or(r.Selection.Count, steps))
	}
	return min(steps, cmp.Or(r.Selection.MaxFrames, steps))
}
