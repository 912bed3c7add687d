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
	index *moveIndex
	// For each move, its items in the last picture, and how far it had got. They are nil before the first picture.
	shown    [][]Item
	progress []float64
}

// Transition returns the transition from the previous frame to the new one, or nil if nothing moves.
func (c Change) Transition() *Transition {
	moves := c.Moves()
	if moves == nil {
		return nil
	}
	return &Transition{to: Patch{Scene: c.frame.Scene, Dirty: c.Dirty}, index: newMoveIndex(moves)}
}

// At returns the picture after the given fraction of the motion's time, which must be above 0. At 1 it returns the
// step's still picture.
func (t *Transition) At(share float64) Patch {
	moves := t.index.moves
	frame, posed, progress := t.to, make([][]Item, len(moves)), make([]float64, len(moves))
	if t.shown != nil {
		frame.Dirty = nil
	}
	frame.Dirty = slices.Clone(frame.Dirty)
	for i, m := range moves {
		if progress[i] = m.progress(share); t.shown != nil && progress[i] == t.progress[i] {
			posed[i] = t.shown[i]
			continue
		}
		posed[i] = m.at(progress[i])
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
	t.shown, t.progress = posed, progress
	if share < 1 {
		between := *t.to.Scene
		between.Draw = t.drawing(posed)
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

// progress returns how many of its tweens a move has made after the given fraction of the motion's time. One that is
// under way counts in part.
func (m Move) progress(share float64) (done float64) {
	for _, t := range m.Tweens {
		done += min(max((share-t.Start)/(t.End-t.Start), 0), 1)
	}
	return done
}

// at returns the items when the move has made the given progress.
func (m Move) at(progress float64) []Item {
	current := min(int(progress), len(m.Tweens)-1)
	t, share := m.Tweens[current], progress-float64(current)
	mix := func(from, to float64) float64 { return from + (to-from)*ease(share) }
	between := func(from, to image.Point) image.Point {
		x, y := mix(float64(from.X), float64(to.X)), mix(float64(from.Y), float64(to.Y))
		return image.Pt(int(math.Round(x)), int(math.Round(y)))
	}
	offset := between(t.From.Offset, t.To.Offset)
	opacity, scale := t.From.Opacity+(t.To.Opacity-t.From.Opacity)*share, mix(t.From.Scale, t.To.Scale)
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
	if scale == 0 || opacity == 0 {
		return Item{}
	}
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

// drawing returns the new frame with its moving items in their poses, and with the items that leave.
func (t *Transition) drawing(posed [][]Item) scene.Drawing {
	return func(pen scene.Pen) {
		// The scene draws an item only if its still picture is in the clip.
		clip := pen.Clip
		for i, m := range t.index.moves {
			for j, it := range m.Items {
				if it.Bounds().Union(posed[i][j].Bounds()).Overlaps(pen.Clip) {
					clip = clip.Union(it.Bounds())
				}
			}
		}
		t.index.walk(t.to.Scene, clip, func(_ *scene.Actor, it Item, i itemIndex) {
			if i != noMove {
				it = posed[i.move][i.item]
			}
			it.draw(&pen)
		})
	}
}
