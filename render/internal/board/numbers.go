package board

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// ringRoom is the share of a square's side that a number may take inside a ring.
const ringRoom = 0.52

// A tileLabeller writes the labels on a diagram's tiles.
type tileLabeller struct {
	*painting
	inks []labelInk // by the index in Pieces.Kinds
}

// A labelInk holds the sprites for writing labels on one kind of tile.
type labelInk struct {
	stamps, inRing *compose.Stamps
	// onDark replaces stamps on those squares of a hollow tile that are too dark for them.
	onDark  *compose.Stamps
	plate   *scene.Sprite  // hides hatching or an arrow behind the label; nil if there is neither
	squares []solve.Square // those that show the label, relative to the anchor
}

// newTileLabeller returns nil if the labels are unwanted, or would be too small to read.
func (b *painting) newTileLabeller() *tileLabeller {
	labels := b.Pieces.Labels
	if labels == nil {
		return nil
	}
	isHatched := func(k *pieceSprites) bool { return k.tile.Texture.isHatching() }
	plated := len(b.arrows) > 0 || slices.ContainsFunc(b.kinds, isHatched)
	size, least := b.tileLabelSize(labels.Widest, plated)
	if b.Numbers == style.Auto && size < least {
		return nil
	}
	inks := make([]labelInk, len(b.kinds))
	for i, kind := range b.kinds {
		if inks[i].squares = kind.labelledSquares(); inks[i].squares == nil {
			continue
		}
		ink := b.Theme.InkOn(kind.tile.Fill)
		if kind.tile.Texture == Hollow {
			ink, inks[i].onDark = b.Theme.Ink, b.Stamps(size, b.Theme.Pale, labels.NonDigits)
		}
		inks[i].stamps = b.Stamps(size, ink, labels.NonDigits)
		if len(b.rings) > 0 {
			inRing := min(size, max(b.Part(ringRoom)/labels.Widest, b.Smallest()))
			inks[i].inRing = b.Stamps(inRing, ink, labels.NonDigits)
		}
		if plated && kind.tile.Texture != Rimmed {
			inks[i].plate = b.plate(size, labels.Widest, kind.tile.Fill)
		}
	}
	return &tileLabeller{b, inks}
}

// tileLabelSize returns the font size of the tiles' labels, of which the widest has so many ems. It also returns the
// least size at which they are worth showing.
func (b *painting) tileLabelSize(widest float64, plated bool) (size, least float64) {
	const wholeRoom, smallRoom, tallest = 0.8, 0.62, 0.75 // as shares of a square's side
	size, least = min(b.TypeSize(0.42), b.Part(wholeRoom)/widest), b.Smallest()
	if plated || b.Ground.Fill != nil { // a plate or a hollow tile's outline must fit in the square too
		size = min(size, b.Part(smallRoom)/widest)
	}
	if b.role != Thumbnail && b.role != Panel {
		return size, least
	}
	// The squares of a sheet or a gallery are small, so a label may take nearly all of its square.
	least, room := max(least, b.Points(6)), wholeRoom
	if b.Ground.Fill != nil {
		room = smallRoom
	}
	return max(size, min(least, b.Part(tallest), b.Part(room)/widest)), least
}

// isFilled reports whether a sign leaves no room for a label on a square.
func (t *tileLabeller) isFilled(s solve.Square) bool {
	return slices.ContainsFunc(t.filled, func(on func(solve.Square) bool) bool { return on(s) })
}

// isCrowded reports whether a label is better written on another square. On a sheet, a ring has too little room inside.
func (t *tileLabeller) isCrowded(s solve.Square) bool {
	return t.isFilled(s) || t.role == Panel && slices.Contains(t.rings, s)
}

// clearOfSigns returns the square on which to write a label, given its usual one. If that is crowded, a tile's
// only label moves to another square of the tile.
func (t *tileLabeller) clearOfSigns(piece Piece, usual solve.Square) solve.Square {
	if kind := t.kinds[piece.Kind]; kind.tile.Labelled == MiddleSquare && t.isCrowded(usual) {
		for _, offset := range kind.squares {
			if s := add(piece.At, offset); !t.isCrowded(s) {
				return s
			}
		}
	}
	return usual
}

func (s *pieceSprites) labelledSquares() []solve.Square {
	switch {
	case s.tile.Labelled == NoSquare || len(s.squares) == 0:
		return nil
	case s.tile.Labelled == AnchorSquare:
		return []solve.Square{{}}
	case s.tile.Labelled == MiddleSquare:
		return []solve.Square{s.middleSquare()}
	}
	return s.squares
}

// exceptions returns the areas in which an overlay changes how the tiles' labels are drawn. See [scene.List].
func (t *tileLabeller) exceptions() []image.Rectangle {
	squares := t.labelledSquares()
	for _, s := range t.rings {
		squares = append(squares, t.reachOf(single(s)))
	}
	if len(t.arrows) > 0 {
		squares = append(squares, t.reachOf(t.Region))
	}
	return squares
}

