package render

import (
	"cmp"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// Check reports whether the options are valid by themselves. Making a figure checks that too, and also checks that
// they suit its board.
func (o *Options) Check() error {
	_, err := o.resolve()
	return public(o.base(), err)
}

// TileColors returns the colours that shapes 1 to 4 get when coloured by orientation.
func (o *Options) TileColors() (colors [4]Color, err error) {
	st, err := o.resolve()
	if err != nil {
		return colors, public(o.base(), err)
	}
	for i, c := range st.Theme.Tiles {
		colors[i] = Color{c, true}
	}
	return colors, nil
}

func (o *Options) base() solve.Base { return cmp.Or(o, &Options{}).Base }

// clone returns options that share nothing with the caller's.
func (o *Options) clone() Options {
	own := *cmp.Or(o, &Options{})
	own.Show, own.Marks, own.Arrows = slices.Clone(own.Show), slices.Clone(own.Marks), slices.Clone(own.Arrows)
	own.Finding.Squares, own.Beside = slices.Clone(own.Finding.Squares), slices.Clone(own.Beside)
	own.Labels, own.Shades, own.Braces = slices.Clone(own.Labels), slices.Clone(own.Shades), slices.Clone(own.Braces)
	return own
}

// styleFor returns the style that the options give, if they suit the board.
func (o *Options) styleFor(spec boardSpec) (*style.Style, error) {
	st, err := o.resolve()
	if o = cmp.Or(o, &Options{}); err == nil {
		err = cmp.Or(checkOnBoard(o.annotations(), spec), o.checkOverlays(spec), o.Fill.checkOnBoard(spec))
	}
	if err != nil {
		return nil, public(o.base(), err)
	}
	return style.New(st, o.fonts()), nil
}

func (o *Options) fonts() style.Fonts {
	return style.Fonts{Faces: [2]text.Font{o.Font.face(), o.FallbackFont.face()}, Serif: o.Font.serif}
}

// resolve checks the options, and turns each into what drawing needs. It loads no font.
func (o *Options) resolve() (st style.Style, err error) {
	o = cmp.Or(o, &Options{})
	numbers := cmp.Or(o.Numbers, AutoNumbers)
	st = style.Style{
		Printer:     words.Printer{Language: words.Language(o.Language), FromZero: o.Base == solve.FromZero},
		Size:        o.size(),
		Naming:      style.Naming{Base: o.Base, Chess: o.Coords == ChessCoords},
		Coords:      showing(o.Coords == NoCoords || o.Bare && o.Coords == "", o.Coords != ""),
		Numbers:     showing(numbers == NoNumbers || o.Bare && numbers == AutoNumbers, numbers != AutoNumbers),
		EverySquare: numbers == CellNumbers,
		Coloring:    map[ColorBy]style.Coloring{ByDepth: style.ByDepth, ByOrder: style.ByOrder}[o.ColorBy],
		Fill:        o.Fill.fill,

		Legend: slices.Contains(o.Show, Legend), Quadrants: slices.Contains(o.Show, Quadrants),
		Attacks: slices.Contains(o.Show, Attacks), Diagonals: slices.Contains(o.Show, Diagonals),

		Finding: style.Finding{Squares: slices.Clone(o.Finding.Squares)},
		NoText:  o.NoText, Columns: o.Columns, Letters: o.Letters,
		Narrate: o.Narrate, Plain: o.Plain, Code: o.Code.code,

		CodePanel:  slices.Contains(o.Beside, CodePanel),
		StatePanel: slices.Contains(o.Beside, StatePanel),
		TreePanel:  slices.Contains(o.Beside, TreePanel),
		Nodes: map[NodeKind]style.NodeKind{
			BoardNodes: style.BoardNodes, CircleNodes: style.CircleNodes, VectorNodes: style.VectorNodes,
		}[o.Nodes],
	}
	if err := cmp.Or(o.checkChoices(), st.Size.Check(), o.Fill.err); err != nil {
		return st, err
	}
	if st.Caption, err = plainText(o.Caption); err != nil {
		return st, err
	}
	if st.Caption, err = o.withFormulas(st.Caption, "Options.Caption"); err != nil {
		return st, err
	}
	if st.Finding.Text, err = plainText(o.Finding.Text); err != nil {
		return st, err
	}
	if st.Theme, err = o.theme(); err != nil {
		return st, err
	}
	st.Annotations, err = o.overlays(st.Theme)
	return st, err
}

func (o *Options) size() style.Size {
	return style.Size{
		Cell: o.Cell.length, Width: o.Width.length, Height: o.Height.length, Margin: o.Margin.length,
		FontSize: o.FontSize.length, DPI: o.DPI, Vector: o.Vector, Bare: o.Bare,
	}
}

func showing(never, always bool) style.Showing {
	switch {
	case never:
		return style.Never
	case always:
		return style.Always
	}
	return style.Auto
}

func (o *Options) theme() (*theme.Theme, error) {
	t, err := theme.Load(string(cmp.Or(o.Theme, Light)))
	if err != nil {
		return nil, err
	}
	colorOr := func(c Color, own scene.Color, option words.Option) scene.Color {
		color, colorErr := c.or(own, option)
		err = cmp.Or(err, colorErr)
		return color
	}
	if o.Background.given {
		t.SetPaper(o.Background.value)
	}
	if o.Accent.given {
		t.SetAccent(colorOr(o.Accent, t.Focus, "Options.Accent"))
	}
	if o.Squares != [2]Color{} {
		light := colorOr(o.Squares[0], t.Light, "Options.Squares")
		dark := colorOr(o.Squares[1], t.Dark, "Options.Squares")
		t.SetSquares(light, dark)
	}
	if o.Colors != [4]Color{} {
		for i, c := range o.Colors {
			t.Tiles[i] = colorOr(c, t.Tiles[i], "Options.Colors")
		}
		t.Ramp, t.Unhatched = t.Tiles, t.Tiles
	}
	return t, err
}
