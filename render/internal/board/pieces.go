package board

import (
	"image"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// pieceSprites are the sprites of one kind of piece. They are stamped on the top-left corner of its anchor square.
type pieceSprites struct {
	footprint
	whole *scene.Sprite
	face  *scene.Sprite // a tile without its outline
	// arriving is a crown as it is drawn until it has settled. It is nil if that is the same as whole.
	arriving *scene.Sprite

	tile  Tile
	crown *Crown // nil for a tile
}

func (p *Painter) spritesOf(kind Kind) *pieceSprites {
	if p.kinds[kind] == nil {
		p.kinds[kind] = kind.sprites(p)
	}
	return p.kinds[kind]
}

// addPieces paints the tiles, with their labels, and the crowns.
func (b *painting) addPieces() {
	if slices.ContainsFunc(b.kinds, func(k *pieceSprites) bool { return k.crown == nil }) {
		b.addTileList(tileLayer, nil, func(pen scene.Pen) { b.drawTiles(&pen, b.Region) })
		if labeller := b.newTileLabeller(); labeller != nil {
			b.addTileList(numberLayer, labeller.exceptions(), func(pen scene.Pen) {
				pen.SetLayer(numberLayer.fadingDuring(scene.PiecePhase)) // a label shrinks as its ring comes
				labeller.draw(&pen, b.Region)
			})
		}
	}
	if b.hasCrowns() {
		b.add(crownLayer, b.drawCrowns)
	}
}

func (b *painting) hasCrowns() bool {
	return slices.ContainsFunc(b.kinds, func(k *pieceSprites) bool { return k.crown != nil })
}

// addTileList adds a drawing that has an item for each tile. The exceptions are as in [scene.List].
func (b *painting) addTileList(l layer, exceptions []image.Rectangle, d scene.Drawing) {
	order := b.Pieces.Order
	for _, region := range order.Faded {
		exceptions = append(exceptions, b.reachOf(region))
	}
	changed := func(from, to int) image.Rectangle { return b.reachOf(order.Region(from, to)) }
	b.addLarge(l, order.List, scene.List{Count: order.Count, Changed: changed, Exceptions: exceptions}, d)
}

// piecesNear yields the pieces of a region that may touch the pen's clip.
func (b *painting) piecesNear(pen *scene.Pen, region solve.Region) iter.Seq[Piece] {
	near := b.squaresNear(region, pen.Clip, b.after)
	if near.Rows == 0 {
		return func(func(Piece) bool) {}
	}
	return b.Pieces.In(near)
}

func (b *painting) drawTiles(pen *scene.Pen, region solve.Region) {
	board := b.rect(region)
	for piece := range b.piecesNear(pen, region) {
		kind, at := b.kinds[piece.Kind], b.corner(piece.At)
		if kind.crown != nil || kind.whole == nil { // on squares of one pixel, a fill may have no area
			continue
		}
		b.begin(pen, piece)
		if b.role != Flush || kind.whole.Bounds.Add(at).In(board) {
			pen.Stamp(kind.whole, at)
		} else { // the outline must not stick out of the board
			for _, s := range kind.squares {
				pen.Box(b.outlined(single(add(piece.At, s))), kind.tile.Outline)
			}
			pen.Stamp(kind.face, at)
		}
		pen.End()
	}
}

func (b *painting) drawCrowns(pen scene.Pen) {
	for piece := range b.piecesNear(&pen, b.Region) {
		if kind := b.kinds[piece.Kind]; kind.crown != nil {
			if kind.crown.Fixed {
				pen.SetLayer(crownLayer.fading())
			} else { // a queen arrives, and then her colour shows
				pen.SetLayer(crownLayer.fadingDuring(scene.EffectPhase))
			}
			b.begin(&pen, piece)
			pen.Stamp(kind.whole, b.corner(piece.At))
			pen.End()
		}
	}
}

// begin starts the piece's actor: what is drawn until the pen's End moves with the piece in an animation. Tiles are
// matched between frames by their squares, whatever their colours and numbers.
func (b *painting) begin(pen *scene.Pen, piece Piece) {
	if !pen.TracksActors() {
		return
	}
	kind := b.kinds[piece.Kind]
	key := scene.Key{Name: kind.tile.Polyomino.squares, Place: image.Pt(piece.At.Col, piece.At.Row)}
	if kind.crown != nil {
		key.Name, key.Number = "crown", kind.crown.Player
	}
	if piece.Slides {
		key.Place.X = -1 // it matches a crown in any column
	}
	if !kind.tile.Fixed && (kind.crown == nil || !kind.crown.Fixed) {
		pen.Begin(scene.Actor{
			Key: key, Manner: scene.Settles, At: b.corner(piece.At), Lift: b.Cell * 3 / 10, ArrivesAs: kind.arriving,
		})
	}
}

func (b *painting) addNewPieces(o overlay.NewPieces) {
	edges := make([]*scene.Sprite, len(b.kinds))
	for i, kind := range b.kinds {
		if kind.crown == nil {
			edges[i] = kind.heavyEdge()
		}
	}
	draw := func(pen scene.Pen) {
		for piece := range b.piecesNear(&pen, o.Region) {
			if !o.Has(piece.Number) {
				continue
			}
			b.begin(&pen, piece)
			pen.Stamp(edges[piece.Kind], b.corner(piece.At))
			pen.End()
		}
	}
	if o.Region == b.Region {
		b.addLarge(newPieceLayer, nil, scene.List{}, draw)
	} else {
		b.add(newPieceLayer, draw)
	}
}

// pieceOn returns the kind of the frontmost piece on a square, or nil. If two crowns share the square, it returns
// the left one.
func (b *painting) pieceOn(s solve.Square) (front *pieceSprites) {
	for piece := range b.Pieces.In(single(s)) {
		kind := b.kinds[piece.Kind]
		if !kind.has(s.Row-piece.At.Row, s.Col-piece.At.Col) {
			continue
		}
		if front = kind; kind.crown != nil && kind.crown.Place == LeftOfPair {
			break
		}
	}
	return front
}
