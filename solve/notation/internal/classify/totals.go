package classify

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A Total is a number that a file states, or may state, as the number of solutions.
type Total struct {
	Line  int32
	Value string // as it is written, so perhaps negative or a fraction
	// Answer is one of the answers that it totals, counted from 1. If that is 0, N is the
	// side that the file gives for it, or 0 for none.
	Answer, N int
	Unique    bool // it may leave out turns and mirrors
	// Doubtful is set if the number may mean something other than a total. If such a number is not the true total,
	// the file gets no fault, but cannot pass either.
	Doubtful bool
	Lost     bool // its words are question marks
	// FromRun is set if only the input that the file repeats gives N. That does not say how many colours there are.
	FromRun bool
}

// A series is a run of consecutive answers of one size n, from one index up to another.
type series struct{ from, to, n int }

// findTotals decides the meaning of every number outside the answers.
func (f *File) findTotals() error {
	var counts []Total
	for _, a := range f.Answers {
		if a.Count != nil {
			counts = append(counts, Total{Line: a.Span.First, Value: a.Count.Value, N: a.Count.N})
		}
	}
	f.Answers = slices.DeleteFunc(f.Answers, func(a form.Answer) bool { return a.Count != nil })
	var all []series
	for i, a := range f.Answers {
		if last := len(all) - 1; a.Queens != nil && last >= 0 && all[last].n == a.Queens.N && all[last].to == i {
			all[last].to++
		} else if a.Queens != nil {
			all = append(all, series{i, i + 1, a.Queens.N})
		}
	}
	if len(all) == 0 && len(f.Answers) > 0 {
		return nil // a tiling is judged by its squares alone
	}
	f.numbers = f.findNumbers()
	var err error
	if len(all) > 0 {
		(&tally{File: f, series: all}).run()
	} else {
		err = f.findTotalsAlone(len(counts) > 0)
	}
	if err == nil && len(all) == 0 && f.isWholeRun() {
		err = f.findTotalsOfRun(len(counts) > 0)
	}
	f.Totals = append(f.Totals, counts...)
	slices.SortStableFunc(f.Totals, func(a, b Total) int { return cmp.Compare(a.Line, b.Line) })
	return err
}

// isWholeRun reports whether a count has no side, but the file begins with the program's input: N, and then a board
// of that side.
func (f *File) isWholeRun() bool {
	isSide := func(num number) bool { return num.line <= f.ProblemSpan.First && num.is(f.Problem.N()) }
	return f.Rows == 0 && f.Problem != nil && slices.ContainsFunc(f.numbers, isSide) &&
		slices.ContainsFunc(f.Totals, func(t Total) bool { return t.N == 0 })
}

// findTotalsOfRun reads the numbers again as if the board's side had been given. Otherwise a wrong count
// before the last one would be taken for input.
func (f *File) findTotalsOfRun(tabled bool) error {
	f.Rows, f.Cols = f.Problem.N(), f.Problem.N()
	f.Totals, f.numbers = nil, f.findNumbers()
	err := f.findTotalsAlone(tabled)
	for i := range f.Totals {
		if t := &f.Totals[i]; t.N == 0 {
			t.N, t.FromRun = f.Rows, true
		}
	}
	return err
}

// isNumeral reports whether a row of one cell is a number, if only a fraction or a huge one.
func (f *File) isNumeral(r table.Row) bool {
	_, err := strconv.ParseFloat(f.doc.Spelling(r.Cells[0]), 64)
	return err == nil
}

// findNumbers returns the numbers that stand alone or among words. On a line that has
// another role, only those that are plainly totals count.
func (f *File) findNumbers() (numbers []number) {
	rest := f.passages
	for _, r := range f.doc.Remarks {
		for len(rest) > 0 && rest[0].Span().Last < r.Line {
			rest = rest[1:]
		}
		taken := len(rest) > 0 && rest[0].Span().First <= r.Line && !rest[0].has(Remark)
		if taken && rest[0].First().Count != nil {
			continue
		}
		for _, next := range numbersIn(r) {
			// In "Solution 1: 1,2" above other squares, the numbers are the answer's own.
			own := taken && rest[0].has(Answer) && rest[0].Block[0].Is(table.Sentence) && next.meaning == labelled
			if !taken || next.isExplicit() && !rest[0].has(Log) && !own || next.meaning == side {
				numbers = append(numbers, next)
			}
		}
	}
	for _, p := range f.passages {
		for _, r := range p.Block {
			if p.has(Remark) && p.Width() == 1 && !r.Is(table.Sentence) {
				numbers = append(numbers, number{line: r.Span.First, value: f.doc.Spelling(r.Cells[0]), meaning: alone})
			}
		}
	}
	slices.SortStableFunc(numbers, func(a, b number) int { return cmp.Compare(a.line, b.line) })
	return numbers
}

// isExplicit reports whether the number's words say that it counts solutions.
func (num number) isExplicit() bool {
	return num.meaning == counted || num.meaning == labelled || num.meaning == total || num.meaning == none
}

func (num number) is(n int) bool { return num.value == strconv.Itoa(n) }

func (f *File) totalOf(num number) Total {
	return Total{
		Line: num.line, Value: num.value, Unique: num.unique, Lost: strings.Contains(f.doc.Words(num.line), "?"),
	}
}

