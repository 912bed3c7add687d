package notation

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// A Format is a way to write a result.
type Format uint8

// The formats.
const (
	Text Format = iota // the board, one line a row
	List               // one line a tile, or a solution
	JSON               // one object a line, with its version
	CSV                // for verdicts and costs only
)

// The versions of JSON.
const (
	jsonVersion   = 1 // of everything that is not listed below
	regionVersion = 2 // of a tiling that is not on the textbook's board, and of a count of tilings
	newestVersion = regionVersion
)

// WriteOptions adjust how a result is written. Nil means plain text.
type WriteOptions struct {
	Format Format
	// Base numbers the rows and columns of a list. JSON always counts from 0.
	Base solve.Base
	// Palette colours the text of a tiling for a terminal. Nil leaves it plain.
	Palette *Palette
}

// A printer builds output a line at a time, without allocating for each.
type printer struct {
	WriteOptions
	out  *bufio.Writer
	line []byte
}

// write runs body and flushes what it wrote, even if it fails part way.
func write(w io.Writer, o *WriteOptions, body func(*printer) error) error {
	p := &printer{}
	if o != nil {
		p.WriteOptions = *o
	}
	switch {
	case w == nil:
		return newError(BadOption, words.NilWriter)
	case p.Format > JSON:
		return p.cannotWrite(words.NoSuchTextFormat(int(p.Format)).For("WriteOptions.Format"))
	}
	p.out = bufio.NewWriterSize(w, 32<<10)
	return cmp.Or(body(p), p.out.Flush())
}

func (p *printer) cannotWrite(text words.Message) error { return &FormatError{text, p.Base} }

func (p *printer) text(s string) { p.line = append(p.line, s...) }

func (p *printer) textf(format string, a ...any) { p.line = fmt.Appendf(p.line, format, a...) }

func (p *printer) number(n int) { p.line = strconv.AppendInt(p.line, int64(n), 10) }

// between adds the separator before every item but the first.
func (p *printer) between(i int, separator string) {
	if i > 0 {
		p.text(separator)
	}
}

func (p *printer) jsonSquare(s solve.Square) {
	p.text("[")
	p.number(s.Row)
	p.text(",")
	p.number(s.Col)
	p.text("]")
}

// send adds the ending, and hands on what has been built.
func (p *printer) send(ending string) error {
	p.text(ending)
	_, err := p.out.Write(p.line)
	p.line = p.line[:0]
	return err
}
