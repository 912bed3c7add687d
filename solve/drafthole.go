package solve

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// onlyBare ranks lone squares for answers in which a tile's square is never the hole.
func onlyBare(p piece) int {
	if p.bare {
		return 1
	}
	return 0
}

// chooseHole gives the board the hole that the answer has, which may not be the
// one wanted. Of several lone squares it takes the first of the highest rank
// above 0. Then doubt may find more pieces to be bare.
func (d *draft) chooseHole(rank func(piece) int, doubt func()) {
	b := &d.tiling.board
	needed := b.rows*b.cols%3 == 1
	onBoard := d.wanted != nil && b.Contains(*d.wanted)
	if onBoard && d.mayBeHole(*d.wanted, rank) {
		d.takeHole(*d.wanted)
		doubt()
		return
	}
	lone, tied, unfinished := d.bestLoneSquare(rank)
	wasBare := lone != nil && lone.bare
	if lone != nil && needed {
		d.takeHole(d.square(lone.first))
	}
	doubt()
	// A fault must not say where the hole is if several squares could be it.
	if b.hasHole && onBoard && (tied || slice.Count(d.pieces, func(p piece) bool { return p.bare }) > 1) {
		b.hole, b.hasHole, lone.bare = Square{}, false, wasBare
	}
	if onBoard && d.mayBeHole(*d.wanted, rank) { // it is among the squares just doubted
		d.takeHole(*d.wanted)
		return
	}
	var found []Square
	if b.hasHole {
		found = []Square{b.hole}
	}
	switch {
	case d.wanted == nil:
		// The hole of an unfinished answer may be any of its uncovered squares.
		if needed && !b.hasHole && !unfinished {
			d.faults.add(NoHole, nil, words.HoleMissing(b.size()))
		}
	case !onBoard:
		d.faults.add(WrongHole, found, words.HoleWantedOffBoard(words.Square(*d.wanted), b.size()))
	case b.hasHole:
		d.faults.add(WrongHole, append(found, *d.wanted), words.HoleElsewhere(words.Square(b.hole), words.Square(*d.wanted)))
	default:
		d.faults.add(NoHole, []Square{*d.wanted}, words.HoleCovered(words.Square(*d.wanted)))
	}
}

func (d *draft) takeHole(s Square) {
	d.tiling.board.hole, d.tiling.board.hasHole, d.pieces[d.owner(s)-1].bare = s, true, true
}

func (d *draft) mayBeHole(s Square, rank func(piece) int) bool {
	p := d.pieces[d.owner(s)-1]
	return p.bare || p.size == 1 && rank(p) > 0
}

// bestLoneSquare also reports whether another is as good, and whether any larger region is left uncovered.
func (d *draft) bestLoneSquare(rank func(piece) int) (best *piece, tied, unfinished bool) {
	bestRank := 0
	for i := range d.pieces {
		p := &d.pieces[i]
		if p.size != 1 {
			unfinished = unfinished || p.bare
		} else if r := rank(*p); r >= max(bestRank, 1) {
			tied = r == bestRank
			if !tied {
				best, bestRank = p, r
			}
		}
	}
	return best, tied, unfinished
}
