package solve

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// Unfinished returns the same tiling, with its uncovered squares taken as not yet filled.
func (t *Tiling) Unfinished() *Tiling {
	if t == nil {
		return nil
	}
	soFar := *t
	soFar.faults = slices.DeleteFunc(slices.Clone(t.faults), func(f Fault) bool {
		return f.Code == UncoveredSquare || f.Code == MissingPiece
	})
	return &soFar
}

// Unfinished returns the same placement, with its empty rows taken as not yet filled.
func (p *Placement) Unfinished() *Placement {
	if p == nil {
		return nil
	}
	soFar := *p
	soFar.unfinished = true
	return &soFar
}

// Complete covers the rest of an unfinished tiling, or returns a [NoSolution] error once it has proved that
// impossible. The given tiles keep their ids, and have no steps of their own. If they all belong to the tiling
// that [Tile] finds, the result has that tiling's tiles. A side larger than [MaxComplete] is an [OverLimit]
// error, and a board that is not the textbook's is a [BadInput] error.
func Complete(ctx context.Context, start *Tiling) (*Tiling, error) {
	ctx, b := orBackground(ctx), start.Board()
	if !b.IsTextbook() {
		return nil, newError(BadInput, words.TilesNeedTextbookBoard)
	}
	if max(b.rows, b.cols) > MaxComplete {
		return nil, overLimit(MaxComplete, words.TooLargeToComplete(b.size(), MaxComplete))
	}
	if faults := start.Unfinished().Faults(); len(faults) > 0 {
		return nil, newError(NoSolution, words.GivenTilesAtFault(faults[0].text))
	}
	usual, err := Tile(ctx, b)
	if err != nil {
		return nil, err
	}
	given := start.trominoes()
	rest := slices.DeleteFunc(usual.trominoes(), func(l Tromino) bool { return slices.Contains(given, l) })
	if len(given)+len(rest) != usual.Len() {
		var ok bool
		if rest, ok = start.searchCover(b.whole()); !ok {
			return nil, newError(NoSolution, words.CannotBeCompleted(len(given)))
		}
	}
	whole, err := TilingFromList(b, append(given, rest...))
	if err != nil {
		return nil, err
	}
	whole.given = len(given)
	return whole, nil
}

func (t *Tiling) trominoes() (tiles []Tromino) {
	for id := range TileID(t.Len()) {
		if t.Has(id + 1) {
			tiles = append(tiles, t.Tromino(id+1))
		}
	}
	return tiles
}
