package board

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// rampSteps is the most colours that a ramp has. A GIF must hold each exactly,
// and still have room for smooth edges.
const rampSteps = 32

// leastHatched is the smallest square that has room for hatching.
const leastHatched = 12

// A tileSet is a tile's sprites in every colour and shape. They are stamped on the
// top-left corner of the tile's corner square.
type tileSet struct {
	ranks   int // the levels or tiles that the colours are spread over; 0 by orientation
	fills   []scene.Color
	sprites [][solve.LacksBottomRight + 1]tileSprites // by colour, then shape
}

type tileSprites struct {
	whole, face *scene.Sprite // with its outline, and without
	outline     scene.Color
}

func (k *Kit) tileSet(t *solve.Tiling) *tileSet {
	ranks := 0
	switch k.Coloring {
	case style.ByDepth:
		ranks = max(t.Levels(), 1)
	case style.ByOrder:
		ranks = max(t.Len(), 1)
	}
	if k.tileSets[ranks] != nil {
		return k.tileSets[ranks]
	}
	set := &tileSet{ranks: ranks, fills: k.orientationFills()}
	if ranks > 0 {
		set.fills = theme.Ramp(k.Theme.Ramp, min(ranks, rampSteps))
	}
	set.sprites = make([][5]tileSprites, len(set.fills))
	for i, c := range set.fills {
		for shape := solve.LacksTopLeft; shape <= solve.LacksBottomRight; shape++ {
			if ranks > 0 || i == int(shape-solve.LacksTopLeft) {
				set.sprites[i][shape] = k.tileSprites(shape, c)
			}
		}
	}
	k.tileSets[ranks] = set
	return set
}

func (k *Kit) orientationFills() []scene.Color {
	if k.Theme.Hatched && !k.hatched {
		return k.Theme.Unhatched[:]
	}
	return k.Theme.Tiles[:]
}

// colorOf returns the index of a tile's colour.
func (k *Kit) colorOf(set *tileSet, t *solve.Tiling, id solve.TileID, shape solve.Shape) int {
	switch k.Coloring {
	case style.ByDepth:
		return t.Level(id) * len(set.fills) / set.ranks
	case style.ByOrder:
		return int(id-1) * len(set.fills) / set.ranks
	}
	return int(shape - solve.LacksTopLeft)
}

func (k *Kit) tileSprites(shape solve.Shape, c scene.Color) tileSprites {
	tile := tileSprites{outline: k.outlineColor(c)}
	inner := k.ell(shape, -k.after, -k.before)
	face := []scene.Fill{fill(inner, c)}
	across, down := k.arms(shape, -k.after, -k.before)
	switch {
	case k.hatched:
		// It is lighter than the outline, and stops short of it, so that the tile's shape comes first.
		rim := k.weight(0.06)
		across, down = k.arms(shape, -k.after-rim, -k.before-rim)
		face = append(face, fill(k.hatching(shape, across, down), theme.Mix(k.Theme.InkOn(c), c, 0.45)))
	case k.Cell >= 14:
		face = append(face, fill(k.creases(shape, across.Intersect(down)), k.creaseColor(c)))
	}
	tile.face = scene.NewSprite(face...)
	tile.whole = scene.NewSprite(append([]scene.Fill{fill(k.ell(shape, k.before, k.after), tile.outline)}, face...)...)
	return tile
}

// outlineColor is paler on tiny squares, where a line cannot be thinner.
func (k *Kit) outlineColor(fill scene.Color) scene.Color {
	if k.tiny() {
		return theme.Mix(fill, k.Theme.OutlineOn(fill), float64(k.Cell)/10)
	}
	return k.Theme.OutlineOn(fill)
}

func (k *Kit) creaseColor(fill scene.Color) scene.Color {
	return theme.Mix(fill, k.Theme.InkOn(fill), 0.14)
}

// arms returns the two rectangles of an L, which overlap in its corner square,
// grown by near pixels at the top and left and by far at the bottom and right.
func (k *Kit) arms(shape solve.Shape, near, far int) (across, down image.Rectangle) {
	squares := solve.Tromino{Shape: shape}.Squares()
	arm := func(end solve.Square) image.Rectangle {
		return grown(k.rect(single(squares[0])).Union(k.rect(single(end))), near, far)
	}
	return arm(squares[1]), arm(squares[2])
}

func grown(r image.Rectangle, near, far int) image.Rectangle {
	return image.Rectangle{r.Min.Sub(image.Pt(near, near)), r.Max.Add(image.Pt(far, far))}
}

