package trace

import (
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// The functions here are shared by every trace whose steps put queens down and take them back.

// queenSteps turns the steps of a search into those of a trace, with the given sentences and contents.
// If each step shows a whole placement, label says what one is called. Otherwise label is nil.
func queenSteps(
	steps iter.Seq2[solve.SearchStep, error],
	sentence func(style.Naming, solve.SearchStep) words.Message,
	content func(*style.Style, solve.SearchStep) frames.Content,
	label func(number int) words.Message,
) iter.Seq2[frames.Step, error] {
	return func(yield func(frames.Step, error) bool) {
		var step solve.SearchStep
		m := frames.Step{
			Sentence: func(st *style.Style) words.Message { return sentence(st.Naming, step) },
			Content:  func(st *style.Style) frames.Content { return content(st, step) },
		}
		for next, err := range steps {
			step, m.Number, m.Last, m.Action, m.Color = next, next.Number, next.Last, next.Action, next.Queen.Color
			if step.Action != solve.Started {
				m.Square = &step.Queen.Square
			}
			if label != nil {
				m.Title = placementTitle(step, label)
			}
			if !yield(m, err) {
				return
			}
		}
	}
}

// placementTitle returns the title of a step, in a trace that goes from one whole placement to the next.
func placementTitle(s solve.SearchStep, label func(number int) words.Message) frames.Title {
	switch {
	case s.Solved:
		return frames.NumberedTitle(label, s.Solutions)
	case s.Action == solve.Started:
		return frames.Title{Full: words.StartLabel}
	}
	return frames.Title{}
}

// highlighted returns the position after a step. Unless the step solves the puzzle, or the style is plain,
// its move is highlighted.
func highlighted(st *style.Style, s solve.SearchStep) diagram.Queens {
	position, q := diagram.Queens{Placement: s.Placement()}, s.Queen
	if s.Action == solve.Started || s.Solved || st.Plain {
		return position
	}
	row := diagram.Row(position.Placement.Puzzle(), q.Square.Row)
	position.Overlays = []overlay.Overlay{
		overlay.Focus{Region: row}, overlay.Frame{Region: row, Kind: overlay.ThinFrame},
	}
	switch s.Action {
	case solve.Placed:
		position.Overlays = append(position.Overlays, overlay.Sign{Square: q.Square, Symbol: overlay.LitSquare})
	case solve.TakenBack:
		position.TakenBack = &q
	default:
		position.Rejected = &q
		if attacker := s.Attacker().Square; attacker != q.Square {
			position.Overlays = append(position.Overlays, diagram.Attack(st.Theme, attacker, q.Square))
		}
	}
	return position
}

func pictureOf(position diagram.Queens) frames.Picture {
	return frames.BoardPicture{Position: position}
}

// moveSentence narrates the start, or a queen that is placed or taken back, on a board of side n.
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
