package render

import (
	"context"
	"image"
	"math/bits"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/solve"
)

func (l *look) shapesPlan(_ context.Context, t *solve.Tiling) (plan, error) {
	return l.lessonPlan(l.tilingPlan(t), words.ShapesLesson, 0, 0.45, l.shapesPanels), nil
}

func (l *look) shapesPanels(k *board.Kit, t compose.Type) (panels []compose.Panel) {
	for i, lacks := range []words.Message{words.LacksTopLeft, words.LacksTopRight, words.LacksBottomLeft, words.LacksBottomRight} {
		label := compose.Column(0, t.Line(l.Say(words.ShapeLabel(i+1))), l.quiet(t).Line(l.Say(lacks)))
		panels = append(panels, compose.Panel{Picture: k.Shape(solve.LacksTopLeft+solve.Shape(i), true), Label: label})
	}
	return panels
}

// inductionPlan gives each smaller board the hole that it has as a quadrant of the next.
func (l *look) inductionPlan(ctx context.Context, largest *solve.Tiling) (plan, error) {
	p := l.tilingPlan(largest)
	hole, _ := largest.Board().Hole()
	var tilings []*solve.Tiling
	for side := 1; side < largest.Board().Rows(); side *= 2 {
		b, err := solve.NewBoard(side, side, solve.Square{Row: hole.Row % side, Col: hole.Col % side})
		if err != nil {
			return p, err
		}
		t, err := solve.Tile(ctx, b)
		if err != nil {
			return p, err
		}
		tilings = append(tilings, t)
	}
	tilings = append(tilings, largest)
	if l.Numbers == board.Auto {
		l.Numbers = board.Never // the proof needs no order
	}
	if legend := p.key; len(tilings) > 1 {
		p.key = func(k *board.Kit) []board.Entry {
			return append(
				legend(k),
				l.FrameEntry(l.Theme.Text, words.CentreTile),
				l.FrameEntry(l.Theme.Focus, words.BoardBefore),
			)
		}
	}
	lettering := max(float64(largest.Board().Rows())/13, 0.6)
	return l.lessonPlan(
		p,
		words.InductionLesson,
		p.squares*4/3,
		lettering,
		func(k *board.Kit, labels compose.Type) (panels []compose.Panel) {
			for _, t := range tilings {
				count := words.TileCount(t.Len())
				if t.Len() == 0 {
					count = words.NoTile
				}
				label := compose.Column(0, labels.Line("k = "+strconv.Itoa(bits.TrailingZeros(uint(t.Board().Rows())))),
					l.quiet(labels).Line(l.Say(count)))
				view := inductionView(t)
				view.Plain = t != largest
				panels = append(panels, compose.Panel{Picture: k.DrawTiling(view), Label: label})
			}
			return panels
		},
	), nil
}

func (l *look) dividePanels(k *board.Kit, labels compose.Type, t *solve.Tiling) []compose.Panel {
	side, half := t.Board().Rows(), t.Board().Rows()/2
	whole := func(tile solve.TileID, cut bool) compose.Block {
		return k.DrawTiling(
			board.TilingView{
				Tiling: t,
				Only:   &board.SubProblem{Region: t.SubBoard(1), Tile: tile},
				Cut:    cut,
				Role:   board.Thumbnail,
			},
		)
	}
	quadrants := make([]compose.Panel, 4)
	for q := range quadrants {
		// Its special square is the hole, or the one that the centre tile covers.
		problem := board.SubProblem{
			Region: solve.Region{TopLeft: solve.Square{Row: q / 2 * half, Col: q % 2 * half}, Rows: half, Cols: half},
		}
		if middle := (solve.Square{Row: half - 1 + q/2, Col: half - 1 + q%2}); t.At(middle) == 1 {
			problem.Inherited = &middle
		}
		quadrants[q].Picture = k.DrawTiling(board.TilingView{Tiling: t, Only: &problem, Role: board.Thumbnail, Plain: true})
	}
	gap := max(side*k.Cell/16, 3)
	pictures := []compose.Block{
		whole(0, false),
		whole(0, true),
		whole(1, true),
		compose.Grid(2, image.Pt(gap, gap), 0, quadrants),
	}
	stages := []words.Message{words.DivideBoard, words.DivideQuadrants, words.DivideTile, words.DivideProblems}
	size := compose.Largest(pictures)
	panels := make([]compose.Panel, len(pictures))
	for i, picture := range pictures {
		picture = compose.Within(image.Pt(picture.Size.X, (picture.Size.Y+size.Y)/2), picture)
		if l.options.NoText {
			stages[i] = words.Message{}
		}
		panels[i] = under(picture, labels, l.Say(stages[i]))
	}
	return panels
}

