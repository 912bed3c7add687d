package table

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A scanner turns each line into rows, a remark, or both.
type scanner struct {
	*Document
	lexer    lexer
	span     Span   // of the current line, which an array may carry over several
	gap      Gap    // since the last row
	title    Remark // the last, if no row has come since
	labelled int    // the index of the last row that cannot be a rule
	label    string // the words before that row on its line
	aligned  map[int32][]Cell
	unspaced map[int32]titledLine

	hasOpenSides bool // bars stand only between the cells of a row, so an indent before one is an empty cell
	hasDrawing   bool // the aligned lines are a drawing, whose rows may look like borders
}

func scan(ctx context.Context, text string, o Options) (*Document, error) {
	doc := &Document{Lexicon: Lexicon{cells: map[string]Cell{}}, Kept: budget.Bytes(len(text))}
	s := &scanner{Document: doc, hasDrawing: o.Region}
	switch {
	case o.values:
	case o.Region:
		s.aligned = findDrawing(text)
	case o.PieceGrids:
		s.unspaced, s.hasOpenSides = findUnspacedRows(text), hasOpenSides(text)
	default:
		s.aligned = findAlignedBoards(text)
	}
	s.lexer = lexer{Lexicon: &s.Lexicon, text: text, pieceGrids: o.PieceGrids, values: o.values}
	lines := 0
	for line := range strings.Lines(text) {
		lines += min(len(line)-1, 1)
	}
	s.rows = make([]Row, 0, min(lines+1, int(budget.Limit/budget.Row)))
	start := 0
	for line := range strings.Lines(text) {
		s.span.Last++
		end := start + len(strings.TrimSuffix(line, "\n"))
		if row, ok := s.unspaced[s.span.Last]; ok {
			s.emitUnspaced(row)
		} else {
			s.scanLine(s.takeTitle(start, end), end)
		}
		start += len(line)
		if err := s.Kept.CheckRoom(s.held()); err != nil {
			return nil, err
		}
		if s.span.Last%64 == 1 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	s.Kept += s.held()
	return s.Document, nil
}

// held estimates the memory that the document takes so far, not counting its cells. It assumes that each cell
// of the current line may become a row.
func (s *scanner) held() budget.Bytes {
	pending := s.lexer.cells + len(s.lexer.open.cells)
	return budget.Row.Times(len(s.rows)+pending) + budget.Remark.Times(len(s.Remarks)) + budget.Name.Times(len(s.names))
}

// takeTitle takes any title from the start of a table's first line, and returns where the rest begins.
func (s *scanner) takeTitle(start, end int) int {
	l := &s.lexer
	if l.values || l.bracket.depth > 0 || s.aligned[s.span.Last] != nil {
		return start
	}
	l.start, l.end = start, end
	title := l.text[start : start+l.titleLength()]
	if title != "" {
		s.span.First = s.span.Last
		s.remark(title)
		s.gap.Words, s.title = true, Remark{s.span.First, title}
	}
	return start + len(title)
}

func (s *scanner) scanLine(start, end int) {
	l := &s.lexer
	if line := l.text[start:end]; !l.bracket.wraps {
		switch {
		case l.values && strings.Trim(line, ",;") == "" && line != "": // a spreadsheet's row of empty cells
			s.span.First = s.span.Last
			s.emit(Row{Cells: slices.Repeat([]Cell{Empty}, len(line)+1)}, "")
			return
		case strings.Trim(line, " \t,;\"") == "":
			s.gap = s.gap.plus(Gap{Blanks: 1})
			return
		case isBorder(line) && (!s.hasDrawing || s.aligned[s.span.Last] == nil):
			s.gap = s.gap.plus(Gap{Borders: 1})
			return
		}
		s.span.First = s.span.Last
		if cells := s.aligned[s.span.First]; cells != nil {
			s.emit(Row{Cells: cells, Style: Ruled}, "")
			return
		}
		l.start, l.delimiter, l.worded, l.slashed, l.dashes = start, delimiterOf(line), false, false, 0
		l.open = run{cells: l.open.cells[:0], from: start, closed: l.open.closed}
		if s.hasOpenSides && line[0] == ' ' && strings.HasPrefix(strings.TrimLeft(line, " "), "|") {
			l.open.add(Empty, start)
		}
	}
	l.end = end
	most := l.cells + int((budget.Limit-s.Kept-s.held())/budget.Row)
	l.lex(start, end, most)
	if !l.bracket.wraps && l.cells+len(l.open.cells) <= most {
		l.endRun(end, l.bracket.inner != "")
		s.endLine()
		l.runs, l.cells = l.runs[:0], 0
	}
}

// isBorder recognises the lines of a ruled table, as in "+---+---+" and "|:-:|". A
// plain "----" or "|__|__|" could be a row of a board, so it is left for dropBanners.
func isBorder(line string) bool {
	bare := strings.TrimSpace(line)
	if strings.Trim(bare, "-=+|:_~ \t") != "" {
		return false
	}
	mayBeRow := len(bare) > 2 && len(bare) <= solve.MaxQueens &&
		(strings.Trim(bare, "-") == "" || strings.Trim(bare, "_") == "")
	underlined := strings.Trim(bare, "_|") == "" && strings.Count(bare, "|") > 3
	inLine := func(mark string) bool { return strings.Contains(line, mark) }
	return !mayBeRow && !underlined &&
		slices.ContainsFunc([]string{"--", "==", "__", "~~", ":-", "+-+", "+ - +"}, inLine)
}

// hasOpenSides reports whether some line has a single cell before its first bar.
func hasOpenSides(text string) bool {
	for line := range strings.Lines(text) {
		first, _, hasBar := strings.Cut(line, "|")
		if first = strings.TrimSpace(first); hasBar && first != "" && isSquare(first) && !isBorder(line) {
			return true
		}
	}
	return false
}

func delimiterOf(line string) byte {
	for _, c := range []byte("|;,\t") {
		if strings.IndexByte(line, c) >= 0 {
			return c
		}
	}
	return 0
}

// endLine decides what in the line is data. The first of these that applies does.
func (s *scanner) endLine() {
	l, before := &s.lexer, len(s.rows)
	line := l.text[l.start:l.end]
	switch {
	case len(l.runs) == 0 && !l.worded: // only brackets
	case l.values:
		s.takeValues()
	case isFlankedNumber(line) && !l.isRowOfRegion(line), isStatus(line),
		l.pieceGrids && len(line) <= len("NO ") && isWord(strings.TrimSpace(line)):
		l.worded = true
		s.remark(line)
	case s.takeRowOfWords(line):
	case s.takeRowBetweenRows(line):
	case s.takeBareRuns(line):
	case s.takeLongRuns():
	case s.takePairs(line):
	default:
		s.takeSentence(line)
	}
	if len(s.rows) == before && l.worded {
		s.gap.Words, s.title = true, Remark{s.span.First, line}
	}
}

// emit adds a row. The lead is the words before it.
func (s *scanner) emit(r Row, lead string) {
	r.Span, r.Title, r.Gap, r.Wording = s.span, s.title.Line, r.Gap.plus(s.gap), WordingOf(lead)
	if lead != "" || s.title.Text != "" {
		r.Color = cmp.Or(r.Color, colorNamed(lead), colorNamed(s.title.Text))
	}
	s.joinLabelledRows(&r, lead)
	if lead != "" || !isRule(s.lexer.head()) {
		s.label, s.labelled = lead, len(s.rows)
	}
	s.rows, s.gap, s.title = append(s.rows, r), Gap{}, Remark{}
	s.Kept += budget.Cell.Times(max(len(r.Cells), len(r.text)*int(r.Style&oneField/oneField)))
}

func (s *scanner) remark(text string) { s.Remarks = append(s.Remarks, Remark{s.span.First, text}) }

// isFlankedNumber recognises a title such as "----- 1 -----", which may follow a prompt.
// "-- 1 -- --" is a row of a board.
func isFlankedNumber(line string) bool {
	line = strings.TrimSpace(line[strings.LastIndexByte(line, ':')+1:])
	flank := line[:min(len(line), 2)]
	flanked := slices.Contains([]string{"--", "**", "##", "~~"}, flank) && strings.HasSuffix(line, flank)
	isRow := len(strings.Fields(line[:min(len(line), 256)])) >= weights.MinQueens && strings.HasPrefix(line, flank+" ")
	return flanked && !isRow && AllDigits(strings.Trim(line, flank+" "))
}

// isRowOfRegion reports whether the line has as many fields as a neighbour, where "## 1 ##" may be a row.
func (l *lexer) isRowOfRegion(line string) bool {
	if !l.pieceGrids {
		return false
	}
	above, below := l.neighbours()
	width := len(fieldsOf(line))
	return width > 1 && (len(fieldsOf(above)) == width || len(fieldsOf(below)) == width)
}

// isStatus recognises a line on which a program prints only what its function returned, or that all went well.
func isStatus(line string) bool {
	line = strings.TrimSpace(line)
	c, isKeyword := keyword(line)
	return line == "OK" || isKeyword && c != 0 // False may say that there is no solution
}

// emitRun adds a run's row, or its rows if each of its fields is one.
func (s *scanner) emitRun(r run, row Row, lead string) {
	l := &s.lexer
	row.Gap.Blanks = r.closed
	if r.enclosed {
		row.Style |= Enclosed
	}
	if l.delimiter == '|' && len(r.cells) > 1 {
		row.Style |= Ruled
		first, rest, _ := strings.Cut(l.head(), "|")
		if AllDigits(strings.TrimSpace(first)) && !strings.Contains(rest, "|") {
			row.Style |= Numbered
		}
	}
	if !r.punctuated {
		row.text = strings.TrimRight(l.text[min(r.from, r.first):r.end], " ")
	}
	if len(r.cells) == 3 && r.cells[2] == Empty && r.quoted && isUnspacedRow(r.last) { // `1 ".Q..",`
		r.cells = r.cells[:2]
	}
	switch {
	case r.areRows() && !row.Is(Ruled) && (!l.pieceGrids || r.quoted || len(r.fields) == 1):
		row.Style |= Unspaced
		for _, field := range r.fields {
			row.Cells, row.text = CellPerCharacter(field), field
			s.emit(row, lead)
			row.Gap, lead = Gap{}, ""
		}
		return
	case !l.pieceGrids && len(r.cells) == 2 && r.cells[0].IsNumber() && len(r.last) >= 4 &&
		(isUnspacedRow(r.last) || l.endsWithQuotedDigits(r)): // after its row's number
		row.Cells, row.Style = slices.Concat(r.cells[:1], CellPerCharacter(r.last)), row.Style&^Sentence
	case len(r.cells) == 1 && r.last != "":
		row.Cells, row.text, row.Style = r.cells, cmp.Or(row.text, r.last), row.Style|oneField
	case row.Is(Ruled):
		row.Cells = r.cells
	default:
		row.Cells = unpadded(r.cells)
	}
	s.emit(row, lead)
}

// endsWithQuotedDigits recognises the row in `[1] "2233"`. With commas, the two would be cells of a table.
// In `[1] "1234"`, the digits are a column header.
func (l *lexer) endsWithQuotedDigits(r run) bool {
	return r.quoted && l.delimiter == 0 && AllDigits(r.last) && !IsSequence(CellPerCharacter(r.last))
}

// areRows reports whether each field is a row, as in [.Q.., ...Q, Q..., ..Q.]. Fields
// of digits could be tile ids, so they must make a square and be spelt as ids are not.
func (r run) areRows() bool {
	if len(r.fields) != len(r.cells) {
		return false
	}
	square := len(r.fields) == len(CellPerCharacter(r.fields[0]))
	if !slices.ContainsFunc(r.fields, AllDigits) {
		return square || len(r.fields) == 1 || r.enclosed && len(CellPerCharacter(r.fields[0])) > 2
	}
	return square && (r.quoted || slices.ContainsFunc(r.fields, func(s string) bool { return s[0] == '0' }))
}

// unpadded strips the empty cells that a spreadsheet adds to a short line such as
// "8,,,,". A lone 1 among them is more likely a queen.
func unpadded(cells []Cell) []Cell {
	filled := slices.Index(cells, Empty)
	if filled < 1 || filled > 3 || len(cells) < max(filled+2, 2*filled) {
		return cells
	}
	if !Uniform(cells[filled:]) || !AllNumbers(cells[:filled]) || filled == 1 && cells[0] == 1 {
		return cells
	}
	return cells[:filled]
}
