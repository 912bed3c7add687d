package notation

import (
	"context"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// wantedHoles returns the holes that Hole and Holes give.
func (o *ReadOptions) wantedHoles() []solve.Square {
	holes := slices.Clone(o.Holes)
	if o.Hole != nil && !slices.Contains(holes, *o.Hole) {
		holes = append(holes, *o.Hole)
	}
	return holes
}

// regionOption returns the first option that makes the problem other than the textbook's, or "".
func (o *ReadOptions) regionOption() words.Option {
	switch {
	case o.AnyPieces:
		return "ReadOptions.AnyPieces"
	case len(o.Pieces) > 0:
		return "ReadOptions.Pieces"
	case o.Once:
		return "ReadOptions.Once"
	case len(o.Holes) > 0:
		return "ReadOptions.Holes"
	case o.Start != nil && !o.Start.Board().IsTextbook():
		return "ReadOptions.Start"
	}
	return ""
}

// readsRegions reports whether the answers are grids that may have other pieces and regions.
func (o *ReadOptions) readsRegions() bool { return o.regionOption() != "" }

// wantsNoHole reports whether the problem has no hole, whatever its area.
func (o *ReadOptions) wantsNoHole() bool {
	_, hasHole := o.Start.Board().Hole()
	return o.NoHole || o.Start != nil && !o.Start.Board().IsTextbook() && !hasHole && len(o.wantedHoles()) == 0
}

// gridOptions returns nil for the textbook's problem.
func (o *ReadOptions) gridOptions() *solve.GridOptions {
	if !o.readsRegions() {
		return nil
	}
	grid := &solve.GridOptions{
		Pieces: o.Pieces, Once: o.Once, AnyPieces: o.AnyPieces, Board: o.Start.Board(), Holes: o.wantedHoles(),
	}
	if o.Start == nil && o.Rows != 0 && !o.AnyPieces {
		grid.Board, _ = solve.NewBoard(o.Rows, o.Cols) // the options have been checked
	}
	return grid
}

// frames returns the symbols that a frame round an answer may be drawn with. A frame of # is also the outside of
// a region, and is taken for that unless the marker has asked for a rectangle.
func (o *ReadOptions) frames() string {
	if o.readsRegions() && (o.Rows == 0 || o.Start != nil && !isWholeRectangle(o.Start.Board())) {
		return "*"
	}
	return "#*"
}

// checkRegionOptions reports the options that make no sense with other pieces or regions.
func (o *ReadOptions) checkRegionOptions() error {
	option := o.regionOption()
	switch {
	case option == "":
	case o.AnyPieces && (o.Once || len(o.Pieces) > 0):
		return errs.BadOption(words.AnyPiecesButNamed.For("ReadOptions.AnyPieces"))
	case slices.Contains(o.Pieces, solve.Polyomino{}):
		return errs.BadOption(words.NotMade("ReadOptions.Pieces", "solve.NewPolyomino"))
	case o.As == Shapes || o.As == Tiles:
		return errs.BadOption(words.OnlyGridsWith(option).For("ReadOptions.As"))
	case o.Require != "" && !o.asksForLs():
		return errs.BadOption(words.RequireNeedsTextbook(option).For("ReadOptions.Require"))
	case o.Start.Len() > 0 && (!o.asksForLs() || o.All || o.As == Count):
		return errs.BadOption(words.GivenTilesNotChecked.For("ReadOptions.Start"))
	case (o.All || o.As == Count) && (o.AnyPieces || o.Rows == 0):
		return errs.BadOption(words.CountingNeedsProblem.For("ReadOptions.Rows"))
	}
	return nil
}

// asksForLs reports whether the options name nothing but the textbook's own piece and board.
func (o *ReadOptions) asksForLs() bool {
	isL := func(p solve.Polyomino) bool { return p.Name() == "l-tromino" }
	return slice.All(o.Pieces, isL) && !o.AnyPieces && !o.Once && len(o.wantedHoles()) <= 1 &&
		o.Start.Board().IsTextbook()
}

// isOfOtherPieces reports whether a text, read with any pieces, is plainly a tiling of another problem than the
// textbook's. It reads only the start of a long text.
func isOfOtherPieces(ctx context.Context, text string, o *ReadOptions) bool {
	const longest = 1 << 18
	if o.readsRegions() || !o.allows(TilingKind) {
		return false
	}
	isCut := len(text) > longest
	if isCut {
		text = text[:1+strings.LastIndexByte(text[:longest], '\n')]
	}
	again := reading{text: text, answers: newAnswers(ReadOptions{AnyPieces: true})}
	if again.readText(ctx) != nil {
		return false
	}
	tilings := again.answers.Tilings()
	return len(tilings) > 0 && slice.All(tilings, func(t *solve.Tiling) bool { return isOtherTiling(t, isCut) })
}

// isOtherTiling accepts a tiling that covers most of a region which is clearly no rectangle, or has mostly other
// pieces than Ls. It rules out what a wrong program leaves: lone squares, pieces of many sizes, and on the
// textbook's own board any Ls or 2×2 blocks.
func isOtherTiling(t *solve.Tiling, isCut bool) bool {
	const largestSmall, mostSizes = 6, 3
	b := t.Board()
	areas, covered, inLs, inBlocks, largest := map[int]int{}, 0, 0, 0, 0
	for id := range solve.TileID(t.Len()) {
		p, _ := t.Polyomino(id + 1)
		areas[p.Len()] += p.Len()
		covered, largest = covered+p.Len(), max(largest, p.Len())
		if t.Tromino(id+1).Shape != solve.Irregular {
			inLs += p.Len()
		} else if p.Len() == 4 && p.String() == "##/##" {
			inBlocks += p.Len()
		}
	}
	region := b.Area() + len(slices.Collect(b.Holes()))
	isNeat := len(areas) == 1 || largest <= largestSmall && (len(areas) <= mostSizes || isCut)
	if !isNeat || t.Len() < 2 || 5*(covered-areas[1]) < 3*region {
		return false
	}
	rectangle, _ := solve.NewBoard(b.Rows(), b.Cols())
	mayBeTextbook := rectangle.HasQuadrants() && (inLs > 0 || inBlocks == covered)
	return b.Rows()*b.Cols()-region > 2 || 2*inLs < covered && (areas[1] == 0 || isCut) && !mayBeTextbook
}
