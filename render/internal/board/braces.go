package board

import (
	"cmp"
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// addBraces paints the Brace overlays, and grows the extent to hold them. They go outside everything that has been
// painted so far, with the shorter ones nearer to the board.
func (b *painting) addBraces() {
	if len(b.braces) == 0 {
		return
	}
	placed := &b.lastBraces
	if placed.region != b.Region || placed.around != b.extent || !slices.Equal(placed.braces, b.braces) {
		*placed = b.placeBraces(b.braces, b.Region, b.extent)
	}
	b.add(outsideLayer, placed.draw)
	b.extent = placed.extent
}

// placedBraces are braces that have been laid out. The painter caches the latest layout, because all the frames of
// an animation have the same braces.
type placedBraces struct {
	braces         []overlay.Brace
	region         solve.Region
	around, extent image.Rectangle
	draw           scene.Drawing
}

func (p *Painter) placeBraces(given []overlay.Brace, region solve.Region, around image.Rectangle) placedBraces {
	t := p.LabelType(float64(max(region.Rows, region.Cols, 3)*p.Cell) / 9)
	t.Color = p.Theme.Text
	braces := slices.Clone(given)
	slices.SortStableFunc(braces, func(a, b overlay.Brace) int {
		return cmp.Compare(a.Squares.Rows*a.Squares.Cols, b.Squares.Rows*b.Squares.Cols)
	})
	var parts []compose.Part
	var taken []image.Rectangle
	extent, repeats := around, map[solve.Region]int{}
	for _, b := range braces {
		edges := b.Edges(region)
		if len(edges) == 0 {
			continue
		}
		outwards := edges[repeats[b.Squares]%len(edges)]
		repeats[b.Squares]++
		curl, words := bracePieces(t, b.Text, p.rect(b.Squares), around, outwards)
		box := boundsOf(curl).Union(boundsOf(words))
		shift := shiftToFreePlace(box, outwards, taken)
		curl.At, words.At = curl.At.Add(shift), words.At.Add(shift)
		parts, taken, extent = append(parts, curl, words), append(taken, box.Add(shift)), extent.Union(box.Add(shift))
	}
	draw := func(pen scene.Pen) {
		for _, part := range parts {
			part.Draw(pen.Shift(part.At))
		}
	}
	return placedBraces{given, region, around, extent, draw}
}

// shiftToFreePlace returns the shortest move outwards after which the box overlaps none of the taken rectangles.
func shiftToFreePlace(box image.Rectangle, outwards image.Point, taken []image.Rectangle) image.Point {
	// A span is how far outwards a rectangle begins and ends.
	type span struct{ near, far int }
	spanOf := func(r image.Rectangle) span {
		a, b := r.Min.X*outwards.X+r.Min.Y*outwards.Y, r.Max.X*outwards.X+r.Max.Y*outwards.Y
		return span{min(a, b), max(a, b)}
	}
	own := spanOf(box)
	var inTheWay []span
	for _, r := range taken {
		if other := spanOf(r); r.Overlaps(box.Add(outwards.Mul(other.near - own.near))) {
			inTheWay = append(inTheWay, other)
		}
	}
	slices.SortFunc(inTheWay, func(a, b span) int { return cmp.Compare(a.near, b.near) })
	distance := 0
	for _, other := range inTheWay {
		if other.near < own.far+distance {
			distance = max(distance, other.far-own.near)
		}
	}
	return outwards.Mul(distance)
}

func boundsOf(p compose.Part) image.Rectangle { return image.Rectangle{Max: p.Size}.Add(p.At) }

// bracePieces returns a brace and its text, level with a run of squares and just outside a rectangle.
// The text is upright on every side.
func bracePieces(
	t compose.Type, text string, run, around image.Rectangle, outwards image.Point,
) (curl, words compose.Part) {
	gap, depth := max(t.Ems(0.22), 1), max(t.Ems(0.6), 4)
	length, measure, size := run.Dx(), max(run.Dx()-2*gap, t.Ems(7)), image.Pt(run.Dx(), gap+depth)
	if outwards.X != 0 {
		length, measure, size = run.Dy(), t.Ems(7), image.Pt(gap+depth, run.Dy())
	}
	centre, out := scene.At(size).Mul(0.5), scene.At(outwards)
	weight := max(t.Size*0.075, 1.2)
	curly := curlyBrace(float64(length)-min(2*weight, float64(length)/4), float64(depth), weight)
	path := curly.Map(func(p scene.Point) scene.Point {
		return centre.Add(out.Left().Mul(p.X)).Add(out.Mul(p.Y + float64(gap-depth)/2))
	})
	curl = beyond(compose.Sprite(size, scene.NewSprite(fill(path, t.Color))), run, around, outwards)

	paragraph := t.Paragraph(text, measure)
	if paragraph.Size.X == 0 {
		return curl, compose.Part{Block: compose.Group(), At: curl.At}
	}
	padded := compose.Over(compose.Box(paragraph.Size.Add(image.Pt(2*gap, 0)), scene.Color{}), paragraph)
	reach := boundsOf(curl)
	reach.Max.Y += gap // text under a brace needs this gap, since an exponent reaches the top of its line
	return curl, beyond(padded, run, reach, outwards)
}

// beyond puts a block against one side of a rectangle, centred on the run.
func beyond(b compose.Block, run, r image.Rectangle, outwards image.Point) compose.Part {
	at := run.Min.Add(run.Size().Sub(b.Size).Div(2))
	switch outwards {
	case overlay.Above:
		at.Y = r.Min.Y - b.Size.Y
	case overlay.Below:
		at.Y = r.Max.Y
	case overlay.Left:
		at.X = r.Min.X - b.Size.X
	case overlay.Right:
		at.X = r.Max.X
	}
	return compose.Part{Block: b, At: at}
}

// curlyBrace returns a brace along the x axis, with its point at (0, depth). Its straight arms have the
// full weight and its curls thin out, as if it were written with a broad pen.
func curlyBrace(length, depth, weight float64) scene.Path {
	half, tip := length/2, weight*0.36
	curl, outer, inner := min(depth*0.9, half/2), (depth+weight)/2, (depth-weight)/2
	to := func(op scene.Op, points ...scene.Point) (s scene.Segment) {
		s.Op = op
		copy(s.P[:], points)
		return s
	}
	arm := scene.Path{
		to(scene.Move, scene.Pt(tip/2, depth)),
		to(scene.Cubic, scene.Pt(curl*0.2, outer+weight/3), scene.Pt(curl*0.5, outer), scene.Pt(curl, outer)),
		to(scene.Line, scene.Pt(half-curl, outer)),
		to(scene.Cubic, scene.Pt(half-curl*0.4, outer), scene.Pt(half-curl*0.08, inner+weight/3), scene.Pt(half, 0)),
		to(scene.Line, scene.Pt(half-tip, 0)),
		to(scene.Cubic,
			scene.Pt(half-curl*0.25, inner-weight/3), scene.Pt(half-curl*0.5, inner), scene.Pt(half-curl, inner)),
		to(scene.Line, scene.Pt(curl, inner)),
		to(scene.Cubic, scene.Pt(curl*0.4, inner), scene.Pt(curl*0.08, outer-weight/3), scene.Pt(0, depth-weight)),
		to(scene.Line, scene.Pt(0, depth)),
	}
	return append(arm, arm.Map(func(p scene.Point) scene.Point { return scene.Pt(-p.X, p.Y) })...)
}
