package cli

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// contents says what one or more outputs contain, as far as that decides whether a style flag has an effect.
type contents struct {
	picture      bool
	tilings      bool // whole boards of tiles
	queensBoards bool // whole boards of queens
	tileColors   bool // coloured tiles, in a picture or on a terminal
	filled       bool // boards whose squares a fill colours
	squareNames  bool // coordinates, or words that name squares
	bareNodes    bool // a drawn tree whose nodes' numbers are left out
}

// The table of options refers to these methods.

func (c contents) hasPicture() bool      { return c.picture }
func (c contents) hasColors() bool       { return c.picture || c.tileColors }
func (c contents) hasBoards() bool       { return c.tilings || c.queensBoards }
func (c contents) hasTilings() bool      { return c.tilings }
func (c contents) hasQueensBoards() bool { return c.queensBoards }
func (c contents) hasTileColors() bool   { return c.tileColors }
func (c contents) hasSquareNames() bool  { return c.squareNames }
func (c contents) takesNumbers() bool    { return c.tilings || c.bareNodes }

// takes reports whether an overlay has anything to act on.
func (c contents) takes(overlay render.Overlay) bool {
	switch overlay {
	case render.Legend:
		return c.picture && c.tileColors || c.filled
	case render.Quadrants:
		return c.tilings
	}
	return c.queensBoards
}

func (c contents) union(other contents) contents {
	return contents{
		picture:      c.picture || other.picture,
		tilings:      c.tilings || other.tilings,
		queensBoards: c.queensBoards || other.queensBoards,
		tileColors:   c.tileColors || other.tileColors,
		filled:       c.filled || other.filled,
		squareNames:  c.squareNames || other.squareNames,
		bareNodes:    c.bareNodes || other.bareNodes,
	}
}

// boardContents returns the contents of a picture of whole boards of one kind.
func boardContents(kind notation.Kind) contents {
	isTiling := kind == notation.TilingKind
	return contents{picture: true, squareNames: true, tilings: isTiling, tileColors: isTiling, queensBoards: !isTiling}
}

func (d *delivery) contentsOf(o output) contents {
	nodes := d.style.Nodes
	bareNodes := d.tree && d.style.Numbers == render.NoNumbers && nodes != render.VectorNodes
	switch {
	case o.isPicture() && d.tree && nodes != "" && nodes != render.BoardNodes:
		return contents{picture: true, squareNames: true, bareNodes: bareNodes}
	case o.isPicture():
		return d.info.drawn.union(contents{bareNodes: bareNodes})
	case o.kind == treeOutput || d.narrates(o):
		return contents{squareNames: true}
	}
	return contents{tileColors: o.colored && o.format == textFormat && d.info.kind == notation.TilingKind}
}

// noteUnusedFlags tells the user which of the call's own style flags had no effect on outputs with
// the given contents. It calls hasDivisions only for --show quadrants.
func (c *call) noteUnusedFlags(shown contents, hasDivisions func() bool) {
	var unused words.List
	for _, o := range c.givenOptions() {
		if o.affects != nil && !o.affects(shown) {
			unused = append(unused, words.OptionName(o.flag()))
		}
	}
	for _, overlay := range c.givenOverlays() {
		if !shown.takes(overlay) {
			unused = append(unused, words.OverlayName(string(overlay)))
		} else if overlay == render.Quadrants && !hasDivisions() {
			c.note(words.NothingDivided)
		}
	}
	switch {
	case len(unused) == 0:
	case shown.picture:
		c.note(words.UnusedInFigure(unused))
	default:
		c.note(words.UnusedWithoutPicture(unused))
	}
}

// givenOverlays returns the overlays of the call's own --show, and nil if they are only a default.
func (c *call) givenOverlays() []render.Overlay {
	if c.isDefault("show") {
		return nil
	}
	return c.style.Show
}
