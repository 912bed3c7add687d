package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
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

// bracketState outlives a line, because arrays do.
type bracketState struct {
	depth  int
	inside bool // within an innermost pair, which holds one row
	wraps  bool // and that row goes on past the end of the line
}

// lex feeds text[i:end] to the current run.
func (s *scanner) lex(i, end int) {
	for i < end && !s.isFull() {
		c := s.text[i]
		switch {
		case c == ' ':
			i++
		case !endsField[c]:
			i = s.lexField(i, end)
		case strings.IndexByte(openers, c) >= 0:
			i = s.lexOpener(i, end)
		case strings.IndexByte(quotes, c) >= 0:
			i = s.lexQuote(i, end)
		default:
			s.lexMark(c, i)
			i++
		}
	}
}

func (s *scanner) lexMark(c byte, i int) {
	switch {
	case strings.IndexByte(closers, c) >= 0:
		s.endRun(i, s.bracket.inside)
		if !s.bracket.inside && s.bracket.depth > 0 {
			s.run.gap = s.run.gap.plus(gap{blanks: 1})
		}
		s.bracket = bracketState{depth: max(s.bracket.depth-1, 0)}
	case strings.IndexByte(prompts, c) >= 0:
		s.endRun(i, false)
		s.line.prompted, s.line.trailed = true, true
	case c == '/':
		s.endRun(i, false)
		s.line.slashed = true
	case c == ';' && s.bracket.inside: // as MATLAB writes a matrix
		s.endRun(i, true)
	default:
		s.run.delimit(c == s.line.delimiter && s.bracket.depth == 0, c, i)
	}
}

func (s *scanner) lexOpener(i, end int) int {
	next := i + 1 + strings.IndexAny(s.text[i+1:], brackets)
	closed := next > i && strings.IndexByte(closers, s.text[next]) >= 0
	var inner string
	if closed {
		inner = s.text[i+1 : next]
	}
	if field := strings.Trim(inner, " ,"); closed && next < end && !strings.ContainsAny(field, " \t,;") {
		// Brackets around one cell only decorate it: "[ 7]", "[ ]", "(0)", "[1,]".
		s.run.punctuated = true
		if field != "" {
			at := i + 1 + strings.Index(inner, field)
			s.lex(at, at+len(field))
		} else if inner != "" {
			s.run.add(empty, i)
		}
		return next + 1
	}
	s.endRun(i, false)
	// Printers wrap a long row after a comma, or within a matrix. A lone pair of
	// brackets around several lines holds a row on each.
	wraps := closed && next >= end && s.text[i] != '(' && !strings.Contains(inner, ":") &&
		(s.bracket.depth > 0 || strings.Contains(inner, ",\n"))
	s.bracket = bracketState{inside: closed, wraps: wraps, depth: s.bracket.depth + 1}
	if next <= i {
		s.bracket.depth = 0 // nothing closes it
	}
	return i + 1
}

func (s *scanner) lexQuote(i, end int) int {
	s.run.punctuated, s.run.quoted = true, true
	closing := i + 1 + strings.IndexByte(s.text[i+1:end], s.text[i])
	if closing == i {
		return i + 1
	}
	switch inner := strings.TrimSpace(s.text[i+1 : closing]); {
	case inner == "":
		s.run.add(empty, i)
	case strings.Contains(inner, " "): // a whole row in a string
		s.endRun(i, s.bracket.inside)
		s.lex(i+1, closing)
		s.endRun(closing, true)
	default:
		s.lex(i+1, closing)
	}
	return closing + 1
}

func (s *scanner) lexField(start, end int) int {
	i := start
	for i < end && (!endsField[s.text[i]] || s.text[i] == '\'' && i+1 < end && isLetter(s.text[i-1]) && isLetter(s.text[i+1])) {
		i++
	}
	field, rest := s.text[start:i], s.text[i:end]
	if s.line.delimiter == ';' || s.line.delimiter == '\t' {
		// Where commas do not part the cells, "2,00" is a number.
		if after := strings.TrimLeft(strings.TrimPrefix(rest, ","), "0"); len(after) < len(rest)-1 &&
			allDigits(field) && !s.bracket.inside && (after == "" || after[0] == s.line.delimiter) {
			i = end - len(after)
		}
	}
	n, isNumber := parseNumber(field)
	if !isNumber && len(field) > widestColumn {
		s.kept += cost(len(field), cellCost) // recut may give each character a cell
	}
	switch {
	case isNumber && !s.isEnumerator(field, rest):
		s.run.addField(n, field, start)
	case isNumber, s.isDash(field, rest):
		s.lexMark(':', i-1)
	case strings.HasPrefix(field, "np.") && strings.HasPrefix(rest, "("):
		// NumPy prints the items of a list as np.int64(7).
	case isLetter(field[0]) && namesValue(rest):
		s.word(field, start)
	case s.isItem(rest) && !isStrip(field):
		s.run.addField(s.cell(field), field, start) // "[2, oops, 1, 3]"
	default:
		s.symbols(field, start)
	}
	return i
}

