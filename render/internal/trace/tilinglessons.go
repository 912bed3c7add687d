package trace

import (
	"context"
	"image"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/solve"
)

func shapes(_ context.Context, t *solve.Tiling) (frames.Trace, error) {
	lacks := []words.Message{words.LacksTopLeft, words.LacksTopRight, words.LacksBottomLeft, words.LacksBottomRight}
	draw := func(s layout.Space, labels compose.Type) (panels []compose.Panel) {
		builder := frames.NewBuilder(s)
		for i := range lacks {
			label := twoLines(s.Style, labels, unlessNoText(s.Style, words.ShapeLabel(i+1)), lacks[i])
			l := solve.Tromino{Shape: solve.LacksTopLeft + solve.Shape(i)}
			picture := builder.TileWithGap(builder.Tromino(l.Shape), l.Gap())
			panels = append(panels, compose.Panel{Picture: picture, Label: label})
		}
		return panels
	}
	tiles := row{words.ShapesLesson, 0, 0.45, draw}
	return reveal{diagram.Tiling{Tiles: t}, len(lacks), func(b layout.Body, shown int) layout.Body {
		return padded(tiles.picture(b, shown))
	}}, nil
}

// padded keeps loose shapes nearly as far from the picture's edge as from each other, unless the user has set the
// margin.
func padded(b layout.Body) layout.Body {
	draw := b.Draw
	b.Draw = func(s layout.Space) compose.Block {
		if s.Size.Bare || s.Size.Margin.Given() {
			return draw(s)
		}
		rim := s.Scale / 3
		block := compose.Group(compose.Part{Block: draw(s), At: image.Pt(rim, rim)})
		block.Size.X += rim
		return block
	}
	return b
}

// induction returns the lesson on the proof by induction. Each smaller board has the hole that it has as a quadrant
// of the next.
func induction(ctx context.Context, largest *solve.Tiling) (frames.Trace, error) {
	hole, _ := largest.Board().Hole()
	side := largest.Board().Rows()
	var tilings []*solve.Tiling
	for smaller := 1; smaller < side; smaller *= 2 {
		b, err := solve.NewBoard(smaller, smaller, solve.Square{Row: hole.Row % smaller, Col: hole.Col % smaller})
		if err != nil {
			return nil, err
		}
		t, err := solve.Tile(ctx, b)
		if err != nil {
			return nil, err
		}
		tilings = append(tilings, t)
	}
	tilings = append(tilings, largest)
	draw := func(s layout.Space, labels compose.Type) (panels []compose.Panel) {
		builder := diagram.NewBuilder(s.Unnumbered(), s.Scale) // the proof needs no order
		for k, t := range tilings {
			position, count := inductionStep(t), words.TileCount(t.Len())
			position.Unannotated = t != largest
			if t.Len() == 0 {
				count = words.NoTile
			}
			label := twoLines(s.Style, labels, words.Formula("k = "+strconv.Itoa(k)), count)
			panels = append(panels, compose.Panel{Picture: builder.Draw(position, board.Thumbnail), Label: label})
		}
		return panels
	}
	legend := func(s layout.Space) []compose.LegendEntry {
		if side == 1 {
			return nil
		}
		builder := frames.NewBuilder(s)
		return []compose.LegendEntry{
			builder.NewTileEntry(largest.Tromino(1).Shape, words.CentreTile),
			builder.HeavyFrameEntry(words.BoardBefore),
		}
	}
	boards := row{words.InductionLesson, side * side * 4 / 3, max(float64(side)/13, 0.6), draw}
	return reveal{diagram.Tiling{Tiles: largest}, len(tilings), func(b layout.Body, shown int) layout.Body {
		return boards.picture(b, shown).WithLegend(legend)
	}}, nil
}

