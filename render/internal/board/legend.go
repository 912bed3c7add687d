package board

import (
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// Key returns the entries that explain the look's overlays on a view.
func (k *Kit) Key(v View) []compose.LegendEntry {
	switch {
	case v.Tiling == nil:
		return k.diagonalsKey(v.Region().Rows)
	case k.Legend:
		return k.legend(v.Finished())
	}
	return nil
}

// keyKit returns a kit for signs whose squares have so many ems of the key's type.
func (k *Kit) keyKit(ems float64, least int) *Kit {
	return NewKit(k.Style, max(k.LegendType().Ems(ems), least))
}

// tileKeyKit is a keyKit whose tiles are hatched just when the board's are.
func (k *Kit) tileKeyKit(ems float64) *Kit {
	kit := k.keyKit(ems, 4)
	if k.hatched {
		kit = NewKit(k.Style, max(kit.Cell*5/4, leastHatched))
	}
	kit.hatched = k.hatched
	return kit
}

// legend returns the entries that explain a tiling's colours.
func (k *Kit) legend(t *solve.Tiling) (entries []compose.LegendEntry) {
	kit := k.tileKeyKit(0.8)
	kit.before, kit.after = kit.Cell/24, (kit.Cell+23)/24 // small signs need a firmer outline
	set := kit.tileSet(t)
	switch {
	case k.Coloring == style.ByOrientation:
		for shape := solve.LacksTopLeft; shape <= solve.LacksBottomRight; shape++ {
			entries = append(entries, compose.LegendEntry{Sign: kit.Shape(shape, false), Meaning: k.Say(words.ShapeLabel(int(shape)))})
		}
	case k.Coloring == style.ByDepth && t.Levels() <= 12:
		for level := range t.Levels() {
			entries = append(entries, compose.LegendEntry{Sign: kit.swatch(set.fills[level : level+1]), Meaning: k.levelName(t, level)})
		}
	default:
		first, last := k.Say(words.FirstTile), k.Say(words.LastTile)
		if k.Coloring == style.ByDepth {
			first, last = k.levelName(t, 0), k.levelName(t, t.Levels()-1)
		}
		ramp := compose.Row(k.LegendType().Ems(0.4), compose.Middle, k.LegendType().Line(first), kit.swatch(set.fills))
		entries = []compose.LegendEntry{{Sign: ramp, Meaning: last}}
	}
	if _, ok := t.Board().Hole(); ok {
		entries = append(entries, k.HoleEntry())
	}
	return entries
}

// levelName calls a level a depth, counted from 0, or a strip, counted from 1.
func (k *Kit) levelName(t *solve.Tiling, level int) string {
	if t.Board().HasQuadrants() {
		return k.Say(words.DepthLabel(level))
	}
	return k.Say(words.StripLabel(level + 1))
}

// SubProblemKey explains the special squares of a tiling's sub-problems.
func (k *Kit) SubProblemKey(views []View) (entries []compose.LegendEntry) {
	if slices.ContainsFunc(views, func(v View) bool { _, ok := v.Tiling.Board().Hole(); return ok }) {
		entries = append(entries, k.HoleEntry())
	}
	if i := slices.IndexFunc(views, func(v View) bool { return v.Only != nil && v.Only.Inherited != nil }); i >= 0 {
		t := views[i].Tiling
		entries = append(entries, k.InheritedEntry(t, t.At(*views[i].Only.Inherited)))
	}
	return entries
}

// HoleEntry explains the hole.
func (k *Kit) HoleEntry() compose.LegendEntry {
	k = k.keyKit(1.3, 8)
	rim := k.holeSprite()
	return k.outlinedEntry(single(solve.Square{}), words.SpecialSquare, func(pen scene.Pen) {
		pen.Box(grown(k.square(), k.before, k.after), k.Theme.Hole)
		pen.Stamp(rim, image.Point{})
	})
}

// InheritedEntry explains a special square that an earlier tile made, with one of the given tile's as its sign.
func (k *Kit) InheritedEntry(t *solve.Tiling, id solve.TileID) compose.LegendEntry {
	kit := k.keyKit(1.3, 8)
	return kit.outlinedEntry(single(solve.Square{}), words.MadeSpecial, stamps{{sprite: kit.inheritedSquare(k.fillOf(t, id))}}.draw)
}

// NewTileEntry explains the heavy edge of a [NewTile].
func (k *Kit) NewTileEntry(shape solve.Shape, meaning words.Message) compose.LegendEntry {
	kit := k.tileKeyKit(1)
	sign := kit.Shape(shape, false)
	block := compose.Box(sign.Size, k.Theme.Empty) // on dark paper the edge would not show
	sign.Draw = layered(block.Draw, sign.Draw, stamps{{kit.heavyEdge(shape), kit.cornerInBlock(shape)}}.draw)
	return compose.LegendEntry{Sign: sign, Meaning: k.Say(meaning)}
}

// RegionEntry explains the line of a [Frame].
func (k *Kit) RegionEntry(meaning words.Message) compose.LegendEntry {
	kit, block := k.keyKit(1, 4), solve.Region{Rows: 2, Cols: 2}
	width := min(k.weight(frameWeight), max(kit.Cell/4, 1))
	return kit.outlinedEntry(block, meaning, func(pen scene.Pen) {
		k.drawFocusFrame(&pen, grown(kit.rect(block), kit.before, kit.after), width)
	})
}

// outlinedEntry explains a drawing of some squares, with room for their outline.
func (k *Kit) outlinedEntry(r solve.Region, meaning words.Message, draw scene.Drawing) compose.LegendEntry {
	box := grown(k.rect(r), k.before, k.after)
	sign := compose.Block{Size: box.Size(), Draw: func(pen scene.Pen) { draw(pen.Shift(box.Min.Mul(-1))) }}
	return compose.LegendEntry{Sign: sign, Meaning: k.Say(meaning)}
}

// diagonalsKey explains the numbers of the diagonals overlay, if a board of side n has them.
func (k *Kit) diagonalsKey(n int) []compose.LegendEntry {
	if f := (queensPainter{Kit: k, n: n}); !f.numbersDiagonals() {
		return nil
	}
	side := max(k.LegendType().Ems(1.15), 6)
	sign := func(slope style.Slope) compose.Block {
		s := float64(side)
		from, to := scene.Pt(s*0.1, s*0.1), scene.Pt(s*0.9, s*0.9)
		if slope == style.Rising {
			from.X, to.X = to.X, from.X
		}
		return compose.Sprite(image.Pt(side, side), scene.NewSprite(
			fill(scene.Rect(scene.Point{}, scene.Pt(s, s)), theme.Mix(k.Theme.Light, k.Theme.Dark, 0.5)),
			fill(scene.Stroke(from, to, s/14), k.slopeColor(slope)),
			fill(scene.Circle(from.Add(to.Sub(from).Mul(0.14)), s*0.17), k.slopeColor(slope))))
	}
	entry := func(slope style.Slope) compose.LegendEntry {
		return compose.LegendEntry{Sign: sign(slope), Meaning: k.Say(k.Naming.Formula(slope))}
	}
	return []compose.LegendEntry{entry(style.Falling), entry(style.Rising)}
}

// Shape returns one tromino alone, and if asked the square that it lacks.
func (k *Kit) Shape(shape solve.Shape, withGap bool) compose.Block {
	rim := k.before + k.after
	gap := solve.Tromino{Shape: shape}.Gap()
	at := k.cornerInBlock(shape)
	list := stamps{{k.tileSprites(shape, k.orientationFills()[shape-solve.LacksTopLeft]).whole, at}}
	if withGap {
		box := grown(k.rect(single(gap)), k.before, k.after)
		dashes := scene.DashedRect(scene.At(box.Min), scene.At(box.Max), float64(k.weight(0.02)), max(0.2*k.gauge(), 4))
		list = append(stamps{{scene.NewSprite(fill(dashes, k.Theme.Label)), at}}, list...)
	}
	return compose.Block{Size: image.Pt(2*k.Cell+rim, 2*k.Cell+rim), Draw: list.draw}
}

// cornerInBlock returns where a tile is stamped for its outlined 2×2 block to begin at the origin.
func (k *Kit) cornerInBlock(shape solve.Shape) image.Point {
	gap := solve.Tromino{Shape: shape}.Gap()
	return k.corner(solve.Square{Row: max(-gap.Row, 0), Col: max(-gap.Col, 0)}).Add(image.Pt(k.before, k.before))
}

// swatch returns the colours side by side in one outline.
func (k *Kit) swatch(colors []scene.Color) compose.Block {
	height, rim := k.Cell*5/4, k.before+k.after
	width := int(float64(height) * math.Min(float64(len(colors)), 5))
	return compose.Block{Size: image.Pt(width, height), Draw: func(pen scene.Pen) {
		for i, c := range colors {
			pen.Box(image.Rect(i*width/len(colors), 0, width, height), c)
		}
		pen.Frame(image.Rect(0, 0, width, height), rim, k.Theme.Frame)
	}}
}
