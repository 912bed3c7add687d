package scene

import "image"

// A Phase is a part of the motion between two steps. The phases follow one another, so that a cause is seen before
// its effect.
type Phase uint8

const (
	// AtOnce is no phase: the change is made as the step begins.
	AtOnce Phase = iota
	// FirstPhase stands for the first of the phases below in which anything else moves.
	FirstPhase
	// FramePhase is when the frame goes to the part of the board that is worked on next.
	FramePhase
	// PiecePhase is when pieces land, slide or lift.
	PiecePhase
	// EffectPhase is when the results show, such as a queen's attacks and her colour.
	EffectPhase
)

// A Layer is one depth of a board's picture. It says when the things in it fade in and out, whether or not they
// belong to an [Actor].
type Layer struct {
	Depth   uint8 // counted from the back
	In, Out Phase
	// Board tells the boards of one scene apart. [Pen.SetLayer] sets it.
	Board image.Point
}

// SetLayer puts all that is drawn from now on in the layer. A board must set its layers from back to front, and
// then call EndLayers.
func (p *Pen) SetLayer(l Layer) {
	if p.actors != nil {
		l.Board = p.origin
		p.actors.SetLayer(l)
	}
}

// EndLayers returns to the zero Layer, in which nothing fades by itself.
func (p *Pen) EndLayers() {
	if p.actors != nil {
		p.actors.SetLayer(Layer{})
	}
}
