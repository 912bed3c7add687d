package hint

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// MaxReplayedSide is the largest side that is replayed. Past mostWithEveryHole, only the likeliest hole is tried.
const MaxReplayedSide, mostWithEveryHole = 256, 32

// A Tiling is an answer, with its cells if it is a grid small enough to replay.
type Tiling struct {
	*solve.Tiling
	Cells table.Table
}

// number returns what is printed on a square. Letters count from 1.
func (t Tiling) number(s solve.Square) int {
	id := t.At(s)
	switch {
	case t.Cells != nil && t.Cells[s.Row][s.Col].IsNumber():
		return int(t.Cells[s.Row][s.Col])
	case id <= solve.Hole:
		return mark
	}
	label := strings.ToLower(t.Label(id))
	if n, err := strconv.Atoi(label); err == nil {
		return n
	}
	if len(label) == 1 && 'a' <= label[0] && label[0] <= 'z' {
		return int(label[0]-'a') + 1
	}
	return unknown
}

// Hole returns the wanted hole if that is not nil, and otherwise the answer's own. If several squares could be
// the answer's hole, it guesses, and sure is false. It follows the quadrants that the centre tiles leave out
// as far as it can, and takes an empty square there. If there is none, the guess is a covered square.
func (t Tiling) Hole(wanted *solve.Square) (hole solve.Square, sure bool) {
	if wanted != nil {
		return *wanted, true
	}
	if hole, ok := t.Board().Hole(); ok || !t.Board().HasQuadrants() {
		return hole, ok && !slices.ContainsFunc(t.Faults(), func(f solve.Fault) bool {
			return f.Code == solve.UncoveredSquare || f.Code == solve.NotAnL && !t.marksOut(hole, f.Squares)
		})
	}
	side := t.Board().Rows()
	for ; side > 1; side /= 2 {
		q := t.sparedQuadrant(hole, side)
		if q < 0 {
			break
		}
		hole = solve.Square{Row: hole.Row + q/2*side/2, Col: hole.Col + q%2*side/2}
	}
	topLeft := hole
	for i := range side * side {
		s := solve.Square{Row: topLeft.Row + i/side, Col: topLeft.Col + i%side}
		// On a board filled with -1, a square that holds 0 belongs to the first tile.
		if t.At(s) == solve.Uncovered && (t.At(hole) != solve.Uncovered || t.number(s) < t.number(hole)) {
			hole = s
		}
	}
	return hole, false
}

// marksOut reports whether the hole has a mark, which a misshapen piece does not share.
func (t Tiling) marksOut(hole solve.Square, piece []solve.Square) bool {
	return t.Cells != nil && t.number(hole) <= 0 && t.Cells[hole.Row][hole.Col] != t.Cells[piece[0].Row][piece[0].Col]
}

// sparedQuadrant returns the quadrant that a sub-board's centre tile leaves out, or -1.
func (t Tiling) sparedQuadrant(topLeft solve.Square, side int) int {
	for q := range 4 {
		corner := solve.Square{Row: topLeft.Row + side/2 - q/2, Col: topLeft.Col + side/2 - q%2}
		if t.Tromino(t.At(corner)) == (solve.Tromino{Corner: corner, Shape: solve.LacksTopLeft + solve.Shape(q)}) {
			return q
		}
	}
	return -1
}

