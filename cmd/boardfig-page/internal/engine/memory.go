package engine

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
)

// MostInputBytes is the size of the largest file that the page reads. The reader needs several times that in memory.
const MostInputBytes = 64 << 20

// An Input is one of the user's files, or the reason why the browser did not read it. A failure is reported
// only when the file is opened, so the rest of a class is still marked.
type Input struct {
	Data    []byte
	Failure Failure
}

// A Failure is why an input was not read. It is "" if it was.
type Failure string

// The failures, as files.js names them.
const (
	TooLarge   Failure = "too large"
	Unreadable Failure = "unreadable"
)

// A memory is a fileio.System in memory. Outputs are kept apart from the user's inputs, so they never replace one.
type memory struct {
	inputs         map[string]Input
	pending, saved []*output
	updates        []update
}

type update struct {
	name string
	edit func(old []byte) []byte
}

type output struct {
	bytes.Buffer
	name string
}

func (*output) Close() error { return nil }

// An openInput is an fs.File that has content, but no file information.
type openInput struct{ *bytes.Reader }

func (openInput) Stat() (fs.FileInfo, error) { return nil, fs.ErrInvalid }
func (openInput) Close() error               { return nil }

func (m *memory) Open(name string) (fs.File, error) {
	input, ok := m.inputs[name]
	switch {
	case !ok:
		return nil, fs.ErrNotExist
	case input.Failure == TooLarge:
		return nil, words.TooLargeForBrowser(MostInputBytes >> 20)
	case input.Failure == Unreadable:
		return nil, words.BrowserCannotRead
	}
	return openInput{bytes.NewReader(input.Data)}, nil
}

func (m *memory) Kind(name string) fileio.Kind {
	if _, ok := m.inputs[name]; ok {
		return fileio.Regular
	}
	return fileio.Missing
}

func (*memory) List(string) ([]fs.DirEntry, error)  { return nil, fs.ErrNotExist }
func (m *memory) Peek(name string) (fs.File, error) { return m.Open(name) }
func (*memory) Vet(string) error                    { return nil }
func (m *memory) Discard()                          { m.pending, m.updates = nil, nil }

// copyNumber matches the number that files.js adds to a name that is already taken.
var copyNumber = regexp.MustCompile(` \(\d+\)(\.[^.]*)?$`)

// Resolve returns one name for a file that the user has given twice, such as a problem that is also in a class's
// folder. The browser does not tell the path of a file that is chosen alone, so it is known by its name and content.
// If there are several such files, it is taken to be the one in the outermost folder, if only one is there.
func (m *memory) Resolve(name string) string {
	input, isInput := m.inputs[name]
	if !isInput || input.Failure != "" || depth(name) > 0 {
		return name
	}
	ownName := func(name string) string { return copyNumber.ReplaceAllString(path.Base(name), "$1") }
	own := ownName(name)
	stem := strings.TrimSuffix(own, path.Ext(own))
	var alone, inFolders []string
	for other, content := range m.inputs {
		switch {
		// The stem is tested first for speed, since a class may have hundreds of equal answers.
		case !strings.Contains(other, stem) || ownName(other) != own || !bytes.Equal(content.Data, input.Data):
		case depth(other) == 0:
			alone = append(alone, other)
		default:
			inFolders = append(inFolders, other)
		}
	}
	slices.SortFunc(inFolders, func(a, b string) int { return depth(a) - depth(b) })
	if len(inFolders) == 1 || len(inFolders) > 1 && depth(inFolders[0]) < depth(inFolders[1]) {
		return inFolders[0]
	}
	return slices.Max(append(alone, name))
}

// depth returns the number of folders in a path.
func depth(name string) int { return strings.Count(path.Clean(name), "/") }

func (m *memory) Create(name string) (io.WriteCloser, error) {
	m.pending = append(m.pending, &output{name: name})
	return m.pending[len(m.pending)-1], nil
}

// HasContent is always false, since a download replaces no file.
func (*memory) HasContent(string) bool { return false }
func (*memory) Remove(string) error    { return nil }

func (m *memory) Update(name string, edit func(old []byte) []byte) {
	m.updates = append(m.updates, update{name, edit})
}

func (m *memory) Commit() error {
	m.saved = m.pending
	for _, u := range m.updates {
		m.saved = append(m.saved, &output{Buffer: *bytes.NewBuffer(u.edit(nil)), name: u.name})
	}
	return nil
}

// download returns the first file that was saved, or an archive of all.
func (m *memory) download(archive bool) ([]byte, error) {
	if !archive {
		return m.saved[0].Bytes(), nil
	}
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, file := range m.saved {
		// Even PNGs are deflated. An entry's size is written after its data, so a streaming
		// reader can find the end of an entry only if it is deflated.
		entry, err := w.CreateHeader(&zip.FileHeader{Name: file.name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.WriteTo(entry)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return data.Bytes(), err
}
