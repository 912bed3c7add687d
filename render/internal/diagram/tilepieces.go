package diagram

import (
	"iter"

	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A tileLister lists the pieces of a tiling's diagram. Several goroutines may use one.
type tileLister struct {
	Tiling
	kinds *tileKinds
	signs map[solve.Square]faultSign
	// zeroIsTile means that a tile has the label 0, so the hole must not be labelled 0 too.
	zeroIsTile bool
}

func (b *Builder) piecesOf(t Tiling, isWrong bool, signs map[solve.Square]faultSign) board.Pieces {
	lister, pieces := b.newTileLister(t, isWrong)
	lister.signs, pieces.In = signs, lister.in
	if t.Only != nil {
		pieces.In = func(solve.Region) iter.Seq[board.Piece] { return lister.ofSubProblem(*t.Only) }
	}
	// An Order is valid only if a piece is drawn the same way in every step. That is not so with faults, because a
	// hole loses its label under a fault's sign.
	isInOrder := t.Progress == nil && t.Faded == nil || t.Progress != nil && t.Progress.InOrder
	if t.Only == nil && len(signs) == 0 && isInOrder {
		finished := t.finished()
		regionOfTiles := func(from, to int) (all solve.Region) {
			for id := from + 1; id <= to; id++ {
				all = union(all, regionOf(finished, solve.TileID(id)))
			}
			return all
		}
		pieces.Order = board.Order{List: finished, Count: finished.Len(), Region: regionOfTiles}
		if t.Progress != nil {
			pieces.Order.Count, pieces.Order.Faded = t.Progress.Placed, t.Progress.Returned
		}
	}
	return pieces
}

// newTileLister returns a lister, and Pieces in which only Kinds and Labels are set.
func (b *Builder) newTileLister(t Tiling, isWrong bool) (*tileLister, board.Pieces) {
	lister := &tileLister{Tiling: t, kinds: b.kindsFor(t, isWrong)}
	pieces := board.Pieces{Kinds: lister.kinds.list}
	// Measuring passes over all the tiles, so it is not done for labels that would be too small anyway.
	hasRoom := t.Only == nil && !b.Fill.HasValues() && b.Part(0.55) >= b.Smallest()
	if b.Numbers == style.Always || b.Numbers == style.Auto && hasRoom {
		measured := b.MeasureLabels(t.finished())
		lister.zeroIsTile = measured.HasZero
		pieces.Labels = &board.Labels{Text: lister.label, Widest: measured.Widest, NonDigits: measured.NonDigits}
	}
	return lister, pieces
}

func (l *tileLister) label(number int32) string {
	if solve.TileID(number) == solve.Hole {
		return "0"
	}
	return l.Tiles.Label(solve.TileID(number))
}

// in yields the pieces near a region: any faded tiles, the other tiles that are one shape, and then the holes and
// the pieces that are drawn in parts.
func (l *tileLister) in(near solve.Region) iter.Seq[board.Piece] {
	// A tile is found on its anchor, which may lie outside the region. So may the square that a part's fill begins on.
	down, across := max(l.kinds.reach.Row, 1), max(l.kinds.reach.Col, 1)
	top, left := max(near.TopLeft.Row-down, 0), max(near.TopLeft.Col-across, 0)
	bottom, right := near.TopLeft.Row+near.Rows, near.TopLeft.Col+near.Cols-1+across
	return func(yield func(board.Piece) bool) {
		// each yields the piece, if any, that pieceOn finds on each square. It returns false if the caller has
		// stopped.
		each := func(pieceOn func(solve.Square, solve.TileID) (board.Piece, bool)) bool {
			for row := top; row <= bottom; row++ {
				for col := left; col <= right; col++ {
					s := solve.Square{Row: row, Col: col}
					if id := l.Tiles.At(s); id != solve.Uncovered {
						if piece, ok := pieceOn(s, id); ok && !yield(piece) {
							return false
						}
					}
				}
			}
			return true
		}
		if l.Faded != nil && !each(l.fadedTile) || !each(l.properTile) {
			return
		}
		switch hole, hasHole := l.Tiles.Board().Hole(); {
		case l.kinds.hasParts:
			_ = each(l.holeOrPartOutline) && each(l.partFill)
		case hasHole && l.Tiles.Board().IsTextbook():
			yield(l.hole(hole))
		case hasHole:
			each(l.holeOrPartOutline)
		}
	}
}

func (l *tileLister) properTile(s solve.Square, id solve.TileID) (board.Piece, bool) {
	tile := l.Tiles.Tromino(id)
	if tile.Corner != s || id == solve.Hole || l.Faded != nil && l.Faded(id) {
		return board.Piece{}, false
	}
	look := l.kinds.Of(id, tile.Shape)
	return board.Piece{At: s, Kind: look, Number: int32(id)}, look >= 0 && l.kinds.Looks[look].Squares != nil
}

func (l *tileLister) fadedTile(s solve.Square, id solve.TileID) (board.Piece, bool) {
	tile := l.Tiles.Tromino(id)
	if id == solve.Hole || tile.Corner != s || !l.Faded(id) {
		return board.Piece{}, false
	}
	return board.Piece{At: s, Kind: l.kinds.faded + l.kinds.Of(id, tile.Shape), Number: int32(id)}, true
}

func (l *tileLister) hole(s solve.Square) board.Piece {
	if _, hasSign := l.signs[s]; hasSign || l.zeroIsTile {
		return board.Piece{At: s, Kind: l.kinds.hole + 1}
	}
	return board.Piece{At: s, Kind: l.kinds.hole}
}

// firstPart returns the first of the kinds of a piece's parts, if the piece is drawn in parts.
func (l *tileLister) firstPart(id solve.TileID) (kind int32, ok bool) {
	if id == solve.Hole || !l.kinds.hasParts {
		return 0, false
	}
	look := l.kinds.Of(id, l.Tiles.Tromino(id).Shape)
	if look < 0 {
		return l.kinds.wrongParts, true
	}
	return l.kinds.largeParts + int32(partKinds*l.kinds.Looks[look].Color), l.kinds.Looks[look].Squares == nil
}

func (l *tileLister) holeOrPartOutline(s solve.Square, id solve.TileID) (board.Piece, bool) {
	if id == solve.Hole {
		return l.hole(s), true
	}
	kind, ok := l.firstPart(id)
	return board.Piece{At: s, Kind: kind, Number: int32(id)}, ok
}

func (l *tileLister) partFill(s solve.Square, id solve.TileID) (board.Piece, bool) {
	kind, ok := l.firstPart(id)
	has := func(down, right int) bool {
		return l.Tiles.At(solve.Square{Row: s.Row + down, Col: s.Col + right}) == id
	}
	joins := int32(0)
	if has(0, 1) {
		joins |= joinsRight
	}
	if has(1, 0) {
		joins |= joinsBelow
	}
	if joins == joinsRight|joinsBelow && has(1, 1) {
		joins |= joinsDiagonal
	}
	return board.Piece{At: s, Kind: kind + 1 + joins, Number: int32(id)}, ok
}

// ofSubProblem yields a sub-board's special square and its tile.
func (l *tileLister) ofSubProblem(sub SubProblem) iter.Seq[board.Piece] {
	return func(yield func(board.Piece) bool) {
		if s := sub.Inherited; s != nil {
			color := l.kinds.colorOf(l.Tiles, l.Tiles.At(*s))
			if !yield(board.Piece{At: *s, Kind: l.kinds.inherited + color}) {
				return
			}
		}
		if tile, ok := l.properTile(l.Tiles.Tromino(sub.Tile).Corner, sub.Tile); ok && !yield(tile) {
			return
		}
		if hole, ok := l.Tiles.Board().Hole(); ok && sub.Region.Contains(hole) {
			yield(l.hole(hole))
		}
	}
}

// ProblemIn returns the problem that the recursive call for a sub-board is given. If withTile is set, it includes
// the tile that the call places.
func ProblemIn(t *solve.Tiling, sub solve.Region, withTile bool) SubProblem {
	problem, special := SubProblem{Region: sub}, sub.TopLeft
	if sub.Rows > 1 {
		centre := t.CenterTile(sub)
		special, _ = t.Special(centre)
		if withTile {
			problem.Tile = centre
		}
	}
	if t.At(special) != solve.Hole {
		problem.Inherited = &special
	}
	return problem
}

// DrawSplit draws the sub-boards of one depth of the recursion with gaps between them, at the size of the whole
// board. Each shows its special square and, if withTiles is set, the one tile that its call places.
func (b *Builder) DrawSplit(t *solve.Tiling, depth int, withTiles bool) compose.Block {
	split, side := b.Split(t.Board().Rows(), 1<<depth), t.Board().Rows()>>depth
	small := builderFor(split.Small)
	small.hatched = small.hatched && b.hatched
	lister, pieces := small.newTileLister(Tiling{Tiles: t, Only: &SubProblem{}}, false)
	pieces.In = func(near solve.Region) iter.Seq[board.Piece] {
		topLeft := solve.Square{Row: near.TopLeft.Row / side * side, Col: near.TopLeft.Col / side * side}
		return lister.ofSubProblem(ProblemIn(t, solve.Region{TopLeft: topLeft, Rows: side, Cols: side}, withTiles))
	}
	ground := board.Ground{Fill: small.groundFill(t.Board().Rows())}
	return split.Draw(board.Diagram{Region: WholeBoard(t), Ground: ground, Pieces: pieces})
}
