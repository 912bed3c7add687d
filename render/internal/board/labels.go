package board

import (
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// noteLabel saves a label for later, and records which squares its text lies on.
func (b *painting) noteLabel(l overlay.Label) {
	if b.labelled == nil {
		b.labelled = map[solve.Square]bool{}
	}
	b.labels = append(b.labels, l)
	for s := range squaresOf(b.squaresUnder(l)) {
		b.labelled[s] = true
	}
}

// keyOf returns the key of a label, without its background.
func (p *Painter) keyOf(l overlay.Label) labelKey {
	margin := p.Cell - max(int(p.Part(0.8)), 1)
	return labelKey{text: l.Text, room: p.rect(l.Region).Size().Sub(image.Pt(margin, margin)), spans: !isSingle(l.Region)}
}

func isSingle(r solve.Region) bool { return r.Rows == 1 && r.Cols == 1 }

func (p *Painter) centreOf(r solve.Region) image.Point {
	return p.rect(r).Min.Add(p.rect(r).Size().Div(2))
}

// squaresUnder returns the squares that a label's text lies on.
func (p *Painter) squaresUnder(l overlay.Label) solve.Region {
	if isSingle(l.Region) {
		return l.Region
	}
	size := p.label(p.keyOf(l)).Size
	return p.squaresNear(l.Region, image.Rectangle{Max: size}.Add(p.centreOf(l.Region).Sub(size.Div(2))), 0)
}

// addLabels writes the Label overlays, each in the ink that reads best on what lies under it.
func (b *painting) addLabels() {
	var parts []compose.Part
	for _, l := range b.labels {
		last := add(l.Region.TopLeft, solve.Square{Row: l.Region.Rows - 1, Col: l.Region.Cols - 1})
		if !b.Region.Contains(l.Region.TopLeft) || !b.Region.Contains(last) {
			continue
		}
		key, centre, under := b.keyOf(l), b.centreOf(l.Region), b.squaresUnder(l)
		key.ground, key.haloed = b.groundOfText(under.TopLeft)
		for s := range squaresOf(under) {
			if ground, _ := b.groundOfText(s); ground != key.ground {
				key.ground = b.Theme.Pale
				break
			}
		}
		key.haloed = key.haloed || !isSingle(under) // the lines between squares cross it
		if piece := b.pieceOn(under.TopLeft); !key.spans && piece != nil && piece.crown != nil {
			box := piece.crown.Place.box() // the label goes on the crown's body, clear of its base
			key.room.Y = max(int(b.Part(0.42*box.side)), 1)
			centre.Y = b.corner(under.TopLeft).Y + int(b.Part(box.y+0.5*box.side))
		}
		label := b.label(key)
		parts = append(parts, compose.Part{Block: label, At: centre.Sub(label.Size.Div(2))})
	}
	b.add(labelLayer, compose.Group(parts...).Draw)
}

// groundOfText returns the colour behind text on a square, and whether the text needs a halo there.
func (b *painting) groundOfText(s solve.Square) (ground scene.Color, haloed bool) {
	haloed = slices.ContainsFunc(b.obstacles, func(crosses func(solve.Square) bool) bool { return crosses(s) })
	switch piece := b.pieceOn(s); {
	case piece == nil || piece.tile.Texture == Hollow:
		return b.colorUnderPieces(s), haloed || b.isBlocked(s) || piece != nil
	case piece.crown == nil:
		return piece.tile.Fill, haloed || piece.tile.Texture >= Ringed
	default:
		return piece.crown.Face, true
	}
}

// labelledSquares returns the pixels of the squares that have a label.
func (b *painting) labelledSquares() (squares []image.Rectangle) {
	for _, s := range slices.SortedFunc(maps.Keys(b.labelled), compareSquares) {
		squares = append(squares, b.reachOf(single(s)))
	}
	return squares
}

// A labelKey identifies a cached label, by its text, its room and its background.
type labelKey struct {
	text   string
	room   image.Point
	spans  bool // it is for more than one square
	ground scene.Color
	haloed bool
}

func (p *Painter) label(key labelKey) compose.Block {
	if made, ok := p.labels[key]; ok {
		return made
	}
	t, width := p.labelType(key)
	t.Color = p.Theme.InkOn(key.ground)
	words := t.Paragraph(key.text, width)
	if key.haloed {
		t.Color, t.Halo = key.ground, true
		reach := 0.09 * t.Size
		if key.spans { // it must break the outlines of tiles
			reach = 0.15 * t.Size
		}
		words = haloed(words, t.Paragraph(key.text, width), max(reach, 1))
	}
	p.labels[key] = words
	return words
}

// labelType returns the largest type in which the text fits the room, on one line or wrapped. It also returns the
// width to wrap at.
func (p *Painter) labelType(key labelKey) (_ compose.Type, width int) {
	t, text, room := p.Type, key.text, key.room
	switch {
	case !key.spans:
		t.Size = max(p.TypeSize(0.46), p.Smallest())
	case !onPaper(p.Style): // there the caption may be much smaller than the tiles' numbers
		t.Size = max(t.Size, p.TypeSize(0.42))
	}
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
