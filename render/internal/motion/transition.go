package motion

import (
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Transition draws the pictures between two steps, in order. Only one goroutine may use it,
// but any number may draw its scenes.
type Transition struct {
	to    Patch
	moves []Move
	shown [][]Item // for each move, the items in the last picture; nil before the first
}

// Transition returns the transition from the previous frame to the new one, or nil if nothing moves.
func (c Change) Transition() *Transition {
	moves := c.Moves()
	if moves == nil {
		return nil
	}
	return &Transition{to: Patch{Scene: c.frame.Scene, Dirty: c.Dirty}, moves: moves}
}

// At returns the picture after the given fraction of the motion's time, which must be above 0. At 1 it returns the
// step's still picture.
func (t *Transition) At(share float64) Patch {
	frame, posed := t.to, make([][]Item, len(t.moves))
	if t.shown != nil {
		frame.Dirty = nil
	}
	frame.Dirty = slices.Clone(frame.Dirty)
	for i, m := range t.moves {
		posed[i] = m.at(ease(share))
		for j, it := range posed[i] {
			was := m.Items[j]
			if t.shown != nil {
				was = t.shown[i][j]
			}
			for _, r := range swept(was, it) {
				frame.Dirty = withRect(frame.Dirty, r)
			}
		}
	}
	t.shown = posed
	if share < 1 {
		between := *t.to.Scene
		between.Draw = drawing(t.to.Scene, t.moves, posed)
		frame.Scene = &between
	}
	return frame
}

// swept returns where two poses of an item may differ. A box of one colour differs only at its edges.
func swept(was, is Item) []image.Rectangle {
	a, b := was.Bounds(), is.Bounds()
	both, shared := a.Union(b), a.Intersect(b)
	switch {
	case shared.Empty():
		return []image.Rectangle{a, b}
	case is.Sprite != nil || was.Sprite != nil:
		return []image.Rectangle{both}
	}
	return []image.Rectangle{
		image.Rect(both.Min.X, both.Min.Y, both.Max.X, shared.Min.Y),
		image.Rect(both.Min.X, shared.Max.Y, both.Max.X, both.Max.Y),
		image.Rect(both.Min.X, shared.Min.Y, shared.Min.X, shared.Max.Y),
		image.Rect(shared.Max.X, shared.Min.Y, both.Max.X, shared.Max.Y),
	}
}

// at returns the actor's items after the given fraction of the move.
func (m Move) at(share float64) []Item {
	mix := func(from, to float64) float64 { return from + (to-from)*share }
	between := func(from, to image.Point) image.Point {
		x, y := mix(float64(from.X), float64(to.X)), mix(float64(from.Y), float64(to.Y))
		return image.Pt(int(math.Round(x)), int(math.Round(y)))
	}
	offset := between(m.From.Offset, m.To.Offset)
	opacity, scale := mix(m.From.Opacity, m.To.Opacity), mix(m.From.Scale, m.To.Scale)
	items := slices.Clone(m.Items)
	for i := range items {
		it := &items[i]
		if m.Before != nil {
			it.Box = image.Rectangle{between(m.Before[i].Box.Min, it.Box.Min), between(m.Before[i].Box.Max, it.Box.Max)}
		}
		if scale < 1 || opacity < 1 {
			*it = it.posed(m.At, scale, opacity)
		}
		it.Box = it.Box.Add(offset)
	}
	return items
}

// posed returns the item as a stamp, shrunk towards a point and faded.
func (it Item) posed(towards image.Point, scale, opacity float64) Item {
	sprite, at := it.Sprite, it.Box.Min
	if sprite == nil {
		sprite = scene.NewSprite(scene.Fill{Path: scene.Rect(scene.Point{}, scene.At(it.Box.Size())), Color: it.Color})
	}
	if scale < 1 {
		fills := slices.Clone(sprite.Fills)
		for i := range fills {
			fills[i].Path = fills[i].Path.Place(scale, scene.At(at.Sub(towards)).Mul(scale))
		}
		sprite, at = scene.NewSprite(fills...), towards
	}
	if sprite == nil {
		return Item{}
	}
	if opacity < 1 {
		sprite = sprite.Faded(opacity)
	}
	return Item{Sprite: sprite, Box: image.Rectangle{at, at}}
}

func (it Item) draw(pen *scene.Pen) {
	pen.Stamp(it.Sprite, it.Box.Min)
	pen.Box(it.Box, it.Color)
}

// drawing returns the scene with its moving actors in their poses. Actors that leave are drawn over it.
func drawing(s *scene.Scene, moves []Move, posed [][]Item) scene.Drawing {
	byKey, reach := make(map[scene.Key]int, len(moves)), make([]image.Rectangle, len(moves))
	for i, m := range moves {
		byKey[m.Key] = i
		for j, it := range m.Items {
			reach[i] = reach[i].Union(it.Bounds()).Union(posed[i][j].Bounds())
		}
	}
	return func(pen scene.Pen) {
		// The scene draws an actor only if its still picture is in the clip.
		d, clip := &posingCanvas{pen: pen, byKey: byKey, left: make([][]Item, len(moves))}, pen.Clip
		for i := range moves {
			if reach[i].Overlaps(pen.Clip) {
				d.left[i], clip = posed[i], clip.Union(reach[i])
			}
		}
		s.Walk(clip, d)
		for i, m := range moves {
			for j := 0; j < len(posed[i]) && m.Leaves; j++ {
				posed[i][j].draw(&pen)
			}
		}
	}
}

// A posingCanvas draws a scene, but replaces each item of a moving actor with its posed version. The items keep
// their places in the drawing order.
type posingCanvas struct {
	pen    scene.Pen
	byKey  map[scene.Key]int
	left   [][]Item // for each move, the items still to come
	moving *[]Item
}

func (d *posingCanvas) Begin(a scene.Actor) {
	if i, ok := d.byKey[a.Key]; ok {
		d.moving = &d.left[i]
	}
}

func (d *posingCanvas) End() { d.moving = nil }

func (d *posingCanvas) Box(box image.Rectangle, c scene.Color) { d.put(Item{Box: box, Color: c}) }

func (d *posingCanvas) Stamp(s *scene.Sprite, at image.Point) {
	d.put(Item{Sprite: s, Box: image.Rectangle{at, at}})
}

func (d *posingCanvas) put(it Item) {
	if d.moving == nil {
		it.draw(&d.pen)
	} else if left := *d.moving; len(left) > 0 {
		left[0].draw(&d.pen)
		*d.moving = left[1:]
	}
}
