package cover

import "context"

// A matching pairs neighbouring squares of a region. A tiling with dominoes is a matching that leaves no square
// out, so augmenting paths find one, or prove that there is none, in polynomial time.
type matching struct {
	region  *Region
	partner []int32 // by index; 0 for a square without one
	// A search for a path notes in cameFrom how it reached each square in its queue. It is 0 for all others.
	cameFrom []int32
	queue    []int32
}

func newMatching(r *Region) *matching {
	return &matching{region: r, partner: make([]int32, r.size()), cameFrom: make([]int32, r.size())}
}

func (m *matching) pair(a, b int) { m.partner[a], m.partner[b] = int32(b), int32(a) }

// complete gives every square a partner.
func (m *matching) complete(ctx context.Context) Outcome {
	squares := m.region.squares
	for i := range m.region.indexes {
		for _, next := range m.region.neighbours(i) {
			if m.partner[i] == 0 && squares.has(next) && m.partner[next] == 0 {
				m.pair(i, next)
			}
		}
	}
	for i := range m.region.indexes {
		switch {
		case m.partner[i] != 0:
		case ctx.Err() != nil:
			return GaveUp
		case !m.augment(squares, i):
			return Impossible
		}
	}
	return Covered
}

// augment finds a partner for start, by shifting the dominoes along a shortest path of free squares to another
// square that has none. If there is no such path, it changes nothing and returns false.
func (m *matching) augment(free bitset, start int) bool {
	m.queue, m.cameFrom[start] = append(m.queue[:0], int32(start)), int32(start)
	defer func() {
		for _, i := range m.queue {
			m.cameFrom[i] = 0
		}
	}()
	for done := 0; done < len(m.queue); done++ {
		at := m.queue[done]
		for _, next := range m.region.neighbours(int(at)) {
			switch beyond := m.partner[next]; {
			case !free.has(next):
			case beyond == 0:
				for ; next != 0; at = m.cameFrom[at] {
					former := int(m.partner[at])
					m.pair(int(at), next)
					next = former
				}
				return true
			case m.cameFrom[beyond] == 0:
				m.queue, m.cameFrom[beyond] = append(m.queue, beyond), at
			}
		}
	}
	return false
}

// The shapes of a domino.
const (
	lying = iota
	standing
)

// force changes a complete matching so that it has the domino which has just been taken out of free, and reports
// whether that can be done. Once the context has ended, it may say no without trying.
func (m *matching) force(ctx context.Context, free bitset, first, shape int) bool {
	second := m.region.neighbours(first)[shape]
	a, b := int(m.partner[first]), int(m.partner[second])
	if a == second {
		return true
	}
	m.partner[a], m.partner[b] = 0, 0
	if ctx.Err() == nil && m.augment(free, a) {
		m.pair(first, second)
		return true
	}
	m.pair(first, a)
	m.pair(second, b)
	return false
}

func (m *matching) tiles() []Tile {
	tiles := make([]Tile, 0, m.region.area/2)
	for i := range m.region.indexes {
		switch int(m.partner[i]) - i {
		case 1:
			tiles = append(tiles, tileAt(m.region.square(i), lying))
		case m.region.stride():
			tiles = append(tiles, tileAt(m.region.square(i), standing))
		}
	}
	return tiles
}