func (t *tileLabeller) draw(pen *scene.Pen, region solve.Region) {
	for piece := range t.piecesNear(pen, region) {
		ink := &t.inks[piece.Kind]
		if ink.squares == nil {
			continue
		}
		t.begin(pen, piece)
		for _, offset := range ink.squares {
			switch s := t.clearOfSigns(piece, add(piece.At, offset)); {
			case !t.rect(single(s)).Inset(-1).Overlaps(pen.Clip) || t.isLabelled(s) || t.isFilled(s):
			case ink.onDark != nil && t.Theme.InkOn(t.colorUnderPieces(s)) != t.Theme.Ink:
				ink.onDark.Centre(pen, t.Pieces.Labels.Text(piece.Number), t.centre(s))
			case slices.Contains(t.rings, s):
				ink.inRing.Centre(pen, t.Pieces.Labels.Text(piece.Number), t.centre(s))
			default:
				pen.Stamp(ink.plate, t.corner(s))
				ink.stamps.Centre(pen, t.Pieces.Labels.Text(piece.Number), t.centre(s))
			}
		}
		pen.End()
	}
}

// plate returns an ellipse that hides hatching or an arrow behind a label. ems is the label's width.
func (p *Painter) plate(size, ems float64, c scene.Color) *scene.Sprite {
	return p.sprite(spriteKey{name: "plate", x: int(size * 64), y: int(ems * 64), color: c}, func() []scene.Fill {
		inside := p.Part(0.5) - float64(p.after+p.weight(heavyEdgeWeight)) // it must not hide even a heavy outline
		radius := min(size*0.66, inside)
		stretch := max(min(ems*size/2+size*0.2, inside)/radius, 1)
		place := func(point scene.Point) scene.Point { return scene.Pt(point.X*stretch, point.Y).Add(p.middle()) }
		return []scene.Fill{fill(scene.Circle(scene.Point{}, radius).Map(place), c)}
	})
}

// CornerPadding returns the distance between a number in a square's corner and the square's edges. It keeps the
// number clear of a LitSquare's rim.
func (p *Painter) CornerPadding() int { return p.weight(litRim) + int(p.Part(0.02)) }

// addNumbers paints the Numbers overlays. If any line or mark could cross a number, the square's own
// colour is painted behind it.
func (b *painting) addNumbers() {
	crossed := len(b.obstacles)+len(b.focuses)+b.marks > 0
	for _, n := range b.numbers {
		stampsOn, crowned := b.numberStamps(n), b.crownedSquares()
		b.addLarge(numberLayer, nil, scene.List{}, func(pen scene.Pen) {
			for s := range squaresOf(b.squaresNear(b.Region, pen.Clip, 0)) {
				text := n.Text(s)
				if text == "" || n.Place == overlay.Middle && b.isLabelled(s) {
					continue
				}
				ground := b.colorUnderPieces(s)
				stamps := stampsOn[ground]
				half := image.Pt(stamps.Width(text)/2, stamps.Height/2)
				at := b.corner(s).Add(b.numberCentre(n.Place, half, crowned[s]))
				if crossed {
					box := image.Rectangle{at.Sub(half), at.Add(half)}.Inset(-b.pixels(0.03))
					pen.Box(box.Intersect(b.rect(single(s)).Inset(b.weight(litRim))), ground)
				}
				stamps.Centre(&pen, text, at)
			}
		})
		b.obstacles = append(b.obstacles, func(solve.Square) bool { return n.Place != overlay.Middle })
	}
}

// numberStamps returns digit sprites for each background colour that occurs on the board.
func (b *painting) numberStamps(n overlay.Numbers) map[scene.Color]*compose.Stamps {
	stampsOn := map[scene.Color]*compose.Stamps{}
	for s := range squaresOf(b.Region) {
		switch ground := b.colorUnderPieces(s); {
		case stampsOn[ground] != nil:
		case n.Color.A == 0:
			stampsOn[ground] = b.Stamps(n.Size, b.Theme.InkOn(ground), n.NonDigits)
		default:
			stampsOn[ground] = b.Stamps(n.Size, b.Theme.LegibleOn(n.Color, ground), n.NonDigits)
		}
	}
	return stampsOn
}

func (b *painting) crownedSquares() map[solve.Square]bool {
	crowned := map[solve.Square]bool{}
	if b.hasCrowns() {
		for piece := range b.Pieces.In(b.Region) {
			crowned[piece.At] = crowned[piece.At] || b.kinds[piece.Kind].crown != nil
		}
	}
	return crowned
}

// numberCentre returns the centre of a number, relative to its square's corner. half is half of the number's size.
func (b *painting) numberCentre(place overlay.NumberPlace, half image.Point, underCrown bool) image.Point {
	p, pad := b.Painter, b.CornerPadding()
	if b.Ground.Fill != nil && !b.Ground.Chessboard { // it must keep clear of the outline of a hollow tile
		pad = b.after + b.weight(hollowGap) + b.weight(hollowWeight) + b.pixels(0.03)
	}
	switch {
	case place == overlay.TopLeft:
		return image.Pt(pad+half.X, pad+half.Y)
	case place == overlay.TopRight:
		return image.Pt(p.Cell-pad-half.X, pad+half.Y)
	case underCrown:
		return image.Pt(p.Cell/2, p.pixels(0.71))
	}
	return p.centre(solve.Square{})
}
