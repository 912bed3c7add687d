package render_test

import (
	"image"
	"slices"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// edgesOf returns the edges of the tree in a figure, and a picture of its nodes alone, without any text.
func edgesOf(f *render.Figure) (edges []line, nodes *image.RGBA) {
	a := &audit{scene: f.Frame().Scene}
	a.scene.Walk(a.scene.Bounds(), a)
	var shapes []drawn
	for _, d := range a.all {
		switch {
		case d.isEdge():
			edges = append(edges, lineOf(d))
		case !d.isText() && d.bounds.Dx() < a.scene.Size.X*9/10: // a wider box is the paper
			shapes = append(shapes, d)
		}
	}
	return edges, a.paint(a.scene.Bounds(), scene.Color{}, shapes...)
}

func TestEdgesReachTheirNodes(t *testing.T) {
	const reach = 5 // pixels; a line stops 2 short of its edge's ends
	traces := map[string]*render.Trace{
		"queens":     must(render.TraceSearch(puzzle(4, nil), &solve.SearchOptions{All: true})),
		"two colors": must(render.TraceSearch(puzzle(4, &solve.PuzzleOptions{Double: true}), nil)),
		"covering":   must(render.TraceTiling(tiling(t, 8, 8, at(2, 2)), solve.ByTile)),
	}
	for name, trace := range traces {
		for _, kind := range []render.NodeKind{render.BoardNodes, render.CircleNodes, render.VectorNodes} {
			edges, nodes := edgesOf(must(trace.Tree(t.Context(), 0, &render.Options{Width: render.Cm(12), Nodes: kind})))
			if len(edges) < 16 {
				t.Errorf("%s as %s has %d edges", name, kind, len(edges))
			}
			for _, edge := range edges {
				goesOn := slices.ContainsFunc(edges, func(next line) bool {
					return next != edge && next.from.Sub(edge.to).Length() <= reach
				})
				if !goesOn && nodes.RGBAAt(int(edge.to.X), int(edge.to.Y)+reach).A == 0 {
					t.Errorf("%s as %s: an edge stops short at %.0f", name, kind, edge.to)
				}
			}
		}
	}
}

func TestTheTextbooksTreeIsWiderThanItIsHigh(t *testing.T) {
	trace := must(render.TraceSearch(puzzle(4, nil), &solve.SearchOptions{By: solve.ByTry}))
	for _, kind := range []render.NodeKind{render.BoardNodes, render.CircleNodes, render.VectorNodes} {
		size := must(trace.Tree(t.Context(), 0, &render.Options{Width: render.Cm(14), Nodes: kind})).Size()
		if size.Y > size.X*9/10 {
			t.Errorf("as %s it is %v", kind, size)
		}
	}
}

func slideWith(caption string, panels ...render.Panel) *render.Options {
	return &render.Options{Width: render.Px(960), Height: render.Px(540), Beside: panels, Caption: caption}
}

// The whole tree of 4 queens fits its panel, and that of 6 does not. Both have a 7th node, and neither a 7th column.
func TestBesideABoardNodesShowColumnsAndALegendSaysSo(t *testing.T) {
	for _, n := range []int{4, 6} {
		trace := must(render.TraceSearch(puzzle(n, nil), &solve.SearchOptions{By: solve.ByTry}))
		for caption, want := range map[string]bool{"7": false, "queen's column": true, "rejected square": true} {
			figure := must(trace.Step(t.Context(), 29, slideWith(caption, render.TreePanel)))
			if got := hasCaptionTwice(figure); got != want {
				t.Errorf("%d queens: the panel shows %q: %t", n, caption, got)
			}
		}
		if !hasCaptionTwice(must(trace.Tree(t.Context(), 0, &render.Options{Caption: "7", Nodes: render.CircleNodes}))) {
			t.Errorf("%d queens: the tree alone has no 7th node", n)
		}
	}
	covering := must(render.TraceTiling(tiling(t, 8, 8, at(2, 2)), solve.ByTile))
	if !hasCaptionTwice(must(covering.Step(t.Context(), 3, slideWith("tile that the call places", render.TreePanel)))) {
		t.Error("a covering's panel has no legend")
	}
}

func TestASmallTreeFillsItsPanelFromTheFirstStep(t *testing.T) {
	const tries = 26 // up to the first solution of 4 queens
	trace := must(render.TraceSearch(puzzle(4, nil), &solve.SearchOptions{By: solve.ByTry}))
	figure := must(trace.Step(t.Context(), 0, slideWith("", render.CodePanel, render.StatePanel, render.TreePanel)))
	edges, _ := edgesOf(figure)
	left, right := float64(figure.Size().X), 0.0
	for _, edge := range edges {
		left, right = min(left, edge.to.X), max(right, edge.to.X)
	}
	if len(edges) != tries || right-left < float64(figure.Size().X)/3 {
		t.Errorf("the tree has %d edges and is %.0f px wide, in a figure of %v", len(edges), right-left, figure.Size())
	}
}