// ForTiling explains a wrong tiling. The size asked for may be zero, and the wanted hole may be nil.
func ForTiling(ctx context.Context, t Tiling, asked words.Size, wanted *solve.Square) Hint {
	hole, sure := t.Hole(wanted)
	own, _ := t.Board().Hole()
	faults, size := t.Faults(), words.Size{Rows: t.Board().Rows(), Cols: t.Board().Cols()}
	onlyHole := len(faults) == 1 && faults[0].Code == solve.WrongHole
	mistakes := recursionMistakes
	switch {
	case len(faults) == 0:
		mistakes = slices.Concat(inputMistakes, mistakes, orderMistakes)
	case wanted != nil:
		mistakes = slices.Concat(inputMistakes, mistakes)
	}
	fitting, taken := t.fitting(mistakes, asked, hole, wanted == nil && len(faults) > 0)
	switch {
	case size != asked:
		return withCauses(ForSize(size, asked), fitting)
	case onlyHole && fitting != nil && strings.HasPrefix(fitting[0].code, "hole-"):
		return withCauses(Hint{}, fitting)
	case onlyHole && own == transposed(hole):
		return Hint{Code: "hole-swapped", Shows: words.HintExchanged}
	case onlyHole: // a sound program that is given another hole prints this too
		return Hint{}
	case fitting == nil && (sure || t.At(hole) <= solve.Hole):
		taken = &hole
	case taken == nil: // no square can be taken for the hole, so no call can be told
		return withCauses(Hint{}, fitting)
	}
	h := t.wrongCall(ctx, *taken)
	if !sure || *taken != hole {
		h.Shows = Join(words.Then, words.HintHoleAssumed(words.Square(*taken)), h.Shows)
	}
	return withCauses(h, fitting)
}

// fitting returns the mistakes that print the answer, and a hole with which they all do. With anyHole the
// hole given is only a guess, and taken is nil unless they fit with a square that was never written.
func (t Tiling) fitting(
	mistakes []mistake[cover], asked words.Size, hole solve.Square, anyHole bool,
) (fitting []mistake[cover], taken *solve.Square) {
	side := t.Board().Rows()
	if !t.Board().HasQuadrants() || asked.Rows != asked.Cols || side > MaxReplayedSide {
		return nil, nil
	}
	r, holes := replay{board: make([]int, side*side), uses: map[int]int{}}, []solve.Square{hole}
	for i := range side * side {
		s := solve.Square{Row: i / side, Col: i % side}
		r.printed = append(r.printed, t.number(s))
		r.uses[r.printed[i]]++
		if anyHole && side <= mostWithEveryHole && s != hole {
			holes = append(holes, s)
		}
	}
	var all []mistake[cover] // those that fit with one hole or another
	fitted := make([]bool, len(mistakes))
	for _, tried := range holes {
		right := cover{side: asked.Rows, hole: tried, order: [4]int{0, 1, 2, 3}, smallest: 1}
		if r.prints(right, mistake[cover]{make: func(*cover) {}}) {
			return nil, nil // its only fault is a tile 0 that looks like empty squares
		}
		var own []mistake[cover]
		usable := true
		for i, s := range mistakes {
			if !r.prints(right, s) {
				continue
			}
			own = append(own, s)
			if anyHole && r.holeLooksWritten() {
				usable = false
			}
			if !fitted[i] {
				all, fitted[i] = append(all, s), true
			}
		}
		switch {
		case own != nil && usable && (taken == nil || len(own) > len(fitting)):
			fitting, taken = own, &tried
		case taken == nil && len(own) > len(fitting):
			fitting = own
		}
	}
	if len(fitting) < len(all) || len(fitting) > mostCauses {
		fitting = commonOmission(all)
	}
	return fitting, taken
}

// wrongCall tells of the textbook's first call whose tile the answer lacks.
func (t Tiling) wrongCall(ctx context.Context, hole solve.Square) Hint {
	b, err := solve.NewBoard(t.Board().Rows(), t.Board().Cols(), hole)
	if err != nil || !b.HasQuadrants() {
		return Hint{}
	}
	textbook, _ := solve.Tile(ctx, b) // it fails only when cancelled, which the caller finds out
	for call := range Calls(textbook) {
		if call.In(t.Tiling) != 0 {
			continue
		}
		squares := call.Squares()
		label, here := t.number(squares[0]), words.HintNotOneTile
		alike := t.number(squares[1]) == label && t.number(squares[2]) == label
		switch {
		case alike && call.Tile == 1 && (label == 0 || label == mark && t.Cells == nil):
			continue // it may be there, as tile 0
		case alike && (label == 0 || label == -1):
			here = words.HintAllHold(label)
		}
		return Hint{Code: wrongCall, Squares: squares, Shows: words.HintCall(call.Name(), call.Placing(), here)}
	}
	return Hint{}
}
