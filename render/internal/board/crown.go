package board

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/assets"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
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

// pathData is a path in SVG's notation. It supports the absolute commands M, L and C, with spaces between all
// words.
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

// A Crown is the piece that stands for a queen.
type Crown struct {
	Edge, Face scene.Color
	// PlainEdge and PlainFace, if not zero, are the colours in which the crown arrives in an animation, with no disc
	// or cross.
	PlainEdge, PlainFace scene.Color
	Place                CrownPlace
	// Player distinguishes white's crowns from black's, so that one never slides into the other's place.
	Player int
	// Disc, if not zero, is the colour of a disc behind the crown.
	Disc scene.Color
	// StruckOut puts a cross on the crown. InDashes puts a dashed frame round its square.
	StruckOut, InDashes bool
	// Fixed keeps it from moving in an animation.
	Fixed bool
}

// A CrownPlace is where in its square a crown stands.
type CrownPlace uint8

// The places.
const (
	WholeSquare  CrownPlace = iota
	LowInSquare             // below numbers in the top corners
	HighInSquare            // above a number
	LeftOfPair              // when two crowns share the square
	RightOfPair
)

// A crownBox is the box that a crown is drawn in. Its side and its top-left corner are fractions of a square's
// side.
type crownBox struct{ side, x, y float64 }

func (place CrownPlace) box() crownBox {
	return [...]crownBox{
		WholeSquare: {1, 0, 0}, LowInSquare: {0.74, 0.13, 0.27}, HighInSquare: {0.5, 0.25, 0.05},
		LeftOfPair: {0.62, 0, 0.02}, RightOfPair: {0.62, 0.38, 0.38},
	}[place]
}

func (c Crown) sprites(p *Painter) *pieceSprites {
	var fills []scene.Fill
	if c.Disc.A > 0 {
		radius, inside := p.Part(0.49), theme.Mix(c.Disc, p.Theme.Pale, 0.7)
		if p.Theme.Unfilled() {
			inside = p.Theme.Pale
		}
		fills = []scene.Fill{
			fill(scene.Circle(p.middle(), radius), c.Disc),
			fill(scene.Circle(p.middle(), radius-max(0.04*p.lineUnit(), 1)), inside),
		}
	}
	box := c.Place.box()
	fills = append(fills, p.crownFills(c, p.Part(box.side), scene.Pt(p.Part(box.x), p.Part(box.y)))...)
	if c.StruckOut {
		at := scene.Pt(p.Part(0.5), p.Part(0.6))
		if c.Place == LowInSquare {
			at.Y = p.Part(0.71)
		}
		cross := scene.Cross(at, p.Part(0.15*box.side), p.Part(0.07*box.side))
		fills = append(fills, fill(cross.Grow(p.Part(0.025*box.side)), p.Theme.Pale), fill(cross, p.Theme.Attack))
	}
	if c.InDashes {
		edge := p.square().Inset(p.Cell / 40)
		width, period := float64(p.weight(0.05)), max(p.Part(0.26), 4)
		dashes := scene.DashedRect(scene.At(edge.Min), scene.At(edge.Max), width, period)
		fills = append(fills, fill(dashes, p.DarkAccent()))
	}
	s := &pieceSprites{crown: &c, whole: scene.NewSprite(fills...), footprint: footprint{p, []solve.Square{{}}}}
	if c.PlainEdge.A > 0 {
		s.arriving = p.spritesOf(Crown{Edge: c.PlainEdge, Face: c.PlainFace, Place: c.Place, Player: c.Player}).whole
	}
	return s
}

// crownFills returns the crown itself, in a square that has the given side and top-left corner.
func (p *Painter) crownFills(c Crown, side float64, at scene.Point) []scene.Fill {
	solid := c.Edge == c.Face
	if side < 7 {
		// The square is too small for the artwork, so draw a plain block.
		block := scene.Rect(at, at.Add(scene.Pt(side, side)))
		if side < 3 && !solid {
			return []scene.Fill{fill(block, p.Theme.Attack)}
		}
		return []scene.Fill{fill(block, c.Edge), fill(block.Grow(-1), c.Face)}
	}
	art, scale := crown(), side/100
	body := slices.Concat(scene.Path(art.Points), scene.Path(art.Band))
	var pearls scene.Path
	for _, centre := range art.Pearls {
		pearls = append(pearls, scene.Circle(centre, art.PearlRadius)...)
	}
	// A white crown needs most of a pixel of outline, however small it is.
	outline := art.Outline
	if !solid {
		outline = max(outline, 0.75/scale)
	}
	fills := []scene.Fill{
		fill(body.Grow(outline).Place(scale, at), c.Edge),
		fill(pearls.Grow(min(outline, 5)).Place(scale, at), c.Edge),
	}
	if p.Theme.CrownNeedsHalo() {
		reach := outline + max(2, 0.75/scale)
		halo := slices.Concat(body.Grow(reach), pearls.Grow(min(reach, 7)))
		fills = slices.Insert(fills, 0, fill(halo.Place(scale, at), p.Theme.Pale))
	}
	if solid {
		return append(fills, fill(scene.Path(art.Seam).Place(scale, at), p.Theme.Pale))
	}
	return append(fills, fill(slices.Concat(body, pearls).Place(scale, at), c.Face))
}
