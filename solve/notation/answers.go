package notation

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/solve"
)

// Answers are what [Read] found in one file: tilings, placements of queens, or
// only a count. They never change, so goroutines may share them.
type Answers struct {
	options ReadOptions
	entries []entry
	totals  []total
	puzzles puzzleBook
	echoed  span // the lines of a queens problem that came before its answers
	json    bool
}

// An entry is a tiling or a placement, and how it was written.
type entry struct {
	tiling    *solve.Tiling
	placement *solve.Placement
	form      Form
	lines     span
	base      solve.Base
}

func (e entry) size() (rows, cols int) {
	if e.placement != nil {
		return e.placement.Puzzle().N(), e.placement.Puzzle().N()
	}
	return e.tiling.Board().Rows(), e.tiling.Board().Cols()
}

// Tilings returns the tilings, in the order of the file.
func (a *Answers) Tilings() []*solve.Tiling {
	var tilings []*solve.Tiling
	for _, e := range a.all() {
		if e.tiling != nil {
			tilings = append(tilings, e.tiling)
		}
	}
	return tilings
}

// Placements returns the placements of queens, in the order of the file.
func (a *Answers) Placements() []*solve.Placement {
	var placements []*solve.Placement
	for _, e := range a.all() {
		if e.placement != nil {
			placements = append(placements, e.placement)
		}
	}
	return placements
}

func (a *Answers) all() []entry {
	if a == nil {
		return nil
	}
	return a.entries
}

// Write writes the answers again in one of this package's formats. A file that has
// both tilings and queens is refused with a [*FormatError].
func (a *Answers) Write(w io.Writer, o *WriteOptions) error {
	tilings, placements := a.Tilings(), a.Placements()
	switch {
	case len(tilings) > 0 && len(placements) > 0:
		return cannotWrite("the file has both tilings and queens; put each kind in a file of its own")
	case len(tilings) > 0:
		return WriteTilings(w, tilings, o)
	case len(placements) > 0:
		return WritePlacements(w, placements[0].Puzzle(), each(placements), o)
	case a == nil || len(a.totals) == 0:
		return cannotWrite("there are no answers to write; get them from Read")
	}
	return WriteCount(w, a.totals[0].puzzle, a.totals[0].count, o)
}

// Reading says how the input was read, as in "8×8 tile grid, lines 5–12, hole at 6,2".
func (a *Answers) Reading() string {
	const mostParts = 4
	if a == nil {
		return ""
	}
	var parts []string
	if a.echoed != (span{}) {
		parts = append(parts, "the problem's board, "+a.echoed.String())
	}
	for rest := a.entries; len(rest) > 0; {
		if len(parts) == mostParts {
			parts = append(parts, fmt.Sprintf("and %d more", len(rest)))
			break
		}
		n := slices.IndexFunc(rest, func(e entry) bool { return !e.isLike(rest[0]) })
		if n < 0 {
			n = len(rest)
		}
		parts, rest = append(parts, a.describe(rest[:n])), rest[n:]
	}
	for _, t := range a.totals[:min(len(a.totals), mostParts)] {
		part := fmt.Sprintf("a count of %d, line %d", t.count, t.line)
		if !a.verifies(t) {
			part += ", not checked without the problem's size"
		} else if a.countsListed(t, a.listedFor(t.puzzle)) {
			part += ", taken as the number listed"
		}
		parts = append(parts, part)
	}
	if a.json {
		return "JSON: " + strings.Join(parts, "; ")
	}
	return strings.Join(parts, "; ")
}

func (a *Answers) listedFor(p *solve.Puzzle) (n uint64) {
	for _, e := range a.entries {
		if e.placement.Puzzle() == p {
			n++
		}
	}
	return n
}

func (e entry) isLike(other entry) bool {
	rows, cols := e.size()
	otherRows, otherCols := other.size()
	return e.form == other.form && e.base == other.base && rows == otherRows && cols == otherCols &&
		e.placement.Puzzle().Double() == other.placement.Puzzle().Double()
}

// describe puts entries that are alike in words.
func (a *Answers) describe(entries []entry) string {
	e := entries[0]
	rows, cols := e.size()
	noun := map[Form]string{Grid: "tile grid", Shapes: "shape grid", Tiles: "tile list", Queens: "queens board", Columns: "column list"}[e.form]
	words := fmt.Sprintf("%d×%d %s", rows, cols, noun)
	if len(entries) > 1 {
		words = fmt.Sprintf("%s of %d×%d", counted(len(entries), noun), rows, cols)
	}
	if e.placement.Puzzle().Double() {
		words += " with white and black"
	}
	if e.form == Tiles || e.form == Columns {
		words += fmt.Sprintf(", counted from %d", e.base.Number(0))
	}
	words += ", " + span{e.lines.first, entries[len(entries)-1].lines.last}.String()
	if hole, ok := e.tiling.Board().Hole(); ok && len(entries) == 1 {
		words += ", hole at " + a.options.Base.Name(hole)
	}
	if blocked := len(slices.Collect(e.placement.Puzzle().Blocked())); blocked > 0 {
		words += ", " + counted(blocked, "blocked square")
	}
	return words
}
