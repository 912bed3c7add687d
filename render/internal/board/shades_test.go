package board

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

func TestEachSquareHasTheTintsOfItsShadesInOrder(t *testing.T) {
	light, err := theme.Load("light")
	if err != nil {
		t.Fatal(err)
	}
	const side, cell = 9, 4
	square := rapid.Custom(func(t *rapid.T) solve.Square {
		index := rapid.IntRange(0, side-1)
		return solve.Square{Row: index.Draw(t, "row"), Col: index.Draw(t, "col")}
	})
	shade := rapid.Custom(func(t *rapid.T) style.Shade {
		color := rapid.SampledFrom(light.Tiles[:]).Draw(t, "color")
		return style.Shade{From: square.Draw(t, "from"), To: square.Draw(t, "to"), Color: color}
	})
	chequer := func(s solve.Square) scene.Color { return [2]scene.Color{light.Light, light.Dark}[(s.Row+s.Col)%2] }
	rapid.Check(t, func(t *rapid.T) {
		st := style.Style{Theme: light, Annotations: style.Annotations{Shades: rapid.SliceOf(shade).Draw(t, "shades")}}
		k := NewKit(style.New(st, style.Fonts{Faces: [2]text.Font{text.Sans(), text.Sans()}}), cell)
		shown, painted := shade.Draw(t, "shown").Region(), k.rect(shade.Draw(t, "painted").Region())
		draw := func(pen scene.Pen) { k.drawShades(&pen, shown, chequer) }
		picture := new(raster.Painter).Paint(&scene.Scene{Draw: draw, Background: light.Paper}, painted)

		eachIn(image.Rectangle{painted.Min.Div(cell), painted.Max.Div(cell)}, func(s solve.Square) {
			want, ground := light.Paper, chequer(s)
			for _, shade := range st.Shades {
				if shown.Contains(s) && shade.Region().Contains(s) {
					ground = k.tint(ground, shade.Color)
					want = ground
				}
			}
			if corner := k.corner(s); scene.Color(picture.RGBAAt(corner.X, corner.Y)) != want {
				t.Fatalf("%v is %v, not %v", s, picture.RGBAAt(corner.X, corner.Y), want)
			}
		})
	})
}
