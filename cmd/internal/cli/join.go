package cli

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
)

// maxJoinedSquares limits the memory that the boards of all the lines take.
const maxJoinedSquares = 1 << 24

func (c *call) readJoinArgs() (err error) {
	switch {
	case len(c.args) == 0:
		return words.JoinNeedsFile
	case !c.namesOutput():
		return words.JoinNeedsOutput
	}
	c.lines, err = c.readLines(c.args[0], fileio.TextEncoding{Name: c.encoding})
	if err == nil && c.lines == nil {
		return words.About(fileio.InputName(c.args[0]), words.NoCalls)
	}
	return err
}

// A joinedFigures is the result of the join command. Each line's picture is a lettered panel of its
// still picture, and one of its steps.
type joinedFigures struct {
	resultInfo
	*call
	steps     *render.Trace
	lineError error // why drawLines stopped early, or nil
}

func (c *call) computeJoin(ctx context.Context) (result, error) {
	isOnePicture := func(o output) bool { return c.kindOf(o, true) == resultOutput || c.kindOf(o, true) == sheetOutput }
	if panels := c.selectedLines(); panels > render.MaxPanels && c.anyOutput(isOnePicture) {
		return nil, words.TooManyLinesForSheet(panels, render.MaxPanels).For("--steps")
	}
	info := resultInfo{drawn: contents{picture: true}, hasPanels: true, isSheet: true, marksConflicts: true}
	r := &joinedFigures{resultInfo: info, call: c}
	steps, err := render.TraceFigures(r.drawLines(ctx))
	if err := cmp.Or(r.lineError, err); err != nil {
		return nil, err
	}
	r.steps = steps

	for _, overlay := range c.givenOverlays() {
		if !r.drawn.takes(overlay) {
			c.note(words.UnusedInFigure(words.List{words.OverlayName(string(overlay))}))
		}
	}
	spots := c.styleFor(r.about()).annotatedSpots()
	if err := checkOnBoard(spots, r.board, c.style.Base); err != nil && r.drawn.hasBoards() {
		return nil, err
	}
	// The lines have taken these as their defaults, so the joined figure has none of its own.
	c.style.Show, c.style.annotations, c.style.Fill = nil, nil, render.Fill{}
	return r, nil
}

// selectedLines returns how many of a join's lines are left by --steps and --max-frames.
func (r *request) selectedLines() int {
	n := len(r.lines)
	switch {
	case len(r.listedSteps) > 0:
		n = min(n, len(slices.Compact(slices.Sorted(slices.Values(r.listedSteps)))))
	case r.selection.From == render.LastStep:
		n = 1
	default:
		n = min(n-r.selection.From, cmp.Or(r.selection.Count, n))
	}
	return min(n, cmp.Or(r.selection.MaxFrames, n))
}

// drawLines yields the picture of each line, and adds what it contains to the result's info.
func (r *joinedFigures) drawLines(ctx context.Context) iter.Seq[*render.Figure] {
	return func(yield func(*render.Figure) bool) {
		runner := r.newLineRunner()
		defer runner.console.End()
		progress, squares := r.begin(words.Joining), 0
		for i, l := range r.lines {
			progress(float64(i) / float64(len(r.lines)))
			p, err := runner.preview(ctx, l)
			squares += p.Board.area()
			if err == nil && squares > maxJoinedSquares {
				err = words.TooMuchToJoin(maxJoinedSquares)
			}
			if r.lineError = err; err != nil || !yield(p.Figure) {
				return
			}
			r.board = larger(r.board, p.Board)
			r.drawn = r.drawn.union(p.delivery.contentsOf(p.delivery.outputs[0]))
		}
	}
}

func (r *joinedFigures) figure(ctx context.Context, o *render.Options) (*render.Figure, error) {
	o.Letters = true
	return r.steps.Only(r.listedSteps...).Sheet(ctx, &r.selection, o)
}

func (r *joinedFigures) trace(context.Context) (*render.Trace, error) { return r.steps, nil }
