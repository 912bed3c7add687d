package motion

import (
	"image"
	"slices"
	"time"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Pose is how an actor is drawn, compared with its still picture.
type Pose struct {
	Offset  image.Point
	Opacity float64
	Scale   float64 // with the actor's At as the centre
}

// Still is the pose of an actor at rest.
var Still = Pose{Opacity: 1, Scale: 1}

// A Move takes an actor from one pose to another.
type Move struct {
	Group
	From, To Pose
	// Before is set for an actor that glides. It holds the actor's items as they were in the previous frame.
	Before []Item
	// Leaves means that the actor is in the previous frame but not in the new one.
	Leaves bool
}

// maxMoves limits the number of actors that move in one step. More could not be followed by eye, and would be slow
// to draw.
const maxMoves = 5000

// Moves returns how the actors get to their places in the new frame. It returns nil if the frame should
// simply replace the one before.
func (c Change) Moves() (moves []Move) {
	if c.before == nil || c.frame.Cut || TimeToMove(c.frame.Delay) == 0 {
		return nil
	}
	// A piece may be drawn partly inside a list and partly outside it, and must be seen whole.
	clip := c.inLists
	for _, s := range [...]*summary{c.before, c.after} {
		for _, span := range s.spans {
			for i := span.from; i < span.to && span.actor.Manner == scene.Settles; i++ {
				clip = clip.Union(s.items[i].Bounds())
			}
		}
	}
	old, oldByKey := c.before.actors(clip)
	actors, byKey := c.after.actors(clip)
	// A piece whose key has changed but whose place has not does not move. That happens to a queen when another
	// joins her row.
	hadPlace, hasPlace := places(old), places(actors)
	for _, g := range old {
		if _, stays := byKey[g.Key]; !stays && g.Manner == scene.Settles && !hasPlace[placeOf(g)] {
			moves = append(moves, Move{Group: g, From: Still, To: lifted(g), Leaves: true})
		}
	}
	for _, g := range actors {
		var was Group
		if i, ok := oldByKey[g.Key]; ok {
			was = old[i]
		} else if g.Manner == scene.Settles && hadPlace[placeOf(g)] {
			continue
		}
		if m := moveOf(was, g); m.From != Still || m.Before != nil {
			moves = append(moves, m)
		}
	}
	if len(moves) > maxMoves {
		return nil
	}
	for i, m := range moves { // the Comparer reuses its memory
		moves[i].Items, moves[i].Before = slices.Clone(m.Items), slices.Clone(m.Before)
	}
	return moves
}

// placeOf returns a key for a piece's kind and its place in pixels.
func placeOf(g Group) scene.Key {
	return scene.Key{Name: g.Key.Name, Number: g.Key.Number, Place: g.At}
}

func places(actors []Group) map[scene.Key]bool {
	all := make(map[scene.Key]bool, len(actors))
	for _, g := range actors {
		all[placeOf(g)] = true
	}
	return all
}

func lifted(g Group) Pose { return Pose{Offset: image.Pt(0, -g.Lift), Scale: 1} }

// moveOf returns how an actor gets from one frame to the next. If the actor is new, was is the zero Group.
func moveOf(was, g Group) Move {
	m, isNew := Move{Group: g, From: Still, To: Still}, was.Items == nil
	samePlaces := slices.EqualFunc(was.Items, g.Items, func(a, b Item) bool { return a.Box == b.Box })
	switch {
	case g.Manner == scene.Settles && isNew:
		m.From = lifted(g)
	case g.Manner == scene.Settles:
		m.From.Offset = was.At.Sub(g.At)
	case g.Manner == scene.Grows && (isNew || was.At != g.At):
		m.From.Scale = 0
	case g.Manner == scene.Appears && isNew:
		m.From.Opacity = 0
	case g.Manner == scene.Glides && len(was.Items) == len(g.Items) && !samePlaces:
		m.Before = was.Items
	}
	return m
}

// Motion lasts for usualTime, but never for more than the fraction maxShareOfStep of its step's time.
const (
	usualTime      = 300 * time.Millisecond
	maxShareOfStep = 0.6
)

// TimeToMove returns how long the motion lasts at the start of a step with the given duration. It returns 0 if the
// step is too short for any motion.
func TimeToMove(step time.Duration) time.Duration {
	moving := min(usualTime, time.Duration(float64(step)*maxShareOfStep))
	if moving < GIFFrame {
		return 0
	}
	return moving
}

// GIFFrame is the duration of a GIF's frame during motion, which gives 25 frames a second.
const GIFFrame = 40 * time.Millisecond

// Easing is the easing curve of [Transition.At], as the control points of a cubic Bézier curve.
const Easing = ".33 0 .67 1"

func ease(t float64) float64 { return t * t * (3 - 2*t) }
