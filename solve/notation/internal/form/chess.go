package form

import (
	"strconv"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// chessName returns the file and the rank of a name such as "d4", both from 1.
func (r *Reader) chessName(c table.Cell) (file, rank int, ok bool) {
	name := r.doc.Spelling(c)
	file = int(name[0]|0x20) - 'a' + 1
	rank, err := strconv.Atoi(name[1:])
	return file, rank, err == nil && file >= 1 && table.AllDigits(name[1:])
}

// chessLists returns a list to a row, or the one list that has a name on each line.
func chessLists(v variant) table.Table {
	if len(v.cells[0]) == 1 {
		return table.Table{v.cells.Column(0)}
	}
	return v.cells
}

// chessFit is the share of cells that name squares of the board. Tiles called T1 and
// queens called Q1 are off it, and tiles called A1 repeat.
func chessFit(r *Reader, v variant) float64 {
	if !v.cells[0][0].IsName() {
		return 0
	}
	lists := chessLists(v).Head()
	rows, n, count := len(lists), len(lists[0]), 0
	for _, list := range lists {
		for i, c := range list {
			if file, rank, ok := r.chessName(c); ok && max(file, rank) <= n+1 && (i == 0 || c != list[i-1]) {
				count++
			}
		}
	}
	if n < weights.MinQueens || 2*count <= rows*n {
		return 0
	}
	return float64(count) / float64(rows*n)
}

func readChess(r *Reader, v variant) (answers []Answer, err error) {
	lists := chessLists(v)
	for i, list := range lists {
		span := v.rows[i].Span
		if len(lists) != len(v.rows) {
			span = v.rows.Span()
		}
		if err := checkSide(len(list), span); err != nil {
			return nil, err
		}
		p := &Position{N: len(list), Color: v.rows[i].Color}
		for _, c := range list {
			file, rank, ok := r.chessName(c)
			if !ok {
				return nil, errs.BadInput(words.NotAChessName(span.Lines(), words.Quoted(r.doc.Label(c))))
			}
			p.Queens = append(p.Queens, solve.Queen{Square: solve.Square{Row: p.N - rank, Col: file - 1}})
		}
		answers = append(answers, Answer{Span: span, Queens: p})
	}
	return answers, nil
}
