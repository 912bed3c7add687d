package notation

import (
	"fmt"
	"slices"
)

// A passage is a block, its best reading, and the part that it plays in the file.
type passage struct {
	block
	reading
	role role
}

type role uint8

const (
	doubtful role = iota // one row, or a few among words
	answering
	aside // a prompt, echoed input or a total
)

// sift tells the answers from what surrounds them. Whatever is not clearly an
// aside is checked or refused, so that no wrong part of a file is passed over.
func (in *interpreter) sift(all []passage) ([]answer, error) {
	for i := range all {
		all[i].role = all[i].evidentRole()
	}
	if !slices.ContainsFunc(all, func(p passage) bool { return p.role == answering }) {
		for i := range all {
			if in.mayStandAlone(all[i]) {
				all[i].role = answering
			}
		}
	}
	markAsides(all)
	if err := in.findRagged(all); err != nil {
		return nil, err
	}
	queens := slices.ContainsFunc(all, func(p passage) bool { return p.role == answering && p.isQueens() })
	var answers []answer
	for _, p := range all {
		switch {
		case p.role == aside:
			continue
		case p.role == doubtful && (p.width() == 1 || p.err == nil && p.isQueens() != queens || !p.valid && !queens):
			return nil, fmt.Errorf("what is on %v is neither a whole answer nor input echoed for one; mend it or remove it", p.span())
		case p.err != nil:
			return nil, p.err
		}
		answers = append(answers, p.answers...)
	}
	return answers, nil
}

// markAsides leaves in doubt whatever stands under a heading that answers have.
func markAsides(all []passage) {
	nexts := make([]*passage, len(all))
	headings := map[uint32]bool{}
	var next, previous *passage
	for i := len(all) - 1; i >= 0; i-- {
		p := &all[i]
		if nexts[i] = next; p.role == answering && next != nil && p.introduces(next) {
			p.role = aside
		}
		if heading := p.block[0].heading; p.role == answering {
			next, headings[heading] = p, heading != 0
		}
	}
	for i := range all {
		p := &all[i]
		// A case without solutions prints 0, and so does a board of one square.
		headed := headings[p.block[0].heading] && !slices.Equal(p.block[0].cells, []cell{0})
		switch {
		case p.role == answering:
			previous = p
		case p.role == doubtful && !headed && p.isAside(previous, nexts[i]):
			p.role = aside
		}
	}
}

func (p passage) evidentRole() role {
	switch {
	case p.width() == 1:
		return doubtful
	case len(p.block) == 1:
		if p.valid && p.width() > 3 {
			return answering
		}
	case p.valid, !p.worded(), p.fit >= 0.3 && p.width() != 3 && (p.first().form == Columns || p.width() > 2 && len(p.block)%p.width() == 0):
		return answering
	}
	return doubtful
}

// mayStandAlone reports whether a single row is an answer, in a file with no clearer one.
func (in *interpreter) mayStandAlone(p passage) bool {
	switch {
	case p.width() == 1: // a lone number is a count, unless the options say otherwise
		c := p.block[0].cells[0]
		return len(p.block) == 1 && p.valid && (!c.isNumber() || in.As != "" && (in.As.kind() == TilingKind || in.Rows <= 1))
	case p.width() == 2:
		return !p.worded() && (in.As == Columns || in.Rows == 2) && p.isQueens()
	}
	return p.fit >= 0.3 && (p.width() > 3 || !p.worded() || p.valid) || !p.worded() && (p.width() > 3 || in.As != "") && numbersIn(p.block[0].cells) > 1
}

func (p *passage) isQueens() bool {
	return p != nil && len(p.answers) > 0 && p.answers[0].queens != nil
}

func (p *passage) first() answer {
	if p == nil || len(p.answers) == 0 {
		return answer{}
	}
	return p.answers[0]
}

// introduces reports whether a faulty block is really the problem of the next:
// "8 8" above "6 2", or the bare board.
func (p *passage) introduces(next *passage) bool {
	a := next.first()
	if p.valid || a.tiling == nil {
		return false
	}
	rows, _ := a.size()
	return isBareBoard(p.block, a) || len(p.block) == 2 && p.width() < next.width() && repeatsInput(p.block, a) && p.block[0].cells[0] == cell(rows)
}

// isAside judges a doubtful passage by the answers before and after it.
func (p *passage) isAside(previous, next *passage) bool {
	near := previous
	if near == nil {
		near = next
	}
	cells := p.block[0].cells
	numbers := numbersIn(cells)
	switch {
	case p.width() == 1, near == nil:
		return true
	case p.width() <= widestEcho && (p.echoes(next) || p.width() < near.width() && p.echoes(previous)):
		return !p.valid || p.width() == 3
	case p.worded() && near.isQueens():
		return p.width() <= 3 || p.width() != near.width() && p.fit < plausible || p.fit == 0
	case p.worded():
		return previous == nil || p.width() != near.width() || p.width() == 2 || numbers == 0
	case numbers == 0:
		return uniform(cells) || distinct(cells)
	case p.width() <= 3 && numbers < len(cells): // "k 3", "8 x 8"
		return true
	}
	if near.first().form == Columns { // only the size is input to those
		return p.width() == 2 && uniform(cells) && int(cells[0]) == near.width()
	}
	return next != nil && (p.width() == 2 && near.width() > 2 || p.width() <= 3 && previous == nil && !near.isQueens() && !p.valid)
}

// echoes asks more of a row that is as wide as the answer's, and so could be one of them.
func (p *passage) echoes(of *passage) bool {
	return mentionsOnly(p.block, of.first()) && (p.width() != of.width() || p.worded() || repeatsInput(p.block, of.first()))
}
