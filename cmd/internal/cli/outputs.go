package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

func extensions(formats []job.Format) string {
	var list []string
	for _, f := range formats {
		if f != job.List {
			list = append(list, "."+strings.Replace(string(f), "text", "txt", 1))
		}
	}
	return strings.Join(list, " ")
}

// resolveOutputs gives each output its format and its language.
func (a *app) resolveOutputs() ([]job.Output, error) {
	names := a.outputNames
	if len(names) == 0 {
		names = []string{job.Stream}
	}
	outputs := make([]job.Output, len(names))
	for i, name := range names {
		format, err := a.formatOf(name)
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
	if a.format != "" && !slices.ContainsFunc(outputs, func(out job.Output) bool { return out.Format == a.format }) {
		return nil, words.FormatUnused(string(a.format))
	}
	return outputs, nil
}

func (a *app) output(name string, format job.Format) (job.Output, error) {
	out := job.Output{Name: name, Format: format, Words: a.filePrinter()}
	if placeholder := out.StepPlaceholder(); placeholder != "" && (!format.IsPicture() || format.Plays()) {
		return out, words.NumberedFormat(name, placeholder)
	}
	if !a.OnScreen || !a.isStdout(name) {
		return out, nil
	}
	if format.IsPicture() && format != job.SVG && format != job.HTML {
		return out, words.NotForTerminal(strings.ToUpper(string(format)), string(format))
	}
	out.Words, out.Colored = a.userPrinter(), a.InColor && name == job.Stream
	return out, nil
}

func (a *app) formatOf(name string) (job.Format, error) {
	formats := a.command.formats
	chosen := cmp.Or(a.format, formats[0])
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
	if slices.Contains(formats, format) {
		return format, nil
	}
	if kind := a.Files.Kind(name); kind == Stream || kind == Stdout {
		return chosen, nil
	}
	refusal := words.UnknownExtension(name, extensions(formats))
	pictures := slices.DeleteFunc(slices.Clone(formats), func(f job.Format) bool { return !f.IsPicture() })
	if near := closest(extension, named(pictures...).names); near != "" {
		return "", withSuggestion(refusal, "."+near)
	}
	refusal = words.Besides(refusal, words.EndInExtension)
	if extension == "" {
		return "", words.Besides(refusal, words.QuoteBraces)
	}
	return "", refusal
}
