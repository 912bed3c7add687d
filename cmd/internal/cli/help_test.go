package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"github.com/boardfig/boardfig/assets/words"
)

func TestHelpFitsInAHundredColumns(t *testing.T) {
	topics := []string{"", "help", "completion", "completion powershell"}
	for _, cmd := range commands() {
		topics = append(topics, cmd.name)
	}
	for _, language := range []words.Language{words.English, words.Chinese} {
		for _, topic := range topics {
			help := runLine(t, Env{Language: language}, topic+" --help").stdout.String()
			if strings.Count(help, "[flags]")+strings.Count(help, "[选项]") != 1 {
				t.Errorf("the help of %q should name its flags once in its usage:\n%s", topic, help)
			}
			for line := range strings.SplitSeq(help, "\n") {
				columns := 0
				for _, r := range line {
					columns++
					kind := width.LookupRune(r).Kind()
					if kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
						columns++
					}
				}
				if columns >= 100 {
					t.Errorf("the help of %q has a line of %d columns: %s", topic, columns, line)
				}
			}
		}
	}
}

func TestWrappedTextStaysUnderItsFirstLine(t *testing.T) {
	const label = "  --flag  "
	indent := strings.Repeat(" ", len(label))
	english, chinese := strings.Repeat("word ", 16), strings.Repeat("四个汉字，", 8)
	for text, want := range map[string]string{
		"":                            "  --flag\n",
		"one\n  two":                  label + "one\n" + indent + "  two\n",
		english + "123456789":         label + english + "123456789\n",
		english + "1234567890":        label + strings.TrimSpace(english) + "\n" + indent + "1234567890\n",
		english + "(default: 1) more": label + strings.TrimSpace(english) + "\n" + indent + "(default: 1) more\n",
		chinese + "默认 light":          label + chinese + "\n" + indent + "默认 light\n",
		chinese + "四个汉字":              label + chinese + "四个汉字\n",
		chinese + "四个汉字。":             label + chinese + "\n" + indent + "四个汉字。\n",
	} {
		if got := wrapped(label, text); got != want {
			t.Errorf("%q is wrapped as\n%swant\n%s", text, got, want)
		}
	}
}

func TestHelpExplainsEveryChoice(t *testing.T) {
	explained := []string{"as", "by", "show", "beside", "nodes", "theme", "coords", "numbers", "color-by", "require"}
	for cmd, o := range optionsByCommand {
		if !slices.Contains(explained, o.name) {
			continue
		}
		for _, language := range []words.Language{words.English, words.Chinese} {
			help := words.Printer{Language: language}.Say(o.help)
			for _, choice := range o.value.choices {
				named := regexp.MustCompile(`\b` + choice + `\b`).MatchString(help)
				hasNoMeaning := regexp.MustCompile(`(?m)^  ` + choice + ` *$`).MatchString(help)
				if !named || hasNoMeaning {
					t.Errorf("%s --%s does not explain %s: %s", cmd.name, o.name, choice, help)
				}
			}
		}
	}
}
