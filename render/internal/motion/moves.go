package motion

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Pose is how an item is drawn, compared with its still picture.
type Pose struct {
	Offset  image.Point
	Opacity float64
	Scale   float64 // with the actor's At as the centre
}

// Still is the pose of an item at rest.
var Still = Pose{Opacity: 1, Scale: 1}

var invisible = Pose{Scale: 1}

func lifted(a scene.Actor) Pose { return Pose{Offset: image.Pt(0, -a.Lift), Scale: 1} }

// A Tween is a gradual change of pose, which takes one phase. Place and size ease in and out; opacity changes evenly.
type Tween struct {
	From, To   Pose
	Start, End float64 // as fractions of the motion's time
	phase      scene.Phase
}

func tween(phase scene.Phase, from, to Pose) Tween { return Tween{From: from, To: to, phase: phase} }

// A Move is what some items of one actor do between two frames.
type Move struct {
	Group
	// Tweens are in order of time. Before, between and after them, the items keep their pose.
	Tweens []Tween
	// Before is set for an actor that glides. It holds the items as they were in the previous frame.
	Before []Item
	// Leaves means that the items are not in the new frame.
	Leaves bool
}

// maxMovingItems limits the number of items that move in one step. More could not be followed by eye, and would be
// slow to draw.
const maxMovingItems = 20_000

// Moves returns how the previous frame turns into the new one. It returns nil if the frame should simply replace
// the one before.
func (c Change) Moves() []Move {
	if c.before == nil || c.frame.Cut || TimeToMove(c.frame.Delay) == 0 {
		return nil
	}
	clip := c.inLists.Union(c.before.areaToCompare()).Union(c.after.areaToCompare())
	p := planner{hashes: map[*scene.Sprite]uint64{}}
	p.matchActors(c.before.actors(clip), c.after.actors(clip))
	count := 0
	for _, m := range p.moves {
		count += len(m.Items)
	}
	if count > maxMovingItems {
		return nil
	}
	schedule(p.moves)
	return p.moves
}

// A planner collects the moves between two frames.
type planner struct {
	moves  []Move
	hashes map[*scene.Sprite]uint64
}

// matchActors pairs the actors of two frames by their keys, and adds their moves. A piece whose key has changed is
// matched by its place instead. That happens to a queen when another joins her row.
func (p *planner) matchActors(before, after []Group) {
	byKey, byPlace := make(map[scene.Key]int, len(before)), make(map[scene.Key]int, len(before))
	for i, g := range before {
		byKey[g.Key], byPlace[placeOf(g)] = i, i
	}
	matched := make([]bool, len(before))
	for _, g := range after {
		i, ok := byKey[g.Key]
		if !ok && g.Manner == scene.Settles {
			i, ok = byPlace[placeOf(g)]
		}
		if ok {
			matched[i] = true
			p.change(before[i], g)
		} else {
			p.enter(g)
		}
	}
	for i, g := range before {
		switch {
		case matched[i]:
		case g.Manner == scene.Settles:
			p.add(Move{Group: g, Leaves: true}, tween(scene.PiecePhase, Still, lifted(g.Actor)))
		default:
			p.fadeOut(g)
		}
	}
}

// placeOf returns a key for a piece's kind and its place in pixels.
func placeOf(g Group) scene.Key {
	return scene.Key{Name: g.Key.Name, Number: g.Key.Number, Place: g.At}
}

func (p *planner) add(m Move, tweens ...Tween) {
	if m.Tweens = slices.Clone(tweens); len(m.Items) > 0 && len(tweens) > 0 {
		p.moves = append(p.moves, m)
	}
}

// enter adds the moves of an actor that is new.
func (p *planner) enter(g Group) {
	// Outside a board, an actor comes in together with the pieces.
	phase := max(g.Items[0].Layer.In, scene.PiecePhase)
	switch settle := tween(scene.PiecePhase, lifted(g.Actor), Still); {
	case g.Manner == scene.Settles && g.ArrivesAs != nil:
		arriving := g.Items[0]
		arriving.Sprite = g.ArrivesAs
		p.replace(g.Actor, []Item{arriving}, g.Items, settle)
	case g.Manner == scene.Settles:
		p.add(Move{Group: g}, settle)
	case g.Manner == scene.Grows:
		p.add(Move{Group: g}, tween(phase, Pose{Opacity: 1}, Still))
	case g.Manner == scene.Appears:
		p.add(Move{Group: g}, tween(phase, invisible, Still))
	default:
		p.fadeIn(g)
	}
}

