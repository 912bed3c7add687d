package cli

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A figureStyle is what the style flags say. The annotations are kept apart from the options until
// the board is known, because the square that a chess name means depends on the board's height.
type figureStyle struct {
	render.Options
	annotations []annotation
}

// optionsOn returns the style as render takes it, with the annotations placed on a board.
func (s figureStyle) optionsOn(board Size) *render.Options {
	o := s.Options
	for _, a := range s.annotations {
		a.addTo(&o, board)
	}
	return &o
}

// annotatedSpots returns every square that an annotation names.
func (s figureStyle) annotatedSpots() (spots []spot) {
	for _, a := range s.annotations {
		spots = append(spots, a.spots...)
	}
	return spots
}

// check returns an error if the style is invalid on every board.
func (s figureStyle) check() error {
	// This board is so tall that a chess name and a pair of numbers never mean the same square.
	o := s.optionsOn(square(2 * solve.MaxSide))
	o.Narrate = false // narration is checked later, with the steps
	return o.Check()
}

// styleFor returns the call's style without the defaults that do not suit a result. Those would be
// errors if the call gave them itself, but one style file must serve figures of every kind.
func (c *call) styleFor(info *resultInfo) figureStyle {
	s := c.style
	if c.isDefault("show") {
		s.Show = slices.DeleteFunc(slices.Clone(s.Show), func(o render.Overlay) bool {
			return !slices.Contains(overlaysFor(info.kind), o)
		})
	}
	if c.ignoresDefaultCell() {
		s.Cell = render.Length{}
	}
	if c.isDefault("no-text") && s.Narrate {
		s.NoText = false
	}
	if c.isDefault("fill") && !c.fills[c.fillName].suits(info) || !info.drawn.hasBoards() {
		s.Fill = render.Fill{}
	}
	s.annotations = slices.DeleteFunc(slices.Clone(s.annotations), func(a annotation) bool {
		return c.isDefault(string(a.kind)) && (!info.drawn.hasBoards() || !a.fits(info.board, s.Base))
	})
	return s
}

// ignoresDefaultCell reports whether the call draws a tree and has its --cell from a style. A style's squares are
// for boards, and would make a tree far too wide, or too small to read.
func (c *call) ignoresDefaultCell() bool {
	return (c.tree || render.Topic(c.lesson.Name) == render.PruningLesson) && c.isDefault("cell")
}

// overlaysFor returns the overlays that suit a kind of board, or all of them if the kind is "".
func overlaysFor(kind notation.Kind) []render.Overlay {
	switch kind {
	case notation.TilingKind:
		return []render.Overlay{render.Legend, render.Quadrants}
	case notation.QueensKind:
		return []render.Overlay{render.Legend, render.Attacks, render.Diagonals}
	}
	return []render.Overlay{render.Legend, render.Quadrants, render.Attacks, render.Diagonals}
}

// checkOverlays returns an error for an overlay of the other kind of board, even if no picture is drawn.
func (s figureStyle) checkOverlays(kind notation.Kind) error {
	for _, overlay := range s.Show {
		switch {
		case slices.Contains(overlaysFor(kind), overlay):
		case kind == notation.TilingKind:
			return words.OverlayForQueens(string(overlay)).For("--show")
		default:
			return words.OverlayForTilings(string(overlay)).For("--show")
		}
	}
	return nil
}

// completeStyle adds the language, the fonts and the fill to the style.
func (c *call) completeStyle(ctx context.Context) error {
	c.style.Language, c.style.FallbackFont = render.Language(c.language), c.env.FallbackFont
	var fontErr, fillErr error
	if _, loaded := c.fonts[c.fontName]; !loaded {
		c.fonts[c.fontName], fontErr = c.loadFont(c.fontName)
	}
	if _, loaded := c.fills[c.fillName]; !loaded {
		c.fills[c.fillName], fillErr = c.loadFill(ctx, c.fillName)
	}
	c.style.Font, c.style.Fill = c.fonts[c.fontName], c.fills[c.fillName].fill
	return cmp.Or(c.aboutStyleFile("font", fontErr), c.aboutStyleFile("fill", fillErr))
}

// aboutStyleFile adds the style file's name to a flag's error, if the flag came from there.
func (c *call) aboutStyleFile(flag string, err error) error {
	if err != nil && c.styleFile != "" && c.isDefault(flag) {
		return words.About(fileio.InputName(c.styleFile), words.Of(err))
	}
	return err
}

// loadFont takes the name of a built-in font, of a file or of an installed family.
func (c *call) loadFont(name string) (font render.Font, err error) {
	switch {
	case normalize(name) == "" || normalize(name) == "sans":
		return font, nil
	case normalize(name) == "serif":
		return render.Serif(), nil
	case strings.ContainsAny(name, `./\`):
		return fileio.Parse(c.files, name, func(r io.Reader) (render.Font, error) {
			data, err := fileio.FontData(r)
			if err != nil {
				return font, err
			}
			return render.ParseFont(data)
		})
	case c.env.InstalledFont == nil:
		err = words.FontNotInstalled(words.Quoted(name))
	default:
		font, err = c.env.InstalledFont(name)
	}
	if err != nil {
		return font, withSuggestion(words.Of(err), closest(normalize(name), []string{"sans", "serif"}))
	}
	return font, nil
}
