package render

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/refusal"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// Check reports whether the options are sound in themselves. Making a figure
// checks that too, and that they suit its board.
func (o *Options) Check() error {
	_, err := o.resolve()
	return public(o.base(), err)
}

// TileColors returns the colours that shapes 1 to 4 get when coloured by orientation.
func (o *Options) TileColors() (colors [4]Color, err error) {
	l, err := o.resolve()
	if err != nil {
		return colors, public(o.base(), err)
	}
	for i, c := range l.Theme.Tiles {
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

// lookFor returns the look that the options give, if they suit the subject.
func (o *Options) lookFor(subject look.Subject) (*look.Look, error) {
	l, err := o.resolve()
	if option := cmp.Or(o, &Options{}).firstAnnotation(); err == nil && option != "" && subject.Rows == 0 {
		err = refusal.BadOption(option, words.NoSquaresToMark)
	}
	if err == nil {
		err = cmp.Or(cmp.Or(o, &Options{}).checkOverlays(subject), l.Suits(subject))
	}
	if err != nil {
		return nil, public(o.base(), err)
	}
	return look.New(l, cmp.Or(o, &Options{}).fonts()), nil
}

func (o *Options) fonts() look.Fonts {
	return look.Fonts{Faces: [2]text.Font{o.Font.face(), o.FallbackFont.face()}, Serif: o.Font.serif}
}

// resolve checks the options, and turns each into what drawing needs. It loads no font.
func (o *Options) resolve() (l look.Look, err error) {
	o = cmp.Or(o, &Options{})
	numbers := cmp.Or(o.Numbers, AutoNumbers)
	l = look.Look{
		Printer:     words.Printer{Language: words.Language(o.Language), FromZero: o.Base == solve.FromZero},
		Size:        o.size(),
		Naming:      look.Naming{Base: o.Base, Chess: o.Coords == ChessCoords},
		Coords:      showing(o.Coords == NoCoords || o.Bare && o.Coords == "", o.Coords != ""),
		Numbers:     showing(numbers == NoNumbers || o.Bare && numbers == AutoNumbers, numbers != AutoNumbers),
		EverySquare: numbers == CellNumbers,
		Coloring:    map[ColorBy]look.Coloring{ByDepth: look.ByDepth, ByOrder: look.ByOrder}[o.ColorBy],

		Legend: slices.Contains(o.Show, Legend), Quadrants: slices.Contains(o.Show, Quadrants),
		Attacks: slices.Contains(o.Show, Attacks), Diagonals: slices.Contains(o.Show, Diagonals),

		Finding: look.Finding{Squares: slices.Clone(o.Finding.Squares)},
		NoText:  o.NoText, Columns: o.Columns, Letters: o.Letters, Narrate: o.Narrate, Plain: o.Plain, Code: o.Code.code,

		CodePanel:  slices.Contains(o.Beside, CodePanel),
		StatePanel: slices.Contains(o.Beside, StatePanel),
		TreePanel:  slices.Contains(o.Beside, TreePanel),
		Nodes:      map[NodeKind]look.NodeKind{BoardNodes: look.BoardNodes, CircleNodes: look.CircleNodes, VectorNodes: look.VectorNodes}[o.Nodes],
	}
	if err := cmp.Or(o.checkChoices(), l.Size.Check()); err != nil {
		return l, err
	}
	if l.Caption, err = plainText(o.Caption); err != nil {
		return l, err
	}
	if l.Caption, err = o.withFormulas(l.Caption, "Options.Caption"); err != nil {
		return l, err
	}
	if l.Finding.Text, err = plainText(o.Finding.Text); err != nil {
		return l, err
	}
	if l.Theme, err = o.theme(); err != nil {
		return l, err
	}
	l.Annotations, err = o.annotations(l.Theme)
	return l, err
}

func (o *Options) size() look.Size {
	return look.Size{
		Cell: o.Cell.length, Width: o.Width.length, Height: o.Height.length, Margin: o.Margin.length,
		FontSize: o.FontSize.length, DPI: o.DPI, Vector: o.Vector, Bare: o.Bare,
	}
}

func showing(never, always bool) look.Showing {
	switch {
	case never:
		return look.Never
	case always:
		return look.Always
	}
	return look.Auto
}

func (o *Options) theme() (*theme.Theme, error) {
	t, err := theme.Load(string(cmp.Or(o.Theme, Light)))
	if err != nil {
		return nil, err
	}
	colorOr := func(c Color, own scene.Color, option words.Option) scene.Color {
		color, refused := c.or(own, option)
		err = cmp.Or(err, refused)
		return color
	}
	if o.Background.given {
		t.SetPaper(o.Background.value)
	}
	if o.Accent.given {
		t.SetAccent(colorOr(o.Accent, t.Focus, "Options.Accent"))
	}
	if o.Squares != [2]Color{} {
		t.SetSquares(colorOr(o.Squares[0], t.Light, "Options.Squares"), colorOr(o.Squares[1], t.Dark, "Options.Squares"))
	}
	if o.Colors != [4]Color{} {
		for i, c := range o.Colors {
			t.Tiles[i] = colorOr(c, t.Tiles[i], "Options.Colors")
		}
		t.Ramp, t.Unhatched = t.Tiles, t.Tiles
	}
	return t, err
}

func (o *Options) annotations(t *theme.Theme) (a look.Annotations, err error) {
	colorOf := func(c Color, own scene.Color, option words.Option) scene.Color {
		color, refused := c.or(own, option)
		err = cmp.Or(err, refused)
		return color
	}
	for _, m := range o.Marks {
		a.Marks = append(a.Marks, look.Mark{Square: m.Square, Color: colorOf(m.Color, t.Note, "Options.Marks")})
	}
	for _, arrow := range o.Arrows {
		a.Arrows = append(a.Arrows, look.Arrow{From: arrow.From, To: arrow.To, Color: colorOf(arrow.Color, t.Note, "Options.Arrows")})
	}
	for _, s := range o.Shades {
		a.Shades = append(a.Shades, look.Shade{From: s.From, To: s.To, Color: colorOf(s.Color, t.Focus, "Options.Shades")})
	}
	labelled := map[solve.Square]bool{}
	for _, l := range o.Labels {
		plain, refused := plainText(l.Text)
		marked, badFormula := o.withFormulas(plain, "Options.Labels")
		switch {
		case badFormula != nil:
			err = cmp.Or(err, badFormula)
		case refused != nil || plain == "" || utf8.RuneCountInString(text.Plain(marked)) > MaxLabel:
			err = cmp.Or(err, refusal.BadOption("Options.Labels", words.BadLabel(words.Square(l.Square), MaxLabel)))
		case labelled[l.Square]:
			err = cmp.Or(err, refusal.BadOption("Options.Labels", words.LabelledTwice(words.Square(l.Square))))
		}
		labelled[l.Square], a.Labels = true, append(a.Labels, look.Label{Square: l.Square, Text: marked})
	}
	for _, b := range o.Braces {
		plain, refused := plainText(b.Text)
		if refused != nil {
			err = cmp.Or(err, refusal.BadOption("Options.Braces", words.BadBrace(words.Square(b.From), MaxCaption)))
		}
		marked, badFormula := o.withFormulas(plain, "Options.Braces")
		err, a.Braces = cmp.Or(err, badFormula), append(a.Braces, look.Brace{From: b.From, To: b.To, Text: marked})
	}
	return a, err
}
