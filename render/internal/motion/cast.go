// Package motion moves the actors of one scene to their places in the next. It compares them by their
// keys, and knows nothing of what they are.
package motion

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// An Item is one stamp, with its origin at Box.Min, or else one box of a colour.
type Item struct {
	Sprite *scene.Sprite
	Box    image.Rectangle
	Color  scene.Color
}

// Bounds returns the pixels that it may touch.
func (it Item) Bounds() image.Rectangle {
	if it.Sprite != nil {
		return it.Sprite.Bounds.Add(it.Box.Min)
	}
	return it.Box
}

// A Group is items that are drawn one after another: some of one actor's, or one that is no actor's.
type Group struct {
	scene.Actor
	Items []Item
}

// Record returns what touches a rectangle of a scene, from back to front.
func Record(s *scene.Scene, clip image.Rectangle) []Group {
	r := &recorder{}
	s.Walk(clip, r)
	return r.groups
}

type recorder struct {
	groups     []Group
	actor      scene.Actor
	begun      bool // the last group is the actor's
	onlyActors bool
}

func (r *recorder) Begin(a scene.Actor) { r.actor, r.begun = a, false }
func (r *recorder) End()                { r.actor, r.begun = scene.Actor{}, false }

func (r *recorder) Box(box image.Rectangle, c scene.Color) { r.add(Item{Box: box, Color: c}) }

func (r *recorder) Stamp(s *scene.Sprite, at image.Point) {
	r.add(Item{Sprite: s, Box: image.Rectangle{at, at}})
}

func (r *recorder) add(it Item) {
	isActor := r.actor.Manner != 0
	switch {
	case r.begun:
		last := &r.groups[len(r.groups)-1]
		last.Items = append(last.Items, it)
	case isActor || !r.onlyActors:
		r.groups, r.begun = append(r.groups, Group{r.actor, []Item{it}}), isActor
	}
}

// castOf returns the actors that touch a rectangle, in the order that they first come on, each with all its items.
func castOf(s *scene.Scene, clip image.Rectangle) (cast []Group, byKey map[scene.Key]int) {
	r := &recorder{onlyActors: true}
	s.Walk(clip, r)
	byKey = make(map[scene.Key]int, len(r.groups))
	for _, g := range r.groups {
		if i, seen := byKey[g.Key]; seen {
			cast[i].Items = append(cast[i].Items, g.Items...)
		} else {
			byKey[g.Key], cast = len(cast), append(cast, g)
		}
	}
	return cast, byKey
}
