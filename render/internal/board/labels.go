package board

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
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

// labels returns the words in a view's squares, each on a plate, so that they read on anything.
func (k *Kit) labels(f shownView) scene.Drawing {
	var parts []compose.Part
	inOrder := func(a, b solve.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
	for _, s := range slices.SortedFunc(maps.Keys(f.labels), inOrder) {
		if !f.Region().Contains(s) {
			continue
		}
		key, centre := labelKey{f.labels[s], int(k.part(0.8))}, k.centre(s)
		if slices.ContainsFunc(f.Queens.Queens(), func(q solve.Queen) bool { return q.Square == s }) {
			key.height, centre.Y = int(k.part(0.42)), centre.Y+int(k.part(0.24)) // on the crown's band
		}
		label := k.label(key)
		parts = append(parts, compose.Part{Block: label, At: centre.Sub(label.Size.Div(2))})
	}
	return compose.Group(parts...).Draw
}

// A labelKey is a label's text, and the height that it may take.
type labelKey struct {
	text   string
	height int
}

// label shrinks a line to fit, and wraps it instead if that lets it be larger.
func (k *Kit) label(key labelKey) compose.Block {
	text := key.text
	if made, ok := k.labelled[key]; ok {
		return made
	}
	room := max(int(k.part(0.8)), 1)
	t := compose.Type{Setter: k.Type.Setter, Size: k.typeSize(0.46), Color: k.Theme.Ink}
	whole := t.Line(text).Size
	oneLine := t.Scaled(min(float64(room)/float64(max(whole.X, 1)), float64(max(key.height, 1))/float64(max(whole.Y, 1)), 1))
	words := oneLine.Line(text)
	for ; t.Size > 1.15*oneLine.Size; t = t.Scaled(0.9) {
		// Only Chinese may break within what has no space.
		breaks := func(word string) bool { return t.Line(word).Size.X > room && len(word) < 3*len([]rune(word)) }
		wrapped := t.Paragraph(text, room)
		if wrapped.Size.Y <= key.height && !slices.ContainsFunc(strings.Fields(text), breaks) {
			words = wrapped
			break
		}
	}
	size := words.Size.Add(image.Pt(2*int(k.part(0.04)), 0))
	plate := compose.Box(size, k.Theme.Pale)
	k.labelled[key] = compose.Over(plate, words)
	return k.labelled[key]
}

// shaded returns a square's colour under the user's shades, and whether there is any.
func (k *Kit) shaded(s solve.Square, ground scene.Color) (_ scene.Color, tinted bool) {
	for _, shade := range k.Shades {
		if shade.Region().Contains(s) {
			ground, tinted = k.tint(ground, shade.Color), true
		}
	}
	return ground, tinted
}

// tint is lighter for black, as a theme of greys has it, which would otherwise drown the pieces.
func (k *Kit) tint(ground, c scene.Color) scene.Color {
	if c == k.Theme.Ink {
		return theme.Mix(ground, c, 0.2)
	}
	return theme.Mix(ground, c, 0.38)
}

// drawShades tints the squares near the pen's clip, each from its own colour.
func (k *Kit) drawShades(pen *scene.Pen, region solve.Region, ground func(solve.Square) scene.Color) {
	if len(k.Shades) == 0 {
		return
	}
	eachIn(k.squaresIn(region, pen.Clip, 1), func(s solve.Square) {
		c, ok := k.shaded(s, ground(s))
		if !ok {
			return
		}
		// Reaching under the next squares, which are drawn later, leaves no seam.
		box := k.rect(single(s))
		for _, step := range [...]image.Point{{X: 1}, {Y: 1}} {
			next := solve.Square{Row: s.Row + step.Y, Col: s.Col + step.X}
			if _, ok := k.shaded(next, c); ok && region.Contains(next) {
				pen.Box(image.Rectangle{box.Min, box.Max.Add(step)}, c)
			}
		}
		pen.Box(box, c)
	})
}
