package fileio

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/notation"
)

// Open opens an input. Its errors, and those of reading the file, do not name the input.
func (f *Files) Open(name string) (fs.File, error) {
	switch {
	case f.StreamError != nil && (name == Standard || name == "/dev/stdin" || f.Kind(name) == Stream):
		return nil, f.StreamError
	case name == Standard && f.stdinOpened:
		return nil, words.StreamReadTwice
	case name == Standard:
		f.stdinOpened = true
	case f.Kind(name) == Folder:
		return nil, words.InputIsFolder
	}
	file, err := f.System.Open(name)
	if err != nil {
		// Windows reports a pattern that matched nothing as a bad name. To the user it is a missing file.
		if hasWildcard(name) && Reason(err).Resembles(words.BadFileName) {
			err = fs.ErrNotExist
		}
		return nil, CannotRead(err)
	}
	return inputFile{file}, nil
}

// An inputFile is a file whose read errors are messages for the user.
type inputFile struct{ fs.File }

func (f inputFile) Read(p []byte) (int, error) {
	n, err := f.File.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		return n, Reason(err)
	}
	return n, err
}

// Parse opens an input and returns what parse makes of it. An error names the input.
func Parse[T any](f *Files, name string, parse func(io.Reader) (T, error)) (value T, _ error) {
	file, err := f.Open(name)
	if err == nil {
		defer file.Close()
		value, err = parse(file)
	}
	if err != nil {
		return value, words.About(InputName(name), err)
	}
	return value, nil
}

// FontData returns the bytes of a font file.
func FontData(r io.Reader) ([]byte, error) {
	const mebibytes = 256
	return readAtMost(r, mebibytes<<20, words.FontTooLarge(mebibytes))
}

// A TextEncoding says how to decode a file whose text may be drawn: a file of calls, a style file or a listing.
type TextEncoding struct {
	Name string // "" for UTF-8
	// UnlessUTF8 says that Name may be meant for another file, so a file that is valid UTF-8 is read as that.
	UnlessUTF8 bool
}

// ReadText returns a text file as UTF-8, and never guesses its encoding. It fails with tooLarge as
// soon as the file has more than limit bytes.
func ReadText(r io.Reader, encoding TextEncoding, limit int64, tooLarge error) (string, error) {
	data, err := readAtMost(r, limit, tooLarge)
	if err != nil {
		return "", err
	}
	if encoding.Name == "" || encoding.UnlessUTF8 && utf8.Valid(data) {
		encoding.Name = "utf-8"
	}
	text, err := notation.ReadText(bytes.NewReader(data), encoding.Name)
	if bad := strings.IndexAny(text, "\ufffd\x00"); bad >= 0 {
		line := words.Line(1 + strings.Count(text[:bad], "\n"))
		return "", words.WrongEncoding(line, strings.ToUpper(encoding.Name)).For("--encoding")
	}
	return text, err
}

// readAtMost returns all of r, or fails with tooLarge as soon as it is known to have more than
// limit bytes. A regular file is judged by its size, without reading it.
func readAtMost(r io.Reader, limit int64, tooLarge error) ([]byte, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > limit {
			return nil, tooLarge
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, err
}
