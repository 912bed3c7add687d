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

	"github.com/boardfig/boardfig/solve"
)

var ourKeys = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:"version"\s*:\s*\d+\s*[,}]|"kind"\s*:\s*"(?:tiling|queens)")`)
})

// ourJSON returns where this package's JSON begins in the text, or -1. Other
// people's JSON is read as any other text with brackets.
func ourJSON(ctx context.Context, text string) int {
	start := strings.IndexByte(text, '{')
	if start < 0 {
		return -1
	}
	for _, key := range [...]string{`"version"`, `"kind"`} {
		if i := strings.Index(text[start:], key); i >= 0 && ourKeys().MatchString(text[start+i:]) && !holdsRows(ctx, text[:start]) {
			return start
		}
	}
	return -1
}

// holdsRows reports whether the text around some JSON may be an answer too.
func holdsRows(ctx context.Context, text string) bool {
	p, err := scan(ctx, text)
	return err != nil || slices.ContainsFunc(p.rows, func(r row) bool { return !r.worded && len(r.cells) > 1 })
}

// A document is one object of the JSON format.
type document struct {
	Kind       Kind
	Rows, Cols int
	Hole       *jsonSquare
	Grid       []jsonRow

	N         int
	Double    bool
	Blocked   []jsonSquare
	Solutions []struct{ Queens, White, Black jsonRow }
	Count     *uint64
}

type jsonSquare solve.Square

func (s *jsonSquare) UnmarshalJSON(data []byte) error {
	var pair jsonRow
	if err := pair.UnmarshalJSON(data); err != nil || len(pair) != 2 || !allNumbers(pair) {
		return errors.New("a square must be [row, column]")
	}
	*s = jsonSquare{int(pair[0]), int(pair[1])}
	return nil
}

// A jsonRow parses itself: decoding each square by reflection would allocate for each.
type jsonRow []cell

func (r *jsonRow) UnmarshalJSON(data []byte) error {
	errRow := errors.New("a row must be an array of whole numbers and nulls")
	items, ok := bytes.CutPrefix(data, []byte("["))
	if !ok {
		return errRow
	}
	text := strings.TrimSpace(string(items[:len(items)-1]))
	*r = make(jsonRow, 0, strings.Count(text, ",")+1)
	if text == "" {
		return nil
	}
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		c, ok := parseNumber(item)
		if item == "null" {
			c = dot
		} else if !ok {
			return errRow
		}
		*r = append(*r, c)
	}
	return nil
}

func (a *Answers) readJSON(ctx context.Context, text string, start int) error {
	a.json = true
	line := int32(1 + strings.Count(text[:start], "\n"))
	rest, kept := text[start:], budget(len(text))
	for strings.HasPrefix(rest, "{") {
		if err := ctx.Err(); err != nil {
			return err
		}
		// The version is read on its own, because a newer one may change the other fields.
		var head struct{ Version *float64 }
		decoder := json.NewDecoder(strings.NewReader(rest))
		if err := decoder.Decode(&head); err != nil {
			return jsonError(line, err)
		}
		object := rest[:decoder.InputOffset()]
		lines := span{line, line + int32(strings.Count(object, "\n"))}
		switch {
		case head.Version != nil && *head.Version > jsonVersion:
			return fmt.Errorf("the JSON on %v has version %v, and this release reads up to %d; use a newer boardfig", lines, *head.Version, jsonVersion)
		case head.Version != nil && *head.Version != jsonVersion:
			return fmt.Errorf("the JSON on %v has version %v, which never was; it should be %d", lines, *head.Version, jsonVersion)
		}
		if err := kept.spend(jsonCost(object)); err != nil {
			return err
		}
		var d document
		if err := json.Unmarshal([]byte(object), &d); err != nil {
			return jsonError(line, err)
		}
		if err := a.addDocument(&d, lines); err != nil {
			return fmt.Errorf("the JSON on %v %w", lines, err)
		}
		if d.Kind == TilingKind {
			tiling := a.entries[len(a.entries)-1].tiling
			kept += tilingCost(tiling, tiling.Faults())
		}
		next := strings.TrimLeft(rest[len(object):], " \t\n,]")
		line += int32(strings.Count(rest[:len(rest)-len(next)], "\n"))
		rest = next
	}
	if strings.Contains(rest, "{") || holdsRows(ctx, rest) {
		return fmt.Errorf("more follows the JSON, from line %d; keep JSON in a file of its own", line)
	}
	return nil
}

// jsonCost is known before the object is decoded, from its punctuation.
func jsonCost(object string) budget {
	number := budget(queenCost)
	if !strings.Contains(object, `"queens"`) {
		number = cellCost
	}
	return cost(strings.Count(object, "{"), answerCost) + cost(strings.Count(object, "["), rowCost) + cost(strings.Count(object, ","), number)
}

func jsonError(line int32, err error) error {
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%q has the wrong type of value", strings.ToLower(wrongType.Field))
	}
	return fmt.Errorf("the JSON that starts on line %d is broken: %s", line, printable(err.Error()))
}

// addDocument returns errors that follow "the JSON on line N".
func (a *Answers) addDocument(d *document, lines span) error {
	switch {
	case d.Kind != TilingKind && d.Kind != QueensKind:
		return errors.New(`has no "kind" of "tiling" or "queens"`)
	case !a.options.allows(d.Kind):
		return fmt.Errorf("is of the kind %q, but the options are for the other problem", d.Kind)
	case d.Kind == TilingKind:
		return a.addTiling(d, lines)
	}
	return a.addQueens(d, lines)
}

func (a *Answers) addTiling(d *document, lines span) error {
	grid := make(table, len(d.Grid))
	for i, cells := range d.Grid {
		if grid[i] = cells; len(cells) != d.Cols {
			return fmt.Errorf(`has %d squares in row %d, but "cols" is %d`, len(cells), a.options.Base.Number(i), d.Cols)
		}
	}
	if len(grid) != d.Rows {
		return fmt.Errorf(`has %s, but "rows" is %d`, counted(len(grid), "row"), d.Rows)
	}
	hole := a.options.Hole
	if hole == nil {
		hole = (*solve.Square)(d.Hole)
	}
	tiling, err := solve.TilingFromGrid(grid, &solve.GridOptions{Hole: hole, Names: map[int]string{int(dot): "."}})
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	return a.add([]answer{{form: Grid, lines: lines, tiling: tiling}})
}

func (a *Answers) addQueens(d *document, lines span) error {
	problem := position{n: d.N, double: d.Double || a.options.Double}
	for _, s := range d.Blocked {
		problem.blocked = append(problem.blocked, solve.Square(s))
	}
	puzzle, err := a.puzzles.puzzleFor(&problem)
	switch {
	case err != nil:
		return fmt.Errorf("cannot be read: %w", err)
	case d.Count != nil:
		a.totals = append(a.totals, total{count: *d.Count, line: lines.first, puzzle: puzzle})
	case d.Solutions == nil:
		return errors.New(`has neither "solutions" nor "count"`)
	case len(d.Solutions) == 0:
		a.totals = append(a.totals, total{line: lines.first, puzzle: puzzle})
	}
	for i, s := range d.Solutions {
		lists, others := []jsonRow{s.Queens}, len(s.White)+len(s.Black)
		if d.Double {
			lists, others = []jsonRow{s.White, s.Black}, len(s.Queens)
		}
		if others > 0 || slices.ContainsFunc(lists, func(list jsonRow) bool { return len(list) != d.N }) {
			return fmt.Errorf(`needs %d columns in solution %d, under "queens" or, with "double", under "white" and "black"`, d.N, i+1)
		}
		var queens []solve.Queen
		for k, list := range lists {
			for row, c := range list {
				if c != dot {
					queens = append(queens, solve.Queen{Square: solve.Square{Row: row, Col: int(c)}, Color: puzzle.Colors()[k]})
				}
			}
		}
		placement, err := solve.NewPlacement(puzzle, queens)
		if err != nil {
			return fmt.Errorf("cannot be read: %w", err)
		}
		a.entries = append(a.entries, entry{placement: placement, form: Columns, lines: lines, base: solve.FromZero})
	}
	return nil
}
