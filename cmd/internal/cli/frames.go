package cli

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
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
)

// This file writes the outputs that have a picture for each step.

// minDelayForMotion is the shortest step that has time for one GIF frame of motion and a pause after it.
const minDelayForMotion = 70 * time.Millisecond

// defaultMaxFrames returns the limit on an output's frames when --max-frames is not given, or 0 for no limit.
func (d *delivery) defaultMaxFrames(kind outputKind) int {
	const gifFrames, minPlayerFrames = 1000, 100
	// The frames of a player or an SVG are compared with each other, and this many squares take a second or two.
	const vectorSquares = 20_000_000
	bySquares := vectorSquares / max(d.info.board.area(), 1)
	switch kind {
	case gifOutput, videoOutput:
		return gifFrames
	case animatedSVGOutput:
		return min(max(bySquares, 2), gifFrames)
	case playerOutput:
		return min(max(bySquares, minPlayerFrames), render.MaxPages)
	}
	return 0
}

// noteGrouping tells the user if a frame stands for several steps.
func (d *delivery) noteGrouping(o output, a *render.Animation) {
	if a.Steps() > a.Len() {
		d.note(words.StepsGrouped(fileio.OutputName(o.name), a.Steps(), a.Len()))
	}
}

func (d *delivery) prepareFrames(ctx context.Context, p *preparedOutput) (err error) {
	selection := d.selection
	selection.MaxFrames = cmp.Or(selection.MaxFrames, d.defaultMaxFrames(p.kind))
	if p.animation, err = p.trace.Animate(ctx, &selection, d.optionsFor(p.output)); err != nil {
		return err
	}
	d.warnOnce(p.animation.Warnings(p.pictureFormat()))
	if p.kind == stepFilesOutput && p.animation.Len() > render.MaxPages {
		return words.TooManyFiles(p.animation.Len(), render.MaxPages).For("--steps")
	}
	if slices.Contains(timedOutputs, p.kind) {
		p.duration, err = p.animation.Duration(ctx, &d.play)
	}
	if files := d.videoFrameCount(p.duration); p.kind == videoFramesOutput && files > render.MaxPages {
		return words.TooManyVideoFrames(files, d.frameRate(), render.MaxPages).For("--fps")
	}
	if err == nil && p.kind == videoOutput {
		err = d.checkVideo(ctx, p)
	}
	if err != nil {
		return err
	}
	return p.animation.Check(p.pictureFormat())
}

func (d *delivery) writeFrames(ctx context.Context, p *preparedOutput) error {
	name := fileio.OutputName(p.name)
	d.noteGrouping(p.output, p.animation)
	if d.play.Smooth && p.duration > 0 && d.play.Delay != 0 && d.play.Delay < minDelayForMotion {
		d.note(words.TooQuickToMove(minDelayForMotion.String()))
	}
	if p.duration > 5*time.Minute {
		seconds := int(p.duration.Round(time.Second).Seconds())
		d.warn(words.PlaysLong(name, seconds/60, seconds%60))
	}
	a := p.animation.WithProgress(d.begin(words.Writing(name)))
	switch p.kind {
	case gifOutput:
		return d.files.Write(p.name, func(w io.Writer) error { return a.EncodeGIF(ctx, w, &d.play) })
	case animatedSVGOutput:
		return d.files.Write(p.name, func(w io.Writer) error { return a.EncodeSVG(ctx, w, &d.play) })
	case playerOutput:
		return d.files.Write(p.name, func(w io.Writer) error { return a.EncodePlayer(ctx, w, &d.play) })
	case pagesOutput:
		err := d.files.Write(p.name, func(w io.Writer) error { return a.EncodePages(ctx, w) })
		if err == nil {
			d.note(words.PagesWritten(name, a.Len()))
		}
		return err
	case videoOutput:
		return d.writeVideo(ctx, p.output, a)
	case videoFramesOutput:
		return d.writeVideoFrames(ctx, p.output, a, p.duration)
	}
	return d.writeStepFiles(ctx, p.output, a)
}

