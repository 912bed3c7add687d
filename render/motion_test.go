package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// inMotion has a covering, a search with its panels, and figures in which queens slide and share a row.
func inMotion(t *testing.T) map[string]*render.Animation {
	animate := func(trace *render.Trace, o render.Options) *render.Animation {
		return must(trace.Animate(t.Context(), &render.Selection{Count: 10}, &o))
	}
	position := func(squares ...solve.Square) *render.Figure {
		var placed []solve.Queen
		for _, s := range squares {
			placed = append(placed, solve.Queen{Square: s})
		}
		return must(render.Queens(puzzle(5, &solve.PuzzleOptions{Placed: placed}).Start(), nil))
	}
	covering := must(render.TraceTiling(tiling(t, 4, 4, at(1, 2)), 0))
	search := must(render.TraceSearch(puzzle(4, nil), &solve.SearchOptions{By: solve.ByTry}))
	solutions := must(render.TraceSearch(puzzle(5, nil), &solve.SearchOptions{By: solve.BySolution, All: true}))
	cell := render.Px(24)
	return map[string]*render.Animation{
		"covering":      animate(covering, render.Options{Cell: cell, Show: []render.Overlay{render.Quadrants}}),
		"bare covering": animate(covering, render.Options{Cell: cell, Bare: true, Theme: render.Print}),
		"by call": animate(must(render.TraceTiling(tiling(t, 4, 4, at(1, 2)), solve.ByCall)),
			render.Options{Cell: cell}),
		"by level": animate(must(render.TraceTiling(tiling(t, 8, 8, at(1, 2)), solve.ByLevel)),
			render.Options{Cell: render.Px(12)}),
		"search": animate(search, render.Options{
			Width: render.Px(480), Height: render.Px(270), Theme: render.Dark, Narrate: true,
			Beside: []render.Panel{render.CodePanel, render.TreePanel},
		}),
		"solutions": animate(solutions, render.Options{Cell: cell, Show: []render.Overlay{render.Attacks}}),
		"lesson": animate(must(render.TraceLesson(t.Context(), render.DivideLesson, nil)),
			render.Options{Cell: render.Px(8)}),
		"joined": animate(joined(position(at(0, 0)), position(at(0, 4)), position(at(0, 1), at(0, 4)),
			position(at(2, 2))), render.Options{Cell: cell, FontSize: render.Px(40), Caption: "8% B& ®‰"}),
	}
}

var smooth = &render.PlayOptions{Smooth: true, Delay: 480 * time.Millisecond, Hold: time.Second}

// The frames for video are painted whole, so the GIF is held to them.
func TestASmoothGIFLeavesNoTrailAndRestsOnEachStep(t *testing.T) {
	for name, a := range inMotion(t) {
		var whole []*render.Figure
		for frame, err := range a.VideoFrames(t.Context(), 25, smooth) {
			check(t, err)
			whole = append(whole, frame.Figure)
		}
		decoded := decodeGIF(t, a, smooth)
		screen, now, rests := image.NewRGBA(decoded.Image[0].Rect), 0, 0
		for i, patch := range decoded.Image {
			draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
			want := whole[now/4]
			if decoded.Delay[i] > 4 {
				want, rests = must(a.Step(t.Context(), rests)), rests+1
			}
			if n := unlike(screen, paint(t, want), 40); n > 0 {
				t.Fatalf("%s: %d pixels of frame %d are wrong", name, n, i)
			}
			now += decoded.Delay[i]
		}
		length := must(a.Duration(t.Context(), smooth))
		if rests != a.Len() || len(decoded.Image) < 5*(a.Len()-1) || time.Duration(now)*10*time.Millisecond != length ||
			len(whole) != now/4 {
			t.Errorf("%s: %d frames and %d pictures in %d0 ms, with %d rests, for %d steps in %v", name,
				len(decoded.Image), len(whole), now, rests, a.Len(), length)
		}
	}
}

func TestNothingMovesToAnotherBoard(t *testing.T) {
	queensOn := func(n int) *render.Figure {
		return must(render.Queens(must(puzzle(n, nil).Solution(t.Context(), 1)), nil))
	}
	boards := joined(queensOn(5), queensOn(4), must(render.Tiling(tiling(t, 4, 4, at(0, 0)), nil)))
	a := must(boards.Animate(t.Context(), nil, &render.Options{Cell: render.Px(24)}))
	if frames := len(decodeGIF(t, a, smooth).Image); frames != 3 {
		t.Errorf("three boards take %d frames", frames)
	}
}

func TestVideoFramesRepeatTheirFigure(t *testing.T) {
	a := inMotion(t)["covering"]
	count, distinct := 0, map[*render.Figure]bool{}
	for frame, err := range a.VideoFrames(t.Context(), 30, &render.PlayOptions{
		Delay: 500 * time.Millisecond, Hold: time.Second,
	}) {
		check(t, err)
		count, distinct[frame.Figure] = count+1, true
	}
	if count != 105 || len(distinct) != 6 {
		t.Errorf("%d frames of %d pictures", count, len(distinct))
	}
}

