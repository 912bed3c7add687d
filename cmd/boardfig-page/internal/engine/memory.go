package engine

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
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
func (*memory) Resolve(name string) string          { return name }
func (*memory) Vet(string) error                    { return nil }
func (m *memory) Discard()                          { m.pending, m.updates = nil, nil }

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
