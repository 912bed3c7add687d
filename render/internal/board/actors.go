package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// These keys tell which piece or highlight of one view is which of the next, and so what moves between them.

// tileActor is known by its squares, whatever its number.
func (k *Kit) tileActor(l solve.Tromino) scene.Actor {
	return k.piece(scene.Key{Name: "tile", Number: int(l.Shape), Place: image.Pt(l.Corner.Col, l.Corner.Row)}, l.Corner)
}

// queenActor is known by her colour and her row, so she is the same queen wherever in it she stands or is
// tried. Several in one row are known by their squares.
func (f *queensPainter) queenActor(q solve.Queen, aloneInRow bool) scene.Actor {
	key := scene.Key{Name: "queen", Number: int(q.Color), Place: image.Pt(q.Square.Col, q.Square.Row)}
	if aloneInRow {
		key.Place.X = -1
	}
	return f.piece(key, q.Square)
}

func (k *Kit) piece(key scene.Key, s solve.Square) scene.Actor {
	return scene.Actor{Key: key, Manner: scene.Settles, At: k.corner(s), Lift: k.Cell * 3 / 10}
}

func (k *Kit) lineActor(from, to solve.Square) scene.Actor {
	key := scene.Key{Name: "attack", Number: from.Row*solve.MaxSide + from.Col, Place: image.Pt(to.Col, to.Row)}
	return scene.Actor{Key: key, Manner: scene.Grows, At: k.centre(from)}
}

func (k *Kit) rayActor(q solve.Queen, end solve.Square) scene.Actor {
	ray := k.lineActor(q.Square, end)
	ray.Key.Name = "ray"
	return ray
}

// appearing is a highlight of a region, which is another one on any other region.
func (k *Kit) appearing(name string, r solve.Region) scene.Actor {
	at := k.corner(r.TopLeft)
	return scene.Actor{Key: scene.Key{Name: name, Place: at}, Manner: scene.Appears, At: at}
}

func glider(name string) scene.Actor {
	return scene.Actor{Key: scene.Key{Name: name}, Manner: scene.Glides}
}