// inductionStep shows the centre tile and the quadrant with the hole, and fades the rest.
func inductionStep(t *solve.Tiling) diagram.Tiling {
	position := diagram.Tiling{Tiles: t}
	hole, _ := t.Board().Hole()
	if half := t.Board().Rows() / 2; half > 0 {
		topLeft := solve.Square{Row: hole.Row / half * half, Col: hole.Col / half * half}
		before := solve.Region{TopLeft: topLeft, Rows: half, Cols: half}
		position.New = diagram.NewTiles{Tile: 1, SubBoard: diagram.WholeBoard(t)}
		position.Overlays = []overlay.Overlay{overlay.Frame{Region: before, Kind: overlay.HeavyFrame}}
		position.Faded = func(id solve.TileID) bool { return id > 1 && !before.Contains(t.Tromino(id).Corner) }
	}
	return position
}

func divide(_ context.Context, t *solve.Tiling) (frames.Trace, error) {
	side := t.Board().Rows()
	if side == 1 {
		return nil, errs.BadOption(words.OneSquareUndivided.For("LessonOptions.Side"))
	}
	captions := []words.Message{words.DivideBoard, words.DivideQuadrants, words.DivideTile, words.DivideProblems}
	draw := func(s layout.Space, labels compose.Type) (panels []compose.Panel) {
		builder := frames.NewBuilder(s)
		whole := func(tile solve.TileID, cut bool) compose.Block {
			only := &diagram.SubProblem{Region: t.SubBoard(1), Tile: tile}
			return builder.Draw(diagram.Tiling{Tiles: t, Only: only, ShowQuadrants: cut}, board.Thumbnail)
		}
		pictures := []compose.Block{whole(0, false), whole(0, true), whole(1, true), builder.DrawSplit(t, 1, false)}
		for i, picture := range pictures {
			panels = append(panels, captioned(picture, labels, s.Say(unlessNoText(s.Style, captions[i]))))
		}
		return panels
	}
	cuts := row{words.DivideLesson, 4 * side * side, float64(side) / 6.5, draw}
	return reveal{diagram.Tiling{Tiles: t}, len(captions), func(b layout.Body, shown int) layout.Body {
		b = cuts.picture(b, shown)
		b.Sentence = words.Message{} // its four captions say it all
		return b
	}}, nil
}

// recurrence shows the calls of each depth of the recursion, down to those that only return.
func recurrence(_ context.Context, t *solve.Tiling) (frames.Trace, error) {
	side, total := t.Board().Rows(), 0
	calls := make([]int, t.Levels()+1)
	for depth := range calls {
		calls[depth] = 1 << (2 * depth)
		total += calls[depth]
	}
	draw := func(s layout.Space, labels compose.Type) (panels []compose.Panel) {
		builder := diagram.NewBuilder(s.Unnumbered(), s.Scale)
		for depth, count := range calls {
			work := words.EachPlacesATile
			if depth == t.Levels() {
				work = words.EachReturns
			}
			panel := compose.Panel{Label: twoLines(s.Style, labels, words.CallsOfDepth(count, t.Levels()-depth), work)}
			if depth == 0 { // only the whole board has a place for the user's marks
				whole := diagram.SubProblem{Region: diagram.WholeBoard(t), Tile: 1}
				panel.Picture = builder.Draw(diagram.Tiling{Tiles: t, Only: &whole}, board.Thumbnail)
			} else {
				panel.Picture = builder.DrawSplit(t, depth, true)
			}
			panels = append(panels, panel)
		}
		return panels
	}
	legend := func(s layout.Space) []compose.LegendEntry {
		builder := frames.NewBuilder(s)
		if side == 1 {
			return []compose.LegendEntry{builder.HoleEntry()}
		}
		return []compose.LegendEntry{builder.HoleEntry(), builder.InheritedEntry(t, 1)}
	}
	sum := strings.Join(mapped(calls, strconv.Itoa), " + ")
	depths := row{words.RecurrenceLesson(t.Levels(), sum, total), len(calls) * side * side, float64(side) / 9, draw}
	return reveal{diagram.Tiling{Tiles: t}, len(calls), func(b layout.Body, shown int) layout.Body {
		b.Warnings = func(s layout.Space) []error {
			return ifMarksAreSmall(s, 0.6*float64(s.Scale)) // the gaps take the rest of each square
		}
		return depths.picture(b, shown).WithLegend(legend)
	}}, nil
}
