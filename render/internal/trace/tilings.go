package trace

import (
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// tilings is a trace that shows boards in turn: those that somebody's own search passed through, or several answers.
type tilings []*solve.Tiling

// Tilings returns the trace that shows each of them.
func Tilings(all []*solve.Tiling) frames.Trace { return tilings(all) }

func (all tilings) Steps(ctx context.Context) iter.Seq2[frames.Step, error] {
	return func(yield func(frames.Step, error) bool) {
		sizes, answers := all.oneOfEachSize(), 0
		finishedLabel := frames.SolutionOrAnswer(mapped(all, func(t *solve.Tiling) diagram.Position {
			return diagram.Tiling{Tiles: t}
		}))
		allFinished := !slices.ContainsFunc(all, func(t *solve.Tiling) bool { return !isFinished(t) })
		for i, t := range all {
			move, tile := all.moveTo(i)
			label, newTile := words.BoardLabel(i+1), solve.TileID(0)
			switch {
			case isFinished(t):
				answers++
				label = finishedLabel(answers)
			case t.Len() == 0:
				label = words.StartBare
			case move.Action == solve.Placed && tile > 0:
				newTile = tile
			}
			m := frames.Step{Number: i, Last: i == len(all)-1, Move: move}
			if allFinished && tile == 0 {
				m.Title = frames.NumberedTitle(finishedLabel, answers)
			}
			m.Content = func(st *style.Style) frames.Content {
				position := diagram.Tiling{Tiles: t}
				if !st.Plain {
					position.New.Tile = newTile
				}
				return frames.Content{Picture: frames.PaddedToLargest(st, position, sizes)}
			}
			m.Sentence = func(st *style.Style) words.Message {
				switch {
				case tile == 0:
					return label
				case move.Action == solve.TakenBack:
					return words.TileTakenBack(all[i-1].Label(tile), st.Naming.Square(*move.Square, t.Board().Rows()))
				}
				return words.TileAt(t.Label(tile), st.Naming.Square(*move.Square, t.Board().Rows()))
			}
			if err := ctx.Err(); !yield(m, err) || err != nil {
				return
			}
		}
	}
}

func (all tilings) oneOfEachSize() (positions []diagram.Position) {
	seen := map[solve.Region]bool{}
	for _, t := range all {
		if !seen[diagram.WholeBoard(t)] {
			seen[diagram.WholeBoard(t)], positions = true, append(positions, diagram.Tiling{Tiles: t})
		}
	}
	return positions
}

// moveTo returns the move that leads to board i from the previous board. If just one tile is placed or removed, it
// returns that tile too.
func (all tilings) moveTo(i int) (frames.Move, solve.TileID) {
	if i == 0 {
		return frames.Move{}, 0
	}
	before, t := all[i-1], all[i]
	switch laid, lifted := onlyIn(t, before), onlyIn(before, t); {
	case t.Board() != before.Board():
	case len(laid) == 1 && len(lifted) == 0:
		return frames.Move{Action: solve.Placed, Square: new(t.Tromino(laid[0]).Corner)}, laid[0]
	case len(laid) == 0 && len(lifted) == 1:
		return frames.Move{Action: solve.TakenBack, Square: new(before.Tromino(lifted[0]).Corner)}, lifted[0]
	}
	return frames.Move{Action: solve.Placed}, 0
}

// isFinished reports whether a board is an answer, right or wrong, and not a step on the way to one.
func isFinished(t *solve.Tiling) bool {
	return len(t.Faults()) > 0 || diagram.IsCovered(t)
}

// onlyIn returns up to two of the tiles that t has and the other tiling lacks.
func onlyIn(t, other *solve.Tiling) (ids []solve.TileID) {
	for id := solve.TileID(1); int(id) <= t.Len() && len(ids) < 2; id++ {
		if t.Has(id) && !diagram.HasTile(other, t, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
