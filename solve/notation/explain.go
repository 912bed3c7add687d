package notation

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/classify"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// An Explanation gives the role of each line of an input, and the reason for it.
type Explanation struct{ lines []explained }

// An explained is one line of the input, or the lines from first to last of a run that is shortened.
type explained struct {
	first, last int
	text        string
	parts       []classify.Part
}

// Explain is like [Read], but also returns the role of each line. It does so even if it returns an error,
// unless the input cannot be split into lines at all.
func Explain(ctx context.Context, r io.Reader, o *ReadOptions) (*Answers, *Explanation, error) {
	var in reading
	if err := in.run(ctx, r, o); err != nil {
		return nil, in.explanation(), err
	}
	return in.answers, in.explanation(), nil
}

func (in *reading) explanation() *Explanation {
	// A run of like lines keeps its first few and its last.
	const head, longestText = 16, 160
	if in.file == nil && in.json == nil {
		return nil
	}
	e, number, alike := &Explanation{}, 0, 0
	for line := range strings.Lines(in.text) {
		number++
		shortened := table.Shorten(strings.TrimRight(line, " \t\n"), longestText)
		next := explained{number, number, shortened, in.parts(int32(number), line)}
		n := len(e.lines)
		alike++
		sameRule := func(a, b classify.Part) bool { return a.Rule == b.Rule }
		if n == 0 || !slices.EqualFunc(e.lines[n-1].parts, next.parts, sameRule) {
			alike = 1
		}
		if alike > head+2 {
			e.lines[n-2].last, e.lines[n-2].text, e.lines = number-1, "…", e.lines[:n-1]
		}
		e.lines = append(e.lines, next)
	}
	return e
}

func (in *reading) parts(number int32, line string) []classify.Part {
	for len(in.json) > 1 && in.json[0].Last < number {
		in.json = in.json[1:]
	}
	switch {
	case strings.TrimSpace(line) == "":
		return []classify.Part{{Role: classify.Layout, Rule: "blank", Why: words.WhyBlank}}
	case in.file != nil:
		return in.file.Parts(number)
	case in.json[0].First <= number && number <= in.json[0].Last:
		return []classify.Part{{Role: classify.Answer, Rule: "json", Why: words.WhyJSON}}
	}
	return []classify.Part{{Role: classify.Remark, Rule: "words", Why: words.WhyWords}}
}

// Lines returns the lines of the input, each with its number before it and its role after it. A long run of
// similar lines is shortened.
func (e *Explanation) Lines(language solve.Language) (lines []string) {
	if e == nil {
		return nil
	}
	const widest = 40 // the parts line up after any text that is no wider
	column := 0
	for _, l := range e.lines {
		if width := displayWidth(l.text); width <= widest {
			column = max(column, width)
		}
	}
	for _, l := range e.lines {
		var parts words.Message
		for _, p := range l.parts {
			parts = hint.Join(words.Besides, parts, words.PartAndWhy(p.Role.Name(), p.Why))
		}
		number := strconv.Itoa(l.first)
		if l.last > l.first {
			number += "–" + strconv.Itoa(l.last)
		}
		text := strings.ReplaceAll(l.text, "\t", " ")
		text += strings.Repeat(" ", max(column-displayWidth(text), 0))
		message := words.ExplainedLine(fmt.Sprintf("%4s", number), text, parts)
		lines = append(lines, language.Explain(message, solve.FromOne))
	}
	return lines
}

// displayWidth counts a terminal's columns, of which a Chinese character takes two.
func displayWidth(text string) (columns int) {
	for _, r := range text {
		columns++
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			columns++
		}
	}
	return columns
}
