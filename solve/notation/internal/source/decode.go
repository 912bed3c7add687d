package source

import (
	"archive/zip"
	"io"
	"io/fs"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
)

// MaxInput is the most bytes that Read accepts.
const MaxInput = 256 << 20

// Read returns all of r as clean UTF-8.
func Read(r io.Reader, name string, option words.Option) (string, error) {
	text, err := Decode(r, name, option)
	return Clean(text), err
}

func errTooLarge() error { return errs.OverLimit(MaxInput, words.InputTooLarge(MaxInput>>20)) }

// Decode returns all of r as UTF-8. The name is that of the encoding, or "" to detect it. Error messages
// suggest the given option as the way to name an encoding.
func Decode(r io.Reader, name string, option words.Option) (string, error) {
	var named encoding.Encoding
	if name != "" {
		if named = encodingNamed(name); named == nil {
			return "", errs.BadOption(words.NoSuchEncoding(words.Quoted(name), option))
		}
	}
	text, err := readAll(r)
	if err != nil {
		return "", err
	}
	if isZipArchive(text) {
		return "", errs.BadInput(words.IsArchive)
	}
	var decoder transform.Transformer = transform.Nop
	if named != nil {
		decoder = named.NewDecoder()
	} else if isGBK(text) {
		decoder = simplifiedchinese.GB18030.NewDecoder()
	}
	// A byte-order mark outranks a name. Bad bytes decode to U+FFFD, and are no error.
	if text, _, err = transform.String(unicode.BOMOverride(decoder), text); err != nil {
		return "", err
	}
	if len(text) > MaxInput {
		return "", errTooLarge()
	}
	if !isText(text) {
		return "", errs.BadInput(words.NotText(option))
	}
	return text, nil
}

func readAll(r io.Reader) (string, error) {
	if r == nil {
		return "", errs.BadOption(words.NilReader)
	}
	var text strings.Builder
	// A file tells its size, which saves reading one that is too large, and copies.
	if file, ok := r.(interface{ Stat() (fs.FileInfo, error) }); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > MaxInput {
				return "", errTooLarge()
			}
			text.Grow(int(info.Size()))
		}
	}
	if _, err := io.Copy(&text, io.LimitReader(r, MaxInput+1)); err != nil {
		return "", err
	}
	if text.Len() > MaxInput {
		return "", errTooLarge()
	}
	return text.String(), nil
}

func encodingNamed(name string) encoding.Encoding {
	name = strings.ToLower(name)
	switch name {
	case "cp936":
		name = "gbk"
	case "utf16", "utf16le", "utf16be":
		name = "utf-" + name[len("utf"):]
	}
	e, _ := htmlindex.Get(name) // nil for a name that it does not know
	return e
}

// isGBK reports whether text with no named encoding is read as GBK, which a Chinese Windows console
// writes. UTF-8 with a stray byte, as printing an unset char gives, stays UTF-8.
func isGBK(raw string) bool {
	wide, bad := 0, 0
	for _, r := range raw[:min(len(raw), 4096)] {
		if r == utf8.RuneError {
			bad++
		} else if r >= 0x800 {
			wide++
		}
	}
	return !utf8.ValidString(raw) && wide <= 4*bad
}

// isText rules out pictures, programs and packed files by their control bytes. It also rules out
// UTF-16 that was not decoded: about half of its bytes are zero, and so are those round each line end.
func isText(text string) bool {
	head := text[:min(len(text), 1024)]
	var seen uint32 // a bit for each control byte
	for _, c := range []byte(head) {
		if c < '\a' || c > '\r' && c < 0x1a {
			seen |= 1 << c
		}
	}
	manyZeros := 9*strings.Count(head, "\x00") > 4*len(head)
	return bits.OnesCount32(seen) < 5 && !manyZeros && !strings.Contains(head, "\x00\n\x00")
}

// isZipArchive is false of Office and OpenDocument files. They are zips too, but unpacking one would not help.
func isZipArchive(raw string) bool {
	if !strings.HasPrefix(raw, "PK") {
		return false
	}
	packed, _ := zip.NewReader(strings.NewReader(raw), int64(len(raw))) // nil unless it is a zip
	return packed != nil && !slices.ContainsFunc(packed.File, func(f *zip.File) bool {
		return f.Name == "[Content_Types].xml" || f.Name == "mimetype"
	})
}
