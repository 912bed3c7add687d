package job

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"iter"
	"math"
	"path/filepath"
	"slices"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/render"
)

// leastDelayToMove has room for one of a GIF's frames, and for a rest after it.
const leastDelayToMove = 70 * time.Millisecond

// usualFrames is the most that a view has unless the user says otherwise, or 0 for all.
func (d *delivery) usualFrames(v view) int {
	const gifFrames, fewest = 1000, 100
	const vectorSquares = 20_000_000 // in all the frames of a player or an SVG, which take a second or two to compare
	bySquares := vectorSquares / max(d.board.Rows*d.board.Cols, 1)
	switch v {
	case gifView:
		return gifFrames
	case svgView:
		return min(max(bySquares, 2), gifFrames)
	case playerView:
		return min(max(bySquares, fewest), render.MaxPages)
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
	length, err := d.lengthOf(ctx, v, a)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) error {
		d.noteGrouping(o, a)
		if d.Play.Smooth && length > 0 && d.Play.Delay != 0 && d.Play.Delay < leastDelayToMove {
			d.Note(words.TooQuickToMove(leastDelayToMove.String()))
		}
		if length > 5*time.Minute {
			seconds := int(length.Round(time.Second).Seconds())
			d.Warn(words.PlaysLong(OutputName(o.Name), seconds/60, seconds%60))
		}
		a := a.WithProgress(d.Begin(words.Writing(OutputName(o.Name))))
		switch v {
		case gifView:
			return d.Write(o.Name, func(w io.Writer) error { return a.EncodeGIF(ctx, w, &d.Play) })
		case svgView:
			return d.Write(o.Name, func(w io.Writer) error { return a.EncodeSVG(ctx, w, &d.Play) })
		case videoView:
			return d.writeVideoFrames(ctx, o, a, length)
		case playerView:
			return d.Write(o.Name, func(w io.Writer) error { return a.EncodePlayer(ctx, w, &d.Play) })
		case pagesView:
			err := d.Write(o.Name, func(w io.Writer) error { return a.EncodePages(ctx, w) })
			if err == nil {
				d.Note(words.PagesWritten(OutputName(o.Name), a.Len()))
			}
			return err
		}
		written, err := d.writeFiles(ctx, o, a.Frames(ctx), namesBySteps(o, a))
		if err == nil {
			d.warnOfStaleFrames(o, written)
		}
		return err
	}, a.Check(render.Format(o.Format))
}

// lengthOf returns how long a view runs by itself, or 0 if it does not.
func (d *delivery) lengthOf(ctx context.Context, v view, a *render.Animation) (time.Duration, error) {
	if !slices.Contains(timedViews, v) {
		return 0, nil
	}
	length, err := a.Duration(ctx, &d.Play)
	if files := d.videoFrames(length); v == videoView && files > render.MaxPages {
		return 0, words.TooManyVideoFrames(files, d.rate(), render.MaxPages).For("--fps")
	}
	return length, err
}

// rate is that of numbered files for video, which for motion is a GIF's unless it is given.
func (r *Request) rate() int { return cmp.Or(r.FPS, 25) }

func (r *Request) videoFrames(length time.Duration) int {
	return int(math.Round(length.Seconds() * float64(r.rate())))
}

func (d *delivery) writeVideoFrames(ctx context.Context, o Output, a *render.Animation, length time.Duration) error {
	count := max(d.videoFrames(length), 1)
	removed, err := d.removeLaterFrames(o, count)
	if err != nil {
		return err
	}
	shown := map[int]bool{}
	written, err := d.writeFiles(ctx, o, a.VideoFrames(ctx, d.rate(), &d.Play), func(frame render.Frame, i int) string {
		shown[frame.Step] = true
		return o.numbered(i, count-1)
	})
	if err != nil {
		return err
	}
	d.warnOfStaleFrames(o, slices.Concat(written, removed))
	if len(shown) < a.Len() {
		d.Warn(words.StepsBetweenFrames(len(shown), a.Len()))
	}
	return nil
}

// removeLaterFrames removes the frames of an earlier, longer video, which ffmpeg would join to the
// first count. It fails if a file that continues the sequence is not such a frame.
func (d *delivery) removeLaterFrames(o Output, count int) (removed []string, _ error) {
	for n := count; d.HasContent(o.numbered(n, count-1)); n++ {
		name := o.numbered(n, count-1)
		isOwn, err := d.removeUnedited(checksums.VideoFrame, name)
		if err != nil {
			return nil, err
		}
		if !isOwn {
			return nil, words.FileContinuesFrames(InputName(name))
		}
		removed = append(removed, name)
	}
	return removed, nil
}

// A nameFunc names the file of a frame, which has so many before it.
type nameFunc func(frame render.Frame, i int) string

// namesBySteps numbers files by their steps, but grouped ones on from the first, without gaps.
func namesBySteps(o Output, a *render.Animation) nameFunc {
	first := 0
	return func(frame render.Frame, i int) string {
		if i == 0 {
			first = frame.Step
		}
		if a.Steps() == a.Len() {
			return o.numbered(frame.Step, a.LastStep())
		}
		return o.numbered(first+i, first+a.Len()-1)
	}
}

// writeFiles writes a file for each frame, and returns their names. It encodes a repeated picture only once.
func (d *delivery) writeFiles(
	ctx context.Context, o Output, frames iter.Seq2[render.Frame, error], nameOf nameFunc,
) (written []string, _ error) {
	var last *render.Figure
	var encoded bytes.Buffer
	content := func(w io.Writer) error {
		_, err := w.Write(encoded.Bytes())
		return err
	}
	for frame, err := range frames {
		if err == nil && frame.Figure != last {
			last = frame.Figure
			d.warnOnce(last.Warnings(render.Format(o.Format)))
			encoded.Reset()
			err = last.Encode(ctx, &encoded, render.Format(o.Format))
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		name := nameOf(frame, len(written))
		if d.viewOf(o) == videoView {
			_, err = d.writeRecorded(checksums.VideoFrame, name, content)
		} else {
			err = d.Write(name, content)
		}
		if err != nil {
			return nil, err
		}
		written = append(written, name)
	}
	return written, nil
}

// warnOfStaleFrames points out other files of the same pattern than those that this run replaces or
// removes, since a program that takes all the files of the pattern will take those too.
func (d *delivery) warnOfStaleFrames(o Output, handled []string) {
	isHandled := map[string]bool{}
	for _, name := range handled {
		isHandled[filepath.Clean(name)] = true
	}
	stale := slices.DeleteFunc(o.Existing(d), func(name string) bool { return isHandled[name] })
	if len(stale) > 0 {
		first := slices.MinFunc(stale, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
		d.Warn(words.StaleFrames(len(stale), first))
	}
}
