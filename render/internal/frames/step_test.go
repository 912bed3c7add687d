package frames

import (
	"context"
	"image"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A scribble is a story that no algorithm tells: a queen and some highlights, anywhere.
type scribble struct{ puzzle *solve.Puzzle }

func (s scribble) Steps(context.Context) iter.Seq2[Step, error] {
	const last = 200
	return func(yield func(Step, error) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		square := func() solve.Square {
			return solve.Square{Row: random.IntN(s.puzzle.N()), Col: random.IntN(s.puzzle.N())}
		}
		for number := range last + 1 {
			q := solve.Queen{Square: square()}
			placement, err := solve.NewPlacement(s.puzzle, []solve.Queen{q})
			all := []board.Highlight{
				board.Focus(solve.Region{TopLeft: solve.Square{Row: q.Square.Row}, Rows: 1, Cols: s.puzzle.N()}),
				board.NewQueen(q), board.Cross(square()), board.Line(square(), square()), board.Label(square(), strconv.Itoa(number)),
				board.FaintQueen(solve.Queen{Square: square()}), board.RejectedQueen(solve.Queen{Square: square()}),
			}
			some := slices.DeleteFunc(all, func(board.Highlight) bool { return random.IntN(3) > 0 })
			m := Step{
				Number: number, Last: number == last,
				Sentence: func(*style.Style) words.Message { return words.Verbatim(strings.Repeat("and on ", number%9)) },
				View:     func(*style.Style) View { return View{Board: board.View{Queens: placement, Highlights: some}} },
			}
			if !yield(m, err) {
				return
			}
		}
	}
}

func TestAnyStoryHasFramesOfOneSizeThatDeclareTheirChanges(t *testing.T) {
	puzzle, _ := solve.NewPuzzle(7, nil)
	light, _ := theme.Load("light")
	st := style.New(style.Style{Theme: light, Size: style.Size{Cell: style.Px(20)}, Narrate: true}, style.Fonts{Faces: [2]text.Font{text.Sans(), text.Sans()}})
	run := Sequence{Trace: scribble{puzzle}}
	schedule, scheduleErr := run.Schedule(t.Context(), Selection{}, 0)
	s, err := run.NewRenderer(t.Context(), st)
	if err != nil || scheduleErr != nil {
		t.Fatal(err, scheduleErr)
	}
	var painter raster.Painter
	var before []byte
	for f, err := range s.Frames(t.Context(), schedule) {
		if err != nil {
			t.Fatal(err)
		}
		now, width := painter.Paint(f.Scene, f.Scene.Bounds()).Pix, f.Scene.Size.X
		if before != nil && len(now) != len(before) {
			t.Fatalf("step %d has another size", f.Step)
		}
		for i := range before {
			at := image.Pt(i/4%width, i/4/width)
			if now[i] != before[i] && !slices.ContainsFunc(f.Dirty, at.In) {
				t.Fatalf("step %d changes %v unannounced", f.Step, at)
			}
		}
		before = slices.Clone(now)
	}
}
