// Package theme holds the colours of figures, and works out those that follow from them.
package theme

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/boardfig/boardfig/assets"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Theme gives each part of a figure its colour.
type Theme struct {
	Hatched bool // orientations are told apart by hatching

	Paper scene.Color
	// On the paper: captions, coordinates and the board's edge.
	Text, Label, Frame scene.Color
	// Ink and Pale are the darkest and lightest colours: outlines, numbers, crowns.
	Ink, Pale scene.Color
	// Halo parts an overlay from whatever lies under it.
	Halo scene.Color
	// Wrong is for faults, Focus for the work in hand, Good for solutions, Note for marks.
	Wrong, Focus, Good, Note scene.Color

	Tiles, Ramp [4]scene.Color
	// Unhatched stand in for a hatched theme's Tiles on squares too small to hatch.
	Unhatched [4]scene.Color
	// A tiling's squares. Working is an empty one of the sub-board in hand.
	Hole, Empty, Grid, Working scene.Color

	// A queens board's squares. Glow tints the row in hand.
	Light, Dark, Blocked, Glow scene.Color
	// Lines and dots on those squares. Second is for black queens and falling diagonals.
	Attack, Second scene.Color
}

// Load returns a theme from assets/themes, such as "light".
func Load(name string) (*Theme, error) {
	data, err := assets.Read("themes/" + name + ".json")
	if err != nil {
		return nil, err
	}
	var file struct {
		Hatched     bool
		Colors      map[string]string
		Tiles, Ramp [4]string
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
		t.Unhatched[3-i] = t.Ramp[i] // greys that lie further apart
	}
	return t, err
}

func (t *Theme) roles() map[string]*scene.Color {
	return map[string]*scene.Color{
		"paper": &t.Paper, "text": &t.Text, "label": &t.Label, "frame": &t.Frame,
		"ink": &t.Ink, "pale": &t.Pale, "halo": &t.Halo, "wrong": &t.Wrong, "good": &t.Good,
		"focus": &t.Focus, "note": &t.Note,
		"hole": &t.Hole, "empty": &t.Empty, "grid": &t.Grid, "working": &t.Working,
		"light": &t.Light, "dark": &t.Dark, "blocked": &t.Blocked, "glow": &t.Glow, "attack": &t.Attack, "second": &t.Second,
	}
}

// SetPaper changes the background, and with it any lettering that would not read on it.
func (t *Theme) SetPaper(paper scene.Color) {
	t.Paper = paper
	if paper.A == 0 {
		return
	}
	ink := t.InkOn(paper)
	if Contrast(t.Text, paper) < readable {
		t.Text = ink
	}
	if Contrast(t.Label, paper) < readable {
		t.Label = Mix(ink, paper, 0.2)
	}
	if Contrast(t.Label, paper) < readable {
		t.Label = ink
	}
	for _, c := range []*scene.Color{&t.Frame, &t.Good} {
		if Contrast(*c, paper) < visible {
			*c = Mix(ink, *c, 0.4)
		}
	}
}

// IsFaint reports whether the paper is of so middling a tone that its lettering does not read on it.
func (t *Theme) IsFaint() bool {
	return min(Contrast(t.Text, t.Ground()), Contrast(t.Label, t.Ground())) < readable
}

// InkOn returns the ink or the pale colour, whichever reads better on the ground.
func (t *Theme) InkOn(ground scene.Color) scene.Color {
	if Contrast(t.Pale, ground) > Contrast(t.Ink, ground) {
		return t.Pale
	}
	return t.Ink
}

// OutlineOn returns the ink, unless a fill is too dark for that to show.
func (t *Theme) OutlineOn(fill scene.Color) scene.Color {
	if Contrast(t.Ink, fill) < 1.7 {
		return Mix(t.Pale, fill, 0.35)
	}
	return t.Ink
}

// HoleNeedsMark reports whether the hole could pass for an empty square or a tile.
func (t *Theme) HoleNeedsMark() bool {
	least := Contrast(t.Hole, t.Empty)
	for _, fill := range t.Tiles {
		least = min(least, Contrast(t.Hole, fill))
	}
	return least < visible
}

// Unfilled reports whether the theme has only lines, so that even a chessboard's squares are alike.
func (t *Theme) Unfilled() bool { return t.Light == t.Dark }
