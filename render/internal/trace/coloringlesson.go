package trace

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A coloringPanel is one board of the lesson on colourings.
type coloringPanel struct {
	position        diagram.Tiling
	fill            *style.Fill // nil keeps the user's
	marked          []solve.Square
	symbol          overlay.Symbol // on the marked squares
	heading, detail words.Message
}

func (p coloringPanel) draw(s layout.Space, labels compose.Type) compose.Panel {
	st := *s.Unnumbered()
	st.Fill = cmp.Or(p.fill, st.Fill)
	signs := mapped(p.marked, func(square solve.Square) overlay.Overlay {
		return overlay.Sign{Square: square, Symbol: p.symbol, Color: st.Theme.Ink}
	})
	panel := compose.Panel{Picture: diagram.NewBuilder(&st, s.Scale).Draw(p.position, board.Thumbnail, signs...)}
	if !s.NoText {
		panel.Label = twoLines(s.Style, labels, p.heading, p.detail)
	}
	return panel
}

// coloring returns the lesson on proofs by colouring. It takes only the side of its boards from the tiling.
func coloring(ctx context.Context, t *solve.Tiling) (frames.Trace, error) {
	side := t.Board().Rows()
	chessboard, err := mutilatedChessboard(side)
	if err != nil {
		return nil, err
	}
	trominoes, err := holesOfStraightTrominoes(ctx, side)
	if err != nil {
		return nil, err
	}
	all := append([]coloringPanel{chessboard}, trominoes...)
	draw := func(s layout.Space, labels compose.Type) (panels []compose.Panel) {
		for _, p := range all {
			panels = append(panels, p.draw(s, labels))
		}
		return panels
	}
	boards := row{words.ColoringLesson, len(all) * side * side, float64(side) / 9, draw}
	return reveal{all[len(all)-1].position, len(all), boards.picture}, nil
}

// mutilatedChessboard shows the board that lacks two opposite corners, with one domino on it.
func mutilatedChessboard(side int) (coloringPanel, error) {
	b, err := squareBoard(side, "domino", solve.Square{}, solve.Square{Row: side - 1, Col: side - 1})
	if err != nil {
		return coloringPanel{}, err
	}
	empty := solve.EmptyTiling(b)
	byColor := squaresByColor(empty, solve.Chequer())
	return coloringPanel{
		position: diagram.Tiling{Tiles: empty, Overlays: []overlay.Overlay{lyingPiece(2)}},
		fill:     style.PatternFill(solve.Chequer()),
		heading:  words.DominoesLabel, detail: words.LightAndDark(len(byColor[0]), len(byColor[1])),
	}, nil
}

// holesOfStraightTrominoes shows two colourings, each with dots on the colour that has a square to spare.
// The last panel has the squares that are dotted in both, and a tiling that leaves the first of them.
func holesOfStraightTrominoes(ctx context.Context, side int) (panels []coloringPanel, _ error) {
	whole, err := squareBoard(side, "straight-tromino")
	if err != nil {
		return nil, err
	}
	empty, headings := solve.EmptyTiling(whole), []words.Message{words.TrominoesLabel, words.OtherDiagonals}
	var spare [2][]solve.Square
	for i, name := range []string{"diagonals:3", "antidiagonals:3"} {
		pattern, err := solve.ParsePattern(name)
		if err != nil {
			return nil, err
		}
		byColor := squaresByColor(empty, pattern)
		spare[i] = slices.MaxFunc(byColor, func(a, b []solve.Square) int { return len(a) - len(b) })
		counts := mapped(byColor, func(squares []solve.Square) string { return strconv.Itoa(len(squares)) })
		panels = append(panels, coloringPanel{
			position: diagram.Tiling{Tiles: empty, Overlays: []overlay.Overlay{lyingPiece(3)}},
			marked:   spare[i], symbol: overlay.Dot,
			fill:    style.PatternFill(pattern),
			heading: headings[i], detail: words.SquaresByColor(strings.Join(counts, " + ")),
		})
	}
	isRuledOut := func(s solve.Square) bool { return !slices.Contains(spare[1], s) }
	holes := slices.DeleteFunc(slices.Clone(spare[0]), isRuledOut)
	withHole, err := squareBoard(side, "straight-tromino", holes[0])
	if err != nil {
		return nil, err
	}
	tiling, err := solve.Tile(ctx, withHole)
	return append(panels, coloringPanel{
		position: diagram.Tiling{Tiles: tiling},
		marked:   holes, symbol: overlay.Ring, // a dot would be lost in hatching and on the hole
		heading: words.PlacesForTheHole(len(holes)), detail: words.DottedInBoth,
	}), err
}

// squareBoard returns a board that is to be covered with copies of the named piece.
func squareBoard(side int, piece string, holes ...solve.Square) (solve.Board, error) {
	pieces, err := solve.ParsePolyominoes(piece)
	if err != nil {
		return solve.Board{}, err
	}
	b, err := solve.NewBoard(side, side, holes...)
	if err != nil {
		return solve.Board{}, err
	}
	return b.WithPieces(pieces, false)
}

// squaresByColor lists, for each colour, the uncovered squares that have it.
func squaresByColor(t *solve.Tiling, p solve.Pattern) [][]solve.Square {
	byColor, rows, cols := make([][]solve.Square, p.Colors()), t.Board().Rows(), t.Board().Cols()
	for i := range rows * cols {
		if s := (solve.Square{Row: i / cols, Col: i % cols}); t.At(s) == solve.Uncovered {
			color := p.At(s, rows)
			byColor[color] = append(byColor[color], s)
		}
	}
	return byColor
}

// lyingPiece frames the squares of one straight piece, as an example of what a piece covers.
func lyingPiece(length int) overlay.Overlay {
	region := solve.Region{TopLeft: solve.Square{Row: 3, Col: 3}, Rows: 1, Cols: length}
	return overlay.Frame{Region: region, Kind: overlay.HeavyFrame}
}
