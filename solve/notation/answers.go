package notation

import (
	"cmp"
	"io"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// Answers holds what [Read] found in one file: tilings, placements of queens, or only a count. It is
// immutable, so goroutines may share it.
type Answers struct {
	options      ReadOptions
	entries      []entry
	totals       []total
	tilingCounts []tilingCount
	puzzles      puzzleCache
	search       []*solve.Placement
	tilingSearch []*solve.Tiling
	echoed       table.Span // the lines of a queens problem that came before its answers
	json         bool
	// ofOtherPieces says that the file has faults as L-trominoes, and is plainly a tiling of other pieces.
	ofOtherPieces bool
}

func newAnswers(o ReadOptions) *Answers {
	a := &Answers{options: o}
	a.options.Holes, a.options.Pieces = slices.Clone(o.Holes), slices.Clone(o.Pieces)
	a.options.Given, a.puzzles = &Given{slices.Clone(o.Given.queens())}, newPuzzleCache(&a.options)
	return a
}

// An entry is a tiling or a placement, and how it was written.
type entry struct {
	tiling    *solve.Tiling
	cells     table.Table // of a grid that is small enough for a hint to replay
	placement *solve.Placement
	form      Form
	lines     table.Span
	base      solve.Base
}

func (e entry) size() words.Size {
	if n := e.placement.Puzzle().N(); n > 0 {
		return words.Size{Rows: n, Cols: n}
	}
	return words.Size{Rows: e.tiling.Board().Rows(), Cols: e.tiling.Board().Cols()}
}

func (e entry) faults() []solve.Fault { return append(e.tiling.Faults(), e.placement.Faults()...) }

// Tilings returns the tilings, in the order of the file.
func (a *Answers) Tilings() []*solve.Tiling {
	return collect(a, func(e entry) *solve.Tiling { return e.tiling })
}

// Placements returns the placements of queens, in the order of the file.
func (a *Answers) Placements() []*solve.Placement {
	return collect(a, func(e entry) *solve.Placement { return e.placement })
}

// collect returns one field of the entries that have it.
func collect[T any](a *Answers, field func(entry) *T) (found []*T) {
	for i := 0; a != nil && i < len(a.entries); i++ {
		if p := field(a.entries[i]); p != nil {
			found = append(found, p)
		}
	}
	return found
}

// Positions returns the boards that a search for queens printed on its way, in order, or
// nil if it printed only its solutions.
func (a *Answers) Positions() []*solve.Placement {
	if a == nil || len(a.search) == 0 {
		return nil
	}
	return slices.Clone(a.search)
}

// TilingPositions returns the boards that a search for a tiling printed on its way, in order, if that search
// ever took a tile back. Otherwise it returns nil. A program that only adds tiles needs no such list, because
// the tiling's ids follow the order of its printed steps.
func (a *Answers) TilingPositions() []*solve.Tiling {
	return slices.Clone(cmp.Or(a, &Answers{}).tilingSearch)
}

// Write writes the answers again in one of this package's formats. A file that has
// both tilings and queens is refused with a [*FormatError].
func (a *Answers) Write(w io.Writer, o *WriteOptions) error {
	tilings, placements := a.Tilings(), a.Placements()
	switch {
	case len(tilings) > 0 && len(placements) > 0:
		return &FormatError{text: words.BothKindsToWrite}
	case len(tilings) > 0:
		return WriteTilings(w, tilings, o)
	case len(placements) > 0:
		return WritePlacements(w, placements[0].Puzzle(), streamOf(placements...), o)
	case a == nil || len(a.totals)+len(a.tilingCounts) == 0:
		return &FormatError{text: words.NotMade("Answers", "Read")}
	}
	for _, t := range a.tilingCounts {
		if err := WriteTilingCount(w, t.board, t.count, t.unique, o); err != nil {
			return err
		}
	}
	for _, t := range a.totals {
		count, err := strconv.ParseUint(t.Value, 10, 64)
		if err != nil {
			return &FormatError{text: words.NotACount(t.Value)}
		}
		if err := WriteCount(w, t.puzzle, count, o); err != nil {
			return err
		}
	}
	return nil
}

// Reading says how the input was read, as in "8×8 tile grid, lines 5–12, hole at 6,2".
func (a *Answers) Reading() string { return a.ReadingIn(solve.English) }

// ReadingIn is like Reading, in the given language.
func (a *Answers) ReadingIn(language solve.Language) string {
	if a == nil {
		return ""
	}
	return language.Explain(a.reading(), a.options.Base)
}

func (a *Answers) reading() words.Message {
	const mostParts = 4
	var parts []words.Message
	if a.echoed != (table.Span{}) {
		parts = append(parts, words.ProblemsBoard(a.echoed.Lines()))
	}
	for rest := a.entries; len(rest) > 0; {
		if len(parts) == mostParts {
			parts = append(parts, words.MoreAnswers(len(rest)))
			break
		}
		n := slices.IndexFunc(rest, func(e entry) bool { return !e.isLike(rest[0]) })
		if n < 0 {
			n = len(rest)
		}
		parts, rest = append(parts, a.describe(rest[:n])), rest[n:]
	}
	for _, t := range a.totals[:min(len(a.totals), mostParts)] {
		part := words.ACount(t.Value, t.lines())
		if len(a.entries) == 0 {
			part = a.withBlocked(part, t.puzzle)
		}
		parts = append(parts, part)
	}
	for _, t := range a.tilingCounts[:min(len(a.tilingCounts), mostParts)] {
		parts = append(parts, words.ACount(t.count.String(), t.lines.Lines()))
	}
	whole := hint.Join(words.Besides, parts...)
	if a.json {
		return words.InJSON(whole)
	}
	return whole
}

func (e entry) isLike(other entry) bool {
	sameColors := e.placement.Puzzle().Double() == other.placement.Puzzle().Double()
	return e.form == other.form && e.base == other.base && e.size() == other.size() && sameColors
}

// describe puts entries that are alike in words.
func (a *Answers) describe(entries []entry) words.Message {
	e := entries[0]
	text := form.Family(e.form).Name(e.size())
	if len(entries) > 1 {
		text = map[Form]func(int, words.Size) words.Message{
			Grid: words.TileGrids, Shapes: words.ShapeGrids, Tiles: words.TileLists, Queens: words.QueensBoards,
			Columns: words.ColumnLists,
		}[e.form](len(entries), e.size())
	}
	if e.placement.Puzzle().Double() {
		text = words.InTwoColors(text)
	}
	if e.form == Tiles || e.form == Columns {
		text = words.Comma(text, words.CountedFrom(e.base.Number(0)))
	}
	span := table.Span{First: e.lines.First, Last: entries[len(entries)-1].lines.Last}
	text = words.Comma(text, words.OnLines(span.Lines()))
	if b := e.tiling.Board(); len(entries) == 1 && (!b.IsTextbook() || a.options.AnyPieces) {
		text = words.Comma(text, words.TilesAndHoles(e.tiling.Len(), len(slices.Collect(b.Holes()))))
	} else if hole, ok := b.Hole(); ok && len(entries) == 1 {
		// The reader only guesses which of several empty squares is the hole.
		_, sure := hint.Tiling{Tiling: e.tiling, Cells: e.cells}.Hole(nil)
		if wanted := a.options.Hole; sure || wanted != nil && *wanted == hole {
			text = words.Comma(text, words.HoleAt(words.Square(hole)))
		}
	}
	return a.withBlocked(text, e.placement.Puzzle())
}

func (a *Answers) withBlocked(text words.Message, p *solve.Puzzle) words.Message {
	switch blocked := len(slices.Collect(p.Blocked())); {
	case a.puzzles.ownBlocked(p) > 0:
		return words.Comma(text, words.OwnBlockedSquares(blocked))
	case blocked > 0:
		return words.Comma(text, words.BlockedSquares(blocked))
	}
	return text
}
