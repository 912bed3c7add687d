package job

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
)

// usualFrames is the most that a view has unless the user says otherwise, or 0 for all.
func (d *delivery) usualFrames(v view) int {
	const gifFrames, fewest = 1000, 100
	const playerSquares = 20_000_000 // in all its frames, which take a second or two to compare
	switch v {
	case gifView:
		return gifFrames
	case playerView:
		return min(max(playerSquares/max(d.board.Rows*d.board.Cols, 1), fewest), render.MaxPages)
	}
	return 0
}

// noteGrouping says so if a frame stands for several steps.
func (d *delivery) noteGrouping(o Output, a *render.Animation) {
	if a.Steps() > a.Len() {
		d.Note(words.StepsGrouped(OutputName(o.Name), a.Steps(), a.Len()))
	}
}

func (d *delivery) prepareFrames(ctx context.Context, o Output, v view, trace *render.Trace) (writeFunc, error) {
	sel := d.Selection
	sel.MaxFrames = cmp.Or(sel.MaxFrames, d.usualFrames(v))
	a, err := trace.Animate(ctx, &sel, d.optionsFor(o))
	if err != nil {
		return nil, err
	}
	d.warnOnce(a.Warnings(render.Format(o.Format)))
	if v == filesView && a.Len() > render.MaxPages {
		return nil, words.TooManyFiles(a.Len(), render.MaxPages).For("--steps")
	}
	return func(ctx context.Context) error {
		d.noteGrouping(o, a)
		a := a.WithProgress(d.Begin(words.Writing(OutputName(o.Name))))
		switch v {
		case gifView:
			return d.Write(o.Name, func(w io.Writer) error { return a.EncodeGIF(ctx, w, &d.Play) })
		case playerView:
			return d.Write(o.Name, func(w io.Writer) error { return a.EncodePlayer(ctx, w, &d.Play) })
		case pagesView:
			err := d.Write(o.Name, func(w io.Writer) error { return a.EncodePages(ctx, w) })
			if err == nil {
				d.Note(words.PagesWritten(OutputName(o.Name), a.Len()))
			}
			return err
		}
		return d.writeFiles(ctx, o, a)
	}, a.Check(render.Format(o.Format))
}

// writeFiles numbers its files by their steps, but grouped ones on from the first, without gaps.
func (d *delivery) writeFiles(ctx context.Context, o Output, a *render.Animation) error {
	first, done, written := 0, 0, map[string]bool{}
	for frame, err := range a.Frames(ctx) {
		if err != nil {
			return err
		}
		if done == 0 {
			first = frame.Step
		}
		number, last := first+done, first+a.Len()-1
		if a.Steps() == a.Len() {
			number, last = frame.Step, a.LastStep()
		}
		d.warnOnce(frame.Figure.Warnings(render.Format(o.Format)))
		name := o.numbered(number, last)
		written[filepath.Clean(name)] = true
		err = d.Write(name, func(w io.Writer) error { return frame.Figure.Encode(ctx, w, render.Format(o.Format)) })
		if err != nil {
			return err
		}
		done++
	}
	d.warnOfStaleFrames(o, written)
	return nil
}

// warnOfStaleFrames points out files of the same pattern that this run does not replace, since
// whatever makes a video of the frames will take those too.
func (d *delivery) warnOfStaleFrames(o Output, written map[string]bool) {
	stale := slices.DeleteFunc(o.Existing(d), func(name string) bool { return written[name] })
	if len(stale) > 0 {
		first := slices.MinFunc(stale, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
		d.Warn(words.StaleFrames(len(stale), first))
	}
}
