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
	s, err := a.renderer(ctx)
	if err != nil {
		return err
	}
	palette, err := s.Palette(ctx, a.schedule, p.Smooth)
	if err != nil {
		return public(a.options.Base, err)
	}
	frames := scenesOf(a.timed(ctx, s, p))
	if p.Smooth {
		frames = motion.ForGIF(frames)
	}
	return gif.Encode(ctx, w, gif.Animation{Palette: palette, Plays: p.Plays, Frames: frames})
}

// mostMovingPixels, in all the pictures of an animation that moves, take a few minutes at worst.
const mostMovingPixels = 50_000_000_000

func (a *Animation) checkWork(pictures int) error {
	size := a.sample.Size()
	most := int(mostMovingPixels / (int64(size.X) * int64(size.Y)))
	if pictures > most {
		return overLimit(most, "Selection.MaxFrames", words.TooMuchMotion(pictures, words.Size{Rows: size.X, Cols: size.Y}, words.Limit(most)))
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

// The squares of an animated SVG: in a frame, past which the file is too heavy to play, and in all its frames,
// which then take a few seconds to compare.
const mostAnimatedAtOnce, mostAnimatedSquares = 1 << 16, 20_000_000

// EncodeSVG writes one SVG that plays by itself, with no script. A viewer that cannot play it shows the last step.
func (a *Animation) EncodeSVG(ctx context.Context, w io.Writer, p *PlayOptions) error {
	p = cmp.Or(p, &PlayOptions{})
	if err := cmp.Or(a.Check(SVG), p.Check(), checkCall(ctx, w)); err != nil {
		return err
	}
	if squares := a.sample.laidOut.Squares; squares > mostAnimatedAtOnce {
		return overLimit(mostAnimatedAtOnce, "", words.TooLargeForAnimatedSVG(squares, mostAnimatedAtOnce))
	}
	if most := min(mostAnimatedSquares/max(a.sample.laidOut.Squares, 1), MaxPages); a.Len() > most {
		return overLimit(most, "Selection.MaxFrames", words.TooManyForSVG(a.Len(), words.Limit(most)))
	}
	s, err := a.renderer(ctx)
	if err != nil {
		return err
	}
	return svg.Animation{Frames: scenesOf(a.timed(ctx, s, p)), Smooth: p.Smooth, Plays: p.Plays}.Encode(ctx, w)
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
// narration, or a joined figure's caption, is the page's own text, and not part of the pictures. Of the options it heeds Delay.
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
	return player.Player{Ink: f.laidOut.Theme.Text, Accent: f.laidOut.Theme.Focus, OnAccent: f.laidOut.Theme.InkOn(f.laidOut.Theme.Focus)}
}
