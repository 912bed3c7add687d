package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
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
	own.Finding.Squares, own.Beside = slices.Clone(o.Finding.Squares), slices.Clone(o.Beside)
	own.Labels, own.Shades = slices.Clone(o.Labels), slices.Clone(o.Shades)
	return own
}

func newLook(o *Options, s subject) (*look, error) {
	l, err := resolve(o)
	if err != nil {
		return nil, err
	}
	l.Type.Setter = l.options.setter()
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
	if o.Finding.Text, err = plainText(o.Finding.Text); err != nil {
		return nil, err
	}
	style := &board.Style{
		Printer: words.Printer{Language: words.Language(o.Language), FromZero: o.Base == solve.FromZero},
		Naming:  board.Naming{Base: o.Base, Chess: o.Coords == ChessCoords},
		Coords:  showing(o.Coords == NoCoords || o.Bare && o.Coords == "", o.Coords != ""),
		Numbers: showing(
			o.Numbers == NoNumbers || o.Bare && cmp.Or(o.Numbers, AutoNumbers) == AutoNumbers,
			o.Numbers == TileNumbers || o.Numbers == CellNumbers,
		),
		EverySquare:  o.Numbers == CellNumbers,
		Coloring:     map[ColorBy]board.Coloring{ByDepth: board.ByDepth, ByOrder: board.ByOrder}[o.ColorBy],
		Unemphasised: o.Plain,
		Quadrants:    slices.Contains(o.Show, Quadrants),
		Attacks:      slices.Contains(o.Show, Attacks),
		Diagonals:    slices.Contains(o.Show, Diagonals),
	}
	if style.Theme, err = o.theme(); err != nil {
		return nil, err
	}
	if err := o.annotate(style); err != nil {
		return nil, err
	}
	style.Type = compose.Type{Color: style.Theme.Text}
	l := &look{style, o}
	l.setDPI(o.dpi())
	return l, nil
}

func (l *look) setDPI(dpi float64) {
	l.DPI, l.Type.Size = dpi, l.options.typeSize(dpi)
	if l.options.Height.given() || len(l.options.Beside) > 0 {
		l.LargestCoords = max(l.Type.Size*0.6, l.Smallest())
	}
}

// typeSize lets words grow with a figure that is measured in pixels, since that is for a screen.
func (o *Options) typeSize(dpi float64) float64 {
	const emsAcross, emsDown, emsInSquare, largestBySquare = 44, 26, 3, 48
	size := cmp.Or(o.FontSize, Pt(10)).exactPixels(dpi)
	switch {
	case o.FontSize.given():
		return size
	case o.Width.unit == pixel && o.Height.given():
		return max(size, min(o.Width.value/emsAcross, o.Height.exactPixels(dpi)/emsDown))
	case o.Width.unit == pixel:
		return max(size, o.Width.value/emsAcross)
	case o.Height.unit == pixel:
		return max(size, o.Height.value/emsDown)
	case o.Cell.unit == pixel:
		return max(size, min(o.Cell.value/emsInSquare, largestBySquare))
	}
	return size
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
	if o.Cell.unit == pixel || o.Width.unit == pixel || o.Height.unit == pixel && !o.Width.given() {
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
		if t.Tiles[i], err = c.or(t.Tiles[i], "Options.Colors"); err != nil {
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
		if overlays := []Overlay{Legend, Quadrants, Attacks, Diagonals}; !slices.Contains(overlays, overlay) {
			return notOneOf("Options.Show", overlay, overlays)
		}
	}
	for _, panel := range o.Beside {
		if panels := []Panel{CodePanel, StatePanel, TreePanel}; !slices.Contains(panels, panel) {
			return notOneOf("Options.Beside", panel, panels)
		}
	}
	return cmp.Or(
		oneOf("Options.Nodes", o.Nodes, BoardNodes, CircleNodes, VectorNodes),
		oneOf("Options.Coords", o.Coords, NumberCoords, ChessCoords, NoCoords),
		oneOf("Options.Numbers", o.Numbers, AutoNumbers, TileNumbers, CellNumbers, NoNumbers),
		oneOf("Options.Theme", o.Theme, Light, Dark, Print, Outline),
		oneOf("Options.ColorBy", o.ColorBy, ByOrientation, ByDepth, ByOrder),
		oneOf("Options.Language", o.Language, English, Chinese))
}

// oneOf accepts the choices and the zero value.
func oneOf[T ~string](option words.Option, value T, choices ...T) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return notOneOf(option, value, choices)
}

