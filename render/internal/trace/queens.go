package trace

import (
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// These serve every story whose steps put queens down and take them back.

// queenSteps yields a moment for each step, with the sentence and the view that a story gives it.
func queenSteps(
	steps iter.Seq2[solve.SearchStep, error],
	sentence func(style.Naming, solve.SearchStep) words.Message,
	view func(*style.Style, solve.SearchStep) frames.View,
) iter.Seq2[frames.Step, error] {
	return func(yield func(frames.Step, error) bool) {
		var step solve.SearchStep
		m := frames.Step{
			Sentence: func(st *style.Style) words.Message { return sentence(st.Naming, step) },
			View:     func(st *style.Style) frames.View { return view(st, step) },
		}
		for next, err := range steps {
			step, m.Number, m.Last, m.Action, m.Color = next, next.Number, next.Last, next.Action, next.Queen.Color
			if step.Action != solve.Started {
				m.Square = &step.Queen.Square
			}
			if !yield(m, err) {
				return
			}
		}
	}
}

// highlightedBoard returns the board after a step, with its move highlighted unless that solves the puzzle.
func highlightedBoard(s solve.SearchStep) board.View {
	v := board.View{Queens: s.Placement()}
	if s.Action == solve.Started || s.Solved {
		return v
	}
	v.Highlights = []board.Highlight{board.Focus(solve.Region{TopLeft: solve.Square{Row: s.Queen.Square.Row}, Rows: 1, Cols: v.Size().X})}
	switch s.Action {
	case solve.Placed:
		v.Highlights = append(v.Highlights, board.NewQueen(s.Queen))
	case solve.TakenBack:
		v.Highlights = append(v.Highlights, board.FaintQueen(s.Queen))
	default:
		if attacker := s.Attacker().Square; attacker != s.Queen.Square {
			v.Highlights = append(v.Highlights, board.Line(attacker, s.Queen.Square))
		}
		v.Highlights = append(v.Highlights, board.RejectedQueen(s.Queen))
	}
	return v
}

// moveSentence tells of the start, or of a queen placed or taken back, on a board of side n.
func moveSentence(naming style.Naming, n int, s solve.SearchStep) words.Message {
	sentence := words.StartSearch
	switch queen, square := words.Queen(s.Queen.Color), naming.Square(s.Queen.Square, n); s.Action {
	case solve.Placed:
		sentence = words.Placed(queen, square)
	case solve.TakenBack:
		sentence = words.TakenBack(queen, square)
	}
	if s.Solved {
		return words.Then(sentence, words.Solved(s.Solutions))
	}
	return sentence
}

// longestNamed returns a queen of each colour on the square that has the longest name.
func longestNamed(naming style.Naming, p *solve.Puzzle) []solve.Queen {
	square := solve.Square{Row: p.N() - 1, Col: p.N() - 1}
	if naming.Chess {
		square.Row = 0 // the top rank has the highest number
	}
	return mapped(p.Colors(), func(c solve.Color) solve.Queen { return solve.Queen{Square: square, Color: c} })
}
