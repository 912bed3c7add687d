// Package diagram turns tilings and placements of queens into the plain diagrams that package board paints.
// Faults, attacks, quadrants and sub-boards become overlays here, and each gets its entry in a legend.
package diagram

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Position is the state of a board, with what should be pointed out on it: a [Tiling] or [Queens].
type Position interface {
	Summary() Summary
	// Legend explains the colours and the overlays that the style asks for.
	Legend(*Builder) []compose.LegendEntry
	diagram(*Builder) board.Diagram
}

// A Summary is what a layout must know of a position without drawing it.
type Summary struct {
	Region solve.Region
	Title  words.Message
	// Describe returns a sentence that describes the position, for people who cannot see it.
	Describe func(*style.Style) words.Message
	// Faults returns what is wrong with the position, and whether that makes it a wrong answer.
	// The queens that a puzzle starts with may attack each other on purpose.
	Faults func() (faults []solve.Fault, isWrongAnswer bool)

	// faultSigns returns the signs that mark its faults.
	faultSigns func() []faultSign
}

// Size returns the columns and rows that are shown.
func (s Summary) Size() image.Point { return image.Pt(s.Region.Cols, s.Region.Rows) }

// AreSolutions reports whether positions should be called solutions, and not answers. They must have no faults.
// Tilings must also be finished, and all on one board.
func AreSolutions(positions []Position) bool {
	first, _ := positions[0].(Tiling)
	return !slices.ContainsFunc(positions, func(p Position) bool {
		if t, ok := p.(Tiling); ok {
			return t.Tiles.Board() != first.Tiles.Board() || !IsCovered(t.Tiles)
		}
		faults, _ := p.Summary().Faults()
		return len(faults) > 0
	})
}

// A Builder makes and paints diagrams with squares of one size. Only one goroutine may use it.
type Builder struct {
	*board.Painter
	hatched bool // tiles are told apart by hatching

	// These are cached, because all the steps of a trace need the same values.
	tileKinds   map[tileKindsKey]*tileKinds
	strips      map[*solve.Tiling][]solve.Region
	groundFills map[int]*board.Fill // by the board's number of rows
}

// NewBuilder returns a Builder for squares of the given side in pixels.
func NewBuilder(st *style.Style, cell int) *Builder { return builderFor(board.NewPainter(st, cell)) }

func builderFor(p *board.Painter) *Builder {
	return &Builder{
		Painter:   p,
		hatched:   p.Theme.Hatched && p.Coloring == style.ByOrientation && p.Cell >= board.MinHatchedCell,
		tileKinds: map[tileKindsKey]*tileKinds{}, strips: map[*solve.Tiling][]solve.Region{},
		groundFills: map[int]*board.Fill{},
	}
}

// Draw paints a position, and any further overlays. Within a layer, those lie under the position's own overlays and
// the user's annotations.
func (b *Builder) Draw(p Position, role board.Role, more ...overlay.Overlay) compose.Block {
	d := p.diagram(b)
	d.Overlays = slices.Concat(more, d.Overlays)
	return b.Painter.Draw(d, role)
}

func sizeInWords(r solve.Region) words.Size { return words.Size{Rows: r.Rows, Cols: r.Cols} }

// union returns the smallest region that contains a and b. If a is empty, it returns b.
func union(a, b solve.Region) solve.Region {
	if a.Rows == 0 {
		return b
	}
	first := solve.Square{Row: min(a.TopLeft.Row, b.TopLeft.Row), Col: min(a.TopLeft.Col, b.TopLeft.Col)}
	return solve.Region{
		TopLeft: first,
		Rows:    max(a.TopLeft.Row+a.Rows, b.TopLeft.Row+b.Rows) - first.Row,
		Cols:    max(a.TopLeft.Col+a.Cols, b.TopLeft.Col+b.Cols) - first.Col,
	}
}
