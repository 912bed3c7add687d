// Package table is the reader's second stage. It splits the cleaned lines into blocks of cells and the words
// between them. It decides which parts of a line are data. Later stages decide which data is an answer.
package table

import (
	"cmp"
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
)

// A Document is a whole input, split into blocks of cells and remarks. A line that is in neither is blank, or
// has only a border or a bracket.
type Document struct {
	Lexicon
	Blocks  []Block
	Remarks []Remark
	Kept    budget.Bytes

	rows []Row
}

// Options give what the caller already knows about the input.
type Options struct {
	// Banners are the symbols that may fill a whole line as decoration, as in "********".
	Banners string
	// Lists says that every long number is a list of columns without spaces, such as 15863724. Side says that a
	// number with that many digits is one.
	Lists bool
	Side  int
	// Region says that the input is a board of any shape. Its rows may be indented and differ in length, and the
	// cells that a row lacks are Empty.
	Region bool
	// PieceGrids says that the input has answers, which are grids of any pieces on any region.
	PieceGrids bool

	values bool // the input is for [ReadValues]
}

// Read splits the text into a Document.
func Read(ctx context.Context, text string, o Options) (*Document, error) {
	d, err := scan(ctx, text, o)
	if err != nil {
		return nil, err
	}
	d.dropBanners(o)
	if o.PieceGrids {
		return d, d.groupPieceGrids()
	}
	d.recut(o)
	d.padColumnHeaders()
	return d, d.group(o)
}

// A Remark is the words on one line, without any row of cells that the line also has.
type Remark struct {
	Line int32
	Text string
}

// Words returns the remark on a line, or "".
func (d *Document) Words(line int32) string {
	if i, ok := d.remarkOn(line); ok {
		return d.Remarks[i].Text
	}
	return ""
}

func (d *Document) remarkOn(line int32) (int, bool) {
	return slices.BinarySearchFunc(d.Remarks, line, func(r Remark, line int32) int { return cmp.Compare(r.Line, line) })
}

// A Row is a run of cells: a whole line, or a part of one between words or brackets.
type Row struct {
	Cells []Cell
	text  string // as it was printed, if only spaces separate its cells

	Span    Span    // of several lines, if an array was wrapped
	Wording Wording // of the words before it on its line, or of its sentence
	Title   int32   // the line of words just above it, or 0
	Gap     Gap
	Color   solve.Color // that which its words or its title name
	Style   Style
}

// A Style is a set of facts about how a row was printed.
type Style uint8

// The styles.
const (
	Worded       Style = 1 << iota // its line has words too
	Sentence                       // its cells are the numbers among those words
	Enclosed                       // brackets or quotes hold it
	Ruled                          // bars separate its cells
	Unspaced                       // nothing separates its cells
	Numbered                       // the only bar on its line comes after its first cell
	oneField                       // it is one field, which may yet be cut
	endsSentence                   // its cells are what a sentence ends with
)

// Is reports whether the row has any of the styles.
func (r Row) Is(s Style) bool { return r.Style&s != 0 }

// A Gap is what stands between a row and the one before it.
type Gap struct {
	Blanks, Borders uint8 // a closing bracket counts as a blank line
	Words           bool
}

func (g Gap) plus(other Gap) Gap {
	add := func(a, b uint8) uint8 { return uint8(min(int(a)+int(b), 255)) }
	return Gap{add(g.Blanks, other.Blanks), add(g.Borders, other.Borders), g.Words || other.Words}
}

// A Span is a range of lines from 1, both ends included.
type Span struct{ First, Last int32 }

// Lines converts the span to an argument for a message.
func (s Span) Lines() words.Lines { return words.Lines{First: int(s.First), Last: int(s.Last)} }

// dropRows removes the rows for which drop returns true. Each leaves the gap that
// drop gives in its place.
func (d *Document) dropRows(drop func(r *Row) (Gap, bool)) {
	kept := d.rows[:0]
	var pending Gap
	title := int32(0)
	for i := range d.rows {
		r := &d.rows[i]
		r.Gap, r.Title = r.Gap.plus(pending), cmp.Or(r.Title, title)
		left, dropped := drop(r)
		if !dropped {
			kept, pending, title = append(kept, *r), Gap{}, 0
			continue
		}
		pending, title = r.Gap.plus(left), r.Title
		if left.Words {
			title = r.Span.First
		}
	}
	d.rows = kept
}

// dropBanners removes lines such as "********". One is a row of a board instead if
// rows of its width mix that symbol with others.
func (d *Document) dropBanners(o Options) {
	symbols := o.Banners
	type use struct {
		symbol Cell
		width  int
	}
	isBanner := func(r Row) bool {
		return len(r.Cells) > 2 && r.Cells[0].In(symbols) && Uniform(r.Cells) && (!o.Region || r.Is(Unspaced))
	}
	if !slices.ContainsFunc(d.rows, isBanner) {
		return
	}
	mixed := map[use]bool{}
	for _, r := range d.rows {
		uniform := Uniform(r.Cells)
		for _, c := range r.Cells {
			if !uniform && c.In(symbols) {
				mixed[use{c, len(r.Cells)}] = true
			}
		}
		if o.PieceGrids && !uniform && !r.Is(Unspaced) { // a whole row of a region may be outside or empty
			for _, mark := range "#-_" {
				mixed[use{Symbol(mark), len(r.Cells)}] = true
			}
		}
	}
	d.dropRows(func(r *Row) (Gap, bool) {
		return Gap{Borders: 1, Words: r.Is(Worded)}, isBanner(*r) && !mixed[use{r.Cells[0], len(r.Cells)}]
	})
}
