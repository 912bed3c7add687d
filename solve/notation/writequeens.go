package notation

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// WritePlacement writes one placement: a solution, an unfinished position or a wrong answer. It returns a
// [*FormatError] if the format cannot represent it, as a list cannot represent two queens in one row.
func WritePlacement(w io.Writer, p *solve.Placement, o *WriteOptions) error {
	return WritePlacements(w, p.Puzzle(), streamOf(p), o)
}

// streamOf returns the placements as WritePlacements takes them.
func streamOf(placements ...*solve.Placement) iter.Seq2[*solve.Placement, error] {
	return func(yield func(*solve.Placement, error) bool) {
		slice.All(placements, func(p *solve.Placement) bool { return yield(p, nil) })
	}
}

// WritePlacements writes placements of a puzzle, such as its Solutions, as they arrive. It stops at the first
// error and returns it. If the error comes before any placement, nothing is written.
func WritePlacements(
	w io.Writer, puzzle *solve.Puzzle, placements iter.Seq2[*solve.Placement, error], o *WriteOptions,
) error {
	return write(w, o, func(p *printer) error {
		if puzzle.N() == 0 || placements == nil {
			return p.cannotWrite(words.ZeroPuzzle)
		}
		placement := [...]func(*solve.Placement){Text: p.queensText, List: p.queensList, JSON: p.queensJSON}[p.Format]
		separator := [...]string{Text: "\n", JSON: ","}[p.Format]
		var ending string
		if p.Format == JSON {
			p.puzzleJSON(puzzle)
			p.text(`,"solutions":[`)
			ending = "]}\n"
		}
		written, side := 0, 0
		for next, err := range placements {
			if err == nil {
				err = p.holdsPlacement(puzzle, next)
			}
			if err != nil {
				return err
			}
			p.between(written, separator)
			if p.Format == List && written > 0 && next.Puzzle().N() != side {
				p.text("\n") // or it would read back as a ragged row
			}
			side = next.Puzzle().N()
			placement(next)
			if err := p.send(""); err != nil {
				return err
			}
			written++
		}
		return p.send(ending)
	})
}

// WriteCount writes how many solutions a puzzle has: alone on a line, or as JSON.
func WriteCount(w io.Writer, puzzle *solve.Puzzle, count uint64, o *WriteOptions) error {
	return write(w, o, func(p *printer) error {
		if p.Format != JSON {
			return p.send(strconv.FormatUint(count, 10) + "\n")
		}
		if puzzle.N() == 0 {
			return p.cannotWrite(words.ZeroPuzzle)
		}
		p.puzzleJSON(puzzle)
		return p.send(fmt.Sprintf(`,"count":%d}`+"\n", count))
	})
}

func samePuzzle(a, b *solve.Puzzle) bool {
	return a == b || a.N() == b.N() && a.Double() == b.Double() &&
		slices.Equal(slices.Collect(a.Blocked()), slices.Collect(b.Blocked()))
}

func (p *printer) holdsPlacement(puzzle *solve.Puzzle, placement *solve.Placement) error {
	switch {
	case placement.Puzzle().N() == 0:
		return p.cannotWrite(words.NotMade("Placement", "solve.NewPlacement"))
	case p.Format == JSON && !samePuzzle(puzzle, placement.Puzzle()):
		return p.cannotWrite(words.JSONOfSeveralProblems)
	}
	faults := placement.Faults()
	for _, f := range faults {
		switch {
		case f.Code == solve.OffBoard:
			return p.cannotWrite(words.OnlyAPictureShows(messageOf(f)))
		case p.Format == Text && (f.Code == solve.SharedSquare || f.Code == solve.OnBlocked):
			return p.cannotWrite(words.TextCannotShow(messageOf(f)))
		}
	}
	if len(faults) == 0 || p.Format == Text {
		return nil
	}
	queens := placement.Queens()
	for i := 1; i < len(queens); i++ {
		if a, b := queens[i-1], queens[i]; a.Square.Row == b.Square.Row && a.Color == b.Color {
			return p.cannotWrite(words.ColumnsCannotShowBoth(words.Square(a.Square), words.Square(b.Square)))
		}
	}
	return nil
}

func (p *printer) queensText(placement *solve.Placement) {
	puzzle, start := placement.Puzzle(), len(p.line)
	n := puzzle.N()
	for range n {
		for range n - 1 {
			p.text(". ")
		}
		p.text(".\n")
	}
	board := p.line[start:]
	for s := range puzzle.Blocked() {
		board[2*(s.Row*n+s.Col)] = '#'
	}
	for _, q := range placement.Queens() {
		board[2*(q.Square.Row*n+q.Square.Col)] = "QWB"[q.Color]
	}
}

func (p *printer) queensList(placement *solve.Placement) {
	for i, color := range placement.Puzzle().Colors() {
		p.between(i, " / ")
		p.columns(placement.Columns(color), p.Base, " ", ".")
	}
	p.text("\n")
}

func (p *printer) queensJSON(placement *solve.Placement) {
	for _, color := range placement.Puzzle().Colors() {
		p.text([...]string{solve.Plain: `{"queens":[`, solve.White: `{"white":[`, solve.Black: `],"black":[`}[color])
		p.columns(placement.Columns(color), solve.FromZero, ",", "null")
	}
	p.text("]}")
}

func (p *printer) columns(columns []int, base solve.Base, separator, none string) {
	for i, col := range columns {
		p.between(i, separator)
		if col == solve.NoColumn {
			p.text(none)
		} else {
			p.number(base.Number(col))
		}
	}
}

func (p *printer) puzzleJSON(puzzle *solve.Puzzle) {
	p.textf(`{"version":%d,"kind":%q,"n":%d,"double":%t,"blocked":[`, jsonVersion, QueensKind, puzzle.N(),
		puzzle.Double())
	for i, s := range slices.Collect(puzzle.Blocked()) {
		p.between(i, ",")
		p.jsonSquare(s)
	}
	p.text("]")
}
