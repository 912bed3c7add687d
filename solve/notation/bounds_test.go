package notation

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/boardfig/boardfig/solve"
)

// These conditions decide only for an input too large to be a line of testdata/clauses.txt.
func TestTheBoundsOnSize(t *testing.T) {
	numbered := func(format string, count int) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i+1)
		}
		return text.String()
	}
	for _, c := range []struct{ name, flags, text, want string }{
		{"a list past the largest side", "", numbered("%d ", solve.MaxQueens+1), "refused @1"},
		{"more pairs than any board has queens", "", numbered("%d %[1]d\n", solve.MaxQueens+1), "no-hole, grid"},
		{"a table of more counts than can be checked", "", "n solutions\n" + numbered("%d 0\n", solve.MaxCount+1),
			"refused"},
		{"more unset elements than any board has", "", "[ <2000 empty items> ]", "refused"},
	} {
		if got := summary(t.Context(), c.flags, c.text); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: %.80s, want %s", c.name, got, c.want)
		}
	}
}

// A hugeFile says that it is too large, though it holds a small answer.
type hugeFile struct {
	fs.File
	fs.FileInfo
}

func (f hugeFile) Stat() (fs.FileInfo, error) { return f, nil }
func (hugeFile) Size() int64                  { return MaxInput + 1 }

func TestAFileThatIsTooLargeIsRefusedUnread(t *testing.T) {
	for mode, refused := range map[fs.FileMode]bool{0: true, fs.ModeNamedPipe: false} {
		file, _ := fstest.MapFS{"a": {Data: []byte("2 4 1 3"), Mode: mode}}.Open("a")
		info, _ := file.Stat()
		_, err := Read(t.Context(), hugeFile{file, info}, nil)
		if e, ok := errors.AsType[*Error](err); (ok && e.Kind == OverLimit) != refused {
			t.Errorf("mode %v: %v", mode, err)
		}
	}
}

func TestMessagesQuoteLittleOfTheInput(t *testing.T) {
	_, _, err := ReadBoard(t.Context(), strings.NewReader("a b c\nd e f\ng h i"), nil)
	if err == nil || !strings.Contains(err.Error(), `"f"`) || strings.Contains(err.Error(), `"g"`) {
		t.Errorf("nine symbols: %v", err)
	}
	_, err = Read(t.Context(), strings.NewReader("[2, abcdefghijklmnop, 1, 3]"), &ReadOptions{As: Columns})
	if err == nil || !strings.Contains(err.Error(), "abcdefghijkl…") {
		t.Errorf("a long word: %v", err)
	}
}

func TestANamedEncodingOutranksAGuess(t *testing.T) {
	if text, err := ReadText(strings.NewReader("\xb8\xd1"), "big5"); text != "解" || err != nil {
		t.Errorf("%q, %v", text, err)
	}
}

func TestABrokenBoardThatIsRuledOutIsNamed(t *testing.T) {
	_, err := Read(t.Context(), strings.NewReader(".Q..\n...Q\nQ..."), &ReadOptions{As: Shapes})
	if err == nil || !strings.Contains(err.Error(), "3×4 queens board") {
		t.Error(err)
	}
}

func TestANilContextNeverEnds(t *testing.T) {
	var none context.Context
	if _, err := Read(none, strings.NewReader("2 4 1 3"), nil); err != nil {
		t.Error(err)
	}
}
