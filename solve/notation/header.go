package notation

import (
	"slices"

	"github.com/boardfig/boardfig/solve"
)

// isRuler reports whether the cells number or letter some rows or columns.
func isRuler(cells []cell) bool {
	if len(cells) < 2 {
		return false
	}
	if numbersIn(cells) == 0 && slices.Min(cells) >= firstName { // R1 R2 R3
		return distinct(cells)
	}
	step, least := cells[1]-cells[0], min(cells[0], cells[len(cells)-1])
	for i := 1; i < len(cells); i++ {
		if cells[i]-cells[i-1] != step {
			return false
		}
	}
	return (step == 1 || step == -1 && len(cells) > 3) && least.in("01aA")
}

// attachRulers gives a line of column numbers the corner cell that it lacks, so
// that it joins the block of numbered rows beside it.
func (p *page) attachRulers() {
	heads := func(i, j, k int) bool {
		if k < 0 || k >= len(p.rows) {
			return false
		}
		near, far := p.rows[j].cells, p.rows[k].cells
		extra := len(near) - len(p.rows[i].cells)
		return len(near) == len(far) && (extra == 1 || extra == 2 && near[0] == near[len(near)-1]) &&
			(near[0]-far[0] == 1 || far[0]-near[0] == 1 || min(near[0], far[0]) >= firstName && !near[0].isNumber() && near[0] != far[0])
	}
	for i, r := range p.rows {
		for _, side := range [...]int{1, -1} {
			if heads(i, i+side, i+2*side) && isRuler(r.cells) && (side == 1 || !r.cells[0].isNumber()) {
				padded := slices.Repeat([]cell{empty}, len(p.rows[i+side].cells))
				copy(padded[1:], r.cells)
				p.rows[i].cells = padded
				break
			}
		}
	}
}

// A trimming is a part of a block without some of its edges.
type trimming struct {
	cells table
	rows  block // those that the cells come from
	// What was left out: a header above, numbers down the side, or echoed input.
	header, index bool
	echo          block
	color         solve.Color // that the block's title names
}

// trimmings returns the block as it stands, and then without whatever may be its
// headers. On its own, a header must be long enough to be no accident.
func (b block) trimmings() []trimming {
	const telling = 4
	all := []trimming{{cells: tableOf(b), rows: b}}
	if unindexed, ok := b.withoutIndex(); ok {
		all = append(all, unindexed)
	}
	if len(b) < 3 {
		return all
	}
	for _, body := range b.bodies() {
		header := b[0].cells
		if &body[0] == &b[0] {
			header = b[len(b)-1].cells
		}
		if unindexed, ok := body.withoutIndex(); ok && isHeader(header[1:][:len(unindexed.cells[0])], body) {
			unindexed.header = true
			all = append(all, unindexed)
		}
		if isHeader(header, body) && (len(header) >= telling || numbersIn(header) == 0) {
			all = append(all, trimming{cells: tableOf(body), rows: body, header: true})
		}
	}
	return all
}

// bodies returns the block less its first row, its last, and both if they are alike.
func (b block) bodies() []block {
	last := len(b) - 1
	bodies := []block{b[1:]}
	if slices.Equal(b[0].cells, b[last].cells) && len(b) > 3 {
		bodies = append(bodies, b[1:last])
	}
	if numbersIn(b[last].cells) == 0 { // the files of a chessboard
		bodies = append(bodies, b[:last])
	}
	return bodies
}

// isHeader accepts a ruler, names above numbers, and Markdown's blank header.
func isHeader(cells []cell, body block) bool {
	return isRuler(cells) || cells[0] == empty && uniform(cells) && body[0].gap.rules > 0 ||
		numbersIn(cells) == 0 && distinct(cells) && allNumbers(body[0].cells)
}

// withoutIndex strips the row numbers from the left, and their copy from the right.
func (b block) withoutIndex() (trimming, bool) {
	if b.width() < 3 {
		return trimming{}, false
	}
	left, mirrored := make([]cell, len(b)), b.width() > 3 && len(b) > 3
	for i, r := range b {
		left[i] = r.cells[0]
		mirrored = mirrored && r.cells[b.width()-1] == left[i]
	}
	// "Solution 1 2 4 1 3" has its number too.
	if numbered := len(b) == 1 && b[0].lead != "" && left[0] > 0 && !b[0].prompted; !numbered && !isRuler(left) {
		return trimming{}, false
	}
	t := tableOf(b)
	for i := range t {
		if t[i] = t[i][1:]; mirrored {
			t[i] = t[i][:len(t[i])-1]
		}
	}
	return trimming{cells: t, rows: b, index: true}, true
}
