package render_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

var formats = []render.Format{render.PNG, render.SVG, render.PDF, render.GIF}

func errorOf[T any](_ T, err error) error { return err }

func TestBadOptionsAreErrors(t *testing.T) {
	for says, o := range map[string]render.Options{
		"Options.Theme":          {Theme: "sepia"},
		"Options.Coords":         {Coords: "roman"},
		"Options.Numbers":        {Numbers: "all"},
		"Options.ColorBy":        {ColorBy: "size"},
		"Options.Language":       {Language: "../themes/dark"},
		"Options.Show":           {Show: []render.Overlay{"grid"}},
		"for queens":             {Show: []render.Overlay{render.Attacks}},
		"set twice":              {Cell: render.Px(9), Width: render.Cm(9)},
		"Options.Cell":           {Cell: render.Px(-3)},
		"Options.Width":          {Width: render.Cm(math.NaN())},
		"past the limit":         {Margin: render.Cm(math.Inf(1))},
		"Options.FontSize":       {FontSize: render.Pt(0)},
		"Options.DPI":            {DPI: math.NaN()},
		"Options.Columns":        {Columns: -1},
		"transparent":            {Colors: [4]render.Color{render.Transparent()}},
		"5,1 of Options.Marks":   {Marks: []render.Mark{{Square: at(4, 0)}}},
		"-1,0 of Options.Arrows": {Arrows: []render.Arrow{{To: at(-1, 0)}}, Base: solve.FromZero},
		"starts and ends":        {Arrows: []render.Arrow{{}}},
		"limit of 1,000":         {Caption: strings.Repeat("é", 1001)},
		"UTF-8":                  {Caption: "\xc6\xe5"},
		"U+001B":                 {Caption: "\x1b[31m"},
	} {
		if _, err := render.Tiling(tiling(t, 4, 4, at(0, 0)), &o); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want an error with %q, got %v", says, err)
		}
	}
}

func TestNilAndZeroArgumentsAreErrors(t *testing.T) {
	ctx, none := t.Context(), context.Context(nil)
	tl := tiling(t, 4, 4, at(0, 0))
	figure, trace := must(render.Tiling(tl, nil)), must(render.TraceTiling(tl, 0))
	errs := []error{
		errorOf(render.Tiling(nil, nil)), errorOf(render.Tiling(&solve.Tiling{}, nil)),
		errorOf(render.Queens(nil, nil)), errorOf(render.Queens(&solve.Placement{}, nil)),
		errorOf(render.QueensGallery(nil, nil)), errorOf(render.TilingGallery([]*solve.Tiling{tl, nil}, nil)),
		errorOf(render.TraceTiling(nil, 0)), errorOf(render.TraceTiling(tl, solve.ByTry)),
		errorOf(render.TraceSearch(nil, nil)),
		errorOf(render.TraceSearch(puzzle(4, nil), &solve.SearchOptions{By: 99})),
		errorOf(render.TracePlacements(nil, 0)),
		errorOf(render.TracePlacements([]*solve.Placement{solution(t, 4, nil), nil}, 0)),
		errorOf(render.Lesson(ctx, "", nil, nil)), errorOf(render.Lesson(ctx, "nope", nil, nil)),
		errorOf(render.Lesson(none, render.DivideLesson, nil, nil)),
		errorOf(render.Lesson(ctx, render.DivideLesson, &render.LessonOptions{Side: -4}, nil)),
		errorOf(render.Lesson(ctx, render.AttacksLesson, &render.LessonOptions{Side: math.MaxInt}, nil)),
		figure.Encode(ctx, nil, render.PNG), figure.Encode(none, io.Discard, render.PNG),
		figure.Encode(ctx, io.Discard, "bmp"),
		errorOf(trace.Step(ctx, -2, nil)), errorOf(trace.Step(ctx, 6, nil)), errorOf(trace.Tree(ctx, -1, nil)),
		errorOf(trace.Sheet(ctx, &render.Selection{MaxFrames: 1}, nil)),
		errorOf(trace.Animate(ctx, &render.Selection{Count: -1}, nil)),
		must(trace.Animate(ctx, nil, nil)).EncodeGIF(ctx, io.Discard, &render.PlayOptions{Delay: -time.Second}),
	}
	for _, f := range []*render.Figure{nil, {}} {
		errs = append(errs, f.Encode(ctx, io.Discard, render.SVG), errorOf(f.Image(ctx)))
	}
	for _, tr := range []*render.Trace{nil, {}} {
		errs = append(errs, errorOf(tr.Step(ctx, 0, nil)), errorOf(tr.Sheet(ctx, nil, nil)),
			errorOf(tr.Tree(ctx, 0, nil)), errorOf(tr.Animate(ctx, nil, nil)),
			tr.WriteNarration(ctx, io.Discard, nil, nil), tr.WriteOutline(ctx, io.Discard, 0, nil))
	}
	for _, a := range []*render.Animation{nil, {}} {
		errs = append(errs, a.WithProgress(nil).EncodeGIF(ctx, io.Discard, nil), a.EncodePages(ctx, io.Discard))
		for _, err := range a.Frames(ctx) {
			errs = append(errs, err)
		}
	}
	for i, err := range errs {
		if err == nil {
			t.Errorf("call %d succeeded", i)
		}
	}
}

