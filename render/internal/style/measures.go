package style

import (
	"iter"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/solve"
)

// measures holds what is found by a pass over a whole board, so that it is found only once, however many steps and
// sizes are drawn.
type measures struct {
	labels map[*solve.Tiling]Texts
	looks  map[looksKey]*TileLooks
	values map[*Fill]Texts
	counts map[countsKey][]int
}

func newMeasures() *measures {
	return &measures{
		map[*solve.Tiling]Texts{}, map[looksKey]*TileLooks{}, map[*Fill]Texts{}, map[countsKey][]int{},
	}
}

// cached returns the value for a key, and finds it on first use.
func cached[K comparable, V any](cache map[K]V, key K, find func() V) V {
	value, found := cache[key]
	if !found {
		value = find()
		cache[key] = value
	}
	return value
}

// Texts summarises the short texts that are written on squares.
type Texts struct {
	Widest    float64 // in ems
	NonDigits string  // their characters that are not digits
	HasZero   bool    // one of them is 0
}

// MeasureLabels measures the labels of a tiling's tiles.
func (st *Style) MeasureLabels(t *solve.Tiling) Texts {
	return cached(st.measures.labels, t, func() Texts {
		return st.measure(func(yield func(string) bool) {
			for id := range solve.TileID(t.Len()) {
				if !yield(t.Label(id + 1)) {
					return
				}
			}
		})
	})
}

// MeasureValues measures the values of the style's fill.
func (st *Style) MeasureValues() Texts {
	return cached(st.measures.values, st.Fill, func() Texts { return st.measure(slices.Values(st.Fill.Values)) })
}

func (st *Style) measure(texts iter.Seq[string]) (all Texts) {
	for text := range texts {
		width := 0.0
		for _, r := range text {
			width += st.Type.Setter.Glyph(r).Width
			if (r < '0' || r > '9') && !strings.ContainsRune(all.NonDigits, r) {
				all.NonDigits += string(r)
			}
		}
		all.Widest, all.HasZero = max(all.Widest, width), all.HasZero || text == "0"
	}
	return all
}

// FilledSquares tells which squares of a board count for a fill's legend. Its values must be comparable.
type FilledSquares interface {
	Rows() int
	Cols() int
	Counts(solve.Square) bool
}

type countsKey struct {
	fill *Fill
	on   FilledSquares
}

// CountShades returns how many of the squares have each shade of the style's fill.
func (st *Style) CountShades(on FilledSquares) []int {
	return cached(st.measures.counts, countsKey{st.Fill, on}, func() []int {
		counts, rows, cols := make([]int, st.Fill.Shades), on.Rows(), on.Cols()
		for i := range rows * cols {
			s := solve.Square{Row: i / cols, Col: i % cols}
			if shade := st.Fill.ShadeAt(s, rows); shade >= 0 && on.Counts(s) {
				counts[shade]++
			}
		}
		return counts
	})
}
