package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/solve"
)

// A total is a number of solutions that a file states.
type total struct {
	count  uint64
	line   int32
	worded bool
	puzzle *solve.Puzzle
}

// A phrasebook holds the ways in which programs state a total.
type phrasebook struct {
	stated *regexp.Regexp // a total, in whichever group matched
	side   *regexp.Regexp // words for N that look like words for a total
	other  *regexp.Regexp // words for a total of something else
	prompt *regexp.Regexp // a number after a prompt
}

// phrases are compiled on first use, to spare the start-up of other commands.
var phrases = sync.OnceValue(func() phrasebook {
	const number, end = `(\d{1,3}(?:,\d{3})+|\d+)`, `[ .。!,;\t]*$`
	return phrasebook{
		stated: regexp.MustCompile(`(?i)(?:^|[^\w第.#])` + number + ` *(?:(?:valid|possible|different|total) +)?(?:solutions?|ways|answers)\b` +
			`|(?:共|有|找到|得到)[^\d第]{0,3}?` + number + ` *(?:种|组|个(?:可行)?(?:解|方案|答案))` +
			`|\b(?:total|number)\b.*\b(?:solutions|ways)\b.*(?::| is) *` + number + end +
			`|(?:\b(?:total|count|sum|solutions|ways|ans)(?: +(?:found|is|are))*|总数|总计|共计|共有|个数|方案数|方法数|解数|数量|种数)[为是 :=,;\t]*` + number + end),
		side:   regexp.MustCompile(`(?i)queens? count|皇后的?(?:个数|数量|总数)`),
		other:  regexp.MustCompile(`(?i)\b(?:first|unique|distinct|fundamental|show\w*|nodes?|steps?|calls?|tries|time)\b|前|本质|节点|结点|次数|时间|耗时`),
		prompt: regexp.MustCompile(`[:=] *` + number + ` *$`),
	}
})

// number returns what one of the book's patterns finds in a sentence about solutions.
func (b phrasebook) number(pattern *regexp.Regexp, text string) (uint64, bool) {
	const longestSentence = 200
	if len(text) > longestSentence || b.other.MatchString(text) {
		return 0, false
	}
	match := pattern.FindStringSubmatch(b.side.ReplaceAllString(text, "N"))
	if match == nil {
		return 0, false
	}
	n, err := strconv.ParseUint(strings.ReplaceAll(cmp.Or(match[1:]...), ",", ""), 10, 64)
	return n, err == nil
}

// mayStateTotal spares a long debugging trace the patterns, which are slow.
func mayStateTotal(text string) bool {
	text = strings.ToLower(text)
	return strings.ContainsAny(text, "共有到总数") ||
		slices.ContainsFunc([]string{"solution", "ways", "ans", "total", "count", "sum"}, func(word string) bool { return strings.Contains(text, word) })
}

// numbers returns the lone numbers and the totals in words that stand outside
// the given answers, in the order of the file.
func (p *page) numbers(passages []passage, outside func(line int32) bool) []total {
	var found []total
	for _, next := range passages {
		for _, r := range next.block {
			if next.role != aside || next.width() != 1 || !outside(r.line) {
				continue
			}
			if n, err := strconv.ParseUint(p.spelling(r.cells[0]), 10, 64); err == nil {
				found = append(found, total{count: n, line: r.line})
			}
		}
	}
	for _, r := range p.prose {
		if !outside(r.line) || !mayStateTotal(r.text) {
			continue
		}
		if n, ok := phrases().number(phrases().stated, r.text); ok {
			found = append(found, total{count: n, line: r.line, worded: true})
		}
	}
	slices.SortStableFunc(found, func(a, b total) int { return cmp.Compare(a.line, b.line) })
	return found
}

// totalsOf finds the total that closes each run of solutions of one size, or that
// opens the file in words. Numbers within a run only count its solutions off.
func (p *page) totalsOf(entries []entry, passages []passage) []total {
	type series struct {
		span
		puzzle *solve.Puzzle
	}
	var all []series
	for _, e := range entries {
		if last := len(all) - 1; last >= 0 && all[last].puzzle.N() == e.placement.Puzzle().N() {
			all[last].last = e.lines.last
		} else {
			all = append(all, series{e.lines, e.placement.Puzzle()})
		}
	}
	if !slices.ContainsFunc(all, func(s series) bool { return s.puzzle != nil }) {
		return nil
	}
	// after returns how many series begin at or before the line.
	after := func(line int32) int {
		i, _ := slices.BinarySearchFunc(all, line+1, func(s series, line int32) int { return cmp.Compare(s.first, line) })
		return i
	}
	found := p.numbers(passages, func(line int32) bool { i := after(line); return i == 0 || line > all[i-1].last })

	var totals []total
	opensWithTotal, closed := false, 0
	for k, t := range found {
		i := after(t.line)
		announces := i < len(all) && (k+1 == len(found) || after(found[k+1].line) > i)
		switch {
		case t.worded && (i == 0 || opensWithTotal && i < len(all)):
			// "count = 1" above the first of several solutions only numbers it.
			if t.puzzle = all[i].puzzle; t.count != 1 {
				opensWithTotal = true
				totals = append(totals, t)
			}
		case i == 0, i == closed && !t.worded, !t.worded && announces && t.count == uint64(all[i].puzzle.N()):
		default:
			t.puzzle, closed = all[i-1].puzzle, i
			totals = append(totals, t)
		}
	}
	return slices.DeleteFunc(totals, func(t total) bool { return t.puzzle == nil })
}

// loneTotal finds the count in a file that has no other answer. Before it may
// stand only the echoed side, n.
func (p *page) loneTotal(passages []passage, n int) (total, bool) {
	found := p.numbers(passages, func(int32) bool { return true })
	if len(found) == 0 && len(p.prose) == 1 {
		// Input from a pipe is not echoed, which leaves the count after its prompt.
		count, ok := phrases().number(phrases().prompt, p.prose[0].text)
		return total{count: count, line: p.prose[0].line}, ok && n > 0
	}
	for len(found) > 1 && !found[0].worded && (n == 0 || found[0].count == uint64(n)) {
		found = found[1:]
	}
	if len(found) == 0 || slices.ContainsFunc(found, func(t total) bool { return t.count != found[0].count }) {
		return total{}, false
	}
	return found[0], true
}
