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
	delay, hold := a.times(p)
	return gif.Encode(ctx, w, gif.Animation{
		Count: a.Len(), Palette: palette, Plays: p.Plays,
		Delay: delay, Hold: hold,
		Frames: func(yield func(scene.Frame, error) bool) {
			for frame, err := range a.framesOn(ctx, s) {
				if !yield(cmp.Or(frame.Figure, &Figure{}).page.Frame, err) {
					return
				}
			}
		},
	})
}

func (a *Animation) times(p *PlayOptions) (delay, hold time.Duration) {
	hold = cmp.Or(p.Hold, 2*time.Second).Round(gif.Tick)
	return cmp.Or(p.Delay, a.schedule.Delay, a.defaultDelay(hold)).Round(gif.Tick), hold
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
		for frame, err := range a.Frames(ctx) {
			if !yield(cmp.Or(frame.Figure, &Figure{}).page.Scene, err) {
				return
			}
		}
	})
}

// EncodePlayer writes a web page that steps through the frames, and makes no request. Any
// narration is the page's own text, and not part of the pictures. Of the options it heeds Delay.
func (a *Animation) EncodePlayer(ctx context.Context, w io.Writer, p *PlayOptions) error {
	if err := cmp.Or(a.Check(HTML), p.Check(), checkCall(ctx, w)); err != nil {
		return err
	}
	silent := *a
	silent.options.Narrate = false
	delay, _ := a.times(cmp.Or(p, &PlayOptions{}))
	return a.sample.player(delay).Encode(ctx, w, func(yield func(player.Frame, error) bool) {
		for frame, err := range silent.Frames(ctx) {
			shown := player.Frame{Scene: cmp.Or(frame.Figure, &Figure{}).page.Scene, Step: frame.Step}
			if a.options.Narrate {
				shown.Says = frame.Figure.Narration()
			}
			if !yield(shown, err) {
				return
			}
		}
	})
}

func (f *Figure) player(delay time.Duration) player.Player {
	return player.Player{Delay: delay, Ink: f.page.Theme.Text, Accent: f.page.Theme.Focus, OnAccent: f.page.Theme.InkOn(f.page.Theme.Focus)}
}
