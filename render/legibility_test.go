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

// A spread makes figures by chance.
type spread struct {
	*testing.T
	*rand.Rand
}

func oneOf[T any](s spread, choices ...T) T { return choices[s.IntN(len(choices))] }

func someOf[T any](s spread, choices ...T) []T {
	return slices.DeleteFunc(choices, func(T) bool { return s.IntN(2) == 0 })
}

func (s spread) options(languages []render.Language) *render.Options {
	type options = render.Options
	px, cm := render.Px, render.Cm
	o := oneOf(s,
		options{Width: px(1280), Height: px(720)}, options{Width: px(700), Height: px(990)}, options{Width: px(800), Height: px(800)},
		options{Width: px(640), Height: px(360)}, options{Width: px(500)}, options{Height: px(500)}, options{Cell: px(12 + s.IntN(40))},
		options{Width: cm(12), DPI: 200}, options{Width: cm(7)}, options{Width: cm(14), Height: cm(7), DPI: 200},
		options{Width: px(600), FontSize: px(6 + s.IntN(14))})
	o.Theme, o.Language = oneOf(s, render.Light, render.Dark, render.Print, render.Outline), oneOf(s, languages...)
	o.Math = true
	o.Caption = oneOf(s, "", `$T(k) \le 4^{k-1} \cdot x_1$`, "Figure 3: a caption that is long enough to need a second line under a narrow picture")
	if s.IntN(5) == 0 {
		color := func() render.Color { return render.RGB(uint8(s.IntN(256)), uint8(s.IntN(256)), uint8(s.IntN(256))) }
		o.Background, o.Accent, o.Squares = oneOf(s, color(), render.Color{}), color(), [2]render.Color{color(), color()}
	}
	return &o
}

func (s spread) tiling(sides ...int) *solve.Tiling {
	side := oneOf(s, sides...)
	return tiling(s, side, side, at(s.IntN(side), s.IntN(side)))
}

// trace returns a run of one of the two algorithms, and one of its steps.
func (s spread) trace(largest int) (trace *render.Trace, step int) {
	if s.IntN(3) == 0 {
		trace = must(render.TraceTiling(s.tiling(4, 8, 1<<(largest/2)), oneOf(s, solve.ByTile, solve.ByTile, solve.ByLevel)))
	} else {
		n := 4 + s.IntN(largest-3)
		p := puzzle(n, &solve.PuzzleOptions{Double: n == 5 && s.IntN(2) == 0})
		trace = must(render.TraceSearch(p, &solve.SearchOptions{By: oneOf(s, solve.ByMove, solve.ByTry)}))
	}
	return trace, s.IntN(must(trace.Animate(s.Context(), nil, &render.Options{Cell: render.Px(8)})).Len())
}

func (s spread) board(o *render.Options) (*render.Figure, error) {
	o.Braces = someOf(s, render.Brace{From: at(0, 0), To: at(0, 1), Text: "$2^{k-1}$"},
		render.Brace{From: at(0, 2), To: at(0, 3), Text: "the other half"}, render.Brace{From: at(0, 0), To: at(3, 0), Text: "$2^k$"})
	o.Coords = oneOf(s, "", render.ChessCoords)
	o.Labels = someOf(s, render.Label{Square: at(1, 2), Text: "A"}, render.Label{Square: at(3, 3), Text: "17"})
	if s.IntN(2) == 0 {
		o.Show = someOf(s, render.Attacks, render.Diagonals)
		return render.Queens(solution(s, oneOf(s, 4, 5, 8, 12), nil), o)
	}
	o.Show, o.Numbers = someOf(s, render.Legend, render.Quadrants), oneOf(s, "", "", render.CellNumbers)
	o.ColorBy = oneOf(s, "", render.ByDepth, render.ByOrder)
	return render.Tiling(s.tiling(4, 8, 16), o)
}

func (s spread) step(o *render.Options) (*render.Figure, error) {
	trace, step := s.trace(8)
	o.Narrate = s.IntN(2) == 0
	return trace.Step(s.Context(), step, o)
}

func (s spread) panels(o *render.Options) (*render.Figure, error) {
	o.Beside = append(someOf(s, render.CodePanel, render.StatePanel), render.TreePanel)
	if len(o.Beside) > 1 && s.IntN(4) == 0 {
		o.Beside = o.Beside[:len(o.Beside)-1]
	}
	return s.step(o)
}

func (s spread) sheet(o *render.Options) (*render.Figure, error) {
	trace, step := s.trace(6)
	o.Narrate, o.Letters = s.IntN(2) == 0, s.IntN(2) == 0
	return trace.Sheet(s.Context(), &render.Selection{From: step / 2, Count: 2 + s.IntN(6)}, o)
}

