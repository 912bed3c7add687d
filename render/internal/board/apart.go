package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// Apart draws the sub-boards of one depth of a tiling's recursion with gaps between them, in the room
// of the whole board. Each shows its special square, and with tiles set the one tile that its call places.
func (k *Kit) Apart(t *solve.Tiling, depth int, tiles bool) compose.Block {
	whole, across := t.Board().Rows()*k.Cell, 1<<depth
	side := t.Board().Rows() / across
	gap := max(min(side*k.Cell/4, whole/20), 1)
	pitch := (whole + gap) / across
	small := NewKit(k.Style, max((pitch-gap)/side, 1))
	small.hatched = small.hatched && k.hatched
	width := small.before + small.after
	if !small.tiny() {
		width = small.frameWidth(side * small.Cell)
	}
	first := (whole - (across-1)*pitch - side*small.Cell) / 2

	all := small.newTilingPainter(shownView{View: View{Tiling: t, Only: &SubProblem{}, Unannotated: true}, role: Thumbnail})
	number := all.numberer()
	draw := func(pen scene.Pen) {
		near := pen.Clip.Inset(-width).Sub(image.Pt(first, first))
		near = image.Rectangle{near.Min.Div(pitch), near.Max.Div(pitch).Add(image.Pt(1, 1))}
		f := *all
		f.Only = &SubProblem{}
		eachIn(near.Intersect(image.Rect(0, 0, across, across)), func(place solve.Square) {
			f.region = solve.Region{TopLeft: solve.Square{Row: place.Row * side, Col: place.Col * side}, Rows: side, Cols: side}
			*f.Only = problemIn(t, f.region, tiles)
			own := pen.Shift(image.Pt(first+place.Col*pitch, first+place.Row*pitch).Sub(f.corner(f.region.TopLeft)))
			f.drawGround(&own)
			f.drawTiles(&own)
			if f.rect(f.region).Dx() >= 8 { // or there would be more frame than board
				own.Frame(grown(f.rect(f.region), width-f.after, width-f.before), width, f.Theme.Frame)
			}
			if number != nil {
				eachIn(f.squaresIn(f.region, own.Clip, 1), func(s solve.Square) { number(&own, s, f.at(s)) })
			}
		})
	}
	rim := image.Pt(1, 1).Mul(k.frameWidth(whole) - k.after)
	return compose.Block{Size: image.Pt(whole, whole).Add(rim.Mul(2)), Draw: func(pen scene.Pen) { draw(pen.Shift(rim)) }}
}

// problemIn returns what the call for a sub-board is given, and if asked the tile that it places.
func problemIn(t *solve.Tiling, sub solve.Region, withTile bool) SubProblem {
	problem, special := SubProblem{Region: sub}, sub.TopLeft
	if sub.Rows > 1 {
		// Of the two upper middle squares and the lower left one, two at least are the centre tile's.
		at := func(down, right int) solve.TileID {
			return t.At(solve.Square{Row: sub.TopLeft.Row + sub.Rows/2 - 1 + down, Col: sub.TopLeft.Col + sub.Cols/2 - 1 + right})
		}
		centre := at(1, 0)
		if at(0, 0) == at(0, 1) {
			centre = at(0, 0)
		}
		special, _ = t.Special(centre)
		if withTile {
			problem.Tile = centre
		}
	}
	if t.At(special) != solve.Hole {
		problem.Inherited = &special
	}
	return problem
}
