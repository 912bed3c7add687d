package form

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// Problem reads a document that holds one queens problem, and returns its side and its blocked squares. If
// side is not 0, the board must have that side. The mark is the symbol for a blocked square, or "" for the
// usual ones.
func Problem(doc *table.Document, side int, mark string) (n int, blocked []solve.Square, err error) {
	t, err := NewReader(doc, Constraints{}).findBoard(doc.Blocks, side)
	switch {
	case err != nil:
		return 0, nil, err
	case side != 0 && side != len(t):
		size := words.Size{Rows: len(t), Cols: len(t)}
		return 0, nil, errs.BadInput(words.BoardOfOtherSide(size, side).For("BoardOptions.N"))
	}
	blocked, err = BlockedSquares(doc, t, mark)
	return len(t), blocked, err
}

// boardIn returns the block's board, without any headers. It returns nil if the board must be square, and is not.
func (r *Reader) boardIn(b table.Block, mustBeSquare bool) (board table.Table) {
	for _, e := range edgesOf(b) {
		if e.echo || e.stray {
			continue
		}
		for _, v := range r.variants(b[e.above:len(b)-e.below], e.header) {
			rows, cols := v.size()
			if mustBeSquare && rows != cols || v.trim > Index || v.trim == Index && !e.header && rows <= 2 {
				continue
			}
			board = v.cells
			if len(symbolsIn(board)) <= 2 || !mustBeSquare && len(filledSymbolsIn(board)) <= 2 {
				return board // 101, 000 and 111 are a board, not one of 2×2 with headers
			}
		}
	}
	return board
}

func isProse(b table.Block) bool {
	return b.All(table.Sentence) || len(b) == 1 && b.All(table.Worded) && b.Width() < 4
}

func (r *Reader) findBoard(blocks []table.Block, side int) (table.Table, error) {
	blocks = slices.DeleteFunc(blocks, func(b table.Block) bool {
		oneLine := len(b) == 1 && b.Width() > 2
		isBanner := oneLine && table.Uniform(b[0].Cells) && b[0].Cells[0].In("*#") && b[0].Is(table.Unspaced)
		lacksRows := func(other table.Block) bool { return len(other) > 1 && len(other) < other.Width() }
		return isProse(b) || isBanner && !slices.ContainsFunc(blocks[:min(len(blocks), 8)], lacksRows)
	})
	if len(blocks) == 0 {
		return nil, errs.BadInput(words.NoBoard)
	}
	stated, blocks, err := r.takeSide(blocks)
	if err != nil {
		return nil, err
	}
	main := slices.MaxFunc(blocks, func(a, b table.Block) int { return len(a)*a.Width() - len(b)*b.Width() })
	board := r.boardIn(main, true)
	// A closing total, or the answer that a judge's page shows, is no part of the board.
	others := slices.DeleteFunc(slices.Clone(blocks), func(b table.Block) bool {
		aside := b.Width() == 1 && (board != nil || b[0].Gap.Words)
		return &b[0] == &main[0] || aside || b.All(table.Worded)
	})
	if board != nil && len(others) == 0 && (stated == 0 || stated == len(board)) {
		return board, checkSide(len(board), main.Span())
	}
	if n := cmp.Or(stated, side); n > 0 {
		if flowed := r.flow(blocks, n); flowed != nil {
			return flowed, nil
		}
	}
	model := main
	if i := slices.IndexFunc(blocks, func(b table.Block) bool { return b.Width() == stated }); i >= 0 {
		model = blocks[i]
	}
	for _, b := range others {
		if b.Width() == main.Width() && board != nil {
			return nil, errs.BadInput(words.SeveralBoards(main.Span().Lines(), b.Span().Lines()))
		}
	}
	for _, b := range blocks {
		mayBeRow := board == nil || b.Width() > 1
		if b.Width() != model.Width() && !b.All(table.Worded) && len(others) > 0 && mayBeRow {
			return nil, Ragged(b[0], model)
		}
	}
	if stated > 0 {
		return nil, errs.BadInput(words.BoardDisagreesWithN(main.Span().Lines(), len(main), main.Width(), stated))
	}
	return nil, errs.BadInput(words.BoardNotSquare(main.Span().Lines(), len(main), main.Width()))
}

