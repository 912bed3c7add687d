package motion

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Comparer compares each frame of an animation with the previous one. The zero value is ready to use.
type Comparer struct {
	last, spare *summary
}

// A Change is how a frame differs from the previous one. It is valid only until the next call of [Comparer.Next].
type Change struct {
	// Dirty covers every pixel that differs.
	Dirty []image.Rectangle

	frame         scene.TimedScene
	before, after *summary        // before is nil for the first frame
	inLists       image.Rectangle // covers all the changes inside lists
}

// Next compares a frame with the one before. All of the first frame is dirty.
func (c *Comparer) Next(frame scene.TimedScene) Change {
	now := c.spare
	if now == nil {
		now = &summary{}
	}
	now.recorder, now.lists = recorder{items: now.items[:0], spans: now.spans[:0]}, now.lists[:0]
	frame.Scene.Walk(frame.Scene.Bounds(), now)
	change := Change{frame: frame, before: c.last, after: now}
	c.last, c.spare = now, c.last
	if change.before == nil {
		change.Dirty = []image.Rectangle{frame.Scene.Bounds()}
		return change
	}
	for _, area := range changedAreas(change.before.lists, now.lists) {
		change.markDirty(area)
		change.inLists = change.inLists.Union(area)
	}
	change.compareItems(change.before.items, now.items)
	return change
}

// changedAreas returns where two frames' lists differ.
func changedAreas(before, after []recordedList) (areas []image.Rectangle) {
	for _, pair := range [2][2][]recordedList{{before, after}, {after, before}} {
		for _, list := range pair[0] {
			i := slices.IndexFunc(pair[1], func(other recordedList) bool {
				return list.ID != nil && other.ID == list.ID && other.origin == list.origin
			})
			if i < 0 {
				areas = append(areas, list.Bounds.Add(list.origin))
			} else if longer := pair[1][i].Count; longer > list.Count {
				areas = append(areas, list.Changed(list.Count, longer).Add(list.origin))
			}
		}
	}
	return areas
}

// compareItems finds a common subsequence of the two frames' items, and marks all other items as dirty. The
// subsequence need not be the longest: a shorter one only makes the GIF repaint more.
func (c *Change) compareItems(before, after []Item) {
	const lookAhead = 64
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for _, it := range after {
		i := slices.Index(before[:min(len(before), lookAhead)], it)
		if i < 0 {
			c.markDirty(it.Bounds())
			continue
		}
		for _, gone := range before[:i] {
			c.markDirty(gone.Bounds())
		}
		before = before[i+1:]
	}
	for _, gone := range before {
		c.markDirty(gone.Bounds())
	}
}

// withRect adds a rectangle to a list of dirty ones. Each of them costs a walk of the scene, so
// two are joined wherever that adds few pixels.
func withRect(dirty []image.Rectangle, r image.Rectangle) []image.Rectangle {
	const walkCost = 48 * 48 // a walk takes about as long as painting this many pixels
	const maxRects = 24
	if r.Empty() {
		return dirty
	}
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i := 0; i < len(dirty); i++ {
		if r.In(dirty[i]) {
			return dirty
		}
		if both := r.Union(dirty[i]); area(both) <= area(r)+area(dirty[i])+walkCost || len(dirty) == maxRects {
			dirty, r, i = slices.Delete(dirty, i, i+1), both, -1
		}
	}
	return append(dirty, r)
}

func (c *Change) markDirty(r image.Rectangle) { c.Dirty = withRect(c.Dirty, r) }
