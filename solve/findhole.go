package solve

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// rankIfNoTile ranks lone squares for answers in which a tile's square is never the hole.
func rankIfNoTile(p piece) int {
	if p.noTile {
		return 1
	}
	return 0
}

// chooseHole decides which square is the answer's hole, which may differ from the one wanted. Among the pieces
// of one square it takes the first with the highest rank above 0. It then calls markMore, which may mark more
// pieces as not being tiles.
func (tb *tilingBuilder) chooseHole(rank func(piece) int, markMore func()) {
	b := &tb.tiling.board
	needed := b.rows*b.cols%3 == 1
	onBoard := tb.wanted != nil && b.Contains(*tb.wanted)
	if onBoard && tb.mayBeHole(*tb.wanted, rank) {
		tb.takeHole(*tb.wanted)
		markMore()
		return
	}
	lone, tied, unfinished := tb.bestLoneSquare(rank)
	wasNoTile := lone != nil && lone.noTile
	// Empty squares that are marked alike, and that tiles could not fill, may hold the hole as well.
	mayHoldHole := func(p piece) bool { return p.noTile && p.size%3 != 0 && rank(p) == rank(*lone) }
	rivalled := wasNoTile && slice.Count(tb.pieces, mayHoldHole) > 1
	if lone != nil && needed {
		tb.takeHole(tb.square(lone.first))
	}
	markMore()
	// A fault must not say where the hole is if several squares could be it.
	isEmpty := func(p piece) bool { return p.noTile }
	if b.hasHole && (rivalled || onBoard && (tied || slice.Count(tb.pieces, isEmpty) > 1)) {
		b.hole, b.hasHole, lone.noTile = Square{}, false, wasNoTile
	}
	if onBoard && tb.mayBeHole(*tb.wanted, rank) { // it is among the squares that markMore has just found
		tb.takeHole(*tb.wanted)
		return
	}
	var found []Square
	if b.hasHole {
		found = []Square{b.hole}
	}
	switch {
	case tb.wanted == nil:
		// The hole of an unfinished answer may be any of its uncovered squares.
		if needed && lone == nil && !unfinished {
			tb.faults.add(NoHole, nil, words.HoleMissing(b.size()))
		}
	case !onBoard:
		tb.faults.add(WrongHole, found, words.HoleWantedOffBoard(words.Square(*tb.wanted), b.size()))
	case b.hasHole:
		tb.faults.add(WrongHole, append(found, *tb.wanted),
			words.HoleElsewhere(words.Square(b.hole), words.Square(*tb.wanted)))
	default:
		tb.faults.add(NoHole, []Square{*tb.wanted}, words.HoleCovered(words.Square(*tb.wanted)))
	}
}

func (tb *tilingBuilder) takeHole(s Square) {
	tb.tiling.board.hole, tb.tiling.board.hasHole, tb.pieces[tb.owner(s)-1].noTile = s, true, true
}

func (tb *tilingBuilder) mayBeHole(s Square, rank func(piece) int) bool {
	p := tb.pieces[tb.owner(s)-1]
	return p.noTile || p.size == 1 && rank(p) > 0
}

// bestLoneSquare also reports whether another is as good, and whether any larger region is left uncovered.
func (tb *tilingBuilder) bestLoneSquare(rank func(piece) int) (best *piece, tied, unfinished bool) {
	bestRank := 0
	for i := range tb.pieces {
		p := &tb.pieces[i]
		if p.size != 1 {
			unfinished = unfinished || p.noTile
		} else if r := rank(*p); r >= max(bestRank, 1) {
			tied = r == bestRank
			if !tied {
				best, bestRank = p, r
			}
		}
	}
	return best, tied, unfinished
}
