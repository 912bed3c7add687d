// Package job turns a request into named outputs. It knows no flag, file or
// terminal: a front fills in a [Figure] or a [Marking], and lends it a [Host].
package job

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Host is all that a job may touch.
type Host interface {
	Open(name string) (io.ReadCloser, error)
	// Names returns what a folder holds, or nothing if that cannot be learnt.
	Names(folder string) []string
	// Vet refuses, before any work, an output that it would be a mistake to write.
	Vet(name string) error
	Write(name string, content func(io.Writer) error) error

	// Note tells what the user may not care to hear, and Warn what they must.
	Note(words.Message)
	Warn(words.Message)
	// Begin replaces the task in hand, and returns the way to tell its progress.
	Begin(task words.Message) func(done float64)
}

// Stream is the name of the front's own input and output. What is written to it
// cannot be taken back.
const Stream = "-"

// InputName returns what messages call an input.
func InputName(name string) words.Message {
	if name == Stream {
		return words.StandardInput
	}
	return words.Verbatim(legible(name))
}

// legible spells as %XX the bytes of a name that cannot be shown, such as those of GBK, so that two names stay two.
func legible(name string) string {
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

// OutputName returns what messages call an output.
func OutputName(name string) words.Message {
	if name == Stream {
		return words.StandardOutput
	}
	return words.Verbatim(name)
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

// A Format is a way to write a result.
type Format string

// The formats.
const (
	Text Format = "text"
	List Format = "list"
	JSON Format = "json"
	CSV  Format = "csv"
	PNG         = Format(render.PNG)
	SVG         = Format(render.SVG)
	PDF         = Format(render.PDF)
	GIF         = Format(render.GIF)
	HTML        = Format(render.HTML)
)

// IsPicture reports whether the format is one of package render.
func (f Format) IsPicture() bool { return f == PNG || f == GIF || f.isVector() }

// Plays reports whether one file of the format shows steps in turn.
func (f Format) Plays() bool { return f == GIF || f == HTML }

func (f Format) isVector() bool { return f == SVG || f == PDF || f == HTML }

// An Output is one place that a result goes to.
type Output struct {
	Name   string
	Format Format
	// Words are for the reader of its text, who may not be the figures' reader.
	Words words.Printer
	// Colored asks for a tiling's text in a terminal's colours.
	Colored bool
}

func (o Output) isPicture() bool { return o.Format.IsPicture() }

// stepMark is where a name takes a step's number.
var stepMark = regexp.MustCompile(`%d|%0\d{1,2}d|\{step\}`)

// StepMark returns the part of the name that asks for an output a step, or "".
func (o Output) StepMark() string { return stepMark.FindString(o.Name) }

// numbered returns the name for one of the steps up to last.
func (o Output) numbered(n, last int) string {
	return stepMark.ReplaceAllStringFunc(o.Name, func(mark string) string {
		if mark == "{step}" {
			return fmt.Sprintf("%0*d", len(strconv.Itoa(last)), n)
		}
		return fmt.Sprintf(mark, n)
	})
}

// Existing returns the files that have the output's name, with any step or any input's name for its marks.
func (o Output) Existing(host Host) []string {
	mark, filling := stepMark, `\d+`
	if o.isForEach() {
		mark, filling = nameMark, `.+`
	}
	var find func(name string) []string
	find = func(name string) (found []string) {
		if !mark.MatchString(name) {
			return []string{name}
		}
		parts := mark.Split(legible(filepath.Base(name)), -1)
		for i := range parts {
			parts[i] = regexp.QuoteMeta(parts[i])
		}
		pattern := regexp.MustCompile("^" + strings.Join(parts, filling) + "$")
		for _, folder := range find(filepath.Dir(name)) { // which may have marks too
			for _, entry := range host.Names(folder) {
				if pattern.MatchString(legible(entry)) {
					found = append(found, filepath.Join(folder, entry))
				}
			}
		}
		return found
	}
	return find(filepath.Clean(o.Name))
}

func (o Output) writeOptions(base solve.Base) *notation.WriteOptions {
	format := map[Format]notation.Format{List: notation.List, JSON: notation.JSON, CSV: notation.CSV}[o.Format]
	return &notation.WriteOptions{Format: format, Base: base}
}

// A call is what every part of one job shares.
type call struct {
	Host
	base solve.Base
}

// warnOf lists the first few of an answer's faults. With more, there are others uncounted.
func (c call) warnOf(faults int, more bool, message func(i int, language solve.Language) string) {
	const few = 10
	for i := range min(faults, few) {
		c.Warn(words.FaultWarning(inAnyLanguage(func(l solve.Language) string { return message(i, l) })))
	}
	if faults > few && more {
		c.Warn(words.AtLeastMoreFaults(faults - few))
	} else if faults > few {
		c.Warn(words.MoreFaultsWarning(faults - few))
	}
}

// inAnyLanguage is text that a library words, once the host has chosen the language.
type inAnyLanguage func(solve.Language) string

func (text inAnyLanguage) Say(p words.Printer) string { return text(solve.Language(p.Language)) }
