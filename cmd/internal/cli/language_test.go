package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/assets/words"
)

var (
	english = regexp.MustCompile(`(?i)(^|[^-\w])(the|is|are|has|have|of|or|and|not|no|for|with|give|must|` +
		`unknown|flags?|usage)($|[^-\w])`)
	chinese = regexp.MustCompile(`\p{Han}`)
)

func isChinese(text string) bool { return chinese.MatchString(text) && !english.MatchString(text) }

func TestErrorsAndHelpAreInChinese(t *testing.T) {
	for _, line := range []string{
		"", "--help", "help", "help queens", "help help", "help nothing", "tromino -h", "queens -h", "draw -h",
		"check -h", "lesson -h", "completion", "completion zsh --help", "completion sh", "completion bash more",
		"frobnicate", "a.txt", "--count", "tromino", "tromino 8 9", "tromino x", "tromino 5000",
		"tromino 6 --hole 1,1", "tromino 8 --hole 9,9", "tromino 8 --hole x", "tromino 8 --colour red",
		"tromino 8 -z", "tromino 8 ---x", "tromino 8 --bare=maybe", "tromino 8 -hole 1,1", "tromino 8 -o a.bmp",
		"tromino 8 --width 2px -o a.png", "tromino 8 --step 99", "tromino 8 --delay 1ms -o a.gif",
		"tromino 8 --font none", "tromino 8 --font four.txt", "tromino 8 --depth 1",
		"tromino 2 --cell 1 --cell 2 -o a.png", "queens 3",
		"queens 4 --block 1,1 --block 1,2 --block 1,3 --block 1,4", "queens 21 --count", "queens 8 --count --all",
		"queens 8 --solution 93", "queens --board absent", "queens --board four.txt",
		"queens 20 --count --timeout 1ms", "lesson nothing", "draw empty", "draw ragged", "draw broken.json",
		"draw wrong -o a.txt", "check", "check wrong -o a.txt",
	} {
		byLocale, byFlag := runLine(t, Env{Language: words.Chinese}, line), runLine(t, Env{}, line+" --lang zh_CN")
		for _, m := range []*memory{byLocale, byFlag} {
			if said := m.stdout.String() + m.stderr.String(); !isChinese(said) {
				t.Errorf("%s: %s", line, said)
			}
		}
		m := runLine(t, Env{Language: words.Chinese}, line+" --lang=en")
		if said := m.stdout.String() + m.stderr.String(); chinese.MatchString(said) {
			t.Errorf("%s --lang=en: %s", line, said)
		}
	}
	if m := runLine(t, Env{}, "--lang cn tromino 8 --hole"); !isChinese(m.stderr.String()) {
		t.Errorf("a flag without its value: %s", &m.stderr)
	}
}

func TestOnlyWhatIsOnTheScreenFollowsTheLocale(t *testing.T) {
	for _, line := range []string{
		"check good wrong empty", "check wrong empty --format json", "queens 4 --narrate", "tromino 4 --tree", "lesson",
	} {
		inChinese := chinese
		if strings.HasSuffix(line, "json") {
			inChinese = regexp.MustCompile(`\\u(4[ef]|[5-9][0-9a-f])[0-9a-f]{2}`) // Han, as JSON escapes it
		}
		plain, piped := runLine(t, Env{}, line), runLine(t, Env{Language: words.Chinese}, line)
		shown := runLine(t, Env{Language: words.Chinese, OnScreen: true}, line)
		asked := runLine(t, Env{}, line+" --lang zh-CN")
		if piped.stdout.String() != plain.stdout.String() || shown.stdout.String() != asked.stdout.String() ||
			!inChinese.MatchString(shown.stdout.String()) {
			t.Errorf("%s:\npiped: %s\nshown: %s", line, &piped.stdout, &shown.stdout)
		}
	}
	m := runLine(t, Env{Language: words.Chinese, OnScreen: true}, "check good wrong empty -o - -o marks.txt")
	saved, shown := m.saved["marks.txt"].String(), m.stdout.String()
	if chinese.MatchString(saved) || !isChinese(shown) {
		t.Errorf("saved:\n%s\nshown:\n%s", saved, shown)
	}
	for _, kept := range []string{"good: valid", "  not-an-l: ", "empty: unreadable"} {
		if !strings.Contains(m.stdout.String(), kept) {
			t.Errorf("a script would miss %q in\n%s", kept, &m.stdout)
		}
	}
	const figure = "lesson shapes --format svg"
	inChinese := runLine(t, Env{Language: words.Chinese, OnScreen: true}, figure)
	if inChinese.stdout.String() != runLine(t, Env{}, figure).stdout.String() {
		t.Error("a figure follows the locale")
	}
}
