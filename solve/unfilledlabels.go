package solve

import (
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve/internal/slice"
)

// A labelling decides which labels of a grid name tiles. Programs fill a board with 0, -1 or the hole's own
// mark before they start, so three squares that they miss can look like a tile. But some programs do number
// their tiles from such a value.
type labelling struct {
	*tilingBuilder
	at    func(Square) int
	names map[int]string
}

func (l labelling) of(p piece) int { return l.at(l.square(p.first)) }

// isFiller reports whether a label is one that boards are commonly filled with.
func isFiller(label int) bool { return label == 0 || label == -1 }

// canNameTile reports whether a label is a positive number, or begins with a letter and is no mark for a hole.
func (l labelling) canNameTile(label int) bool {
	name, named := l.names[label]
	if !named {
		return label > 0
	}
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLetter(first) && !slices.Contains(holeMarks, name)
}

// markUnfilledPieces marks the pieces that are plainly no tiles: lone fillers, and all of
// a filler that has a misshapen region.
func (l labelling) markUnfilledPieces() {
	var leftover [2]bool
	for _, p := range l.pieces {
		if label := l.of(p); isFiller(label) && p.size > 1 && p.shape == Irregular {
			leftover[-label] = true
		}
	}
	for i, p := range l.pieces {
		label := l.of(p)
		l.pieces[i].noTile = l.names[label] == "." || isFiller(label) && (p.size == 1 || leftover[-label])
	}
}

// middle returns the four squares round the centre of a board that has quadrants.
func (l labelling) middle() []Square {
	b := l.tiling.board
	if !b.HasQuadrants() || b.rows < 2 {
		return nil
	}
	h := b.rows / 2
	return []Square{{h - 1, h - 1}, {h - 1, h}, {h, h - 1}, {h, h}}
}

// centre returns the piece that has three or four of the middle squares, or -1.
func (l labelling) centre() int {
	owners := slice.Map(l.middle(), l.owner)
	slices.Sort(owners)
	if len(owners) > 0 && (owners[0] == owners[2] || owners[1] == owners[3]) {
		return int(owners[1]) - 1
	}
	return -1
}

// splitHoleFromCentre cuts a piece of four into the centre tile and the hole that
// touches it, as a count from 0 prints them, if no other square can be the hole.
func (l labelling) splitHoleFromCentre() {
	i := l.centre()
	if i < 0 || l.pieces[i].size != 4 || slices.ContainsFunc(l.pieces, func(p piece) bool { return p.size == 1 }) {
		return
	}
	squares, middle := l.squaresOf(int32(i)), l.middle()
	hole := squares[0] // any will do where the piece is the whole middle
	for _, s := range squares {
		if !slices.Contains(middle, s) {
			hole = s
			break
		}
		if l.wanted != nil && s == *l.wanted {
			hole = s
		}
	}
	if ids := l.countedIDs(l.of(l.pieces[i])); !isCountFrom(l.value(l.of(l.pieces[i])), ids) {
		return
	}
	spared := slices.IndexFunc(middle, func(s Square) bool { return s == hole || l.owner(s) != TileID(i+1) })
	rest := slices.DeleteFunc(squares, func(s Square) bool { return s == hole })
	l.pieces[i] = piece{first: l.index(rest[0]), size: 3, shape: LacksTopLeft + Shape(spared)}
	l.add([]Square{hole}, Irregular)
}

// value is a label's place in a count: a number's own, or a single character's code.
func (l labelling) value(label int) int {
	if name, named := l.names[label]; named && utf8.RuneCountInString(name) == 1 {
		r, _ := utf8.DecodeRuneInString(name)
		return int(r)
	}
	return label
}

// countedIDs returns the values of the tiles that have another label, in order.
// Misshapen pieces that share a label are parts of one tile, and count once.
func (l labelling) countedIDs(but int) []int {
	ids, broken := make([]int, 0, len(l.pieces)), map[int]bool{}
	for _, p := range l.pieces {
		label := l.of(p)
		if p.noTile || label == but || p.shape == Irregular && broken[label] {
			continue
		}
		if p.shape == Irregular {
			broken[label] = true
		}
		ids = append(ids, l.value(label))
	}
	slices.Sort(ids)
	return ids
}

// isCountFrom reports whether the sorted ids go on from first without a break, up or down.
func isCountFrom(first int, ids []int) bool {
	n := len(ids)
	return n > 0 && !repeats(ids) && ids[n-1]-ids[0] == n-1 && (ids[0] == first+1 || ids[n-1] == first-1 && first <= 0)
}

func repeats(sorted []int) bool {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return true
		}
	}
	return false
}

// suspectLabels returns the labels of L-shaped pieces that may be squares left unfilled.
func (l labelling) suspectLabels() (labels []int) {
	hole, hasHole := l.tiling.board.Hole()
	var odd []int // neither a positive number nor a letter: one such is no id, but several are
	for _, p := range l.pieces {
		label := l.of(p)
		name, named := l.names[label]
		first, _ := utf8.DecodeRuneInString(name)
		_, notNumber := strconv.Atoi(name)
		switch {
		case p.noTile || slices.Contains(labels, label) || notNumber == nil:
		case isFiller(label), hasHole && label == l.at(hole):
			labels = append(labels, label)
		case len(odd) < 2 && !slices.Contains(odd, label) && (named && !unicode.IsLetter(first) || !named && label < 0):
			odd = append(odd, label)
		}
	}
	if len(odd) == 1 && len(l.pieces) > 2 {
		labels = append(labels, odd[0])
	}
	return labels
}

// markUnfilledLabels takes a suspect label for unfilled squares unless it names one tile,
// the first of an unbroken count. Where the other labels repeat, as colours do,
// there is no count to go by, and it is a label like any other.
func (l labelling) markUnfilledLabels() {
	suspectLabels := l.suspectLabels()
	slices.Sort(suspectLabels)
	for _, label := range suspectLabels {
		ids := l.countedIDs(label)
		// In a count from -1, the 0 has been judged with the rest.
		judged := label == 0 && len(ids) > 0 && ids[0] == -1 && l.isFirstTile(-1, l.countedIDs(-1))
		if repeats(ids) || judged || l.isFirstTile(label, ids) {
			continue
		}
		for i, p := range l.pieces {
			if !p.noTile && l.of(p) == label {
				l.pieces[i].noTile, l.pieces[i].mislabelled = true, true
			}
		}
	}
}

func (l labelling) isFirstTile(label int, others []int) bool {
	first := l.value(label)
	tiles := slice.Count(l.pieces, func(p piece) bool { return !p.noTile && l.of(p) == label })
	if tiles != 1 || !isCountFrom(first, others) {
		return false
	}
	// Divide and conquer places the centre tile first, so that is where its count begins.
	centre := l.centre()
	if hole, ok := l.tiling.board.Hole(); ok && l.at(hole) == label {
		return centre >= 0 && l.of(l.pieces[centre]) == label
	}
	return centre < 0 || l.value(l.of(l.pieces[centre])) != first+1
}

// squaresByLabel counts the squares of each label that has a misshapen piece.
func (l labelling) squaresByLabel() map[int]int {
	totals := map[int]int{}
	for _, p := range l.pieces {
		if !p.noTile && p.shape == Irregular {
			totals[l.of(p)] = 0
		}
	}
	for _, p := range l.pieces {
		if total, ok := totals[l.of(p)]; ok {
			totals[l.of(p)] = total + int(p.size)
		}
	}
	return totals
}
