package board

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"image"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

func TestThePainterKnowsNeitherProblem(t *testing.T) {
	forbidden := []string{"Tiling", "Placement", "Puzzle", "Tromino", "Shape", "TileID", "Fault"}
	names, _ := filepath.Glob("*.go")
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") })
	if len(names) == 0 {
		t.Fatal("there are no source files")
	}
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			id, ok := node.(*ast.Ident)
			if ok && slices.ContainsFunc(forbidden, func(word string) bool { return strings.Contains(id.Name, word) }) {
				t.Errorf("%s names %s", name, id.Name)
			}
		}
	}
}

// anyPolyomino grows one from the square 0,0. It may enclose gaps, and may touch itself at corners.
var anyPolyomino = rapid.Custom(func(t *rapid.T) []solve.Square {
	squares, steps := []solve.Square{{}}, []solve.Square{{Row: 1}, {Row: -1}, {Col: 1}, {Col: -1}}
	for range rapid.IntRange(0, 60).Draw(t, "tries") {
		next := add(rapid.SampledFrom(squares).Draw(t, "from"), rapid.SampledFrom(steps).Draw(t, "step"))
		if !slices.Contains(squares, next) && max(next.Row, -next.Row, next.Col, -next.Col) <= 2 {
			squares = append(squares, next)
		}
	}
	return squares
})

// The reference decides each pixel by itself, from the squares that lie within an outline's width of it.
func TestATileOfAnySquaresHasAnEvenOutline(t *testing.T) {
	st := testStyle(t)
	fill, outline := scene.Color{G: 200, A: 0xff}, scene.Color{R: 200, A: 0xff}
	rapid.Check(t, func(t *rapid.T) {
		squares := anyPolyomino.Draw(t, "squares")
		p := NewPainter(st, rapid.IntRange(8, 40).Draw(t, "cell"))
		tile := Tile{Polyomino: NewPolyomino(squares...), Fill: fill, Outline: outline}
		got, origin := pixelsOf(p.TileSample(tile)), grown(p.spritesOf(tile).bounds(), p.before, p.after).Min
		for i := range got.Rect.Dx() * got.Rect.Dy() {
			x, y, inside := i%got.Rect.Dx(), i/got.Rect.Dx(), 0
			for _, offset := range []image.Point{
				{-p.after, -p.after}, {-p.after, p.before}, {p.before, -p.after}, {p.before, p.before},
			} {
				at := origin.Add(image.Pt(x, y)).Add(offset)
				if slices.ContainsFunc(squares, func(s solve.Square) bool { return at.In(p.rect(single(s))) }) {
					inside++
				}
			}
			want := [...]scene.Color{{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, outline, outline, outline, fill}[inside]
			if scene.Color(got.RGBAAt(x, y)) != want {
				t.Fatalf("pixel %d,%d is %v, not %v", x, y, got.RGBAAt(x, y), want)
			}
		}
	})
}

func TestHatchingHasTheWholeInsideOfATileOnce(t *testing.T) {
	st := testStyle(t)
	rapid.Check(t, func(t *rapid.T) {
		p := NewPainter(st, 12)
		tile := Tile{Polyomino: NewPolyomino(anyPolyomino.Draw(t, "squares")...), Fill: st.Theme.Ink}
		s := p.spritesOf(tile)
		face, origin := pixelsOf(p.TileSample(tile)), grown(s.bounds(), p.before, p.after).Min
		for i := range face.Rect.Dx() * face.Rect.Dy() {
			at, count, want := image.Pt(i%face.Rect.Dx(), i/face.Rect.Dx()), 0, 0
			for _, r := range s.inside(p.after, p.before) {
				if at.Add(origin).In(r) {
					count++
				}
			}
			if scene.Color(face.RGBAAt(at.X, at.Y)) == tile.Fill {
				want = 1
			}
			if count != want {
				t.Fatalf("pixel %v is in %d rectangles, not %d", at, count, want)
			}
		}
	})
}

func TestEveryOverlayShowsOnEveryBoard(t *testing.T) {
	p, whole := NewPainter(testStyle(t), 40), solve.Region{Rows: 4, Cols: 4}
	red, from, to := p.Theme.Attack, solve.Square{Row: 1, Col: 1}, solve.Square{Row: 2, Col: 3}
	region := overlay.Between(from, to)
	overlays := []overlay.Overlay{
		overlay.Focus{Region: region}, overlay.Tint{Region: region, Color: red},
		overlay.Outline{Squares: []solve.Square{from}},
		overlay.Divider{Region: whole, Skips: func(_, _ solve.Square) bool { return false }},
		overlay.Strip{Region: region},
		overlay.Arrow{From: from, To: to, Color: red}, overlay.Label{Region: overlay.Between(from, to), Text: "B"},
		overlay.Label{Region: single(from), Text: "A"},
		overlay.Numbers{Text: func(solve.Square) string { return "7" }, Size: 12},
		overlay.Brace{Squares: solve.Region{Rows: 1, Cols: 4}},
	}
	for kind := range overlay.DashedFrame + 1 {
		overlays = append(overlays, overlay.Frame{Region: region, Kind: kind})
	}
	for kind := range overlay.HollowRay + 1 {
		overlays = append(overlays, overlay.Line{From: from, To: to, Kind: kind, Color: red})
	}
	for symbol := range overlay.RightDot + 1 {
		overlays = append(overlays,
			overlay.Sign{Square: from, Symbol: symbol, Color: red},
			overlay.Signs{On: region.Contains, Symbol: symbol, Color: red})
	}
	one := func(kind Kind, at solve.Square) Pieces {
		return Pieces{Kinds: []Kind{kind}, In: func(solve.Region) iter.Seq[Piece] {
			return slices.Values([]Piece{{At: at}})
		}}
	}
	block := NewPolyomino(slices.Collect(squaresOf(solve.Region{Rows: 3 - from.Row, Cols: 3 - from.Col}))...)
	for _, pieces := range []Pieces{
		one(Tile{Polyomino: block, Fill: p.Theme.Tiles[0], Outline: p.Theme.Ink}, from),
		one(Crown{Edge: p.Theme.Ink, Face: p.Theme.Pale}, to),
	} {
		for _, ground := range []Ground{{}, {Chessboard: true}} {
			d := Diagram{Region: whole, Ground: ground, Pieces: pieces}
			bare := pixelsOf(p.Draw(d, Alone))
			for _, o := range overlays {
				if d.Overlays = []overlay.Overlay{o}; bytes.Equal(pixelsOf(p.Draw(d, Alone)).Pix, bare.Pix) {
					t.Errorf("%T%v does not show on %+v with a %T", o, o, ground, pieces.Kinds[0])
				}
			}
		}
	}
}
