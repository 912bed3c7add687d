package classify

import (
	"sort"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
)

// A tally goes through the numbers in a file that lists solutions, and separates its totals from the numbers
// that only label the solutions.
type tally struct {
	*File
	series []series

	uses     map[table.Wording]int
	running  map[table.Wording]bool // the wordings that have numbered the solutions above them
	explicit map[int]bool           // the series that have a total in words
	opens    bool                   // totals come before their solutions
	stated   int                    // a side given since the last answer or total
}

// A slot is where a number stands: in a series after some of its answers.
type slot struct {
	series, after int
	end           bool
}

func (t *tally) slotOf(num number) slot {
	before := sort.Search(len(t.Answers), func(i int) bool { return t.Answers[i].Span.First >= num.line })
	// What is on an answer's own last line and is no numbering comes after it.
	if before < len(t.Answers) && t.Answers[before].Span.Last == num.line && !num.is(before+1) && num.meaning != side {
		before++
	}
	i := max(sort.Search(len(t.series), func(i int) bool { return t.series[i].from >= before })-1, 0)
	s := t.series[i]
	return slot{i, min(max(before-s.from, 0), s.to-s.from), before >= s.to}
}

func (t *tally) run() {
	t.uses, t.running, t.explicit = map[table.Wording]int{}, map[table.Wording]bool{}, map[int]bool{}
	for _, num := range t.numbers {
		t.uses[num.wording]++
		if num.isExplicit() {
			t.explicit[t.slotOf(num).series] = true
		}
	}
	var last slot
	for i := range t.numbers {
		at := t.slotOf(t.numbers[i])
		if at != last {
			t.stated, last = 0, at
		}
		t.settle(i, at)
	}
}

func (t *tally) settle(i int, at slot) {
	num := &t.numbers[i]
	switch {
	case num.meaning == side:
		t.stated, _ = strconv.Atoi(num.value)
	case num.meaning.role != Count:
	case num.meaning == alone && t.isSide(i, at):
		num.meaning = typed
		t.stated, _ = strconv.Atoi(num.value)
	case t.numbersASolution(*num, at):
		num.meaning = numbering
		t.running[num.wording] = num.is(at.after) && at.after > 0
	case t.countsThoseShown(*num, at):
		num.meaning = listed
	case num.meaning == alone && strings.HasPrefix(num.value, "0."):
		num.meaning = timing
	case (num.meaning == unknown || num.meaning == result) && t.canBeIgnored(*num, at):
		num.meaning = aside
	default:
		t.addTotal(i, at)
	}
}

// isSide reports whether a lone number is the input for what follows it: the next
// solutions, or a statement that there are none.
func (t *tally) isSide(i int, at slot) bool {
	num := t.numbers[i]
	var following *number
	if i+1 < len(t.numbers) && t.slotOf(t.numbers[i+1]) == at {
		following = &t.numbers[i+1]
	}
	switch {
	case following != nil && following.meaning == none:
		return true
	case at.after == 0:
		return num.is(t.series[0].n) || i == 0 && num.is(len(t.series))
	case !at.end:
		return false
	case vocabulary.Prompts.In(t.doc.Words(num.line - 1)):
		return true
	}
	return at.series+1 < len(t.series) && num.is(t.series[at.series+1].n) &&
		(following == nil || !following.is(t.series[at.series+1].n))
}

// numbersASolution reports whether a number is that of the next solution or of the last. Words
// that name a total must come again and again to be taken so.
func (t *tally) numbersASolution(num number, at slot) bool {
	if num.meaning == counted && t.uses[num.wording] < 2 {
		return false
	}
	if at.end {
		return num.is(at.after) && t.running[num.wording] || at.series+1 < len(t.series) && num.is(1)
	}
	return num.is(at.after+1) || num.is(at.after) && (at.after > 0 || num.meaning == alone)
}

// countsThoseShown reports whether a number is that of the solutions listed, in words that claim no more:
// "3 solutions shown", or the "found 1 solution" of a program that stops at its first.
func (t *tally) countsThoseShown(num number, at slot) bool {
	s := t.series[at.series]
	if !num.is(s.to-s.from) || t.As == form.Counts || vocabulary.All.In(num.clause) {
		return false
	}
	stopped := num.is(1) && vocabulary.Found.In(num.clause) && !vocabulary.Totals.In(num.clause)
	return stopped || vocabulary.Shown.In(num.clause)
}

// canBeIgnored reports whether a number in unknown words can be ignored. It cannot where a
// total would stand and the file has no other, or if its words are lost.
func (t *tally) canBeIgnored(num number, at slot) bool {
	if strings.Contains(t.doc.Words(num.line), "??") {
		return num.is(t.series[at.series].n)
	}
	return t.explicit[at.series] || num.is(t.series[at.series].n) || !at.end && num.meaning == unknown
}

func (t *tally) addTotal(i int, at slot) {
	num := t.numbers[i]
	total := t.totalOf(num)
	t.opens = t.opens || at.after == 0 && num.meaning != none
	if next := at.series + 1; at.end && next < len(t.series) &&
		(t.opens || t.statedSide(i, t.stated) == t.series[next].n) {
		at = slot{series: next}
	}
	s := t.series[at.series]
	total.N = t.statedSide(i, t.stated)
	if total.N == 0 || total.N == s.n {
		total.Answer, total.N = s.from+1, 0
	}
	second := len(t.Totals) > 0 && t.Totals[len(t.Totals)-1].Answer == total.Answer
	only := !second && !t.explicit[at.series]
	lone := num.meaning == alone && at.end && only && !strings.Contains(num.value, ".")
	total.Doubtful = !num.isExplicit() && !lone
	t.Totals, t.stated = append(t.Totals, total), 0
}
