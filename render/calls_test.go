package render_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

func TestEveryStepByCallLooksNew(t *testing.T) {
	for _, side := range []int{2, 8} {
		covered := tiling(t, side, side, at(1, 0))
		calls := must(render.TraceTiling(covered, solve.ByCall))
		for name, c := range map[string]struct {
			trace *render.Trace
			o     render.Options
		}{
			"board":   {calls, render.Options{Cell: render.Px(12)}},
			"tree":    {calls.AsTree(0), render.Options{Width: render.Px(500)}},
			"circles": {calls.AsTree(0), render.Options{Width: render.Px(500), Nodes: render.CircleNodes}},
		} {
			animation := must(c.trace.Animate(t.Context(), nil, &c.o))
			var before []byte
			for n := range animation.Len() {
				picture := paint(t, must(animation.Step(t.Context(), n))).Pix
				if bytes.Equal(picture, before) {
					t.Errorf("%s of side %d: step %d looks like the one before", name, side, n)
				}
				before = picture
			}
			if name == "board" && !bytes.Equal(before, paint(t, must(render.Tiling(covered, &c.o))).Pix) {
				t.Errorf("side %d does not end on the still figure", side)
			}
		}
	}
}

func TestATopicIsExplainedOnce(t *testing.T) {
	narration := func(by solve.Unit, sel *render.Selection) []string {
		var out strings.Builder
		trace := must(render.TraceTiling(tiling(t, 8, 8, at(2, 2)), by))
		if err := trace.WriteNarration(t.Context(), &out, sel, nil); err != nil {
			t.Fatal(err)
		}
		return strings.Split(strings.TrimSpace(out.String()), "\n")
	}
	for by, explanations := range map[solve.Unit][]string{
		solve.ByTile: {"so the tile spares", "It spares"},
		solve.ByCall: {"so the tile spares", "It spares", "that is the hole", "already covers", "so its call returns"},
	} {
		for _, sel := range []*render.Selection{nil, {From: 5}} {
			lines := narration(by, sel)
			for _, explanation := range explanations {
				if n := strings.Count(strings.Join(lines, "\n"), explanation); n != 1 {
					t.Errorf("by %v in %v, %q is said %d times", by, sel, explanation, n)
				}
			}
		}
	}
	want := []string{
		"18. Recurse on the top-right 4×4 quadrant. Its special square is (4, 5), because tile 1 already covers it.",
		"19. Tile 7 goes at the centre of the 4×4 board from (1, 5). " +
			"The special square (4, 5) is in the bottom-left quadrant, so the tile spares that one.",
		"20. Call on 2×2: tile 7 made (2, 6) special.",
	}
	if got := narration(solve.ByCall, &render.Selection{From: 18, Count: 3}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestCallAndReturnTagsAreIdleUnlessStepsGoByCall(t *testing.T) {
	o := &render.Options{
		Beside: []render.Panel{render.CodePanel},
		Code:   must(render.ParseListing("place(b) // @place\ncover(q) // @call\nreturn // @return")),
	}
	for by, want := range map[solve.Unit]int{solve.ByCall: 0, solve.ByTile: 2} {
		figure := must(must(render.TraceTiling(tiling(t, 4, 4, at(0, 0)), by)).Step(t.Context(), 3, o))
		if warnings := figure.Warnings(render.PNG); len(warnings) != want {
			t.Errorf("by %v: %v", by, warnings)
		}
	}
}
