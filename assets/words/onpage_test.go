package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestThePageGivesOnlyAdviceThatCanBeFollowed(t *testing.T) {
	names := map[string]string{
		"Options.Width": "“Width”", "Options.Nodes": "“Nodes”", "Options.Nodes=circles": "“Circles”", "--max-frames": "“Most”",
	}
	for _, c := range []struct {
		m                Message
		english, chinese string
	}{
		{BoardsTooSmall, "the tree's boards are too small to read; give “Circles”", "树中的棋盘太小，看不清；请用 “Circles”"},
		{NodesTooSmall, "the tree's nodes are too small to read; make the figure larger", "树的结点太小，看不清；把图放大"},
		{TypeTooSmall(9), "the words are too small to read at this resolution", "文字在这个分辨率下太小，看不清"},
		{SquaresTooSmallForText, "with “Width”", "请用 “Width” 把图放大"},
		{Comma(TooNarrow("1mm", "2cm"), OrRaiseDPI), "“Width” must be at least 2cm", "2cm"},
		{Besides(Verbatim("a; --b, or c"), ShowFirstSteps), "a; --b, or c", "a; --b, or c"}, // the user's text is left whole
		{TooManyFiles(9, 8), "limit of 8; group them with “Most”", "上限；用 “Most” 合并步骤"},
	} {
		for language, want := range map[Language]string{English: c.english, Chinese: c.chinese} {
			if got := (Printer{Language: language, OnPage: names}).Say(c.m); !strings.HasSuffix(got, want) {
				t.Errorf("%q does not end in %q", got, want)
			}
		}
	}
}

// With nothing on the screen, a flag may stay only in a statement about that very flag, which the user has then given.
func TestNoAdviceOnThePageNamesAFlagThatIsNotThere(t *testing.T) {
	flag := regexp.MustCompile(`--[a-z]|\b[A-Z][A-Za-z]+\.[A-Za-z]`)
	// These answer a command line that was typed, and speak of that line.
	ofTheLine := []string{"help.go", "builder.go", "joining.go"}
	for name, e := range catalogue(t) {
		if name[0] == '"' || slices.Contains(ofTheLine, e.file) || name == "SeeHelp" || name == "FormatUnused" || name == "DoubleClicked" {
			continue
		}
		m := Message{phrase: &e.phrase}
		for _, kind := range e.args {
			var arg any = "x"
			if kind == "Option" {
				arg = Option("--some")
			}
			m.args = append(m.args, arg)
		}
		for _, language := range []Language{English, Chinese} {
			said, followable := Printer{Language: language, OnPage: map[string]string{}}.sayOnPage(m)
			if !followable {
				said = strings.Join(regexp.MustCompile(`; |；`).Split(said, -1)[1:], "")
			}
			if flag.MatchString(said) {
				t.Errorf("%s: %s", name, said)
			}
		}
	}
}
