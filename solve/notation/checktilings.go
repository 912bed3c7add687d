package notation

import (
	"cmp"
	"context"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// These check a file's tilings as a list of solutions, where the pieces or the region are not the textbook's.

// problemOf returns the problem that a tiling should solve. What the options leave open comes from the
// tiling, which may be nil if they give a size.
func (o *ReadOptions) problemOf(answer *solve.Tiling) (solve.Board, error) {
	own, region := answer.Board(), o.Start.Board()
	if o.Start == nil && o.Rows != 0 {
		region, _ = solve.NewBoard(o.Rows, o.Cols) // the options have been checked
	}
	region = cmp.Or(region, own)
	holes := slices.AppendSeq(o.wantedHoles(), o.Start.Board().Holes())
	isOpen := o.Start == nil || isWholeRectangle(region) && !o.wantsNoHole()
	if len(holes) == 0 && isOpen && !o.NoHole && own.Rows() == region.Rows() && own.Cols() == region.Cols() {
		holes = slices.Collect(own.Holes())
	}
	mask := make([][]bool, region.Rows())
	for row := range mask {
		for col := range region.Cols() {
			mask[row] = append(mask[row], region.Contains(solve.Square{Row: row, Col: col}))
		}
	}
	b, err := solve.BoardFromMask(mask, holes...)
	if err != nil {
		return b, err
	}
	if answer != nil {
		return b.WithPieces(own.Pieces())
	}
	pieces, once := region.Pieces()
	if len(o.Pieces) > 0 {
		pieces, once = o.Pieces, false
	}
	return b.WithPieces(pieces, once || o.Once)
}

func isWholeRectangle(b solve.Board) bool { return b.Area() == b.Rows()*b.Cols() }

// checkTilings looks for tilings that are listed twice or not at all.
func (c *checker) checkTilings(ctx context.Context) error {
	o := &c.options
	if !o.readsRegions() || o.AnyPieces || o.Unfinished || o.Rows == 0 && (len(c.tilingCounts) == 0 || c.json) {
		return nil
	}
	first := cmp.Or(c.Tilings()...)
	problem, err := o.problemOf(first)
	if err != nil {
		return publicError(o.Base, err)
	}
	listed := map[string]int{}
	for i, e := range c.entries {
		key := keyOfTiling(e.tiling)
		switch earlier := listed[key]; {
		case len(e.faults()) > 0:
		case e.tiling.Board() != problem:
			c.hasSeveralProblems = true
		case earlier == 0:
			listed[key] = i + 1
		case o.Rows != 0:
			c.report(Duplicate, i+1, nil, words.Duplicate(earlier, c.entries[earlier-1].lines.Lines()))
		}
	}
	if c.hasSeveralProblems && (o.All || len(c.tilingCounts) > 0) {
		c.cannotTell(words.TilingsOfSeveralProblems)
		return nil
	}
	if o.All {
		return c.checkAllTilings(ctx, problem, listed)
	}
	return nil
}

// numberedInReadingOrder returns each square's tile, with the tiles numbered by their first squares.
func numberedInReadingOrder(t *solve.Tiling) (grid []solve.TileID) {
	numbers, next := make([]solve.TileID, t.Len()+1), solve.TileID(0)
	for row := range t.Board().Rows() {
		for col := range t.Board().Cols() {
			id := max(t.At(solve.Square{Row: row, Col: col}), solve.Hole)
			if id > solve.Hole && numbers[id] == 0 {
				next++
				numbers[id] = next
			}
			grid = append(grid, numbers[id])
		}
	}
	return grid
}

// keyOfTiling is the same for two tilings of a board if they have the same tiles, whatever their ids.
func keyOfTiling(t *solve.Tiling) string {
	var key []byte
	for _, id := range numberedInReadingOrder(t) {
		key = binary.AppendUvarint(key, uint64(id))
	}
	return string(key)
}

// rowsOf returns the start of a tiling on one line, as in "1 1 2 / 3 3 2".
func rowsOf(t *solve.Tiling) string {
	const longest = 240
	var text strings.Builder
	for i, id := range numberedInReadingOrder(t) {
		if i > 0 && i%t.Board().Cols() == 0 {
			text.WriteString("/ ")
		}
		if text.WriteString(strconv.Itoa(int(id)) + " "); text.Len() > 2*longest {
			break
		}
	}
	return table.Shorten(strings.TrimSpace(text.String()), longest)
}

// checkAllTilings searches only as far as the first tiling that the file lacks.
func (c *checker) checkAllTilings(ctx context.Context, problem solve.Board, listed map[string]int) error {
	for t, err := range problem.Tilings(ctx) {
		if err != nil {
			return publicError(c.options.Base, err)
		}
		if listed[keyOfTiling(t)] == 0 {
			c.report(MissingSolution, 0, nil, words.TilingMissing(len(listed), rowsOf(t)))
			break
		}
	}
	return nil
}
