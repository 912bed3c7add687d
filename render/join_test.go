package render_test

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

func joined(figures ...*render.Figure) *render.Trace {
	return must(render.TraceFigures(slices.Values(figures)))
}

func TestABareFrameIsItsOwnFigure(t *testing.T) {
	o := &render.Options{
		Bare: true, Cell: render.Px(30), Caption: "The same caption, long enough to be wrapped.", Theme: render.Dark,
	}
	search := must(render.TraceSearch(puzzle(4, nil), nil))
	figures := []*render.Figure{
		must(render.Tiling(tiling(t, 4, 4, at(0, 0)), o)), must(render.Queens(solution(t, 4, nil), o)),
		must(search.Step(t.Context(), 3, o)),
	}
	for frame, err := range must(joined(figures...).Animate(t.Context(), nil, nil)).Frames(t.Context()) {
		check(t, err)
		if !bytes.Equal(encode(t, frame.Figure, render.PNG), encode(t, figures[frame.Step], render.PNG)) {
			t.Errorf("frame %d differs from its figure", frame.Step)
		}
	}
}

func TestTheBoardKeepsItsPlaceAndNoCaptionIsCut(t *testing.T) {
	var figures []*render.Figure
	for _, o := range []render.Options{
		{}, {Coords: render.ChessCoords}, {Caption: strings.Repeat("Long. ", 40)},
		{Coords: render.NoCoords, Caption: "Short."},
	} {
		figures = append(figures, must(render.Queens(solution(t, 6, nil), &o)))
	}
	for _, o := range []*render.Options{nil, {Width: render.Px(300)}, {Width: render.Px(640), Height: render.Px(360)}} {
		var size image.Point
		var board image.Rectangle
		for frame, err := range must(joined(figures...).Animate(t.Context(), nil, o)).Frames(t.Context()) {
			check(t, err)
			if frame.Step == 0 {
				size, board = frame.Figure.Size(), frame.Figure.BoardBounds()
			}
			if frame.Figure.Size() != size || frame.Figure.BoardBounds() != board || board.Empty() {
				t.Errorf("%v: frame %d is %v with its board at %v", o, frame.Step, frame.Figure.Size(),
					frame.Figure.BoardBounds())
			}
			picture := paint(t, frame.Figure)
			lastRow := picture.Pix[len(picture.Pix)-picture.Stride:]
			if bytes.Count(lastRow, []byte{0xff}) != len(lastRow) {
				t.Errorf("%v: frame %d reaches the edge", o, frame.Step)
			}
		}
	}
}

func TestAJoinedGIFHasEachFiguresColourAndTime(t *testing.T) {
	var figures []*render.Figure
	for i := range 40 {
		mark := render.Mark{Square: at(0, 0), Color: render.RGB(uint8(6*i), 200, 0)}
		figures = append(figures, must(render.Queens(solution(t, 4, nil), &render.Options{
			Cell: render.Px(40), Marks: []render.Mark{mark},
		})))
	}
	figures[1] = figures[1].WithDelay(900 * time.Millisecond)
	var file bytes.Buffer
	check(t, must(joined(figures...).Animate(t.Context(), nil, nil)).EncodeGIF(t.Context(), &file,
		&render.PlayOptions{Delay: time.Second}))
	decoded := must(gif.DecodeAll(&file))
	if got := []int{decoded.Delay[0], decoded.Delay[1], decoded.Delay[39]}; !slices.Equal(got, []int{100, 90, 200}) {
		t.Errorf("the delays are %v", got)
	}
	for i, frame := range decoded.Image {
		want := render.RGB(uint8(6*i), 200, 0)
		if r, _, _, _ := frame.Palette.Convert(want).RGBA(); r>>8 != uint32(6*i) {
			t.Errorf("frame %d lacks its mark's colour", i)
		}
	}
}

func TestNoFindingStandsUnderASequenceOfPositions(t *testing.T) {
	wrong := must(solve.PlacementFromColumns(puzzle(4, nil), []int{0, 1, 2, 3}))
	trace := must(render.TracePlacements([]*solve.Placement{wrong, solution(t, 4, nil)}, 0))
	plain := must(trace.Step(t.Context(), 1, nil))
	hinted := must(trace.Step(t.Context(), 1, &render.Options{Finding: render.Finding{Text: "A hint."}}))
	if plain.Size() != hinted.Size() {
		t.Errorf("%v with a finding, and %v without", hinted.Size(), plain.Size())
	}
}

func TestAJoinTellsItsCaptionsAndTakesNoMarks(t *testing.T) {
	trace := joined(must(render.Tiling(tiling(t, 4, 4, at(0, 0)), &render.Options{Caption: "First\ncase"})))
	var narration strings.Builder
	check(t, trace.WriteNarration(t.Context(), &narration, nil, nil))
	if narration.String() != "0. First case\n" {
		t.Errorf("the narration is %q", narration.String())
	}
	_, err := trace.Sheet(t.Context(), nil, &render.Options{Marks: []render.Mark{{}}})
	if err == nil || !strings.Contains(err.Error(), "has no board") {
		t.Errorf("got %v", err)
	}
}

func TestSaveGoesByTheExtensionAndLosesNothing(t *testing.T) {
	dir := t.TempDir()
	figure := must(render.Queens(solution(t, 4, nil), &render.Options{
		Cell: render.Px(10), Background: render.Transparent(),
	}))
	name := filepath.Join(dir, "new", "a.SVG")
	check(t, figure.Save(name))
	if !bytes.Equal(must(os.ReadFile(name)), encode(t, figure, render.SVG)) {
		t.Error("the file is not the figure's SVG")
	}
	for _, name := range []string{"old.gif", "old.docx"} { // a GIF cannot be transparent
		name = filepath.Join(dir, name)
		check(t, os.WriteFile(name, []byte("old"), 0o644))
		if figure.Save(name) == nil || string(must(os.ReadFile(name))) != "old" {
			t.Errorf("%s was not rejected and left unchanged", name)
		}
	}
	if err := figure.Save(filepath.Join(name, "a.svg")); err == nil || strings.Contains(err.Error(), ".boardfig-") {
		t.Errorf("under a file: %v", err)
	}
	if left := must(os.ReadDir(dir)); len(left) != 3 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestGoroutinesShareJoinedFigures(t *testing.T) {
	search := must(render.TraceSearch(puzzle(4, nil), nil))
	o := &render.Options{Narrate: true, Beside: []render.Panel{render.CodePanel, render.StatePanel, render.TreePanel}}
	trace := joined(
		must(search.Step(t.Context(), 3, o)), must(search.Tree(t.Context(), 2, nil)),
		must(search.Sheet(t.Context(), &render.Selection{Count: 2}, nil)),
		must(render.Lesson(t.Context(), render.RecurrenceLesson, &render.LessonOptions{Side: 4}, nil)),
		must(render.Lesson(t.Context(), render.PruningLesson, &render.LessonOptions{Side: 3}, nil)))
	files := make([]bytes.Buffer, 3)
	var all sync.WaitGroup
	for i := range files {
		all.Go(func() {
			a := must(trace.Animate(t.Context(), nil, &render.Options{Cell: render.Px(16)}))
			if err := a.EncodeSVG(t.Context(), &files[i], &render.PlayOptions{Smooth: true}); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if !bytes.Equal(files[0].Bytes(), files[1].Bytes()) || !bytes.Equal(files[0].Bytes(), files[2].Bytes()) {
		t.Error("the files differ")
	}
}
