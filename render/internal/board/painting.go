package board

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// A layer is one depth of a board's picture.
type layer uint8

// The layers, from back to front.
const (
	groundLayer layer = iota
	focusLayer
	tintLayer
	gridLayer          // blocked squares and grid lines
	repeatedFrameLayer // under the tiles, because earlier tiles lie across these frames
	tileLayer
	signLayer      // most signs, and lines
	thinFrameLayer // under the crowns, so that a row's frame passes behind them
	crownLayer
	borderLayer
	dividerHaloLayer
	dividerLayer
	tintFrameLayer
	frameLayer
	newPieceLayer
	ringLayer
	markLayer // marks, outlines and arrows
	numberLayer
	labelLayer
	outsideLayer // coordinates and braces
)

// fading says when things come and go in a layer during an animation. Unless the layer is named here, the old ones
// fade out first, and the new ones fade in once the frame has arrived.
func (l layer) fading() scene.Layer {
	switch l {
	case groundLayer, borderLayer, numberLayer, labelLayer, outsideLayer:
		return l.fadingDuring(scene.AtOnce)
	case focusLayer, repeatedFrameLayer, thinFrameLayer, frameLayer:
		return l.fadingDuring(scene.FramePhase)
	case tintLayer, gridLayer, tileLayer, dividerHaloLayer, dividerLayer, tintFrameLayer:
		return l.fadingDuring(scene.PiecePhase)
	case signLayer:
		return scene.Layer{Depth: uint8(l), In: scene.EffectPhase, Out: scene.FirstPhase}
	}
	return scene.Layer{Depth: uint8(l), In: scene.PiecePhase, Out: scene.FirstPhase}
}

// fadingDuring returns the layer, with things that both come and go in the given phase.
func (l layer) fadingDuring(phase scene.Phase) scene.Layer {
	return scene.Layer{Depth: uint8(l), In: phase, Out: phase}
}

type layerDrawing struct {
	layer layer
	draw  scene.Drawing
}

// A painting holds the state of one call of [Painter.Draw]. Its drawings use pixel coordinates whose origin is the
// corner of square (0, 0), even if only a part of the board is shown. Every sprite must be made before the drawings
// run, because they run on several goroutines.
type painting struct {
	*Painter
	Diagram
	role     Role
	drawings []layerDrawing
	kinds    []*pieceSprites // by the index in Pieces.Kinds
	extent   image.Rectangle // all the pixels that are drawn on

	frames, marks int // the numbers of frame overlays and of marks added so far

	// These overlays are painted last, or affect how other things are painted.
	focuses []overlay.Focus
	tints   []overlay.Tint
	arrows  []overlay.Arrow
	numbers []overlay.Numbers
	braces  []overlay.Brace
	labels  []overlay.Label
	rings   []solve.Square
	// labelled has the squares that the text of a label lies on.
	labelled map[solve.Square]bool
	// lit lists the signs that change the colour of a whole square.
	lit []litSquares
	// Each obstacle reports whether a line or a sign may cross a square. Text on such a square needs a halo.
	obstacles []func(solve.Square) bool
	// Each of these reports whether a sign fills a square so that there is no room for a tile's label.
	filled []func(solve.Square) bool
}

// Draw returns the diagram as a block, with its border and coordinates.
func (p *Painter) Draw(d Diagram, role Role) compose.Block {
	b := p.newPainting(d, role)
	for _, o := range d.Overlays {
		b.addOverlay(o)
	}
	b.addGround()
	b.addPieces()
	b.addRings()
	b.addArrows()
	b.addNumbers()
	b.addLabels()
	b.addCoordinates(b.addBorder())
	b.addBraces()
	slices.SortStableFunc(b.drawings, func(x, y layerDrawing) int { return int(x.layer) - int(y.layer) })

	squares, extent := p.rect(d.Region), b.extent
	block := compose.Block{Size: extent.Size(), Gutter: squares.Min.X - extent.Min.X - (extent.Max.X - squares.Max.X)}
	if role == Alone || role == Flush {
		block.Boards = []image.Rectangle{squares.Sub(extent.Min)}
	}
	block.Draw = func(pen scene.Pen) {
		pen = pen.Shift(extent.Min.Mul(-1))
		if role == Panel || role == Thumbnail { // not animated: actors on different boards would share keys
			pen = pen.WithoutActors()
		}
		for _, d := range b.drawings {
			pen.SetLayer(d.layer.fading())
			d.draw(pen)
		}
		pen.SetLayer(outsideLayer.fading()) // what fades out in any layer behind it is drawn by now
		pen.EndLayers()
	}
	return block
}

