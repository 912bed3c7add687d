// Package theme holds the colours of figures. When the user changes one, it adjusts the related colours so that
// everything stays legible.
package theme

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/boardfig/boardfig/assets"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// PaletteSize is the number of a theme's Tiles and MoreTiles together.
const PaletteSize = 12

// A Theme gives each part of a figure its colour.
type Theme struct {
	Hatched bool // the orientations of tiles are shown by hatching

	// Paper is the figure's background. The zero colour makes it transparent.
	Paper scene.Color
	// Text is for captions, Label for coordinates, and Frame for the board's border.
	Text, Label, Frame scene.Color
	// Ink and Pale are the darkest and lightest colours, used for outlines, numbers and crowns.
	Ink, Pale scene.Color
	// Halo is the outline that separates an overlay from whatever lies under it.
	Halo scene.Color
	// Wrong is for faults, Focus for what the current step works on, Good for solutions, and Note for the user's marks.
	Wrong, Focus, Good, Note scene.Color

	// Tiles has a colour for each orientation of a tile. Ramp has the stops of the gradient that colours tiles by
	// depth or order.
	Tiles, Ramp [4]scene.Color
	// Heat has the stops of a heat map's gradient, from light to dark in even steps.
	Heat [4]scene.Color
	// MoreTiles continues Tiles, for tilings in which each kind of piece has a colour.
	MoreTiles [PaletteSize - 4]scene.Color
	// Unhatched replaces the Tiles of a hatched theme when the squares are too small to hatch.
	Unhatched [4]scene.Color
	// The colours of a tiling's board. Working is for the empty squares of the current sub-board.
	Hole, Empty, Grid, Working scene.Color

	// The colours of a queens board's squares. Glow tints the current row.
	Light, Dark, Blocked, Glow scene.Color
	// The colours of the lines and dots that show attacks. Second is for black queens and falling diagonals.
	Attack, Second scene.Color
}

// Load returns a theme from assets/themes, such as "light".
func Load(name string) (*Theme, error) {
	data, err := assets.Read("themes/" + name + ".json")
	if err != nil {
		return nil, err
	}
	var file struct {
		Hatched           bool
		Colors            map[string]string
		Tiles, Ramp, Heat [4]string
		MoreTiles         [PaletteSize - 4]string
	}
	err = json.Unmarshal(data, &file)
	read := func(role, spelling string) scene.Color {
		c, ok := Parse(spelling)
		if !ok {
			err = cmp.Or(err, fmt.Errorf("the theme %s has no colour for %s", name, role))
		}
		return c
	}
	t := &Theme{Hatched: file.Hatched}
	for role, c := range t.roles() {
		*c = read(role, file.Colors[role])
	}
	for i := range 4 {
		t.Tiles[i], t.Ramp[i] = read("tiles", file.Tiles[i]), read("ramp", file.Ramp[i])
		t.Heat[i] = read("heat", file.Heat[i])
		t.Unhatched[3-i] = t.Ramp[i] // the ramp's greys are easier to tell apart
	}
	for i, spelling := range file.MoreTiles {
		t.MoreTiles[i] = read("moreTiles", spelling)
	}
	return t, err
}

// roles returns the theme's single colours by their names in a theme file.
func (t *Theme) roles() map[string]*scene.Color {
	return map[string]*scene.Color{
		"paper": &t.Paper, "text": &t.Text, "label": &t.Label, "frame": &t.Frame,
		"ink": &t.Ink, "pale": &t.Pale, "halo": &t.Halo, "wrong": &t.Wrong, "good": &t.Good,
		"focus": &t.Focus, "note": &t.Note,
		"hole": &t.Hole, "empty": &t.Empty, "grid": &t.Grid, "working": &t.Working,
		"light": &t.Light, "dark": &t.Dark, "blocked": &t.Blocked, "glow": &t.Glow,
		"attack": &t.Attack, "second": &t.Second,
	}
}

// SetPaper changes the background, and adjusts any text or line colour that would have too little contrast with it.
func (t *Theme) SetPaper(paper scene.Color) {
	t.Paper = paper
	if paper.A == 0 {
		return
	}
	ink := t.InkOn(paper)
	if Contrast(t.Text, paper) < textContrast {
		t.Text = ink
	}
	if Contrast(t.Label, paper) < textContrast {
		t.Label = Mix(ink, paper, 0.2)
	}
	if Contrast(t.Label, paper) < textContrast {
		t.Label = ink
	}
	for _, c := range []*scene.Color{&t.Frame, &t.Good} {
		if Contrast(*c, paper) < shapeContrast {
			*c = Mix(ink, *c, 0.4)
		}
	}
}

// IsFaint reports whether text has too little contrast with the background, which happens on mid-tone backgrounds.
func (t *Theme) IsFaint() bool {
	return min(Contrast(t.Text, t.Ground()), Contrast(t.Label, t.Ground())) < textContrast
}

// InkOn returns Ink or Pale, whichever has more contrast with the given background.
func (t *Theme) InkOn(ground scene.Color) scene.Color {
	if Contrast(t.Pale, ground) > Contrast(t.Ink, ground) {
		return t.Pale
	}
	return t.Ink
}

// OutlineOn returns the colour for the outline of a filled shape: Ink, or a lighter colour if the fill is too
// dark for Ink to show.
func (t *Theme) OutlineOn(fill scene.Color) scene.Color {
	if Contrast(t.Ink, fill) < 1.7 {
		return Mix(t.Pale, fill, 0.35)
	}
	return t.Ink
}

// HoleNeedsMark reports whether the hole's colour is so close to that of an empty square or a tile that the hole
// needs a symbol too.
func (t *Theme) HoleNeedsMark() bool {
	least := Contrast(t.Hole, t.Empty)
	for _, fill := range t.Tiles {
		least = min(least, Contrast(t.Hole, fill))
	}
	return least < shapeContrast
}

// Unfilled reports whether the theme draws only lines, so that a chessboard's light and dark squares have the
// same colour.
func (t *Theme) Unfilled() bool { return t.Light == t.Dark }
