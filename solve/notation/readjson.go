package notation

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
	"github.com/boardfig/boardfig/solve/notation/internal/classify"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

var ourKeys = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:"version"\s*:\s*\d+\s*[,}]|"kind"\s*:\s*"(?:tiling|queens)")`)
})

// findOwnJSON returns where this package's JSON begins in the text, or -1. Other
// people's JSON is read as any other text with brackets.
func findOwnJSON(ctx context.Context, text string) int {
	start := strings.IndexByte(text, '{')
	if start < 0 {
		return -1
	}
	for _, key := range [...]string{`"version"`, `"kind"`} {
		i := strings.Index(text[start:], key)
		if i >= 0 && ourKeys().MatchString(text[start+i:]) && !mayHoldAnswer(ctx, text[:start]) {
			return start
		}
	}
	return -1
}

// mayHoldAnswer reports whether the text around some JSON may be an answer or a count too.
func mayHoldAnswer(ctx context.Context, text string) bool {
	doc, err := table.Read(ctx, text, table.Options{})
	return err != nil || classify.HasMore(doc)
}

// A jsonObject is one object of the JSON format.
type jsonObject struct {
	Version    float64
	Kind       Kind
	Rows, Cols int
	Hole       *jsonSquare
	Grid       []jsonRow

	// Version 2 has these in place of Hole.
	Region, Pieces []string
	Holes          []jsonSquare
	Once, Unique   bool

	N         int
	Double    bool
	Blocked   []jsonSquare
	Solutions []struct{ Queens, White, Black jsonRow }
	Count     *jsonCount
}

type jsonSquare solve.Square

func (s *jsonSquare) UnmarshalJSON(data []byte) error {
	var pair jsonRow
	if err := pair.UnmarshalJSON(data); err != nil || len(pair) != 2 || !table.AllNumbers(pair) {
		return words.JSONBadSquare
	}
	*s = jsonSquare{int(pair[0]), int(pair[1])}
	return nil
}

// A jsonRow parses itself: decoding each square by reflection would allocate for each.
type jsonRow []table.Cell

func (r *jsonRow) UnmarshalJSON(data []byte) error {
	items, ok := bytes.CutPrefix(data, []byte("["))
	if !ok {
		return words.JSONBadRow
	}
	text := strings.TrimSpace(string(items[:len(items)-1]))
	*r = make(jsonRow, 0, strings.Count(text, ",")+1)
	if text == "" {
		return nil
	}
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		c, ok := table.ParseNumber(item)
		if item == "null" {
			c = table.Dot
		} else if !ok {
			return words.JSONBadRow
		}
		*r = append(*r, c)
	}
	return nil
}

// readJSON returns the lines of each object.
func (a *Answers) readJSON(ctx context.Context, text string, start int) (spans []table.Span, err error) {
	a.json = true
	line := int32(1 + strings.Count(text[:start], "\n"))
	rest, kept := text[start:], budget.Bytes(len(text))
	for strings.HasPrefix(rest, "{") {
		if err := ctx.Err(); err != nil {
			return spans, err
		}
		// The version is read on its own, because a newer one may change the other fields.
		head := struct{ Version float64 }{jsonVersion}
		decoder := json.NewDecoder(strings.NewReader(rest))
		if err := decoder.Decode(&head); err != nil {
			return spans, jsonError(line, rest, err)
		}
		object := rest[:decoder.InputOffset()]
		lines := table.Span{First: line, Last: line + int32(strings.Count(object, "\n"))}
		spans = append(spans, lines)
		switch {
		case head.Version > newestVersion:
			return spans, errs.BadInput(words.JSONTooNew(lines.Lines(), fmt.Sprint(head.Version), newestVersion))
		case head.Version != jsonVersion && head.Version != regionVersion:
			return spans, errs.BadInput(words.JSONVersionUnknown(lines.Lines(), fmt.Sprint(head.Version), jsonVersion))
		}
		if err := kept.Spend(jsonCost(object)); err != nil {
			return spans, err
		}
		var d jsonObject
		if err := json.Unmarshal([]byte(object), &d); err != nil {
			return spans, jsonError(line, rest, err)
		}
		if err := a.addObject(&d, lines); err != nil {
			return spans, errs.BadInput(words.JSONUnusable(lines.Lines(), err))
		}
		if d.Kind == TilingKind && !d.isTilingCount() {
			tiling := a.entries[len(a.entries)-1].tiling
			kept += budget.Tiling(tiling, tiling.Faults())
		}
		next := strings.TrimLeft(rest[len(object):], " \t\n,]")
		line += int32(strings.Count(rest[:len(rest)-len(next)], "\n"))
		rest = next
	}
	if strings.Contains(rest, "{") || mayHoldAnswer(ctx, rest) {
		return spans, errs.BadInput(words.MoreAfterJSON(words.Line(int(line))))
	}
	return spans, nil
}

// jsonCost is known before the object is decoded, from its punctuation.
func jsonCost(object string) budget.Bytes {
	number := budget.Queen
	if !strings.Contains(object, `"queens"`) {
		number = budget.Cell
	}
	count := func(mark string) int { return strings.Count(object, mark) }
	return budget.Answer.Times(count("{")) + budget.Row.Times(count("[")) + number.Times(count(","))
}

// jsonError describes what the decoder found in the text, which starts on the given line.
func jsonError(line int32, text string, err error) error {
	why := words.JSONCutShort
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		why = words.JSONWrongType(words.Quoted(strings.ToLower(wrongType.Field)))
	} else if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := text[:min(max(int(syntax.Offset)-1, 0), len(text))]
		why = words.JSONSyntax(words.Line(int(line) + strings.Count(before, "\n")))
	} else if own, ok := errors.AsType[words.Message](err); ok {
		why = own
	}
	return errs.BadInput(words.JSONBroken(words.Line(int(line)), why))
}

func (d *jsonObject) isTilingCount() bool {
	return d.Kind == TilingKind && d.Version == regionVersion && d.Count != nil
}

func (a *Answers) addObject(d *jsonObject, lines table.Span) error {
	switch {
	case d.Kind != TilingKind && d.Kind != QueensKind:
		return words.JSONWithoutKind
	case !a.options.allows(d.Kind):
		return words.JSONOfOtherKind(words.Quoted(d.Kind))
	case d.isTilingCount():
		b, err := d.board()
		a.tilingCounts = append(a.tilingCounts, tilingCount{b, &d.Count.Int, d.Unique, lines, false})
		return err
	case d.Kind == TilingKind:
		return a.addTiling(d, lines)
	}
	return a.addQueens(d, lines)
}

func (a *Answers) addTiling(d *jsonObject, lines table.Span) error {
	grid := slice.Map(d.Grid, func(row jsonRow) []table.Cell { return row })
	for i, cells := range grid {
		if len(cells) != d.Cols {
			return words.JSONRowLength(len(cells), words.Index(i), d.Cols)
		}
	}
	if len(grid) != d.Rows {
		return words.JSONRowCount(len(grid), d.Rows)
	}
	how, err := d.gridOptions(&a.options)
	if err != nil {
		return err
	}
	tiling, err := solve.TilingFromGrid(grid, how)
	if err != nil {
		return err
	}
	a.entries = append(a.entries, entry{form: Grid, lines: lines, tiling: tiling})
	return nil
}

func (a *Answers) addQueens(d *jsonObject, lines table.Span) error {
	blocked := squaresOfJSON(d.Blocked)
	puzzle, err := a.puzzles.puzzleFor(&form.Position{N: d.N, Double: d.Double || a.options.Double, Blocked: blocked})
	switch {
	case err != nil:
		return err
	case d.Count != nil:
		a.totals = append(a.totals, total{
			classify.Total{Value: d.Count.String(), Line: lines.First}, puzzle,
		})
	case d.Solutions == nil:
		return words.JSONWithoutAnswer
	case len(d.Solutions) == 0:
		a.totals = append(a.totals, total{classify.Total{Value: "0", Line: lines.First}, puzzle})
	}
	for i, s := range d.Solutions {
		lists, others := []jsonRow{s.Queens}, len(s.White)+len(s.Black)
		if d.Double {
			lists, others = []jsonRow{s.White, s.Black}, len(s.Queens)
		}
		if others > 0 || slices.ContainsFunc(lists, func(list jsonRow) bool { return len(list) != d.N }) {
			return words.JSONBadSolution(d.N, i+1)
		}
		var queens []solve.Queen
		for k, list := range lists {
			for row, c := range list {
				if c != table.Dot {
					queens = append(queens, solve.Queen{
						Square: solve.Square{Row: row, Col: int(c)}, Color: puzzle.Colors()[k],
					})
				}
			}
		}
		placement, err := solve.NewPlacement(puzzle, queens)
		if err != nil {
			return err
		}
		a.entries = append(a.entries, entry{placement: placement, form: Columns, lines: lines, base: solve.FromZero})
	}
	return nil
}
