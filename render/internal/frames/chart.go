package frames

import (
	"image"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Series is one line of a chart.
type Series struct {
	Name   words.Message
	Values []float64
	Dashed bool
}

// Chart returns lines over a named axis, on a logarithmic scale. It has the shape of a photograph,
// unless it is given a box to fill.
func Chart(axis string, xs []int, about words.Message, all ...Series) layout.Body {
	draw := func(s layout.Space) compose.Block {
		const emsHigh, unitsHigh = 20, 8 // which at the layout's largest scale is a common size of figure
		size := image.Pt(3, 2).Mul(unitsHigh / 2 * s.Scale)
		t := s.LabelType(float64(size.Y) / emsHigh)
		if s.Room.X > 0 && s.Room.Y > 0 {
			size = image.Pt(max(size.X, s.Room.X), s.Room.Y)
		}
		colors := []scene.Color{s.Theme.Label, s.Theme.Focus, s.Theme.Good, s.Theme.Text}
		lines := make([]panel.Series, len(all))
		for i, series := range all {
			ink := t
			ink.Color = s.Theme.Legible(colors[i])
			lines[i] = panel.Series{Label: ink.Line(s.Say(series.Name)), Values: series.Values, Color: ink.Color, Dashed: series.Dashed}
		}
		return panel.NewKit(s.Theme, t, s.Smallest()).Chart(size, axis, xs, lines)
	}
	return layout.Body{Draw: draw, Title: about, Description: about}
}