// statedSide returns the side that number i's line gives, or else the one given. The nearest before
// it comes first, as in "n=4: 2 solutions, n=5: 10 solutions". One after it counts only if i is first on its line.
func (f *File) statedSide(i, otherwise int) int {
	line := f.numbers[i].line
	first := sort.Search(i, func(j int) bool { return f.numbers[j].line == line })
	for j := first; j < len(f.numbers) && f.numbers[j].line == line && (j < i || first == i); j++ {
		if n, err := strconv.Atoi(f.numbers[j].value); f.numbers[j].meaning == side && err == nil {
			otherwise = n
			if j > i {
				break
			}
		}
	}
	return otherwise
}

// findTotalsAlone finds the counts of a file that lists no solution. A count must stand
// alone or in words that mean one.
func (f *File) findTotalsAlone(tabled bool) error {
	worded := tabled || slices.ContainsFunc(f.numbers, func(num number) bool {
		return num.isExplicit() || num.meaning == result
	})
	if num, found := f.firstOfLongRun(worded); found {
		return errs.BadInput(words.RunOfNumbers(words.Line(int(num.line))))
	}
	stated, stray := 0, -1
	for i := range f.numbers {
		num := &f.numbers[i]
		n, _ := strconv.Atoi(num.value)
		isCount := func(num number) bool { return num.meaning.role == Count && num.meaning != unknown }
		last := !slices.ContainsFunc(f.numbers[i+1:min(i+8, len(f.numbers))], isCount)
		switch {
		case num.meaning == side:
			stated = n
		case num.meaning == alone && f.isTypedInput(*num, !last && (worded || stated == 0 || num.is(stated))):
			num.meaning = typed
			if f.Rows == 0 && (worded || f.asksForSide(*num)) {
				stated = n
			}
		case num.meaning == alone && worded,
			num.meaning == unknown && !worded,
			num.meaning == result && slices.ContainsFunc(f.numbers, number.isExplicit):
			stray = i
		case num.meaning == unknown:
			num.meaning = aside
		case num.meaning.role == Count:
			t := f.totalOf(*num)
			t.N = f.statedSide(i, stated)
			f.Totals = append(f.Totals, t)
		}
	}
	return f.checkTotalsAlone(stray, tabled)
}

// firstOfLongRun returns the first of many numbers that stand alone, or in the same unknown
// words where no other words name a count. Only a prompt or a side starts the run anew.
func (f *File) firstOfLongRun(worded bool) (number, bool) {
	runs := map[table.Wording][]number{}
	for _, num := range f.numbers {
		if num.meaning == side || num.isExplicit() || vocabulary.Prompts.In(f.doc.Words(num.line-1)) {
			delete(runs, 0)
		}
		run := runs[num.wording]
		sameLine := len(run) > 0 && run[len(run)-1].line == num.line
		if !sameLine && (num.meaning == alone || num.meaning == unknown && !worded) {
			runs[num.wording] = append(run, num)
			if len(run)+1 == weights.MinRun {
				return run[0], true
			}
		}
	}
	return number{}, false
}

// isTypedInput reports whether a lone number is input: a side that is due before a count, or what
// follows a prompt, unless that asks for the side and the number is not the one given.
func (f *File) isTypedInput(num number, sideDue bool) bool {
	if sideDue {
		return f.Rows == 0 || num.is(f.Rows)
	}
	prompt := strings.TrimRight(f.doc.Words(num.line-1), " ")
	answered := table.AllDigits(prompt[max(len(prompt)-1, 0):]) // the prompt's line has its own number
	agrees := !f.asksForSide(num) || f.Rows == 0 || num.is(f.Rows)
	return vocabulary.Prompts.In(prompt) && agrees && !answered
}

func (f *File) asksForSide(num number) bool {
	prompt := f.doc.Words(num.line - 1)
	return vocabulary.Prompts.In(prompt) && vocabulary.Queens.In(prompt)
}

func (f *File) checkTotalsAlone(stray int, tabled bool) error {
	switch {
	case len(f.Totals) == 0 && !tabled && stray >= 0:
		num := f.numbers[stray]
		return errs.BadInput(words.StrayNumber(words.Line(int(num.line)), num.value))
	case len(f.Totals) == 0 && !tabled:
		return errs.BadInput(words.NoAnswer)
	case f.Regions != nil && (f.Regions.AnyPieces || f.Rows == 0):
		return errs.BadInput(words.CountingNeedsProblem.For("ReadOptions.Rows"))
	case f.Regions != nil:
	case f.NoQueens || f.As != "" && !f.As.IsQueens():
		return errs.BadInput(words.CountAgainstOptions(words.Line(int(cmp.Or(f.Totals...).Line))))
	}
	for i, t := range f.Totals {
		if other := f.Totals[max(i-1, 0)]; other.N == t.N && other.Value != t.Value && !t.Unique && !other.Unique {
			return errs.Ambiguous(words.SeveralCounts(words.Line(int(other.Line)), words.Line(int(t.Line))))
		}
	}
	if stray >= 0 && len(f.Totals) > 0 && f.numbers[stray].meaning != unknown {
		t := f.totalOf(f.numbers[stray])
		t.N, t.Doubtful = f.Totals[len(f.Totals)-1].N, true
		f.Totals = append(f.Totals, t)
	}
	return nil
}
