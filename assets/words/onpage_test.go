package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestThePageGivesOnlyAdviceThatCanBeFollowed(t *testing.T) {
	names := map[string]string{
		"Options.Width": "“Width”", "Options.Nodes": "“Nodes”", "Options.Nodes=circles": "“Circles”",
		"--max-frames": "“Most”",
	}
	for _, c := range []struct {
		m                Message
		english, chinese string
	}{
		{BoardsTooSmall, "the tree's boards are too small to read; give “Circles”", "树中的棋盘太小，看不清；请用 “Circles”"},
		{NodesTooSmall, "the tree's nodes are too small to read; make the figure larger", "树的结点太小，看不清；把图放大"},
		{TypeTooSmall(9), "the words are too small to read at this resolution", "文字在这个分辨率下太小，看不清"},
		{SquaresTooSmallForText, "with “Width”", "请用 “Width” 把图放大"},
		{Otherwise(TooNarrow("1mm", "2cm"), OrRaiseDPI), "“Width” must be at least 2cm", "2cm"},
		{TooManyVideoFrames(9, 8, 7), "limit of 7; shorten it with “Most”", "上限；请用 “Most” 缩短动画"},
		// The user's own text is never cut.
		{Besides(Verbatim("a; --b, or c"), ShowFirstSteps), "a; --b, or c", "a; --b, or c"},
		{TooManyFiles(9, 8), "limit of 8; group them with “Most”", "上限；用 “Most” 合并步骤"},
	} {
		for language, want := range map[Language]string{English: c.english, Chinese: c.chinese} {
			if got := (Printer{Language: language, OnPage: names}).Say(c.m); !strings.HasSuffix(got, want) {
				t.Errorf("%q does not end in %q", got, want)
			}
		}
	}
}

// The page can leave out only what is declared as advice. So a statement names no option after a
// semicolon, and advice names no flag outside a placeholder.
func TestAdviceThatNamesAnOptionIsDeclaredAsAdvice(t *testing.T) {
	flag := regexp.MustCompile(`--[a-z]|\b[A-Z][A-Za-z]+\.[A-Za-z]`)
	// These are about a command line that the user typed, and so may name any flag.
	exempt := []string{
		"help.go", "flaghelp.go", "builder.go", "joining.go", "SeeHelp", "FormatUnused", "DoubleClicked",
	}
	for name, e := range catalogue(t) {
		if name[0] == '"' || slices.Contains(exempt, e.file) || slices.Contains(exempt, name) {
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
		for language, semicolon := range map[Language]string{English: "; ", Chinese: "；"} {
			said, available := Printer{Language: language, OnPage: map[string]string{}}.sentence(m)
			if !available { // the statement is about a flag, which the user must then have given
				_, said, _ = strings.Cut(said, semicolon)
			}
			if flag.MatchString(said) {
				t.Errorf("%s: %s", name, said)
			}
		}
	}
}
