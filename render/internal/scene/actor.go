package scene

import "image"

// An Actor is a part of a picture that may move between two steps, such as a piece or a highlight.
type Actor struct {
	Key    Key
	Manner Manner
	// At is the actor's position. For a line, it is the start.
	At image.Point
	// Lift is how far above its place a piece begins to settle.
	Lift int
	// ArrivesAs, if not nil, is how a piece of one sprite is drawn until it has settled.
	ArrivesAs *Sprite
}

// A Key identifies an actor, so that it can be matched between one frame and the next.
type Key struct {
	Name   string
	Number int
	Place  image.Point
	board  image.Point
}

// A Manner is a way to move. Any change that an actor's manner does not cover is a fade, as its [Layer] says.
type Manner uint8

const (
	// Settles means that the actor fades in from a little above, slides to any new place,
	// and rises as it fades out.
	Settles Manner = iota + 1
	// Glides means that the actor moves and resizes to any new place.
	Glides
	// Grows means that the actor is scaled up from its At point.
	Grows
	// Appears means that the actor fades in without moving, even outside a board.
	Appears
)

// An ActorCanvas is a Canvas that is also told which actor and which layer each stamp and box belongs to. The same
// actor may begin and end several times in one scene, at different depths.
type ActorCanvas interface {
	Canvas
	Begin(Actor)
	End()
	SetLayer(Layer)
}

// TracksActors reports whether the pen records actors. If so, they may be drawn out of their places, and reveal
// what is under them.
func (p *Pen) TracksActors() bool { return p.actors != nil }

// Begin starts an actor: everything that is drawn until End belongs to it. Pieces on different boards are different
// actors, even if their keys are equal.
func (p *Pen) Begin(a Actor) {
	if p.actors == nil {
		return
	}
	a.At = a.At.Add(p.origin)
	if a.Manner == Settles {
		a.Key.board = p.origin
	}
	p.actors.Begin(a)
}

// End ends the actor.
func (p *Pen) End() {
	if p.actors != nil {
		p.actors.End()
	}
}

// WithoutActors returns a pen that records no actors and no layers.
func (p Pen) WithoutActors() Pen {
	p.actors = nil
	return p
}

// AsActor returns the drawing as one actor.
func (d Drawing) AsActor(a Actor) Drawing {
	return func(pen Pen) {
		pen.Begin(a)
		d(pen.WithoutActors())
		pen.End()
	}
}
