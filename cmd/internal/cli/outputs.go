package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

func pictureFormats() []job.Format { return []job.Format{job.PNG, job.SVG, job.PDF, job.GIF, job.HTML} }

func allFormats() []job.Format {
	return append([]job.Format{job.Text, job.List, job.JSON}, pictureFormats()...)
}

type outputFlags struct {
	formats []job.Format // those that the command has; the first is its default
	names   []string
	format  job.Format
}

func (o *outputFlags) group(a *app) group {
	formats := named(o.formats...)
	return group{words.OutputHeading, append([]flag{
		option("output", "FILE", words.FlagOutput(o.extensions()), repeated(&o.names, asTyped)).withLetter("o"),
		option("format", "NAME", words.FlagFormat(formats.list()), choice(&o.format, formats)),
	}, a.commonFlags()...)}
}

func (o *outputFlags) extensions() string {
	var list []string
	for _, f := range o.formats {
		if f != job.List {
			list = append(list, "."+strings.Replace(string(f), "text", "txt", 1))
		}
	}
	return strings.Join(list, " ")
}

// resolve gives each output its format and its language.
func (o *outputFlags) resolve(a *app) ([]job.Output, error) {
	names := o.names
	if len(names) == 0 {
		names = []string{job.Stream}
	}
	outputs := make([]job.Output, len(names))
	for i, name := range names {
		format, err := o.formatOf(a, name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(names[:i], name) {
			return nil, words.WrittenTwice(job.OutputName(name))
		}
		if outputs[i], err = a.output(name, format); err != nil {
			return nil, err
		}
	}
	if o.format != "" && !slices.ContainsFunc(outputs, func(out job.Output) bool { return out.Format == o.format }) {
		return nil, words.FormatUnused(string(o.format))
	}
	return outputs, nil
}

func (a *app) output(name string, format job.Format) (job.Output, error) {
	out := job.Output{Name: name, Format: format, Words: a.forFiles()}
	if mark := out.StepMark(); mark != "" && (!format.IsPicture() || format.Plays()) {
		return out, words.NumberedFormat(name, mark)
	}
	if !a.OnScreen || !a.isStdout(name) {
		return out, nil
	}
	if format.IsPicture() && format != job.SVG && format != job.HTML {
		return out, words.NotForTerminal(strings.ToUpper(string(format)), string(format))
	}
	out.Words, out.Colored = a.forUser(), a.InColor && name == job.Stream
	return out, nil
}

func (o *outputFlags) formatOf(a *app, name string) (job.Format, error) {
	chosen := cmp.Or(o.format, o.formats[0])
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
	format := job.Format(extension)
	switch {
	case name == "":
		return "", words.OutputWithoutName
	case name == job.Stream, extension == "txt" && chosen == job.List:
		return chosen, nil
	case extension == "txt":
		format = job.Text
	case format == job.Text || format == job.List:
		format = ""
	}
	if slices.Contains(o.formats, format) {
		return format, nil
	}
	if kind := a.Files.Kind(name); kind == Stream || kind == Stdout {
		return chosen, nil
	}
	refusal := words.UnknownExtension(name, o.extensions())
	pictures := slices.DeleteFunc(slices.Clone(o.formats), func(f job.Format) bool { return !f.IsPicture() })
	if near := closest(extension, named(pictures...).names); near != "" {
		return "", suggesting(refusal, "."+near)
	}
	refusal = words.Besides(refusal, words.EndInExtension)
	if extension == "" {
		return "", words.Besides(refusal, words.QuoteBraces)
	}
	return "", refusal
}
