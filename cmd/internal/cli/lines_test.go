package cli

import (
	"slices"
	"testing"
)

func TestWordsAreSplitAsPeopleQuoteThem(t *testing.T) {
	for line, want := range map[string][]string{
		`a "b c" 'd "e' “f g”　h # "i`:              {"a", "b c", `d "e`, "f g", "h"},
		`--caption=“他说“好”。” it's`:                  {"--caption=他说“好”。", "it's"},
		`'It'"'"'s' "\$\times\"" ""`:               {"It's", `$\times"`, ""},
		`1,1:"a b" a1:a4:'$n$' 2,2:' 3,3:x`:        {"1,1:a b", "a1:a4:$n$", "2,2:'", "3,3:x"},
		`--accent #f00 --bare #f00`:                {"--accent", "#f00", "--bare"},
		`'it'\''s' 'dogs'\' it\'s \''tis a'`:       {"it's", "dogs'", "it's", "'tis a"},
		`‘Top’ ‘The queen’s move’ --caption=”a b”`: {"Top", "The queen’s move", "--caption=a b"},
		`(1,1):"a b" （２，1）：“c d” [1,1]:A4:‘e’`:     {"(1,1):a b", "（２，1）：c d", "[1,1]:A4:e"},
		`note:"x" ‘90s C:\dir\a.txt`:               {`note:"x"`, "‘90s", `C:\dir\a.txt`},
	} {
		if got, err := splitWords(line, plainEscapes); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %q, %v", line, got, err)
		}
	}
}
