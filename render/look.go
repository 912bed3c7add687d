package render

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/render/internal/words"
	"github.com/boardfig/boardfig/solve"
)

// A look is Options checked and resolved. It serves one goroutine.
type look struct {
	*board.Style
	options Options
}

// A subject is what the options must suit: the kind of board, and its size.
type subject struct {
	queens     bool
	rows, cols int
}

// Check reports whether the options are sound in themselves. Making a figure
// checks that too, and that they suit its board.
func (o *Options) Check() error {
	_, err := resolve(o)
	return err
}

// TileColors returns the colours that shapes 1 to 4 get when coloured by orientation.
func (o *Options) TileColors() (colors [4]Color, err error) {
	l, err := resolve(o)
	if err != nil {
		return colors, err
	}
	for i, c := range l.Theme.Tiles {
		colors[i] = Color{c, true}
	}
	return colors, nil
}

// clone returns options that share nothing with the caller's.
func (o *Options) clone() Options {
	if o == nil {
		return Options{}
	}
	own := *o
	own.Show, own.Marks, own.Arrows = slices.Clone(o.Show), slices.Clone(o.Marks), slices.Clone(o.Arrows)
	return own
}

func newLook(o *Options, s subject) (*look, error) {
	l, err := resolve(o)
	if err != nil {
		return nil, err
	}
	l.Type.Setter = l.options.Font.setter()
	return l, l.suits(s)
}

func resolve(given *Options) (*look, error) {
	o := given.clone()
	if err := cmp.Or(o.checkChoices(), o.checkSizes()); err != nil {
		return nil, err
	}
	var err error
	if o.Caption, err = plainText(o.Caption); err != nil {
		return nil, err
	}
	style := &board.Style{
		Naming:      board.Naming{Base: o.Base, Chess: o.Coords == ChessCoords},
		Coords:      showing(o.Coords == NoCoords || o.Bare && o.Coords == "", o.Coords != ""),
		Numbers:     showing(o.Numbers == NoNumbers || o.Bare && cmp.Or(o.Numbers, AutoNumbers) == AutoNumbers, o.Numbers == TileNumbers || o.Numbers == CellNumbers),
		EverySquare: o.Numbers == CellNumbers,
		Coloring:    map[ColorBy]board.Coloring{ByDepth: board.ByDepth, ByOrder: board.ByOrder}[o.ColorBy],
		Quadrants:   slices.Contains(o.Show, Quadrants),
		Attacks:     slices.Contains(o.Show, Attacks),
		Diagonals:   slices.Contains(o.Show, Diagonals),
	}
	if style.Words, err = words.Load(string(cmp.Or(o.Language, English))); err != nil {
		return nil, err
	}
	if style.Theme, err = o.theme(); err != nil {
		return nil, err
	}
	for _, m := range o.Marks {
		c, err := m.Color.or(style.Theme.Note, "a mark")
		if err != nil {
			return nil, err
		}
		style.Marks = append(style.Marks, board.Mark{Square: m.Square, Color: c})
	}
	for _, a := range o.Arrows {
		style.Arrows = append(style.Arrows, board.Arrow(a))
	}
	style.Type = compose.Type{Color: style.Theme.Text}
	l := &look{style, o}
	l.setDPI(o.dpi())
	return l, nil
}

func (l *look) setDPI(dpi float64) {
	l.DPI, l.Type.Size = dpi, cmp.Or(l.options.FontSize, Pt(10)).exactPixels(dpi)
}

func showing(never, always bool) board.Showing {
	switch {
	case never:
		return board.Never
	case always:
		return board.Always
	}
	return board.Auto
}

func (o *Options) dpi() float64 {
	if o.Cell.unit == pixel || o.Width.unit == pixel {
		return cmp.Or(o.DPI, 96)
	}
	return cmp.Or(o.DPI, 300)
}

func (o *Options) theme() (*theme.Theme, error) {
	t, err := theme.Load(string(cmp.Or(o.Theme, Light)))
	if err != nil {
		return nil, err
	}
	for i, c := range o.Colors {
		if t.Tiles[i], err = c.or(t.Tiles[i], "a tile's colour"); err != nil {
			return nil, err
		}
	}
	if o.Colors != [4]Color{} {
		t.Ramp, t.Unhatched = t.Tiles, t.Tiles
	}
	if o.Background.given {
		t.SetPaper(o.Background.value)
	}
	return t, nil
}

