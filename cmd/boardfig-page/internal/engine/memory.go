package engine

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"time"

	"github.com/boardfig/boardfig/cmd/internal/cli"
)

// A memory is a cli.Files that has the user's inputs, and keeps outputs apart from them.
type memory struct {
	inputs        map[string][]byte
	staged, saved []*output
}

type output struct {
	bytes.Buffer
	name string
}

func (*output) Close() error { return nil }

// An input has no more to tell of itself than its content.
type input struct{ *bytes.Reader }

func (input) Stat() (fs.FileInfo, error) { return nil, fs.ErrInvalid }
func (input) Close() error               { return nil }

func (m *memory) Open(name string) (fs.File, error) {
	data, ok := m.inputs[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return input{bytes.NewReader(data)}, nil
}

func (m *memory) Kind(name string) cli.FileKind {
	if _, ok := m.inputs[name]; ok {
		return cli.Regular
	}
	return cli.NoFile
}

func (*memory) List(string) ([]fs.DirEntry, error)  { return nil, fs.ErrNotExist }
func (m *memory) Peek(name string) (fs.File, error) { return m.Open(name) }
func (*memory) Resolve(name string) string          { return name }
func (*memory) Vet(string) error                    { return nil }
func (m *memory) Discard()                          { m.staged = nil }

func (m *memory) Create(name string) (io.WriteCloser, error) {
	m.staged = append(m.staged, &output{name: name})
	return m.staged[len(m.staged)-1], nil
}

func (m *memory) Commit() error {
	m.saved = m.staged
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
		// The files are PNGs, which do not shrink.
		entry, err := w.CreateHeader(&zip.FileHeader{Name: file.name, Method: zip.Store, Modified: time.Now()})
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
