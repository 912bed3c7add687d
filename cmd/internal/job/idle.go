package job

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Content is a set of things that outputs show, and that options of the look act on.
type Content uint8

// The things that an output may show.
const (
	Picture     Content = 1 << iota
	Colors              // those of a picture, or of a tiling on a terminal
	Boards              // whole boards, with squares to mark
	SquareNames         // coordinates, or words that name squares
	Tiles               // tiles that have numbers
	TileColors
)

// A Given option of the look does nothing unless the outputs show what it needs.
type Given struct {
	Option words.Option
	Needs  Content
}

// boardsOf returns what a picture of a kind of board shows.
func boardsOf(kind notation.Kind) Content {
	if kind == notation.QueensKind {
		return Boards | SquareNames
	}
	return Boards | SquareNames | Tiles | TileColors
}

// contentOf returns what an output shows of a result.
func (s *Steps) contentOf(o Output, r *result) Content {
	v := s.viewOf(o, r.trace != nil)
	switch {
	case o.isPicture() && s.Tree && s.Nodes != "" && s.Nodes != render.BoardNodes:
		return Picture | Colors | SquareNames
	case o.isPicture():
		return Picture | Colors | boardsOf(r.kind)&^r.lacks
	case v == treeView || s.Narrate && s.speaksIn(o):
		return SquareNames
	case o.Colored && o.Format == Text && r.kind == notation.TilingKind:
		return Colors | TileColors
	}
	return 0
}

// noteIdle names the options of the look that do nothing. They are no error, so that one set
// serves all the calls of a Makefile.
func (c call) noteIdle(l *Look, shown Content, divided func() bool) {
	var idle words.List
	for _, given := range l.Given {
		if shown&given.Needs == 0 {
			idle = append(idle, words.OptionName(given.Option))
		}
	}
	for _, overlay := range l.Options.Show {
		switch {
		case shown&Picture == 0, overlay == render.Legend && shown&TileColors == 0, overlay != render.Legend && shown&Boards == 0:
			idle = append(idle, words.OverlayName(string(overlay)))
		case overlay == render.Quadrants && divided != nil && !divided():
			c.Note(words.NothingDivided)
		}
	}
	switch {
	case len(idle) == 0:
	case shown&Picture == 0:
		c.Note(words.IdleWithoutPicture(idle))
	default:
		c.Note(words.IdleInFigure(idle))
	}
}

// anyDivided reports whether one of the tilings has quadrants or strips.
func anyDivided(tilings ...*solve.Tiling) bool {
	return slices.ContainsFunc(tilings, func(t *solve.Tiling) bool {
		return t.Board().HasQuadrants() && t.Board().Rows() > 1 || t.Levels() > 1
	})
}