func notOneOf[T ~string](option words.Option, value T, choices []T) error {
	return refuse(BadOption, words.NotOneOf(option, words.Quoted(value), words.Names(choices...)))
}

func (o *Options) checkSizes() error {
	switch {
	case o.Cell.given() && o.Width.given():
		return refuse(BadOption, words.SizeSetTwice("Options.Width").For("Options.Cell"))
	case o.Cell.given() && o.Height.given():
		return refuse(BadOption, words.SizeSetTwice("Options.Height").For("Options.Cell"))
	case o.DPI != 0 && (o.DPI < 1 || o.DPI > maxDPI || math.IsNaN(o.DPI)):
		return refuse(BadOption, words.ResolutionOutOfRange(fmt.Sprint(o.DPI), maxDPI).For("Options.DPI"))
	case o.NoText && o.Narrate:
		return refuse(BadOption, words.NarrationIsText.For("Options.NoText"))
	case o.Columns < 0:
		return refuse(BadOption, words.NegativeColumns(o.Columns).For("Options.Columns"))
	}
	dpi := o.dpi()
	return cmp.Or(
		o.Cell.check("Options.Cell", 1, dpi),
		o.Width.check("Options.Width", 1, dpi),
		o.Height.check(
			"Options.Height",
			1,
			dpi,
		),
		o.Margin.check("Options.Margin", 0, dpi),
		o.FontSize.check("Options.FontSize", 1, dpi),
	)
}

// plainText returns a caption with one kind of line end and of space.
func plainText(caption string) (string, error) {
	if !utf8.ValidString(caption) {
		return "", refuse(BadOption, words.CaptionNotUTF8.For("Options.Caption"))
	}
	if n := utf8.RuneCountInString(caption); n > MaxCaption {
		return "", overLimit(MaxCaption, words.CaptionTooLong(n, MaxCaption).For("Options.Caption"))
	}
	caption = strings.TrimSpace(
		strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\t", " ").Replace(caption),
	)
	for _, r := range caption {
		if unicode.IsControl(r) && r != '\n' {
			return "", refuse(BadOption, words.CaptionWithControl(codeOf(r)).For("Options.Caption"))
		}
	}
	return caption, nil
}

func (l *look) suits(s subject) error {
	for _, overlay := range l.options.Show {
		if forQueens := overlay == Attacks || overlay == Diagonals; forQueens && !s.queens {
			return refuse(BadOption, words.OverlayForQueens(string(overlay)).For("Options.Show"))
		} else if !forQueens && s.queens {
			return refuse(BadOption, words.OverlayForTilings(string(overlay)).For("Options.Show"))
		}
	}
	return l.checkAnnotations(s)
}

// blankScene returns a scene with all that the look decides.
func (l *look) blankScene(title, description words.Message) scene.Scene {
	return scene.Scene{
		DPI: l.DPI, Background: l.Theme.Paper, Title: cmp.Or(l.options.Caption, l.Say(title)),
		Description: l.plain(description), Language: string(cmp.Or(l.options.Language, English)),
	}
}

// plain words a message as text, without the spaces that keep a square on one line
// in a picture.
func (l *look) plain(m words.Message) string { return strings.ReplaceAll(l.Say(m), "\u00a0", " ") }
