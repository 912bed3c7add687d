package notation

// findRagged refuses a row of another length in or against an answer. Blocks of
// different widths may touch only if each is an aside or a whole board.
func (in *interpreter) findRagged(all []passage) error {
	for len(all) > 0 {
		n := 1
		for n < len(all) && all[n-1].adjoins(all[n]) {
			n++
		}
		if err := in.raggedIn(all[:n]); err != nil {
			return err
		}
		all = all[n:]
	}
	return nil
}

// adjoins also holds for two faulty rows with only blank lines between them, which
// may be all that is left of a double-spaced grid.
func (p passage) adjoins(next passage) bool {
	if p.valid && next.valid && len(p.block) > 1 && len(next.block) > 1 && next.block[0].gap.rules > 0 {
		return false // whole answers, ruled apart
	}
	stray := func(p passage) bool { return len(p.block) == 1 && p.role != aside && !p.valid }
	return p.touches(next.block) || stray(p) && stray(next) && !next.block[0].gap.title
}

func (in *interpreter) raggedIn(chain []passage) error {
	// The width that most rows have is the right one.
	weights := map[int]int{}
	var main *passage
	for i := range chain {
		if p := &chain[i]; p.role != aside {
			weights[p.width()] += len(p.block)
			if main == nil || weights[p.width()] > weights[main.width()] {
				main = p
			}
		}
	}
	if main == nil {
		return nil
	}
	answers := func(i int) bool { return i >= 0 && i < len(chain) && chain[i].role != aside }
	broken := func(i int) bool { return answers(i) && chain[i].width() == main.width() && !in.isWhole(chain[i]) }
	for i, p := range chain {
		before, after := broken(i-1), broken(i+1)
		ragged := false
		switch {
		case p.width() == main.width():
		case p.role != aside:
			ragged = (answers(i-1) || answers(i+1)) && (!in.isWhole(p) || !in.isWhole(*main))
		case before && after:
			// Between lists may stand words, or the numbers that count them off.
			countsOff := p.width() == 1 && len(chain[i-1].block)+len(chain[i+1].block) == 2
			ragged = !chain[i-1].isList() || !chain[i+1].isList() || !countsOff && !p.worded()
		case before:
			ragged = p.mayBeRowOf(chain[i-1], true)
		case after:
			ragged = p.mayBeRowOf(chain[i+1], false)
		}
		if ragged {
			return raggedError(p.block[0], main.block)
		}
	}
	return nil
}

// isWhole reports whether a passage is boards that lack no row.
func (in *interpreter) isWhole(p passage) bool {
	if p.err != nil || len(p.answers) == 0 {
		return false
	}
	if p.first().form == Columns { // only words can show that a list is of another size on purpose
		return p.valid && len(p.block) == 1 && p.worded()
	}
	rows, cols := p.first().size()
	return p.valid && rows == cols || !p.isList() && (rows == cols || rows == in.Rows && cols == in.Cols)
}

func (p passage) isList() bool { return p.first().form == Columns || p.first().form == Tiles }

// mayBeRowOf reports whether what looked like an aside is rather the short first
// or last row of a board that lacks one.
func (p passage) mayBeRowOf(board passage, last bool) bool {
	if board.valid || board.isList() && len(board.block) > 1 {
		return false
	}
	lacksOne := len(board.block)%board.width() == board.width()-1
	if p.worded() {
		return lacksOne && p.width() >= board.width()-1
	}
	return lacksOne && (last || 2*p.width() > board.width() || p.width() == 2 && board.width() == 4) || last && p.width() > 1
}
