package render_test

import (
	"image"
	"regexp"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// reach is a canvas that only notes how far a scene draws.
type reach struct{ image.Rectangle }

func (r *reach) Box(box image.Rectangle, _ scene.Color) { r.Rectangle = r.Union(box) }
func (r *reach) Stamp(s *scene.Sprite, at image.Point)  { r.Rectangle = r.Union(s.Bounds.Add(at)) }

func anyOptions(t *rapid.T, side int, overlays ...render.Overlay) *render.Options {
	square := rapid.Custom(func(t *rapid.T) solve.Square {
		return at(rapid.IntRange(0, side-1).Draw(t, "row"), rapid.IntRange(0, side-1).Draw(t, "col"))
	})
	o := &render.Options{
		Theme: rapid.SampledFrom([]render.Theme{"", render.Dark, render.Print}).Draw(t, "theme"),
		Coords: rapid.SampledFrom([]render.Coords{
			"", render.NumberCoords, render.ChessCoords, render.NoCoords,
		}).Draw(t, "coords"),
		Numbers: rapid.SampledFrom([]render.Numbers{"", render.CellNumbers}).Draw(t, "numbers"),
		ColorBy: rapid.SampledFrom([]render.ColorBy{"", render.ByDepth, render.ByOrder}).Draw(t, "colour by"),
		Font:    rapid.SampledFrom([]render.Font{{}, render.Serif()}).Draw(t, "font"),
		Caption: rapid.SampledFrom([]string{
			"", "jÅ", strings.Repeat("a long caption ", 9), strings.Repeat("W", 60),
		}).Draw(t, "caption"),
		Show:    rapid.SliceOfN(rapid.SampledFrom(overlays), 0, 2).Draw(t, "show"),
		Narrate: rapid.Bool().Draw(t, "narrate"),
		Marks:   []render.Mark{{Square: square.Draw(t, "mark")}},
		Arrows:  []render.Arrow{{From: at(0, 0), To: at(side-1, side-1)}},
	}
	if rapid.Bool().Draw(t, "braced") {
		o.Math = true
		o.Braces = []render.Brace{{To: at(0, 1), Text: `$\frac{2^k}{x_j}$`}, {To: at(side-1, 0), Text: "n"}}
	}
	if rapid.Bool().Draw(t, "by width") {
		o.Width = render.Px(rapid.IntRange(400, 1500).Draw(t, "width"))
	} else {
		o.Cell = render.Px(rapid.IntRange(1, 150).Draw(t, "cell"))
	}
	return o
}

func anyFigure(t *rapid.T, test *testing.T) (*render.Figure, *render.Options, error) {
	side := rapid.SampledFrom([]int{4, 7, 8}).Draw(t, "side")
	var o *render.Options
	trace := must(render.TraceTiling(tiling(test, side, side, at(0, 0)), 0))
	topics := []render.Topic{render.InductionLesson, render.DivideLesson}
	if rapid.Bool().Draw(t, "queens") {
		trace, topics = must(render.TraceSearch(puzzle(side, nil), nil)), []render.Topic{
			render.AttacksLesson, render.DiagonalsLesson,
		}
		o = anyOptions(t, side, render.Attacks, render.Diagonals)
	} else {
		o = anyOptions(t, side, render.Legend, render.Quadrants)
	}
	var figure *render.Figure
	var err error
	switch ctx := test.Context(); rapid.IntRange(0, 4).Draw(t, "kind") {
	case 0:
		figure, err = trace.Sheet(ctx, &render.Selection{Count: 4}, o)
	case 1:
		figure, err = trace.Tree(ctx, 2, o)
	case 2:
		figure, err = render.Lesson(ctx, rapid.SampledFrom(topics).Draw(t, "topic"), nil, o)
	default:
		figure, err = trace.Step(ctx, rapid.IntRange(render.LastStep, 5).Draw(t, "step"), o)
	}
	return figure, o, err
}

func TestNothingIsClippedAndWidthsAreKept(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		figure, o, err := anyFigure(r, t)
		if err != nil && strings.Contains(err.Error(), "too small") {
			return
		} else if err != nil {
			r.Fatal(err)
		}
		var drawn reach
		s := figure.Frame().Scene
		if s.Walk(s.Bounds().Inset(-5000), &drawn); !drawn.In(s.Bounds()) {
			r.Fatalf("a figure of %v draws in %v", s.Size, drawn.Rectangle)
		}
		if o.Width != (render.Length{}) && o.Width != render.Px(s.Size.X) {
			r.Fatalf("%v wide, not %v", s.Size.X, o.Width)
		}
	})
}