func (s spread) tree(o *render.Options) (*render.Figure, error) {
	trace, step := s.trace(5)
	o.Nodes = oneOf(s, render.BoardNodes, render.CircleNodes, render.VectorNodes)
	if s.IntN(2) == 0 {
		return trace.AsTree(0).Step(s.Context(), step, o)
	}
	return trace.Tree(s.Context(), oneOf(s, 0, 2, 3), o)
}

func (s spread) lesson(o *render.Options) (*render.Figure, error) {
	return render.Lesson(s.Context(), oneOf(s, render.ShapesLesson, render.InductionLesson, render.DivideLesson,
		render.RecurrenceLesson, render.AttacksLesson, render.DiagonalsLesson, render.PruningLesson), nil, o)
}

func (s spread) chart(o *render.Options) (*render.Figure, error) {
	var searches []solve.SearchCost
	var covers []solve.CoverCost
	for n := range 2 + s.IntN(7) {
		searches = append(searches, must(puzzle(n+1, nil).Cost(s.Context())))
		covers = append(covers, must(solve.CostOfCover(s.Context(), n+1)))
	}
	if s.IntN(2) == 0 {
		return render.CoverCostChart(covers, o)
	}
	return render.SearchCostChart(searches, o)
}

func (s spread) joined(o *render.Options) (*render.Figure, error) {
	figures := make([]*render.Figure, 2+s.IntN(3))
	for i := range figures {
		figures[i] = must(oneOf(s, s.board, s.step)(&render.Options{Theme: o.Theme, Math: true, Caption: oneOf(s, "", "one of several")}))
	}
	o.Letters = s.IntN(2) == 0
	return must(render.TraceFigures(slices.Values(figures))).Sheet(s.Context(), nil, o)
}

// excused names the flaws that a warning about each option owns up to.
var excused = map[string][]flawKind{
	"Options.FontSize": {textTooSmall}, "Options.Background": {textTooFaint},
	"Options.Nodes": {textTooSmall}, "Tree.levels": {textTooSmall}, "Options.Cell": {textTooSmall},
}

// The themes' own colours are held to WCAG's contrast for text, and a user's to that for large text.
func TestFiguresAreLegible(t *testing.T) {
	const figuresOfAKind = 24
	languages := []render.Language{render.English, render.Chinese}
	if _, err := render.Tiling(tiling(t, 1, 1, at(0, 0)), &render.Options{Caption: "棋"}); err != nil {
		languages[1] = render.English
	}
	kinds := map[string]func(spread, *render.Options) (*render.Figure, error){
		"board": spread.board, "step": spread.step, "panels": spread.panels, "sheet": spread.sheet,
		"tree": spread.tree, "lesson": spread.lesson, "chart": spread.chart, "joined": spread.joined,
	}
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		for seed := range uint64(figuresOfAKind) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				t.Parallel()
				s := spread{t, rand.New(rand.NewPCG(seed, uint64(name[1])))}
				o := s.options(languages)
				figure, err := kinds[name](s, o)
				var refusal *render.Error
				if errors.As(err, &refusal) && (refusal.Option == "Options.Width" || refusal.Option == "Options.Height") {
					t.Log(err) // it does not fit, and says so
					return
				}
				check(t, err)
				contrast := 4.5
				if o.Accent != (render.Color{}) {
					contrast = 3
				}
				flaws := flawsOf(figure.Frame().Scene, contrast)
				// Only text that must be written in the squares may shrink with them.
				inSquares := len(o.Labels) > 0 || o.Numbers == render.CellNumbers || name == "lesson" || name == "joined"
				for _, warning := range figure.Warnings(render.PNG) {
					if errors.As(warning, &refusal) && (inSquares || refusal.Option != "Options.Cell") {
						maps.DeleteFunc(flaws, func(kind flawKind, _ string) bool { return slices.Contains(excused[refusal.Option], kind) })
					}
				}
				for kind, where := range flaws {
					t.Errorf("%s, in %v of %s: %s", kind, figure.Size(), figure.Description(), where)
				}
			})
		}
	}
}

func TestIllegibleTextIsToldOf(t *testing.T) {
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

// Every step of a search too large for its panel: nothing crosses, and no node ever moves.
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
		code := must(render.ParseListing(strings.Repeat("cover(top, left, size, special, and, some, more, arguments, to, make, it, wide, as, real, code, is)\n", lines)))
		o := &render.Options{Width: render.Px(1280), Height: render.Px(720), Beside: []render.Panel{render.CodePanel}, Code: code}
		a := &audit{scene: must(trace.Step(t.Context(), 0, o)).Frame().Scene}
		a.scene.Walk(a.scene.Bounds(), a)
		texts := slices.DeleteFunc(a.all, func(d drawn) bool { return !d.isText() })
		if coordinate, code := texts[0].sprite.Role.TypeSize, texts[len(texts)-1].sprite.Role.TypeSize; code < coordinate-0.01 {
			t.Errorf("%d lines have %.1f px, and the coordinates %.1f", lines, code, coordinate)
		}
	}
}
