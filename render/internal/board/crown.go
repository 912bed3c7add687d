package board

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/assets"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// crownArt is assets/crown.json, on a square of side 100.
type crownArt struct {
	Points, Band, Seam pathData
	Pearls             []scene.Point
	PearlRadius        float64
	Outline            float64
}

var crown = sync.OnceValue(func() (art crownArt) {
	data, err := assets.Read("crown.json")
	if err == nil {
		err = json.Unmarshal(data, &art)
	}
	if err != nil {
		panic("the built-in crown is damaged: " + err.Error())
	}
	return art
})

// pathData is a path in SVG's notation: absolute M, L and C, between spaces.
type pathData scene.Path

func (d *pathData) UnmarshalText(text []byte) error {
	var count int
	for word := range strings.FieldsSeq(string(text)) {
		if op := strings.Index("MLC", word); op >= 0 {
			*d, count = append(*d, scene.Segment{Op: scene.Op(op)}), 0
			continue
		}
		value, err := strconv.ParseFloat(word, 64)
		if err != nil {
			return err
		}
		point := &(*d)[len(*d)-1].P[count/2]
		if count%2 == 0 {
			point.X = value
		} else {
			point.Y = value
		}
		count++
	}
	return nil
}

// A crownColors is a crown's outline and what is inside it.
type crownColors struct{ edge, face scene.Color }

// crownFills returns a crown of the given side whose square's top-left corner is at.
func (k *Kit) crownFills(colors crownColors, side float64, at scene.Point) []scene.Fill {
	solid := colors.edge == colors.face
	if side < 7 {
		// Too small for a drawing: a block that fills the square.
		block := scene.Rect(at, at.Add(scene.Pt(side, side)))
		if side < 3 && !solid {
			return []scene.Fill{fill(block, k.Theme.Attack)}
		}
		return []scene.Fill{fill(block, colors.edge), fill(block.Grow(-1), colors.face)}
	}
	art, scale := crown(), side/100
	body := slices.Concat(scene.Path(art.Points), scene.Path(art.Band))
	var pearls scene.Path
	for _, p := range art.Pearls {
		pearls = append(pearls, scene.Circle(p, art.PearlRadius)...)
	}
	// A white crown needs most of a pixel of outline, however small it is.
	outline := art.Outline
	if !solid {
		outline = max(outline, 0.75/scale)
	}
	fills := []scene.Fill{fill(body.Grow(outline).Place(scale, at), colors.edge), fill(pearls.Grow(min(outline, 5)).Place(scale, at), colors.edge)}
	if k.Theme.CrownNeedsHalo() {
		halo := outline + max(2, 0.75/scale)
		fills = slices.Insert(fills, 0, fill(slices.Concat(body.Grow(halo), pearls.Grow(min(halo, 7))).Place(scale, at), k.Theme.Pale))
	}
	if solid {
		return append(fills, fill(scene.Path(art.Seam).Place(scale, at), k.Theme.Pale))
	}
	return append(fills, fill(slices.Concat(body, pearls).Place(scale, at), colors.face))
}
