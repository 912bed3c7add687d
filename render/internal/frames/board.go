package frames

import (
	"cmp"
	"image"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// Kit returns a board.Kit for squares of s.Scale pixels.
func Kit(s layout.Space) *board.Kit { return board.NewKit(s.Style, s.Scale) }

// RoleIn returns that of a board which has the space to itself.
func RoleIn(s layout.Space) board.Role {
	if s.Flush {
		return board.Flush
	}
	return board.Alone
}

// Board returns the body of one board, with what is wrong with it.
func Board(st *style.Style, v board.View) layout.Body {
	size := v.Size()
	v.Unmarked = st.Plain && !isWrongAnswer(v)
	return layout.Body{
		Draw:    func(s layout.Space) compose.Block { return Kit(s).Draw(v, RoleIn(s)) },
		Legend:  func(s layout.Space) []compose.LegendEntry { return Kit(s).Key(v) },
		Finding: findingOf(st, v),
		Board:   size, Squares: size.X * size.Y,
		Title: v.Title(), Description: v.Describe(st.Naming),
	}
}

// InRoomOf returns the view of a board in a story that has boards of several sizes, one of each being given.
func InRoomOf(st *style.Style, v board.View, sizes []board.View) View {
	if len(sizes) == 1 {
		return View{Board: v}
	}
	body := Board(st, v)
	for _, other := range sizes {
		body.Board = larger(body.Board, other.Size())
	}
	body.Squares = body.Board.X * body.Board.Y
	body.Draw = func(s layout.Space) compose.Block {
		k := Kit(s)
		var room image.Point
		for _, other := range sizes {
			room = larger(room, k.Draw(other, RoleIn(s)).Size)
		}
		own := k.Draw(v, RoleIn(s))
		return compose.Within(room, compose.Group(compose.Part{Block: own, At: image.Pt(0, room.Y-own.Size.Y)}))
	}
	return View{Board: v, Picture: &body}
}

// Answer is Board with a frame round the squares that the look's finding names, unless they have marks
// of their own that say more, as a wrong hole and attacking queens do.
func Answer(st *style.Style, v board.View) layout.Body {
	squares := st.Finding.Squares
	isMarked := func(f solve.Fault) bool {
		return f.Code != solve.UncoveredSquare && f.Code != solve.NotAnL && slices.Equal(f.Squares, squares)
	}
	if len(squares) == 0 || findingOf(st, v).Text == "" || st.NoText || slices.ContainsFunc(v.Faults(), isMarked) {
		return Board(st, v)
	}
	v.Outlined = squares
	return Board(st, v).WithLegend(outlineKey(words.LegendNamed))
}

func outlineKey(meaning words.Message) func(layout.Space) []compose.LegendEntry {
	return func(s layout.Space) []compose.LegendEntry {
		return []compose.LegendEntry{Kit(s).FrameEntry(s.Theme.Note, meaning)}
	}
}

// findingOf takes the look's finding, or else the first of the boards' own faults.
func findingOf(st *style.Style, views ...board.View) layout.Finding {
	i := slices.IndexFunc(views, isWrongAnswer)
	if i < 0 {
		return layout.Finding{Text: st.Finding.Text}
	}
	faults := views[i].Faults()
	marked := slices.ContainsFunc(faults, func(f solve.Fault) bool { return len(f.Squares) > 0 })
	if marked && st.Size.Bare {
		return layout.Finding{}
	}
	return layout.Finding{
		Text:   cmp.Or(st.Finding.Text, faults[0].MessageIn(solve.Language(st.Language), st.Naming.Base)),
		Legend: func(s layout.Space) []compose.LegendEntry { return Kit(s).FaultKey(views...) },
		Marked: marked,
	}
}

// isWrongAnswer is false of a puzzle's own placed queens, whose conflicts are drawn on purpose.
func isWrongAnswer(v board.View) bool {
	faults := len(v.Faults())
	if faults == 0 || v.Queens == nil {
		return faults > 0
	}
	start := v.Queens.Puzzle().Start()
	return !slices.Equal(v.Queens.Queens(), start.Queens()) || faults != len(start.Faults())
}
