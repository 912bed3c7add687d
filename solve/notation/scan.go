package notation

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/solve"
)

// A scanner turns lines into rows. It decides what is data within a line; what
// is data within the file is left to the later stages.
type scanner struct {
	page
	text  string
	gap   gap    // since the last row
	title string // the last, if no row has come since

	line    lineState
	run     run
	bracket bracketState
}

// lineState is what is known of the line being scanned.
type lineState struct {
	number     int32
	start, end int    // in the text
	firstRow   int    // the index of its first row
	delimiter  byte   // the one that can leave a cell empty, or 0
	bare       string // its text, without the spaces around it
	words      int
	lastWord   string
	prompted   bool // it has a colon or the like
	slashed    bool
	leadStart  int    // where the words before the next run begin
	trailed    bool   // words follow its last run
	enclosed   []bool // by row: brackets or quotes hold it, so it is data however short
}

func scan(ctx context.Context, text string) (*page, error) {
	s := &scanner{text: text}
	s.kept = budget(len(text))
	lines := 0
	for line := range strings.Lines(text) {
		if len(line) > 1 {
			lines++
		}
	}
	s.rows = make([]row, 0, min(lines+1, int((mostKept-min(s.kept, mostKept))/rowCost)))
	for start, number := 0, int32(1); start < len(text); number++ {
		end := len(text)
		if i := strings.IndexByte(text[start:], '\n'); i >= 0 {
			end = start + i
		}
		s.scanLine(start, end, number)
		start = end + 1
		if s.isFull() {
			return nil, errTooMuch
		}
		if number%64 == 1 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	s.kept += s.held()
	if strings.HasSuffix(strings.TrimSpace(s.title), ":") && strings.Count(text, s.title) == 1 {
		s.closing = remark{s.line.number, s.title}
	}
	return &s.page, nil
}

// held is the cost of the page so far, but for its cells. Each field of the
// current run may yet be a row.
func (s *scanner) held() budget {
	return cost(len(s.rows)+len(s.run.cells), rowCost) + cost(len(s.prose), remarkCost) + cost(len(s.names), nameCost)
}

func (s *scanner) isFull() bool { return s.kept.afford(s.held()) != nil }

func (s *scanner) scanLine(start, end int, number int32) {
	line := s.text[start:end]
	if !s.bracket.wraps {
		switch {
		case strings.Trim(line, " \t,;\"") == "":
			s.gap = s.gap.plus(gap{blanks: 1})
			return
		case isRule(line):
			s.gap = s.gap.plus(gap{rules: 1})
			return
		}
		s.line = lineState{number: number, start: start, firstRow: len(s.rows), leadStart: start, enclosed: s.line.enclosed[:0]}
		s.line.delimiter, s.line.bare = delimiterOf(line), strings.TrimSpace(line)
		s.run.reset(start)
	}
	s.line.end = end
	if s.bracket.wraps || !s.lexSquares(line) {
		s.lex(start, end)
	}
	if !s.bracket.wraps && !s.isFull() {
		s.endRun(end, s.bracket.inside)
		s.endLine(s.text[s.line.start:end])
	}
}

// isRule recognises the lines of a ruled table, as in "+---+---+" and "|:-:|". A
// plain "----" could be a row of a board, so it is left for dropBanners.
func isRule(line string) bool {
	if bare := strings.TrimSpace(line); len(bare) > 2 && len(bare) <= solve.MaxQueens && (strings.Trim(bare, "-") == "" || strings.Trim(bare, "_") == "") {
		return false
	}
	return strings.Trim(line, "-=+|:_~ \t") == "" &&
		slices.ContainsFunc([]string{"--", "==", "__", "~~", ":-", "+-+"}, func(s string) bool { return strings.Contains(line, s) })
}

func delimiterOf(line string) byte {
	for _, c := range []byte("|;,\t") {
		if strings.IndexByte(line, c) >= 0 {
			return c
		}
	}
	return 0
}

// endLine keeps those of the line's runs that may be data, and takes the rest
// for a title.
func (s *scanner) endLine(line string) {
	s.mendGarbledRow()
	l := &s.line
	runs := s.rows[l.firstRow:]
	worded := l.words > 0 || l.prompted
	if l.slashed && len(runs) == 2 && !worded {
		runs[0].color, runs[1].color = solve.White, solve.Black
	}
	longest := 0
	for i, r := range runs {
		if weight(r) >= weight(runs[longest]) {
			longest = i
		}
	}
	kept := runs[:0]
	for i, r := range runs {
		r.worded = worded
		keep := i == longest || len(r.cells) > 2 || l.enclosed[i] || r.color != solve.Plain
		if keep && (!worded || !isOrnament(r) || l.enclosed[i] && len(r.cells) > 1) {
			r.gap, s.gap = r.gap.plus(s.gap), gap{}
			if r.color == solve.Plain {
				r.color = cmp.Or(colorNamed(r.lead), colorNamed(s.title))
			}
			r.heading, s.title = cmp.Or(headingOf(r.lead), headingOf(s.title)), ""
			kept = append(kept, r)
		}
	}
	s.rows = s.rows[:l.firstRow+len(kept)]
	s.gap = s.gap.plus(s.run.gap)
	s.run.gap = gap{}

	if l.words > 0 && strings.ContainsAny(line, "0123456789") {
		s.prose = append(s.prose, remark{l.number, line})
	}
	switch {
	case len(kept) == 0 && l.words == 1 && !l.prompted && strings.TrimSpace(line) == l.lastWord:
		// A lone word may be a row of letters without spaces; recut decides.
		s.rows = append(s.rows, row{text: l.lastWord, line: l.number, gap: s.gap, heading: headingOf(s.title), solid: true})
		s.gap, s.title = gap{}, line
	case len(kept) == 0 && worded, len(kept) > 0 && kept[0].lead != "" && l.trailed:
		s.gap.title, s.title = true, line
		for i := range kept {
			kept[i].heading = 0 // it is part of the title: "Case 1, hole at (6, 2):"
		}
	}
}

// weight is a run's length, counting a long field as the row that it may be.
func weight(r row) int {
	if field := strings.TrimSpace(r.text); r.solid && len(r.cells) == 1 && len(field) >= 4 {
		return len(field)
	}
	return len(r.cells)
}

// isOrnament reports whether a run among words is part of the prose: a number in
// a sentence, or the stars and dots in "*** Done ***" and "Wait . . .".
func isOrnament(r row) bool {
	return weight(r) == 1 || numbersIn(r.cells) == 0 && uniform(r.cells) && (r.solid || len(r.cells) <= 3)
}

// mendGarbledRow joins "5 5 oops 1" into one row. Taken for prose, the line would
// vanish from its grid, and its fault with it.
func (s *scanner) mendGarbledRow() {
	l := &s.line
	runs := s.rows[l.firstRow:]
	if l.words != 1 || l.prompted || l.trailed || len(runs) != 2 || runs[0].lead != "" || runs[1].lead == "" || slices.Contains(l.enclosed, true) {
		return
	}
	left, right := runs[0].cells, runs[1].cells
	if numbersIn(left) == 0 || numbersIn(right) == 0 || len(left)+len(right) < 3 || len(left) == len(right) && len(left) >= 4 {
		return
	}
	runs[0].cells = slices.Concat(left, []cell{s.cell(l.lastWord)}, right)
	runs[0].text, runs[0].solid = "", false
	s.rows, l.words = s.rows[:len(s.rows)-1], 0
}
