package diagram

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// maxPlainGreys is the most greys that can be told apart without hatching.
const maxPlainGreys = 4

// groundFill returns the style's fill for a board with so many rows, or nil if it has none.
func (b *Builder) groundFill(rows int) *board.Fill {
	if b.Fill == nil || b.groundFills[rows] != nil {
		return b.groundFills[rows]
	}
	shades := make([]board.Shade, b.Fill.Shades)
	isHatched := b.Theme.IsGrey() && !b.Fill.IsHeatMap && len(shades) > maxPlainGreys
	for i, color := range b.fillColors() {
		shades[i].Color = color
		if texture := board.Texture(i % 5); isHatched && texture > 0 && b.Cell >= board.MinHatchedCell {
			shades[i].Texture = board.Dots + texture - 1
		}
	}
	fill := b.Fill
	b.groundFills[rows] = &board.Fill{Shades: shades, At: func(s solve.Square) int { return fill.ShadeAt(s, rows) }}
	return b.groundFills[rows]
}

func (b *Builder) fillColors() []scene.Color {
	switch {
	case b.Fill.IsHeatMap:
		return theme.Ramp(b.Theme.Heat, b.Fill.Shades)
	case b.Fill.Pattern == solve.Chequer():
		return b.Theme.Chequer()
	}
	return b.Theme.Categories(b.Fill.Shades)
}

// fillValues returns the overlay that writes the fill's values on the squares for which isFree is true. It returns
// none if there are no values, or if they are unwanted or would be too small to read.
func (b *Builder) fillValues(place overlay.NumberPlace, isFree func(solve.Square) bool) []overlay.Overlay {
	share, room := 0.36, 0.72
	if place != overlay.Middle {
		share, room = 0.19, 0.5
	}
	size := max(b.TypeSize(share), min(b.Part(share*1.4), b.Smallest()))
	if !b.Fill.HasValues() || b.Numbers == style.Never || size < b.Smallest() {
		return nil
	}
	measured, fill := b.MeasureValues(), b.Fill
	if size = min(size, b.Part(room)/measured.Widest); size < b.Smallest() {
		return nil
	}
	text := func(s solve.Square) string {
		if !isFree(s) {
			return ""
		}
		return fill.ValueAt(s)
	}
	return []overlay.Overlay{overlay.Numbers{Text: text, Place: place, Size: size, NonDigits: measured.NonDigits}}
}

// fillLegend returns a heat map's scale, or an entry for each shade of another fill if the style asks for a legend.
func (b *Builder) fillLegend(on style.FilledSquares) (entries []compose.LegendEntry) {
	switch {
	case b.Fill == nil, !b.Legend && (!b.Fill.IsHeatMap || b.Size.Bare):
		return nil
	case b.Fill.IsHeatMap:
		return []compose.LegendEntry{b.scaleEntry()}
	}
	small := b.forSquareSamples()
	if b.Cell >= board.MinHatchedCell {
		small = b.forSamples(1.3, board.MinHatchedCell)
	}
	shades := b.groundFill(on.Rows()).Shades
	for i, count := range b.CountShades(on) {
		entries = append(entries, b.entry(small.ShadeSample(shades[i]), words.SquaresOfColor(b.Fill.Name(i), count)))
	}
	return entries
}

// scaleEntry shows a heat map's colours between its least and its greatest value.
func (b *Builder) scaleEntry() compose.LegendEntry {
	colors, values, text := b.fillColors(), b.Fill.Values, b.LegendType()
	small := b.forSamples(0.8, 4)
	small.Painter = small.WithThickerOutline()
	if len(values) == 1 {
		return b.entry(small.Swatch(colors[:1]), words.Verbatim(values[0]))
	}
	scale := compose.Row(text.Ems(0.4), compose.Middle, text.Line(values[0]), small.Swatch(colors))
	return b.entry(scale, words.Verbatim(values[len(values)-1]))
}

// withFill adds a sentence about the style's fill, if it has one, to a position's description.
func withFill(about words.Message, st *style.Style, on style.FilledSquares) words.Message {
	switch {
	case st.Fill == nil:
		return about
	case st.Fill.IsHeatMap:
		return words.Then(about, words.HeatMapAbout(st.Fill.Values[0], st.Fill.Values[len(st.Fill.Values)-1]))
	}
	var counts words.List
	for i, count := range st.CountShades(on) {
		counts = append(counts, words.SquaresOfColor(st.Fill.Name(i), count))
	}
	return words.Then(about, words.FillAbout(counts))
}

// squaresToCover are the squares of a tiling's region, without its holes.
type squaresToCover struct{ *solve.Tiling }

func (t squaresToCover) Rows() int { return t.Board().Rows() }
func (t squaresToCover) Cols() int { return t.Board().Cols() }

func (t squaresToCover) Counts(s solve.Square) bool {
	return t.Board().Contains(s) && t.At(s) != solve.Hole
}

// freeSquares are the squares of a puzzle that are not blocked.
type freeSquares struct{ *solve.Puzzle }

func (p freeSquares) Rows() int                  { return p.N() }
func (p freeSquares) Cols() int                  { return p.N() }
func (p freeSquares) Counts(s solve.Square) bool { return !p.IsBlocked(s) }
