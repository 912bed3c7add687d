package render

import (
	"cmp"
	"context"
	"io"
	"iter"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/gif"
	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/pdf"
	"github.com/boardfig/boardfig/render/internal/player"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/svg"
)

// EncodeGIF writes the frames as an animated GIF.
func (a *Animation) EncodeGIF(ctx context.Context, w io.Writer, p *PlayOptions) error {
	p = cmp.Or(p, &PlayOptions{})
	if err := cmp.Or(a.Check(GIF), p.Check(), checkCall(ctx, w)); err != nil {
		return err
	}
	if p.Smooth {
		if err := a.checkWork(a.Len() * int(1+motion.TimeToMove(time.Hour)/motion.GIFFrame)); err != nil {
			return err
		}
	}
	renderer, err := a.renderer(ctx)
	if err != nil {
		return err
	}
	// The palette comes first in the file, so the frames are made twice. Only the second time is reported.
	palette, err := gif.NewPalette(motion.ForGIF(scenesOf(a.WithProgress(nil).timed(ctx, renderer, p)), p.Smooth))
	if err != nil {
		return err
	}
	patches := motion.ForGIF(scenesOf(a.timed(ctx, renderer, p)), p.Smooth)
	return gif.Encode(ctx, w, gif.Animation{Palette: palette, Plays: p.Plays, Frames: patches})
}

// maxMovingPixels limits the total pixels in the pictures of a smooth animation. That many take a few minutes at
// worst.
const maxMovingPixels = 50_000_000_000

func (a *Animation) checkWork(pictures int) error {
	size := a.sample.Size()
	most := int(maxMovingPixels / (int64(size.X) * int64(size.Y)))
	if pictures > most {
		why := words.TooMuchMotion(pictures, words.Size{Rows: size.X, Cols: size.Y}, words.Limit(most))
		return overLimit(most, "Selection.MaxFrames", why)
	}
	return nil
}

func scenesOf(frames iter.Seq2[frames.StepFigure, error]) iter.Seq2[scene.TimedScene, error] {
	return func(yield func(scene.TimedScene, error) bool) {
		for frame, err := range frames {
			if !yield(frame.TimedScene, err) {
				return
			}
		}
	}
}

// An animated SVG with more squares than this in one frame is too slow to play. The limit on the squares of all its
// frames together keeps the time for comparing them to a few seconds.
const maxAnimatedAtOnce, maxAnimatedSquares = 1 << 16, 20_000_000

// EncodeSVG writes one SVG that plays by itself, with no script. A viewer that cannot play it shows the last step.
func (a *Animation) EncodeSVG(ctx context.Context, w io.Writer, p *PlayOptions) error {
	p = cmp.Or(p, &PlayOptions{})
	if err := cmp.Or(a.Check(SVG), p.Check(), checkCall(ctx, w)); err != nil {
		return err
	}
	if squares := a.sample.laidOut.Squares; squares > maxAnimatedAtOnce {
		return overLimit(maxAnimatedAtOnce, "", words.TooLargeForAnimatedSVG(squares, maxAnimatedAtOnce))
	}
	if most := min(maxAnimatedSquares/max(a.sample.laidOut.Squares, 1), MaxPages); a.Len() > most {
		return overLimit(most, "Selection.MaxFrames", words.TooManyForSVG(a.Len(), words.Limit(most)))
	}
	renderer, err := a.renderer(ctx)
	if err != nil {
		return err
	}
	return svg.Animation{Frames: scenesOf(a.timed(ctx, renderer, p)), Smooth: p.Smooth, Plays: p.Plays}.Encode(ctx, w)
}

// EncodePages writes a PDF with one page for each frame, for slides.
func (a *Animation) EncodePages(ctx context.Context, w io.Writer) error {
	if err := cmp.Or(a.Check(PDF), checkCall(ctx, w)); err != nil {
		return err
	}
	return pdf.Encode(ctx, w, func(yield func(*scene.Scene, error) bool) {
		for frame, err := range a.frames(ctx) {
			if !yield(frame.Scene, err) {
				return
			}
		}
	})
}

// EncodePlayer writes a web page that steps through the frames, and makes no request. Any
// narration, or a joined figure's caption, is the page's own text, and not part of the pictures.
// Of the options, only Delay applies.
func (a *Animation) EncodePlayer(ctx context.Context, w io.Writer, p *PlayOptions) error {
	if err := cmp.Or(a.Check(HTML), p.Check(), checkCall(ctx, w)); err != nil {
		return err
	}
	silent, trace := *a, *a.trace
	silent.trace, trace.sequence.WithoutText = &trace, true
	return a.sample.player().Encode(ctx, w, func(yield func(player.Slide, error) bool) {
		for frame, err := range silent.frames(ctx) {
			shown := player.Slide{Scene: frame.Scene, Step: frame.Step, Says: frame.Caption, Delay: a.timeOf(frame, p)}
			if a.options.Narrate && err == nil {
				shown.Says = cmp.Or(frame.Narration(), shown.Says)
			}
			if !yield(shown, err) {
				return
			}
		}
	})
}

func (f *Figure) player() player.Player {
	th := f.laidOut.Theme
	return player.Player{Ink: th.Text, Accent: th.Focus, OnAccent: th.InkOn(th.Focus)}
}
