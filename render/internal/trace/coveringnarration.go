package trace

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// The kinds of step of the recursion. Each is explained in full once, and told briefly after that.
const (
	noTopic frames.Topic = iota
	centreTile
	fillingTile
	callWithHole
	callWithCoveredSquare
	returnToCaller
)

// topic returns what a step's sentence explains. The first call and its return happen only once, and have no topic.
func (c covering) topic(step *solve.TilingStep) frames.Topic {
	switch {
	case step.Tile == 0 || !c.isRecursion():
		return noTopic
	case step.Action == solve.Placed && c.tiling.Level(step.Tile) == c.tiling.Levels()-1:
		return fillingTile
	case step.Action == solve.Placed:
		return centreTile
	case c.tiling.Level(step.Tile) == 0:
		return noTopic
	case step.Action == solve.Returned:
		return returnToCaller
	}
	if hole, _ := c.tiling.Board().Hole(); c.tiling.SubBoard(step.Tile).Contains(hole) {
		return callWithHole
	}
	return callWithCoveredSquare
}

// sentence narrates a step in full, for a reader who has seen no other.
func (c covering) sentence(n style.Naming, step *solve.TilingStep) words.Message {
	var sentence words.Message
	switch id, _ := c.latest(step); {
	case step.Action == solve.Started:
		sentence = c.startSentence(n)
	case step.Action == solve.Called:
		sentence = c.callSentence(n, id)
	case step.Action == solve.Returned:
		sentence = c.returnSentence(id)
	case c.by == solve.ByLevel:
		sentence = c.levelSentence(n, step.Number, id)
	default:
		sentence = c.tileSentence(n, id)
	}
	return c.withEnding(sentence, step)
}

// briefSentence narrates a step whose topic has been explained.
func (c covering) briefSentence(n style.Naming, step *solve.TilingStep) words.Message {
	label := c.tiling.Label(step.Tile)
	size, from, _ := c.subBoard(n, step.Tile)
	switch topic := c.topic(step); {
	case topic == noTopic:
		return c.sentence(n, step)
	case step.Action == solve.Called:
		special, coveredBy := c.special(n, step.Tile)
		if topic == callWithHole {
			return words.BriefCallWithHole(size, special)
		}
		return words.BriefCallWithTile(size, special, c.tiling.Label(coveredBy))
	case topic == returnToCaller:
		return words.BriefReturn(size, doubled(size))
	case c.by == solve.ByCall: // the call has named the sub-board
		return words.BriefPlace(label)
	case topic == centreTile:
		return words.BriefTileCentre(label, size, from)
	}
	return c.withEnding(words.BriefTileFills(label, size, from), step)
}

func (c covering) withEnding(sentence words.Message, step *solve.TilingStep) words.Message {
	if step.Last && diagram.IsCovered(c.tiling) {
		return words.Then(sentence, words.Covered)
	}
	return sentence
}

func doubled(s words.Size) words.Size { return words.Size{Rows: 2 * s.Rows, Cols: 2 * s.Cols} }

// special names the special square of a tile's sub-board, and returns what is on it: an earlier tile, or the hole.
func (c covering) special(n style.Naming, id solve.TileID) (name string, coveredBy solve.TileID) {
	square, _ := c.tiling.Special(id)
	return n.Square(square, c.tiling.Board().Rows()), c.tiling.At(square)
}

func (c covering) callSentence(n style.Naming, id solve.TileID) words.Message {
	size, _, whole := c.subBoard(n, id)
	special, coveredBy := c.special(n, id)
	if whole {
		return words.CallOnBoard(size, special)
	}
	call := words.CallOnQuadrant(words.Quadrant(quadrantOf(c.tiling.SubBoard(id))), size)
	if coveredBy == solve.Hole {
		return words.Then(call, words.SpecialAsHole(special))
	}
	return words.Then(call, words.SpecialAsCovered(special, c.tiling.Label(coveredBy)))
}

func (c covering) returnSentence(id solve.TileID) words.Message {
	if c.tiling.Level(id) == 0 {
		return words.FirstCallReturns
	}
	sub := c.tiling.SubBoard(id)
	size := words.Size{Rows: sub.Rows, Cols: sub.Cols}
	return words.ReturnToCaller(words.Quadrant(quadrantOf(sub)), size, doubled(size))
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
	switch {
	case b.IsTextbook():
		return words.StartSpecial(n.Square(holes[0], b.Rows()))
	case len(holes) == 1:
		return words.StartOneHole(n.Square(holes[0], b.Rows()))
	case len(holes) > maxNamed:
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

// levelLabel names the level that a step places. It returns the zero Message if the steps are not levels.
func (c covering) levelLabel(step int) words.Message {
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

// LongestSentences measures only full sentences, since the brief ones are shorter.
func (c covering) LongestSentences(st *style.Style) []words.Message {
	first, last := c.tiling.Given()+1, c.tiling.Len()
	if c.by == solve.ByLevel {
		first, last = 1, c.tiling.Levels()
	}
	sentences := []words.Message{c.sentence(st.Naming, &solve.TilingStep{Last: last < first})}
	actions := []solve.Action{solve.Placed}
	if c.by == solve.ByCall {
		actions = append(actions, solve.Called, solve.Returned)
	}
	// The first step has the largest sub-board, and the last few the longest numbers.
	for _, number := range []int{first, last - 4, last - 1, last} {
		for _, action := range actions {
			step := solve.TilingStep{Number: number, Action: action, Tile: solve.TileID(number)}
			step.Last = number == last && c.by != solve.ByCall
			if number >= first && number <= last {
				sentences = append(sentences, c.sentence(st.Naming, &step))
			}
		}
	}
	return sentences
}
