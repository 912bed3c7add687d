package render_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmroman10regular"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

func TestErrorsGiveTheirKindOptionAndLimit(t *testing.T) {
	ctx, tl := t.Context(), tiling(t, 8, 8, at(0, 0))
	with := func(o render.Options) error { return errorOf(render.Tiling(tl, &o)) }
	search := must(render.TraceSearch(puzzle(8, nil), &solve.SearchOptions{All: true, By: solve.ByTry}))
	for i, c := range []struct {
		err    error
		kind   render.ErrorKind
		option string
		limit  int
	}{
		{errorOf(render.Tiling(nil, nil)), render.BadInput, "", 0},
		{errorOf(render.ParseLength("8")), render.BadInput, "", 0},
		{with(render.Options{Theme: "sepia"}), render.BadOption, "Options.Theme", 0},
		{with(render.Options{Width: render.Px(3)}), render.BadOption, "Options.Width", 0},
		{with(render.Options{Marks: []render.Mark{{Square: at(8, 0)}}}), render.BadOption, "Options.Marks", 0},
		{
			with(render.Options{Caption: strings.Repeat("x", 1001)}), render.OverLimit, "Options.Caption",
			render.MaxCaption,
		},
		{with(render.Options{Caption: "\U0010fffd"}), render.MissingFont, "Options.Font", 0},
		{errorOf(render.InstalledFont("No Such Family")), render.MissingFont, "", 0},
		{
			must(render.Tiling(tl, &render.Options{Cell: render.Px(600)})).Check(render.GIF), render.OverLimit,
			"Options.Cell", render.MaxGIFSide,
		},
		{errorOf(search.Sheet(ctx, nil, nil)), render.OverLimit, "Selection.Count", render.MaxPanels},
		{errorOf(search.Tree(ctx, 0, nil)), render.OverLimit, "Tree.levels", render.MaxNodes},
		{
			errorOf(render.Lesson(ctx, render.DivideLesson, &render.LessonOptions{Side: 8192}, nil)), render.OverLimit,
			"LessonOptions.Side", solve.MaxSide,
		},
	} {
		e, ok := errors.AsType[*render.Error](c.err)
		if !ok || e.Kind != c.kind || e.Option != c.option || e.Limit != c.limit {
			t.Errorf("case %d: %#v", i, c.err)
		} else if chinese := solve.Chinese.Explain(c.err, solve.FromOne); chinese == e.Error() ||
			solve.English.Explain(e, solve.FromOne) != e.Error() {
			t.Errorf("case %d: %q and %q", i, e, chinese)
		}
	}
}

func TestALessonsMessagesFollowTheBase(t *testing.T) {
	for base, says := range map[solve.Base]string{solve.FromOne: "9,3 is off", solve.FromZero: "8,2 is off"} {
		for topic, lo := range map[render.Topic]*render.LessonOptions{
			render.DivideLesson: {Hole: new(at(8, 2))}, render.AttacksLesson: {Queens: []solve.Square{at(8, 2)}},
		} {
			_, err := render.Lesson(t.Context(), topic, lo, &render.Options{Base: base, Language: render.Chinese})
			if _, fromSolver := errors.AsType[*solve.Error](err); !fromSolver || !strings.Contains(err.Error(), says) {
				t.Errorf("%s: %v, want %q", topic, err, says)
			}
		}
	}
}

func TestOptionsSurviveJSON(t *testing.T) {
	want := render.Options{
		Width: render.Cm(8.25), Margin: render.Px(0), FontSize: render.Pt(10.5), Background: render.Transparent(),
		Colors: [4]render.Color{render.RGB(1, 2, 255)}, Marks: []render.Mark{
			{Square: at(1, 2), Color: render.RGB(0, 0, 0)},
		},
	}
	data := must(json.Marshal(want))
	var got render.Options
	check(t, json.Unmarshal(data, &got))
	if !reflect.DeepEqual(got, want) || !strings.Contains(string(data), `"Width":"8.25cm"`) {
		t.Errorf("%s gives %+v", data, got)
	}
	for _, bad := range []string{`{"Width":"wide"}`, `{"Background":"plaid"}`} {
		if json.Unmarshal([]byte(bad), &got) == nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v", bad, got)
		}
	}
}

func TestAFigureDescribesItself(t *testing.T) {
	figure := must(render.Tiling(tiling(t, 4, 4, at(1, 2)), nil))
	text := figure.Description()
	if !strings.Contains(text, "(2, 3)") || !strings.Contains(string(encode(t, figure, render.SVG)), text) {
		t.Errorf("it is %q", text)
	}
}

func TestAFallbackFontFillsOnlyTheGaps(t *testing.T) {
	roman := must(render.ParseFont(lmroman10regular.TTF))
	drawn := func(caption string, font, fallback render.Font) string {
		o := &render.Options{Caption: caption, Font: font, FallbackFont: fallback, Bare: true}
		return string(encode(t, must(render.Tiling(tiling(t, 2, 2, at(0, 0)), o)), render.SVG))
	}
	var sans render.Font
	if drawn("abc", sans, roman) != drawn("abc", sans, sans) {
		t.Error("the fallback replaces the font's own characters")
	}
	// The built-in sans lacks this character.
	if drawn("‱", sans, roman) != drawn("‱", roman, sans) {
		t.Error("the fallback is not used")
	}
}

func TestAnInstalledFontGoesByAnyOfItsNames(t *testing.T) {
	english, err := render.InstalledFont("WenQuanYi Micro Hei")
	need(t, err == nil, "the font WenQuanYi Micro Hei")
	drawn := func(font render.Font) string {
		return string(encode(t, must(render.Tiling(tiling(t, 2, 2, at(0, 0)),
			&render.Options{Caption: "棋盘 1", Font: font})), render.SVG))
	}
	chinese := must(render.InstalledFont("文泉驿微米黑"))
	if drawn(chinese) != drawn(english) || drawn(chinese) == drawn(render.Font{}) {
		t.Error("its Chinese name gives another font")
	}
	if drawn(must(render.InstalledFont("宋体"))) == drawn(must(render.InstalledFont("黑体"))) {
		t.Error("宋体 and 黑体 are one font")
	}
}
