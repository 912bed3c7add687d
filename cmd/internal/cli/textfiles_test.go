package cli

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/boardfig/boardfig/render"
)

func TestDrawnTextIsNeverGuessed(t *testing.T) {
	encode := func(e encoding.Encoding, text string) string {
		encoded, _ := e.NewEncoder().String(text)
		return encoded
	}
	for line, text := range map[string]string{
		"join text --format svg":                                    "queens 4 --caption Lösung",
		"tromino 2 --style text --format svg":                       "--caption Lösung",
		"tromino 2 --beside code --code text --step 1 --format svg": "f() // Lösung @place",
	} {
		run := func(content, flags string) *memory {
			return runWithFiles(t, Env{}, line+flags, map[string]string{"text": content})
		}
		want := run(text, "")
		if want.code != Done {
			t.Fatalf("%s: %s", line, &want.stderr)
		}
		western := encode(charmap.Windows1252, text)
		for _, content := range []string{
			western, encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), text),
		} {
			if m := run(content, ""); m.code != BadCall || !strings.Contains(m.stderr.String(), "--encoding") {
				t.Errorf("%s, of %q: exit %d, %s", line, content, m.code, &m.stderr)
			}
		}
		withMark := encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), text)
		for content, flags := range map[string]string{
			western: " --encoding cp1252", withMark: "", "\ufeff" + text: "",
		} {
			if m := run(content, flags); m.stdout.String() != want.stdout.String() {
				t.Errorf("%s%s, of %q, draws something else: %s", line, flags, content, &m.stderr)
			}
		}
	}
}

func TestAnAnswersEncodingDoesNotSpoilAStyleInUTF8(t *testing.T) {
	files := map[string]string{"answer": "2 4 1 3", "style": "--caption Lösung"}
	m := runWithFiles(t, Env{}, "draw answer --encoding gbk --style style --format svg", files)
	if !strings.Contains(m.stdout.String(), "<title>Lösung") {
		t.Errorf("exit %d: %s", m.code, &m.stderr)
	}
}

func TestAnEscapedDollarIsADollarWithAndWithoutMath(t *testing.T) {
	const caption = `--caption "\$5 and x\$ more"`
	files := map[string]string{
		"call": "tromino 2 " + caption, "own": "tromino 2 --math " + caption,
		"styled": "tromino 2 --style math " + caption,
		"math":   "--math", "caption": caption, "both": caption + "\n--math",
	}
	for _, line := range []string{
		"join call", "join call --math", "join call --style math", "join own", "join styled",
		"tromino 2 --style caption", "tromino 2 --style caption --math", "tromino 2 --style both",
	} {
		m := runWithFiles(t, Env{}, line+" --format svg", files)
		if svg := m.stdout.String(); !strings.Contains(svg, "$5 and x$ more") || strings.Contains(svg, `\$`) {
			t.Errorf("%s: exit %d: %s%.300s", line, m.code, &m.stderr, svg)
		}
	}
}

func TestTooManyLinesForASheetAreRefusedBeforeAnyIsRun(t *testing.T) {
	files := map[string]string{"calls": "no such command\n" + strings.Repeat("queens 4\n", 400)}
	for flags, tooMany := range map[string]bool{
		"-o a.png": true, "-o a.gif -o a.pdf --sheet": true, "-o a.svg --steps 0:400": true,
		"-o a.gif": false, "-o a.pdf --pages": false, "-o a.png --step 3": false,
		"-o a.png --steps 1:": false, "-o a.png --steps 1,2": false, "-o a.png --max-frames 400": false,
	} {
		said := runWithFiles(t, Env{}, "join calls "+flags, files).stderr.String()
		if strings.Contains(said, "401 lines") != tooMany || strings.Contains(said, "line 1") == tooMany {
			t.Errorf("%s: %s", flags, said)
		}
	}
}

// An endless is a reader that repeats its text for ever, and counts the bytes that are read.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.taken+i)%len(e.text)]
	}
	e.taken += len(p)
	return len(p), nil
}

func TestAnEndlessListingIsRefusedEarly(t *testing.T) {
	for _, text := range []string{"x;\n", "x", "\n", "x\x00\n\x00"} {
		stream := &endless{text: text}
		_, err := (&call{command: &command{}}).readListing(stream)
		if err == nil || !strings.Contains(err.Error(), "80 lines") || stream.taken > render.MaxListingSize+1 {
			t.Errorf("%q: %v, after %d bytes", text, err, stream.taken)
		}
	}
}

func TestAStylesCellSizesBoardsButNotTrees(t *testing.T) {
	svg := func(line string) string {
		m := runWithFiles(t, Env{}, line+" --format svg", map[string]string{"style": "--cell 6mm"})
		if m.code != Done {
			t.Fatalf("%s: exit %d: %s", line, m.code, &m.stderr)
		}
		return m.stdout.String()
	}
	for line, isTree := range map[string]bool{
		"queens 4 --tree --by try": true, "tromino 4 --tree --nodes circles": true, "lesson pruning 3": true,
		"queens 4 --tree --step 3": true, "queens 4": false, "queens 4 --step 3 --beside tree": false,
	} {
		unsized, sized := svg(line), svg(line+" --cell 6mm")
		want := sized
		if isTree {
			want = unsized
		}
		if sized == unsized {
			t.Errorf("%s ignores its own --cell", line)
		}
		if svg(line+" --style style") != want {
			t.Errorf("%s has the wrong size with a style", line)
		}
	}
}
