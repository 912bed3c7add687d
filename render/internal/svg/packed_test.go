package svg

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
)

func block(x, y, width, height float64, grey uint8) scene.Fill {
	path := scene.Rect(scene.Pt(x, y), scene.Pt(x+width, y+height))
	return scene.Fill{Path: path, Color: scene.Color{R: grey, A: 0xff}}
}

// stamped is a canvas that draws with a pen.
type stamped struct{ pen *scene.Pen }

func (s stamped) Box(r image.Rectangle, c scene.Color)       { s.pen.Box(r, c) }
func (s stamped) Stamp(sprite *scene.Sprite, at image.Point) { s.pen.Stamp(sprite, at) }

func TestPackingKeepsThePicture(t *testing.T) {
	sprites := []*scene.Sprite{
		scene.NewSprite(block(0, 0, 4, 8, 10)),
		scene.NewSprite(block(1, -2, 3, 6, 10)),
		scene.NewSprite(block(0, 0, 5, 5, 90)),
		scene.NewSprite(block(-3, -3, 9, 9, 150), block(0, 0, 2, 2, 200)),
	}
	s := &scene.Scene{Size: image.Pt(24, 24), Draw: func(pen scene.Pen) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 60 {
			at := image.Pt(random.IntN(20), 7*random.IntN(3))
			if pen.Stamp(sprites[random.IntN(4)], at); random.IntN(8) == 0 {
				pen.Box(image.Rectangle{at, at.Add(image.Pt(3, 3))}, scene.Color{G: 0xff, A: 0xff})
			}
			pen.Stamp(sprites[random.IntN(2)], at.Add(image.Pt(5, 0)))
		}
	}}
	again := *s
	again.Draw = func(pen scene.Pen) { packed(s)(stamped{&pen}) }
	var first, second raster.Rasterizer
	if !slices.Equal(first.Paint(s, s.Bounds()).Pix, second.Paint(&again, s.Bounds()).Pix) {
		t.Error("the packed picture differs")
	}
}

func TestWhatIsCrowded(t *testing.T) {
	tile, digit := scene.NewSprite(block(0, 0, 9, 9, 0), block(1, 1, 7, 7, 1)), scene.NewSprite(block(0, 0, 1, 4, 2))
	for _, c := range []struct {
		tiles, digits int
		plain, packed bool
	}{{1000, 3, true, true}, {300_000, 0, false, true}, {100_000, 6, false, true}, {300_000, 2, false, false}} {
		s := &scene.Scene{Size: image.Pt(20, 20), Draw: func(pen scene.Pen) {
			for range c.tiles {
				pen.Stamp(tile, image.Point{})
			}
			for range c.tiles {
				for x := range c.digits {
					pen.Stamp(digit, image.Pt(x, 2))
				}
			}
		}}
		if fits(plain(s)) != c.plain || Crowded(s) == c.packed {
			t.Errorf("%+v", c)
		}
	}
}
