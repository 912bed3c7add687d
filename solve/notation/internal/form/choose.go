package form

import (
	"cmp"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A candidate is a form that fits a variant.
type candidate struct {
	form    *Form
	variant variant
	fit     float64
}

// choose returns the best reading of rows that hold one board, or one list each.
// It is of a form that the constraints rule out only if the rows clearly are of that form.
func (r *Reader) choose(b table.Block, headed bool) Passage {
	var allowed, ruledOut []candidate
	for _, v := range r.variants(b, headed) {
		for _, f := range forms {
			switch c := (candidate{f, v, f.fit(r, v)}); {
			case c.fit == 0:
			case r.allows(f.Family):
				allowed = append(allowed, c)
			case c.fit >= weights.Strong:
				ruledOut = append(ruledOut, c)
			}
		}
	}
	best := r.best(b, allowed)
	if best.Confidence == Valid {
		return best
	}
	other := r.best(b, ruledOut)
	otherProblem := best.Form == nil || other.IsQueens() != best.IsQueens()
	if other.fit > best.fit && (otherProblem || other.fit == 1 && best.fit < weights.Strong) {
		other.RuledOut = true
		return other
	}
	return best
}

func (r *Reader) best(b table.Block, candidates []candidate) Passage {
	best := Passage{Block: b}
	// Those that may well be valid go first, in their order of preference.
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Compare(min(b.fit, weights.Strong), min(a.fit, weights.Strong))
	})
	for _, c := range candidates {
		// Tiles that touch and share a label make a grid fit badly, however right it is.
		unlikely := c.fit < min(weights.Plausible, candidates[0].fit) && (c.form.Family != Grid || c.fit < weights.Blob)
		if unlikely || best.Confidence == Valid && !mayRival(c, &best) {
			continue
		}
		switch p := r.read(c); {
		case p.Confidence == Valid && best.Confidence == Valid:
			return ambiguous(best, p)
		case p.Confidence == Valid || p.fit > best.fit:
			best = p
		}
	}
	return best
}

// mayRival reports whether a candidate could be valid and mean something else than a
// valid reading. A grid that is valid as shapes too has the same tiles.
func mayRival(c candidate, valid *Passage) bool {
	sameTiles := c.form.Family == Shapes && valid.Form.Family == Grid
	return c.fit >= weights.Strong && !sameTiles
}

// ambiguous names the option that decides between two valid readings. In
// "Solution 5 2 4 1 3", the 5 may be a column or may number the solution.
func ambiguous(p, other Passage) Passage {
	option := words.Option("ReadOptions.As")
	if p.Form.Family == other.Form.Family {
		option = "ReadOptions.Rows"
	}
	p.Confidence = Plain
	p.Err = errs.Ambiguous(words.TwoValidReadings(p.Span().Lines(), p.Name(), other.Name(), option))
	return p
}

// Name returns the passage's form and size in words.
func (p *Passage) Name() words.Message {
	if len(p.Answers) == 0 { // a board that cannot be read
		return p.Form.Family.Name(words.Size{Rows: len(p.Cells()), Cols: len(p.Cells()[0])})
	}
	return p.Form.Family.Name(p.First().Size())
}

// Suggest returns the family that a marker could ask for to have the passage judged, or "" if there is none.
func (r *Reader) Suggest(p *Passage) Family {
	if p.Form != nil && p.Err == nil {
		return p.Form.Family
	}
	if len(p.Block) == 1 && p.Width() == 3 && r.allows(Tiles) && p.Block[0].Cells[2].In("1234") {
		return Tiles
	}
	return ""
}

// read checks a candidate in full.
func (r *Reader) read(c candidate) Passage {
	p := Passage{Block: c.variant.rows, Form: c.form, variant: c.variant, fit: c.fit}
	p.Answers, p.Err = c.form.read(r, c.variant)
	faultless := p.Err == nil
	for i := range p.Answers {
		a := &p.Answers[i]
		a.Form = c.form
		faultless = r.isFaultless(*a) && faultless
	}
	rightSize := r.Rows == 0 || len(p.Answers) == 0 || p.First().Count != nil || r.Asks(p.First())
	p.Faultless = faultless
	switch {
	case faultless && c.variant.trim == UnsetOrEmpty:
		p.Confidence, p.fit = Plain, 1-(1-weights.Strong)/2
		p.Err = r.spareElements(&p)
	case faultless && rightSize:
		p.Confidence, p.fit = Valid, 1
	case faultless && c.variant.trim == Whole:
		p.Confidence, p.fit = Plain, 1
	case c.variant.trim >= Unset && !r.Asks(p.First()):
		p.fit = 0
	case c.form.Family == Grid && errs.Is(p.Err, errs.Ambiguity):
		p.Confidence, p.fit = Plain, max(p.fit, weights.NamedQueens)
	default:
		p.Confidence, p.fit = r.rankFaulty(&p, rightSize)
	}
	return p
}

func (r *Reader) spareElements(p *Passage) error {
	text := words.SpareOrEmpty(p.Span().Lines(), p.Name())
	if r.Rows == 0 && p.All(table.Enclosed) {
		text = words.Besides(text, words.SizeDecides.For("ReadOptions.Rows"))
	}
	return errs.Ambiguous(text)
}

// isFaultless reports whether an answer has no fault of its own. A hole in the wrong
// place is no reason to doubt how it was read.
func (r *Reader) isFaultless(a Answer) bool {
	switch {
	case a.Count != nil:
		return r.mayBeRight(*a.Count)
	case a.Queens != nil:
		r.cost += budget.Placement(len(a.Queens.Queens) + len(a.Queens.Blocked))
		return r.Solves(a.Queens)
	}
	faults := a.Tiling.Faults()
	r.cost += budget.Tiling(a.Tiling, faults)
	return slice.All(faults, func(f solve.Fault) bool { return f.Code == solve.WrongHole })
}

// rankFaulty decides whether a faulty reading is plainly an answer, and how it ranks among others.
func (r *Reader) rankFaulty(p *Passage, rightSize bool) (Confidence, float64) {
	rows, cols := p.variant.size()
	asked := r.Rows != 0 && rightSize && p.Err == nil
	// Our own unfinished answers have dots, and may have little else.
	dotted := slices.ContainsFunc(p.variant.cells.Head(), func(row []table.Cell) bool {
		return slices.Contains(row, table.Dot)
	})
	square := p.Is(Board) && rows == cols && rows > 2

	least := weights.Plausible
	switch {
	case cols == 1 && rows < weights.MinQueens:
		least = 1 // far more often a side or a count
	case p.Form.Family == r.As, asked && p.Is(Board) && (r.NoQueens || r.NoTilings):
		least = 0
	case p.Is(Board) && rows != cols && !asked && !p.IsQueens() && p.All(table.Unspaced):
		least = 1 // its other rows may have been taken for words
	case asked || dotted || square:
		least = weights.Weak
	case cols == 1:
		least = 1 // a column of numbers could be anything
	}
	confidence, fit := Doubtful, min(p.fit, 0.99)
	if p.fit >= least {
		confidence = Plain
	}
	if !rightSize || p.Is(Board) && !asked && rows != cols {
		fit *= weights.OffShape
	}
	// A list takes whatever size is asked for, so a grid of 3×3 can pass for a faulty one.
	if p.Form.Family == Tiles && max(rows, cols) == 3 && len(p.First().Tiling.Unfinished().Faults()) > 0 {
		fit *= weights.Plausible
	}
	return confidence, fit
}
