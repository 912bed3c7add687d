package render_test

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// A generator makes random figures from a seed.
type generator struct {
	*testing.T
	*rand.Rand
}

func oneOf[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func someOf[T any](g generator, choices ...T) []T {
	return slices.DeleteFunc(choices, func(T) bool { return g.IntN(2) == 0 })
}

func (g generator) options(languages []render.Language) *render.Options {
	type options = render.Options
	px, cm := render.Px, render.Cm
	o := oneOf(g,
		options{Width: px(1280), Height: px(720)},
		options{Width: px(700), Height: px(990)},
		options{Width: px(800), Height: px(800)},
		options{Width: px(640), Height: px(360)},
		options{Width: px(500)},
		options{Height: px(500)},
		options{Cell: px(12 + g.IntN(40))},
		options{Width: cm(12), DPI: 200},
		options{Width: cm(7)},
		options{Width: cm(14), Height: cm(7), DPI: 200},
		options{Width: px(600), FontSize: px(6 + g.IntN(14))})
	o.Theme, o.Language = oneOf(g, render.Light, render.Dark, render.Print, render.Outline), oneOf(g, languages...)
	o.Math = true
	o.Caption = oneOf(g, "", `$T(k) \le 4^{k-1} \cdot x_1$`,
		"Figure 3: a caption that is long enough to need a second line under a narrow picture")
	if g.IntN(5) == 0 {
		color := func() render.Color {
			return render.RGB(uint8(g.IntN(256)), uint8(g.IntN(256)), uint8(g.IntN(256)))
		}
		o.Background, o.Accent = oneOf(g, color(), render.Color{}), color()
		o.Squares = [2]render.Color{color(), color()}
	}
	return &o
}

func (g generator) tiling(sides ...int) *solve.Tiling {
	side := oneOf(g, sides...)
	return tiling(g, side, side, at(g.IntN(side), g.IntN(side)))
}

// trace returns a trace of one of the two algorithms, and the number of one of its steps.
func (g generator) trace(largest int) (trace *render.Trace, step int) {
	if g.IntN(3) == 0 {
		covered := g.tiling(4, 8, 1<<(largest/2))
		trace = must(render.TraceTiling(covered, oneOf(g, solve.ByTile, solve.ByTile, solve.ByLevel)))
	} else {
		n := 4 + g.IntN(largest-3)
		p := puzzle(n, &solve.PuzzleOptions{Double: n == 5 && g.IntN(2) == 0})
		trace = must(render.TraceSearch(p, &solve.SearchOptions{By: oneOf(g, solve.ByMove, solve.ByTry)}))
	}
	return trace, g.IntN(must(trace.Animate(g.Context(), nil, &render.Options{Cell: render.Px(8)})).Len())
}

func (g generator) board(o *render.Options) (*render.Figure, error) {
	o.Braces = someOf(g,
		render.Brace{From: at(0, 0), To: at(0, 1), Text: "$2^{k-1}$"},
		render.Brace{From: at(0, 2), To: at(0, 3), Text: "the other half"},
		render.Brace{From: at(0, 0), To: at(3, 0), Text: "$2^k$"})
	o.Coords = oneOf(g, "", render.ChessCoords)
	o.Labels = someOf(g, render.Label{Square: at(1, 2), Text: "A"}, render.Label{Square: at(3, 3), Text: "17"})
	if g.IntN(2) == 0 {
		o.Show = someOf(g, render.Attacks, render.Diagonals)
		return render.Queens(solution(g, oneOf(g, 4, 5, 8, 12), nil), o)
	}
	o.Show, o.Numbers = someOf(g, render.Legend, render.Quadrants), oneOf(g, "", "", render.CellNumbers)
	o.ColorBy = oneOf(g, "", render.ByDepth, render.ByOrder)
	return render.Tiling(g.tiling(4, 8, 16), o)
}

func (g generator) step(o *render.Options) (*render.Figure, error) {
	trace, step := g.trace(8)
	o.Narrate = g.IntN(2) == 0
	return trace.Step(g.Context(), step, o)
}

func (g generator) panels(o *render.Options) (*render.Figure, error) {
	o.Beside = append(someOf(g, render.CodePanel, render.StatePanel), render.TreePanel)
	if len(o.Beside) > 1 && g.IntN(4) == 0 {
		o.Beside = o.Beside[:len(o.Beside)-1]
	}
	return g.step(o)
}

func (g generator) sheet(o *render.Options) (*render.Figure, error) {
	trace, step := g.trace(6)
	o.Narrate, o.Letters = g.IntN(2) == 0, g.IntN(2) == 0
	return trace.Sheet(g.Context(), &render.Selection{From: step / 2, Count: 2 + g.IntN(6)}, o)
}

func (g generator) tree(o *render.Options) (*render.Figure, error) {
	trace, step := g.trace(5)
	o.Nodes = oneOf(g, render.BoardNodes, render.CircleNodes, render.VectorNodes)
	if g.IntN(2) == 0 {
		return trace.AsTree(0).Step(g.Context(), step, o)
	}
	return trace.Tree(g.Context(), oneOf(g, 0, 2, 3), o)
}

func (g generator) lesson(o *render.Options) (*render.Figure, error) {
	return render.Lesson(g.Context(), oneOf(g, render.ShapesLesson, render.InductionLesson, render.DivideLesson,
		render.RecurrenceLesson, render.AttacksLesson, render.DiagonalsLesson, render.PruningLesson,
		render.ColoringLesson), nil, o)
}

func (g generator) chart(o *render.Options) (*render.Figure, error) {
	var searches []solve.SearchCost
	var covers []solve.CoverCost
	for n := range 2 + g.IntN(7) {
		searches = append(searches, must(puzzle(n+1, nil).Cost(g.Context())))
		covers = append(covers, must(solve.CostOfCover(g.Context(), n+1)))
	}
	if g.IntN(2) == 0 {
		return render.CoverCostChart(covers, o)
	}
	return render.SearchCostChart(searches, o)
}

func (g generator) joined(o *render.Options) (*render.Figure, error) {
	figures := make([]*render.Figure, 2+g.IntN(3))
	for i := range figures {
		draw := oneOf(g, g.board, g.step)
		figures[i] = must(draw(&render.Options{Theme: o.Theme, Math: true, Caption: oneOf(g, "", "one of several")}))
	}
	o.Letters = g.IntN(2) == 0
	return must(render.TraceFigures(slices.Values(figures))).Sheet(g.Context(), nil, o)
}

// excused lists, for each option, the flaws that are acceptable if the figure has a warning about that option.
var excused = map[string][]flawKind{
	"Options.FontSize": {textTooSmall}, "Options.Background": {textTooFaint},
	"Options.Nodes": {textTooSmall}, "Tree.levels": {textTooSmall}, "Options.Cell": {textTooSmall},
}

// A figure that does not fit its random size is rejected, and so cannot be checked. Only a few of each
// kind may be, or the test could pass without checking anything.
func TestFiguresAreLegible(t *testing.T) {
	const figuresOfAKind, maxPercentRejected = 24, 20
	languages := []render.Language{render.English, render.Chinese}
	if _, err := render.Tiling(tiling(t, 1, 1, at(0, 0)), &render.Options{Caption: "棋"}); err != nil {
		languages[1] = render.English
	}
	kinds := map[string]func(generator, *render.Options) (*render.Figure, error){
		"board": generator.board, "step": generator.step, "panels": generator.panels, "sheet": generator.sheet,
		"tree": generator.tree, "lesson": generator.lesson, "chart": generator.chart, "joined": generator.joined,
	}
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rejected := 0
			for seed := range uint64(figuresOfAKind) {
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					g := generator{t, rand.New(rand.NewPCG(seed, uint64(name[1])))}
					o := g.options(languages)
					figure, err := kinds[name](g, o)
					if option := optionOf(err); option == "Options.Width" || option == "Options.Height" {
						t.Log(err)
						rejected++
						return
					}
					check(t, err)
					checkLegible(t, name, figure, o)
				})
			}
			if 100*rejected > maxPercentRejected*figuresOfAKind {
				t.Errorf("%d of %d figures did not fit their size, want at most %d%%",
					rejected, figuresOfAKind, maxPercentRejected)
			}
		})
	}
}

