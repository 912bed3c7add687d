package render

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/gif"
	"github.com/boardfig/boardfig/render/internal/pdf"
	"github.com/boardfig/boardfig/render/internal/player"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/stage"
)

// PlayOptions set how a GIF plays. Nil means the defaults. Times are rounded to
// 10 ms, and may not be under 20 ms, which browsers would slow down.
type PlayOptions struct {
	// Delay is a frame's time: by default 500 ms, down to 100 ms where the whole
	// would pass 30 s, and 1.5 s with narration.
	Delay time.Duration
	Hold  time.Duration // the last frame's time; 2 s by default
	Plays int           // how often it plays; 0 for ever
}

// Check reports whether a GIF can play so.
func (p *PlayOptions) Check() error {
	if p == nil {
		return nil
	}
	const longest = 0xffff
	const seconds = int(longest * gif.Tick / time.Second)
	check := func(option words.Option, d time.Duration) error {
		if d != 0 && d < 2*gif.Tick {
			return refuse(BadOption, words.DelayTooShort(option, d.String()))
		}
		if d > longest*gif.Tick {
			return overLimit(seconds, option, words.DelayTooLong(option, d.String(), words.Limit(seconds)))
		}
		return nil
	}
	if p.Plays < 0 || p.Plays > longest {
		return refuse(BadOption, words.PlaysOutOfRange(p.Plays, longest).For("PlayOptions.Plays"))
	}
	return cmp.Or(check("PlayOptions.Delay", p.Delay), check("PlayOptions.Hold", p.Hold))
}

// EncodeGIF writes the frames as an animated GIF.
func (a *Animation) EncodeGIF(ctx context.Context, w io.Writer, p *PlayOptions) error {
	if err := cmp.Or(a.Check(GIF), p.Check(), checkCall(ctx, w)); err != nil {
		return err
	}
	s, err := a.stage(ctx)
	if err != nil {
		return err
	}
	palette, err := s.Palette(ctx, a.schedule)
	if err != nil {
		return public(a.options.Base, err)
	}
	p = cmp.Or(p, &PlayOptions{})
	return gif.Encode(ctx, w, gif.Animation{Palette: palette, Plays: p.Plays, Frames: func(yield func(scene.Frame, error) bool) {
		for frame, err := range a.framesOn(ctx, s) {
			frame.Delay = a.timeOf(frame, p)
			if !yield(frame.Frame, err) {
				return
			}
		}
	}})
}

// defaultHold is the last frame's time.
const defaultHold = 2 * time.Second

func (a *Animation) timeOf(f stage.Frame, p *PlayOptions) time.Duration {
	if f.Step == a.LastStep() {
		return cmp.Or(p.Hold, f.Fixed, defaultHold).Round(gif.Tick)
	}
	return cmp.Or(f.Fixed, p.Delay, f.Wanted, a.defaultDelay(cmp.Or(p.Hold, defaultHold).Round(gif.Tick))).Round(gif.Tick)
}

func (a *Animation) defaultDelay(hold time.Duration) time.Duration {
	if a.options.Narrate {
		return 1500 * time.Millisecond
	}
	share := ((30*time.Second - hold) / time.Duration(max(a.Len()-1, 1))).Truncate(gif.Tick)
	return min(max(share, 100*time.Millisecond), 500*time.Millisecond)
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
	silent.options.Narrate, silent.trace, trace.run.Uncaptioned = false, &trace, true
	return a.sample.player().Encode(ctx, w, func(yield func(player.Frame, error) bool) {
		for frame, err := range silent.frames(ctx) {
			shown := player.Frame{Scene: frame.Scene, Step: frame.Step, Says: frame.Caption, Delay: a.timeOf(frame, cmp.Or(p, &PlayOptions{}))}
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
	return player.Player{Ink: f.page.Theme.Text, Accent: f.page.Theme.Focus, OnAccent: f.page.Theme.InkOn(f.page.Theme.Focus)}
}
