package motion

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// An itemIndex finds an item among moves: it is moves[move].Items[item].
type itemIndex struct{ move, item int }

// noMove is the index of an item that is at rest.
var noMove = itemIndex{move: -1}

// An actorItem identifies an item within one scene.
type actorItem struct {
	actor scene.Key
	Item
}

// A moveIndex matches the items of the new frame with their moves.
type moveIndex struct {
	moves   []Move
	staying map[actorItem]itemIndex
	leaving []itemIndex // from back to front
}

func newMoveIndex(moves []Move) *moveIndex {
	x := &moveIndex{moves: moves, staying: map[actorItem]itemIndex{}}
	for i, m := range moves {
		for j, it := range m.Items {
			if m.Leaves {
				x.leaving = append(x.leaving, itemIndex{i, j})
			} else {
				x.staying[actorItem{m.Key, it}] = itemIndex{i, j}
			}
		}
	}
	slices.SortStableFunc(x.leaving, func(a, b itemIndex) int { return x.depthOf(a) - x.depthOf(b) })
	return x
}

// depthOf returns the depth of the layer just behind which a leaving item is drawn. A piece that lifts is in
// front of its own layer, and anything else is behind it.
func (x *moveIndex) depthOf(i itemIndex) int {
	m := &x.moves[i.move]
	if m.Tweens[len(m.Tweens)-1].To.Offset.Y < 0 {
		return int(m.Items[i.item].Layer.Depth) + 1
	}
	return int(m.Items[i.item].Layer.Depth)
}

// walk visits the items of the new frame that touch clip, and all the items that leave, from back to front.
func (x *moveIndex) walk(s *scene.Scene, clip image.Rectangle, visit func(*scene.Actor, Item, itemIndex)) {
	s.Walk(clip, &walker{moveIndex: x, visit: visit})
}

// A walker is the canvas of one [moveIndex.walk].
type walker struct {
	*moveIndex
	visit func(*scene.Actor, Item, itemIndex)
	actor scene.Actor
	layer scene.Layer
	next  int // the first of the leaving items that the current board has not reached
}

func (w *walker) SetLayer(l scene.Layer) {
	if l.Board != w.layer.Board {
		w.next = 0
	}
	w.layer = l
	for ; w.next < len(w.leaving) && w.depthOf(w.leaving[w.next]) <= int(l.Depth); w.next++ {
		i := w.leaving[w.next]
		if m := &w.moves[i.move]; m.Items[i.item].Layer.Board == l.Board {
			w.visit(&m.Actor, m.Items[i.item], i)
		}
	}
}

func (w *walker) Begin(a scene.Actor) { w.actor = a }

func (w *walker) End() { w.actor = scene.Actor{} }

func (w *walker) Box(box image.Rectangle, c scene.Color) { w.put(Item{Box: box, Color: c}) }

func (w *walker) Stamp(s *scene.Sprite, at image.Point) {
	w.put(Item{Sprite: s, Box: image.Rectangle{at, at}})
}

func (w *walker) put(it Item) {
	it.Layer = w.layer
	i, moves := w.staying[actorItem{w.actor.Key, it}]
	if !moves {
		i = noMove
	}
	w.visit(&w.actor, it, i)
}

// Record returns all that is drawn on the way to a scene, from back to front. Each of the results holds consecutive
// items of one actor that move alike, or a single item that belongs to no actor. Those at rest have no tweens.
func Record(s *scene.Scene, moves []Move) (parts []Move) {
	previous := noMove
	newMoveIndex(moves).walk(s, s.Bounds(), func(a *scene.Actor, it Item, i itemIndex) {
		last := len(parts) - 1
		if last < 0 || a.Manner == 0 || parts[last].Key != a.Key || i.move != previous.move ||
			parts[last].Items[0].Layer != it.Layer {
			parts = append(parts, Move{Group: Group{Actor: *a}})
		}
		part := &parts[len(parts)-1]
		part.Items, previous = append(part.Items, it), i
		if i == noMove {
			return
		}
		m := moves[i.move]
		part.Tweens, part.Leaves = m.Tweens, m.Leaves
		if m.Before != nil {
			part.Before = append(part.Before, m.Before[i.item])
		}
	})
	return parts
}
