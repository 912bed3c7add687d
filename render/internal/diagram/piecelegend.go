package diagram

import (
	"cmp"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

const (
	maxPiecesListed = 36 // enough for the hexominoes
	maxSampleSide   = 6  // in squares; a larger piece is drawn with smaller squares
)

// A usedPiece is a piece, with the looks that stand for it in a legend.
type usedPiece struct {
	piece solve.Polyomino
	looks []style.Look
}

// piecesInUse returns the pieces of some tilings, from small to large. If colour tells a piece's orientations
// apart, it has a look for each of them. Otherwise it has one, in its first orientation.
func (b *Builder) piecesInUse(tilings []*solve.Tiling) (used []usedPiece) {
	indices, seen := map[solve.Polyomino]int{}, map[solve.Polyomino]bool{}
	for _, t := range tilings {
		looks := b.LooksOf(t)
		for _, look := range looks.Looks {
			if look.Squares == nil || seen[look.Shape] {
				continue
			}
			seen[look.Shape] = true
			piece := look.Shape.Orientations()[0]
			index, listed := indices[piece]
			if !listed {
				index, indices[piece], used = len(used), len(used), append(used, usedPiece{piece: piece})
			}
			if looks.Scheme == style.OrientationScheme {
				used[index].looks = append(used[index].looks, look)
			} else {
				used[index].looks = []style.Look{{Squares: piece.Squares(), Color: look.Color}}
			}
		}
	}
	slices.SortFunc(used, func(x, y usedPiece) int {
		return cmp.Or(x.piece.Len()-y.piece.Len(), cmp.Compare(x.piece.Name(), y.piece.Name()),
			cmp.Compare(x.piece.String(), y.piece.String()))
	})
	return used
}

// pieceEntries shows each piece that the tilings use, with its name. If colour does not tell the pieces apart, the
// samples have none.
func (b *Builder) pieceEntries(tilings []*solve.Tiling) (entries []compose.LegendEntry) {
	used, scheme := b.piecesInUse(tilings), b.LooksOf(tilings[0]).Scheme
	isPlain := scheme == style.NeighbourScheme || scheme == style.RampScheme
	for _, u := range used[:min(len(used), maxPiecesListed)] {
		side := maxSampleSide
		for _, s := range u.piece.Squares() {
			side = max(side, s.Row+1, s.Col+1)
		}
		ems := 0.6 * maxSampleSide / float64(side)
		small := b.forTileSamples(ems)
		if isPlain {
			small = b.forSamples(ems, 4)
			small.hatched = false
		}
		small.Painter = small.WithThickerOutline()
		slices.SortFunc(u.looks, func(x, y style.Look) int { return x.Color - y.Color })
		var samples []compose.Block
		for _, look := range u.looks {
			fill := b.Theme.Pale
			if !isPlain {
				fill = small.palette()[look.Color]
			}
			samples = append(samples, small.TileSample(small.tile(look, fill)))
		}
		sample := compose.Row(b.LegendType().Ems(0.3), compose.Middle, samples...)
		entries = append(entries, b.entry(sample, pieceName(u.piece)))
	}
	if len(used) > maxPiecesListed {
		entries = append(entries, b.entry(compose.Group(), words.MorePieces(len(used)-maxPiecesListed)))
	}
	return entries
}

func pieceName(p solve.Polyomino) words.Message {
	if name, ok := words.PieceNamed(p.Name()); ok {
		return name
	} else if p.Name() == "" {
		return words.PieceOfSquares(p.Len())
	}
	return words.Verbatim(p.Name())
}
