package gif

import (
	"bytes"
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// maxSamples limits the number of frames that are painted only to find the colours of their edges.
const maxSamples = 64

// A colorSurvey finds the colours of an animation. It is a [scene.Canvas] that notes what things are filled with.
type colorSurvey struct {
	flat []scene.Color // the solid fills, in the order found
	seen map[fill]bool
	// Consecutive items are often the same, and then need no map look-up.
	lastSprite *scene.Sprite
	lastFill   fill

	// runs counts the runs of each colour in the sample frames. The size of a GIF depends on its runs more than on
	// its pixels.
	runs       map[raster.Pixel]int
	samples    int
	rasterizer raster.Rasterizer
}

// A fill is a colour and, for a piece that is fading, its opacity. The opacity is 0 for any other piece.
type fill struct {
	color   scene.Color
	opacity float64
}

func newColorSurvey() *colorSurvey {
	return &colorSurvey{seen: map[fill]bool{}, runs: map[raster.Pixel]int{}}
}

// add notes the fills of what a frame repaints. A frame that has a new fill is painted as a sample.
func (s *colorSurvey) add(frame motion.Patch) {
	known := len(s.seen)
	s.note(fill{color: frame.Scene.Background})
	for _, r := range frame.Dirty {
		frame.Scene.Walk(r, s)
	}
	if len(s.seen) > known && s.samples < maxSamples {
		s.sample(frame.Scene, frame.Dirty...)
	}
}

func (s *colorSurvey) note(f fill) {
	if f == s.lastFill || s.seen[f] {
		s.lastFill = f
		return
	}
	if s.seen[f] = true; f.opacity == 0 {
		s.flat = append(s.flat, f.color)
	}
}

func (s *colorSurvey) Box(_ image.Rectangle, c scene.Color) { s.note(fill{color: c}) }

func (s *colorSurvey) Stamp(sprite *scene.Sprite, _ image.Point) {
	if sprite == s.lastSprite {
		return
	}
	s.lastSprite = sprite
	for _, f := range sprite.Fills {
		s.note(fill{f.Color, sprite.Opacity})
	}
}

// sample paints some areas of a scene, and counts their runs.
func (s *colorSurvey) sample(of *scene.Scene, areas ...image.Rectangle) {
	s.samples++
	for _, area := range areas {
		for strip := range raster.Bands(area.Intersect(of.Bounds())) {
			band := s.rasterizer.Paint(of, strip)
			var above []byte
			for row := range slices.Chunk(band.Pix, band.Stride) {
				if !bytes.Equal(row, above) {
					s.countRuns(row)
				}
				above = row
			}
		}
	}
}

func (s *colorSurvey) countRuns(row []byte) {
	for last := raster.Pixel(0); len(row) >= 4; row = row[4:] {
		if p := raster.Load(row); p != last {
			s.runs[p]++
			last = p
		}
	}
}