// takeSide removes the N that leads the board, and returns it or 0. It may stand
// alone, after a count of cases, twice as rows and columns, or before the first square.
func (r *Reader) takeSide(blocks []table.Block) (int, []table.Block, error) {
	stated := 0
	for len(blocks) > 1 || len(blocks[0]) > 1 || blocks[0].Width() > 1 || blocks[0][0].Cells[0] > 1 {
		first := &blocks[0][0]
		spelling := r.doc.Spelling(first.Cells[0])
		alone := len(first.Cells) == 1
		isSquare := spelling == "1" && !alone && (len(first.Cells) != 2 || len(blocks)+len(blocks[0]) > 2)
		if !table.AllDigits(spelling) || stated > 1 || spelling == "0" || isSquare {
			break
		}
		n, err := strconv.Atoi(spelling)
		if err != nil || n > solve.MaxQueens {
			return 0, nil, errs.OverLimit(solve.MaxQueens,
				words.StatedSideTooLarge(first.Span.Lines(), r.doc.Label(first.Cells[0]), solve.MaxQueens))
		}
		stated = n
		rest := slices.Clone(blocks[0][:1])
		rest[0].Cells = first.Cells[1:]
		if alone || slices.Equal(rest[0].Cells, first.Cells[:1]) && n > 1 {
			rest = nil
		}
		blocks = slices.Concat([]table.Block{rest, blocks[0][1:]}, blocks[1:])
		blocks = slices.DeleteFunc(blocks, func(b table.Block) bool { return len(b) == 0 })
		if len(blocks) == 0 {
			return 0, nil, errs.BadInput(words.SideWithoutBoard(first.Span.Lines(), n))
		}
		if blocks[0].Width() == 1 && blocks[0][0].Cells[0] == 1 { // a lone 1 is now a square
			break
		}
	}
	return stated, blocks, nil
}

// flow reads n×n squares without regard to line breaks, or returns nil. Lines that
// are nearly all rows are no such stream: a short and a long one must not cancel out.
func (r *Reader) flow(blocks []table.Block, n int) table.Table {
	var cells []table.Cell
	lines, whole := 0, 0
	for _, b := range blocks {
		for _, row := range b {
			if row.Gap.Words && len(cells) == n*n || len(cells) > n*n {
				break
			}
			before := len(cells)
			cells = append(cells, r.doc.Characters(row, n)...)
			lines++
			if len(cells)-before == n {
				whole++
			}
		}
	}
	if len(cells) != n*n || lines == n && whole < n && 2*whole >= n {
		return nil
	}
	return slices.Collect(slices.Chunk(cells, n))
}

// symbolsIn returns the first few different cells: enough for a message.
func symbolsIn(t table.Table) (symbols []table.Cell) {
	for _, c := range t.Squares() {
		if len(symbols) < 6 && !slices.Contains(symbols, c) {
			symbols = append(symbols, c)
		}
	}
	return symbols
}

// BlockedSquares returns the blocked squares of a board that is drawn with two symbols. The mark is the symbol
// for a blocked square, or "" for the usual ones.
func BlockedSquares(doc *table.Document, t table.Table, mark string) ([]solve.Square, error) {
	closed, err := findBlockedSymbols(doc, symbolsIn(t), mark)
	if err != nil {
		return nil, err
	}
	var blocked []solve.Square
	for s, c := range t.Squares() {
		if slices.Contains(closed, c) {
			blocked = append(blocked, s)
		}
	}
	return blocked, nil
}

// findBlockedSymbols returns those of a board's symbols that stand for a blocked square.
func findBlockedSymbols(doc *table.Document, symbols []table.Cell, mark string) (closed []table.Cell, _ error) {
	only := func(known string) bool {
		return slice.All(symbols, func(c table.Cell) bool { return c.In(known) })
	}
	switch {
	case len(symbols) <= 2 && mark != "":
		closed = []table.Cell{doc.Cell(mark)}
		if len(symbols) == 2 && !slices.Contains(symbols, closed[0]) {
			message := words.BlockedSymbolAbsent(listed(doc, symbols), words.Quoted(mark))
			return nil, errs.BadInput(message.For("BoardOptions.BlockedSymbol"))
		}
	case only("01"):
		closed = []table.Cell{0}
	case mark == "" && only(". #xX\x00"):
		closed = []table.Cell{table.Symbol('#'), table.Symbol('x'), table.Symbol('X')}
	case len(symbols) > 2:
		return nil, errs.BadInput(words.TooManySymbols(listed(doc, symbols)))
	default:
		return nil, errs.Ambiguous(words.BlockedSymbolUnclear(listed(doc, symbols)).For("BoardOptions.BlockedSymbol"))
	}
	return closed, nil
}

func listed(doc *table.Document, symbols []table.Cell) words.Message {
	names := make(words.List, len(symbols))
	for i, c := range symbols {
		names[i] = words.InQuotes(words.Quoted(doc.Label(c)))
	}
	if last := len(names) - 1; last > 0 {
		return words.And(names[:last], names[last])
	}
	return names[0]
}

// Ragged returns the error for a row whose length differs from that of the rows of another block.
func Ragged(r table.Row, other table.Block) error {
	return errs.BadInput(words.RaggedRow(r.Span.Lines(), len(r.Cells), other[0].Span.Lines(), other.Width()))
}

// IsProblem reports whether a table is a queens problem as online judges give it: a square of 1s and 0s, with
// more 1s. No answer looks like that.
func IsProblem(t table.Table) bool {
	ones := 0
	for _, c := range t.Squares() {
		if c != 0 && c != 1 {
			return false
		}
		ones += int(c)
	}
	return len(t) > 2 && len(t) == len(t[0]) && 2*ones > len(t)*len(t)
}
