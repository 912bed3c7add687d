package diagram

import (
	"cmp"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Tiling is a position of tiles: finished or not, right or wrong.
type Tiling struct {
	Tiles *solve.Tiling
	// Progress is nil unless Tiles is a step on the way to a finished tiling.
	Progress *Progress
	New      NewTiles
	Overlays []overlay.Overlay

	// Only, if not nil, limits the diagram to one sub-problem of the recursion.
	Only *SubProblem
	// Faded, if not nil, tells which tiles are only background.
	Faded func(solve.TileID) bool
	// ShowQuadrants shows how the board is divided, even if the style does not ask for that.
	ShowQuadrants bool
	// Unannotated leaves out the user's annotations, because they belong to another board of the figure.
	Unannotated bool
}

// Progress says how far a covering has come.
type Progress struct {
	Finished *solve.Tiling
	Placed   int
	// InOrder says that the placed tiles are those with the ids from 1 to Placed.
	InOrder bool
	// Returned are the largest sub-boards whose calls have returned. They hold all of the tiles that are Faded.
	Returned []solve.Region
}

// NewTiles are the tiles that a step has just placed. They get a heavy edge.
type NewTiles struct {
	Tile solve.TileID // 0 for none
	// WholeLevel means that all the tiles on the same level as Tile are new.
	WholeLevel bool
	// SubBoard is the part of the board that was being worked on, if the work was divided.
	// Any quadrants that are shown are then this sub-board's.
	SubBoard solve.Region
}

// A SubProblem is a sub-board with its special square, and with one tile at most.
type SubProblem struct {
	Region solve.Region
	Tile   solve.TileID
	// Inherited is the special square if an earlier tile covers it, and nil if the special square is the hole.
	Inherited *solve.Square
}

// WholeBoard returns all the squares of a tiling's board.
func WholeBoard(t *solve.Tiling) solve.Region {
	return solve.Region{Rows: t.Board().Rows(), Cols: t.Board().Cols()}
}

// IsCovered reports whether a tiling is finished and has no faults.
func IsCovered(t *solve.Tiling) bool {
	last := solve.TileID(t.Len())
	if !t.Has(last) || len(t.Faults()) > 0 {
		return false
	} else if t.Board().IsTextbook() { // there may be too many tiles to count
		return t.Len() == t.Board().Area()/3
	}
	_, squares := inPlace(t)
	return squares == t.Board().Area()
}

// inPlace counts the proper tiles that are on the board, and the squares that they cover.
func inPlace(t *solve.Tiling) (tiles, squares int) {
	for id := solve.TileID(1); int(id) <= t.Len(); id++ {
		if shape, _ := t.Polyomino(id); t.Has(id) {
			tiles, squares = tiles+1, squares+shape.Len()
		}
	}
	return tiles, squares
}

func (t Tiling) region() solve.Region {
	if t.Only != nil {
		return t.Only.Region
	}
	return WholeBoard(t.Tiles)
}

func (t Tiling) finished() *solve.Tiling {
	if t.Progress != nil {
		return t.Progress.Finished
	}
	return t.Tiles
}

// Summary implements [Position]. The faults of a step are those of the finished tiling.
func (t Tiling) Summary() Summary {
	title := words.TilingTitle
	if !t.Tiles.Board().IsTextbook() {
		title = words.RegionTitle
	}
	return Summary{
		Region: t.region(), Title: title(sizeInWords(t.region())),
		Describe: func(st *style.Style) words.Message {
			return withFill(t.describe(st.Naming), st, squaresToCover{t.finished()})
		},
		Faults: func() ([]solve.Fault, bool) {
			faults := t.finished().Faults()
			return faults, len(faults) > 0
		},
		faultSigns: func() []faultSign { return usedSigns(signsOnTiling(t.finished())) },
	}
}

func (t Tiling) diagram(b *Builder) board.Diagram {
	isWrong := len(t.finished().Faults()) > 0
	region, signs := t.region(), signsOnTiling(t.Tiles)
	d := board.Diagram{Region: region, Pieces: b.piecesOf(t, isWrong, signs)}
	d.Ground.Fill, d.Overlays = b.groundFill(t.Tiles.Board().Rows()), t.fillValues(b, d.Pieces)
	d.Ground.Covered = b.Fill == nil && t.Only == nil && t.Progress == nil && IsCovered(t.Tiles)
	if !t.Tiles.Board().IsRectangle() {
		d.Ground.Inside = t.Tiles.Board()
	}

	for _, sign := range usedSigns(signs) {
		isOn := func(s solve.Square) bool { return signs[s] == sign }
		d.Overlays = append(d.Overlays, overlay.Signs{On: isOn, Symbol: sign.symbol()})
	}
	isDivided := b.Quadrants || t.ShowQuadrants
	if isDivided && t.Tiles.Board().HasQuadrants() {
		d.Overlays = append(d.Overlays, t.quadrants()...)
	} else if isDivided && t.Only == nil {
		for _, strip := range b.stripsOf(t.finished()) {
			d.Overlays = append(d.Overlays, overlay.Strip{Region: strip})
		}
	}
	if t.New.Tile > 0 && (!b.Tiny() || !t.New.WholeLevel) {
		d.Overlays = append(d.Overlays, t.newPieces())
	}
	d.Overlays = append(d.Overlays, t.Overlays...)
	if !t.Unannotated {
		d.Overlays = append(d.Overlays, b.Annotations...)
	}
	return d
}

// fillValues writes a fill's values on the squares whose ground shows. They go into a corner if the tiles have labels.
func (t Tiling) fillValues(b *Builder, pieces board.Pieces) []overlay.Overlay {
	place, tiles := overlay.Middle, t.Tiles
	if pieces.Labels != nil {
		place = overlay.TopLeft
	}
	return b.fillValues(place, func(s solve.Square) bool {
		id := tiles.At(s)
		shape, _ := tiles.Polyomino(id)
		return shape.Len() > 0 || id == solve.Uncovered && tiles.Board().Contains(s)
	})
}

// quadrants returns the lines that divide the current sub-board into quadrants. If there is no current sub-board,
// they divide the whole position, and rings mark the squares that the centre tile makes special.
func (t Tiling) quadrants() (overlays []overlay.Overlay) {
	sub := t.New.SubBoard
	if sub.Rows == 2 && t.region().Rows > 2 { // the new tile fills it, so show the lines that cut it from its parent
		corner := solve.Square{Row: sub.TopLeft.Row / 4 * 4, Col: sub.TopLeft.Col / 4 * 4}
		sub = solve.Region{TopLeft: corner, Rows: 4, Cols: 4}
	}
	if sub.Rows > 2 {
		isNew := t.newPieces().Has
		skips := t.stoppingAt(func(id solve.TileID) bool { return isNew(int32(id)) })
		return []overlay.Overlay{overlay.Divider{Region: sub, Repeated: t.New.WholeLevel, Skips: skips}}
	} else if sub.Rows > 0 || t.region().Rows < 2 {
		return nil
	}
	divider, centre := overlay.Divider{Region: t.region(), Skips: t.joined}, t.Tiles.CenterTile(t.region())
	if t.Tiles.Has(centre) && (t.Only == nil || t.Only.Tile == centre) && !t.New.WholeLevel {
		if t.region().Rows > 2 {
			divider.Skips = t.stoppingAt(func(id solve.TileID) bool { return id == centre })
		}
		for _, s := range t.Tiles.Tromino(centre).Squares() {
			overlays = append(overlays, overlay.Sign{Square: s, Symbol: overlay.Ring})
		}
	}
	return append(overlays, divider)
}

// joined reports whether one of the tiles that are shown covers both squares.
func (t Tiling) joined(a, b solve.Square) bool {
	id := t.Tiles.At(a)
	return id > solve.Hole && id == t.Tiles.At(b) && (t.Only == nil || t.Only.Tile == id)
}

// stoppingAt returns an [overlay.Divider.Skips] for lines that cross no tile. They do not run along the chosen tiles
// either, so that the whole outline of those shows.
func (t Tiling) stoppingAt(isChosen func(solve.TileID) bool) func(a, b solve.Square) bool {
	isOnChosen := func(s solve.Square) bool { return t.Tiles.At(s) > solve.Hole && isChosen(t.Tiles.At(s)) }
	return func(a, b solve.Square) bool { return t.joined(a, b) || isOnChosen(a) || isOnChosen(b) }
}

// stripsOf returns the strips that a board without quadrants was cut into.
func (b *Builder) stripsOf(t *solve.Tiling) []solve.Region {
	if b.strips[t] == nil {
		b.strips[t] = make([]solve.Region, t.Levels())
		for id := range solve.TileID(t.Len()) {
			b.strips[t][t.Level(id+1)] = t.SubBoard(id + 1)
		}
	}
	return b.strips[t]
}

// newPieces returns the overlay that emphasises the new tiles. It leaves out a piece that is not a proper tile,
// because that is marked as a fault instead.
func (t Tiling) newPieces() overlay.NewPieces {
	tiles, own := t.Tiles, t.New.Tile
	isProper := func(id solve.TileID) bool {
		shape, _ := tiles.Polyomino(id)
		return shape.Len() > 0
	}
	if !t.New.WholeLevel {
		return overlay.NewPieces{
			Region: regionOf(tiles, own),
			Has:    func(number int32) bool { return solve.TileID(number) == own && isProper(own) },
		}
	}
	return overlay.NewPieces{Region: t.region(), Has: func(number int32) bool {
		id := solve.TileID(number)
		return int(id) > tiles.Given() && tiles.Level(id) == tiles.Level(own) && isProper(id)
	}}
}

// regionOf returns the smallest rectangle that holds a tile. For a wrong piece, it returns the whole board.
func regionOf(t *solve.Tiling, id solve.TileID) (r solve.Region) {
	if l := t.Tromino(id); l.Shape != solve.Irregular {
		return overlay.Between(l.Corner, l.Gap())
	}
	for _, s := range squaresOf(t, id) {
		r = union(r, solve.Region{TopLeft: s, Rows: 1, Cols: 1})
	}
	return cmp.Or(r, WholeBoard(t))
}

// squaresOf returns the squares of a proper tile.
func squaresOf(t *solve.Tiling, id solve.TileID) []solve.Square {
	shape, topLeft := t.Polyomino(id)
	squares := shape.Squares()
	for i, s := range squares {
		squares[i] = solve.Square{Row: topLeft.Row + s.Row, Col: topLeft.Col + s.Col}
	}
	return squares
}
