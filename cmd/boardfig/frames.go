package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/boardfig/boardfig/render"
)

// gifFrames is the most that a GIF has unless the user says otherwise.
const gifFrames = 1000

// noteGrouping says so if a frame stands for several steps.
func (d *delivery) noteGrouping(o output, a *render.Animation) {
	if a.Steps() > a.Len() {
		d.console.note("%s: %d steps are grouped into %d frames; --max-frames or --steps changes that", o.name(), a.Steps(), a.Len())
	}
}

func (d *delivery) prepareFrames(ctx context.Context, o output, v view, trace *render.Trace) (job, error) {
	sel := d.steps.selection
	if v == gifView {
		sel.MaxFrames = cmp.Or(sel.MaxFrames, gifFrames)
	}
	a, err := trace.Animate(ctx, &sel, d.options)
	if err != nil {
		return nil, err
	}
	if v == filesView && a.Len() > render.MaxPages {
		return nil, fmt.Errorf("%d files are past the limit of 10,000; choose fewer steps with --steps, or group them with --max-frames", a.Len())
	}
	return func(ctx context.Context) error {
		d.noteGrouping(o, a)
		a := a.WithProgress(d.console.beginTask("writing " + filepath.Base(o.name())))
		switch v {
		case gifView:
			return d.send(o, func(w io.Writer) error { return a.EncodeGIF(ctx, w, &d.steps.play) })
		case pagesView:
			return d.send(o, func(w io.Writer) error { return a.EncodePages(ctx, w) })
		}
		return d.writeFiles(ctx, o, a)
	}, a.Check(render.Format(o.format))
}

// writeFiles numbers its files on from the first step, so grouped ones have no gaps.
func (d *delivery) writeFiles(ctx context.Context, o output, a *render.Animation) error {
	first, done := 0, 0
	for frame, err := range a.Frames(ctx) {
		if err != nil {
			return err
		}
		if done == 0 {
			first = frame.Step
		}
		err = d.files.write(o.numbered(first+done, first+a.Len()-1), func(w io.Writer) error {
			return frame.Figure.Encode(ctx, w, render.Format(o.format))
		})
		if done++; err != nil {
			return err
		}
	}
	return nil
}
