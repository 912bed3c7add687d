package job

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render"
)

// An endless repeats its text for ever, and counts what is taken.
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
		_, err := new(Request).readListing(stream)
		if err == nil || !strings.Contains(err.Error(), "80 lines") || stream.taken > render.MaxListingSize+1 {
			t.Errorf("%q: %v, after %d bytes", text, err, stream.taken)
		}
	}
}

func TestAFileIsRefusedByItsSize(t *testing.T) {
	name := filepath.Join(t.TempDir(), "ten")
	if err := os.WriteFile(name, []byte("0123456789"), 0o644); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if _, err := readAtMost(file, 9, io.ErrShortBuffer); err == nil {
		t.Error("ten bytes pass a limit of nine")
	}
	if data, err := readAtMost(file, 10, io.ErrShortBuffer); string(data) != "0123456789" || err != nil {
		t.Errorf("the refusal has left %q, %v", data, err)
	}
}
