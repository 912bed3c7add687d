package story

import (
	"context"
	"image"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/refusal"
	"github.com/boardfig/boardfig/render/internal/stage"
	"github.com/boardfig/boardfig/solve"
)

func shapes(_ context.Context, t *solve.Tiling) (stage.Story, error) {
	lacks := []words.Message{words.LacksTopLeft, words.LacksTopRight, words.LacksBottomLeft, words.LacksBottomRight}
	draw := func(s page.Space, labels compose.Type) (panels []compose.Panel) {
		k := stage.Kit(s)
		for i := range lacks {
			label := twoLines(s.Look, labels, words.ShapeLabel(i+1), lacks[i])
			panels = append(panels, compose.Panel{Picture: k.Shape(solve.LacksTopLeft+solve.Shape(i), true), Label: label})
		}
		return panels
	}
	return reveal{board.View{Tiling: t}, len(lacks), row{words.ShapesLesson, 0, 0.45, draw}.picture}, nil
}

// induction gives each smaller board the hole that it has as a quadrant of the next.
func induction(ctx context.Context, largest *solve.Tiling) (stage.Story, error) {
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
	draw := func(s page.Space, labels compose.Type) (panels []compose.Panel) {
		kit := board.NewKit(s.Unnumbered(), s.Scale) // the proof needs no order
		for k, t := range tilings {
			view, count := inductionView(t), words.TileCount(t.Len())
			view.Unannotated = t != largest
			if t.Len() == 0 {
				count = words.NoTile
			}
			label := twoLines(s.Look, labels, words.Verbatim("k = "+strconv.Itoa(k)), count)
			panels = append(panels, compose.Panel{Picture: kit.Draw(view, board.Thumbnail), Label: label})
		}
		return panels
	}
	key := func(s page.Space) []compose.Entry {
		if side == 1 {
			return nil
		}
		k := stage.Kit(s)
		return []compose.Entry{k.FrameEntry(s.Theme.Text, words.CentreTile), k.FrameEntry(s.Theme.Focus, words.BoardBefore)}
	}
	boards := row{words.InductionLesson, side * side * 4 / 3, max(float64(side)/13, 0.6), draw}
	return reveal{board.View{Tiling: largest}, len(tilings), func(b page.Body, shown int) page.Body {
		return boards.picture(b, shown).WithKey(key)
	}}, nil
}

// inductionView shows the centre tile and the quadrant with the hole, and fades the rest.
func inductionView(t *solve.Tiling) board.View {
	view := board.View{Tiling: t}
	hole, _ := t.Board().Hole()
	if half := t.Board().Rows() / 2; half > 0 {
		before := solve.Region{TopLeft: solve.Square{Row: hole.Row / half * half, Col: hole.Col / half * half}, Rows: half, Cols: half}
		view.Highlights = []board.Highlight{board.Focus(view.Region()), board.Frame(before), board.NewTile(t, 1)}
		view.Faded = func(id solve.TileID) bool { return id > 1 && !before.Contains(t.Tromino(id).Corner) }
	}
	return view
}

func divide(_ context.Context, t *solve.Tiling) (stage.Story, error) {
	side := t.Board().Rows()
	if side == 1 {
		return nil, refusal.BadOption("LessonOptions.Side", words.OneSquareUndivided)
	}
	captions := []words.Message{words.DivideBoard, words.DivideQuadrants, words.DivideTile, words.DivideProblems}
	draw := func(s page.Space, labels compose.Type) (panels []compose.Panel) {
		k := stage.Kit(s)
		whole := func(tile solve.TileID, cut bool) compose.Block {
			return k.Draw(board.View{Tiling: t, Only: &board.SubProblem{Region: t.SubBoard(1), Tile: tile}, Cut: cut}, board.Thumbnail)
		}
		pictures := []compose.Block{whole(0, false), whole(0, true), whole(1, true), fourProblems(k, t)}
		tallest := compose.Largest(pictures).Y
		for i, picture := range pictures {
			caption := s.Say(captions[i])
			if s.NoText {
				caption = ""
			}
			panels = append(panels, captioned(compose.Within(image.Pt(picture.Size.X, (picture.Size.Y+tallest)/2), picture), labels, caption))
		}
		return panels
	}
	stages := row{words.DivideLesson, 4 * side * side, float64(side) / 6.5, draw}
	return reveal{board.View{Tiling: t}, len(captions), func(b page.Body, shown int) page.Body {
		b = stages.picture(b, shown)
		b.Sentence = words.Message{} // its four captions say it all
		return b
	}}, nil
}

// fourProblems draws the quadrants apart. The special square of each is the hole, or one that the centre tile covers.
func fourProblems(k *board.Kit, t *solve.Tiling) compose.Block {
	side, half := t.Board().Rows(), t.Board().Rows()/2
	quadrants := make([]compose.Panel, 4)
	for q := range quadrants {
		problem := board.SubProblem{Region: solve.Region{TopLeft: solve.Square{Row: q / 2 * half, Col: q % 2 * half}, Rows: half, Cols: half}}
		if middle := (solve.Square{Row: half - 1 + q/2, Col: half - 1 + q%2}); t.At(middle) == 1 {
			problem.Inherited = &middle
		}
		quadrants[q].Picture = k.Draw(board.View{Tiling: t, Only: &problem, Unannotated: true}, board.Thumbnail)
	}
	gap := max(side*k.Cell/16, 3)
	return compose.Grid(2, image.Pt(gap, gap), 0, quadrants)
}

// recurrence shows each depth of the recursion, down to the calls that only return.
func recurrence(ctx context.Context, t *solve.Tiling) (stage.Story, error) {
	side, byLevel := t.Board().Rows(), newCovering(t, solve.ByLevel)
	var (
		views []board.View
		calls []int
		tiles int
	)
	for s, err := range t.Steps(ctx, solve.ByLevel) {
		if err != nil {
			return nil, err
		}
		if first, placed := byLevel.latest(s.Number); placed > 0 {
			earlier := func(id solve.TileID) bool { return t.Level(id) < s.Number-1 }
			views = append(views, board.View{Tiling: &s.Tiling, Whole: t, Highlights: byLevel.highlights(first), Faded: earlier})
			calls, tiles = append(calls, placed-tiles), placed
		}
	}
	views, calls = append(views, board.View{Tiling: t}), append(calls, side*side)
	draw := func(s page.Space, labels compose.Type) (panels []compose.Panel) {
		k := board.NewKit(s.Unnumbered(), s.Scale)
		for depth, view := range views {
			work := words.EachPlacesATile
			if depth == t.Levels() {
				work = words.EachReturns
			}
			label := twoLines(s.Look, labels, words.CallsOfDepth(calls[depth], t.Levels()-depth), work)
			panels = append(panels, compose.Panel{Picture: k.Draw(view, board.Thumbnail), Label: label})
		}
		return panels
	}
	sentence := words.RecurrenceLesson(t.Levels(), strings.Join(mapped(calls, strconv.Itoa), " + "), tiles+side*side)
	return reveal{board.View{Tiling: t}, len(views), row{sentence, len(views) * side * side, float64(side) / 9, draw}.picture}, nil
}
