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

// A covering lays a tiling's tiles, one by one or a level at a time.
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
			Sentence: func(st *style.Style) words.Message { return c.sentence(st.Naming, step.Number, step.Last) },
			Content:  func(st *style.Style) frames.Content { return c.content(st, step) },
		}
		for next, err := range c.tiling.Steps(ctx, c.by) {
			step, m.Last = next, next.Last
			if step.Number > 0 {
				m.Action = solve.Placed
			}
			if step.Number > 0 && c.by != solve.ByLevel {
				corner, m.Square = c.tiling.Tromino(solve.TileID(step.Number)).Corner, &corner
			}
			if !yield(m, err) {
				return
			}
			m.Number++
		}
	}
}

// latest returns the tile that a step places, or one tile of the level that it places, and the number of tiles on
// the board afterwards. In this file, a step is identified by the Number of its [solve.TilingStep].
func (c covering) latest(step int) (id solve.TileID, placed int) {
	switch {
	case step == 0:
		return 0, c.tiling.Given()
	case c.by != solve.ByLevel:
		return solve.TileID(step), step
	}
	l := c.levels()[step-1]
	return l.first, l.placed
}

func (c covering) content(st *style.Style, step solve.TilingStep) frames.Content {
	position := diagram.Tiling{Tiles: c.tiling}
	if !step.Last {
		id, placed := c.latest(step.Number)
		position.Tiles = &step.Tiling
		position.Progress = &diagram.Progress{Finished: c.tiling, Placed: placed, InOrder: c.by != solve.ByLevel}
		if id > 0 && !st.Plain {
			position.New, position.Overlays = c.highlights(id)
		}
	}
	v := frames.Content{Picture: frames.BoardPicture{Position: position}, Event: listing.Placing}
	if step.Number == 0 {
		v.Event = listing.Started
	}
	if c.isRecursion() {
		v.State, v.Place = c.stack(st, step.Number), c.place(st, &step)
	}
	return v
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
	overlays := []overlay.Overlay{overlay.Focus{Region: sub}, overlay.Frame{Region: sub}}
	if s, ok := c.tiling.Special(id); ok && c.tiling.At(s) > solve.Hole {
		overlays = append(overlays, overlay.Sign{Square: s, Symbol: overlay.Ring})
	}
	return tiles, overlays
}

func (c covering) sentence(n style.Naming, step int, last bool) words.Message {
	var sentence words.Message
	id, _ := c.latest(step)
	switch {
	case step == 0:
		sentence = c.startSentence(n)
	case c.by == solve.ByLevel:
		sentence = c.levelSentence(n, step, id)
	default:
		sentence = c.tileSentence(n, id)
	}
	if last && diagram.IsCovered(c.tiling) {
		return words.Then(sentence, words.Covered)
	}
	return sentence
}

func (c covering) startSentence(n style.Naming) words.Message {
	b, given := c.tiling.Board(), words.StartGivenTiles(c.tiling.Given())
	if c.tiling.Given() == 1 {
		given = words.StartGivenTile
	}
	switch _, hasHole := b.Hole(); {
	case hasHole && c.tiling.Given() > 0:
		return words.Then(holesSentence(n, b), given)
	case hasHole:
		return holesSentence(n, b)
	case c.tiling.Given() > 0:
		return given
	}
	return words.StartBare
}

// holesSentence says where a board's holes are or, if they are many, how many it has.
func holesSentence(n style.Naming, b solve.Board) words.Message {
	const maxNamed = 4
	holes := slices.Collect(b.Holes())
	if len(holes) == 1 {
		return words.StartHole(n.Square(holes[0], b.Rows()))
	} else if len(holes) > maxNamed {
		return words.StartManyHoles(len(holes))
	}
	var names words.List
	for _, hole := range holes {
		names = append(names, words.Verbatim(n.Square(hole, b.Rows())))
	}
	return words.StartHoles(names)
}

// subBoard names a tile's sub-board by its size and its top-left square.
func (c covering) subBoard(n style.Naming, id solve.TileID) (size words.Size, from string, whole bool) {
	b, sub := c.tiling.Board(), c.tiling.SubBoard(id)
	whole = sub.Rows == b.Rows() && sub.Cols == b.Cols()
	return words.Size{Rows: sub.Rows, Cols: sub.Cols}, n.Square(sub.TopLeft, b.Rows()), whole
}

func (c covering) LevelLabel(step int) words.Message {
	switch {
	case c.by != solve.ByLevel:
		return words.Message{}
	case step == 0:
		return words.StartLabel
	case c.isRecursion():
		return words.DepthPanelLabel(step - 1)
	case c.hasStrips():
		return words.StripPanelLabel(step)
	}
	return words.LevelPanelLabel(step - 1)
}

func (c covering) levelSentence(n style.Naming, step int, id solve.TileID) words.Message {
	switch size, from, whole := c.subBoard(n, id); {
	case id == 0:
		return words.LevelEmpty
	case c.isRecursion() && whole:
		return words.LevelCentre(step-1, size)
	case c.isRecursion():
		return words.LevelCentres(step-1, size)
	case c.hasStrips():
		return words.LevelStrip(step, size, from)
	case c.tiling.Levels() == 1:
		return words.LevelOnly
	}
	return words.LevelOther(step - 1)
}

func (c covering) tileSentence(n style.Naming, id solve.TileID) words.Message {
	b, label, tile := c.tiling.Board(), c.tiling.Label(id), c.tiling.Tromino(id)
	size, from, whole := c.subBoard(n, id)
	switch {
	case c.hasStrips():
		return words.TileInStrip(label, size, from)
	case !c.isRecursion():
		return words.TileAt(label, n.Square(tile.Corner, b.Rows()))
	}
	// The special square decides the tile's orientation.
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

func (c covering) LongestSentences(st *style.Style) []words.Message {
	first, last := c.tiling.Given()+1, c.tiling.Len()
	if c.by == solve.ByLevel {
		first, last = 1, c.tiling.Levels()
	}
	if last < first {
		return []words.Message{c.sentence(st.Naming, 0, true)}
	}
	sentences := []words.Message{c.sentence(st.Naming, 0, false), c.sentence(st.Naming, last, true)}
	// The first step has the largest sub-board, and the last few the longest numbers.
	for _, step := range []int{first, last - 4, last - 1} {
		if step >= first && step < last {
			sentences = append(sentences, c.sentence(st.Naming, step, false))
		}
	}
	return sentences
}
