package board

import (
	"flag"
	"image"
	"os"
	"testing"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
)

func TestMain(m *testing.M) {
	// A fixed seed makes the property tests repeat; -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func testStyle(t *testing.T) *style.Style {
	light, err := theme.Load("light")
	if err != nil {
		t.Fatal(err)
	}
	return style.New(style.Style{Theme: light}, style.Fonts{Faces: [2]text.Font{text.Sans(), text.Sans()}})
}

// pixelsOf paints a block on white.
func pixelsOf(b compose.Block) *image.RGBA {
	s := &scene.Scene{Size: b.Size, Draw: b.Draw, Background: scene.Color{R: 0xff, G: 0xff, B: 0xff, A: 0xff}}
	return new(raster.Rasterizer).Paint(s, s.Bounds())
}
