package diagram

import (
	"maps"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/solve"
)

// A faultSign is one way to mark a fault.
type faultSign int

// The signs, in the order of the legend. If a square of a tiling has two, the later one is drawn.
const (
	badTile faultSign = iota + 1
	tileOffBoard
	uncoveredSquare
	strayHole
	wantedHole
	overlap
	queenInConflict
	queenOnBlocked
	missingQueen // drawn as a frame round a row, so it has no symbol
)

func (sign faultSign) symbol() overlay.Symbol {
	return [...]overlay.Symbol{
		badTile: overlay.CornerFlag, uncoveredSquare: overlay.SmallCross,
		tileOffBoard: overlay.DiamondOnRed, overlap: overlay.CrossOnRed,
		strayHole: overlay.HaloedCross, wantedHole: overlay.HaloedCircle,
		queenInConflict: overlay.RedSquare, queenOnBlocked: overlay.RedBlockedSquare,
	}[sign]
}

// signsOnTiling returns the sign on each square that is at fault.
func signsOnTiling(t *solve.Tiling) map[solve.Square]faultSign {
	signs := map[solve.Square]faultSign{}
	for _, fault := range t.Faults() {
		for _, s := range fault.Squares {
			sign := wantedHole
			switch {
			case fault.Code == solve.UncoveredSquare, fault.Code == solve.WrongRegion && t.At(s) == solve.Uncovered:
				sign = uncoveredSquare
			case fault.Code == solve.CoveredTwice:
				sign = overlap
			case fault.Code == solve.OffBoard:
				sign = tileOffBoard
			case fault.Code != solve.WrongHole && fault.Code != solve.NoHole:
				sign = badTile
			case t.At(s) == solve.Hole:
				sign = strayHole
			}
			signs[s] = max(signs[s], sign)
		}
	}
	return signs
}

func usedSigns(signs map[solve.Square]faultSign) []faultSign {
	return slices.Compact(slices.Sorted(maps.Values(signs)))
}

func signsOnQueens(faults []solve.Fault) (signs []faultSign) {
	for _, fault := range faults {
		switch fault.Code {
		case solve.Attack, solve.SharedSquare:
			signs = append(signs, queenInConflict)
		case solve.OnBlocked:
			signs = append(signs, queenOnBlocked)
		case solve.MissingQueen:
			signs = append(signs, missingQueen)
		}
	}
	return signs
}

// conflicts returns the overlays that mark the faults of a placement, with the lines over the squares.
func (b *Builder) conflicts(puzzle *solve.Puzzle, faults []solve.Fault) []overlay.Overlay {
	var squares, lines []overlay.Overlay
	for _, fault := range faults {
		for i, s := range fault.Squares {
			switch {
			case fault.Code != solve.MissingQueen && puzzle.IsBlocked(s):
				squares = append(squares, overlay.Sign{Square: s, Symbol: queenOnBlocked.symbol()})
			case fault.Code != solve.MissingQueen:
				squares = append(squares, overlay.Sign{Square: s, Symbol: queenInConflict.symbol()})
			case i == 0 || s.Row != fault.Squares[i-1].Row:
				lines = append(lines, overlay.Frame{Region: Row(puzzle, s.Row), Kind: overlay.DashedFrame})
			}
		}
		if fault.Code == solve.Attack && len(fault.Squares) == 2 {
			lines = append(lines, Attack(b.Theme, fault.Squares[0], fault.Squares[1]))
		}
	}
	return append(squares, lines...)
}

// FaultLegend explains the signs that mark the positions' faults.
func (b *Builder) FaultLegend(positions ...Position) (entries []compose.LegendEntry) {
	var used []faultSign
	for _, p := range positions {
		used = append(used, p.Summary().faultSigns()...)
	}
	slices.Sort(used)
	small, th := b.forSquareSamples(), b.Theme
	for _, sign := range slices.Compact(used) {
		var sample compose.Block
		var meaning words.Message
		switch sign {
		case badTile:
			sample, meaning = small.SignSample(sign.symbol(), b.PaleRed()), words.LegendBadTile
		case tileOffBoard:
			sample, meaning = small.SignSample(sign.symbol(), th.Empty), words.LegendOffBoard
		case overlap:
			sample, meaning = small.SignSample(sign.symbol(), th.Empty), words.LegendOverlap
		case uncoveredSquare:
			sample, meaning = small.SignSample(sign.symbol(), th.Empty), words.LegendUncovered
		case strayHole:
			sample, meaning = small.SignSample(sign.symbol(), th.Hole), words.LegendStrayHole
		case wantedHole:
			sample, meaning = small.SignSample(sign.symbol(), th.Empty), words.LegendWantedHole
		case queenInConflict:
			sample, meaning = small.SignSample(sign.symbol(), th.Light), words.LegendConflict
		case queenOnBlocked:
			sample, meaning = small.SignSample(sign.symbol(), th.Light), words.LegendOnBlocked
		case missingQueen:
			sample, meaning = small.DashedFrameSample(th.Light), words.LegendMissingQueen
		}
		entries = append(entries, b.entry(sample, meaning))
	}
	return entries
}
