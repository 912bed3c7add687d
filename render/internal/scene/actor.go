package scene

import "image"

// An Actor is a part of a picture that may move between two steps, such as a piece or a highlight.
type Actor struct {
	Key    Key
	Manner Manner
	// At is its place, or where a line starts.
	At image.Point
	// Lift is how far above its place a piece begins to settle.
	Lift int
}

// A Key tells which actor of one picture is which of the next.
type Key struct {
	Name   string
	Number int
	Place  image.Point
	board  image.Point
}

// A Manner is a way to move.
type Manner uint8

const (
	// Settles fades in from a little above, slides to any new place, and lifts as it fades out.
	Settles Manner = iota + 1
	// Glides moves and resizes to any new place. It comes and goes at once.
	Glides
	// Grows comes out of its start, and goes at once.
	Grows
	// Appears fades in where it is, and goes at once.
	Appears
)

// A Director is a Canvas that is told whose stamps and boxes it is given. One actor may come on several times, at different depths.
type Director interface {
	Canvas
	Begin(Actor)
	End()
}

// IsDirected reports whether actors may be drawn out of their places, and so show what is under them.
func (p *Pen) IsDirected() bool { return p.director != nil }

// Begin makes what is drawn, until End, part of an actor. Pieces on different boards are different actors.
func (p *Pen) Begin(a Actor) {
	if p.director == nil {
		return
	}
	a.At = a.At.Add(p.origin)
	if a.Manner == Settles {
		a.Key.board = p.origin
	}
	p.director.Begin(a)
}

// End ends the actor.
func (p *Pen) End() {
	if p.director != nil {
		p.director.End()
	}
}

// Undirected returns a pen with which nothing is an actor of its own.
func (p Pen) Undirected() Pen {
	p.director = nil
	return p
}

// Acting returns the drawing as one actor.
func (d Drawing) Acting(a Actor) Drawing {
	return func(pen Pen) {
		pen.Begin(a)
		d(pen.Undirected())
		pen.End()
	}
}
