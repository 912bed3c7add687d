package hint_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
)

// A manner is what a program prints of its result.
type manner struct {
	most  int // solutions
	total bool
}

const every = 1 << 30

var manners = []manner{{1, false}, {every, false}, {0, true}, {3, true}}

// A searched is a program's output, and the answer that a hint speaks of.
type searched struct {
	task
	result
	answer int
}

func (r result) cut(m manner) result {
	r.solutions, r.boards = r.solutions[:min(m.most, len(r.solutions))], r.boards[:min(m.most, len(r.boards))]
	if !m.total {
		r.count = -1
	}
	return r
}

func (s *searched) text() string {
	var text strings.Builder
	for _, both := range s.solutions {
		var lists []string
		for cols := range slices.Chunk(slices.Clone(both), s.n) {
			for row := range cols {
				cols[row]++
			}
			lists = append(lists, strings.TrimSpace(lineOf(cols)))
		}
		text.WriteString(strings.Join(lists, " / ") + "\n")
	}
	for _, board := range s.boards {
		for i := range s.n * s.n {
			text.WriteString(map[bool]string{true: "Q ", false: ". "}[slices.Contains(board, point{i / s.n, i % s.n})])
			text.WriteString(map[bool]string{true: "\n"}[i%s.n == s.n-1])
		}
		text.WriteString("\n")
	}
	if s.count >= 0 {
		fmt.Fprintln(&text, "Total:", s.count)
	}
	return text.String()
}

// colors returns the queens of each colour in one answer.
func (s *searched) colors(answer int) (colors [][]point) {
	if len(s.boards) > 0 {
		return [][]point{s.boards[answer]}
	}
	for cols := range slices.Chunk(s.solutions[answer], s.n) {
		colors = append(colors, queensOf(cols))
	}
	return colors
}

func (s *searched) has(queens ...point) bool {
	return slices.ContainsFunc(s.colors(s.answer), func(own []point) bool {
		return !slices.ContainsFunc(queens, func(q point) bool { return !slices.Contains(own, q) })
	})
}

func lineBetween(a, b point) string {
	switch {
	case a.row == b.row:
		return "a row"
	case a.col == b.col:
		return "a column"
	case a.row-a.col == b.row-b.col:
		return "a falling diagonal"
	case a.row+a.col == b.row+b.col:
		return "a rising diagonal"
	}
	return ""
}