// ell returns the outline of the arms together.
func (k *Kit) ell(shape solve.Shape, near, far int) scene.Path {
	across, down := k.arms(shape, near, far)
	block := across.Union(down)
	corners := scene.Corners(scene.At(block.Min), scene.At(block.Max))
	gap := [...]int{solve.LacksTopLeft: 0, solve.LacksTopRight: 1, solve.LacksBottomRight: 2, solve.LacksBottomLeft: 3}[shape]
	own := across.Intersect(down)
	notch := scene.Corners(scene.At(own.Min), scene.At(own.Max))[gap]
	in, out := scene.Pt(corners[gap].X, notch.Y), scene.Pt(notch.X, corners[gap].Y)
	if gap%2 == 1 {
		in, out = out, in
	}
	return scene.Polygon(in, notch, out, corners[(gap+1)%4], corners[(gap+2)%4], corners[(gap+3)%4])
}

// creases returns the faint lines between a tile's three squares.
func (k *Kit) creases(shape solve.Shape, corner image.Rectangle) scene.Path {
	gap, width := solve.Tromino{Shape: shape}.Gap(), k.hairline()
	x, y := max(gap.Col, 0)*k.Cell-width/2, max(gap.Row, 0)*k.Cell-width/2
	return append(
		rectPath(image.Rect(x, corner.Min.Y, x+width, corner.Max.Y)),
		rectPath(image.Rect(corner.Min.X, y, corner.Max.X, y+width))...)
}

func rectPath(r image.Rectangle) scene.Path { return scene.Rect(scene.At(r.Min), scene.At(r.Max)) }

// hatching returns real shapes, since an SVG pattern becomes a bitmap in some
// programs: dots, rising lines, falling lines, or both.
func (k *Kit) hatching(shape solve.Shape, across, down image.Rectangle) scene.Path {
	if down.Min.Y < across.Min.Y {
		down.Max.Y = across.Min.Y
	} else {
		down.Min.Y = across.Max.Y
	}
	period := k.part(1) / max(float64(min(max(k.Cell/9, 2), 4)), math.Round(3*k.part(1)/k.gauge()))
	width := max(0.02*k.gauge(), 0.8)
	var path scene.Path
	for _, r := range []image.Rectangle{across, down} {
		if shape == solve.LacksTopLeft {
			for y := (math.Floor(float64(r.Min.Y)/period) + 0.5) * period; y < float64(r.Max.Y); y += period {
				for x := (math.Floor(float64(r.Min.X)/period) + 0.5) * period; x < float64(r.Max.X); x += period {
					path = append(path, scene.Circle(scene.Pt(x, y), width*1.15)...)
				}
			}
		}
		if shape == solve.LacksTopRight || shape == solve.LacksBottomRight {
			path = append(path, stripes(r, scene.Pt(1, 1), period, width)...)
		}
		if shape == solve.LacksBottomLeft || shape == solve.LacksBottomRight {
			path = append(path, stripes(r, scene.Pt(1, -1), period, width)...)
		}
	}
	return path
}

// stripes returns the slanting lines in r on which p·normal is a multiple of the period.
func stripes(r image.Rectangle, normal scene.Point, period, width float64) scene.Path {
	corners := scene.Corners(scene.At(r.Min), scene.At(r.Max))
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, p := range corners {
		lo, hi = min(lo, p.Dot(normal)), max(hi, p.Dot(normal))
	}
	half := width * normal.Length() / 2
	var path scene.Path
	for at := math.Floor(lo/period) * period; at < hi+half; at += period {
		path = append(path, scene.Polygon(scene.Cut(scene.Cut(corners, normal, at+half), normal.Mul(-1), half-at)...)...)
	}
	return path
}

// fadedTile is one that the eye should pass over.
func (k *Kit) fadedTile(shape solve.Shape) *scene.Sprite {
	return k.sprite(spriteKey{name: "faded", n: int(shape)}, func() []scene.Fill {
		face := k.fadedFace(shape)
		edge := theme.Mix(k.Theme.OutlineOn(face), face, 0.65)
		return []scene.Fill{fill(k.ell(shape, k.before, k.after), edge), fill(k.ell(shape, -k.after, -k.before), face)}
	})
}

func (k *Kit) fadedFace(shape solve.Shape) scene.Color {
	return theme.Mix(k.Theme.Tiles[shape-solve.LacksTopLeft], k.Theme.Empty, 0.78)
}
