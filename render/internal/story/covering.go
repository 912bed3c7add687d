package story

import (
	"context"
	"iter"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/stage"
	"github.com/boardfig/boardfig/solve"
)

// A covering lays a tiling's tiles, one by one or a level at a time.
type covering struct {
	tiling *solve.Tiling
	by     solve.Unit
	levels func() []level
}

// A level sums up one level of a tiling.
type level struct {
	first  solve.TileID // 0 where a wrong answer has no tile at this level
	placed int          // the tiles of this level and those before it
}

// Covering returns the story of a tiling. If divide and conquer made it, it has code, calls and a tree too.
func Covering(t *solve.Tiling, by solve.Unit) stage.Story { return newCovering(t, by) }

func newCovering(t *solve.Tiling, by solve.Unit) covering {
	return covering{t, by, sync.OnceValue(func() []level {
		levels := make([]level, t.Levels())
		for id := solve.TileID(t.Len()); id > 0; id-- {
			l := &levels[t.Level(id)]
			l.first, l.placed = id, l.placed+1
		}
		for i := 1; i < len(levels); i++ {
			levels[i].placed += levels[i-1].placed
		}
		return levels
	})}
}

func (c covering) Moments(ctx context.Context) iter.Seq2[stage.Moment, error] {
	return func(yield func(stage.Moment, error) bool) {
		var step solve.TilingStep
		var corner solve.Square
		m := stage.Moment{
			Sentence: func(l *look.Look) words.Message { return c.sentence(l.Naming, step.Number, step.Last) },
			View:     func(l *look.Look) stage.View { return c.view(l, step) },
		}
		for next, err := range c.tiling.Steps(ctx, c.by) {
			step, m.Number, m.Last = next, next.Number, next.Last
			if step.Number > 0 {
				m.Action = solve.Placed
			}
			if step.Number > 0 && c.by != solve.ByLevel {
				corner, m.Square = c.tiling.Tromino(solve.TileID(step.Number)).Corner, &corner
			}
			if !yield(m, err) {
				return
			}
		}
	}
}

// latest returns the tile that a step places, or one of the level that it places,
// and how many tiles then lie on the board.
func (c covering) latest(step int) (id solve.TileID, placed int) {
	if c.by != solve.ByLevel || step == 0 {
		return solve.TileID(step), step
	}
	l := c.levels()[step-1]
	return l.first, l.placed
}

func (c covering) view(l *look.Look, step solve.TilingStep) stage.View {
	v := stage.View{Board: board.View{Tiling: c.tiling}, Event: listing.Placing}
	id, placed := c.latest(step.Number)
	if !step.Last {
		v.Board = board.View{
			Tiling: &step.Tiling, Whole: c.tiling, Placed: placed, InOrder: c.by != solve.ByLevel, Highlights: c.highlights(id),
		}
	}
	if step.Number == 0 {
		v.Event = listing.Started
	}
	if c.isRecursion() {
		v.State, v.Place = c.stack(l, step.Number), c.place(l, &step)
	}
	return v
}

// highlights are the sub-board in hand, its new tile, and its special square if an earlier tile made that so.
func (c covering) highlights(id solve.TileID) []board.Highlight {
	switch {
	case id == 0:
		return nil
	case c.by == solve.ByLevel:
		return []board.Highlight{board.NewLevel(c.tiling, id)}
	}
	highlights := []board.Highlight{board.Focus(c.tiling.SubBoard(id)), board.NewTile(c.tiling, id)}
	if s, ok := c.tiling.Special(id); ok && c.tiling.Recursive() && c.tiling.At(s) > solve.Hole && c.tiling.At(s) < id {
		highlights = append(highlights, board.Special(s))
	}
	return highlights
}

func (c covering) sentence(n look.Naming, step int, last bool) words.Message {
	b := c.tiling.Board()
	hole, hasHole := b.Hole()
	switch {
	case step == 0 && hasHole:
		return words.StartHole(n.Square(hole, b.Rows()))
	case step == 0:
		return words.StartBare
	}
	id, _ := c.latest(step)
	sentence := c.tileSentence(n, id)
	if c.by == solve.ByLevel {
		sentence = c.levelSentence(n, step, id)
	}
	if last && c.tiling.Len() == b.Rows()*b.Cols()/3 && len(c.tiling.Faults()) == 0 {
		return words.Then(sentence, words.Covered)
	}
	return sentence
}

// subBoard names a tile's sub-board by its size and its top-left square.
func (c covering) subBoard(n look.Naming, id solve.TileID) (size words.Size, from string, whole bool) {
	b, sub := c.tiling.Board(), c.tiling.SubBoard(id)
	return words.Size{Rows: sub.Rows, Cols: sub.Cols}, n.Square(sub.TopLeft, b.Rows()), sub.Rows == b.Rows() && sub.Cols == b.Cols()
}

func (c covering) levelSentence(n look.Naming, step int, id solve.TileID) words.Message {
	switch size, from, whole := c.subBoard(n, id); {
	case c.tiling.Recursive() && whole:
		return words.LevelCentre(step-1, size)
	case c.tiling.Recursive():
		return words.LevelCentres(step-1, size)
	case !c.tiling.Board().HasQuadrants():
		return words.LevelStrip(step, size, from)
	}
	return words.LevelOther(step - 1)
}

func (c covering) tileSentence(n look.Naming, id solve.TileID) words.Message {
	b, label, tile := c.tiling.Board(), c.tiling.Label(id), c.tiling.Tromino(id)
	size, from, whole := c.subBoard(n, id)
	switch {
	case !c.tiling.Recursive() && !b.HasQuadrants() && c.tiling.Levels() > 1:
		return words.TileInStrip(label, size, from)
	case !c.tiling.Recursive():
		return words.TileAt(label, n.Square(tile.Corner, b.Rows()))
	}
	// The special square turns the tile.
	special, _ := c.tiling.Special(id)
	places, placesInWhole := words.TileFills, words.TileFillsWhole
	spares := words.SparesSquare(n.Square(special, b.Rows()))
	if size.Rows > 2 {
		places, placesInWhole = words.TileCentre, words.TileCentreOfWhole
		spares = words.SparesQuadrant(n.Square(special, b.Rows()), words.Quadrant(int(tile.Shape-solve.LacksTopLeft)))
	}
	if whole {
		places = placesInWhole
	}
	return words.Then(places(label, size, from), spares)
}

func (c covering) LongestSentences(l *look.Look) []words.Message {
	last := c.tiling.Len()
	if c.by == solve.ByLevel {
		last = c.tiling.Levels()
	}
	sentences := []words.Message{c.sentence(l.Naming, 0, false), c.sentence(l.Naming, last, true)}
	// The first step has the largest sub-board, and the last few the longest numbers.
	for _, step := range []int{1, last - 4, last - 1} {
		if step > 0 && step < last {
			sentences = append(sentences, c.sentence(l.Naming, step, false))
		}
	}
	return sentences
}