func TestOtherProgramsDrawAMovingPicture(t *testing.T) {
	var between *render.Figure
	for frame := range inMotion(t)["search"].VideoFrames(t.Context(), 10, smooth) {
		if between == nil && frame.Step == 1 {
			between = frame.Figure
		}
	}
	for _, name := range []string{"rsvg", "poppler"} {
		t.Run(name, func(t *testing.T) {
			c := consumers()[name]
			checkAlike(t, name, c.draw(newFolder(t, c.programs...), between, between.Size()), between)
		})
	}
}

func animatedSVG(t *testing.T, a *render.Animation, p *render.PlayOptions) string {
	var file strings.Builder
	check(t, a.EncodeSVG(t.Context(), &file, p))
	return file.String()
}

func TestAViewerThatCannotPlayAnSVGShowsItsLastStep(t *testing.T) {
	f := newFolder(t, "rsvg-convert")
	for name, a := range inMotion(t) {
		f.save("in.svg", []byte(animatedSVG(t, a, smooth)))
		f.run("rsvg-convert -o out.png in.svg")
		checkAlike(t, name, f.picture(), must(a.Step(t.Context(), a.LastStep())))
	}
}

func TestAReaderWhoPrefersReducedMotionSeesTheLastStep(t *testing.T) {
	f, a := newFolder(t, "chromium"), inMotion(t)["search"]
	last := must(a.Step(t.Context(), a.LastStep()))
	f.save("in.svg", []byte(animatedSVG(t, a, &render.PlayOptions{Smooth: true, Delay: time.Minute})))
	checkAlike(t, "reduced motion", f.browse(`<img src="in.svg">`, last.Size(), "--force-prefers-reduced-motion"), last)
}

// Copies of each SVG stand inline in one page, each stopped at its own time.
func TestAnSVGPlaysAsTheFramesForVideoDo(t *testing.T) {
	const fps = 50
	f := newFolder(t, "chromium")
	for name, a := range inMotion(t) {
		for _, p := range []*render.PlayOptions{smooth, {Delay: smooth.Delay}} {
			if !p.Smooth && name != "search" {
				continue
			}
			var frames []*render.Figure
			for frame := range a.VideoFrames(t.Context(), fps, p) {
				frames = append(frames, frame.Figure)
			}
			_, svg, _ := strings.Cut(animatedSVG(t, a, p), "?>")
			size, page := frames[0].Size(), ""
			for step := range a.Len() {
				const stop = `s=document.querySelectorAll("svg")[%d];s.pauseAnimations();s.setCurrentTime(%g)`
				page += fmt.Sprintf("%s<script>"+stop+"</script>", svg, step, 0.48*float64(step)+0.4)
			}
			shot := f.browse(page, image.Pt(size.X, size.Y*a.Len()))
			for step := range a.Len() {
				got := toRGBA(shot.SubImage(image.Rectangle{Max: size}.Add(image.Pt(0, step*size.Y))))
				checkAlike(t, fmt.Sprint(name, ", step ", step), got, frames[24*step+20])
			}
		}
	}
}

func TestASentenceHasTimeToBeRead(t *testing.T) {
	timeOf := func(p *render.PlayOptions, captions ...string) time.Duration {
		var figures []*render.Figure
		for _, caption := range append(captions, "") {
			figures = append(figures, must(render.Queens(solution(t, 4, nil),
				&render.Options{Cell: render.Px(8), Caption: caption})))
		}
		a := must(joined(figures...).Animate(t.Context(), nil, nil))
		total := 0
		for _, delay := range decodeGIF(t, a, p).Delay {
			total += delay
		}
		if length := must(a.Duration(t.Context(), p)); length != time.Duration(total)*10*time.Millisecond {
			t.Errorf("%q: it says %v, and lasts %d0 ms", captions, length, total)
		}
		return time.Duration(total)*10*time.Millisecond - 2*time.Second
	}
	long := strings.Repeat("word ", 20)
	short, once := timeOf(nil, "Go."), timeOf(nil, long)
	if short != 1500*time.Millisecond || once < 5*time.Second || timeOf(nil, long, long) != once+500*time.Millisecond {
		t.Errorf("a short caption has %v, and a long one %v", short, once)
	}
	if given := timeOf(&render.PlayOptions{Delay: time.Second}, long); given != time.Second {
		t.Errorf("with a delay of 1s it has %v", given)
	}
}

func TestTooMuchMotionIsRefusedBeforeAnyIsWritten(t *testing.T) {
	a := must(must(render.TraceTiling(tiling(t, 256, 256, at(0, 0)), 0)).Animate(t.Context(), nil,
		&render.Options{Cell: render.Px(8)}))
	var file bytes.Buffer
	if a.EncodeGIF(t.Context(), &file, smooth) == nil || a.EncodeSVG(t.Context(), &file, nil) == nil || file.Len() > 0 {
		t.Errorf("%d bytes were written", file.Len())
	}
}

func BenchmarkSmoothGIF(b *testing.B) {
	trace := must(render.TraceTiling(tiling(b, 8, 8, at(2, 2)), 0))
	for b.Loop() {
		a := must(trace.Animate(b.Context(), nil, &render.Options{Width: render.Px(720)}))
		check(b, a.EncodeGIF(b.Context(), io.Discard, &render.PlayOptions{Smooth: true}))
	}
}
