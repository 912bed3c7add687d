package job

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// InputName returns what messages call an input.
func InputName(name string) words.Message {
	if name == Stream {
		return words.StandardInput
	}
	return words.Verbatim(escapeName(name))
}

// escapeName spells as %XX the bytes of a name that cannot be shown, such as those of GBK, so that two names stay two.
func escapeName(name string) string {
	var text strings.Builder
	for len(name) > 0 {
		r, size := utf8.DecodeRuneInString(name)
		if r == utf8.RuneError && size == 1 || r < ' ' {
			fmt.Fprintf(&text, "%%%02X", name[0])
		} else {
			text.WriteRune(r)
		}
		name = name[size:]
	}
	return text.String()
}

// Read is the one way that inputs are read. Its error does not name the input.
func Read(host Host, name string, use func(io.Reader) error) error {
	r, err := host.Open(name)
	if err != nil {
		return err
	}
	defer r.Close()
	return use(r)
}

// ReadNamed is Read for one value, with an error that names the input.
func ReadNamed[T any](host Host, name string, read func(io.Reader) (T, error)) (value T, err error) {
	err = Read(host, name, func(r io.Reader) (err error) {
		value, err = read(r)
		return err
	})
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

func (r *Request) readListing(file io.Reader) (render.Listing, error) {
	tooLarge := words.ListingFarTooLarge(render.MaxListingSize>>20, render.MaxListingLines, render.MaxListingWidth)
	text, err := ReadText(file, r.CodeEncoding, render.MaxListingSize, tooLarge)
	if err != nil {
		return render.Listing{}, err
	}
	return render.ParseListing(text)
}

// readAtMost returns all of r, or fails with tooLarge as soon as it is known to have more than
// limit bytes. A file tells that by its size, and a stream by one byte too many.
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
