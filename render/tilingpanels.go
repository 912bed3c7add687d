package render

import (
	"image"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/solve"
)

// These methods make a tilingStory an algorithm.

func (t tilingStory) algorithm() algorithm {
	if !t.whole.Recursive() || t.whole.Len() == 0 {
		return nil
	}
	return t
}

func (tilingStory) pseudocode(*look) words.Message { return words.CoverCode }

func (tilingStory) events() []event { return []event{started, placing} }

func (tilingStory) event(_ *look, s *step) event {
	if s.number == 0 {
		return started
	}
	return placing
}

// arguments returns those of a tile's call: the top row, the left column, the side and the special square.
func (t tilingStory) arguments(l *look, id solve.TileID) []string {
	sub, rows := t.whole.SubBoard(id), t.whole.Board().Rows()
	special, _ := t.whole.Special(id)
	return []string{
		l.Naming.Row(sub.TopLeft.Row, rows), l.Naming.Column(sub.TopLeft.Col), strconv.Itoa(sub.Rows),
		l.Naming.Square(special, rows),
	}
}

// centreOf returns the tile on three of the four middle squares of a sub-board.
func (t tilingStory) centreOf(topLeft solve.Square, side int) solve.TileID {
	at := func(down, right int) solve.TileID {
		return t.whole.At(solve.Square{Row: topLeft.Row + side/2 - 1 + down, Col: topLeft.Col + side/2 - 1 + right})
	}
	if at(0, 0) == at(0, 1) {
		return at(0, 0)
	}
	return at(1, 0)
}

// calls returns the tiles of the calls that are under way, from the first to the step's own.
func (t tilingStory) calls(l *look, s *step) (tiles []solve.TileID) {
	side := t.whole.Board().Rows()
	own := solve.Region{Rows: side}
	if id, _ := t.latest(l.Style, s); id > 0 {
		own = t.whole.SubBoard(id)
	}
	for ; side >= own.Rows; side /= 2 {
		topLeft := solve.Square{Row: own.TopLeft.Row &^ (side - 1), Col: own.TopLeft.Col &^ (side - 1)}
		tiles = append(tiles, t.centreOf(topLeft, side))
	}
	return tiles
}

func (t tilingStory) state(l *look, k *panel.Kit, s *step) compose.Block {
	call := func(arguments []string) string { return "cover" + vectorOf(arguments) }
	side := t.whole.Board().Rows()
	wide := strings.Repeat("0", len(strconv.Itoa(side)))
	longest := call([]string{wide, wide, wide, vectorOf([]string{wide, wide})})
	calls := mapped(t.calls(l, s), func(id solve.TileID) string { return call(t.arguments(l, id)) })
	stack := k.Stack(calls, t.whole.Levels(), longest)

	_, placed := t.latest(l.Style, s)
	count := k.Quiet.Text(l.Say(words.TilesSoFar(placed, t.whole.Len())))
	count.Size.X = k.Quiet.Width(l.Say(words.TilesSoFar(t.whole.Len(), t.whole.Len()))) + k.Type.Ems(1)
	return compose.Left(k.Type.Ems(0.25), k.Quiet.Text(l.Say(words.CallsHeading)), stack, count)
}

func (t tilingStory) path(l *look, k *panel.Kit, box image.Point, s *step) compose.Block {
	calls, label := t.calls(l, s), func(id solve.TileID) string {
		if l.Numbers == board.Never || !s.tiling.Has(id) {
			return ""
		}
		return t.whole.Label(id)
	}
	fans := make([]panel.Fan, len(calls)-1)
	for depth := range fans {
		sub := t.whole.SubBoard(calls[depth])
		half := sub.Rows / 2
		for q := range 4 {
			id := t.centreOf(solve.Square{Row: sub.TopLeft.Row + q/2*half, Col: sub.TopLeft.Col + q%2*half}, half)
			b := panel.Branch{Slot: q, Label: label(id)}
			switch id {
			case calls[len(calls)-1]:
				b.Light = panel.Current
			case calls[depth+1]:
				b.Light = panel.OnPath
			}
			if s.tiling.Has(id) || b.Light != panel.Unlit {
				fans[depth] = append(fans[depth], b)
			}
		}
	}
	return k.Path(box, label(calls[0]), fans, max(t.whole.Levels()-1, 1), 4, strconv.Itoa(t.whole.Len()))
}
