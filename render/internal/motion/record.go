// Package motion compares each frame of an animation with the one before. That one comparison tells what
// a GIF must repaint, and which parts of the picture move. It knows nothing of what the frames show.
package motion

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// An Item is one drawing operation. If Sprite is not nil, it stamps the sprite with its origin at Box.Min.
// Otherwise it fills Box with Color.
type Item struct {
	Sprite *scene.Sprite
	Box    image.Rectangle
	Color  scene.Color
}

// Bounds returns the pixels that the item may touch.
func (it Item) Bounds() image.Rectangle {
	if it.Sprite != nil {
		return it.Sprite.Bounds.Add(it.Box.Min)
	}
	return it.Box
}

// A Group is a run of consecutive items that belong to one actor, or a single item that belongs to no actor.
type Group struct {
	scene.Actor
	Items []Item
}

// Record returns all that a scene draws, from back to front.
func Record(s *scene.Scene) []Group {
	r := &recorder{}
	s.Walk(s.Bounds(), r)
	var groups []Group
	next := 0
	for _, span := range append(r.spans, actorSpan{from: len(r.items), to: len(r.items)}) {
		for ; next < span.from; next++ {
			groups = append(groups, Group{Items: r.items[next : next+1]})
		}
		if next = span.to; span.to > span.from {
			groups = append(groups, Group{span.actor, r.items[span.from:span.to]})
		}
	}
	return groups
}

// A recorder is a canvas that stores the items and actors that are drawn on it.
type recorder struct {
	items   []Item
	spans   []actorSpan
	inActor bool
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

func (r *recorder) Box(box image.Rectangle, c scene.Color) { r.add(Item{Box: box, Color: c}) }

func (r *recorder) Stamp(s *scene.Sprite, at image.Point) {
	r.add(Item{Sprite: s, Box: image.Rectangle{at, at}})
}

func (r *recorder) add(it Item) {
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
	// spansBefore is the number of actor spans that were recorded before the list.
	spansBefore int
}

func (s *summary) List(list scene.List, origin image.Point, draw func(image.Rectangle, scene.Canvas)) {
	s.lists = append(s.lists, recordedList{list, origin, draw, len(s.spans)})
	for _, area := range list.Exceptions {
		s.items = append(s.items, Item{Box: area.Add(origin)}) // it is compared like any item, and draws nothing
	}
}

// actors returns the actors in the order in which they first appear, each with all its items. An actor inside a
// list is included only if it touches clip.
func (s *summary) actors(clip image.Rectangle) (actors []Group, byKey map[scene.Key]int) {
	byKey = map[scene.Key]int{}
	take := func(items []Item, spans []actorSpan) {
		for _, span := range spans {
			own := items[span.from:span.to:span.to]
			if i, seen := byKey[span.actor.Key]; seen {
				actors[i].Items = append(actors[i].Items, own...)
			} else if len(own) > 0 {
				byKey[span.actor.Key], actors = len(actors), append(actors, Group{span.actor, own})
			}
		}
	}
	done := 0
	for _, list := range s.lists {
		take(s.items, s.spans[done:list.spansBefore])
		done = list.spansBefore
		var inner recorder
		list.draw(clip, &inner)
		take(inner.items, inner.spans)
	}
	take(s.items, s.spans[done:])
	return actors, byKey
}
