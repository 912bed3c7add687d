package listing

import (
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestTagsAreCutFromAListing(t *testing.T) {
	for line, want := range map[string]string{
		"x[r] = c; // @place":           "x[r] = c;",
		"x[r] = c  # @try, @place":      "x[r] = c",
		"x[r] = c; /* @place */":        "x[r] = c;",
		"x[r] = c; /* put it @place */": "x[r] = c; /* put it */",
		"x[r] = c; // 放置 @place":        "x[r] = c; // 放置",
		"x.(r) <- c (* @place *)":       "x.(r) <- c",
		"x = c; // @place the queen":    "x = c; // the queen",
		"x = c # @try, @place: put it":  "x = c # put it",
		"x = c; /* @place it @try */":   "x = c; /* it */",
		"x = c; //@place放置皇后":           "x = c; //放置皇后",
		"(put r c) ; @place":            "(put r c)",
		"x(r) = c; % @place":            "x(r) = c;",
		"\t\tx = c -- @place\r\n\r\n":   "x = c",
	} {
		l, err := Parse(line)
		if err != nil || !slices.Equal(l.Lines(), []string{want}) || l.tagWarnings != nil ||
			!l.Lit(Placing, solve.Plain)(0) || l.Lit(GoingBack, solve.Plain)(0) {
			t.Errorf("%q gives %+v, %v", line, l, err)
		}
	}
	if l, err := Parse("@place\ndef go(): pass"); err != nil || l.Tagged() || l.lines[0].text != "@place" {
		t.Errorf("a decorator gives %+v, %v", l, err)
	}
	for _, bad := range []string{
		"", "a\x1b[2J", strings.Repeat("a\n", MaxLines+1), "a" + strings.Repeat(" ", MaxSize),
	} {
		if _, err := Parse(bad); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}

func TestATagThatLightsNothingIsToldOf(t *testing.T) {
	for line, want := range map[string]string{
		"x = c; // now @place the queen": "first or last",
		"x = c @place":                   "first or last",
		"x = c; // @place.":              "first or last",
		"x = c; // @plase":               "not a tag",
		"x = c; // @Place":               "not a tag",
		"x = c; // @placed":              "not a tag",
		"x = c; // ＠place":               "not a tag",
		"x = c; // @ place":              "not a tag",
		"x = c  # @放置":                   "not a tag",
		"x = c; // @undo @place":         "not a tag",
		"// @start":                      "no code",
		"x = 0; // @back":                "for queens",
		"x = 0; // @solved at last":      "for queens",
		"x = c; // @place":               "",
		"x = c; // @place:white":         "",
		"x = c; // @place:put it there":  "",
		"x = c; // @place:black":         "that colour",
		"x = c; // @place:red":           "colour is unknown",
		"x = c; /* @place:White */":      "colour is unknown",
		"x = c; // @back:white":          "for queens",
		"/** @param r the row */":        "",
		"// by ann@example.org":          "",
		"@Override void go() { @x }":     "",
		"c = a @ b  # a @ b":             "",
		`puts("# @home");`:               "",
	} {
		l, err := Parse("\ngo(); // @place\n" + line)
		warnings := l.IdleTags(Listing{lines: []codeLine{{tags: []tag{{event: Started}, {event: Placing}}}}}, onlyWhite)
		if err != nil || len(warnings) != min(len(want), 1) {
			t.Errorf("%q gives %v, %v", line, warnings, err)
		} else if want != "" && (!strings.Contains(warnings[0].Error(), want) ||
			!strings.HasPrefix(warnings[0].Error(), "line 3 ")) {
			t.Errorf("%q gives %v", line, warnings[0])
		}
	}
}

func TestCodeIsNotTakenForATag(t *testing.T) {
	for _, line := range []string{
		`puts("# @place it");`, `print('-- @try again')`, "each { @back and go }", "@solved = true",
	} {
		if l, err := Parse(line); err != nil || l.Tagged() || l.lines[0].text != line {
			t.Errorf("%q gives %+v, %v", line, l, err)
		}
	}
}

func onlyWhite(Event) []solve.Color { return []solve.Color{solve.White} }

func TestATagMayBeForOneColor(t *testing.T) {
	l, err := Parse("w // @place:white\nb // @place：black, @back:white\nboth // @place\n" +
		"b /* @try:black is it safe */\nend // @solved:black")
	want := []string{"w", "b", "both", "b /* is it safe */", "end"}
	if err != nil || !slices.Equal(l.Lines(), want) || l.tagWarnings != nil {
		t.Fatalf("%+v, %v", l, err)
	}
	for step, want := range map[tag][]int{
		{Placing, solve.White}: {0, 2}, {Placing, solve.Black}: {1, 2}, {Placing, solve.Plain}: {2},
		{GoingBack, solve.White}: {1}, {GoingBack, solve.Black}: nil, {Trying, solve.Black}: {3},
		{Solving, solve.Black}: {4}, {Solving, solve.White}: {0, 2},
	} {
		for line := range l.lines {
			if lit := l.Lit(step.event, step.color)(line); lit != slices.Contains(want, line) {
				t.Errorf("at %s, line %d is lit: %v", step.quoted(), line, lit)
			}
		}
	}
}

func TestReturnIsATagOnlyAtTheEndOfCode(t *testing.T) {
	l, err := Parse("cover(q); // @call each quadrant\n} // done @return")
	if err != nil || !slices.Equal(l.Lines(), []string{"cover(q); // each quadrant", "} // done"}) ||
		!l.Lit(Calling, solve.Plain)(0) || !l.Lit(Returning, solve.Plain)(1) || l.IdleTags(l, onlyWhite) != nil {
		t.Errorf("%+v, %v", l, err)
	}
	if warnings := l.IdleTags(Listing{}, onlyWhite); len(warnings) != 2 {
		t.Errorf("beside steps that have no calls: %v", warnings)
	}
	for _, line := range []string{
		"/** @return the count */", "* @return", "/// @return", "/** @return */", "* @return true; or false",
		"int safe(int r) { // @return 1 if safe", "# @return [Integer]",
	} {
		if l, err := Parse(line); err != nil || l.Tagged() || l.lines[0].text != line || l.tagWarnings != nil {
			t.Errorf("%q gives %+v, %v", line, l, err)
		}
	}
}
