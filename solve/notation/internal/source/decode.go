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
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/notation/internal/refusal"
)

// MaxInput is the most bytes that Read accepts.
const MaxInput = 256 << 20

// Read returns all of r as clean UTF-8.
func Read(r io.Reader, name string, option words.Option) (string, error) {
	text, err := Decode(r, name, option)
	return Clean(text), err
}

func errTooLarge() error { return refusal.OverLimit(MaxInput, words.InputTooLarge(MaxInput>>20)) }

// Decode returns all of r as UTF-8. The name of its encoding may be "". The option is
// the one that gave that name, for messages.
func Decode(r io.Reader, name string, option words.Option) (string, error) {
	var named encoding.Encoding
	if name != "" {
		if named = encodingNamed(name); named == nil {
			return "", refusal.BadOption(words.NoSuchEncoding(words.Quoted(name), option))
		}
	}
	text, err := readAll(r)
	if err != nil {
		return "", err
	}
	if isArchive(text) {
		return "", refusal.Unreadable(words.IsArchive)
	}
	if e := encodingOf(text, named); e != nil {
		// Bad bytes decode to U+FFFD, so only the limit can fail this.
		if text, err = readAll(e.NewDecoder().Reader(strings.NewReader(text))); err != nil {
			return "", err
		}
	}
	if !isText(text) {
		return "", refusal.Unreadable(words.NotText(option))
	}
	return text, nil
}

func readAll(r io.Reader) (string, error) {
	if r == nil {
		return "", refusal.BadOption(words.NilReader)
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

// encodingOf returns nil for UTF-8. A byte order mark outranks a name.
func encodingOf(raw string, named encoding.Encoding) encoding.Encoding {
	little, big := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	switch {
	case strings.HasPrefix(raw, "\xff\xfe\x00\x00"), strings.HasPrefix(raw, "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case strings.HasPrefix(raw, "\xff\xfe"), strings.HasPrefix(raw, "\xfe\xff"):
		return little
	case strings.HasPrefix(raw, "\xef\xbb\xbf"):
		return nil
	case named != nil:
		return named
	}
	head := raw[:min(len(raw), 4096)]
	switch side := zeroSide(head); {
	case side == 1:
		return little
	case side == 0:
		return big
	case utf8.ValidString(raw) || mostlyUTF8(head):
		return nil
	}
	return simplifiedchinese.GB18030
}

// zeroSide returns which byte of a pair is zero in the ASCII characters of UTF-16,
// or -1 for other text. Line ends decide first, because box drawing and full-width
// spaces have their zero on the other side.
func zeroSide(raw string) int {
	var zeros, ends [2]int
	for i := range len(raw) &^ 1 {
		if raw[i] != 0 {
			continue
		}
		zeros[i%2]++
		if raw[i^1] == '\n' || raw[i^1] == '\r' {
			ends[i%2]++
		}
	}
	allEnds := strings.Count(raw, "\n") + strings.Count(raw, "\r")
	for side, n := range ends {
		if 2*n > allEnds && ends[1-side] == 0 && zeros[0]+zeros[1] > len(raw)/16 {
			return side
		}
	}
	for side, n := range zeros {
		if n > len(raw)/16 && n > 4*zeros[1-side] {
			return side
		}
	}
	return -1
}

// mostlyUTF8 tells UTF-8 with a stray byte, as an unset char prints, from GB18030.
func mostlyUTF8(raw string) bool {
	wide, bad := 0, 0
	for _, r := range raw {
		if r == utf8.RuneError {
			bad++
		} else if r >= 0x800 {
			wide++
		}
	}
	return wide > 4*bad
}

// isText rules out pictures, programs and zipped documents by their control bytes.
func isText(text string) bool {
	var seen uint32 // a bit for each control byte
	for _, c := range []byte(text[:min(len(text), 1024)]) {
		if c < '\a' || c > '\r' && c < 0x1a {
			seen |= 1 << c
		}
	}
	return bits.OnesCount32(seen) < 5
}

// signatures mark gzip, 7z, RAR, xz, Zstandard, bzip2 and tar, each at its offset.
var signatures = []struct {
	at    int
	bytes string
}{
	{0, "\x1f\x8b\x08"}, {0, "7z\xbc\xaf"}, {0, "Rar!\x1a"}, {0, "\xfd7zXZ"}, {0, "\x28\xb5\x2f\xfd"},
	{4, "1AY&SY"}, {257, "ustar\x00"}, {257, "ustar  \x00"},
}

// isArchive reports whether the bytes are files packed together. Office and OpenDocument
// files are zips too, but unpacking one would not help.
func isArchive(raw string) bool {
	for _, s := range signatures {
		if strings.HasPrefix(raw[min(s.at, len(raw)):], s.bytes) {
			return true
		}
	}
	if !strings.HasPrefix(raw, "PK") {
		return false
	}
	packed, _ := zip.NewReader(strings.NewReader(raw), int64(len(raw))) // nil unless it is a zip
	return packed != nil && !slices.ContainsFunc(packed.File, func(f *zip.File) bool {
		return f.Name == "[Content_Types].xml" || f.Name == "mimetype"
	})
}
