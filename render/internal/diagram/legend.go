package diagram

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

func (b *Builder) entry(sample compose.Block, meaning words.Message) compose.LegendEntry {
	return compose.LegendEntry{Sign: sample, Meaning: b.Say(meaning)}
}

// forSamples returns a builder for the legend's samples. The side of its squares is given in ems of the legend's
// type, and is no less than least pixels.
func (b *Builder) forSamples(ems float64, least int) *Builder {
	return NewBuilder(b.Style, max(b.LegendType().Ems(ems), least))
}

// forSquareSamples returns a builder for samples of one square.
func (b *Builder) forSquareSamples() *Builder { return b.forSamples(1.3, 8) }

// forTileSamples returns a builder for samples of tiles. They are hatched if, and only if, the board's tiles are.
func (b *Builder) forTileSamples(ems float64) *Builder {
	small := b.forSamples(ems, 4)
	if b.hatched {
		small = NewBuilder(b.Style, max(small.Cell*5/4, board.MinHatchedCell))
	}
	small.hatched = b.hatched
	return small
}

// Legend implements [Position]. It explains the tiles' colours and the hole.
func (t Tiling) Legend(b *Builder) []compose.LegendEntry {
	return b.tilingLegend([]*solve.Tiling{t.finished()})
}

// SharedLegend is the first position's legend. It also shows the pieces that only the other positions use.
func (b *Builder) SharedLegend(first Position, others []Position) []compose.LegendEntry {
	own, isTiling := first.(Tiling)
	if !isTiling {
		return first.Legend(b)
	}
	tilings := []*solve.Tiling{own.finished()}
	for _, p := range others {
		if t, ok := p.(Tiling); ok && !t.Tiles.Board().IsTextbook() {
			tilings = append(tilings, t.finished())
		}
	}
	return b.tilingLegend(tilings)
}

func (b *Builder) tilingLegend(tilings []*solve.Tiling) (entries []compose.LegendEntry) {
	entries = b.fillLegend(squaresToCover{tilings[0]})
	if b.Legend && b.Fill == nil {
		entries = b.colorEntries(tilings)
	}
	if _, hasHole := tilings[0].Board().Hole(); b.Legend && hasHole {
		entries = append(entries, b.holeEntry(holeName(tilings[0].Board())))
	}
	return entries
}

// colorEntries explains the colours of the tiles.
func (b *Builder) colorEntries(tilings []*solve.Tiling) (entries []compose.LegendEntry) {
	const maxLevelsListed = 12
	small, tiles := b.forTileSamples(0.8), tilings[0]
	small.Painter = small.WithThickerOutline()
	onlyLs := hasOnlyLs(tiles.Board())
	if !onlyLs {
		entries = b.pieceEntries(tilings)
	}
	switch fills := small.kindsFor(Tiling{Tiles: tiles}, false).fills; {
	case b.Coloring == style.ByOrientation && !onlyLs: // the pieces' entries show the colours
	case b.Coloring == style.ByOrientation:
		for shape := solve.LacksTopLeft; shape <= solve.LacksBottomRight; shape++ {
			entries = append(entries, b.entry(small.TileSample(small.Tromino(shape)), words.ShapeLabel(int(shape))))
		}
	case b.Coloring == style.ByDepth && tiles.Levels() <= maxLevelsListed:
		for level := range tiles.Levels() {
			entries = append(entries, b.entry(small.Swatch(fills[level:level+1]), levelName(tiles, level)))
		}
	default:
		first, last := words.FirstTile, words.LastTile
		if b.Coloring == style.ByDepth {
			first, last = levelName(tiles, 0), levelName(tiles, tiles.Levels()-1)
		}
		text := b.LegendType()
		ramp := compose.Row(text.Ems(0.4), compose.Middle, text.Line(b.Say(first)), small.Swatch(fills))
		entries = append(entries, b.entry(ramp, last))
	}
	return entries
}

// hasOnlyLs reports whether all of a board's pieces are L-trominoes.
func hasOnlyLs(b solve.Board) bool {
	pieces, _ := b.Pieces()
	return !slices.ContainsFunc(pieces, func(p solve.Polyomino) bool { return p.Len() != 3 || p.Name() != "l-tromino" })
}

// levelName returns a level's name in the legend. It is a depth, counted from 0, on a board with quadrants, and
// otherwise a strip, counted from 1.
func levelName(t *solve.Tiling, level int) words.Message {
	if t.Board().HasQuadrants() {
		return words.DepthLabel(level)
	}
	return words.StripLabel(level + 1)
}

// SubProblemLegend explains the special squares of those positions that are sub-problems of a tiling.
func (b *Builder) SubProblemLegend(positions []Position) (entries []compose.LegendEntry) {
	for _, p := range positions {
		t, ok := p.(Tiling)
		if !ok || t.Only == nil {
			continue
		}
		if entries == nil {
			entries = append(entries, b.HoleEntry())
		}
		if t.Only.Inherited != nil {
			return append(entries, b.InheritedEntry(t.Tiles, t.Tiles.At(*t.Only.Inherited)))
		}
	}
	return entries
}

// HoleEntry explains the hole of the tromino problem.
func (b *Builder) HoleEntry() compose.LegendEntry { return b.holeEntry(words.SpecialSquare) }

func (b *Builder) holeEntry(meaning words.Message) compose.LegendEntry {
	return b.entry(b.forSquareSamples().TileSample(b.hole(false)), meaning)
}

// holeName returns what the legend calls a board's holes. Only the tromino problem has a "special square".
func holeName(b solve.Board) words.Message {
	switch {
	case b.IsTextbook():
		return words.SpecialSquare
	case len(slices.Collect(b.Holes())) == 1:
		return words.LegendHole
	}
	return words.LegendHoles
}

// InheritedEntry explains a square that is special because an earlier tile covers it. The sample has the colour of
// the given tile.
func (b *Builder) InheritedEntry(t *solve.Tiling, id solve.TileID) compose.LegendEntry {
	small, kinds := b.forSquareSamples(), b.kindsFor(Tiling{Tiles: t}, false)
	return b.entry(small.TileSample(small.inherited(kinds.fills[kinds.colorOf(t, id)])), words.MadeSpecial)
}

// NewTileEntry explains the heavy edge of a new tile.
func (b *Builder) NewTileEntry(shape solve.Shape, meaning words.Message) compose.LegendEntry {
	small := b.forTileSamples(1)
	return b.entry(small.NewTileSample(small.Tromino(shape)), meaning)
}

// HeavyFrameEntry explains a heavy frame.
func (b *Builder) HeavyFrameEntry(meaning words.Message) compose.LegendEntry {
	return b.entry(b.forSamples(1, 4).HeavyFrameSample(b.Painter), meaning)
}

// OutlineEntry explains an outline round some squares.
func (b *Builder) OutlineEntry(meaning words.Message) compose.LegendEntry {
	return b.entry(b.forSquareSamples().OutlineSample(), meaning)
}
