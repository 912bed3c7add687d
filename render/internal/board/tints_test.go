package board

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

func TestEachSquareHasItsTintsInOrder(t *testing.T) {
	const side = 9
	p := NewPainter(testStyle(t), 6)
	region := rapid.Custom(func(t *rapid.T) solve.Region {
		index := rapid.IntRange(0, side-1)
		corner := func() solve.Square { return solve.Square{Row: index.Draw(t, "row"), Col: index.Draw(t, "col")} }
		return overlay.Between(corner(), corner())
	})
	tint := rapid.Custom(func(t *rapid.T) overlay.Tint {
		return overlay.Tint{
			Region: region.Draw(t, "region"), Color: rapid.SampledFrom(p.Theme.Tiles[:]).Draw(t, "color"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		b := p.newPainting(Diagram{Region: region.Draw(t, "shown"), Ground: Ground{Chessboard: true}}, Alone)
		b.tints = rapid.SliceOf(tint).Draw(t, "tints")
		painted := region.Draw(t, "painted")
		picture := new(raster.Rasterizer).Paint(&scene.Scene{
			Draw: func(pen scene.Pen) { b.drawTints(&pen, b.Region) }, Background: p.Theme.Paper,
		}, p.rect(painted))

		for s := range squaresOf(painted) {
			want, ground := p.Theme.Paper, b.groundColor(s, false)
			for _, tint := range b.tints {
				if b.Region.Contains(s) && tint.Region.Contains(s) {
					ground = p.tint(ground, tint.Color)
					want = ground
				}
			}
			if corner := p.corner(s); scene.Color(picture.RGBAAt(corner.X, corner.Y)) != want {
				t.Fatalf("%v is %v, not %v", s, picture.RGBAAt(corner.X, corner.Y), want)
			}
		}
	})
}
