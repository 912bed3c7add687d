package board

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// labelsOf returns the text on each square: the view's own, or the user's.
func (k *Kit) labelsOf(v View) map[solve.Square]string {
	labels := map[solve.Square]string{}
	for _, h := range v.Highlights {
		if h.kind == kindLabel {
			labels[h.region.TopLeft] = h.text
		}
	}
	for _, l := range k.Labels {
		labels[l.Square] = l.Text
	}
	return labels
}

// labels returns the words in a view's squares, in the ink that reads best on what lies under each.
func (k *Kit) labels(f shownView, groundOf func(solve.Square) ground) scene.Drawing {
	var parts []compose.Part
	inOrder := func(a, b solve.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
	for _, s := range slices.SortedFunc(maps.Keys(f.labels), inOrder) {
		if !f.Region().Contains(s) {
			continue
		}
		under, centre := groundOf(s), k.centre(s)
		key := labelKey{f.labels[s], int(k.part(0.8)), under.color, under.crossed || k.MayHaveArrow(s)}
		if crown := under.crown; crown.side > 0 { // on its body, clear of its base
			key.height = int(k.part(0.42 * crown.side))
			centre = k.corner(s).Add(image.Pt(k.Cell/2, int(k.part(crown.y+0.5*crown.side))))
		}
		label := k.label(key)
		parts = append(parts, compose.Part{Block: label, At: centre.Sub(label.Size.Div(2))})
	}
	return compose.Group(parts...).Draw
}

// A labelKey is a label's text, the height that it may take, and what it is written on.
type labelKey struct {
	text   string
	height int
	ground scene.Color
	haloed bool
}

func (k *Kit) label(key labelKey) compose.Block {
	if made, ok := k.labelled[key]; ok {
		return made
	}
	t, width := k.labelType(key.text, image.Pt(max(int(k.part(0.8)), 1), max(key.height, 1)))
	t.Color = k.Theme.InkOn(key.ground)
	words := t.Paragraph(key.text, width)
	if key.haloed {
		t.Color, t.Halo = key.ground, true
		words = haloed(words, t.Paragraph(key.text, width), max(0.09*t.Size, 1))
	}
	k.labelled[key] = words
	return words
}

// labelType shrinks a line to fit, and wraps it instead if that lets it be larger. It returns the width to wrap at.
func (k *Kit) labelType(text string, room image.Point) (_ compose.Type, width int) {
	t := k.Type
	t.Size = max(k.typeSize(0.46), k.Smallest())
	whole := t.Line(text).Size
	oneLine := t.Scaled(min(float64(room.X)/float64(max(whole.X, 1)), float64(room.Y)/float64(max(whole.Y, 1)), 1))
	for ; t.Size > 1.15*oneLine.Size; t = t.Scaled(0.9) {
		// Only Chinese may break within what has no space.
		breaks := func(word string) bool { return t.Line(word).Size.X > room.X && len(word) < 3*len([]rune(word)) }
		if t.Paragraph(text, room.X).Size.Y <= room.Y && !slices.ContainsFunc(strings.Fields(text), breaks) {
			return t, room.X
		}
	}
	return oneLine, math.MaxInt32
}

// haloed sets words on copies of themselves in another colour, moved a little each way.
// Unlike a grown outline, that suits any font's contours.
func haloed(words, copied compose.Block, reach float64) compose.Block {
	const copies = 16
	var parts []compose.Part
	for i := range copies {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / copies)
		parts = append(parts, compose.Part{Block: copied, At: image.Pt(int(math.Round(reach*cos)), int(math.Round(reach*sin)))})
	}
	parts = slices.CompactFunc(parts, func(a, b compose.Part) bool { return a.At == b.At })
	words.Draw = compose.Group(append(parts, compose.Part{Block: words})...).Draw
	return words
}
