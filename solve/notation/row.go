package notation

import (
	"slices"

	"github.com/boardfig/boardfig/solve"
)

// A page is the input as rows of cells, with the prose between them set aside.
type page struct {
	lexicon
	kept  budget
	rows  []row
	prose []remark // those with a digit, which may state a total
	// closing is a title with a colon that ends the file, unless it came before, as prompts do.
	closing remark
}

// A remark is a line with words in it.
type remark struct {
	line int32
	text string
}

// A row is a run of cells: a whole line, or part of one between words or brackets.
type row struct {
	cells   []cell
	text    string  // as it was printed, if only spaces part its cells
	lead    string  // the words before it on its line
	heading heading // of its lead, or else of a title just before it
	line    int32
	gap     gap
	color   solve.Color // that which its title or lead names
	// worded is set where its line has words too, and solid where it is one field.
	worded, solid bool
	prompted      bool // a colon or the like parts it from its lead
}

// A gap is what stands between a row and the one before it.
type gap struct {
	blanks, rules uint8 // closing brackets count as blank lines
	title         bool
}

func (g gap) plus(other gap) gap {
	add := func(a, b uint8) uint8 { return uint8(min(int(a)+int(b), 255)) }
	return gap{add(g.blanks, other.blanks), add(g.rules, other.rules), g.title || other.title}
}

// dropRows removes the rows for which drop returns true. Each leaves the gap that
// drop gives in its place.
func (p *page) dropRows(drop func(r *row) (gap, bool)) {
	kept := p.rows[:0]
	var pending gap
	for i := range p.rows {
		r := &p.rows[i]
		r.gap, pending = r.gap.plus(pending), gap{}
		if left, dropped := drop(r); dropped {
			pending = r.gap.plus(left)
		} else {
			kept = append(kept, *r)
		}
	}
	p.rows = kept
}

// dropBanners removes lines such as "********". One is a row of a board instead
// if rows of its width mix that symbol with others.
func (p *page) dropBanners(symbols string) {
	type use struct {
		symbol cell
		width  int
	}
	isBanner := func(r row) bool { return len(r.cells) > 2 && r.cells[0].in(symbols) && uniform(r.cells) }
	if !slices.ContainsFunc(p.rows, isBanner) {
		return
	}
	mixed := map[use]bool{}
	for _, r := range p.rows {
		if uniform(r.cells) {
			continue
		}
		for _, c := range r.cells {
			if !c.isNumber() && c.in(symbols) {
				mixed[use{c, len(r.cells)}] = true
			}
		}
	}
	p.dropRows(func(r *row) (gap, bool) {
		return gap{rules: 1}, isBanner(*r) && !mixed[use{r.cells[0], len(r.cells)}]
	})
}

func uniform(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return c != cells[0] })
}

func numbersIn(cells []cell) int {
	n := 0
	for _, c := range cells {
		if c.isNumber() {
			n++
		}
	}
	return n
}

func allNumbers(cells []cell) bool { return numbersIn(cells) == len(cells) }

func distinct(cells []cell) bool {
	sorted := slices.Clone(cells)
	slices.Sort(sorted)
	return len(slices.Compact(sorted)) == len(cells)
}

// isPermutation reports whether the cells are 1 to n, or 0 to n-1, in some order.
func isPermutation(cells []cell) bool {
	if len(cells) == 0 {
		return false
	}
	least := slices.Min(cells)
	return (least == 0 || least == 1) && int(slices.Max(cells)-least) == len(cells)-1 && distinct(cells)
}
