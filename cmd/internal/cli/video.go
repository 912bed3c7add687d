package cli

import (
	"context"
	"image"
	imagedraw "image/draw"
	"io"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
)

// The limits of an MP4. Few players take a larger picture.
const (
	maxVideoSide   = 4096
	maxVideoFrames = 200_000
)

// A Video is a sequence of opaque pictures at a constant rate. Their width and height are even.
type Video struct {
	Size image.Point
	FPS  int
	// Pictures may reuse one image, so each must be used before the next is asked for.
	Pictures iter.Seq2[*image.RGBA, error]
}

// A VideoEncoder writes a video as an MP4 file.
type VideoEncoder func(context.Context, io.Writer, Video) error

// An EncoderError is the failure of the program that encodes a video.
type EncoderError struct{ words.Message }

// findVideoEncoder looks for the encoder before any work is done, if an output needs it.
func (c *call) findVideoEncoder() (err error) {
	switch {
	case !c.anyOutput(func(o output) bool { return o.format == mp4Format }):
	case c.env.FindVideoEncoder == nil:
		err = words.NoVideoHere
	default:
		c.encodeVideo, err = c.env.FindVideoEncoder()
	}
	return err
}

// checkVideo returns an error if an animation cannot be an MP4.
func (d *delivery) checkVideo(ctx context.Context, p *preparedOutput) error {
	size, err := frameSize(ctx, p.animation)
	switch frames := d.videoFrameCount(p.duration); {
	case err != nil:
		return err
	case d.optionsFor(p.output).Background == render.Transparent():
		return words.TransparentVideo.For("--background")
	case max(size.X, size.Y) > maxVideoSide:
		return words.VideoTooLarge(size.X, size.Y, maxVideoSide)
	case frames > maxVideoFrames:
		return words.VideoTooLong(frames, d.frameRate(), maxVideoFrames)
	}
	return nil
}

// frameSize returns the size of an animation's first frame, which is that of them all.
func frameSize(ctx context.Context, a *render.Animation) (image.Point, error) {
	for frame, err := range a.Frames(ctx) {
		return frame.Figure.Size(), err
	}
	return image.Point{}, nil
}

func (d *delivery) writeVideo(ctx context.Context, o output, a *render.Animation) error {
	size, err := frameSize(ctx, a)
	if err != nil {
		return err
	}
	video, stepsShown := Video{Size: image.Pt(size.X+size.X%2, size.Y+size.Y%2), FPS: d.frameRate()}, map[int]bool{}
	video.Pictures = func(yield func(*image.RGBA, error) bool) {
		var last *render.Figure
		picture := image.NewRGBA(image.Rectangle{Max: video.Size})
		for frame, err := range a.VideoFrames(ctx, video.FPS, &d.play) {
			if err == nil && frame.Figure != last {
				last, stepsShown[frame.Step] = frame.Figure, true
				err = paintPadded(ctx, picture, last)
			}
			if !yield(picture, err) || err != nil {
				return
			}
		}
	}
	err = d.files.Write(o.name, func(w io.Writer) error { return d.encodeVideo(ctx, w, video) })
	if err == nil && len(stepsShown) < a.Len() {
		d.warn(words.About(fileio.OutputName(o.name), words.StepsBetweenFrames(len(stepsShown), a.Len())))
	}
	return err
}

// paintPadded paints a figure on a picture that may be one pixel wider or higher. It repeats the figure's last column
// and row there.
func paintPadded(ctx context.Context, picture *image.RGBA, figure *render.Figure) error {
	painted, err := figure.Image(ctx)
	if err != nil {
		return err
	}
	own, all := painted.Bounds().Max, picture.Rect.Max
	imagedraw.Draw(picture, painted.Bounds(), painted, image.Point{}, imagedraw.Src)
	for y := range own.Y {
		picture.SetRGBA(all.X-1, y, picture.RGBAAt(own.X-1, y))
	}
	for x := range all.X {
		picture.SetRGBA(x, all.Y-1, picture.RGBAAt(x, own.Y-1))
	}
	return nil
}
