package render

import (
	"image"
	"io"
	"slices"
	"testing"

	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

func lectureTraces(t testing.TB) map[string]*Trace {
	t.Helper()
	traces := map[string]*Trace{}
	add := func(name string) func(*Trace, error) {
		return func(trace *Trace, err error) {
			if err != nil {
				t.Fatal(err)
			}
			traces[name] = trace
		}
	}
	for name, side := range map[string]int{"tiling": 4, "large tiling": 32} {
		b, _ := solve.NewBoard(side, side, solve.Square{Row: 1, Col: 2})
		tiling, _ := solve.Tile(t.Context(), b)
		add(name)(TraceTiling(tiling, 0))
		add(name + " by level")(TraceTiling(tiling, solve.ByLevel))
	}
	four, _ := solve.NewPuzzle(4, nil)
	eight, _ := solve.NewPuzzle(8, nil)
	double, _ := solve.NewPuzzle(5, &solve.PuzzleOptions{
		Double: true, Turns: solve.ColorByColor, Blocked: []solve.Square{{Row: 1, Col: 1}},
	})
	add("tries")(TraceSearch(four, &solve.SearchOptions{By: solve.ByTry}))
	add("solutions")(TraceSearch(four, &solve.SearchOptions{By: solve.BySolution, All: true}))
	add("eight")(TraceSearch(eight, nil))
	add("double")(TraceSearch(double, &solve.SearchOptions{By: solve.ByTry}))
	traces["growing"] = traces["tries"].AsTree(0)
	return traces
}

// A GIF repaints only what the comparison finds changed, so that must cover every pixel that has.
func TestPanelsKeepTheirPlacesAndDeclareTheirChanges(t *testing.T) {
	o := &Options{Width: Px(640), Height: Px(360), Narrate: true, Beside: []Panel{CodePanel, StatePanel, TreePanel}}
	for name, trace := range lectureTraces(t) {
		a, err := trace.Animate(t.Context(), &Selection{Count: 200, MaxFrames: 14}, o)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var before *image.RGBA
		var comparer motion.Comparer
		for frame, err := range a.Frames(t.Context()) {
			if err != nil || frame.Figure.Size() != image.Pt(640, 360) {
				t.Fatalf("%s: %v, %v", name, frame.Figure.Size(), err)
			}
			picture, _ := frame.Figure.Image(t.Context())
			now, _ := picture.(*image.RGBA)
			dirty := comparer.Next(frame.Figure.laidOut.TimedScene).Dirty
			for i := 0; before != nil && i < len(now.Pix); i++ {
				if at := image.Pt(i/4%640, i/4/640); now.Pix[i] != before.Pix[i] && !slices.ContainsFunc(dirty, at.In) {
					t.Fatalf("%s: step %d changes %v unannounced", name, frame.Step, at)
				}
			}
			before = now
		}
		if before == nil {
			t.Errorf("%s has no frames", name)
		}
	}
}

func TestAVectorFigureNeedsNoPixels(t *testing.T) {
	trace := lectureTraces(t)["eight"]
	for _, width := range []Length{Cm(2), Px(200)} {
		o := &Options{Width: width}
		if _, err := trace.Tree(t.Context(), 0, o); err == nil {
			t.Errorf("%v is wide enough in pixels", width)
		}
		o.Vector = true
		figure, err := trace.Tree(t.Context(), 0, o)
		if err != nil || len(figure.Warnings(SVG)) != 1 {
			t.Fatalf("%v: %v", width, err)
		}
		inches := float64(figure.Size().X) / figure.laidOut.Scene.DPI
		if want := width.length.ExactPixels(96) / 96; inches < want-0.001 || inches > want+0.001 {
			t.Errorf("%v is %g inches", width, inches)
		}
	}
}

func BenchmarkLectureGIF(b *testing.B) {
	o := &Options{Width: Px(1280), Height: Px(720), Narrate: true, Beside: []Panel{CodePanel, StatePanel, TreePanel}}
	trace := lectureTraces(b)["eight"]
	for b.Loop() {
		a, err := trace.Animate(b.Context(), nil, o)
		if err == nil {
			err = a.EncodeGIF(b.Context(), io.Discard, nil)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

func TestThePublishedLimitsAreThoseEnforced(t *testing.T) {
	published := []int{MaxPanels, MaxNodes, MaxListingLines, MaxListingWidth, MaxListingSize, MaxCategories}
	enforced := []int{
		frames.MaxPanels, frames.MaxNodes, listing.MaxLines, listing.MaxWidth, listing.MaxSize, style.MaxCategories,
	}
	if !slices.Equal(published, enforced) {
		t.Errorf("%v are published, and %v enforced", published, enforced)
	}
}
