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
	Scale   float64 // about its place
}

// Still is the pose of an actor at rest.
var Still = Pose{Opacity: 1, Scale: 1}

// A Move takes an actor from one pose to another.
type Move struct {
	Group
	From, To Pose
	// Before, for an actor that glides, has where each of its items comes from.
	Before []Item
	// Leaves says that the actor is only in the scene before.
	Leaves bool
}

// mostMoves is more than an eye can follow, or than is quick to draw.
const mostMoves = 5000

// Between returns the moves from one scene to the next frame, or nil if the step should cut.
func Between(before *scene.Scene, next scene.TimedScene) (moves []Move) {
	if next.Cut {
		return nil
	}
	moved := map[scene.Key]bool{}
	add := func(m Move) {
		if !moved[m.Key] {
			moved[m.Key], moves = true, append(moves, m)
		}
	}
	for _, clip := range next.Dirty {
		old, oldByKey := castOf(before, clip)
		cast, byKey := castOf(next.Scene, clip)
		// A piece that only changes its key, as a queen does when another joins her row, stays.
		hadPlace, hasPlace := places(old), places(cast)
		for _, g := range old {
			if _, stays := byKey[g.Key]; !stays && g.Manner == scene.Settles && !hasPlace[placeOf(g)] {
				add(Move{Group: g, From: Still, To: lifted(g), Leaves: true})
			}
		}
		for _, g := range cast {
			var was Group
			if i, ok := oldByKey[g.Key]; ok {
				was = old[i]
			} else if g.Manner == scene.Settles && hadPlace[placeOf(g)] {
				continue
			}
			if m := moveOf(was, g); m.From != Still || m.Before != nil {
				add(m)
			}
		}
	}
	if len(moves) > mostMoves {
		return nil
	}
	return moves
}

// placeOf is a piece's kind and where it is.
func placeOf(g Group) scene.Key {
	return scene.Key{Name: g.Key.Name, Number: g.Key.Number, Place: g.At}
}

func places(cast []Group) map[scene.Key]bool {
	all := make(map[scene.Key]bool, len(cast))
	for _, g := range cast {
		all[placeOf(g)] = true
	}
	return all
}

func lifted(g Group) Pose { return Pose{Offset: image.Pt(0, -g.Lift), Scale: 1} }

// moveOf takes the zero Group for an actor that is new.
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

// Usually a step moves for so long, and never for more than this share of its time.
const (
	usualTime   = 300 * time.Millisecond
	mostOfAStep = 0.6
)

// TimeToMove returns how long a step of some length moves before it rests, or 0 if it is too short and cuts.
func TimeToMove(step time.Duration) time.Duration {
	moving := min(usualTime, time.Duration(float64(step)*mostOfAStep))
	if moving < GIFFrame {
		return 0
	}
	return moving
}

// GIFFrame is the time of a GIF's frame while it moves: 25 to the second.
const GIFFrame = 40 * time.Millisecond

// Easing is that of [Transition.At], as the control points of a cubic curve.
const Easing = ".33 0 .67 1"

func ease(t float64) float64 { return t * t * (3 - 2*t) }
