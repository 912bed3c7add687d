// Package classify is the reader's last stage. It gives every line a role, such as answer, header or log, by
// the first rule in an ordered table that applies to it. If no rule applies to some line, the whole file is
// unreadable, so nothing is ignored silently.
package classify

import (
	"cmp"
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// A Result is the answers and totals that a file holds.
type Result struct {
	Answers []form.Answer // tilings and positions
	Totals  []Total
	// Problem is a queens problem that the file repeats before its answers, on ProblemSpan.
	Problem     *solve.Puzzle
	ProblemSpan table.Span
	// Search is the boards that a search for queens printed as it went, if it did.
	Search []*form.Position
	// TilingSearch is the boards that a search for a tiling printed as it went, if it took any tile back.
	TilingSearch []*solve.Tiling
}

// A passage is a form.Passage together with the rule that has classified it.
type passage struct {
	*form.Passage
	rule *rule // nil for none yet
}

func (p *passage) has(r Role) bool { return p != nil && p.rule != nil && p.rule.role == r }

// A File is a document together with what the rules have decided about it so far.
type File struct {
	Result
	*form.Reader
	doc      *table.Document
	passages []passage
	rules    []*rule

	// model is the passage that is most clearly an answer. Rules compare other passages with it. It may be nil.
	model *passage
	// The wordings and titles that answers have, as far as the rules have found them.
	wordings, titles map[table.Wording]bool

	numbers []number
}

// New reads the document's passages, ready to be classified.
func New(ctx context.Context, doc *table.Document, constraints form.Constraints) (*File, error) {
	f := &File{Reader: form.NewReader(doc, constraints), doc: doc, rules: rules}
	if f.Regions != nil {
		f.rules = regionRules
	}
	read, err := f.Passages(ctx)
	f.passages = make([]passage, len(read))
	for i := range read {
		f.passages[i].Passage = &read[i]
	}
	return f, err
}

// Classify gives every line its role and fills in the Result, or returns the reason why the file cannot be
// read.
func (f *File) Classify() error {
	f.wordings, f.titles = map[table.Wording]bool{}, map[table.Wording]bool{}
	for _, r := range f.rules {
		f.apply(r)
	}
	if err := f.firstError(); err != nil {
		return err
	}
	for _, p := range f.passages {
		if p.has(Answer) {
			f.Answers = append(f.Answers, p.Answers...)
		}
	}
	if f.Regions != nil {
		return f.findRegionTotals()
	}
	f.Answers = dropRestated(pairColors(f.Answers, f.Double))
	return cmp.Or(f.checkBases(), f.findTotals())
}

// apply tests a rule on every passage that has no role yet. The rule sees the decisions of earlier rules, but
// not its own, so the order of the passages does not affect it.
func (f *File) apply(r *rule) {
	f.model = f.findModel()
	applies := r.test(f)
	var taken []*passage
	for i := range f.passages {
		if p := &f.passages[i]; p.rule == nil && applies(f.at(i)) {
			taken = append(taken, p)
		}
	}
	for _, p := range taken {
		p.rule = r
		if r.role == Answer {
			f.wordings[p.Block[0].Wording], f.titles[f.titleOf(p)] = true, true
		}
	}
}

// findModel prefers a valid answer, then a board or a list to a row of moves, then the larger.
func (f *File) findModel() (model *passage) {
	rank := func(p *passage) []int {
		size := p.First().Size()
		return []int{int(p.Confidence), -int(p.Form.Layout / form.Moves), size.Rows * size.Cols}
	}
	for i := range f.passages {
		p := &f.passages[i]
		if mayBeAnswer(p) && p.Err == nil && (model == nil || slices.Compare(rank(p), rank(model)) > 0) {
			model = p
		}
	}
	return model
}

// A place is a passage with its neighbours, which may be nil.
type place struct {
	*passage
	index         int
	before, after *passage
}

func (f *File) at(i int) place {
	p := place{passage: &f.passages[i], index: i}
	if i > 0 {
		p.before = &f.passages[i-1]
	}
	if i+1 < len(f.passages) {
		p.after = &f.passages[i+1]
	}
	return p
}

// nearest returns, for each passage, the closest one before it and after it that
// passes the test, or nil.
func (f *File) nearest(test func(*passage) bool) (before, after []*passage) {
	before, after = make([]*passage, len(f.passages)), make([]*passage, len(f.passages))
	var latest *passage
	waiting := 0 // the first passage that has none after it yet
	for i := range f.passages {
		before[i] = latest
		if test(&f.passages[i]) {
			for latest = &f.passages[i]; waiting < i; waiting++ {
				after[waiting] = latest
			}
		}
	}
	return before, after
}

// lead returns the words on a passage's first line, and title those just above it.
func (f *File) lead(p *passage) string  { return f.doc.Words(p.Block[0].Span.First) }
func (f *File) title(p *passage) string { return f.doc.Words(p.Block[0].Title) }

func (f *File) titleOf(p *passage) table.Wording { return table.WordingOf(f.title(p)) }

// isWhole reports whether a board lacks no row: it is square, or the size asked for.
func (f *File) isWhole(p *passage) bool {
	size := p.First().Size()
	return p.Is(form.Board) && len(p.Answers) > 0 && (size.Rows == size.Cols || f.Asks(p.First()))
}

func sameSize(a, b *passage) bool {
	return len(a.Answers) > 0 && a.First().Size() == b.First().Size()
}

// A Role is the part that a line plays in its file.
type Role uint8

// The roles.
const (
	Unread Role = iota // it is, or may be, a damaged answer
	Answer
	Count
	Step
	Input
	Header
	Log
	Remark
	Layout
)

// Name returns the role in words.
func (r Role) Name() words.Message {
	return [...]words.Message{
		words.RoleUnread, words.RoleAnswer, words.RoleCount, words.RoleStep, words.RoleInput,
		words.RoleHeader, words.RoleLog, words.RoleRemark, words.RoleLayout,
	}[r]
}

// Is and IsQueens accept a nil passage, since a file may have no model.

func (p *passage) Is(layout form.Layout) bool { return p != nil && p.Passage.Is(layout) }

func (p *passage) IsQueens() bool { return p != nil && p.Passage.IsQueens() }
