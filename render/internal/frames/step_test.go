package frames

import (
	"bytes"
	"context"
	"image"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

const side, lastStep = 8, 150

// A randomTrace is one that no algorithm makes. Each step has some pieces and one to three overlays, anywhere.
type randomTrace struct {
	position func(random *rand.Rand, overlays []overlay.Overlay) diagram.Position
	// plain leaves the overlays out, and changes nothing else.
	plain bool
}

func anySquare(random *rand.Rand) solve.Square {
	return solve.Square{Row: random.IntN(side), Col: random.IntN(side)}
}

func (r randomTrace) Steps(context.Context) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		for number := range lastStep + 1 {
			from, to := anySquare(random), anySquare(random)
			region, th := overlay.Between(from, to), &theme.Theme{Attack: scene.Color{R: 200, A: 0xff}}
			// The first kind always shows, whatever pieces stand in its way.
			overlays := []overlay.Overlay{[]overlay.Overlay{
				overlay.Frame{Region: region}, overlay.Frame{Region: region, Kind: overlay.ThinFrame},
				overlay.Label{Region: overlay.Between(from, from), Text: strconv.Itoa(1000 + number)},
				overlay.Sign{Square: from, Symbol: overlay.Ring},
			}[random.IntN(4)]}
			for range random.IntN(3) {
				overlays = append(overlays, []overlay.Overlay{
					overlay.Focus{Region: region}, overlay.Tint{Region: region, Color: th.Attack},
					diagram.Attack(th, from, to),
					overlay.Sign{Square: to, Symbol: overlay.Cross},
					overlay.Sign{Square: to, Symbol: overlay.LitSquare},
					overlay.Arrow{From: from, To: to, Color: th.Attack},
				}[random.IntN(6)])
			}
			if r.plain {
				overlays = nil
			}
			picture := BoardPicture{r.position(random, overlays)}
			step := Step{
				Number: number, Last: number == lastStep,
				Sentence: func(*style.Style) words.Message {
					return words.Verbatim(strings.Repeat("and on ", number%9))
				},
				Content: func(*style.Style) Content { return Content{Picture: picture} },
			}
			if !yield(step, nil) {
				return
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func framesOf(t *testing.T, trace Trace) (figures []StepFigure) {
	st := style.New(
		style.Style{Theme: must(theme.Load("light")), Size: style.Size{Cell: style.Px(28)}, Narrate: true},
		style.Fonts{Faces: [2]text.Font{text.Sans(), text.Sans()}})
	sequence := Sequence{Trace: trace}
	schedule := must(sequence.Schedule(t.Context(), Selection{}, 0))
	for f, err := range must(sequence.NewRenderer(t.Context(), st)).Frames(t.Context(), schedule) {
		figures = append(figures, must(f, err))
	}
	if len(figures) != lastStep+1 {
		t.Fatalf("there are %d frames", len(figures))
	}
	return figures
}

func TestAnyTraceHasFramesOfOneSizeWhoseChangesAreFound(t *testing.T) {
	puzzle := must(solve.NewPuzzle(side, &solve.PuzzleOptions{Blocked: []solve.Square{{Row: 2, Col: 2}}}))
	tiling := must(solve.Tile(t.Context(), must(solve.NewBoard(side, side, solve.Square{}))))
	var steps []solve.TilingStep
	for step, err := range tiling.Steps(t.Context(), solve.ByTile) {
		steps = append(steps, must(step, err))
	}
	for name, position := range map[string]func(*rand.Rand, []overlay.Overlay) diagram.Position{
		"queens": func(random *rand.Rand, overlays []overlay.Overlay) diagram.Position {
			placement := must(solve.NewPlacement(puzzle, []solve.Queen{{Square: anySquare(random)}}))
			other := &solve.Queen{Square: anySquare(random)}
			return []diagram.Queens{
				{Placement: placement, Overlays: overlays},
				{Placement: placement, Overlays: overlays, TakenBack: other},
				{Placement: placement, Overlays: overlays, Rejected: other},
			}[random.IntN(3)]
		},
		"tiles": func(random *rand.Rand, overlays []overlay.Overlay) diagram.Position {
			placed := 8 + random.IntN(4)
			progress := &diagram.Progress{Finished: tiling, Placed: placed, InOrder: true}
			return diagram.Tiling{Tiles: &steps[placed].Tiling, Progress: progress, Overlays: overlays}
		},
	} {
		var painter, plainPainter raster.Rasterizer
		var comparer motion.Comparer
		var before []byte
		plain, repainted := framesOf(t, randomTrace{position, true}), 0
		for i, f := range framesOf(t, randomTrace{position, false}) {
			now, size := painter.Paint(f.Scene, f.Scene.Bounds()).Pix, f.Scene.Size
			if size != plain[0].Scene.Size {
				t.Fatalf("%s: step %d has another size", name, i)
			}
			if bytes.Equal(now, plainPainter.Paint(plain[i].Scene, f.Scene.Bounds()).Pix) {
				t.Errorf("%s: the overlays of step %d are invisible", name, i)
			}
			dirty := comparer.Next(f.TimedScene).Dirty
			for j := range before {
				if at := image.Pt(j/4%size.X, j/4/size.X); now[j] != before[j] && !slices.ContainsFunc(dirty, at.In) {
					t.Fatalf("%s: step %d changes %v, which is not dirty", name, i, at)
				}
			}
			if slices.Contains(dirty, f.Scene.Bounds()) {
				repainted++
			}
			before = slices.Clone(now)
		}
		if repainted != 1 {
			t.Errorf("%s: %d frames are repainted whole", name, repainted)
		}
	}
}
