package classify

import (
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	v "github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
)

// A number is one that stands outside every answer, with what it is taken to mean.
type number struct {
	line    int32
	value   string
	clause  string // the part of its line between commas or stops
	wording table.Wording
	meaning *meaning
	unique  bool // its words allow it to leave out turns and mirrors
}

// A meaning is a named rule for the words round a number.
type meaning struct {
	name    string
	role    Role
	why     words.Message
	applies func(c surroundings) bool
}

// Surroundings are the words round a number.
type surroundings struct {
	line   string
	clause string // the part of the line between commas or stops
	label  string // the words before the number, back to the number or the colon before those
	before string // all back to the number before
	after  string // all up to the next number
	value  string
}

// The meanings that only a number's place in the file can give it.
var (
	alone     = &meaning{name: "alone", role: Count, why: words.WhyAlone}
	numbering = &meaning{name: "numbering", role: Remark, why: words.WhyNumbering}
	typed     = &meaning{name: "typed", role: Input, why: words.WhyTyped}
	listed    = &meaning{name: "listed", role: Remark, why: words.WhyListed}
	aside     = &meaning{name: "aside", role: Remark, why: words.WhyAside}
	none      = &meaning{name: "none", role: Count, why: words.WhyNone}
	inTiling  = &meaning{name: "in-tiling", role: Remark, why: words.WhyInTiling}
)

// The meanings that words give, of which the first that applies holds.
var (
	system    = &meaning{"system", Remark, words.WhySystem, isSystem}          // "Process returned 0"
	counted   = &meaning{"counted", Count, words.WhyCounted, isCounted}        // "92 solutions", "92种"
	timing    = &meaning{"time", Remark, words.WhyTime, isTime}                // "3 ms", "用时：2"
	side      = &meaning{"side", Input, words.WhySide, isSide}                 // "n = 8", "8皇后"
	ordinal   = &meaning{"ordinal", Remark, words.WhyOrdinal, isOrdinal}       // "Solution 3", "第3种"
	statistic = &meaning{"statistic", Remark, words.WhyStatistic, isStatistic} // "Steps: 15"
	prompted  = &meaning{"prompted", Input, words.WhyPrompted, isPrompted}     // "Enter k: 2"
	labelled  = &meaning{"labelled", Count, words.WhyCounted, isLabelled}      // "Number of solutions: 92"
	total     = &meaning{"total", Count, words.WhyCounted, isTotal}            // "Total: 92"
	result    = &meaning{"result", Count, words.WhyResult, isResult}           // "Result: 92"
	unknown   = &meaning{"unknown", Count, words.WhyUnknown, nil}              // "7个找到了"

	meanings = []*meaning{system, counted, timing, side, ordinal, statistic, prompted, labelled, total, result}
)

func isSystem(c surroundings) bool { return v.System.In(c.line) && !v.Solutions.In(c.clause) }

func isCounted(c surroundings) bool {
	if v.Ordinals.Ends(c.before) || v.Statistics.Begins(c.after) || v.Sides.Begins(c.after) {
		return false
	}
	// A few adjectives may come between: "92 distinct valid solutions".
	following := v.Words(c.after)
	english := strings.Join(following[:min(len(following), 3)], " ")
	isValue := strings.ContainsAny(c.after, ":=")
	isSize := v.Sizes.Ends(strings.TrimRight(c.before, ":= "))
	named := v.Solutions.In(english) && !v.TimeUnits.Begins(c.after) && strings.HasPrefix(c.after, " ")
	return v.Measures.Begins(c.after) || named && !isValue && !isSize
}

func isTime(c surroundings) bool {
	// A clock or a date has its numbers joined by one mark.
	joined := slices.ContainsFunc([]string{":", "-", "/"}, func(mark string) bool {
		return c.before == mark && len(c.value) == 2 || c.after == mark && strings.Count(c.line, mark) > 1
	})
	return joined || v.TimeUnits.Begins(c.after) || v.Times.In(c.label)
}

