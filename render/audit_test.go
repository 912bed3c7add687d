package render_test

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// A flawKind is a rule of legibility that a scene breaks.
type flawKind string

const (
	textOverText  flawKind = "text overlaps text"
	textOffFigure flawKind = "text leaves the figure"
	textTooSmall  flawKind = "text is too small"
	textTooFaint  flawKind = "text is too faint"
	edgeOverMark  flawKind = "an edge crosses a node or a label"
	edgeOverEdge  flawKind = "an edge crosses an edge"
)

// A drawn is one stamp or one box of a scene.
type drawn struct {
	sprite *scene.Sprite // nil for a box
	at     image.Point
	bounds image.Rectangle
	color  scene.Color
}

func (d drawn) isText() bool { return d.sprite != nil && d.sprite.Role.TypeSize > 0 }
func (d drawn) isEdge() bool { return d.sprite != nil && d.sprite.Role.Edge }

// An audit finds the flaws of a scene from what it draws, and knows nothing of how that was laid out.
type audit struct {
	scene   *scene.Scene
	all     []drawn
	painter raster.Rasterizer
	inks    map[*scene.Sprite][]image.Point
	flaws   map[flawKind]string // the first of each kind
}

// flawsOf holds text to 9 px, 4.5 pt and the given contrast.
func flawsOf(s *scene.Scene, contrast float64) map[flawKind]string {
	a := &audit{scene: s, inks: map[*scene.Sprite][]image.Point{}, flaws: map[flawKind]string{}}
	s.Walk(s.Bounds().Inset(-1000), a)
	a.checkText(max(9, 4.5*s.DPI/72), contrast)
	a.checkEdges()
	return a.flaws
}

func (a *audit) Stamp(s *scene.Sprite, at image.Point) {
	a.all = append(a.all, drawn{sprite: s, at: at, bounds: s.Bounds.Add(at)})
}

func (a *audit) Box(r image.Rectangle, c scene.Color) {
	a.all = append(a.all, drawn{bounds: r, color: c})
}

func (a *audit) report(kind flawKind, format string, details ...any) {
	a.flaws[kind] = cmp.Or(a.flaws[kind], fmt.Sprintf(format, details...))
}

func (a *audit) paint(r image.Rectangle, background scene.Color, all ...drawn) *image.RGBA {
	return toRGBA(a.painter.Paint(&scene.Scene{Background: background, Draw: func(pen scene.Pen) {
		for _, d := range all {
			pen.Stamp(d.sprite, d.at)
			pen.Box(d.bounds, d.color)
		}
	}}, r))
}

func letters(s *scene.Sprite) scene.Fill { return s.Fills[len(s.Fills)-1] }

// ink returns the pixels that a sprite's letters cover by half or more.
func (a *audit) ink(s *scene.Sprite) []image.Point {
	if _, known := a.inks[s]; !known {
		alone := a.paint(s.Bounds, scene.Color{}, drawn{sprite: scene.NewSprite(letters(s))})
		for i := range len(alone.Pix) / 4 {
			if alone.Pix[4*i+3] >= 128 {
				a.inks[s] = append(a.inks[s], s.Bounds.Min.Add(image.Pt(i%s.Bounds.Dx(), i/s.Bounds.Dx())))
			}
		}
	}
	return a.inks[s]
}

// ground paints all but the letters. A halo stays, as that is what they are read against.
func (a *audit) ground() *image.RGBA {
	rest := slices.Clone(a.all)
	for i, d := range rest {
		if d.isText() {
			rest[i].sprite = scene.NewSprite(d.sprite.Fills[:len(d.sprite.Fills)-1]...)
		}
	}
	return a.paint(a.scene.Bounds(), a.scene.Background, rest...)
}

func (a *audit) checkText(leastSize, leastContrast float64) {
	ground, inked := a.ground(), map[image.Point]bool{}
	contrasts := map[[2]scene.Color]float64{}
	for _, d := range a.all {
		if !d.isText() {
			continue
		}
		size, pen := d.sprite.Role.TypeSize, letters(d.sprite).Color
		if size < leastSize-0.05 {
			a.report(textTooSmall, "%.1f px at %v, for %.1f", size, d.bounds, leastSize)
		}
		shared, faint, worst := 0, 0, leastContrast
		for _, p := range a.ink(d.sprite) {
			if p = p.Add(d.at); !p.In(ground.Rect) {
				a.report(textOffFigure, "at %v", d.bounds)
				continue
			}
			if inked[p] {
				shared++
			}
			inked[p] = true
			pair := [2]scene.Color{pen, color.NRGBA(ground.RGBAAt(p.X, p.Y))}
			if contrasts[pair] == 0 {
				contrasts[pair] = theme.Contrast(pair[0], pair[1])
			}
			if pair[1].A == 0xff && contrasts[pair] < leastContrast {
				faint, worst = faint+1, min(worst, contrasts[pair])
			}
		}
		if float64(shared) > max(size*size/60, 2) { // neighbouring letters may touch
			a.report(textOverText, "at %v", d.bounds)
		}
		if 4*faint > len(a.ink(d.sprite)) { // a hairline may pass behind
			a.report(textTooFaint, "%v has %.2f at %v", pen, worst, d.bounds)
		}
	}
}

