package solve

// coverBySearch tiles the small region that no strip can be cut from.
func (t *Tiling) coverBySearch(r Region, level int) {
	s := remainderSearch{tiling: t, region: r, dead: map[profile]bool{}}
	s.fill(profile{})
	for _, l := range s.tiles {
		t.lay(l, level)
	}
}

// A remainderSearch covers the first bare square in every way that it can, and
// remembers the profiles that led nowhere.
type remainderSearch struct {
	tiling *Tiling
	region Region
	tiles  []Tromino
	dead   map[profile]bool
}

// A profile is how far a search has come. In reading order, every square before
// next is dealt with, and covered has a bit for each square from there on.
type profile struct {
	next    int
	covered uint64
}

func (s *remainderSearch) fill(p profile) bool {
	r := s.region
	if p.next == r.Rows*r.Cols {
		return true
	}
	at := Square{r.TopLeft.Row + p.next/r.Cols, r.TopLeft.Col + p.next%r.Cols}
	if p.covered&1 != 0 || s.tiling.At(at) == Hole {
		return s.fill(profile{p.next + 1, p.covered >> 1})
	}
	if s.dead[p] {
		return false
	}
	for shape := LacksBottomRight; shape >= LacksTopLeft; shape-- {
		l := trominoFrom(at, shape)
		squares, fits := s.bits(l, at)
		if !fits || squares&p.covered != 0 {
			continue
		}
		s.tiles = append(s.tiles, l)
		if s.fill(profile{p.next, p.covered | squares}) {
			return true
		}
		s.tiles = s.tiles[:len(s.tiles)-1]
	}
	s.dead[p] = true
	return false
}

// bits returns the tromino's squares as a profile at from has them, and whether
// they lie in the region and off the hole.
func (s *remainderSearch) bits(l Tromino, from Square) (squares uint64, fits bool) {
	for _, square := range l.Squares() {
		if !s.region.Contains(square) || s.tiling.At(square) == Hole {
			return 0, false
		}
		squares |= 1 << ((square.Row-from.Row)*s.region.Cols + square.Col - from.Col)
	}
	return squares, true
}
