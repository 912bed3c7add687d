package cli

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// judge checks the answers of an input, and shows the verdict's warning if it has one.
func (c *call) judge(ctx context.Context, name string, answers *notation.Answers) (notation.Verdict, error) {
	v, err := answers.Check(ctx)
	if v.Warning != "" {
		c.warn(words.FileWarning(fileio.InputName(name), warningOf(v)))
	}
	return v, err
}

// warningOf returns a verdict's warning with the flags that would fix it. The verdict itself knows no flags.
func warningOf(v notation.Verdict) words.Message {
	warning := libraryText(func(l solve.Language) string { return v.In(l).Warning })
	return words.Besides(words.Said(warning), words.SetTheProblem)
}

// hintOf returns a verdict's hint, with the flag to give if the answer is of other pieces.
func hintOf(v notation.Verdict) words.Message {
	hint := words.Said(libraryText(func(l solve.Language) string { return v.In(l).Hint.Message }))
	if v.Hint.Code == "other-pieces" {
		return words.Then(hint, words.GivePieces)
	}
	return hint
}

// maxFaultsShown is the number of faults that are listed as warnings. The rest are only counted.
const maxFaultsShown = 10

// warnOfFaults lists the faults of a position that the flags describe.
func (c *call) warnOfFaults(faults []solve.Fault) {
	for _, f := range faults[:min(len(faults), maxFaultsShown)] {
		c.warn(words.FaultWarning(libraryText(func(l solve.Language) string { return f.MessageIn(l, c.style.Base) })))
	}
	if rest := len(faults) - maxFaultsShown; rest > 0 {
		c.warn(words.MoreFaultsWarning(rest))
	}
}

// warnOfVerdict shows a verdict's hint and its first faults. A verdict may have a thousand faults, so
// only those that are shown are put into words.
func (c *call) warnOfVerdict(v notation.Verdict) {
	faults := v.Faults
	v.Faults = nil
	if v.Hint != nil {
		c.warn(words.HintWarning(hintOf(v)))
	}
	for i := range min(len(faults), maxFaultsShown) {
		one := v
		one.Faults = faults[i : i+1]
		c.warn(words.FaultWarning(libraryText(func(l solve.Language) string { return one.In(l).Faults[0].Message })))
	}
	if rest := len(faults) - maxFaultsShown; rest > 0 && v.More {
		c.warn(words.AtLeastMoreFaults(rest))
	} else if rest > 0 {
		c.warn(words.MoreFaultsWarning(rest))
	}
}

// verdictOn returns the part of a verdict that is about one answer, counted from 1, or all of it if pick is 0.
// With wholeFile, it also keeps the faults of the file as a whole.
func verdictOn(v notation.Verdict, pick int, wholeFile bool) notation.Verdict {
	other := func(answer int) bool { return pick > 0 && answer != pick && (answer > 0 || !wholeFile) }
	v.Faults = slices.DeleteFunc(slices.Clone(v.Faults), func(f notation.Fault) bool { return other(f.Answer) })
	if v.Hint != nil && (other(v.Hint.Answer) || len(v.Faults) == 0) {
		v.Hint = nil
	}
	return v
}

// firstAtFault returns the number of the answer that the hint or the first fault is about, or 0.
func firstAtFault(v notation.Verdict) int {
	if v.Hint != nil && v.Hint.Answer > 0 {
		return v.Hint.Answer
	}
	for _, f := range v.Faults {
		if f.Answer > 0 {
			return f.Answer
		}
	}
	return 0
}

// findingOf returns the text that goes under the figure: the hint, or else the first fault.
func findingOf(v notation.Verdict, language render.Language) render.Finding {
	v = v.In(solve.Language(language))
	switch {
	case v.Hint != nil:
		return render.Finding{Text: v.Hint.Message, Squares: v.Hint.Squares}
	case len(v.Faults) > 0:
		text := []rune(v.Faults[0].Message) // which may list the columns of a thousand queens
		if len(text) > render.MaxCaption {
			text = append(text[:render.MaxCaption-1], '…')
		}
		return render.Finding{Text: string(text)}
	}
	return render.Finding{}
}
