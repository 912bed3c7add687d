package form

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A Reader splits the blocks of one document into passages, and reads each.
type Reader struct {
	Constraints
	doc    *table.Document
	cost   budget.Bytes          // of the readings of the current block
	open   map[int]*solve.Puzzle // by side, negative for 2n queens
	counts [weights.FitCount + 1]string
	// hasRows says that some row has several cells. A lone cell is then no answer of one square.
	hasRows bool
}

// NewReader returns a Reader of the document.
func NewReader(doc *table.Document, constraints Constraints) *Reader {
	hasRows := slices.ContainsFunc(doc.Blocks, func(b table.Block) bool {
		return b.Width() > 1 && !b.All(table.Sentence)
	})
	return &Reader{Constraints: constraints, doc: doc, open: map[int]*solve.Puzzle{}, hasRows: hasRows}
}

// Passages splits every block, and reads each part.
func (r *Reader) Passages(ctx context.Context) (all []Passage, err error) {
	for _, b := range r.doc.Blocks {
		best, err := r.readBlock(ctx, b)
		if err == nil {
			err = r.doc.Kept.Spend(best.cost + budget.Passage.Times(len(best.passages)-1))
		}
		if err != nil {
			return nil, err
		}
		all = append(all, best.passages...)
	}
	return all, nil
}

// A partition is one way to split some rows into passages.
type partition struct {
	passages []Passage
	valid    bool    // all but headers and echoed input are
	score    float64 // the fit of each row, summed
	cost     budget.Bytes
}

// readBlock takes the first partition in which every part is valid, or else the likeliest.
func (r *Reader) readBlock(ctx context.Context, b table.Block) (best partition, err error) {
	if r.Regions != nil {
		return r.readRegions(b), ctx.Err()
	}
	for _, split := range r.splitters() {
		parts := split(b)
		if parts == nil {
			continue
		}
		whole := partition{valid: true}
		for _, part := range parts {
			if err := ctx.Err(); err != nil {
				return best, err
			}
			p := r.readPart(part)
			whole.passages = append(whole.passages, p.passages...)
			whole.valid = whole.valid && (p.valid || len(parts) > 1 && IsProblem(part.Table()))
			whole.score, whole.cost = whole.score+p.score, whole.cost+p.cost
			if err := r.doc.Kept.CheckRoom(best.cost + whole.cost); err != nil {
				return best, err
			}
		}
		if whole.valid {
			return whole, nil
		}
		if best.passages == nil || whole.score > best.score+1e-6 && !r.listsASolution(best) {
			best = whole
		}
	}
	return best, nil
}

// listsASolution reports whether a partition is one run of lists, of which some are right. However
// badly the others fit, they are then no boards.
func (r *Reader) listsASolution(p partition) bool {
	only := &p.passages[0]
	solves := func(a Answer) bool { return a.Queens != nil && r.Solves(a.Queens) }
	run := len(p.passages) == 1 && only.Is(List) && len(only.Block) > 2*only.Width()
	return run && only.Confidence >= Plain && slices.ContainsFunc(only.Answers, solves)
}

// readPart reads rows that hold one answer or one list each, with whatever stands at their edges.
func (r *Reader) readPart(b table.Block) (best partition) {
	for _, e := range edgesOf(b) {
		r.cost = 0
		body := r.choose(b[e.above:len(b)-e.below], e.header)
		if !r.suits(e, b, &body) {
			continue
		}
		p := partition{valid: body.Confidence == Valid, score: body.fit * float64(len(b)), cost: r.cost}
		if e.above > 0 {
			p.passages = append(p.passages, Passage{Block: b[:e.above], Header: e.header})
		}
		p.passages = append(p.passages, body)
		if e.below > 0 {
			p.passages = append(p.passages, Passage{Block: b[len(b)-e.below:], Header: e.header})
		}
		if e.stray {
			p.valid, p.score = false, max(body.fit*float64(len(body.Block)), min(best.score+1e-3, float64(len(b))))
		}
		if p.valid {
			return p
		}
		if best.passages == nil || p.score > best.score {
			best = p
		}
	}
	return best
}

// edges are rows at the top and the bottom of a part that may not belong to its answer: a header, echoed
// input, or stray rows.
type edges struct {
	above, below        int
	header, echo, stray bool
}

func edgesOf(b table.Block) []edges {
	all := []edges{{}}
	last, width := len(b)-1, b.Width()
	if last >= 2 && isHeader(b) {
		all = append(all, edges{above: 1, header: true})
		if slices.Equal(b[0].Cells, b[last].Cells) {
			all = append(all, edges{above: 1, below: 1, header: true})
		}
	}
	if files := b[last].Cells; last >= 2 && (table.NoNumbers(files) || files[0] == table.Empty) && namesColumns(files) {
		all = append(all, edges{below: 1, header: true})
	}
	for n := 1; n <= min(2, last) && width <= weights.WidestInput; n++ {
		all = append(all, edges{above: n, echo: true})
	}
	if spare := len(b) - width; spare > 0 && spare < width && width >= weights.MinQueens {
		all = append(all, edges{above: spare, stray: true}, edges{below: spare, stray: true})
	}
	return all
}

// isHeader accepts a sequence such as 1 2 3 4, names above numbers, and Markdown's blank header, which
// has the table's only border under it.
func isHeader(b table.Block) bool {
	cells := b[0].Cells
	if cells[0] == table.Empty && table.Uniform(cells) {
		return b[0].Gap.Borders == 0 && b[1].Gap.Borders > 0 && b[2].Gap.Borders == 0
	}
	return namesColumns(cells) || table.NoNumbers(cells) && table.Distinct(cells) && table.AllNumbers(b[1].Cells)
}

// namesColumns accepts a sequence such as 1 2 3 4, with or without the corner cells above the rows' numbers.
func namesColumns(cells []table.Cell) bool {
	n := len(cells)
	framed := n > 3 && cells[0] == cells[n-1] && table.IsSequence(cells[1:n-1])
	return table.IsSequence(cells) || table.IsSequence(cells[1:]) || framed
}

// suits reports whether the reading of the remaining rows confirms that the edges are what e takes them for.
func (r *Reader) suits(e edges, b table.Block, body *Passage) bool {
	switch {
	case e.echo:
		return body.Confidence >= Plain && RepeatsInput(b[:e.above], body.First())
	case e.stray:
		return body.Confidence == Valid && body.Is(Board)
	case !e.header:
		return true
	}
	header := b[0].Cells
	if e.above == 0 {
		header = b[len(b)-1].Cells
	}
	if slices.Equal(header, body.Block[0].Cells) {
		return false // it is the first row, printed twice
	}
	if e.above == 0 && !table.NoNumbers(header) && !body.Is(Board) {
		return false // under lists, 1 2 3 4 is one more list
	}
	// A first line of 1 2 3 4 above lists is a wrong solution, unless they are numbered too.
	if body.variant.trim == Index ||
		table.NoNumbers(header) && (body.Is(Board) || table.AllNumbers(body.Block[0].Cells)) {
		return body.Confidence >= Plain
	}
	if !body.Is(Board) || !table.IsSequence(header) {
		return false
	}
	if len(header) >= weights.MinSequence {
		return body.Confidence >= Plain
	}
	// "1 2" may as well be a wrong row, so it takes a right board and one more sign of a header.
	announced := r.Rows != 0 || b[0].Is(table.Worded) || e.above+e.below == 2
	return body.Confidence == Valid && announced
}
