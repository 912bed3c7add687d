package motion

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Comparer is given the frames of an animation in order. The zero Comparer has seen none.
type Comparer struct {
	last, spare *summary
}

// A Change is how a frame differs from the one before. It is valid until the Comparer's next frame.
type Change struct {
	// Dirty covers every pixel that differs.
	Dirty []image.Rectangle

	frame         scene.TimedScene
	before, after *summary // before is nil for the first frame
	inLists       image.Rectangle
}

// Next compares a frame with the one before. All of the first frame is dirty.
func (c *Comparer) Next(frame scene.TimedScene) Change {
	now := c.spare
	if now == nil {
		now = &summary{}
	}
	now.items, now.spans, now.lists = now.items[:0], now.spans[:0], now.lists[:0]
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
	for _, it := range changedItems(change.before.items, now.items) {
		change.markDirty(it.Bounds())
	}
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

// changedItems returns the items that are left when the same sequence is taken out of both frames.
// That sequence need not be the longest one: any other only makes the GIF repaint more.
func changedItems(before, after []Item) (changed []Item) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	places := make(map[Item]int, len(before))
	for i, it := range slices.Backward(before) {
		places[it] = i
	}
	next := 0
	for _, it := range after {
		if next < len(before) && before[next] == it {
			next++
		} else if i, ok := places[it]; ok && i >= next {
			changed, next = append(changed, before[next:i]...), i+1
		} else {
			changed = append(changed, it)
		}
	}
	return append(changed, before[next:]...)
}

// markDirty adds a rectangle. Each one costs a walk of the scene, so it is joined to another
// wherever that adds few pixels.
func (c *Change) markDirty(r image.Rectangle) {
	const walkCost, most = 48 * 48, 24 // in pixels; in rectangles
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i := 0; i < len(c.Dirty) && !r.Empty(); i++ {
		other := c.Dirty[i]
		if r.In(other) {
			return
		}
		if both := r.Union(other); area(both) <= area(r)+area(other)+walkCost || len(c.Dirty) == most {
			c.Dirty, r, i = slices.Delete(c.Dirty, i, i+1), both, -1
		}
	}
	if !r.Empty() {
		c.Dirty = append(c.Dirty, r)
	}
}
