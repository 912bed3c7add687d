package cli

import (
	"bytes"
	goflag "flag"
	"io"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
)

var update = goflag.Bool("update", false, "add new names and flags to the list of the surface")

func TestMain(m *testing.M) {
	// A fixed seed makes the property tests repeat; -rapid.seed still overrides it.
	if err := goflag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A memory is a file system and a console in memory, with what a call has left in them.
type memory struct {
	inputs         fstest.MapFS
	staged, saved  map[string]*bytes.Buffer
	stdout, stderr strings.Builder
	code           ExitCode
}

func (m *memory) Open(name string) (fs.File, error)  { return m.inputs.Open(name) }
func (m *memory) List(string) ([]fs.DirEntry, error) { return nil, nil }
func (m *memory) Peek(name string) (fs.File, error)  { return m.Open(name) }
func (m *memory) Resolve(name string) string         { return name }
func (m *memory) Vet(string) error                   { return nil }
func (m *memory) Discard()                           { clear(m.staged) }
func (m *memory) HasContent(string) bool             { return false }
func (m *memory) Remove(string) error                { return nil }
func (m *memory) Update(string, func([]byte) []byte) {}
func (m *memory) End()                               {}

func (m *memory) Kind(name string) fileio.Kind {
	if m.inputs[name] == nil {
		return fileio.Missing
	}
	return fileio.Regular
}

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }

func (m *memory) Create(name string) (io.WriteCloser, error) {
	m.staged[name] = &bytes.Buffer{}
	return unclosed{m.staged[name]}, nil
}

func (m *memory) Commit() error {
	m.saved = maps.Clone(m.staged)
	return nil
}

func (m *memory) Say(p words.Printer, text words.Message) { m.stderr.WriteString(p.Say(text) + "\n") }

func (m *memory) Begin(words.Printer, words.Message) func(float64) { return func(float64) {} }

// runLine runs a line, split at spaces, in the given environment.
func runLine(t *testing.T, env Env, line string) *memory {
	return runWithFiles(t, env, line, map[string]string{
		"good": "0 1\n1 1\n", "wrong": "1 1 1 2\n3 4 . 2\n3 4 5 2\n3 4 5 0\n", "several": "0 1\n1 1\n\n1 1 2\n1 2 2\n",
		"queens": "2 4 1 3\n3 1 4 2\n", "clash": "1 2 3 9\n", "list": "1 1 1\n1 2 4\n3 3 1\n3 3 1\n",
		"four.txt": "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n", "ragged": "2 2 3 3\n2 1 0\n4 1 1 5\n4 4 5 5\n", "empty": "",
		"blocked":     "# # Q .\nQ . . .\n. . . Q\n. Q . .\n",
		"strange":     "0 \U0001cf50\n\U0001cf50 \U0001cf50\n",
		"broken.json": `{"version":1,"kind":"tiling","grid":[[0,1],]}`,
	})
}

// runWithFiles is runLine with the given input files.
func runWithFiles(t *testing.T, env Env, line string, files map[string]string) *memory {
	m := &memory{inputs: fstest.MapFS{}, staged: map[string]*bytes.Buffer{}}
	for name, content := range files {
		m.inputs[name] = &fstest.MapFile{Data: []byte(content)}
	}
	env.Stdout, env.Console, env.Files = &m.stdout, m, m
	m.code = Run(t.Context(), strings.Fields(line), env)
	return m
}