func isSide(c surroundings) bool {
	named := v.Sizes.Ends(c.label) && !v.Solutions.In(c.label)
	inTitle := v.Sides.Begins(c.after) && !v.Ordinals.Ends(c.before)
	label := v.Words(c.label)
	assigned := strings.TrimRight(c.before, ":= ") != c.before && label != nil && label[len(label)-1] == "n"
	return named || inTitle || assigned || slices.Contains([]string{"x", "×", "*", "by"}, strings.TrimSpace(c.before))
}

// isOrdinal also takes the digits that are part of a name, as in "x64", and of "3/92".
func isOrdinal(c surroundings) bool {
	inName := c.before != "" && v.Words(c.before[len(c.before)-1:]) != nil && !v.Totals.Ends(c.before)
	heads := c.label == "" && strings.IndexAny(c.after, ":.)") == 0
	return v.Ordinals.Ends(c.before) || table.HasOrdinalEnding(c.after) || inName || heads
}

func isStatistic(c surroundings) bool {
	logged := v.Logs.In(c.label) && !v.Solutions.In(c.clause) && !v.Totals.In(c.label)
	return v.Statistics.Begins(c.after) || v.Statistics.In(c.label) && !v.Solutions.In(c.label) || logged
}

func isPrompted(c surroundings) bool { return v.Prompts.In(c.label) && !v.Solutions.In(c.label) }

func isLabelled(c surroundings) bool {
	return v.Solutions.In(c.clause) &&
		(v.Totals.In(c.clause) || v.Only(c.label, v.Solutions, v.Fillers, v.Unique, v.Sides))
}

func isTotal(c surroundings) bool {
	return v.Totals.In(c.label) && v.Only(c.label, v.Totals, v.Fillers, v.Sides) && v.Only(c.after, v.Fillers, v.Units)
}

func isResult(c surroundings) bool {
	return v.Results.In(c.label) || v.Solutions.In(c.label+c.after)
}

const clauseEnds = ",;。!\t"

// numbersIn returns the numbers of a remark, each with the meaning that its words give it.
func numbersIn(r table.Remark) (numbers []number) {
	text := r.Text[:min(len(r.Text), 1000)]
	numerals := joinThousands(text, slices.Collect(table.Numerals(text)))
	for i, n := range numerals {
		from, to := 0, len(text)
		if i > 0 {
			from = numerals[i-1].End
		}
		if i+1 < len(numerals) {
			to = numerals[i+1].Start
		}
		c := surroundings{line: text, value: strings.ReplaceAll(text[n.Start:n.End], ",", "")}
		c.before, c.after = sinceLast(text[from:n.Start], ",;。!"), untilFirst(text[n.End:to], clauseEnds)
		c.label = sinceLast(strings.TrimRight(text[from:n.Start], ":= \t,;"), ":,;。!")
		c.clause = sinceLast(strings.TrimRight(text[:n.Start], " \t,;"), ",;。!") +
			untilFirst(text[n.Start:], clauseEnds)
		f := number{line: r.Line, value: c.value, clause: c.clause, wording: table.WordingOf(r.Text), meaning: unknown}
		f.unique = v.Unique.In(c.label + c.after)
		if at := slices.IndexFunc(meanings, func(m *meaning) bool { return m.applies(c) }); at >= 0 {
			f.meaning = meanings[at]
		}
		numbers = append(numbers, f)
	}
	if statesNone(r) {
		numbers = append(numbers, number{line: r.Line, value: "0", meaning: none})
	}
	return numbers
}

func statesNone(r table.Remark) bool {
	return v.None.In(r.Text) && !v.Further.In(r.Text) && !v.Logs.In(r.Text) && !v.Errors.In(r.Text)
}

// joinThousands makes one numeral of "14,200".
func joinThousands(text string, all []table.Numeral) (joined []table.Numeral) {
	for _, n := range all {
		if last := len(joined) - 1; last >= 0 && n.End-n.Start == 3 && text[joined[last].End:n.Start] == "," {
			joined[last].End = n.End
		} else {
			joined = append(joined, n)
		}
	}
	return joined
}

// sinceLast returns the text after the last of the marks, or all of it.
func sinceLast(text, marks string) string {
	return strings.TrimLeft(text[max(strings.LastIndexAny(text, marks), 0):], marks)
}

func untilFirst(text, marks string) string {
	if i := strings.IndexAny(text, marks); i >= 0 {
		return text[:i]
	}
	return text
}
