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
	// Changed returns a rectangle that covers the items list[from:to]. It may be nil if Count is always 0.
	Changed func(from, to int) image.Rectangle
	// Exceptions are areas in which the items are drawn differently from usual. An area that is listed in only one
	// of two frames counts as changed.
	Exceptions []image.Rectangle
}

// A ListCanvas is a Canvas that receives each List as a whole, instead of item by item. origin is the origin of the
// list's coordinates in the scene. The canvas may call draw later, to draw the items that touch clip on any canvas.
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
			if pen.TracksActors() {
				inner.actors, _ = c.(ActorCanvas)
			}
			d(inner)
		})
	}
}

// ItemByItem returns a pen that passes on neither lists nor actors, but only their stamps and boxes. It is for a
// drawing that is one actor as a whole.
func (p Pen) ItemByItem() Pen {
	return Pen{Clip: p.Clip, origin: p.origin, canvas: struct{ Canvas }{p.canvas}}
}
