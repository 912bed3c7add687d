// Package motion compares each frame of an animation with the one before. That one comparison tells what
// a GIF must repaint, and which parts of the picture move. It knows nothing of what the frames show.
package motion

import (
	"image"
	"iter"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// An Item is one drawing operation. If Sprite is not nil, it stamps the sprite with its origin at Box.Min.
// Otherwise it fills Box with Color.
type Item struct {
	Sprite *scene.Sprite
	Box    image.Rectangle
	Color  scene.Color
	Layer  scene.Layer
}

// Bounds returns the pixels that the item may touch.
func (it Item) Bounds() image.Rectangle {
	if it.Sprite != nil {
		return it.Sprite.Bounds.Add(it.Box.Min)
	}
	return it.Box
}

// A Group is items that belong to one actor. The zero Actor has those that belong to no other.
type Group struct {
	scene.Actor
	Items []Item
}

// byLayer yields the runs of a group's consecutive items that are in one layer.
func byLayer(g Group) iter.Seq[Group] {
	return func(yield func(Group) bool) {
		for start, end := 0, 1; start < len(g.Items); start, end = end, end+1 {
			for end < len(g.Items) && g.Items[end].Layer == g.Items[start].Layer {
				end++
			}
			if !yield(Group{g.Actor, g.Items[start:end]}) {
				return
			}
		}
	}
}

// A recorder is a canvas that stores the items and actors that are drawn on it.
type recorder struct {
	items   []Item
	spans   []actorSpan
	inActor bool
	layer   scene.Layer
}

// An actorSpan says which consecutive items belong to an actor.
type actorSpan struct {
	actor    scene.Actor
	from, to int
}

func (r *recorder) Begin(a scene.Actor) {
	r.spans, r.inActor = append(r.spans, actorSpan{a, len(r.items), len(r.items)}), true
}

func (r *recorder) End() { r.inActor = false }

func (r *recorder) SetLayer(l scene.Layer) { r.layer = l }

func (r *recorder) Box(box image.Rectangle, c scene.Color) { r.add(Item{Box: box, Color: c}) }

func (r *recorder) Stamp(s *scene.Sprite, at image.Point) {
	r.add(Item{Sprite: s, Box: image.Rectangle{at, at}})
}

func (r *recorder) add(it Item) {
	it.Layer = r.layer
	if r.items = append(r.items, it); r.inActor {
		r.spans[len(r.spans)-1].to = len(r.items)
	}
}

// A summary is a recording of a scene in which each [scene.List] is stored as one entry, without its items.
type summary struct {
	recorder
	lists []recordedList
}

type recordedList struct {
	scene.List
	origin image.Point
	draw   func(clip image.Rectangle, c scene.Canvas)
	layer  scene.Layer
}

func (s *summary) List(list scene.List, origin image.Point, draw func(image.Rectangle, scene.Canvas)) {
	s.lists = append(s.lists, recordedList{list, origin, draw, s.layer})
	for _, area := range list.Exceptions {
		s.items = append(s.items, Item{Box: area.Add(origin)}) // it is compared like any item, and draws nothing
	}
}

// areaToCompare returns the part of the lists that must be compared item by item, even if no list has changed. It
// covers their exceptions, and each piece that is drawn partly outside them, since a piece must be seen whole.
func (s *summary) areaToCompare() (area image.Rectangle) {
	for _, list := range s.lists {
		for _, exception := range list.Exceptions {
			area = area.Union(exception.Add(list.origin))
		}
	}
	for _, span := range s.spans {
		for i := span.from; i < span.to && span.actor.Manner == scene.Settles; i++ {
			area = area.Union(s.items[i].Bounds())
		}
	}
	return area
}

// actors returns each actor with a copy of its items. The first is the zero Actor, with the other items that can
// fade. An item inside a list is included only if it touches clip.
func (s *summary) actors(clip image.Rectangle) []Group {
	actors, byKey := []Group{{}}, map[scene.Key]int{}
	takeFading := func(items []Item) {
		for _, it := range items {
			if it.Layer.In != scene.AtOnce {
				actors[0].Items = append(actors[0].Items, it)
			}
		}
	}
	take := func(r *recorder) {
		next := 0
		for _, span := range r.spans {
			takeFading(r.items[next:span.from])
			if next = span.to; span.from == span.to {
				continue
			}
			i, seen := byKey[span.actor.Key]
			if !seen {
				i, actors = len(actors), append(actors, Group{Actor: span.actor})
				byKey[span.actor.Key] = i
			}
			actors[i].Items = append(actors[i].Items, r.items[span.from:span.to]...)
		}
		takeFading(r.items[next:])
	}
	take(&s.recorder)
	for _, list := range s.lists {
		inner := recorder{layer: list.layer}
		list.draw(clip, &inner)
		take(&inner)
	}
	return actors
}
