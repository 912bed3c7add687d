package job

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// OutputName returns what messages call an output.
func OutputName(name string) words.Message {
	if name == Stream {
		return words.StandardOutput
	}
	return words.Verbatim(name)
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
	Name string
	Format
	// Words are for the reader of its text, who may not be the figures' reader.
	Words words.Printer
	// Colored asks for a tiling's text in a terminal's colours.
	Colored bool
}

// stepPlaceholder is where a name takes a step's number.
var stepPlaceholder = regexp.MustCompile(`%d|%0\d{1,2}d|\{step\}`)

// StepPlaceholder returns the part of the name that asks for an output a step, or "".
func (o Output) StepPlaceholder() string { return stepPlaceholder.FindString(o.Name) }

// numbered returns the name for one of the steps up to last.
func (o Output) numbered(n, last int) string {
	return stepPlaceholder.ReplaceAllStringFunc(o.Name, func(placeholder string) string {
		if placeholder == "{step}" {
			return fmt.Sprintf("%0*d", len(strconv.Itoa(last)), n)
		}
		return fmt.Sprintf(placeholder, n)
	})
}

// Existing returns the files that have the output's name, with any step or any input's name for its placeholders.
func (o Output) Existing(host Host) []string {
	placeholder, filling := stepPlaceholder, `\d+`
	if o.isPerInput() {
		placeholder, filling = namePlaceholder, `.+`
	}
	var find func(name string) []string
	find = func(name string) (found []string) {
		if !placeholder.MatchString(name) {
			return []string{name}
		}
		parts := placeholder.Split(escapeName(filepath.Base(name)), -1)
		for i := range parts {
			parts[i] = regexp.QuoteMeta(parts[i])
		}
		pattern := regexp.MustCompile("^" + strings.Join(parts, filling) + "$")
		for _, folder := range find(filepath.Dir(name)) { // which may have placeholders too
			for _, entry := range host.Names(folder) {
				if pattern.MatchString(escapeName(entry)) {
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