// inductionView shows the centre tile and the quadrant with the hole, and fades the rest.
func inductionView(t *solve.Tiling) board.TilingView {
	view := board.TilingView{Tiling: t, Role: board.Thumbnail}
	hole, _ := t.Board().Hole()
	if half := t.Board().Rows() / 2; half > 0 {
		corner := solve.Square{Row: hole.Row / half * half, Col: hole.Col / half * half}
		view.Latest, view.Earlier = 1, solve.Region{TopLeft: corner, Rows: half, Cols: half}
		view.Faded = func(id solve.TileID) bool { return id > 1 && !view.Earlier.Contains(t.Tromino(id).Corner) }
	}
	return view
}

func (l *look) dividePlan(_ context.Context, t *solve.Tiling) (plan, error) {
	side := t.Board().Rows()
	if side == 1 {
		return plan{}, refuse(BadOption, words.OneSquareUndivided.For("LessonOptions.Side"))
	}
	panels := func(k *board.Kit, labels compose.Type) []compose.Panel { return l.dividePanels(k, labels, t) }
	p := l.lessonPlan(l.tilingPlan(t), words.DivideLesson, 4*side*side, float64(side)/6.5, panels)
	p.lesson = words.Message{} // its four labels say it all
	return p, nil
}

// recurrencePlan shows each depth of the recursion, down to the calls that only return.
func (l *look) recurrencePlan(ctx context.Context, t *solve.Tiling) (plan, error) {
	side, story := t.Board().Rows(), tilingStory{t, solve.ByLevel}
	var (
		views []board.TilingView
		calls []int
		total int
	)
	for s, err := range story.steps(ctx) {
		if err != nil {
			return plan{}, err
		}
		if s.number > 0 {
			first, placed := story.latest(l.Style, &s)
			earlier := func(id solve.TileID) bool { return t.Level(id) < s.number-1 }
			views = append(
				views,
				board.TilingView{Tiling: &s.tiling, Whole: t, Latest: first, WholeLevel: true, Faded: earlier},
			)
			calls, total = append(calls, placed-total), placed
		}
	}
	views, calls = append(views, board.TilingView{Tiling: t}), append(calls, side*side)
	if l.Numbers == board.Auto {
		l.Numbers = board.Never
	}
	sum := strings.Join(mapped(calls, strconv.Itoa), " + ")
	sentence := words.RecurrenceLesson(t.Levels(), sum, total+side*side)
	panels := func(k *board.Kit, labels compose.Type) (panels []compose.Panel) {
		for depth, view := range views {
			view.Role = board.Thumbnail
			heading := words.CallsOfDepth(calls[depth], t.Levels()-depth)
			work := words.EachPlacesATile
			if depth == t.Levels() {
				work = words.EachReturns
			}
			label := compose.Column(0, labels.Line(l.Say(heading)), l.quiet(labels).Line(l.Say(work)))
			panels = append(panels, compose.Panel{Picture: k.DrawTiling(view), Label: label})
		}
		return panels
	}
	return l.lessonPlan(l.tilingPlan(t), sentence, len(views)*side*side, float64(side)/9, panels), nil
}
