package cover

import (
	"slices"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// A motion turns or mirrors the plane about the square 0,0, and then shifts it. The zero motion moves nothing.
type motion struct {
	symmetry.Map
	shift Square
}

func (m motion) apply(s Square) Square {
	s.Row, s.Col = m.Apply(s.Row, s.Col, 1)
	return plus(s, m.shift)
}

// symmetries returns the motions that keep the region and the holes. The first one moves nothing.
func (p Problem) symmetries() []motion {
	r, all := p.Region, []motion{{}}
	for m := symmetry.Identity + 1; m < symmetry.Maps; m++ {
		turn := motion{Map: m}
		a, b := turn.apply(r.corner), turn.apply(plus(r.corner, Square{r.rows - 1, r.cols - 1}))
		turn.shift = minus(r.corner, Square{min(a.Row, b.Row), min(a.Col, b.Col)})
		if turn.keeps(r) && turn.keeps(p.Holes) {
			all = append(all, turn)
		}
	}
	return all
}

func (m motion) keeps(r *Region) bool {
	for s := range r.all {
		if !r.has(m.apply(s)) {
			return false
		}
	}
	return true
}

// move returns a tile's image.
func (p *Pieces) move(t Tile, m motion) Tile {
	image := p.shapes[t.Shape].images[m.Map]
	return tileAt(plus(m.apply(t.First()), image.First()), int(image.Shape))
}

func (p *Pieces) moveAll(tiles []Tile, m motion) {
	for i, t := range tiles {
		tiles[i] = p.move(t, m)
	}
}

// meetsImageFirst reports whether the search meets the image of a tiling before the tiling itself.
func (s *search) meetsImageFirst(tiles []Tile, m motion) bool {
	image := slices.Clone(tiles)
	s.pieces.moveAll(image, m)
	s.pieces.moveAll(image, s.view)
	slices.SortFunc(image, compareTiles)
	return slices.CompareFunc(image, tiles, func(a, b Tile) int {
		return int(a.Shape - s.pieces.move(b, s.view).Shape)
	}) < 0
}
