package render

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/boardfig/boardfig/render/internal/player"
)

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
			shown := player.Frame{Scene: cmp.Or(frame.Figure, &Figure{}).frame.Scene, Step: frame.Step}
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
	return player.Player{Delay: delay, Ink: f.theme.Text, Accent: f.theme.Focus, OnAccent: f.theme.InkOn(f.theme.Focus)}
}