// checkLegible reports each flaw of a figure that none of its warnings excuses. The built-in themes must reach
// WCAG's contrast for text, and a user's own colours its contrast for large text.
func checkLegible(t *testing.T, kind string, figure *render.Figure, o *render.Options) {
	contrast := 4.5
	if o.Accent != (render.Color{}) {
		contrast = 3
	}
	flaws := flawsOf(figure.Frame().Scene, contrast)
	// Only text that must be written in the squares may shrink with them.
	inSquares := len(o.Labels) > 0 || o.Numbers == render.CellNumbers || kind == "lesson" || kind == "joined"
	for _, warning := range figure.Warnings(render.PNG) {
		if option := optionOf(warning); inSquares || option != "Options.Cell" {
			for _, flaw := range excused[option] {
				delete(flaws, flaw)
			}
		}
	}
	for flaw, where := range flaws {
		t.Errorf("%s, in %v of %s: %s", flaw, figure.Size(), figure.Description(), where)
	}
}

// optionOf returns the option that an error or a warning is about, or "".
func optionOf(err error) string {
	if e, ok := errors.AsType[*render.Error](err); ok {
		return e.Option
	}
	return ""
}

func TestIllegibleTextGetsAWarning(t *testing.T) {
	grey := render.RGB(121, 121, 121)
	for _, c := range []struct {
		want    string
		options render.Options
	}{
		{"", render.Options{Caption: "plain"}},
		{"", render.Options{Background: grey, Bare: true, Coords: render.NoCoords, Numbers: render.NoNumbers}},
		{"Options.Background", render.Options{Background: grey}},
		{"Options.FontSize", render.Options{Caption: "small", FontSize: render.Px(6)}},
		{"Options.Cell", render.Options{Cell: render.Px(10), Numbers: render.CellNumbers}},
	} {
		var options []string
		for _, warning := range must(render.Tiling(tiling(t, 8, 8, at(0, 0)), &c.options)).Warnings(render.PNG) {
			var e *render.Error
			if errors.As(warning, &e) {
				options = append(options, e.Option)
			}
		}
		if got := strings.Join(options, " "); got != c.want {
			t.Errorf("the warnings are about %q, want %q", got, c.want)
		}
	}
}

