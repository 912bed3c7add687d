package classify

import (
	"cmp"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
)

// firstError returns the first reason why the file cannot be judged, or nil.
func (f *File) firstError() error {
	if f.Regions != nil {
		return cmp.Or(f.unreadPassage(), f.titleWithoutAnswer())
	}
	return cmp.Or(f.raggedAnswer(), f.unreadPassage(), f.mixedProblems(), f.titleWithoutAnswer())
}

// raggedAnswer returns an error if a row of another length touches an answer and may be a broken row of it.
func (f *File) raggedAnswer() error {
	seen := map[int]bool{} // the widths of the lists in a touching run
	for i := 1; i < len(f.passages); i++ {
		a, b := &f.passages[i-1], &f.passages[i]
		if !a.Touches(b.Block) {
			clear(seen)
			continue
		}
		if a.Width() == b.Width() {
			continue
		}
		seen[a.Width()] = true
		lists := a.has(Answer) && b.has(Answer) && a.Is(form.List) && b.Is(form.List)
		broken := f.mayBeBrokenRowOf(a, b) || f.interruptsBoard(f.at(i)) || f.mayBeBrokenRowOf(b, a)
		if broken || lists && !areOfTwoSizes(a, b, seen) {
			return f.raggedError(i)
		}
	}
	return nil
}

// mayBeBrokenRowOf reports whether other, which touches an answer, may be a broken row of it.
func (f *File) mayBeBrokenRowOf(answer, other *passage) bool {
	isProse := other.All(table.Sentence) || len(other.Block) == 1 && other.Block[0].IsFraction()
	echoed := other.has(Input) && answer.Confidence == form.Valid
	if !answer.has(Answer) || !answer.Is(form.Board) || isProse || echoed {
		return false
	}
	if f.isWhole(answer) {
		// An unspaced row that could not be cut reads as a number.
		unspaced := answer.All(table.Unspaced) && !answer.IsQueens()
		return unspaced && other.Width() == 1 && other.Block[0].Cells[0] >= 100
	}
	statesSize := other.Block[0].Cells[0] == table.Cell(len(answer.Cells()))
	input := other.Span().First < answer.Span().First &&
		(statesSize || other.has(Input) && 2*other.Width() < answer.Width())
	ruled := max(other.Block[0].Gap.Borders, answer.Block[0].Gap.Borders) > 0
	ruledApart := answer.Confidence == form.Valid && other.Confidence == form.Valid && ruled
	mayBeRow := answer.Confidence != form.Valid || other.Width() > 1 || answer.All(table.Unspaced)
	return !input && !ruledApart && mayBeRow
}

// interruptsBoard reports whether a lone number separates two sets of wrong rows of one width, which
// may then be one board.
func (f *File) interruptsBoard(p place) bool {
	wrong := func(other *passage) bool {
		return other != nil && !other.Faultless && !f.isWhole(other) && !other.All(table.Worded)
	}
	between := p.Width() == 1 && wrong(p.before) && wrong(p.after)
	return between && p.before.Width() == p.after.Width() && p.Touches(p.after.Block) &&
		len(p.before.Block)+len(p.after.Block) > 2
}

// areOfTwoSizes reports whether two touching lists answer problems of two sizes, and
// neither is a damaged copy of the other's. The widths seen may not come back.
func areOfTwoSizes(a, b *passage, seen map[int]bool) bool {
	return a.Faultless && b.Faultless && a.First().Base == b.First().Base && !seen[b.Width()]
}

// raggedError names the first row whose length differs from that of most rows that touch passage i.
func (f *File) raggedError(i int) error {
	from, to := i, i+1
	linked := func(a, b *passage) bool {
		return a.Touches(b.Block) && !a.All(table.Sentence) && !b.All(table.Sentence)
	}
	for from > 0 && linked(&f.passages[from-1], &f.passages[from]) {
		from--
	}
	for to < len(f.passages) && linked(&f.passages[to-1], &f.passages[to]) {
		to++
	}
	chain, rows := f.passages[from:to], map[int]int{}
	for _, p := range chain {
		rows[p.Width()] += len(p.Block) * min(p.Width(), 2)
	}
	main := slices.MaxFunc(chain, func(a, b passage) int {
		return cmp.Or(rows[a.Width()]-rows[b.Width()], a.Width()-b.Width())
	})
	// Of the rows that differ, those beside passage i are the ones to blame.
	for _, p := range slices.Concat(f.passages[max(i-1, from):min(i+1, to)], chain) {
		heading := (p.has(Input) || p.has(Remark)) && p.Span().First <= main.Span().First
		if p.Width() != main.Width() && !heading {
			return form.Ragged(p.Block[0], main.Block)
		}
	}
	for _, p := range slices.Backward(f.passages[from:min(i+1, to)]) {
		if p.Width() != main.Width() {
			return form.Ragged(p.Block[0], main.Block)
		}
	}
	return nil
}

