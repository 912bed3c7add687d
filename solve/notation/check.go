package notation

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// Check finds the faults of each answer and of the file as a whole. It counts
// solutions where the file states a total, which on a large board takes long.
//
// With the problem given or echoed, a total must be the problem's count. Otherwise
// it may be the number of solutions listed instead.
//
// If the file has no fault but a number that may be a wrong total, or a total that would
// take long to count unasked, Check returns an [Ambiguous] error.
func (a *Answers) Check(ctx context.Context) (Verdict, error) {
	if a == nil || len(a.entries)+len(a.totals) == 0 {
		return Verdict{}, refuse(BadOption, words.NotMade("Answers", "Read"))
	}
	ctx = orBackground(ctx)
	c := checker{Answers: a, listed: map[*solve.Puzzle]*listing{}, found: map[solve.FaultCode][]Fault{}}
	c.Verdict = Verdict{Kind: QueensKind, reading: a.reading(), base: a.options.Base}
	if len(a.entries) > 0 {
		c.Kind = a.entries[0].form.kind()
		c.Rows, c.Cols = a.entries[0].size()
	} else {
		c.Rows, c.Cols = a.totals[0].puzzle.N(), a.totals[0].puzzle.N()
	}
	var doubt error
	for err := range c.checks(ctx) {
		if e, ok := errors.AsType[*Error](err); ok && e.Kind == Ambiguous {
			doubt = cmp.Or(doubt, err)
		} else if err = cmp.Or(err, ctx.Err()); err != nil {
			return Verdict{}, err
		}
	}
	if c.sortFaults(); doubt != nil && len(c.Faults) == 0 {
		return Verdict{}, doubt
	}
	if !a.options.NoHole { // hints are about the textbook's program, whose board has a hole
		c.findHint(ctx)
	}
	if err := ctx.Err(); err != nil {
		return Verdict{}, err
	}
	return c.In(solve.English), nil
}

// checks runs each check in turn, and yields what kept it from a result, or nil.
func (c *checker) checks(ctx context.Context) iter.Seq[error] {
	return func(yield func(error) bool) {
		for i := range c.entries {
			if !yield(c.checkEntry(ctx, i+1)) {
				return
			}
		}
		c.checkTotalSizes()
		if !yield(c.checkSolutionsAreShown()) {
			return
		}
		for _, t := range c.totals {
			if !yield(c.checkTotal(ctx, t)) {
				return
			}
		}
		for _, p := range c.order {
			if !yield(c.checkAll(ctx, p)) || !yield(c.checkSolutionOrder(ctx, p)) {
				return
			}
		}
	}
}

type checker struct {
	*Answers
	Verdict
	listed map[*solve.Puzzle]*listing
	order  []*solve.Puzzle // as the file first meets them
	found  map[solve.FaultCode][]Fault
}

// A listing is what a file offers for one puzzle.
type listing struct {
	answers   uint64
	faulty    bool           // one of them has a fault
	solutions map[string]int // the first answer that has each valid one
	count     *uint64        // of the puzzle's solutions, once it is needed
}

func (c *checker) listingOf(p *solve.Puzzle) *listing {
	if c.listed[p] == nil {
		c.listed[p], c.order = &listing{solutions: map[string]int{}}, append(c.order, p)
	}
	return c.listed[p]
}

func (c *checker) countOf(ctx context.Context, p *solve.Puzzle) (uint64, error) {
	l := c.listingOf(p)
	if l.count == nil {
		count, err := p.Count(ctx, nil)
		if err != nil {
			return 0, public(c.options.Base, err)
		}
		l.count = &count
	}
	return *l.count, nil
}

func (c *checker) checkEntry(ctx context.Context, number int) error {
	e := c.entries[number-1]
	faults := e.faults()
	for _, f := range faults {
		c.report(f.Code, number, f.Squares, messageOf(f))
	}
	c.More = c.More || len(faults) > 0 && (e.tiling.MoreFaults() || e.placement.MoreFaults())
	rows, cols := e.size()
	if !c.isAskedSize(e) {
		c.report(WrongSize, number, nil, words.WrongSize(words.Size{Rows: rows, Cols: cols}, c.options.size()))
	}
	if hole, ok := c.unwantedHole(e.tiling); ok {
		c.report(solve.WrongHole, number, []solve.Square{hole}, words.HoleUnwanted(words.Square(hole)))
	}
	switch {
	case e.placement != nil:
		c.list(number, len(faults) > 0)
	case c.isAskedSize(e):
		c.checkGivenTiles(number)
		if len(faults) == 0 {
			return c.checkMethod(ctx, number)
		}
	}
	return nil
}

// unwantedHole returns a tiling's hole, if the problem has none.
func (a *Answers) unwantedHole(t *solve.Tiling) (solve.Square, bool) {
	hole, hasHole := t.Board().Hole()
	return hole, hasHole && a.options.NoHole
}

func (a *Answers) isAskedSize(e entry) bool {
	rows, cols := e.size()
	return a.options.Rows == 0 || rows == a.options.Rows && cols == a.options.Cols
}

// list adds a placement to its puzzle's listing, unless it is there already.
func (c *checker) list(number int, faulty bool) {
	p := c.entries[number-1].placement
	l := c.listingOf(p.Puzzle())
	l.answers++
	l.faulty = l.faulty || faulty
	if faulty {
		return
	}
	key := keyOf(p)
	if earlier, ok := l.solutions[key]; ok {
		l.faulty = true
		c.report(Duplicate, number, squaresOf(p), words.Duplicate(earlier, c.entries[earlier-1].lines.Lines()))
		return
	}
	l.solutions[key] = number
}

func squaresOf(p *solve.Placement) (squares []solve.Square) {
	for _, q := range p.Queens() {
		squares = append(squares, q.Square)
	}
	return squares
}

// columnsOf returns a solution as its line of a list.
func (a *Answers) columnsOf(p *solve.Placement) string {
	list := printer{WriteOptions: WriteOptions{Base: a.options.Base}}
	list.queensList(p)
	return string(bytes.TrimSpace(list.line))
}

func (c *checker) warnOfOwnBlocked(p *solve.Puzzle) {
	if blocked := c.puzzles.ownBlocked(p); blocked > 0 {
		c.warning = words.OwnBlockedDecide(blocked)
	}
}

func keyOf(solution *solve.Placement) string {
	queens := solution.Queens()
	key := make([]byte, 0, 2*len(queens))
	for _, q := range queens {
		key = append(key, byte(q.Square.Col), byte(q.Square.Col>>8))
	}
	return string(key)
}

// checkAll searches only as far as the first solution that the file lacks, so it
// costs about what the file's author spent, however many there are.
func (c *checker) checkAll(ctx context.Context, p *solve.Puzzle) error {
	if !c.options.All {
		return nil
	}
	c.warnOfOwnBlocked(p)
	listed := c.listed[p].solutions
	for solution, err := range p.Solutions(ctx) {
		if err != nil {
			return err
		}
		if _, ok := listed[keyOf(solution)]; ok {
			continue
		}
		columns := c.columnsOf(solution)
		message := words.SolutionMissing(len(listed), columns)
		if isQuick(p) {
			count, err := c.countOf(ctx, p)
			if err != nil {
				return err
			}
			message = words.SolutionMissingOf(len(listed), count, columns)
		}
		c.report(MissingSolution, 0, nil, message)
		break
	}
	return nil
}
