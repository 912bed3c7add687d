package pdf

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"fmt"
	"strings"
	"unicode/utf16"
)

// A ref is the number of a PDF object. It prints as a reference to that object.
type ref int

func (r ref) String() string { return fmt.Sprintf("%d 0 R", int(r)) }

// list formats references as a PDF array.
func list(refs []ref) string { return fmt.Sprint(refs) }

// A file writes numbered PDF objects in any order, and then their cross-reference table. Its buffered writer
// keeps the first error.
type file struct {
	out     *bufio.Writer
	written int
	offsets []int
	err     error
}

func (f *file) printf(format string, args ...any) {
	n, err := fmt.Fprintf(f.out, format, args...)
	f.written, f.err = f.written+n, err
}

// reserve returns the number for an object that will be written later.
func (f *file) reserve() ref {
	f.offsets = append(f.offsets, 0)
	return ref(len(f.offsets))
}

func (f *file) object(r ref, format string, args ...any) {
	f.offsets[r-1] = f.written
	f.printf("%d 0 obj\n%s\nendobj\n", int(r), fmt.Sprintf(format, args...))
}

// A stream is the data of a PDF stream object. It is compressed as it is written, because a page of a million
// stamps is large.
type stream struct {
	compressed bytes.Buffer
	deflater   *zlib.Writer
}

// write appends data. It cannot fail, since it writes to memory.
func (s *stream) write(data []byte) {
	if s.deflater == nil {
		s.deflater = zlib.NewWriter(&s.compressed)
	}
	_, _ = s.deflater.Write(data)
}

// stream writes s as an object, and empties it for the next use.
func (f *file) stream(entries string, s *stream) ref {
	_ = s.deflater.Close()
	r := f.reserve()
	f.object(r, "<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream",
		entries, s.compressed.Len(), s.compressed.Bytes())
	s.compressed.Reset()
	s.deflater.Reset(&s.compressed)
	return r
}

// finish writes the cross-reference table and the trailer, and flushes the file.
func (f *file) finish(catalog, info ref) error {
	start := f.written
	f.printf("xref\n0 %d\n0000000000 65535 f \n", len(f.offsets)+1)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d/Root %v/Info %v>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets)+1, catalog, info, start)
	return f.out.Flush()
}

// textString encodes text as a PDF string in hexadecimal UTF-16, which needs no escaping.
func textString(text string) string {
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&b, "%04X", unit)
	}
	return "<FEFF" + b.String() + ">"
}
