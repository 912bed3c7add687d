package board

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// inkBoxes is a canvas that notes where each sprite falls.
type inkBoxes []image.Rectangle

func (*inkBoxes) Box(image.Rectangle, scene.Color)        {}
func (b *inkBoxes) Stamp(s *scene.Sprite, at image.Point) { *b = append(*b, s.Bounds.Add(at)) }

func TestBracesStayOutsideAndApart(t *testing.T) {
	lightStyle := testStyle(t)
	rapid.Check(t, func(t *rapid.T) {
		board := solve.Region{Rows: rapid.IntRange(1, 9).Draw(t, "rows"), Cols: rapid.IntRange(1, 9).Draw(t, "cols")}
		var braces []overlay.Brace
		sprites := 0
		for range rapid.IntRange(1, 8).Draw(t, "braces") {
			row, col := rapid.IntRange(0, board.Rows-1), rapid.IntRange(0, board.Cols-1)
			if rapid.Bool().Draw(t, "across") {
				row = rapid.Just(rapid.IntRange(0, 1).Draw(t, "edge") * (board.Rows - 1))
			} else {
				col = rapid.Just(rapid.IntRange(0, 1).Draw(t, "edge") * (board.Cols - 1))
			}
			end := func() solve.Square { return solve.Square{Row: row.Draw(t, "row"), Col: col.Draw(t, "col")} }
			b := overlay.Brace{Squares: overlay.Between(end(), end())}
			b.Text = rapid.SampledFrom([]string{"", "1", "the whole side"}).Draw(t, "text")
			braces, sprites = append(braces, b), sprites+1+min(len(b.Text), 1)
		}
		p := NewPainter(lightStyle, rapid.IntRange(4, 150).Draw(t, "cell"))
		around := p.rect(board).Inset(-3)
		placed := p.placeBraces(braces, board, around)

		var boxes inkBoxes
		(&scene.Scene{Draw: placed.draw}).Walk(placed.extent.Inset(-999), &boxes)
		if len(boxes) != sprites {
			t.Fatalf("%d braces and texts are drawn, not %d", len(boxes), sprites)
		}
		for i, box := range boxes {
			// Bounds are rounded outwards.
			box = box.Inset(1)
			if box.Overlaps(around) || !box.In(placed.extent) || slices.ContainsFunc(boxes[:i], box.Overlaps) {
				t.Fatalf("%v is out of place among %v", box, boxes)
			}
		}
	})
}

func TestABraceMovesNoFurtherThanItMust(t *testing.T) {
	rectangle := rapid.Custom(func(t *rapid.T) image.Rectangle {
		place, side := rapid.IntRange(-12, 12), rapid.IntRange(1, 9)
		corner := image.Pt(place.Draw(t, "x"), place.Draw(t, "y"))
		return image.Rect(0, 0, side.Draw(t, "width"), side.Draw(t, "height")).Add(corner)
	})
	rapid.Check(t, func(t *rapid.T) {
		box, taken := rectangle.Draw(t, "box"), rapid.SliceOfN(rectangle, 10, 40).Draw(t, "taken")
		for _, outwards := range []image.Point{overlay.Above, overlay.Below, overlay.Left, overlay.Right} {
			var want image.Point
			for slices.ContainsFunc(taken, box.Add(want).Overlaps) {
				want = want.Add(outwards)
			}
			if got := shiftToFreePlace(box, outwards, taken); got != want {
				t.Fatalf("it moves by %v, not %v", got, want)
			}
		}
	})
}
