package classify

import (
	"cmp"
	"slices"
	"sort"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// A Part is one role that a line plays, with the rule that gave it and the reason.
type Part struct {
	Role Role
	Rule string
	Why  words.Message
}

// Parts returns the roles that a line plays: one for its rows, and one for each number
// beside them that has a meaning.
func (f *File) Parts(line int32) (parts []Part) {
	add := func(p Part) {
		if last := len(parts) - 1; last < 0 || parts[last].Rule != p.Rule {
			parts = append(parts, p)
		}
	}
	i := sort.Search(len(f.passages), func(i int) bool { return f.passages[i].Span().Last >= line })
	lone := false
	for ; i < len(f.passages) && f.passages[i].Span().First <= line; i++ {
		switch p := &f.passages[i]; {
		case !hasRowOn(p, line):
		case p.rule != nil && p.rule.name == "numbers":
			lone = true
		default:
			add(partOf(p))
		}
	}
	j := sort.Search(len(f.numbers), func(i int) bool { return f.numbers[i].line >= line })
	for ; j < len(f.numbers) && f.numbers[j].line == line; j++ {
		m := f.numbers[j].meaning
		add(Part{m.role, m.name, m.why})
	}
	switch text := f.doc.Words(line); {
	case parts != nil:
	case f.numbers == nil && (lone || hasNumber(text)):
		add(Part{inTiling.role, inTiling.name, inTiling.why})
	case text != "":
		add(Part{Remark, "words", words.WhyWords})
	default:
		add(Part{Layout, "layout", words.WhyLayout})
	}
	return parts
}

// hasRowOn reports whether a line within the passage has one of its rows.
func hasRowOn(p *passage, line int32) bool {
	i := sort.Search(len(p.Block), func(i int) bool { return p.Block[i].Span.Last >= line })
	return p.Block[i].Span.First <= line
}

func partOf(p *passage) Part {
	r := cmp.Or(p.rule, &rule{name: "none", role: Unread, why: words.WhyUnread})
	part := Part{r.role, r.name, r.why}
	if r.role != Answer || len(p.Answers) == 0 {
		return part
	}
	part.Why = words.Comma(p.Name(), r.why)
	if p.First().Count != nil {
		part.Role, part.Why = Count, p.Name()
	}
	switch p.Trimmed() {
	case form.Index:
		part.Why = words.Comma(part.Why, words.WithoutIndex)
	case form.Unset, form.UnsetOrEmpty:
		part.Why = words.Comma(part.Why, words.WithoutUnset)
	}
	return part
}

// HasMore reports whether a document holds anything that may be an answer or a count. It is used on the text
// around an answer in JSON.
func HasMore(doc *table.Document) bool {
	hasRows := slices.ContainsFunc(doc.Blocks, func(b table.Block) bool {
		return !b.All(table.Worded) && b.Width() > 1
	})
	return hasRows || slices.ContainsFunc(doc.Remarks, func(r table.Remark) bool {
		return slices.ContainsFunc(numbersIn(r), number.isExplicit)
	})
}