// At each step of a search whose tree is too large for its panel, no edge crosses anything and no node moves.
func TestThePathInAPanelIsATreeAtEveryStep(t *testing.T) {
	for _, by := range []solve.Unit{solve.ByMove, solve.ByTry} {
		trace := must(render.TraceSearch(puzzle(8, nil), &solve.SearchOptions{By: by}))
		o := &render.Options{Width: render.Px(640), Height: render.Px(360), Beside: []render.Panel{render.TreePanel}}
		var before map[image.Point]bool
		for frame, err := range must(trace.Animate(t.Context(), &render.Selection{Count: 90}, o)).Frames(t.Context()) {
			check(t, err)
			a := &audit{scene: frame.Figure.Frame().Scene, flaws: map[flawKind]string{}}
			a.scene.Walk(a.scene.Bounds(), a)
			a.checkEdges()
			ends, fresh := map[image.Point]bool{}, 0
			for _, d := range slices.DeleteFunc(a.all, func(d drawn) bool { return !d.isEdge() }) {
				path := d.sprite.Fills[0].Path
				far := path[1].P[0].Add(path[2].P[0]).Mul(0.5)
				end := d.at.Add(image.Pt(int(math.Round(far.X)), int(math.Round(far.Y))))
				ends[end] = true
				if !before[end] {
					fresh++
				}
			}
			if len(a.flaws) > 0 || fresh > 1 {
				t.Fatalf("step %d by %v has %d nodes in new places, and %v", frame.Step, by, fresh, a.flaws)
			}
			before = ends
		}
	}
}

func TestOnASlideCodeIsNoSmallerThanCoordinates(t *testing.T) {
	trace := must(render.TraceTiling(tiling(t, 4, 4, at(0, 0)), solve.ByTile))
	for _, lines := range []int{3, 20, 30, 45} {
		const line = "cover(top, left, size, special, and, some, more, arguments, " +
			"to, make, it, wide, as, real, code, is)\n"
		code := must(render.ParseListing(strings.Repeat(line, lines)))
		o := &render.Options{
			Width: render.Px(1280), Height: render.Px(720),
			Beside: []render.Panel{render.CodePanel}, Code: code,
		}
		a := &audit{scene: must(trace.Step(t.Context(), 0, o)).Frame().Scene}
		a.scene.Walk(a.scene.Bounds(), a)
		texts := slices.DeleteFunc(a.all, func(d drawn) bool { return !d.isText() })
		coordinate, codeSize := texts[0].sprite.Role.TypeSize, texts[len(texts)-1].sprite.Role.TypeSize
		if codeSize < coordinate-0.01 {
			t.Errorf("%d lines have %.1f px, and the coordinates %.1f", lines, codeSize, coordinate)
		}
	}
}