// frameRate returns the rate of frames for video. The default is the rate of a GIF's motion.
func (r *request) frameRate() int { return cmp.Or(r.fps, 25) }

func (r *request) videoFrameCount(duration time.Duration) int {
	return int(math.Round(duration.Seconds() * float64(r.frameRate())))
}

// writeStepFiles numbers each file by its step. If steps are grouped, it numbers the files
// consecutively from the first step, so that there are no gaps.
func (d *delivery) writeStepFiles(ctx context.Context, o output, a *render.Animation) error {
	first := 0
	written, err := d.writeNumberedFiles(ctx, o, a.Frames(ctx), func(frame render.Frame, index int) string {
		if index == 0 {
			first = frame.Step
		}
		if a.Steps() == a.Len() {
			return o.fileForStep(frame.Step, a.LastStep())
		}
		return o.fileForStep(first+index, first+a.Len()-1)
	})
	if err == nil {
		d.warnOfStaleFrames(o, written)
	}
	return err
}

func (d *delivery) writeVideoFrames(ctx context.Context, o output, a *render.Animation, duration time.Duration) error {
	count := max(d.videoFrameCount(duration), 1)
	removed, err := d.removeLaterFrames(o, count)
	if err != nil {
		return err
	}
	frames, stepsShown := a.VideoFrames(ctx, d.frameRate(), &d.play), map[int]bool{}
	written, err := d.writeNumberedFiles(ctx, o, frames, func(frame render.Frame, index int) string {
		stepsShown[frame.Step] = true
		return o.fileForStep(index, count-1)
	})
	if err != nil {
		return err
	}
	d.warnOfStaleFrames(o, slices.Concat(written, removed))
	if len(stepsShown) < a.Len() {
		d.warn(words.StepsBetweenFrames(len(stepsShown), a.Len()))
	}
	return nil
}

// removeLaterFrames removes the frames of an earlier, longer video, which ffmpeg would append to the
// new ones. It fails if a file that continues the sequence is not such a frame.
func (d *delivery) removeLaterFrames(o output, count int) (removed []string, _ error) {
	for n := count; d.files.HasContent(o.fileForStep(n, count-1)); n++ {
		name := o.fileForStep(n, count-1)
		isOwn, err := d.files.RemoveUnedited(checksums.VideoFrame, name)
		if err != nil {
			return nil, err
		}
		if !isOwn {
			return nil, words.FileContinuesFrames(fileio.InputName(name))
		}
		removed = append(removed, name)
	}
	return removed, nil
}

// writeNumberedFiles writes a file for each frame, and returns their names. A picture that repeats is encoded once.
func (d *delivery) writeNumberedFiles(
	ctx context.Context, o output, frames iter.Seq2[render.Frame, error], nameOf func(f render.Frame, index int) string,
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
			d.warnOnce(last.Warnings(o.pictureFormat()))
			encoded.Reset()
			err = last.Encode(ctx, &encoded, o.pictureFormat())
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		name := nameOf(frame, len(written))
		if o.kind == videoFramesOutput {
			_, err = d.files.WriteRecorded(checksums.VideoFrame, name, content)
		} else {
			err = d.files.Write(name, content)
		}
		if err != nil {
			return nil, err
		}
		written = append(written, name)
	}
	return written, nil
}

// warnOfStaleFrames warns of files that match the output's name but that this call has neither replaced
// nor removed. A program that takes all the matching files would take those too.
func (d *delivery) warnOfStaleFrames(o output, handled []string) {
	isHandled := map[string]bool{}
	for _, name := range handled {
		isHandled[filepath.Clean(name)] = true
	}
	stale := slices.DeleteFunc(o.matchingFiles(d.files), func(name string) bool { return isHandled[name] })
	if len(stale) > 0 {
		first := slices.MinFunc(stale, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
		d.warn(words.StaleFrames(len(stale), first))
	}
}