// attackLines looks at every pair of queens.
func (s *searched) attackLines() []string {
	var lines []string
	for answer := range len(s.solutions) + len(s.boards) {
		for _, queens := range s.colors(answer) {
			for i, a := range queens {
				for _, b := range queens[:i] {
					if line := lineBetween(a, b); line != "" && !slices.Contains(lines, line) {
						lines = append(lines, line)
					}
				}
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func isList(cols, fromOne []int) bool {
	return slices.EqualFunc(cols, fromOne, func(a, b int) bool { return a+1 == b })
}

func attackAlong(line string) claim[*searched] {
	return claimOf(`the (\w+ )?queens at \S+ and \S+ attack each other along `+line, func(s *searched, n []int) bool {
		p := pointsOf(n)
		return s.has(p...) && strings.HasSuffix(lineBetween(p[0], p[1]), line[len("a "):])
	})
}

var queensClaims = []claim[*searched]{
	attackAlong("a row"), attackAlong("a column"), attackAlong("a diagonal"),
	claimOf(`the (\w+ )?queen at \S+ is on a blocked square`, func(s *searched, n []int) bool {
		return s.has(pointsOf(n)...) && slices.Contains(s.blocked, pointsOf(n)[0])
	}),
	claimOf(`the (\w+ )?queen at \S+ is off the \S+ board`, func(s *searched, n []int) bool {
		return s.has(pointsOf(n)[0]) && n[1] > s.n
	}),
	claimOf(`two queens share the square \S+`, func(s *searched, n []int) bool {
		both := s.solutions[s.answer]
		return both[n[0]-1] == n[1]-1 && both[s.n+n[0]-1] == n[1]-1
	}),
	claimOf(`row \d+ has no queen`, func(s *searched, n []int) bool {
		return !slices.ContainsFunc(s.colors(s.answer)[0], func(q point) bool { return q.row == n[0]-1 })
	}),
	claimOf(`it is the same as answer \d+ \(.*\)`, func(s *searched, n []int) bool {
		return s.has(s.colors(n[0] - 1)[0]...)
	}),
	claimOf(`line \d+ gives the number of solutions as \d+, but on this \S+ board it is \d+`,
		func(s *searched, n []int) bool {
			return n[1] == s.count && n[2] == s.n && n[4] == sound(s.task).count
		}),
	claimOf(`the file has \d+ solutions? of \d+; the first missing one has the columns .*`,
		func(s *searched, n []int) bool {
			isLacked := func(cols []int) bool { return isList(cols, n[2:]) }
			all := sound(s.task).solutions
			return n[0] == len(s.solutions) && n[1] == len(all) && slices.ContainsFunc(all, isLacked) &&
				!slices.ContainsFunc(s.solutions, isLacked)
		}),
	claimOf(`solution \d+ of backtracking has the columns .*, but here they are .*`, func(s *searched, n []int) bool {
		// Two colours may be searched in either of two orders.
		half := len(n) / 2
		return isList(s.solutions[s.answer], n[1+half:]) &&
			(s.double || isList(sound(s.task).solutions[n[0]-1], n[1:1+half]))
	}),
}

var inAnswer = regexp.MustCompile(`^Answer \d+ \(lines? [\d–]+\): `)

func (s *searched) confirms(fact string) bool {
	if lines, found := strings.CutPrefix(fact, "Every attack in the file is along "); found {
		return slices.Equal(slices.Sorted(strings.SplitSeq(lines, " or ")), s.attackLines())
	}
	return confirms(queensClaims, s, inAnswer.ReplaceAllString(fact, ""))
}

func (k task) options(t *testing.T, m manner) notation.ReadOptions {
	terms := solve.PuzzleOptions{Double: k.double}
	for _, p := range k.blocked {
		terms.Blocked = append(terms.Blocked, solve.Square{Row: p.row, Col: p.col})
	}
	puzzle, err := solve.NewPuzzle(k.n, &terms)
	if err != nil {
		t.Fatal(err)
	}
	o := notation.ReadOptions{Puzzle: puzzle, All: m.most == every}
	if m.most > 0 {
		o.Require = notation.RequireOrder
	}
	return o
}

func TestNoHintOnQueensIsFalse(t *testing.T) {
	_, codes := hint.Causes()
	byCause := map[string]searcher{}
	for _, p := range searchers {
		byCause[p.cause] = p
	}
	for cause := range codes {
		if byCause[cause].run == nil {
			t.Errorf("no program has the mistake %q", cause)
		}
	}
	tasks := []task{
		{n: 4}, {n: 5}, {n: 6}, {n: 7}, {n: 7, blocked: []point{{0, 1}, {2, 4}, {3, 0}}},
		{n: 4, double: true}, {n: 5, double: true, blocked: []point{{0, 1}, {3, 2}}},
	}
	for _, p := range searchers {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			named := 0
			for _, k := range tasks {
				found := p.run(k)
				for _, m := range manners {
					if s := (&searched{task: k, result: found.cut(m)}); len(s.solutions) < 500 &&
						slices.Contains(s.judge(t, m, byCause, codes), p.cause) {
						named++
					}
				}
			}
			if p.cause != "" && named == 0 {
				t.Error("the mistake is never named")
			}
			t.Log("named", named)
		})
	}
}

// judge confirms all that the hint says, and returns its causes.
func (s *searched) judge(t *testing.T, m manner, byCause map[string]searcher, codes map[string]string) []string {
	text := s.text()
	h := hintOn(t, text, s.options(t, m))
	if h == nil {
		return nil
	}
	s.answer = h.Answer - 1
	facts, causes := partsOf(h)
	for _, fact := range facts {
		if !s.confirms(fact) {
			t.Fatalf("%+v: it is not so that %q:\n%.200s", s.task, fact, text)
		}
	}
	// A file with no solution listed shows only the count.
	m.most = min(m.most, every*(len(s.solutions)+len(s.boards)))
	for _, cause := range causes {
		p, known := byCause[cause]
		if !known || (&searched{task: s.task, result: p.run(s.task).cut(m)}).text() != text ||
			codes[causes[0]] != string(h.Code) {
			t.Fatalf("%+v, %+v: %s is not the cause of\n%.200s%s", s.task, m, cause, text, h.Message)
		}
	}
	return causes
}
