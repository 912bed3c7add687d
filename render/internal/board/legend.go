package board

import (
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// Key returns the entries that explain the look's overlays on a view.
func (k *Kit) Key(v View) []compose.Entry {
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
	return NewKit(k.Look, max(k.KeyType().Ems(ems), least))
}

// legend returns the entries that explain a tiling's colours.
func (k *Kit) legend(t *solve.Tiling) (entries []compose.Entry) {
	kit := k.keyKit(0.8, 4)
	if k.hatched {
		kit = NewKit(k.Look, max(kit.Cell*5/4, leastHatched))
	}
	kit.hatched = k.hatched
	kit.before, kit.after = kit.Cell/24, (kit.Cell+23)/24 // small signs need a firmer outline
	set := kit.tileSet(t)
	switch {
	case k.Coloring == look.ByOrientation:
		for shape := solve.LacksTopLeft; shape <= solve.LacksBottomRight; shape++ {
			entries = append(entries, compose.Entry{Sign: kit.Shape(shape, false), Meaning: k.Say(words.ShapeLabel(int(shape)))})
		}
	case k.Coloring == look.ByDepth && t.Levels() <= 12:
		for level := range t.Levels() {
			entries = append(entries, compose.Entry{Sign: kit.swatch(set.fills[level : level+1]), Meaning: k.levelName(t, level)})
		}
	default:
		first, last := k.Say(words.FirstTile), k.Say(words.LastTile)
		if k.Coloring == look.ByDepth {
			first, last = k.levelName(t, 0), k.levelName(t, t.Levels()-1)
		}
		ramp := compose.Row(k.KeyType().Ems(0.4), compose.Middle, k.KeyType().Line(first), kit.swatch(set.fills))
		entries = []compose.Entry{{Sign: ramp, Meaning: last}}
	}
	if _, ok := t.Board().Hole(); ok {
		entries = append(entries, k.holeEntry())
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
func (k *Kit) SubProblemKey(views []View) (entries []compose.Entry) {
	if slices.ContainsFunc(views, func(v View) bool { _, ok := v.Tiling.Board().Hole(); return ok }) {
		entries = append(entries, k.holeEntry())
	}
	if slices.ContainsFunc(views, func(v View) bool { return v.Only != nil && v.Only.Inherited != nil }) {
		entries = append(entries, k.inheritedEntry())
	}
	return entries
}

// holeEntry explains the hole.
func (k *Kit) holeEntry() compose.Entry {
	k = k.keyKit(1, 4)
	mark := k.holeSprite()
	return compose.Entry{Sign: compose.Block{Size: image.Pt(k.Cell, k.Cell), Draw: func(pen scene.Pen) {
		pen.Box(k.square(), k.Theme.Hole)
		pen.Stamp(mark, image.Point{})
		pen.Frame(k.square(), k.before+k.after, k.Theme.Frame)
	}}, Meaning: k.Say(words.SpecialSquare)}
}

// inheritedEntry explains a special square that an earlier tile made.
func (k *Kit) inheritedEntry() compose.Entry {
	k = k.keyKit(1, 4)
	return compose.Entry{Sign: compose.Sprite(image.Pt(k.Cell+k.after, k.Cell+k.after), k.inheritedSprite()), Meaning: k.Say(words.MadeSpecial)}
}

// diagonalsKey explains the numbers of the diagonals overlay, if a board of side n has them.
func (k *Kit) diagonalsKey(n int) []compose.Entry {
	if f := (queensPainter{Kit: k, n: n}); !f.numbersDiagonals() {
		return nil
	}
	side := max(k.KeyType().Ems(1.15), 6)
	sign := func(slope look.Slope) compose.Block {
		s := float64(side)
		from, to := scene.Pt(s*0.1, s*0.1), scene.Pt(s*0.9, s*0.9)
		if slope == look.Rising {
			from.X, to.X = to.X, from.X
		}
		return compose.Sprite(image.Pt(side, side), scene.NewSprite(
			fill(scene.Rect(scene.Point{}, scene.Pt(s, s)), theme.Mix(k.Theme.Light, k.Theme.Dark, 0.5)),
			fill(scene.Stroke(from, to, s/14), k.slopeColor(slope)),
			fill(scene.Circle(from.Add(to.Sub(from).Mul(0.14)), s*0.17), k.slopeColor(slope))))
	}
	entry := func(slope look.Slope) compose.Entry {
		return compose.Entry{Sign: sign(slope), Meaning: k.Say(k.Naming.Formula(slope))}
	}
	return []compose.Entry{entry(look.Falling), entry(look.Rising)}
}

// Shape returns one tromino alone, and if asked the square that it lacks.
func (k *Kit) Shape(shape solve.Shape, withGap bool) compose.Block {
	rim := k.before + k.after
	gap := solve.Tromino{Shape: shape}.Gap()
	at := k.corner(solve.Square{Row: max(-gap.Row, 0), Col: max(-gap.Col, 0)}).Add(image.Pt(k.before, k.before))
	list := stamps{{k.tileSprites(shape, k.orientationFills()[shape-solve.LacksTopLeft]).whole, at}}
	if withGap {
		box := grown(k.rect(single(gap)), k.before, k.after)
		dashes := scene.DashedRect(scene.At(box.Min), scene.At(box.Max), float64(k.pixels(0.02)), max(k.part(0.14), 4))
		list = append(stamps{{scene.NewSprite(fill(dashes, k.Theme.Label)), at}}, list...)
	}
	return compose.Block{Size: image.Pt(2*k.Cell+rim, 2*k.Cell+rim), Draw: list.draw}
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