func (p *Painter) newPainting(d Diagram, role Role) *painting {
	b := &painting{Painter: p, Diagram: d, role: role, kinds: make([]*pieceSprites, len(d.Pieces.Kinds))}
	b.drawings = make([]layerDrawing, 0, len(d.Overlays)+8)
	for i, kind := range d.Pieces.Kinds {
		b.kinds[i] = p.spritesOf(kind)
	}
	return b
}

func (b *painting) add(l layer, d scene.Drawing) { b.drawings = append(b.drawings, layerDrawing{l, d}) }

// addOverlay paints an overlay into its layer. If its painting depends on other overlays, it is saved for later.
func (b *painting) addOverlay(o overlay.Overlay) {
	switch o := o.(type) {
	case overlay.Focus:
		b.focuses = append(b.focuses, o)
	case overlay.Tint:
		b.tints = append(b.tints, o)
	case overlay.Frame:
		b.addFrame(o)
	case overlay.Outline:
		b.addOutline(o)
	case overlay.Divider:
		b.addDivider(o)
	case overlay.Strip:
		b.addStrip(o)
	case overlay.NewPieces:
		b.addNewPieces(o)
	case overlay.Sign:
		b.addSign(o)
	case overlay.Signs:
		b.addSigns(o)
	case overlay.Line:
		b.addLine(o)
	case overlay.Arrow:
		b.arrows = append(b.arrows, o)
	case overlay.Numbers:
		b.numbers = append(b.numbers, o)
	case overlay.Label:
		b.noteLabel(o)
	case overlay.Brace:
		b.braces = append(b.braces, o)
	}
}

func (b *painting) isLabelled(s solve.Square) bool { return len(b.labels) > 0 && b.labelled[s] }

// addBorder draws the board's border, and returns the border's outer edge.
func (b *painting) addBorder() image.Rectangle {
	squares := b.rect(b.Region)
	width := b.borderWidth(max(squares.Dx(), squares.Dy()))
	border := grown(squares, width-b.after, width-b.before) // it covers the outlines of the outermost tiles
	if b.Ground.Chessboard {
		border = grown(squares, width, width)
	}
	b.extent = b.extent.Union(border)
	if b.role == Flush {
		border, b.extent, width = squares, squares, b.OutlineWidth()
		if b.Tiny() {
			width = 0
		}
	}
	b.addFollowingRegion(borderLayer, func(pen scene.Pen) {
		if b.Ground.Inside == nil {
			pen.Frame(border, width, b.Theme.Frame)
		} else if width > 0 {
			b.drawRegionBorder(&pen, width)
		}
	})
	return border
}

// outlined returns a region's pixels, grown to include the outlines of its tiles. On a Flush board, the result is
// cut off at the board's edge.
func (b *painting) outlined(r solve.Region) image.Rectangle {
	box := grown(b.rect(r), b.before, b.after)
	if b.role == Flush {
		return box.Intersect(b.rect(b.Region))
	}
	return box
}

// A listKey identifies what a large drawing is made from, for [scene.List].
type listKey struct {
	painter *Painter
	layer   layer
	region  solve.Region
	content any
}

// addLarge adds a drawing that may have an item on every square, and so is too large to compare item by item. Two
// frames are compared by content instead, which is any comparable value that determines the drawing. If content is
// nil, the drawing counts as changed in every frame.
func (b *painting) addLarge(l layer, content any, list scene.List, d scene.Drawing) {
	if content != nil {
		list.ID = listKey{b.Painter, l, b.Region, content}
	}
	list.Bounds = list.Bounds.Union(b.reachOf(b.Region))
	b.add(l, d.AsList(list))
}

// reachOf returns the pixels that pieces and signs on a region's squares may touch.
func (b *painting) reachOf(r solve.Region) image.Rectangle {
	return b.rect(r).Inset(-b.OutlineWidth() - 2)
}
