package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// A format is a value of --format.
type format string

const (
	formatText format = "text"
	formatList format = "list"
	formatJSON format = "json"
	formatPNG         = format(render.PNG)
	formatSVG         = format(render.SVG)
	formatPDF         = format(render.PDF)
	formatGIF         = format(render.GIF)
)

func allFormats() []format {
	return []format{formatText, formatList, formatJSON, formatPNG, formatSVG, formatPDF, formatGIF}
}

func (f format) isPicture() bool { return f != formatText && f != formatList && f != formatJSON }

func (f format) notation() notation.Format {
	return map[format]notation.Format{formatList: notation.List, formatJSON: notation.JSON}[f]
}

// An output is one place that a result goes to.
type output struct {
	path   string // "" is standard output
	format format
}

func (o output) name() string { return cmp.Or(o.path, "standard output") }

// stepMark is where a name takes a step's number.
var stepMark = regexp.MustCompile(`%d|%0\d{1,2}d|\{step\}`)

func (o output) isPattern() bool { return stepMark.MatchString(o.path) }

// numbered returns a pattern's name for one of the files up to last.
func (o output) numbered(n, last int) string {
	return stepMark.ReplaceAllStringFunc(o.path, func(mark string) string {
		if mark == "{step}" {
			return fmt.Sprintf("%0*d", len(strconv.Itoa(last)), n)
		}
		return fmt.Sprintf(mark, n)
	})
}

type outputFlags struct {
	formats []format // those that the command has; the first is its default
	paths   []string
	format  format
}

func (o *outputFlags) add(f *pflag.FlagSet) {
	formats := named(o.formats...)
	f.VarP(repeated(&o.paths, func(s string) (string, error) { return s, nil }), "output", "o", "`FILE`: "+o.extensions()+"; may repeat")
	f.Var(choice(&o.format, formats), "format", "`NAME`: for standard output: "+strings.Join(formats.names, ", "))
}

func (o *outputFlags) extensions() string {
	var list []string
	for _, f := range o.formats {
		if f != formatList {
			list = append(list, "."+strings.Replace(string(f), "text", "txt", 1))
		}
	}
	return strings.Join(list, " ")
}

// resolve gives each output its format.
func (o *outputFlags) resolve(a *app) ([]output, error) {
	paths := o.paths
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	outputs := make([]output, len(paths))
	for i, path := range paths {
		var err error
		if outputs[i], err = o.output(path); err != nil {
			return nil, err
		}
		if slices.Contains(paths[:i], path) {
			return nil, fmt.Errorf("%s %w", outputs[i].name(), errWrittenTwice)
		}
		binary := outputs[i].format.isPicture() && outputs[i].format != formatSVG
		if binary && isTerminal(a.stdout) && (path == "-" || a.files.isStdout(path)) {
			return nil, fmt.Errorf("a %s is not for a terminal; save it with -o figure.%s", strings.ToUpper(string(outputs[i].format)), outputs[i].format)
		}
	}
	if o.format != "" && !slices.ContainsFunc(outputs, func(out output) bool { return out.format == o.format }) {
		return nil, fmt.Errorf("--format %s applies to no output, since a file's extension picks its format; rename the file, or leave --format out", o.format)
	}
	return outputs, nil
}

func (o *outputFlags) output(path string) (output, error) {
	chosen := cmp.Or(o.format, o.formats[0])
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	out := output{path, format(extension)}
	switch {
	case path == "":
		return out, errors.New("-o has an empty name; give a file, or - for standard output")
	case path == "-":
		return output{format: chosen}, nil
	case extension == "txt" && chosen == formatList:
		out.format = formatList
	case extension == "txt":
		out.format = formatText
	case out.format == formatText || out.format == formatList:
		out.format = ""
	}
	if !slices.Contains(o.formats, out.format) {
		if isStream(path) {
			return output{path, chosen}, nil
		}
		offer := didYouMean(extension, ".", named(slices.DeleteFunc(slices.Clone(o.formats), func(f format) bool { return !f.isPicture() })...).names)
		return out, fmt.Errorf("the extension of %s is none of %s%s", path, o.extensions(), cmp.Or(offer, "; end the name in one of them"))
	}
	if out.isPattern() && (!out.format.isPicture() || out.format == formatGIF) {
		return out, fmt.Errorf("%s has %s in its name, which asks for a file a step; those are .png, .svg or .pdf", path, stepMark.FindString(path))
	}
	return out, nil
}
