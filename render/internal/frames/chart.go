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

// Chart returns the body of a line chart with a logarithmic vertical scale. axis is the variable of the
// horizontal axis. The chart's proportions are 3:2, unless it is given both a width and a height to fill.
func Chart(axis string, xs []int, about words.Message, all ...Series) layout.Body {
	draw := func(s layout.Space) compose.Block {
		const emsHigh, unitsHigh = 20, 8 // at the layout's largest scale, 8 units is a common height for a figure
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
			label := ink.Line(s.Say(series.Name))
			lines[i] = panel.Series{Label: label, Values: series.Values, Color: ink.Color, Dashed: series.Dashed}
		}
		titles := panel.AxisTitles{X: s.Say(words.Formula(axis)), Y: s.Say(words.CostAxis)}
		return panel.NewDrawer(s.Theme, t, s.Smallest()).Chart(size, titles, xs, lines)
	}
	return layout.Body{Draw: draw, Title: about, Description: about}
}