// namesValue reports whether the field before rest is a name: "n:", "x = 2", "a[4]".
func namesValue(rest string) bool {
	return rest != "" && (rest[0] == ':' || rest[0] == '=' || rest[0] == '[') || strings.HasPrefix(rest, " = ")
}

// isItem reports whether the field before rest is a whole item in a list of numbers.
func (s *scanner) isItem(rest string) bool {
	r := &s.run
	return s.bracket.inside && r.punctuated && len(r.cells) > 0 && r.cells[0].isNumber() && rest != "" && (rest[0] == ',' || rest[0] == ']')
}

// isEnumerator recognises the "1." that numbers a line, unlike NumPy's "1. 1. 2.".
func (s *scanner) isEnumerator(field, rest string) bool {
	return field[len(field)-1] == '.' && len(s.run.cells) == 0 && len(s.rows) == s.line.firstRow &&
		s.bracket.depth == 0 && rest != "" && !s.line.prompted && !strings.Contains(rest, ".")
}

// isDash recognises the ends of labels in "Solution 1 - 2 4 1 3" and "1 -> 2 4 1 3".
func (s *scanner) isDash(field, rest string) bool {
	return strings.Trim(field, "-") == "" && strings.HasPrefix(rest, ">") ||
		field == "-" && s.line.words > 0 && len(s.run.cells) == 1 && s.run.cells[0].isNumber()
}

// symbols takes a field that is no plain number.
func (s *scanner) symbols(field string, start int) {
	bare := strings.Trim(field, "*")
	if s.line.delimiter == '|' && strings.Count(s.text[s.line.start:min(s.line.end, s.line.start+256)], "|") > 2 {
		field = strings.Trim(field, "_") // the floor of a cell: "|_Q_|"
	}
	switch {
	case field == "":
		s.run.add(empty, start)
	case allDigits(bare) && strings.HasPrefix(field, "**") == strings.HasSuffix(field, "**") && len(field) == len(bare)+4:
		s.run.add(s.cell(bare), start) // bold, in Markdown
	case s.line.words > 0 && field[0] == '#' && allDigits(field[1:]):
		s.word(field, start) // "Case #1"
	case isSize(field), len(field) == 2 && isLetter(field[0]) && isLetter(field[1]) && !isStrip(field) && s.isAlone(field):
		s.word(field, start) // "32x32", "OK"
	case isStrip(field) || isLabel(field) || s.isLabelHere(field):
		s.run.addField(s.cell(field), field, start)
	default:
		s.glued(field, start)
	}
}

func (s *scanner) isAlone(field string) bool { return s.line.bare == field }

// isLabelHere recognises the labels that elsewhere are prose: "ab" in a row of
// letters that has run past z, and a fraction in a row of whole numbers.
func (s *scanner) isLabelHere(field string) bool {
	l := &s.line
	if whole, part, ok := strings.Cut(field, "."); ok {
		last, _ := utf8.DecodeLastRuneInString(l.bare) // of a unit, in "0.003 s"
		return allDigits(whole) && allDigits(part) && l.words == 0 && !l.prompted && !s.isAlone(field) && !unicode.IsLetter(last)
	}
	return len(field) == 2 && isLower(field[0]) && isLower(field[1]) && isLettered(l.bare)
}

// isLettered reports whether a line ends in more short words running than prose has.
func isLettered(line string) bool {
	const enough = 6
	words, letters := 0, 0
	for i := len(line) - 1; i >= max(len(line)-32*enough, 0) && words <= enough && letters <= 2; i-- {
		if !isLetter(line[i]) {
			letters = 0
		} else if letters++; letters == 1 {
			words++
		}
	}
	return words > enough
}

// glued takes a word, and frees a cell that is stuck to either end of it, as in
// "请输入边长2" and "5Press".
func (s *scanner) glued(field string, start int) {
	head := field[:len(field)-len(strings.TrimLeft(field, "0123456789"))]
	word := field[len(head):]
	if r := firstRune(word); head != "" && (unicode.Is(unicode.Han, r) || unicode.IsUpper(r) && len(word) > 3 && isLower(word[1]) && isLower(word[2])) {
		s.run.addField(s.cell(head), head, start)
		field, start = word, start+len(head)
	}
	last := strings.LastIndexFunc(field, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	if last >= 0 {
		_, size := utf8.DecodeRuneInString(field[last:])
		if tail := field[last+size:]; allDigits(tail) || isStrip(tail) {
			s.word(field[:last+size], start)
			s.run.addField(s.cell(tail), tail, start+last+size)
			return
		}
	}
	s.word(field, start)
}

func (s *scanner) word(word string, start int) {
	s.endRun(start, false)
	s.run.reset(start + len(word))
	s.run.filled = true
	s.line.words++
	s.line.lastWord, s.line.trailed = word, true
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func isLower(c byte) bool { return c >= 'a' && c <= 'z' }

func isLetter(c byte) bool { return isLower(c | 0x20) }
