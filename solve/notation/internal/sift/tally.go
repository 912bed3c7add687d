package sift

import (
	"sort"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
)

// A tally goes through the numbers of a file that lists solutions, and tells its
// totals from the numbers that only count the solutions off.
type tally struct {
	*File
	series []series

	uses     map[table.Wording]int
	running  map[table.Wording]bool // the wordings that have counted off the solutions above them
	explicit map[int]bool           // the series that have a total in words
	opens    bool                   // totals come before their solutions
	stated   int                    // a side given since the last answer or total
}

// A slot is where a number stands: in a series after so many of its answers.
type slot struct {
	series, after int
	end           bool
}

func (t *tally) slotOf(g figure) slot {
	before := sort.Search(len(t.Answers), func(i int) bool { return t.Answers[i].Span.First >= g.line })
	// What is on an answer's own last line and is no numbering comes after it.
	if before < len(t.Answers) && t.Answers[before].Span.Last == g.line && !g.is(before+1) && g.meaning != side {
		before++
	}
	i := max(sort.Search(len(t.series), func(i int) bool { return t.series[i].from >= before })-1, 0)
	s := t.series[i]
	return slot{i, min(max(before-s.from, 0), s.to-s.from), before >= s.to}
}

func (t *tally) run() {
	t.uses, t.running, t.explicit = map[table.Wording]int{}, map[table.Wording]bool{}, map[int]bool{}
	for _, g := range t.figures {
		t.uses[g.wording]++
		if g.isExplicit() {
			t.explicit[t.slotOf(g).series] = true
		}
	}
	var last slot
	for i := range t.figures {
		at := t.slotOf(t.figures[i])
		if at != last {
			t.stated, last = 0, at
		}
		t.settle(i, at)
	}
}

func (t *tally) settle(i int, at slot) {
	g := &t.figures[i]
	switch {
	case g.meaning == side:
		t.stated, _ = strconv.Atoi(g.value)
	case g.meaning.role != Count:
	case g.meaning == alone && t.isSide(i, at):
		g.meaning = typed
		t.stated, _ = strconv.Atoi(g.value)
	case t.countsOff(*g, at):
		g.meaning = numbering
		t.running[g.wording] = g.is(at.after) && at.after > 0
	case g.meaning == alone && strings.HasPrefix(g.value, "0."):
		g.meaning = timing
	case (g.meaning == unknown || g.meaning == result) && t.isAside(*g, at):
		g.meaning = aside
	default:
		t.addTotal(i, at)
	}
}

// isSide reports whether a lone number is the input for what follows it: the next
// solutions, or a statement that there are none.
func (t *tally) isSide(i int, at slot) bool {
	g := t.figures[i]
	var following *figure
	if i+1 < len(t.figures) && t.slotOf(t.figures[i+1]) == at {
		following = &t.figures[i+1]
	}
	switch {
	case following != nil && following.meaning == none:
		return true
	case at.after == 0:
		return g.is(t.series[0].n) || i == 0 && g.is(len(t.series))
	case !at.end:
		return false
	case vocabulary.Prompts.In(t.page.Words(g.line - 1)):
		return true
	}
	return at.series+1 < len(t.series) && g.is(t.series[at.series+1].n) && (following == nil || !following.is(t.series[at.series+1].n))
}

// countsOff reports whether a number is that of the next solution or of the last. Words
// that name a total must come again and again to be taken so.
func (t *tally) countsOff(g figure, at slot) bool {
	if g.meaning == counted && t.uses[g.wording] < 2 {
		return false
	}
	if at.end {
		return g.is(at.after) && t.running[g.wording] || at.series+1 < len(t.series) && g.is(1)
	}
	return g.is(at.after+1) || g.is(at.after) && (at.after > 0 || g.meaning == alone)
}

// isAside reports whether a number in unknown words can be let off. It cannot where a
// total would stand and the file has no other, or if its words are lost.
func (t *tally) isAside(g figure, at slot) bool {
	if strings.Contains(t.page.Words(g.line), "??") {
		return g.is(t.series[at.series].n)
	}
	return t.explicit[at.series] || g.is(t.series[at.series].n) || !at.end && g.meaning == unknown
}

func (t *tally) addTotal(i int, at slot) {
	g := t.figures[i]
	total := t.totalOf(g)
	t.opens = t.opens || at.after == 0 && g.meaning != none
	if next := at.series + 1; at.end && next < len(t.series) && (t.opens || t.sideOf(i, t.stated) == t.series[next].n) {
		at = slot{series: next}
	}
	s := t.series[at.series]
	total.N = t.sideOf(i, t.stated)
	if total.N == 0 || total.N == s.n {
		total.Answer, total.N = s.from+1, 0
	}
	// A program that stops at its first solution may well say "found 1 solution".
	stopped := g.meaning == counted && g.is(1) && s.to-s.from == 1 && !vocabulary.Totals.In(t.page.Words(g.line))
	second := len(t.Totals) > 0 && t.Totals[len(t.Totals)-1].Answer == total.Answer
	only := !second && !t.explicit[at.series]
	lone := g.meaning == alone && at.end && only && !strings.Contains(g.value, ".")
	total.Doubtful = stopped || !g.isExplicit() && !lone
	t.Totals, t.stated = append(t.Totals, total), 0
}
