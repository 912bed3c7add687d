package board

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// A faultSign marks one square of a wrong tiling. Each has a shape of its own, so that it
// shows in grey too, and leaves the middle of a tile free for its label.
type faultSign int

const (
	badTile faultSign = iota
	bareSquare
	strayHole
	wantedHole
)

// signOf returns the sign for one of a fault's squares.
func signOf(t *solve.Tiling, code solve.FaultCode, s solve.Square) faultSign {
	switch {
	case code == solve.UncoveredSquare:
		return bareSquare
	case code != solve.WrongHole && code != solve.NoHole:
		return badTile
	case t.At(s) == solve.Hole:
		return strayHole
	}
	return wantedHole
}

func signsOn(t *solve.Tiling) map[solve.Square]faultSign {
	signs := map[solve.Square]faultSign{}
	for _, fault := range t.Faults() {
		for _, s := range fault.Squares {
			signs[s] = max(signs[s], signOf(t, fault.Code, s))
		}
	}
	return signs
}

func (k *Kit) faultSigns(t *solve.Tiling) map[solve.Square]*scene.Sprite {
	sprites := map[solve.Square]*scene.Sprite{}
	for s, sign := range signsOn(t) {
		sprites[s] = k.faultSprite(sign)
	}
	return sprites
}

func (k *Kit) faultSprite(sign faultSign) *scene.Sprite {
	return k.sprite(spriteKey{name: "fault", n: int(sign)}, func() []scene.Fill {
		red, pale := k.Theme.Attack, k.Theme.Pale
		if k.tiny() {
			return []scene.Fill{fill(rectPath(k.square()), k.Theme.Wrong)}
		}
		switch sign {
		case badTile:
			corner, reach := scene.At(image.Pt(k.after, k.after)), k.part(0.3)
			return []scene.Fill{fill(scene.Polygon(corner, corner.Add(scene.Pt(reach, 0)), corner.Add(scene.Pt(0, reach))), red)}
		case bareSquare:
			cross := scene.Cross(k.middle(), k.part(0.13), max(k.part(0.04), 1))
			return []scene.Fill{fill(cross, k.Theme.Wrong)}
		case strayHole:
			width := max(k.part(0.1), 1.5)
			cross := scene.Cross(k.middle(), k.part(0.3), width)
			return []scene.Fill{fill(cross.Grow(width/4), pale), fill(cross, red)}
		}
		width := max(k.part(0.075), 1.5)
		ring := func(radius, width float64) scene.Path { return scene.Border(circle(k.middle(), radius), width) }
		return []scene.Fill{fill(ring(k.part(0.44)+width/4, width*1.5), pale), fill(ring(k.part(0.44), width), red)}
	})
}

// circle returns a polygon, which unlike a curve can be given a border.
func circle(centre scene.Point, radius float64) scene.Path {
	points := make([]scene.Point, 48)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = centre.Add(scene.Pt(cos, sin).Mul(radius))
	}
	return scene.Polygon(points...)
}

// FaultKey explains the signs that the views' faults have.
func (k *Kit) FaultKey(views ...View) []compose.LegendEntry {
	k = k.keyKit(1.3, 8)
	if views[0].Tiling != nil {
		return k.tilingFaultKey(views)
	}
	return k.queensFaultKey(views)
}

// squareEntry explains some sprites on one square.
func (k *Kit) squareEntry(ground scene.Color, meaning words.Message, sprites ...*scene.Sprite) compose.LegendEntry {
	return compose.LegendEntry{Sign: compose.Block{Size: image.Pt(k.Cell, k.Cell), Draw: func(pen scene.Pen) {
		pen.Box(k.square(), ground)
		for _, sprite := range sprites {
			pen.Stamp(sprite, image.Point{})
		}
		pen.Frame(k.square(), k.before+k.after, k.Theme.Label)
	}}, Meaning: k.Say(meaning)}
}

func (k *Kit) tilingFaultKey(views []View) (entries []compose.LegendEntry) {
	var used [wantedHole + 1]bool
	for _, v := range views {
		for _, sign := range signsOn(v.Finished()) {
			used[sign] = true
		}
	}
	for sign, entry := range [...]struct {
		ground  scene.Color
		meaning words.Message
	}{
		badTile: {k.wrongGround(), words.LegendBadTile}, bareSquare: {k.Theme.Empty, words.LegendUncovered},
		strayHole: {k.Theme.Hole, words.LegendStrayHole}, wantedHole: {k.Theme.Empty, words.LegendWantedHole},
	} {
		if used[sign] {
			entries = append(entries, k.squareEntry(entry.ground, entry.meaning, k.faultSprite(faultSign(sign))))
		}
	}
	return entries
}

func (k *Kit) queensFaultKey(views []View) (entries []compose.LegendEntry) {
	used := map[solve.FaultCode]bool{}
	for _, v := range views {
		for _, fault := range v.Faults() {
			used[fault.Code] = true
		}
	}
	one := &queensPainter{Kit: k, n: 1}
	if used[solve.Attack] || used[solve.SharedSquare] {
		entries = append(entries, k.squareEntry(k.Theme.Light, words.LegendConflict, k.wrongSquare()))
	}
	if used[solve.OnBlocked] {
		entries = append(entries, k.squareEntry(k.Theme.Light, words.LegendOnBlocked, k.wrongOnBlocked()))
	}
	if used[solve.MissingQueen] {
		entries = append(entries, k.squareEntry(k.Theme.Light, words.LegendMissingQueen, one.missing([]solve.Square{{}})[0].sprite))
	}
	return entries
}

// FrameEntry explains a frame of some colour.
func (k *Kit) FrameEntry(c scene.Color, meaning words.Message) compose.LegendEntry {
	k = k.keyKit(1.3, 8)
	return compose.LegendEntry{Sign: compose.Block{Size: image.Pt(k.Cell, k.Cell), Draw: func(pen scene.Pen) {
		pen.Frame(k.square(), k.pixels(0.14), c)
	}}, Meaning: k.Say(meaning)}
}
