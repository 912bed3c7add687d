package board

import (
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// addLabels writes the Label overlays, each in the ink that reads best on what lies under it.
func (b *painting) addLabels() {
	var parts []compose.Part
	for _, s := range slices.SortedFunc(maps.Keys(b.labels), compareSquares) {
		if !b.Region.Contains(s) {
			continue
		}
		key, centre := labelKey{text: b.labels[s], height: int(b.Part(0.8))}, b.centre(s)
		switch piece := b.pieceOn(s); {
		case piece == nil:
			key.ground, key.haloed = b.colorUnderPieces(s), b.isBlocked(s)
		case piece.crown == nil:
			key.ground, key.haloed = piece.tile.Fill, piece.tile.Texture >= Ringed
		default: // on the crown's body, clear of its base
			box := piece.crown.Place.box()
			key.ground, key.haloed, key.height = piece.crown.Face, true, int(b.Part(0.42*box.side))
			centre.Y = b.corner(s).Y + int(b.Part(box.y+0.5*box.side))
		}
		for _, crosses := range b.obstacles {
			key.haloed = key.haloed || crosses(s)
		}
		label := b.label(key)
		parts = append(parts, compose.Part{Block: label, At: centre.Sub(label.Size.Div(2))})
	}
	b.add(labelLayer, compose.Group(parts...).Draw)
}

// labelledSquares returns the pixels of the squares that have a label.
func (b *painting) labelledSquares() (squares []image.Rectangle) {
	for _, s := range slices.SortedFunc(maps.Keys(b.labels), compareSquares) {
		squares = append(squares, b.reachOf(single(s)))
	}
	return squares
}

// A labelKey identifies a cached label, by its text, its greatest height and its background.
type labelKey struct {
	text   string
	height int
	ground scene.Color
	haloed bool
}

func (p *Painter) label(key labelKey) compose.Block {
	if made, ok := p.labels[key]; ok {
		return made
	}
	t, width := p.labelType(key.text, image.Pt(max(int(p.Part(0.8)), 1), max(key.height, 1)))
	t.Color = p.Theme.InkOn(key.ground)
	words := t.Paragraph(key.text, width)
	if key.haloed {
		t.Color, t.Halo = key.ground, true
		words = haloed(words, t.Paragraph(key.text, width), max(0.09*t.Size, 1))
	}
	p.labels[key] = words
	return words
}

// labelType returns the largest type in which the text fits the room, on one line or wrapped. It also returns the
// width to wrap at.
func (p *Painter) labelType(text string, room image.Point) (_ compose.Type, width int) {
	t := p.Type
	t.Size = max(p.TypeSize(0.46), p.Smallest())
	whole := t.Line(text).Size
	oneLine := t.Scaled(min(float64(room.X)/float64(max(whole.X, 1)), float64(room.Y)/float64(max(whole.Y, 1)), 1))
	for ; t.Size > 1.15*oneLine.Size; t = t.Scaled(0.9) {
		// Only Chinese may be broken where there is no space. Its characters take three bytes each.
		breaks := func(word string) bool { return t.Line(word).Size.X > room.X && len(word) < 3*len([]rune(word)) }
		if t.Paragraph(text, room.X).Size.Y <= room.Y && !slices.ContainsFunc(strings.Fields(text), breaks) {
			return t, room.X
		}
	}
	return oneLine, math.MaxInt32
}

// haloed draws text over copies of itself in another colour, each moved a little in another direction.
// Unlike growing the outlines of the letters, this works with any font.
func haloed(words, copied compose.Block, reach float64) compose.Block {
	const copies = 16
	var parts []compose.Part
	for i := range copies {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / copies)
		at := image.Pt(int(math.Round(reach*cos)), int(math.Round(reach*sin)))
		parts = append(parts, compose.Part{Block: copied, At: at})
	}
	parts = slices.CompactFunc(parts, func(a, b compose.Part) bool { return a.At == b.At })
	words.Draw = compose.Group(append(parts, compose.Part{Block: words})...).Draw
	return words
}
