package cli

import (
	"slices"
	"testing"
)

func TestOwnNamesDifferAndLeadNowhere(t *testing.T) {
	var inputs []submission
	for _, name := range []string{
		"a/x.txt", "b/X.txt", "a/x.out", "a-x.txt", "../../y.txt", "c/...txt", `c/..\z.txt`, "nul.txt", "-",
	} {
		inputs = append(inputs, submission{name: name})
	}
	want := []string{"a-x-2", "b-X", "a-x-3", "a-x", "y", "c", "z", "_nul", "_"}
	if got := feedbackNames(inputs); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyATypeOfFileIsAnExtension(t *testing.T) {
	for file, want := range map[string]string{
		"a.txt": "a", "main.out": "main", "A.TXT": "A", "2023.01.王小明.txt": "2023.01.王小明", "v1.0/out": "out",
		"2023.01.王小明": "2023.01.王小明", "zhang.san": "zhang.san", "hw1.2024010203": "hw1.2024010203",
	} {
		if got := feedbackNames([]submission{{name: file}}); got[0] != want {
			t.Errorf("%s gives %q, want %q", file, got[0], want)
		}
	}
}

func TestAClashLengthensBothNames(t *testing.T) {
	inputs := []submission{{name: "c/f.txt"}, {name: "c/sub/f.txt", inOwnFolder: true}, {name: "c/g.txt"}}
	if got := feedbackNames(inputs); !slices.Equal(got, []string{"c-f", "c-sub-f", "g"}) {
		t.Errorf("got %q", got)
	}
}

func TestNamesThatAreNotUTF8StayApart(t *testing.T) {
	inputs := []submission{
		{name: "\xd5\xc5\xc8\xfd.txt"}, {name: "\xc0\xee\xcb\xc4.txt"}, {name: "a\x01.txt"}, {name: "张三.txt"},
	}
	if got := feedbackNames(inputs); !slices.Equal(got, []string{"%D5%C5%C8%FD", "%C0%EE%CB%C4", "a%01", "张三"}) {
		t.Errorf("got %q", got)
	}
}