func TestLimitsRefuseBeforeWriting(t *testing.T) {
	ctx := t.Context()
	var written bytes.Buffer
	sized := func(px int) *render.Figure {
		return must(render.Tiling(tiling(t, 1, 1, at(0, 0)), &render.Options{Bare: true, Cell: render.Px(px)}))
	}
	long := must(render.TraceTiling(tiling(t, 256, 256, at(0, 0)), 0))
	empty := func(rows, cols int) *render.Figure {
		return must(render.Tiling(solve.EmptyTiling(must(solve.NewBoard(rows, cols))), nil))
	}
	for says, err := range map[string]error{
		"32,768":     sized(render.MaxPNGSide+1).Encode(ctx, &written, render.PNG),
		"4,096":      sized(render.MaxGIFSide+1).Encode(ctx, &written, render.GIF),
		"1,048,576":  empty(1024, 1025).Encode(ctx, &written, render.PDF),
		"400 panels": errorOf(long.Sheet(ctx, &render.Selection{Count: render.MaxPanels + 1}, nil)),
		"400 boards": errorOf(render.QueensGallery(make([]*solve.Placement, render.MaxPanels+1), nil)),
		"2,500":      errorOf(long.Tree(ctx, 0, nil)),
		"10,000": must(long.Animate(ctx, &render.Selection{Count: render.MaxPages + 1}, nil)).
			EncodePages(ctx, &written),
		"transparent": must(long.Animate(ctx, nil, &render.Options{Background: render.Transparent()})).
			EncodeGIF(ctx, &written, nil),
	} {
		if err == nil || !strings.Contains(err.Error(), says) || written.Len() > 0 {
			t.Errorf("want an error with %q, got %v and %d bytes", says, err, written.Len())
		}
	}
	check(t, errors.Join(
		sized(render.MaxPNGSide).Check(render.PNG), sized(render.MaxGIFSide).Check(render.GIF),
		empty(1024, 1024).Check(render.SVG),
		errorOf(long.Sheet(ctx, &render.Selection{Count: render.MaxPanels}, nil)),
		must(long.Animate(ctx, &render.Selection{MaxFrames: render.MaxPages}, nil)).Check(render.PDF)))
}

// A fullDisk fails once it has taken so many bytes.
type fullDisk struct{ room int }

func (d *fullDisk) Write(p []byte) (int, error) {
	d.room -= len(p)
	if d.room < 0 {
		return 0, io.ErrShortWrite
	}
	return len(p), nil
}

func TestEncodersReportFailedWritesAndCancelling(t *testing.T) {
	tl, o := tiling(t, 16, 16, at(0, 0)), &render.Options{Cell: render.Px(20)}
	figure, animation := must(render.Tiling(tl, o)), must(must(render.TraceTiling(tl, 0)).Animate(t.Context(), nil, o))
	encoders := map[string]func(context.Context, io.Writer) error{
		"animation": func(ctx context.Context, w io.Writer) error { return animation.EncodeGIF(ctx, w, nil) },
		"pages":     animation.EncodePages,
	}
	for _, format := range formats {
		encoders[string(format)] = func(ctx context.Context, w io.Writer) error { return figure.Encode(ctx, w, format) }
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, write := range encoders {
		var whole bytes.Buffer
		check(t, write(t.Context(), &whole))
		for _, room := range []int{0, whole.Len() / 2, whole.Len() - 1} {
			if err := write(t.Context(), &fullDisk{room}); !errors.Is(err, io.ErrShortWrite) {
				t.Errorf("%s with room for %d bytes: %v", name, room, err)
			}
		}
		if err := write(ended, io.Discard); !errors.Is(err, context.Canceled) {
			t.Errorf("%s after cancelling: %v", name, err)
		}
	}
}

func TestGoroutinesShareFiguresAndAnimations(t *testing.T) {
	o := &render.Options{Cell: render.Px(24), Caption: "shared", Narrate: true, Show: []render.Overlay{render.Attacks}}
	figure := must(render.Queens(solution(t, 5, nil), o))
	animation := must(must(render.TraceSearch(puzzle(4, nil), nil)).Animate(t.Context(), nil, o))
	results := make([]bytes.Buffer, 4)
	var all sync.WaitGroup
	for i := range results {
		all.Go(func() {
			for _, format := range formats {
				err := errors.Join(figure.Encode(t.Context(), &results[i], format),
					animation.EncodeGIF(t.Context(), &results[i], nil))
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	for i := range results {
		if !bytes.Equal(results[i].Bytes(), results[0].Bytes()) {
			t.Errorf("goroutine %d wrote other bytes", i)
		}
	}
}
