package trace

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A covering lays a tiling's tiles, one by one, call by call or a level at a time.
type covering struct {
	tiling *solve.Tiling
	by     solve.Unit
	levels func() []level
	// isRecursion reports whether the steps are those of divide and conquer, and not just the tiles.
	isRecursion func() bool
}

// A level summarises one level of a tiling.
type level struct {
	first  solve.TileID // 0 where this level has no tile to place
	placed int          // the given tiles, and those of this level and the ones before it
}

// Covering returns the trace of a tiling. If divide and conquer made its steps, it has code, calls and a tree too.
func Covering(t *solve.Tiling, by solve.Unit) frames.Trace { return newCovering(t, by) }

func newCovering(t *solve.Tiling, by solve.Unit) covering {
	return covering{
		tiling: t, by: by,
		levels:      sync.OnceValue(func() []level { return levelsOf(t) }),
		isRecursion: sync.OnceValue(func() bool { return stepsAreRecursion(t, by) }),
	}
}

func levelsOf(t *solve.Tiling) []level {
	levels := make([]level, t.Levels())
	for id := solve.TileID(t.Len()); int(id) > t.Given(); id-- {
		l := &levels[t.Level(id)]
		l.first, l.placed = id, l.placed+1
	}
	before := t.Given()
	for i := range levels {
		levels[i].placed += before
		before = levels[i].placed
	}
	return levels
}

// hasStrips reports whether the tiles lie in the strips that a rectangle was cut into.
func (c covering) hasStrips() bool { return !c.tiling.Board().HasQuadrants() && c.tiling.Levels() > 1 }

func (c covering) Steps(ctx context.Context) iter.Seq2[frames.Step, error] {
	return func(yield func(frames.Step, error) bool) {
		var step solve.TilingStep
		var corner solve.Square
		m := frames.Step{
			Sentence: func(st *style.Style) words.Message { return c.sentence(st.Naming, &step) },
			Brief:    func(st *style.Style) words.Message { return c.briefSentence(st.Naming, &step) },
			Topic:    func() frames.Topic { return c.topic(&step) },
			Content:  func(st *style.Style) frames.Content { return c.content(st, step) },
		}
		for next, err := range c.tiling.Steps(ctx, c.by) {
			step, m.Last, m.Action, m.Square = next, next.Last, next.Action, nil
			m.Title.Full = c.levelLabel(m.Number)
			if step.Action == solve.Placed && step.Tile > 0 {
				corner, m.Square = c.tiling.Tromino(step.Tile).Corner, &corner
			}
			if !yield(m, err) {
				return
			}
			m.Number++
		}
	}
}

// latest returns the tile that a step is about, or one tile of the level that it places, and the number of tiles on
// the board afterwards.
func (c covering) latest(step *solve.TilingStep) (id solve.TileID, placed int) {
	switch {
	case step.Action == solve.Started:
		return 0, c.tiling.Given()
	case step.Action == solve.Called:
		return step.Tile, int(step.Tile) - 1
	case step.Action == solve.Returned: // the call's tiles have consecutive ids, and cover all but one square
		sub := c.tiling.SubBoard(step.Tile)
		return step.Tile, int(step.Tile) - 1 + sub.Rows*sub.Cols/3
	case c.by != solve.ByLevel:
		return step.Tile, int(step.Tile)
	}
	l := c.levels()[step.Number-1]
	return l.first, l.placed
}

func (c covering) content(st *style.Style, step solve.TilingStep) frames.Content {
	position := diagram.Tiling{Tiles: c.tiling}
	if !step.Last {
		id, placed := c.latest(&step)
		position.Tiles = &step.Tiling
		position.Progress = &diagram.Progress{Finished: c.tiling, Placed: placed, InOrder: c.by != solve.ByLevel}
		switch {
		case id == 0 || st.Plain:
		case c.by == solve.ByCall:
			c.highlightCall(&position, &step)
		default:
			position.New, position.Overlays = c.highlights(id)
		}
	}
	v := frames.Content{Picture: frames.BoardPicture{Position: position}, Event: c.event(&step)}
	if c.isRecursion() {
		v.State, v.Place = c.stack(st, &step), c.place(st, &step)
	}
	return v
}

// event returns the tag of the line of code that a step runs.
func (c covering) event(step *solve.TilingStep) listing.Event {
	switch {
	case step.Action == solve.Placed:
		return listing.Placing
	case step.Action == solve.Returned:
		return listing.Returning
	case step.Action == solve.Called && c.tiling.Level(step.Tile) > 0:
		return listing.Calling
	}
	return listing.Started // the first call does not come from the recursive line
}

// highlightCall points out the sub-board of the innermost call under way, which after a return is the caller's.
// It fades the tiles whose calls have returned.
func (c covering) highlightCall(position *diagram.Tiling, step *solve.TilingStep) {
	_, calls := c.callsUnderWay(step)
	position.New, position.Overlays = c.highlights(calls[len(calls)-1])
	if step.Action != solve.Placed {
		position.New.Tile = 0
	}
	if step.Action == solve.Returned { // the caller's special square is no longer the subject
		position.Overlays = framed(position.New.SubBoard)
	}
	position.Faded = func(id solve.TileID) bool { return !slices.Contains(calls, id) }
	for _, caller := range calls[:min(len(calls), c.tiling.Levels()-1)] {
		for quadrant := range 4 {
			if id := c.child(caller, quadrant); step.Tiling.Has(id) && position.Faded(id) {
				position.Progress.Returned = append(position.Progress.Returned, c.tiling.SubBoard(id))
			}
		}
	}
}

// framed returns the overlays that show which part of the board is being worked on.
func framed(sub solve.Region) []overlay.Overlay {
	return []overlay.Overlay{overlay.Focus{Region: sub}, overlay.Frame{Region: sub}}
}

// highlights point out a step's new tile. If the work was divided, they also show the sub-board or the strip
// that is being worked on, and its special square if an earlier tile made that special.
func (c covering) highlights(id solve.TileID) (diagram.NewTiles, []overlay.Overlay) {
	tiles := diagram.NewTiles{Tile: id, WholeLevel: c.by == solve.ByLevel}
	if !c.isRecursion() && !c.hasStrips() {
		return tiles, nil
	}
	sub := c.tiling.SubBoard(id)
	tiles.SubBoard = sub
	switch {
	case tiles.WholeLevel && sub.Rows == 2 && sub.Cols == 2 && sub != diagram.WholeBoard(c.tiling):
		return tiles, nil // frames round every 2×2 would only hide the tiles that fill them
	case tiles.WholeLevel:
		frame := overlay.Frame{Region: sub, Kind: overlay.SharedFrame, Repeated: c.tiling.Board().HasQuadrants()}
		return tiles, []overlay.Overlay{frame}
	}
	overlays := framed(sub)
	if s, ok := c.tiling.Special(id); ok && c.tiling.At(s) > solve.Hole {
		overlays = append(overlays, overlay.Sign{Square: s, Symbol: overlay.Ring})
	}
	return tiles, overlays
}
