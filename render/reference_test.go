package render_test

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/boardfig/boardfig/render"
)

var update = flag.Bool("update", false, "rewrite the reference images in testdata")

func TestFiguresMatchTheirReferenceImages(t *testing.T) {
	all := samples(t)
	maps.Copy(all, compositeSamples(t))
	for name, figure := range all {
		path := filepath.Join("testdata", name+".png")
		if *update {
			check(t, os.WriteFile(path, encode(t, figure, render.PNG), 0o644))
		}
		// Processors that fuse multiplying and adding may move an edge by a level or two.
		if want, got := readPNG(path), paint(t, figure); want.Rect != got.Rect || unlike(want, got, 40) > 0 {
			t.Errorf("%s has changed; see %s (expected, difference, actual), and accept it with -update", name,
				saveStrip(t, name, want, got))
		}
	}
	if files := must(filepath.Glob("testdata/*.png")); len(files) != len(all) {
		t.Errorf("testdata has %d images for %d samples", len(files), len(all))
	}
}

func saveStrip(t *testing.T, name string, want, got *image.RGBA) string {
	size := want.Rect.Union(got.Rect).Size()
	strip := image.NewRGBA(image.Rect(0, 0, 3*size.X, size.Y))
	draw.Draw(strip, want.Rect, want, image.Point{}, draw.Src)
	draw.Draw(strip, got.Rect.Add(image.Pt(2*size.X, 0)), got, image.Point{}, draw.Src)
	for y := range size.Y {
		for x := range size.X {
			if want.RGBAAt(x, y) != got.RGBAAt(x, y) {
				strip.SetRGBA(size.X+x, y, color.RGBA{R: 0xff, A: 0xff})
			}
		}
	}
	file := must(os.CreateTemp("", "boardfig-"+name+"-*.png"))
	defer file.Close()
	check(t, png.Encode(file, strip))
	return file.Name()
}
