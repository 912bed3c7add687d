package classify

import (
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A rule gives a role to some passages.
type rule struct {
	name string
	role Role
	why  words.Message
	// test examines the whole file once, and returns the test to apply to each passage.
	test func(*File) func(place) bool
}

// The order matters. First go things that look like answers and are not; then the
// answers; then what may be a damaged one; and only then what is ignored as harmless.
var rules = []*rule{
	// "0 1 2 3" above a grid
	{"header", Header, words.WhyHeader, perPassage(isHeader)},
	// "1 1 0 1" before the queens
	{"problem", Input, words.WhyProblem, isProblem},
	// "0 1 1 0" before "2 1 1 3"
	{"grid-step", Step, words.WhyGridStep, isGridStep},
	// "Q . . ." with one more queen each time
	{"search-step", Step, words.WhySearchStep, isSearchStep},
	// "0 0 x 0" after the answer
	{"bare-board", Input, words.WhyBareBoard, isBareBoard},
	// ". Q . ." under --as grid
	{"other-form", Remark, words.WhyOtherForm, perPassage(isOtherForm)},
	// "8 3 3" above its tiling
	{"echo", Input, words.WhyEcho, isEcho},
	// "Trying: 1 1 1 1"
	{"logged", Log, words.WhyLogged, isLogged},
	// "2 2 3 3", ". Q . ."
	{"board", Answer, words.WhyBoard, perPassage(isBoard)},
	// "2 4 1 3"
	{"list", Answer, words.WhyList, isList},
	// "(1,2) (2,4) (3,1) (4,3)"
	{"moves", Answer, words.WhyMoves, isMoves},
	// "Solution 2: 9 9 9 9"
	{"like-answers", Answer, words.WhyLikeAnswers, perPassage(isLikeAnswers)},
	// "Solution 2: 3 1 4"
	{"remnant", Unread, words.WhyRemnant, perPassage(looksTruncated)},
	// "0", "0", "0", "0" on a line each
	{"run", Unread, words.WhyRun, isRun},
	// "92", "Found 2 solutions in 3 ms"
	{"numbers", Remark, words.WhyNumbers, perPassage(isSentenceOrNumber)},
	// "8 5 1" above a tiling with another hole
	{"input", Input, words.WhyInput, isInput},
	// "tile 1: 2 2 2 3 3 2" beside a grid
	{"worded-log", Log, words.WhyWordedLog, perPassage(isWordedLog)},
	// "0 0 2 2 4" on line after line
	{"table-log", Log, words.WhyTableLog, isTableLog},
	// ". . ." after the answer
	{"ornament", Layout, words.WhyOrnament, isOrnament},
}

// perPassage makes a rule's test of one that needs no first look at the file.
func perPassage(test func(*File, place) bool) func(*File) func(place) bool {
	return func(f *File) func(place) bool { return func(p place) bool { return test(f, p) } }
}

func isHeader(_ *File, p place) bool { return p.Header }

// isOtherForm ignores only a right answer: a wrong one may be of the form asked for after all.
func isOtherForm(f *File, p place) bool {
	return p.RuledOut && p.Confidence == form.Valid && f.model != nil
}

func mayBeAnswer(p *passage) bool {
	return p.Confidence >= form.Plain && !p.RuledOut && (p.rule == nil || p.has(Answer))
}

// isEcho accepts rows that repeat the input of the answer after them. They must be narrower than that answer,
// or a single row, or have no reading of their own.
func isEcho(f *File) func(place) bool {
	_, next := f.nearest(func(p *passage) bool { return mayBeAnswer(p) && len(p.Answers) > 0 })
	return func(p place) bool {
		a := next[p.index]
		if a == nil || p.Width() < 2 || p.All(table.Sentence) {
			return false
		}
		return (p.Form == nil || p.Width() < a.Width() || len(p.Block) == 1) && form.RepeatsInput(p.Block, a.First())
	}
}

// isLogged takes what is no right answer and is worded as work in progress, if the
// file has an answer that is worded otherwise, or a right one later.
func isLogged(f *File) func(place) bool {
	wordsOf := func(p *passage) string {
		if p.Block[0].Wording != 0 {
			return f.lead(p)
		}
		return f.title(p)
	}
	inProgress := func(p *passage) bool { return vocabulary.Logs.In(wordsOf(p)) && !vocabulary.Answers.In(wordsOf(p)) }
	finished := slices.ContainsFunc(f.passages, func(p passage) bool { return mayBeAnswer(&p) && !inProgress(&p) })
	_, right := f.nearest(func(p *passage) bool {
		return p.Confidence == form.Valid && mayBeAnswer(p) && !p.Is(form.Moves)
	})
	return func(p place) bool {
		prose := p.All(table.Sentence) && p.Confidence < form.Plain
		if p.Confidence == form.Valid && !p.Is(form.Moves) || p.Width() == 1 || prose {
			return false
		}
		// A title that tells of a test or a step may as well head a case of its own.
		stepping := right[p.index] != nil && vocabulary.Steps.In(wordsOf(p.passage))
		return inProgress(p.passage) && (finished || stepping)
	}
}

// isBoard takes any board that is whole. One that is not may be a log that happens to
// look tiled, so it must be of the model's kind and as wide.
func isBoard(f *File, p place) bool {
	if !mayBeAnswer(p.passage) || !p.Is(form.Board) {
		return false
	}
	likeModel := f.model == nil || f.model.Is(form.Board) && f.model.Width() == p.Width()
	noAccident := p.Width() > 2 || !f.model.IsQueens() && !p.All(table.Worded)
	return p.Confidence == form.Valid || likeModel || f.isWhole(p.passage) && noAccident
}

// isList takes a faulty list only in a file of queens, and only if nothing suggests
// that it is some other array.
func isList(f *File) func(place) bool {
	right := map[table.Wording]bool{}
	for _, p := range f.passages {
		if p.Confidence == form.Valid && mayBeAnswer(&p) {
			right[p.Block[0].Wording] = true
		}
	}
	return func(p place) bool {
		switch {
		case !mayBeAnswer(p.passage) || !p.Is(form.List):
			return false
		case p.Confidence == form.Valid || f.model == nil:
			return true
		case !f.model.IsQueens() || f.model.Is(form.Board) && !sameSize(p.passage, f.model):
			return false
		}
		wording, lead := p.Block[0].Wording, f.lead(p.passage)
		introduced := vocabulary.Answers.In(lead) || vocabulary.Prompts.In(lead)
		return len(right) == 0 || wording == 0 || right[wording] || introduced
	}
}

// isMoves takes a list of tiles or squares where the file has no other kind of answer.
// Elsewhere it is a log, but for the squares that stand right against their board.
func isMoves(f *File) func(place) bool {
	alone := !slices.ContainsFunc(f.passages, func(p passage) bool { return p.has(Answer) })
	before, after := f.nearest(func(p *passage) bool { return !p.has(Header) })
	return func(p place) bool {
		if !mayBeAnswer(p.passage) || !p.Is(form.Moves) {
			return false
		}
		if alone {
			return f.model == nil || p.IsQueens() == f.model.IsQueens()
		}
		beside := func(other *passage) bool {
			return other.has(Answer) && other.IsQueens() && sameSize(p.passage, other)
		}
		return p.IsQueens() && p.Width() > 1 && (beside(before[p.index]) || beside(after[p.index]))
	}
}

// isLikeAnswers takes what fits badly, but has the form, the size and the wording of an answer.
func isLikeAnswers(f *File, p place) bool {
	likeModel := f.model.has(Answer) && p.Form == f.model.Form && sameSize(p.passage, f.model)
	return likeModel && f.wordings[p.Block[0].Wording] && p.Width() > 2
}

// looksTruncated takes what may be a cut-off answer: it stands where one would, or looks like most of one.
func looksTruncated(f *File, p place) bool {
	first, lead := p.Block[0], f.lead(p.passage)
	if !f.model.has(Answer) {
		// A right count must not carry a broken solution past the check.
		sentences := p.Width() > 1 && table.IsSequence(p.Table().Column(0)) && !vocabulary.Solutions.In(lead)
		return first.Is(table.Sentence) && sentences && !vocabulary.Logs.In(lead)
	}
	if first.Wording == 0 {
		title := f.title(p.passage)
		// A case without solutions prints 0, and MATLAB has "ans =" above a count too.
		mayBeCount := p.Width() == 1 && (first.Cells[0] == 0 || !hasNumber(title) || vocabulary.Prompts.In(title))
		heads := p.after.has(Answer) && p.Touches(p.after.Block)
		titled := title != "" && (!p.before.has(Answer) || p.before.Span().Last < first.Title)
		return titled && f.titles[table.WordingOf(title)] && !mayBeCount && !heads
	}
	if f.wordings[first.Wording] && !vocabulary.Prompts.In(lead) {
		return true
	}
	asWide := p.after.has(Answer) && p.after.Width() == p.Width()
	if asWide && p.Width() > 2 && p.Touches(p.after.Block) && !first.Is(table.Sentence) {
		return true
	}
	return f.model.IsQueens() && !first.Is(table.Sentence) && isNearlyList(first.Cells, f.model) &&
		!vocabulary.Logs.In(lead)
}

func hasNumber(title string) bool { return strings.ContainsAny(title, "0123456789") }

// isNearlyList reports whether the cells could be one of the model's lists with a few lost or added.
func isNearlyList(cells []table.Cell, model *passage) bool {
	n := model.First().Size().Rows
	nearlyAsLong := len(cells) >= max(n-2, weights.MinRow) && len(cells) <= n+2
	columns := slices.Min(cells) >= -1 && int(slices.Max(cells)) <= n+1
	return nearlyAsLong && columns && slices.Max(cells) > 1
}

// isRun takes many numbers beside an answer, on a line each and with no words between, which
// may be a board printed a square a line. They are ignored only if they count up, or are
// few and the terms of the tiling.
func isRun(f *File) func(place) bool {
	inRun := map[*passage]bool{}
	isBare := func(p *passage) bool { return p.rule == nil && p.Width() == 1 && !p.All(table.Sentence) }
	for rest := f.passages; len(rest) > 0 && f.model != nil; {
		first := &rest[0]
		rest = rest[1:]
		if !isBare(first) {
			continue
		}
		rows := slices.Clone(first.Block)
		for ; len(rest) > 0 && isBare(&rest[0]) && !rest[0].Block[0].Gap.Words; rest = rest[1:] {
			rows = append(rows, rest[0].Block...)
		}
		typed := len(rows) <= weights.WidestInput && form.MentionsOnly(rows, f.model.First())
		inRun[first] = len(rows) >= weights.MinRun && !typed && !table.IsSequence(rows.Table().Column(0))
	}
	return func(p place) bool { return inRun[p.passage] }
}

// isSentenceOrNumber takes sentences and lone numbers, whose meaning is settled with the totals.
func isSentenceOrNumber(f *File, p place) bool {
	return p.All(table.Sentence) || p.Width() == 1 && slice.All(p.Block, f.isNumeral)
}

// isInput takes short rows before a board, where input would be typed. Between two
// tilings it must at least name the terms of one, and a row of zeros may end the input.
func isInput(f *File) func(place) bool {
	previous, next := f.nearest(func(p *passage) bool { return p.has(Answer) })
	return func(p place) bool {
		before, after, cells := previous[p.index], next[p.index], p.Block[0].Cells
		if f.model.IsQueens() {
			return after.Is(form.Board) && namesSquares(p.Block, after)
		}
		if len(p.Block) > 2 || p.Width() > weights.WidestInput || f.model == nil {
			return false
		}
		switch {
		case after == nil:
			endMark := table.Uniform(cells) && cells[0] <= 0 && cells[0] >= -1
			return len(p.Block) == 1 && endMark && p.Width() < before.Width() ||
				form.RepeatsInput(p.Block, before.First())
		case p.Width() >= after.Width():
			return p.Width() > after.Width() && form.MentionsOnly(p.Block, after.First())
		case before == nil:
			return p.Width() <= 3 || form.MentionsOnly(p.Block, after.First())
		}
		return after.Confidence != form.Valid && p.Width() <= 3
	}
}

// namesSquares reports whether rows are a few numbers each that cannot be what is left of
// a board of queens, such as the squares of those that are given.
func namesSquares(rows table.Block, board *passage) bool {
	cells := slices.Concat(rows.Table()...)
	unlike := table.NoNumbers(board.Cells()[0]) || slices.Max(cells) > 1
	return rows.Width() <= min(3, board.Width()-2) && table.AllNumbers(cells) && unlike
}

// isWordedLog takes rows among words that do not call them an answer.
func isWordedLog(f *File, p place) bool {
	lead := f.lead(p.passage)
	if f.model == nil && !vocabulary.Logs.In(lead) && (!vocabulary.Prompts.In(lead) || p.Width() > 3) {
		return false // with no answer to compare them with, they may be a broken one
	}
	whole := p.Is(form.Moves) && f.model != nil && !f.model.Is(form.Moves)
	return p.All(table.Worded) && (whole || !vocabulary.Answers.In(lead))
}

// isTableLog takes many like rows of numbers that have nothing of the answers' shape.
func isTableLog(f *File) func(place) bool {
	// Blank lines may split a log into many short passages.
	rows := map[int]int{}
	for _, p := range f.passages {
		if p.rule == nil {
			rows[p.Width()] += len(p.Block)
		}
	}
	return func(p place) bool {
		if !f.model.has(Answer) || f.model.Is(form.Moves) || p.Width() < 2 {
			return false
		}
		if p.Is(form.Moves) && p.Confidence == form.Valid {
			return true
		}
		tiled := p.Table().TilingScore() >= weights.Strong
		nearlyAsWide := p.Width() >= f.model.Width()-1 && p.Width() <= f.model.Width()+1
		if f.model.IsQueens() {
			return rows[p.Width()] >= weights.MinLog && !nearlyAsWide && !p.Is(form.Board)
		}
		return len(p.Block) >= weights.MinLog && !tiled && p.Width() != f.model.Width() &&
			p.Width() <= weights.WidestLog
	}
}

// isOrnament takes symbols that no answer uses, unless they could be a spare row of one.
func isOrnament(f *File) func(place) bool {
	used := map[table.Cell]bool{}
	if f.model != nil {
		for _, row := range f.model.Cells().Head() {
			for _, c := range row[:min(len(row), weights.Sample)] {
				used[c] = true
			}
		}
	}
	return func(p place) bool {
		return len(p.Block) <= 2 && !slices.ContainsFunc(p.Block, func(r table.Row) bool {
			if table.Uniform(r.Cells) && r.Cells[0].IsBlank() {
				return f.model.Is(form.Board) && len(r.Cells) == f.model.Width()
			}
			return slices.ContainsFunc(r.Cells, func(c table.Cell) bool {
				return used[c] || strings.ContainsAny(f.doc.Spelling(c), "0123456789Q♛♕")
			})
		})
	}
}
