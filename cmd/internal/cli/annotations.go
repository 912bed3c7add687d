package cli

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// An annotation is something that the user adds to the squares of a board.
type annotation struct {
	kind  annotationKind
	spots []spot // its square, or its two ends
	color render.Color
	text  string
}

// An annotationKind is the name of the flag that adds the annotation.
type annotationKind string

const (
	markAnnotation  annotationKind = "mark"
	arrowAnnotation annotationKind = "arrow"
	shadeAnnotation annotationKind = "shade"
	labelAnnotation annotationKind = "label"
	braceAnnotation annotationKind = "brace"
)

// ends returns the annotation's first and last squares on a board.
func (a annotation) ends(board Size, base solve.Base) (from, to solve.Square) {
	return a.spots[0].on(board, base), a.spots[len(a.spots)-1].on(board, base)
}

// addTo adds the annotation to the options of a figure of the board.
func (a annotation) addTo(o *render.Options, board Size) {
	switch from, to := a.ends(board, o.Base); a.kind {
	case markAnnotation:
		o.Marks = append(o.Marks, render.Mark{Square: from, Color: a.color})
	case arrowAnnotation:
		o.Arrows = append(o.Arrows, render.Arrow{From: from, To: to, Color: a.color})
	case shadeAnnotation:
		o.Shades = append(o.Shades, render.Shade{From: from, To: to, Color: a.color})
	case labelAnnotation:
		topLeft := solve.Square{Row: min(from.Row, to.Row), Col: min(from.Col, to.Col)}
		rows, cols := max(from.Row, to.Row)-topLeft.Row+1, max(from.Col, to.Col)-topLeft.Col+1
		o.Labels = append(o.Labels, render.Label{Square: topLeft, Text: a.text, Rows: rows, Cols: cols})
	case braceAnnotation:
		o.Braces = append(o.Braces, render.Brace{From: from, To: to, Text: a.text})
	}
}

// fits reports whether the annotation is on the board and, if it is a brace, along one of the edges.
func (a annotation) fits(board Size, base solve.Base) bool {
	from, to := a.ends(board, base)
	alongRow := from.Row == to.Row && (from.Row == 0 || from.Row == board.Rows-1)
	alongColumn := from.Col == to.Col && (from.Col == 0 || from.Col == board.Cols-1)
	return checkOnBoard(a.spots, board, base) == nil && (a.kind != braceAnnotation || alongRow || alongColumn)
}

// parseMark reads "R,C" or "R,C:COLOR".
func parseMark(s string) (annotation, error) {
	at, color, err := parseSpotAnd(s, render.ParseColor)
	return annotation{kind: markAnnotation, spots: []spot{at}, color: color}, err
}

// parseArrow reads "R,C:R,C" or "R,C:R,C:COLOR".
func parseArrow(s string) (annotation, error) {
	first, rest, found := strings.Cut(normalize(s), ":")
	if !found {
		return annotation{}, words.WriteArrow
	}
	from, fromErr := parseSpot(first)
	to, color, toErr := parseSpotAnd(rest, render.ParseColor)
	return annotation{kind: arrowAnnotation, spots: []spot{from, to}, color: color}, cmp.Or(fromErr, toErr)
}

// parseShade reads a rectangle that is written like an arrow, or one square that is written like a mark.
func parseShade(s string) (annotation, error) {
	first, rest, _ := strings.Cut(normalize(s), ":")
	// In a1:a10, the second part is taken for a chess name, though it is a colour in hex too.
	if _, notSquare := parseSpot(rest); notSquare != nil && !strings.ContainsAny(rest, ":,") {
		s = first + ":" + s
	}
	shade, err := parseArrow(s)
	shade.kind = shadeAnnotation
	return shade, err
}

// parseLabel reads "R,C:TEXT" or "R,C:R,C:TEXT". The text is kept as it was typed, and may have more colons.
func parseLabel(s string) (annotation, error) {
	first, text, found := cutAtColon(s)
	if !found {
		return annotation{}, words.WriteLabel
	}
	at, err := parseSpot(first)
	// Both corners are written alike, so the text of 1,1:x1:2 is x1:2.
	second, rest, found := cutAtColon(text)
	if to, notSquare := parseSpot(second); found && notSquare == nil && (to.chessName == "") == (at.chessName == "") {
		return annotation{kind: labelAnnotation, spots: []spot{at, to}, text: rest}, err
	}
	return annotation{kind: labelAnnotation, spots: []spot{at}, text: text}, err
}

// parseBrace reads "R,C:R,C:TEXT", or "R,C:R,C" for a brace without text.
func parseBrace(s string) (annotation, error) {
	first, rest, found := cutAtColon(s)
	second, text, _ := cutAtColon(rest)
	from, fromErr := parseSpot(first)
	to, toErr := parseSpot(second)
	if !found || cmp.Or(fromErr, toErr) != nil {
		return annotation{}, words.WriteBrace
	}
	return annotation{kind: braceAnnotation, spots: []spot{from, to}, text: text}, nil
}

// cutAtColon cuts s at its first colon, which may be a full-width one.
func cutAtColon(s string) (before, after string, found bool) {
	i := strings.IndexAny(s, ":：")
	if i < 0 {
		return s, "", false
	}
	_, colon := utf8.DecodeRuneInString(s[i:])
	return s[:i], s[i+colon:], true
}