// change adds the moves of an actor that is in both frames.
func (p *planner) change(was, g Group) {
	switch {
	case was.At == g.At && slices.Equal(was.Items, g.Items):
	case g.Manner == scene.Grows && was.At != g.At:
		p.enter(g)
	case g.Manner == scene.Glides && len(was.Items) == len(g.Items):
		if !slices.EqualFunc(was.Items, g.Items, func(a, b Item) bool { return a.Box == b.Box }) {
			phase := max(g.Items[0].Layer.In, scene.FirstPhase)
			p.add(Move{Group: g, Before: was.Items}, tween(phase, Still, Still))
		}
	default:
		// A piece slides as it was, and changes its appearance only when it has arrived.
		var slide []Tween
		if offset := was.At.Sub(g.At); offset != (image.Point{}) {
			slide = []Tween{tween(scene.PiecePhase, Pose{Offset: offset, Opacity: 1, Scale: 1}, Still)}
			was.Items = slices.Clone(was.Items)
			for i := range was.Items {
				was.Items[i].Box = was.Items[i].Box.Sub(offset)
			}
		}
		kept, gained := p.split(g.Items, was.Items)
		_, lost := p.split(was.Items, g.Items)
		p.add(Move{Group: Group{g.Actor, kept}}, slide...)
		if g.Manner == scene.Settles && kept == nil {
			p.replace(g.Actor, lost, gained, slide...)
		} else {
			p.fadeOut(Group{g.Actor, lost}, slide...)
			p.fadeIn(Group{g.Actor, gained})
		}
	}
}

// replace changes the whole appearance of a piece, after any journey that it makes first. If the new appearance will
// hide the old, the old does not fade, so that the piece never turns pale.
func (p *planner) replace(a scene.Actor, old, next []Item, journey ...Tween) {
	if len(old) == 1 && len(next) == 1 && old[0].Bounds().In(next[0].Bounds()) {
		stay := tween(next[0].Layer.In, Still, Still)
		p.add(Move{Group: Group{a, old}, Leaves: true}, append(slices.Clip(journey), stay)...)
	} else {
		p.fadeOut(Group{a, old}, journey...)
	}
	p.fadeIn(Group{a, next})
}

// fadeIn fades each item in, in the phase that its layer gives.
func (p *planner) fadeIn(g Group) {
	for run := range byLayer(g) {
		if phase := run.Items[0].Layer.In; phase != scene.AtOnce {
			p.add(Move{Group: run}, tween(phase, invisible, Still))
		}
	}
}

// fadeOut fades each item out, in the phase that its layer gives, but after any journey that it makes first.
func (p *planner) fadeOut(g Group, journey ...Tween) {
	for run := range byLayer(g) {
		if phase := run.Items[0].Layer.Out; phase != scene.AtOnce {
			if len(journey) > 0 {
				phase = scene.EffectPhase
			}
			p.add(Move{Group: run, Leaves: true}, append(slices.Clip(journey), tween(phase, Still, invisible))...)
		}
	}
}

// split divides items into those that draw the same as one of the others, and the rest. Sprites are compared by
// content, because joined figures each make their own.
func (p *planner) split(items, others []Item) (shared, rest []Item) {
	type content struct {
		Item
		hash uint64
	}
	contentOf := func(it Item) content {
		sprite := it.Sprite
		if _, known := p.hashes[sprite]; !known && sprite != nil {
			p.hashes[sprite] = sprite.Hash()
		}
		it.Sprite = nil
		return content{it, p.hashes[sprite]}
	}
	isOther := make(map[content]bool, len(others))
	for _, it := range others {
		isOther[contentOf(it)] = true
	}
	for _, it := range items {
		if isOther[contentOf(it)] {
			shared = append(shared, it)
		} else {
			rest = append(rest, it)
		}
	}
	return shared, rest
}