// A line is the middle of an edge, short of the ends where it meets its own nodes.
type line struct{ from, to scene.Point }

func lineOf(edge drawn) line {
	corner := func(i int) scene.Point { return edge.sprite.Fills[0].Path[i].P[0].Add(scene.At(edge.at)) }
	from, to := corner(0).Add(corner(3)).Mul(0.5), corner(1).Add(corner(2)).Mul(0.5)
	end := to.Sub(from).Mul(min(2/to.Sub(from).Length(), 0.5))
	return line{from.Add(end), to.Sub(end)}
}

// parts reports whether the other line has an end on each side of this one.
func (l line) parts(other line) bool {
	const rounding = 1e-6 // an edge may lie exactly on a faint copy of itself
	across := l.to.Sub(l.from).Left().Unit()
	return other.from.Sub(l.from).Dot(across)*other.to.Sub(l.from).Dot(across) < -rounding
}

func (a *audit) checkEdges() {
	edges := slices.DeleteFunc(slices.Clone(a.all), func(d drawn) bool { return !d.isEdge() })
	if len(edges) == 0 {
		return
	}
	isPaper := func(d drawn) bool {
		return d.sprite == nil && slices.ContainsFunc(edges, func(edge drawn) bool { return edge.bounds.In(d.bounds) })
	}
	others := slices.DeleteFunc(slices.Clone(a.all), func(d drawn) bool { return d.isEdge() || isPaper(d) })
	marks := a.paint(a.scene.Bounds(), scene.Color{}, others...)
	var lines []line
	for _, edge := range edges {
		l := lineOf(edge)
		way := l.to.Sub(l.from)
		for gone := 0.0; gone < way.Length(); gone++ {
			if p := l.from.Add(way.Unit().Mul(gone)); marks.RGBAAt(int(p.X), int(p.Y)).A >= 128 {
				a.report(edgeOverMark, "at %.0f", p)
			}
		}
		if slices.ContainsFunc(lines, func(other line) bool { return l.parts(other) && other.parts(l) }) {
			a.report(edgeOverEdge, "at %v", edge.bounds)
		}
		lines = append(lines, l)
	}
}

func TestTheAuditFindsEachKindOfFlaw(t *testing.T) {
	black, white := scene.Color{A: 255}, scene.Color{R: 255, G: 255, B: 255, A: 255}
	grey := scene.Color{R: 60, G: 60, B: 60, A: 255}
	word := func(size float64, x, y int) compose.Part {
		bar := scene.Fill{Path: scene.Rect(scene.Point{}, scene.Pt(2*size, size)), Color: black}
		return compose.Part{
			Block: compose.Sprite(image.Pt(30, 15), scene.NewSprite(bar).As(scene.Role{TypeSize: size})),
			At:    image.Pt(x, y),
		}
	}
	edge := func(fromX, toX int) compose.Part {
		edges := compose.NewEdges(1, compose.EdgeColors{compose.PlainEdge: black})
		return edges.Between(image.Pt(fromX, 40), image.Pt(toX, 90), compose.PlainEdge)
	}
	for want, extra := range map[flawKind]compose.Part{
		"":            edge(20, 50),
		textOverText:  word(12, 25, 15),
		textOffFigure: word(12, 90, 10),
		textTooSmall:  word(8, 60, 10),
		textTooFaint:  {Block: compose.Box(image.Pt(40, 30), grey)},
		edgeOverMark:  compose.Filled(scene.Circle(scene.Pt(50, 65), 6), grey),
		edgeOverEdge:  edge(70, 30),
	} {
		s := &scene.Scene{
			Size: image.Pt(100, 100), DPI: 96, Background: white,
			Draw: compose.Group(extra, word(12, 10, 10), edge(20, 80)).Draw,
		}
		var found []string
		for kind := range flawsOf(s, 4.5) {
			found = append(found, string(kind))
		}
		if got := strings.Join(found, ", "); got != string(want) {
			t.Errorf("found %q, want %q", got, want)
		}
	}
}
