package render_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/solve"
)

type animationCase struct {
	trace   *render.Trace
	sel     *render.Selection
	options render.Options
}

func animationCases(t *testing.T) map[string]animationCase {
	type options = render.Options
	tiles := func(tl *solve.Tiling, by solve.Unit) *render.Trace { return must(render.TraceTiling(tl, by)) }
	search := func(n int, terms *solve.PuzzleOptions, o solve.SearchOptions) *render.Trace {
		return must(render.TraceSearch(puzzle(n, terms), &o))
	}
	px, cuts := render.Px, []render.Overlay{render.Quadrants, render.Legend}
	eight := tiling(t, 8, 8, at(1, 6))
	wrong := must(solve.TilingFromGrid([][]int{{9, 9, 3, 3}, {9, 1, 0, 3}, {4, 1, 1, 5}, {5, 4, 4, 5}}, nil))
	clash := must(solve.PlacementFromColumns(puzzle(5, nil), []int{0, 2, 4, 3, 1}))
	terms := &solve.PuzzleOptions{
		Double: true, Blocked: []solve.Square{at(0, 0)}, Placed: []solve.Queen{{Square: at(3, 1), Color: solve.Black}},
	}
	return map[string]animationCase{
		"tiles":         {tiles(eight, 0), nil, options{Cell: px(26), Narrate: true, Show: cuts}},
		"bare":          {tiles(eight, 0), nil, options{Cell: px(13), Bare: true, Theme: render.Print}},
		"calls":         {tiles(eight, solve.ByCall), nil, options{Cell: px(20), Show: cuts, ColorBy: render.ByOrder}},
		"grouped calls": {tiles(eight, solve.ByCall), &render.Selection{MaxFrames: 9}, options{Cell: px(20)}},
		"levels": {
			tiles(eight, solve.ByLevel), nil, options{Cell: px(20), Narrate: true, Show: cuts, ColorBy: render.ByDepth},
		},
		"strips": {
			tiles(tiling(t, 7, 10, at(3, 1)), 0), nil, options{
				Cell: px(16), Narrate: true, Show: cuts, Theme: render.Dark,
			},
		},
		"grouped": {
			tiles(tiling(t, 32, 32, at(5, 9)), 0), &render.Selection{From: 3, MaxFrames: 17}, options{
				Cell: px(5), ColorBy: render.ByOrder, Show: cuts,
			},
		},
		"region":      {tiles(lettered(aztecDiamond), 0), nil, options{Cell: px(24), Narrate: true, Show: cuts}},
		"pentominoes": {tiles(lettered(pentominoes), 0), nil, options{Cell: px(14), Theme: render.Print}},
		"wrong":       {tiles(wrong, 0), nil, options{Cell: px(30), Narrate: true, Show: cuts}},
		"filled": {
			tiles(eight, 0), nil, options{Cell: px(30), Fill: pattern("diagonals:5"), Theme: render.Print, Show: cuts},
		},
		"heat": {search(4, nil, solve.SearchOptions{By: solve.ByTry}), nil, options{Cell: px(40), Fill: products(4)}},
		"tries": {
			search(4, nil, solve.SearchOptions{By: solve.ByTry}), nil, options{
				Cell: px(30), Narrate: true, Marks: []render.Mark{{Square: at(1, 1)}},
			},
		},
		"attacks": {
			search(4, nil, solve.SearchOptions{All: true}), nil, options{
				Cell: px(48), Show: []render.Overlay{render.Attacks, render.Diagonals},
			},
		},
		"double": {
			search(4, terms, solve.SearchOptions{By: solve.ByTry}), &render.Selection{MaxFrames: 40}, options{
				Cell: px(24), Narrate: true, Theme: render.Dark,
			},
		},
		"failing": {search(3, nil, solve.SearchOptions{}), nil, options{Cell: px(24), Narrate: true}},
		"solutions": {
			search(6, nil, solve.SearchOptions{By: solve.BySolution, All: true}), nil,
			options{Cell: px(16), Narrate: true},
		},
		"replay": {
			must(render.TracePlacements([]*solve.Placement{clash}, 0)), nil, options{Cell: px(24), Narrate: true},
		},
	}
}

func decodeGIF(t *testing.T, a *render.Animation, p *render.PlayOptions) *gif.GIF {
	var data bytes.Buffer
	check(t, a.EncodeGIF(t.Context(), &data, p))
	return must(gif.DecodeAll(&data))
}

func TestEachGIFFrameEqualsAFullRepaint(t *testing.T) {
	for name, c := range animationCases(t) {
		t.Run(name, func(t *testing.T) {
			a := must(c.trace.Animate(t.Context(), c.sel, &c.options))
			decoded := decodeGIF(t, a, nil)
			if len(decoded.Image) != a.Len() {
				t.Fatalf("%d frames, want %d", len(decoded.Image), a.Len())
			}
			screen := image.NewRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))
			var before *image.RGBA
			var comparer motion.Comparer
			for frame, err := range a.Frames(t.Context()) {
				check(t, err)
				patch := decoded.Image[0]
				decoded.Image = decoded.Image[1:]
				draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
				want := paint(t, must(c.trace.Step(t.Context(), frame.Step, &c.options)))
				if want.Rect != screen.Rect {
					t.Fatalf("step %d is %v, in a GIF of %v", frame.Step, want.Rect, screen.Rect)
				}
				if n := unlike(screen, want, 32); n > 0 {
					t.Errorf("step %d: %d pixels differ from a repaint", frame.Step, n)
				}
				checkFlatColours(t, screen, want)
				if dirty := comparer.Next(frame.Figure.Frame()).Dirty; before != nil {
					for _, r := range dirty {
						draw.Draw(before, r, want, r.Min, draw.Src)
					}
					if n := unlike(before, want, 0); n > 0 {
						t.Errorf("step %d: %d pixels change outside the rectangles given", frame.Step, n)
					}
				}
				before = want
			}
		})
	}
}