func TestTheLeastWidthNamedWorks(t *testing.T) {
	least := regexp.MustCompile(`at least ([\d.]+[a-z]+)`)
	big, trace := tiling(t, 256, 256, at(0, 0)), must(render.TraceTiling(tiling(t, 8, 8, at(0, 0)), 0))
	for name, draw := range map[string]func(*render.Options) (*render.Figure, error){
		"board": func(o *render.Options) (*render.Figure, error) { return render.Tiling(big, o) },
		"sheet": func(o *render.Options) (*render.Figure, error) { return trace.Sheet(t.Context(), nil, o) },
		"tree":  func(o *render.Options) (*render.Figure, error) { return trace.Tree(t.Context(), 0, o) },
		"lesson": func(o *render.Options) (*render.Figure, error) {
			return render.Lesson(t.Context(), render.DivideLesson, nil, o)
		},
	} {
		for _, width := range []render.Length{render.Px(1), render.Px(70), render.Cm(0.1), render.Pt(20)} {
			o := render.Options{Width: width, Caption: "A caption", Narrate: true}
			_, err := draw(&o)
			if err == nil || !least.MatchString(err.Error()) {
				t.Fatalf("%s, %v: %v", name, width, err)
			}
			o.Width = must(render.ParseLength(least.FindStringSubmatch(err.Error())[1]))
			if figure, err := draw(&o); err != nil || figure.Size().X > 700 {
				t.Errorf("%s: %v was offered for %v, and gives %v, %v", name, o.Width, width, figure.Size(), err)
			}
		}
	}
}

func TestABareBoardIsExactlyItsSquares(t *testing.T) {
	board := tiling(t, 6, 9)
	size := must(render.Tiling(board, &render.Options{Bare: true, Width: render.Px(450)})).Size()
	if size != image.Pt(450, 300) {
		t.Errorf("size %v", size)
	}
	_, err := render.Tiling(board, &render.Options{Bare: true, Width: render.Px(455)})
	if err == nil || !strings.Contains(err.Error(), "450px or 459px") {
		t.Errorf("a width that does not divide: %v", err)
	}
}

func TestDefaultSizes(t *testing.T) {
	for side, want := range map[int]int{1: 120, 8: 960, 16: 1008, 256: 1024, 1024: 2048} {
		got := must(render.Tiling(tiling(t, side, side, at(0, 0)), &render.Options{Bare: true})).Size().X
		if got != want {
			t.Errorf("side %d: %d px, want %d", side, got, want)
		}
	}
}

func TestCaptionsWrapAndWidenOnlyNarrowFigures(t *testing.T) {
	size := func(side int, caption string) image.Point {
		return must(render.Tiling(tiling(t, side, side, at(0, 0)), &render.Options{Caption: caption})).Size()
	}
	long := strings.Repeat("many words ", 30)
	if short, wrapped := size(8, "few"), size(8, long); wrapped.X != short.X || wrapped.Y <= short.Y {
		t.Errorf("%v with a long caption, %v with a short one", wrapped, short)
	}
	if narrow, widened := size(2, "few").X, size(2, long).X; narrow > 330 || widened < 550 || widened > 730 {
		t.Errorf("widths %d and %d; want the board's, and about 6 cm", narrow, widened)
	}
}

func TestFonts(t *testing.T) {
	draw := func(o render.Options) (*render.Figure, error) {
		o.Cell = render.Px(40)
		return render.Tiling(tiling(t, 2, 2, at(0, 0)), &o)
	}
	_, err := draw(render.Options{Caption: "a\U0010fffdb"})
	if err == nil || !strings.Contains(err.Error(), "U+10FFFD") {
		t.Errorf("a character that no font has: %v", err)
	}
	mono := must(render.ParseFont(liberationmonoregular.TTF))
	own, sans := must(draw(render.Options{Caption: "iiiiiiiiiiiiiiii", Font: mono})),
		must(draw(render.Options{Caption: "iiiiiiiiiiiiiiii"}))
	if own.Size().X <= sans.Size().X {
		t.Error("the font given is not used")
	}
	for _, cut := range []int{0, 3, 100, 2000} {
		if _, err := render.ParseFont(liberationmonoregular.TTF[:cut]); err == nil {
			t.Errorf("a font cut at %d bytes was accepted", cut)
		}
	}

	needChineseFont(t)
	one, other := paint(t, must(draw(render.Options{Caption: "棋盘"}))),
		paint(t, must(draw(render.Options{Caption: "皇后"})))
	if one.Rect == other.Rect && unlike(one, other, 0) == 0 {
		t.Error("two Chinese captions look the same")
	}
	for _, topic := range []render.Topic{
		render.ShapesLesson, render.InductionLesson, render.DivideLesson, render.AttacksLesson, render.DiagonalsLesson,
		render.ColoringLesson,
	} {
		if _, err := render.Lesson(t.Context(), topic, nil, &render.Options{Language: render.Chinese}); err != nil {
			t.Errorf("%s in Chinese: %v", topic, err)
		}
	}
}

func TestANarrowTreeFitsAPage(t *testing.T) {
	chain := must(render.TraceSearch(puzzle(5, nil), nil))
	size := must(chain.Tree(t.Context(), 0, &render.Options{Width: render.Cm(12)})).Size()
	if size.X != 1417 || size.Y > size.X*3/2 {
		t.Errorf("it is %v", size)
	}
}

// A long line is stamped in pieces, and each of those in chunks.
func TestALongLineOfAttackIsUnbroken(t *testing.T) {
	const n, cell = 100, 20
	queens := []solve.Queen{{Square: at(0, 0)}, {Square: at(n-1, n-1)}}
	position := must(solve.NewPuzzle(n, &solve.PuzzleOptions{Placed: queens})).Start()
	picture := must(must(render.Queens(position,
		&render.Options{Cell: render.Px(cell), Bare: true})).Image(t.Context()))
	for i := cell; i < (n-1)*cell; i++ {
		if red, green, _, _ := picture.At(i, i).RGBA(); red < 3*green/2 {
			t.Fatalf("the line has a gap at %d px", i)
		}
	}
}
