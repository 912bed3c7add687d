package render_test

import (
	"bytes"
	"image"
	"strings"
	"sync"
	"testing"

	"github.com/boardfig/boardfig/render"
)

func TestBoardBoundsLeadToTheHole(t *testing.T) {
	whole := tiling(t, 8, 8, at(5, 6))
	trace := must(render.TraceTiling(whole, 0))
	for name, o := range map[string]*render.Options{
		"plain": nil, "bare": {Bare: true},
		"worded": {Width: render.Cm(9), Caption: "a caption", Coords: render.ChessCoords, Narrate: true},
		"panels": {
			Width: render.Px(1280), Height: render.Px(720), Beside: []render.Panel{render.CodePanel, render.TreePanel},
		},
	} {
		f := must(trace.Step(t.Context(), render.LastStep, o))
		board, picture := f.BoardBounds(), paint(t, f)
		if board.Dx() != board.Dy() || board.Dx()%8 != 0 || board.Empty() {
			t.Fatalf("%s: %v", name, board)
		}
		cell := board.Dx() / 8
		for i := range 64 {
			p := board.Min.Add(image.Pt(i%8*cell+cell/6, i/8*cell+cell/6))
			if c := picture.RGBAAt(p.X, p.Y); (max(c.R, c.G, c.B) < 0x30) != (i == 5*8+6) {
				t.Errorf("%s: square %d is %v", name, i, c)
			}
		}
	}
	if board := must(trace.Sheet(t.Context(), nil, nil)).BoardBounds(); !board.Empty() {
		t.Errorf("a sheet has one board, at %v", board)
	}
}

func TestAnAnimationsStepsInAnyOrderAreTheTraces(t *testing.T) {
	trace := must(render.TraceSearch(puzzle(5, nil), nil))
	o := &render.Options{Narrate: true, Beside: []render.Panel{render.StatePanel, render.TreePanel}}
	animation := must(trace.Animate(t.Context(), nil, o))
	var all sync.WaitGroup
	for _, n := range []int{4, 0, render.LastStep, 2, 4} {
		all.Go(func() {
			got, want := must(animation.Step(t.Context(), n)), must(trace.Step(t.Context(), n, o))
			if !bytes.Equal(encode(t, got, render.SVG), encode(t, want, render.SVG)) || got.Narration() == "" {
				t.Errorf("step %d differs, or says nothing", n)
			}
		})
	}
	all.Wait()
	if _, err := animation.Step(t.Context(), 99); err == nil {
		t.Error("step 99 is drawn")
	}
}

func TestAPlayerKeepsTheUsersTextAsText(t *testing.T) {
	trace := must(render.TraceSearch(puzzle(4, nil), nil))
	var page strings.Builder
	o := &render.Options{Caption: "</title><script>{{.Script}}", Narrate: true}
	check(t, must(trace.Animate(t.Context(), nil, o)).EncodePlayer(t.Context(), &page, nil))
	for text, count := range map[string]int{
		"<script": 2, "&lt;/title&gt;&lt;script&gt;{{.Script}}": 1, `"step":`: 13 + 1, "Place a queen on (2, 3).": 1,
	} {
		if got := strings.Count(page.String(), text); got != count {
			t.Errorf("it has %q %d times, not %d", text, got, count)
		}
	}
}
