package cli

import (
	"slices"
	"testing"
)

func TestWordsAreSplitAsPeopleQuoteThem(t *testing.T) {
	for line, want := range map[string][]string{
		`a "b c" 'd "e' “f g”　h # "i`:       {"a", "b c", `d "e`, "f g", "h"},
		`--caption=“他说“好”。” it's`:           {"--caption=他说“好”。", "it's"},
		`'It'"'"'s' "\$\times\"" ""`:        {"It's", `$\times"`, ""},
		`1,1:"a b" a1:a4:'$n$' 2,2:' 3,3:x`: {"1,1:a b", "a1:a4:$n$", "2,2:'", "3,3:x"},
		`--accent #f00 --bare #f00`:         {"--accent", "#f00", "--bare"},
	} {
		if got, err := splitWords(line); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %q, %v", line, got, err)
		}
	}
}
