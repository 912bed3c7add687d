package frames

import (
	"context"

	"github.com/boardfig/boardfig/render/internal/gif"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// Palette is the theme's colours, and the edge colours of a few frames spread over the schedule.
// With fading it has those that pieces pass through, too.
func (s *Renderer) Palette(ctx context.Context, schedule Schedule, fading bool) (gif.Palette, error) {
	if s.first.Figure != nil {
		return s.paletteOfFigures(ctx, schedule)
	}
	schedule.Frames = min(schedule.Frames, 4)
	var samples []*scene.Scene
	for f, err := range s.Frames(ctx, schedule) {
		if err != nil {
			return nil, err
		}
		samples = append(samples, f.Scene)
	}
	colors := Kit(s.layout.Space).Colors(s.first.Board)
	if fading {
		colors.Edges = append(colors.Fades, colors.Edges...)
	}
	if s.sequence.AsTree || s.layout.HasSidePanels() {
		flat, edges := panel.Colors(s.layout.Theme)
		colors.Flat, colors.Edges = append(colors.Flat, flat...), append(edges, colors.Edges...)
	}
	return gif.NewPalette(colors.Flat, colors.Edges, samples), nil
}

// paletteOfFigures looks at every frame, since any may have colours of its own. Those that bring new ones are the samples.
func (s *Renderer) paletteOfFigures(ctx context.Context, schedule Schedule) (gif.Palette, error) {
	const mostSamples = 24
	var used scene.Colors
	var samples []*scene.Scene
	for f, err := range s.Frames(ctx, schedule) {
		if err != nil {
			return nil, err
		}
		if used.Add(f.Scene) && len(samples) < mostSamples {
			samples = append(samples, f.Scene)
		}
	}
	return gif.NewPalette(used.List, theme.Blends(used.List), samples), nil
}
