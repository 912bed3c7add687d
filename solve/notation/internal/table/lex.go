package table

import (
	"slices"
	"strings"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

const (
	openers  = "[({"
	closers  = "])}"
	brackets = openers + closers
	quotes   = "'\"`"
	prompts  = ":=<>" // what ends a prompt or a label
)

// endsField marks the characters that cannot be part of a field.
var endsField = func() (set [256]bool) {
	for _, c := range []byte(" \t\n,;|/" + brackets + quotes + prompts) {
		set[c] = true
	}
	return set
}()

// A lexer splits a line into runs of cells and words.
type lexer struct {
	*Lexicon
	text               string
	pieceGrids, values bool // as in Options

	// Of the current line:
	start, end int
	delimiter  byte // the one that can leave a cell empty, or 0
	runs       []run
	worded     bool
	slashed    bool
	cells      int // in its runs so far
	dashes     int // that have followed a lone number

	open    run // the run being gathered
	bracket bracketState
}

// A run is cells with no word or bracket between them.
type run struct {
	cells  []Cell
	fields []string // for as long as each could be a row without spaces
	last   string   // the latest field

	from, first, end int   // in the text: where its spaces begin, where its first cell does, and its end
	closed           uint8 // outer brackets that closed before it
	enclosed         bool
	quoted           bool
	punctuated       bool // something but spaces separates its cells
	delimiter        int  // one more than where the latest delimiter is; 0 for none
	filled           bool // a field has come since that delimiter
}

// bracketState outlives a line, because arrays do.
type bracketState struct {
	depth  int
	inner  string // of an innermost pair, which holds one row, while within it
	wraps  bool   // and that row goes on past the end of the line
	opener byte
}

func (r *run) add(c Cell, at int) {
	if len(r.cells) == 0 {
		r.first = at
	}
	r.cells, r.filled = append(r.cells, c), true
}

func (l *lexer) addField(field string, at int) {
	r, c := &l.open, l.Cell(field)
	binary := len(field) >= 4 && strings.Trim(field, "0123") == ""
	if len(r.fields) == len(r.cells) && (binary || !c.IsNumber() && isUnspacedRow(field)) {
		r.fields = append(r.fields, field)
	}
	r.last = field
	r.add(c, at)
}

// delimit takes a comma or the like. If it is the line's own delimiter and nothing
// has come since the last, a cell is empty; but bars stand at the ends of a row
// too, and may be doubled.
func (r *run) delimit(own bool, c byte, at int) {
	r.punctuated = true
	if !own {
		return
	}
	if !r.filled && (c != '|' || r.delimiter > 0 && r.delimiter < at) {
		r.add(Empty, at)
	}
	r.delimiter, r.filled = at+1, false
}

// endRun keeps the cells gathered before text[end].
func (l *lexer) endRun(end int, enclosed bool) {
	r := l.open
	l.open = run{cells: r.cells[:0], from: end + 1}
	onlyDelimiters := l.delimiter != '|' && !enclosed && slice.All(r.cells, func(c Cell) bool { return c == Empty })
	if len(r.cells) == 0 || onlyDelimiters {
		l.open.closed = r.closed
		return
	}
	if !r.filled && l.delimiter != '|' && end == l.end {
		r.add(Empty, end)
	}
	r = r.withoutSpareDelimiters()
	r.cells, r.end, r.enclosed = slices.Clone(r.cells), end, enclosed
	l.runs, l.cells = append(l.runs, r), l.cells+len(r.cells)
}

// withoutSpareDelimiters drops the empty cells that an indent or a last comma leaves beside a
// field that is a whole row: `".Q..",`.
func (r run) withoutSpareDelimiters() run {
	isRow := len(r.last) >= weights.MinQueens && (isUnspacedRow(r.last) || r.quoted)
	if len(r.cells) == 1 || !isRow || slice.Count(r.cells, Cell.isFilled) != 1 ||
		len(r.cells) >= len(CellPerCharacter(r.last)) {
		return r
	}
	r.cells, r.fields, r.punctuated = r.cells[slices.IndexFunc(r.cells, Cell.isFilled):][:1], nil, true
	if isUnspacedRow(r.last) {
		r.fields = []string{r.last}
	}
	return r
}

// word ends a run, and starts the next after text[start:end].
func (l *lexer) word(start, end int) {
	l.endRun(start, false)
	l.open.from, l.open.filled, l.worded = end, true, true
}

// lex takes text[i:end], and stops early once the line has more than most cells.
func (l *lexer) lex(i, end, most int) {
	for i < end && l.cells+len(l.open.cells) <= most {
		switch c := l.text[i]; {
		case c == ' ':
			i++
		case !endsField[c] && l.values:
			i = l.lexValue(i, end)
		case !endsField[c]:
			i = l.lexField(i, end)
		case strings.IndexByte(openers, c) >= 0:
			i = l.lexOpener(i, end, most)
		case strings.IndexByte(quotes, c) >= 0:
			i = l.lexQuote(i, end, most)
		default:
			l.lexMark(c, i)
			i++
		}
	}
}

func (l *lexer) lexMark(c byte, i int) {
	inside := l.bracket.inner != ""
	switch {
	case strings.IndexByte(closers, c) >= 0:
		l.endRun(i, inside)
		if !inside && l.bracket.depth > 0 {
			l.open.closed = min(l.open.closed, 254) + 1
		}
		l.bracket = bracketState{depth: max(l.bracket.depth-1, 0)}
	case strings.IndexByte(prompts, c) >= 0:
		l.word(i, i+1)
		// In "1: ,Q,," the first comma ends an empty cell, as the others do.
		l.open.filled = !strings.HasPrefix(l.text[i:l.end], ": ,") || !strings.Contains(l.head(), ",,")
	case c == '/':
		l.endRun(i, false)
		l.slashed = true
	case c == ';' && inside && len(l.open.cells) > 1 && !l.open.afterSemicolon(l.text, i): // MATLAB's end of a row
		l.endRun(i, true)
	default:
		l.open.delimit(c == l.delimiter && l.bracket.depth == 0, c, i)
	}
}

// afterSemicolon reports whether semicolons separate the run's own cells, as in OCaml.
func (r *run) afterSemicolon(text string, end int) bool {
	return strings.Contains(text[max(r.first, end-64):end], ";")
}

func (l *lexer) lexOpener(i, end, most int) int {
	next := i + 1 + strings.IndexAny(l.text[i+1:], brackets)
	closed := strings.IndexByte(closers, l.text[next]) >= 0
	var inner string
	if closed {
		inner = l.text[i+1 : next]
	}
	if field := strings.Trim(inner, " ,"); closed && next < end && !strings.ContainsAny(field, " \t,;") {
		// Brackets around one cell only decorate it: "[ 7]", "[ ]", "(0)".
		l.open.punctuated = true
		if field != "" {
			at := i + 1 + strings.Index(inner, field)
			l.lex(at, at+len(field), most)
		} else if inner != "" {
			l.open.add(Empty, i)
		}
		return next + 1
	}
	l.endRun(i, false)
	// Printers wrap a long row after a comma, or within a matrix. A lone pair of
	// brackets around several lines holds a row on each.
	wraps := l.text[i] != '(' && !strings.ContainsAny(inner, ":=") &&
		(l.bracket.depth > 0 || strings.Contains(inner, ",\n"))
	l.bracket = bracketState{l.bracket.depth + 1, inner, closed && wraps, l.text[i]}
	if next <= i {
		l.bracket.depth = 0 // nothing closes it
	}
	return i + 1
}

func (l *lexer) lexQuote(i, end, most int) int {
	l.open.punctuated, l.open.quoted = true, true
	closing := i + 1 + strings.IndexByte(l.text[i+1:end], l.text[i])
	if closing == i {
		return i + 1
	}
	switch inner := strings.TrimSpace(l.text[i+1 : closing]); {
	case inner == "":
		l.open.add(Empty, i)
	case strings.Contains(inner, " "): // a whole row in a string
		l.endRun(i, l.bracket.inner != "")
		l.lex(i+1, closing, most)
		l.endRun(closing, true)
	default:
		l.lex(i+1, closing, most)
	}
	return closing + 1
}

func (l *lexer) lexField(start, end int) int {
	i := start
	for i < end && (!endsField[l.text[i]] || l.isApostrophe(i, end)) {
		i++
	}
	field, rest := l.text[start:i], l.text[i:end]
	_, isNumber := ParseNumber(field)
	switch {
	case isNumber && !l.isEnumerator(field, rest):
		l.addField(field, start)
		return i + l.decimalComma(rest)
	case isNumber, l.isDash(field, rest, i), isLetter(field[0]) && namesValue(rest),
		l.isHashNumber(field), isMeasure(field, rest):
		l.word(start, i)
	case l.delimiter == '|' && isDecorated(field) && !l.fillsFrame(field):
		l.addField(undecorate(field), start)
	case touchingQueen(field) > 0:
		at := touchingQueen(field)
		l.addField(field[:at], start)
		l.addField(field[at:], start+at)
	case isDashedList(field):
		for column := range strings.SplitSeq(field, "-") {
			l.addField(column, start)
		}
		l.open.punctuated = true
	case isUnspacedRow(field), isLabel(field), l.isItem(start, rest), field == "皇后" && l.repeatsAField():
		l.addField(field, start)
	default:
		head, word, tail := splitGlued(field)
		if head != "" {
			l.addField(head, start)
		}
		l.word(start+len(head), start+len(head)+len(word))
		if tail != "" {
			l.addField(tail, i-len(tail))
		}
	}
	return i
}

// isApostrophe recognises the one in "don't".
func (l *lexer) isApostrophe(i, end int) bool {
	return l.text[i] == '\'' && i+1 < end && isLetter(l.text[i-1]) && isLetter(l.text[i+1])
}

// decimalComma measures the ",00" that ends a number where semicolons separate the cells.
func (l *lexer) decimalComma(rest string) int {
	if l.delimiter != ';' || l.bracket.inner != "" || !strings.HasPrefix(rest, ",0") {
		return 0
	}
	if after := strings.TrimLeft(rest[1:], "0"); after == "" || after[0] == ';' {
		return len(rest) - len(after)
	}
	return 0
}

// namesValue reports whether the field before rest is a name: "n:", "x = 2", "a[4]".
func namesValue(rest string) bool {
	return rest != "" && strings.IndexByte(":=[", rest[0]) >= 0 || strings.HasPrefix(rest, " = ")
}

// isEnumerator recognises the "1." that numbers a line, unlike NumPy's "1. 1. 2.".
func (l *lexer) isEnumerator(field, rest string) bool {
	first := len(l.open.cells) == 0 && l.bracket.depth == 0
	return first && field[len(field)-1] == '.' && rest != "" && !strings.Contains(rest, ".")
}

// isDash recognises the ends of labels in "Solution 1 - 2 4 1 3" and "1 -> 2 4 1 3".
func (l *lexer) isDash(field, rest string, end int) bool {
	afterNumber := len(l.open.cells) == 1 && l.open.cells[0].IsNumber()
	if field == "-" && afterNumber && (!l.pieceGrids || l.worded) {
		// One may end a title and the next be a square. Looking no further keeps a long line quick.
		l.dashes++
		return l.dashes > 2 || !l.isDashASquare(end)
	}
	return strings.Trim(field, "-") == "" && strings.HasPrefix(rest, ">")
}

// isMeasure recognises the fraction in "0.003 s".
func isMeasure(field, rest string) bool {
	return isDecimal(field) && !AllDigits(field) && len(rest) > 1 && isLetter(rest[1])
}

// isHashNumber recognises the "#1" of "Case #1".
func (l *lexer) isHashNumber(field string) bool {
	return l.worded && field[0] == '#' && AllDigits(field[1:])
}

// isItem reports whether a field stands between commas in an array of numbers: "[2, oops, 1, 3]".
func (l *lexer) isItem(start int, rest string) bool {
	inner, before := l.bracket.inner, strings.TrimRight(l.text[max(start-8, 0):start], " ")
	if l.bracket.opener != '[' || before == "" || rest == "" {
		return false
	}
	return strings.IndexByte(",[", before[len(before)-1]) >= 0 && strings.IndexByte(",]", rest[0]) >= 0 &&
		strings.ContainsAny(inner[:min(len(inner), 64)], "0123456789")
}

// head returns the start of the current line, so that a test of it takes a bounded time.
func (l *lexer) head() string { return l.text[l.start:min(l.end, l.start+256)] }

// repeatsAField reports whether the line has a field twice, as a row of a board has its free squares.
func (l *lexer) repeatsAField() bool {
	fields := slices.Sorted(slices.Values(squaresOf(l.head())))
	return len(fields) >= weights.MinQueens && len(slices.Compact(fields)) < len(fields)
}

// fillsFrame reports whether a field is a whole row between the two bars of a frame: "|_Q__|".
func (l *lexer) fillsFrame(field string) bool {
	return len(field) >= weights.MinQueens && strings.Count(l.head(), "|") <= 2 && isUnspacedRow(field)
}

// isDecorated recognises a ruled cell's underline or shading, and Markdown's bold: "_Q_", "#Q#", "**7**".
func isDecorated(field string) bool {
	bare := undecorate(field)
	return len(bare) == 1 || AllDigits(bare)
}

func undecorate(field string) string {
	edge := field[:1]
	if !strings.ContainsAny(edge, "_*#") || edge != "_" && !strings.HasSuffix(field, edge) {
		return edge + strings.TrimRight(field[1:], "_")
	}
	if bare := strings.Trim(field, edge); bare != "" {
		return bare
	}
	return edge
}
