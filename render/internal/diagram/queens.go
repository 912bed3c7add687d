package diagram

import (
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// Queens is a position of queens: a solution, an unfinished position or a wrong one.
type Queens struct {
	Placement *solve.Placement
	// TakenBack is a queen that has just been removed. She is drawn faintly.
	TakenBack *solve.Queen
	// Rejected is a queen that was tried on an unsafe square. She is drawn struck out or, if another queen already
	// has that square, beside the other queen.
	Rejected *solve.Queen
	Overlays []overlay.Overlay

	// ShowReach draws all four lines of each queen, and dots every square that she attacks.
	ShowReach bool
	// Numbered, unless it is NoSlope, writes on every square the number of its diagonal with that slope.
	Numbered style.Slope
}

// Row returns one row of a puzzle's board.
func Row(p *solve.Puzzle, row int) solve.Region {
	return solve.Region{TopLeft: solve.Square{Row: row}, Rows: 1, Cols: p.N()}
}

// Attack returns the line of an attack from one square on another.
func Attack(th *theme.Theme, from, to solve.Square) overlay.Line {
	return overlay.Line{From: from, To: to, Kind: overlay.BoldLine, Color: th.Attack}
}

func (q Queens) region() solve.Region {
	n := q.Placement.Puzzle().N()
	return solve.Region{Rows: n, Cols: n}
}

// Summary implements [Position].
func (q Queens) Summary() Summary {
	return Summary{
		Region: q.region(), Title: words.QueensTitle(sizeInWords(q.region())),
		Describe: func(st *style.Style) words.Message {
			return withFill(q.describe(st.Naming), st, freeSquares{q.Placement.Puzzle()})
		},
		Faults:     q.faults,
		faultSigns: func() []faultSign { return signsOnQueens(q.Placement.Faults()) },
	}
}

func (q Queens) faults() (faults []solve.Fault, isWrongAnswer bool) {
	if faults = q.Placement.Faults(); len(faults) == 0 {
		return nil, false
	}
	start := q.Placement.Puzzle().Start()
	return faults, !slices.Equal(q.Placement.Queens(), start.Queens()) || len(faults) != len(start.Faults())
}

// A queensDiagram holds what is needed while the diagram of a position of queens is being made.
type queensDiagram struct {
	*Builder
	Queens
	puzzle   *solve.Puzzle
	standing []solve.Queen
	// hasCornerNumbers says that the numbers of the diagonals are in the squares' top corners.
	hasCornerNumbers bool
	// values writes the values of a fill in the squares. It is nil if none are written.
	values []overlay.Overlay
	// isSolved says that the position is a solution, so that its lines attack nothing.
	isSolved bool
}

func (q Queens) diagram(b *Builder) board.Diagram {
	d := queensDiagram{Builder: b, Queens: q, puzzle: q.Placement.Puzzle(), standing: q.Placement.Queens()}
	faults, isWrongAnswer := q.faults()
	d.hasCornerNumbers = q.Numbered == style.NoSlope && b.hasCornerNumbers(d.puzzle.N())
	d.isSolved = !q.ShowReach && len(faults) == 0 && len(d.standing) == d.puzzle.N()*len(d.puzzle.Colors())
	if b.Plain && !isWrongAnswer {
		faults = nil
	}
	diagonals, hasDiagonalLines := d.diagonals()
	attacks, hasAttackLines := d.attacks()
	if q.Numbered == style.NoSlope {
		d.values = b.fillValues(overlay.Middle, freeSquares{d.puzzle}.Counts)
	}
	diagram := board.Diagram{
		Region: q.region(), Ground: board.Ground{Chessboard: true, Fill: b.groundFill(d.puzzle.N())},
		Pieces: d.crowns(d.isSolved && (hasDiagonalLines || hasAttackLines)),
		Overlays: slices.Concat(
			d.values, diagonals, d.highlights(), b.conflicts(d.puzzle, faults), attacks, b.Annotations),
	}
	for range d.puzzle.Blocked() {
		diagram.Ground.Blocked = d.puzzle
		break
	}
	return diagram
}

// highlights returns the position's own overlays, and the sign for a rejected queen whose square is taken.
func (d queensDiagram) highlights() []overlay.Overlay {
	overlays := slices.Clone(d.Overlays)
	for i, o := range overlays {
		if sign, ok := o.(overlay.Sign); ok && sign.Symbol == overlay.Cross && d.hasCornerNumbers {
			overlays[i] = overlay.Sign{Square: sign.Square, Symbol: overlay.LowCross}
		}
	}
	if d.Rejected != nil && d.isTaken(d.Rejected.Square) {
		overlays = append(overlays, overlay.Sign{Square: d.Rejected.Square, Symbol: overlay.RedSquare})
	}
	return overlays
}

func (d queensDiagram) isTaken(s solve.Square) bool {
	return slices.ContainsFunc(d.standing, func(q solve.Queen) bool { return q.Square == s })
}

// crowns returns a piece for every queen. If withDiscs is set, each stands on a disc in the colour of her lines.
func (d queensDiagram) crowns(withDiscs bool) board.Pieces {
	var kinds []board.Kind
	var pieces []board.Piece
	add := func(s solve.Square, crown board.Crown, slides bool) {
		if crown.Place == board.WholeSquare && d.hasCornerNumbers {
			crown.Place = board.LowInSquare
		}
		kind := slices.Index(kinds, board.Kind(crown))
		if kind < 0 {
			kind, kinds = len(kinds), append(kinds, crown)
		}
		pieces = append(pieces, board.Piece{At: s, Kind: int32(kind), Slides: slides})
	}
	if q := d.TakenBack; q != nil {
		add(q.Square, d.faintCrown(q.Color), false)
	}
	if q := d.Rejected; q != nil {
		add(q.Square, d.rejectedCrown(*q), true)
	}
	onSquare, inRow := make(map[solve.Square]int, len(d.standing)), make([][solve.Black + 1]int, d.puzzle.N())
	for _, q := range d.standing {
		onSquare[q.Square]++
		inRow[q.Square.Row][q.Color]++
	}
	for _, q := range d.standing {
		crown := d.crown(q.Color)
		crown.Place = d.placeOf(q, onSquare[q.Square] > 1)
		if withDiscs && !d.Tiny() && !d.hasCornerNumbers {
			crown.Disc, crown.PlainEdge, crown.PlainFace = d.lineColor(q), crown.Edge, crown.Face
		}
		add(q.Square, crown, inRow[q.Square.Row][q.Color] == 1)
	}
	return board.Pieces{Kinds: kinds, In: func(solve.Region) iter.Seq[board.Piece] { return slices.Values(pieces) }}
}

// placeOf returns where a queen stands in her square, which another queen may share.
func (d queensDiagram) placeOf(q solve.Queen, shared bool) board.CrownPlace {
	isLabel := func(o overlay.Overlay) bool {
		label, ok := o.(overlay.Label)
		return ok && label.Region == overlay.Between(q.Square, q.Square)
	}
	switch {
	case shared && q.Color == solve.White, d.Rejected != nil && d.Rejected.Square == q.Square:
		return board.LeftOfPair
	case shared:
		return board.RightOfPair
	case (d.Numbered != style.NoSlope || d.values != nil) && !slices.ContainsFunc(d.Annotations, isLabel):
		return board.HighInSquare
	}
	return board.WholeSquare
}

func (b *Builder) crown(c solve.Color) board.Crown {
	crown := board.Crown{Edge: b.Theme.Ink, Face: b.Theme.Ink, Player: int(c)}
	if c == solve.White {
		crown.Face = b.Theme.Pale
	}
	return crown
}

func (b *Builder) faintCrown(c solve.Color) board.Crown {
	crown, ground := b.crown(c), theme.Mix(b.Theme.Light, b.Theme.Glow, 0.4)
	crown.Edge, crown.Face = theme.Mix(crown.Edge, ground, 0.62), theme.Mix(crown.Face, ground, 0.62)
	crown.InDashes, crown.Fixed = true, true
	return crown
}

// rejectedCrown returns the crown of a rejected queen. It is never solid, so that it cannot be taken for a black
// queen. Its cross keeps it from looking like a white queen in grey print.
func (d queensDiagram) rejectedCrown(q solve.Queen) board.Crown {
	crown := d.crown(q.Color)
	crown.PlainEdge, crown.PlainFace = crown.Edge, crown.Face
	crown.Edge, crown.Face, crown.StruckOut = d.Theme.Attack, d.Theme.Pale, true
	if q.Color == solve.Black {
		crown.Face = theme.Mix(d.Theme.Pale, d.Theme.Attack, 0.35)
	}
	if d.isTaken(q.Square) {
		crown.Place, crown.StruckOut = board.RightOfPair, false
	}
	return crown
}