// checkFlatColours demands the exact colour inside any area of one colour.
func checkFlatColours(t *testing.T, got, want *image.RGBA) {
	t.Helper()
	for y := 0; y+4 < want.Rect.Max.Y; y += 3 {
		for x := 0; x+4 < want.Rect.Max.X; x += 3 {
			c, flat := want.RGBAAt(x, y), true
			for i := 1; i < 16 && flat; i++ {
				flat = want.RGBAAt(x+i%4, y+i/4) == c
			}
			if flat && got.RGBAAt(x, y) != c {
				t.Fatalf("the flat colour %v became %v", c, got.RGBAAt(x, y))
			}
		}
	}
}

func TestTheLastStepIsTheStillFigure(t *testing.T) {
	o := &render.Options{Cell: render.Px(20), Caption: "end"}
	tl := tiling(t, 8, 8, at(2, 2))
	for still, trace := range map[*render.Figure]*render.Trace{
		must(render.Tiling(tl, o)): must(render.TraceTiling(tl, solve.ByLevel)),
		must(render.Queens(solution(t, 6, nil), o)): must(render.TraceSearch(puzzle(6, nil),
			&solve.SearchOptions{By: solve.ByTry})),
	} {
		if !bytes.Equal(encode(t, still, render.SVG),
			encode(t, must(trace.Step(t.Context(), render.LastStep, o)), render.SVG)) {
			t.Errorf("%q differs from the last step", still.Description())
		}
	}
}

func TestSearchesHaveAFrameForEachStep(t *testing.T) {
	// Queens placed and squares tried, to the first solution and in the whole tree.
	for n, want := range map[int][4]int{
		4: {8, 26, 16, 60}, 5: {5, 15, 53, 220}, 6: {31, 171, 152, 894}, 8: {113, 876, 2056, 15720},
	} {
		for o, frames := range map[solve.SearchOptions]int{
			{}:                           1 + 2*want[0] - n,
			{By: solve.ByTry}:            1 + want[1] + want[0] - n,
			{All: true}:                  1 + 2*want[2],
			{All: true, By: solve.ByTry}: 1 + want[3] + want[2],
		} {
			got := must(must(render.TraceSearch(puzzle(n, nil), &o)).Animate(t.Context(), nil, nil)).Len()
			if got != frames {
				t.Errorf("%d queens, %+v: %d frames, want %d", n, o, got, frames)
			}
		}
	}
}

func TestSelections(t *testing.T) {
	trace := must(render.TraceTiling(tiling(t, 8, 8, at(0, 0)), 0))
	for sel, want := range map[render.Selection][]int{
		{From: 5, Count: 3}:                {5, 6, 7},
		{From: 19, Count: 99}:              {19, 20, 21},
		{From: render.LastStep}:            {21},
		{MaxFrames: 4}:                     {0, 7, 14, 21},
		{From: 2, Count: 11, MaxFrames: 3}: {2, 7, 12},
	} {
		var got []int
		for frame, err := range must(trace.Animate(t.Context(), &sel, nil)).Frames(t.Context()) {
			check(t, err)
			got = append(got, frame.Step)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%+v: steps %v, want %v", sel, got, want)
		}
	}
	_, err := trace.Animate(t.Context(), &render.Selection{From: 22}, nil)
	if err == nil || !strings.Contains(err.Error(), "0 to 21") {
		t.Errorf("past the end: %v", err)
	}
}

func TestGIFTiming(t *testing.T) {
	animate := func(side int, narrate bool) *render.Animation {
		return must(must(render.TraceTiling(tiling(t, side, side, at(0, 0)), 0)).Animate(t.Context(), nil,
			&render.Options{Cell: render.Px(2), Narrate: narrate}))
	}
	for _, c := range []struct {
		animation          *render.Animation
		play               render.PlayOptions
		delay, hold, loops int // as the file has them
	}{
		{animate(4, false), render.PlayOptions{}, 50, 200, 0},
		{animate(4, true), render.PlayOptions{Plays: 1, Delay: time.Second}, 100, 200, -1},
		{animate(16, false), render.PlayOptions{Plays: 3}, 32, 200, 2},
		{animate(32, false), render.PlayOptions{}, 10, 200, 0},
		{animate(4, false), render.PlayOptions{Delay: 126 * time.Millisecond, Hold: time.Second}, 13, 100, 0},
	} {
		g := decodeGIF(t, c.animation, &c.play)
		want := append(slices.Repeat([]int{c.delay}, len(g.Delay)-1), c.hold)
		if !slices.Equal(g.Delay, want) || g.LoopCount != c.loops {
			t.Errorf("%+v: delays %v, loop count %d", c.play, g.Delay, g.LoopCount)
		}
	}
}

func TestAStillGIFHasExactColours(t *testing.T) {
	figure := must(render.Tiling(tiling(t, 8, 8, at(2, 2)), &render.Options{Cell: render.Px(30), Theme: render.Print}))
	got := toRGBA(must(gif.Decode(bytes.NewReader(encode(t, figure, render.GIF)))))
	if unlike(got, paint(t, figure), 0) > 0 {
		t.Error("the pixels differ")
	}
}