func (o *Options) checkChoices() error {
	for _, overlay := range o.Show {
		if overlay == "" {
			return errors.New("an overlay in Options.Show has no name; leave it out")
		}
		if err := oneOf("Options.Show", overlay, Legend, Quadrants, Attacks, Diagonals); err != nil {
			return err
		}
	}
	return cmp.Or(
		oneOf("Options.Coords", o.Coords, NumberCoords, ChessCoords, NoCoords),
		oneOf("Options.Numbers", o.Numbers, AutoNumbers, TileNumbers, CellNumbers, NoNumbers),
		oneOf("Options.Theme", o.Theme, Light, Dark, Print),
		oneOf("Options.ColorBy", o.ColorBy, ByOrientation, ByDepth, ByOrder),
		oneOf("Options.Language", o.Language, English, Chinese))
}

// oneOf accepts the choices and the zero value.
func oneOf[T ~string](option string, value T, choices ...T) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return fmt.Errorf("%s cannot be %q; it is one of %q", option, value, choices)
}

func (o *Options) checkSizes() error {
	switch {
	case o.Cell.given() && o.Width.given():
		return errors.New("the size is set twice, by Options.Cell and Options.Width; give one of them")
	case o.DPI != 0 && (o.DPI < 1 || o.DPI > maxDPI || math.IsNaN(o.DPI)):
		return fmt.Errorf("a resolution of %v is out of range; Options.DPI runs from 1 to 10,000", o.DPI)
	case o.Columns < 0:
		return fmt.Errorf("there cannot be %d columns; Options.Columns is 1 or more", o.Columns)
	}
	dpi := o.dpi()
	return cmp.Or(o.Cell.check("Options.Cell", 1, dpi), o.Width.check("Options.Width", 1, dpi),
		o.Margin.check("Options.Margin", 0, dpi), o.FontSize.check("Options.FontSize", 1, dpi))
}

// plainText returns a caption with one kind of line end and of space.
func plainText(caption string) (string, error) {
	if !utf8.ValidString(caption) {
		return "", errors.New("the caption is not UTF-8; save the script that holds it as UTF-8")
	}
	if n := utf8.RuneCountInString(caption); n > MaxCaption {
		return "", fmt.Errorf("the caption has %d characters, past the limit of 1,000; put the rest in the document", n)
	}
	caption = strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\t", " ").Replace(caption))
	for _, r := range caption {
		if unicode.IsControl(r) && r != '\n' {
			return "", fmt.Errorf("the caption holds the control character U+%04X, which cannot be drawn; take it out", r)
		}
	}
	return caption, nil
}

func (l *look) suits(s subject) error {
	for _, overlay := range l.options.Show {
		if forQueens := overlay == Attacks || overlay == Diagonals; forQueens && !s.queens {
			return fmt.Errorf("the overlay %s is for queens; for a tiling, Options.Show takes legend and quadrants", overlay)
		} else if !forQueens && s.queens {
			return fmt.Errorf("the overlay %s is for tilings; for queens, Options.Show takes attacks and diagonals", overlay)
		}
	}
	base, last := l.options.Base, solve.Square{Row: s.rows - 1, Col: s.cols - 1}
	onBoard := func(what string, square solve.Square) error {
		if (solve.Region{Rows: s.rows, Cols: s.cols}).Contains(square) {
			return nil
		}
		return fmt.Errorf("%s %s is off the %s board, whose squares run from %s to %s",
			what, base.Name(square), words.Size(s.rows, s.cols), base.Name(solve.Square{}), base.Name(last))
	}
	for _, m := range l.Marks {
		if err := onBoard("the mark at", m.Square); err != nil {
			return err
		}
	}
	for _, a := range l.Arrows {
		if err := cmp.Or(onBoard("the arrow's start", a.From), onBoard("the arrow's end", a.To)); err != nil {
			return err
		}
		if a.From == a.To {
			return fmt.Errorf("the arrow starts and ends at %s; to point out one square, use Options.Marks", base.Name(a.From))
		}
	}
	return nil
}

// blankScene returns a scene with all that the look decides.
func (l *look) blankScene(title, description string) scene.Scene {
	return scene.Scene{
		DPI: l.DPI, Background: l.Theme.Paper, Title: cmp.Or(l.options.Caption, title),
		Description: plainSpaces(description), Language: string(cmp.Or(l.options.Language, English)),
	}
}
