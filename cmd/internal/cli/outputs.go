package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A format is a way to write a result.
type format string

const (
	textFormat format = "text"
	listFormat format = "list"
	jsonFormat format = "json"
	csvFormat  format = "csv"
	mp4Format  format = "mp4"
	pngFormat         = format(render.PNG)
	svgFormat         = format(render.SVG)
	pdfFormat         = format(render.PDF)
	gifFormat         = format(render.GIF)
	htmlFormat        = format(render.HTML)
)

func (f format) isPicture() bool { return f == pngFormat || f.isAnimation() || f.isVector() }

func (f format) isVector() bool { return f == svgFormat || f == pdfFormat || f == htmlFormat }

// isAnimation reports whether a file of this format shows the steps one after another, with no flag to ask for that.
func (f format) isAnimation() bool { return f == gifFormat || f == htmlFormat || f == mp4Format }

// extensions lists the file extensions of the formats, for help and messages.
func extensions(formats []format) string {
	var list []string
	for _, f := range formats {
		if f != listFormat {
			list = append(list, "."+strings.Replace(string(f), "text", "txt", 1))
		}
	}
	return strings.Join(list, " ")
}

// An output is a file, a pattern of file names or standard output, with the way to write it.
type output struct {
	name string
	format
	printer words.Printer // for its text, whose language may differ from that of the figures
	colored bool          // a tiling's text gets a terminal's colours
	kind    outputKind    // set by newDelivery
}

// pictureFormat returns the format whose limits and warnings apply. A video's frames are painted as PNGs are.
func (o output) pictureFormat() render.Format {
	if o.format == mp4Format {
		return render.PNG
	}
	return render.Format(o.format)
}

func (o output) writeOptions(base solve.Base) *notation.WriteOptions {
	formats := map[format]notation.Format{listFormat: notation.List, jsonFormat: notation.JSON, csvFormat: notation.CSV}
	return &notation.WriteOptions{Format: formats[o.format], Base: base}
}

func (c *call) anyOutput(is func(output) bool) bool { return slices.ContainsFunc(c.outputs, is) }

// resolveOutputs makes the call's outputs from -o and --format.
func (c *call) resolveOutputs() error {
	names := c.outputNames
	if len(names) == 0 {
		names = []string{fileio.Standard}
	}
	for i, name := range names {
		f, err := c.formatOf(name)
		if err != nil {
			return err
		}
		if slices.Contains(names[:i], name) {
			return words.WrittenTwice(fileio.OutputName(name))
		}
		o := output{name: name, format: f, printer: c.printerFor(name)}
		if placeholder := stepPlaceholder().FindString(name); placeholder != "" && (!f.isPicture() || f.isAnimation()) {
			return words.NumberedFormat(name, placeholder)
		}
		if c.isScreen(name) && f.isPicture() && f != svgFormat && f != htmlFormat {
			return words.NotForTerminal(strings.ToUpper(string(f)), string(f))
		}
		o.colored = c.env.InColor && name == fileio.Standard && c.isScreen(name)
		c.outputs = append(c.outputs, o)
	}
	if c.format != "" && !c.anyOutput(func(o output) bool { return o.format == c.format }) {
		return words.FormatUnused(string(c.format))
	}
	return nil
}

// isScreen reports whether a person reads an output as it is written.
func (c *call) isScreen(name string) bool { return c.env.OnScreen && c.files.IsStdout(name) }

// formatOf returns an output's format: that of its extension or, for a stream, that of --format.
func (c *call) formatOf(name string) (format, error) {
	formats := c.command.formats
	chosen := cmp.Or(c.format, formats[0])
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
	f := format(extension)
	switch {
	case name == "":
		return "", words.OutputWithoutName
	case name == fileio.Standard, extension == "txt" && chosen == listFormat:
		return chosen, nil
	case extension == "txt":
		f = textFormat
	case f == textFormat || f == listFormat:
		f = ""
	}
	if slices.Contains(formats, f) {
		return f, nil
	}
	if kind := c.files.Kind(name); kind == fileio.Stream || kind == fileio.Stdout {
		return chosen, nil
	}
	unknown := words.UnknownExtension(name, extensions(formats))
	pictures := slices.DeleteFunc(slices.Clone(formats), func(f format) bool { return !f.isPicture() })
	if near := closest(extension, named(pictures...).names); near != "" {
		return "", withSuggestion(unknown, "."+near)
	}
	unknown = words.Besides(unknown, words.EndInExtension)
	if extension == "" {
		return "", words.Besides(unknown, words.QuoteBraces)
	}
	return "", unknown
}