func (f *File) unreadPassage() error {
	for i := range f.passages {
		p := &f.passages[i]
		switch {
		case p.has(Answer) && p.Err != nil:
			return p.Err
		case p.rule != nil && !p.has(Unread):
		case f.Regions != nil && form.ListsSquares(p.Table()):
			return errs.BadInput(words.ListOfSquares(p.Span().Lines()).For("ReadOptions.As"))
		case f.Regions != nil:
			seen := words.RowsOfCells(len(p.Block), p.Width())
			return errs.BadInput(words.NoGridOfPieces(p.Span().Lines(), seen).For("ReadOptions.As"))
		case p.RuledOut && (len(p.Answers) > 0 || p.Is(form.Board)): // a broken list has no size to name
			return errs.BadInput(words.AnswerAgainstOption(p.Span().Lines(), p.Name(), f.NarrowedBy))
		default:
			return cmp.Or(f.raggedAround(i), f.unreadError(p))
		}
	}
	return nil
}

// raggedAround applies only where there is something like an answer for the row to belong to.
func (f *File) raggedAround(i int) error {
	p := f.at(i)
	near := func(other *passage) bool {
		return other != nil && other.Width() > 1 && other.Width() != p.Width() && !other.All(table.Sentence)
	}
	if near(p.before) && p.before.Touches(p.Block) || near(p.after) && p.Touches(p.after.Block) {
		return f.raggedError(i)
	}
	return nil
}

// unreadError describes a passage that has no role. It suggests a form only if asking for that form would
// help.
func (f *File) unreadError(p *passage) error {
	lines, seen := p.Span().Lines(), words.RowsOfCells(len(p.Block), p.Width())
	switch {
	case p.Err != nil && p.Confidence >= form.Plain:
		return p.Err
	case p.rule != nil && p.rule.name == "run":
		return errs.BadInput(words.RunOfNumbers(words.Line(int(p.Span().First))))
	case f.model.has(Answer):
		return errs.BadInput(words.NeitherAnswerNorEcho(lines, seen))
	case f.As != "":
		return errs.BadInput(words.NotOfThatForm(lines, seen, string(f.As)).For("ReadOptions.As"))
	}
	text := words.NeitherProblem(lines, seen)
	if family := f.Suggest(p.Passage); family != "" {
		text = words.Besides(text, words.IfOfForm(string(family)).For("ReadOptions.As"))
	}
	return errs.BadInput(text)
}

// mixedProblems refuses right answers to one problem beside only wrong ones to the
// other, which are as likely to be a program's own tables.
func (f *File) mixedProblems() error {
	for _, queens := range []bool{false, true} {
		ofKind := func(p passage) bool { return p.has(Answer) && p.IsQueens() == queens }
		i := slices.IndexFunc(f.passages, ofKind)
		j := slices.IndexFunc(f.passages, func(p passage) bool { return p.has(Answer) && !ofKind(p) })
		isRight := func(p passage) bool { return ofKind(p) && p.Faultless }
		if i >= 0 && j >= 0 && !slices.ContainsFunc(f.passages, isRight) {
			p, other := f.passages[i], f.passages[j]
			message := words.MixedProblems(p.Span().Lines(), p.Name(), other.Span().Lines(), other.Name())
			return errs.Ambiguous(message.For("ReadOptions.As"))
		}
	}
	return nil
}

// titleWithoutAnswer refuses a "Case 2:" under which nothing follows, where the first
// answer has such a title.
func (f *File) titleWithoutAnswer() error {
	first := slices.IndexFunc(f.passages, func(p passage) bool { return p.has(Answer) })
	if first < 0 {
		return nil
	}
	title := f.title(&f.passages[first])
	if !table.IsNumberedTitle(title) || vocabulary.Prompts.In(title) || vocabulary.Sizes.In(title) ||
		vocabulary.Logs.In(title) {
		return nil
	}
	wording, rest := table.WordingOf(title), f.passages
	var open *table.Remark // a title that has had nothing under it yet
	filled := func(before int32) {
		for ; len(rest) > 0 && rest[0].Span().Last < before; rest = rest[1:] {
			if !rest[0].All(table.Sentence) {
				open = nil
			}
		}
	}
	for i, r := range f.doc.Remarks {
		filled(r.Line)
		labelsRow := len(rest) > 0 && rest[0].Span().First <= r.Line && hasLabelledRows(&rest[0])
		if statesNone(r) {
			open = nil
		} else if !labelsRow && table.WordingOf(r.Text) == wording && !vocabulary.Prompts.In(r.Text) {
			if open != nil {
				break
			}
			open = &f.doc.Remarks[i]
		}
		if i == len(f.doc.Remarks)-1 {
			filled(math.MaxInt32)
		}
	}
	if open != nil && open.Text != title {
		return errs.BadInput(words.TitleWithoutAnswer(words.Line(int(open.Line))))
	}
	return nil
}

// hasLabelledRows reports whether each row of a board has words before it. Those are no titles.
func hasLabelledRows(p *passage) bool {
	return p.Is(form.Board) && len(p.Block) > 1 && p.All(table.Worded)
}

// checkBases refuses lists of one size that count from both 0 and 1: a 0 in place of n
// can make a wrong list another right one.
func (f *File) checkBases() error {
	first := map[int]form.Answer{}
	for _, a := range f.Answers {
		if a.Form.Family != form.Columns || !f.Solves(a.Queens) && !a.Queens.Double {
			continue
		}
		earlier, ok := first[a.Queens.N]
		if !ok {
			first[a.Queens.N] = a
		} else if earlier.Base != a.Base {
			return errs.Ambiguous(words.MixedBases(earlier.Span.Lines(), earlier.Base.Number(0), a.Span.Lines(),
				a.Base.Number(0)))
		}
	}
	return nil
}
