package main

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render/atomicfile"
)

// files is the real file system, as a fileio.System.
type files struct {
	atomicfile.Set
	stdin, stdout *os.File
}

func (f *files) Open(name string) (_ fs.File, err error) {
	file := f.stdin
	if name != fileio.Standard {
		if file, err = os.Open(name); err != nil {
			return nil, err
		}
	}
	if info, err := file.Stat(); err == nil {
		f.Protect(info)
	}
	return file, nil
}

func (f *files) Kind(name string) fileio.Kind {
	info, err := os.Stat(name)
	switch {
	case err == nil && f.isStdout(info):
		return fileio.Stdout
	case atomicfile.IsStream(name):
		return fileio.Stream
	case err != nil:
		return fileio.Missing
	case info.IsDir():
		return fileio.Folder
	}
	return fileio.Regular
}

func (f *files) isStdout(file fs.FileInfo) bool {
	// Windows gives devices and pipes no identity, so NUL would be the same as any of them.
	if runtime.GOOS == "windows" && !file.Mode().IsRegular() {
		return false
	}
	stdout, err := f.stdout.Stat()
	return err == nil && os.SameFile(file, stdout)
}

func (f *files) List(folder string) ([]fs.DirEntry, error) { return os.ReadDir(folder) }

func (f *files) Peek(name string) (fs.File, error) {
	if atomicfile.IsStream(name) {
		return nil, fs.ErrInvalid // opening a pipe would wait for its writer
	}
	return os.Open(name)
}

func (f *files) Resolve(name string) string {
	if whole, err := filepath.Abs(name); err == nil {
		name = whole
	}
	if path, err := filepath.EvalSymlinks(name); err == nil {
		return path
	}
	if filepath.Dir(name) == name {
		return name
	}
	return filepath.Join(f.Resolve(filepath.Dir(name)), filepath.Base(name)) // it is not there yet
}

func (f *files) Create(name string) (io.WriteCloser, error) { return f.Set.Create(name) }

func (f *files) HasContent(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}
