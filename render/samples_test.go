package render_test

import (
	"slices"
	"testing"
	"time"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// samples returns a small figure of every kind, by name. They use the built-in fonts only.
func samples(t testing.TB) map[string]*render.Figure {
	type options = render.Options
	ctx, px := t.Context(), render.Px
	show := func(overlays ...render.Overlay) []render.Overlay { return overlays }
	eight, four, oblong := tiling(t, 8, 8, at(2, 5)), tiling(t, 4, 4, at(0, 2)), tiling(t, 7, 10, at(3, 1))
	double := solution(t, 5, &solve.PuzzleOptions{Double: true, Blocked: []solve.Square{at(0, 1), at(0, 2)}})
	six := solution(t, 6, nil)
	wrong := must(solve.TilingFromGrid([][]int{{2, 2, 3, 3}, {2, 1, 0, 3}, {4, 1, 1, 5}, {5, 4, 4, 5}}, nil))
	clash := must(solve.NewPlacement(puzzle(5, &solve.PuzzleOptions{
		Double: true, Blocked: []solve.Square{at(4, 1)},
	}), []solve.Queen{
		{Square: at(0, 0), Color: solve.White}, {Square: at(0, 0), Color: solve.Black},
		{Square: at(3, 3), Color: solve.White}, {Square: at(4, 1), Color: solve.Black},
	}))
	tiles, levels := must(render.TraceTiling(eight, solve.ByTile)), must(render.TraceTiling(eight, solve.ByLevel))
	tries := must(render.TraceSearch(puzzle(4, nil), &solve.SearchOptions{By: solve.ByTry, All: true}))
	var both []*solve.Placement
	for p := range puzzle(4, nil).Solutions(ctx) {
		both = append(both, p)
	}
	lesson := func(topic render.Topic, cell int) *render.Figure {
		return must(render.Lesson(ctx, topic, nil, &options{Cell: px(cell)}))
	}
	return map[string]*render.Figure{
		"tiling":      must(render.Tiling(eight, &options{Cell: px(28)})),
		"tiling-one":  must(render.Tiling(tiling(t, 1, 1, at(0, 0)), &options{Cell: px(30)})),
		"tiling-bare": must(render.Tiling(four, &options{Cell: px(50), Bare: true})),
		"tiling-tiny": must(render.Tiling(tiling(t, 64, 64, at(9, 40)), &options{Cell: px(3)})),
		"tiling-empty": must(render.Tiling(solve.EmptyTiling(eight.Board()),
			&options{Cell: px(16), Base: solve.FromZero})),
		"tiling-dark": must(render.Tiling(eight, &options{
			Cell: px(24), Theme: render.Dark, Show: show(render.Legend),
		})),
		"tiling-print": must(render.Tiling(four, &options{
			Cell: px(48), Theme: render.Print, Show: show(render.Quadrants),
		})),
		"tiling-clear": must(render.Tiling(four, &options{
			Cell: px(30), Background: render.Transparent(), Numbers: render.CellNumbers,
		})),
		"tiling-colours": must(render.Tiling(four, &options{
			Cell: px(30), Background: render.RGB(0, 0, 80),
			Colors: [4]render.Color{render.RGB(0, 0, 0), render.RGB(0, 90, 0)},
		})),
		"tiling-depth": must(render.Tiling(eight, &options{
			Cell: px(20), ColorBy: render.ByDepth, Show: show(render.Legend),
		})),
		"tiling-order": must(render.Tiling(eight, &options{
			Cell: px(20), ColorBy: render.ByOrder, Show: show(render.Legend),
		})),
		"tiling-strips": must(render.Tiling(oblong, &options{
			Cell: px(22), Show: show(render.Quadrants), Coords: render.ChessCoords,
		})),
		"tiling-caption": must(render.Tiling(four, &options{
			Width: px(200), Font: render.Serif(), Caption: "Figure 1: a covering with α ≤ 4 and a line that wraps",
		})),
		"tiling-wrong": must(render.Tiling(wrong, &options{Cell: px(44)})),
		"tiling-notes": must(render.Tiling(eight, &options{Cell: px(40),
			Marks:  []render.Mark{{Square: at(0, 0)}, {Square: at(5, 2), Color: render.RGB(0, 128, 0)}},
			Arrows: []render.Arrow{{From: at(7, 0), To: at(0, 7)}}})),
		"tiling-region": must(render.Tiling(lettered(aztecDiamond), &options{Cell: px(30), Show: show(render.Legend)})),
		"tiling-pieces": must(render.Tiling(lettered(pentominoes), &options{Cell: px(22), Show: show(render.Legend)})),
		"tiling-filled": must(render.Tiling(lettered(aztecDiamond), &options{
			Cell: px(36), Fill: pattern("chequer"), Show: show(render.Legend),
			Labels: []render.Label{{Square: at(2, 1), Text: "middle", Rows: 2, Cols: 4}},
		})),
		"queens-heat": must(render.Queens(six, &options{Cell: px(40), Fill: products(6)})),
		"tiling-step": must(tiles.Step(ctx, 7, &options{
			Cell: px(28), Narrate: true, Show: show(render.Quadrants),
		})),
		"tiling-level":   must(levels.Step(ctx, 2, &options{Cell: px(24), Show: show(render.Quadrants)})),
		"tiling-sheet":   must(must(render.TraceTiling(four, 0)).Sheet(ctx, nil, &options{Cell: px(20)})),
		"tiling-tree":    must(tiles.Tree(ctx, 2, &options{Cell: px(14)})),
		"tiling-gallery": must(render.TilingGallery([]*solve.Tiling{tiling(t, 2, 3), wrong}, &options{Cell: px(28)})),
		"queens":         must(render.Queens(six, &options{Cell: px(32)})),
		"queens-double":  must(render.Queens(double, &options{Cell: px(44)})),
		"queens-small":   must(render.Queens(double, &options{Cell: px(12)})),
		"queens-dark": must(render.Queens(double, &options{
			Cell: px(30), Theme: render.Dark, Show: show(render.Attacks),
		})),
		"queens-print": must(render.Queens(double, &options{
			Cell: px(30), Theme: render.Print, Coords: render.ChessCoords,
		})),
		"queens-wide": must(render.Queens(solution(t, 60, nil), &options{Cell: px(4)})),
		"queens-diagonals": must(render.Queens(both[0], &options{
			Cell: px(56), Show: show(render.Diagonals, render.Attacks),
		})),
		"queens-wrong":     must(render.Queens(clash, &options{Cell: px(40)})),
		"queens-rejected":  must(tries.Step(ctx, 7, &options{Cell: px(44), Narrate: true, Show: show(render.Attacks)})),
		"queens-back":      must(tries.Step(ctx, 9, &options{Cell: px(36)})),
		"queens-gallery":   must(render.QueensGallery(both, &options{Cell: px(24)})),
		"queens-tree":      must(tries.Tree(ctx, 0, &options{Cell: px(9)})),
		"lesson-shapes":    lesson(render.ShapesLesson, 30),
		"lesson-induction": lesson(render.InductionLesson, 18),
		"lesson-divide":    lesson(render.DivideLesson, 12),
		"lesson-attacks":   lesson(render.AttacksLesson, 26),
		"lesson-diagonals": lesson(render.DiagonalsLesson, 24),
	}
}

// compositeSamples returns figures that have more than a board: panels, trees, charts, annotations and motion.
func compositeSamples(t *testing.T) map[string]*render.Figure {
	type options = render.Options
	ctx, px := t.Context(), render.Px
	four := tiling(t, 4, 4, at(0, 2))
	tiles := must(render.TraceTiling(tiling(t, 8, 8, at(2, 5)), solve.ByTile))
	tries := must(render.TraceSearch(puzzle(4, nil), &solve.SearchOptions{By: solve.ByTry, All: true}))
	panels := &options{Width: px(720), Beside: []render.Panel{render.CodePanel, render.StatePanel, render.TreePanel}}
	annotated := &options{
		Cell: px(44), Math: true, Caption: `$T(k) = 4T(k-1) + O(1)$, so $\frac{4^k - 1}{3}$ tiles`,
		Labels: []render.Label{{Square: at(0, 1), Text: "$x_1$"}, {Square: at(3, 0), Text: "A"}},
		Shades: []render.Shade{{From: at(2, 2), To: at(3, 3)}},
		Braces: []render.Brace{
			{From: at(3, 0), To: at(3, 3), Text: "$2^k$"}, {From: at(0, 3), To: at(1, 3), Text: "half"},
		},
	}
	joined := must(render.TraceFigures(slices.Values([]*render.Figure{
		must(render.Tiling(four, &options{Caption: "A covering"})),
		must(render.Queens(solution(t, 4, nil), &options{Caption: "A placement", Theme: render.Outline})),
	})))
	var costs []solve.CoverCost
	for k := 1; k <= 4; k++ {
		costs = append(costs, must(solve.CostOfCover(ctx, k)))
	}
	// midMotion returns the picture halfway through the move to a step.
	midMotion := func(trace *render.Trace, step int) (figure *render.Figure) {
		frames := must(trace.Animate(ctx, &render.Selection{From: step - 1, Count: 2}, &options{Cell: px(32)}))
		play := &render.PlayOptions{Smooth: true, Delay: time.Second}
		for frame, err := range frames.VideoFrames(ctx, 5, play) {
			if check(t, err); frame.Step == step {
				return frame.Figure
			}
		}
		return nil
	}
	return map[string]*render.Figure{
		"tiling-panels":     must(tiles.Step(ctx, 8, panels)),
		"queens-panels":     must(tries.Step(ctx, 12, panels)),
		"tree-circles":      must(tries.Tree(ctx, 0, &options{Width: px(560), Nodes: render.CircleNodes})),
		"tree-growing":      must(tiles.AsTree(0).Step(ctx, 9, &options{Cell: px(12)})),
		"chart":             must(render.CoverCostChart(costs, &options{Width: px(420)})),
		"tiling-annotated":  must(render.Tiling(four, annotated)),
		"queens-annotated":  must(render.Queens(solution(t, 4, nil), annotated)),
		"tiling-compared":   must(render.CompareTilings(tiling(t, 4, 4, at(0, 0)), four, &options{Cell: px(28)})),
		"join":              must(joined.Sheet(ctx, nil, &options{Cell: px(30), Letters: true})),
		"tiling-moving":     midMotion(tiles, 7),
		"queens-moving":     midMotion(tries, 3),
		"lesson-recurrence": must(render.Lesson(ctx, render.RecurrenceLesson, nil, &options{Cell: px(16)})),
		"lesson-pruning":    must(render.Lesson(ctx, render.PruningLesson, nil, &options{Width: px(640)})),
	}
}
