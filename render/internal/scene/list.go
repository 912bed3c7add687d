package scene

import "image"

// A List describes a part of a picture that has too many items to compare one by one between two frames,
// such as the tiles of a large board. The part shows the first Count items of some fixed list.
type List struct {
	// ID is any comparable value that is equal in two frames if they draw the same list in the same way.
	// With nil, the part counts as changed in every frame.
	ID    any
	Count int
	// Bounds holds all that the part draws.
	Bounds image.Rectangle
	// Changed returns the pixels of the items after the first from, up to the first to. It may be nil if Count is always 0.
	Changed func(from, to int) image.Rectangle
	// Exceptions are areas that are drawn differently from the rest. If one is in only one of two frames, it has changed.
	Exceptions []image.Rectangle
}

// A ListCanvas is a Canvas that takes lists whole. Origin is where the list's own coordinates begin. Draw
// gives the canvas, or another one, the items that touch a rectangle of the scene.
type ListCanvas interface {
	Canvas
	List(list List, origin image.Point, draw func(clip image.Rectangle, c Canvas))
}

// AsList returns the same drawing, but a [ListCanvas] is given the list instead of its items.
func (d Drawing) AsList(list List) Drawing {
	return func(pen Pen) {
		canvas, takesLists := pen.canvas.(ListCanvas)
		if !takesLists {
			d(pen)
			return
		}
		canvas.List(list, pen.origin, func(clip image.Rectangle, c Canvas) {
			inner := Pen{Clip: clip.Sub(pen.origin), origin: pen.origin, canvas: c}
			if pen.IsDirected() {
				inner.director, _ = c.(Director)
			}
			d(inner)
		})
	}
}
