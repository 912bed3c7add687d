package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// lookFlags are accepted with any output, so that one set serves a whole Makefile.
type lookFlags struct {
	kind    notation.Kind // of the boards that the command draws, if it has only one
	options render.Options
	font    string
	marks   []spotAnd[render.Color]
	arrows  []spotAnd[spot]
}

func (l *lookFlags) add(f *pflag.FlagSet) {
	o, overlays := &l.options, overlaysOf(l.kind)
	f.Var(length(&o.Width), "width", "`LEN`: of the whole figure, such as 8cm, 3in or 600px")
	f.Var(pixels(&o.Cell, 1), "cell", "`PX`: a square's side, in place of --width")
	f.Var(parsed(&o.DPI, parseDPI), "dpi", "`N`: pixels to the inch (300; 96 with a size in px)")
	f.Var(pixels(&o.Margin, 0), "margin", "`PX`: room round the figure")
	f.BoolVar(&o.Bare, "bare", false, "no margin, coordinates or numbers")
	f.Var(choice(&o.Coords, named(render.NumberCoords, render.ChessCoords, render.NoCoords)), "coords", "`KIND`: numbers, chess or none")
	f.Var(choice(&o.Numbers, named(render.AutoNumbers, render.TileNumbers, render.CellNumbers, render.NoNumbers)), "numbers", "`WHERE`: tile ids: auto, tile, cell or none")
	f.Var(choice(&o.Theme, named(render.Light, render.Dark, render.Print)), "theme", "`NAME`: light, dark or print (greys and hatching)")
	f.Var(parsed(&o.Colors, parseColors), "colors", "`A,B,C,D`: for shapes 1 to 4: hex or CSS names")
	f.Var(offering(parsed(&o.Background, render.ParseColor), "none", "white"), "background", "`COLOR`: a colour, or none for transparent")
	f.Var(choice(&o.ColorBy, named(render.ByOrientation, render.ByDepth, render.ByOrder)), "color-by", "`WHAT`: orientation, depth or order")
	f.Var(verbatim(&o.Caption), "caption", "`TEXT`: under the figure")
	f.Var(offering(verbatim(&l.font), "sans", "serif"), "font", "`NAME`: sans, serif, or a TTF, OTF or TTC FILE")
	f.Var(length(&o.FontSize), "font-size", "`LEN`: of captions and labels (10pt)")
	f.Var(choice(&o.Language, named(render.English, render.Chinese)), "lang", "`LANG`: en or zh, for the words in figures")
	f.Var(choices(&o.Show, overlays), "show", "`LIST`: overlays: "+strings.Join(overlays.names, ", "))
	f.Var(repeated(&l.marks, parseSpotAnd(render.ParseColor, "")), "mark", "`R,C[:COLOR]`: frame a square; may repeat")
	f.Var(repeated(&l.arrows, parseSpotAnd(parseSpot, "write an arrow as two squares, such as 1,1:3,4")), "arrow", "`R,C:R,C`: point from one square to another; may repeat")
}

func parseDPI(s string) (float64, error) {
	dpi, err := strconv.ParseFloat(plain(s), 64)
	if err != nil || dpi <= 0 {
		return 0, errors.New("write a number above 0, such as 300")
	}
	return dpi, nil
}

func parseColors(s string) (colors [4]render.Color, err error) {
	names := items(s)
	if len(names) != len(colors) {
		return colors, fmt.Errorf("give four colours, one for each shape, not %d", len(names))
	}
	for i, name := range names {
		if colors[i], err = render.ParseColor(name); err != nil {
			break
		}
	}
	return colors, err
}

// resolve returns the options, checked whether or not a picture is asked for.
func (l *lookFlags) resolve(a *app) (*render.Options, error) {
	o := l.options
	o.Base = a.base
	for _, m := range l.marks {
		o.Marks = append(o.Marks, render.Mark{Square: m.square(a.base), Color: m.extra})
	}
	for _, arrow := range l.arrows {
		o.Arrows = append(o.Arrows, render.Arrow{From: arrow.square(a.base), To: arrow.extra.square(a.base)})
	}
	switch name := plain(l.font); {
	case name == "serif":
		o.Font = render.Serif()
	case name == "" || name == "sans":
	case !strings.ContainsAny(name, `./\`):
		return nil, fmt.Errorf("--font %q: it is sans, serif or the path of a font file%s", l.font, didYouMean(name, "", []string{"sans", "serif"}))
	default:
		err := a.read(l.font, func(r io.Reader) error {
			data, err := io.ReadAll(io.LimitReader(r, notation.MaxInput))
			if err == nil {
				o.Font, err = render.ParseFont(data)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return &o, o.Check()
}

func overlaysOf(kind notation.Kind) menu[render.Overlay] {
	switch kind {
	case notation.TilingKind:
		return named(render.Legend, render.Quadrants)
	case notation.QueensKind:
		return named(render.Attacks, render.Diagonals)
	}
	return named(render.Legend, render.Quadrants, render.Attacks, render.Diagonals)
}

// suit refuses the other kind's overlays, even where no picture would show them.
func (l *lookFlags) suit(kind notation.Kind) error {
	own := overlaysOf(kind)
	for _, overlay := range l.options.Show {
		if !slices.Contains(own.values, overlay) {
			return fmt.Errorf("--show %s does not suit this kind of board, which has %s", overlay, strings.Join(own.names, " and "))
		}
	}
	return nil
}
