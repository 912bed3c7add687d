package cli

import (
	"cmp"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// lookFlags are accepted with any output, and one that does nothing gets a note.
type lookFlags struct {
	job.Look
	font string
	all  []flag
}

// flags offers the overlays of one kind of board, or with no kind those of both.
func (l *lookFlags) flags(kind notation.Kind) []flag {
	o, overlays := &l.Options, named(job.Overlays(kind)...)
	coords := named(render.NumberCoords, render.ChessCoords, render.NoCoords)
	numbers := named(render.AutoNumbers, render.TileNumbers, render.CellNumbers, render.NoNumbers)
	themes := named(render.Light, render.Dark, render.Print, render.Outline)
	colorings := named(render.ByOrientation, render.ByDepth, render.ByOrder)
	return l.keep([]flag{
		option("width", "LEN", words.FlagWidth, parsed(&o.Width, parseLength)),
		option("height", "LEN", words.FlagHeight, parsed(&o.Height, parseLength)),
		option("cell", "PX", words.FlagCell, pixels(&o.Cell, 1)),
		option("dpi", "N", words.FlagDPI, parsed(&o.DPI, parseDPI)),
		option("margin", "PX", words.FlagMargin, pixels(&o.Margin, 0)),
		toggle("bare", words.FlagBare, &o.Bare),
		option("coords", "KIND", words.FlagCoords, choice(&o.Coords, coords)).actingOn(job.SquareNames),
		option("numbers", "WHERE", words.FlagNumbers, choice(&o.Numbers, numbers)).actingOn(job.Tiles),
		option("theme", "NAME", words.FlagTheme, choice(&o.Theme, themes)).actingOn(job.Colors),
		option("colors", "A,B,C,D", words.FlagColors, parsed(&o.Colors, parseColors)).actingOn(job.TileColors),
		option("background", "COLOR", words.FlagBackground,
			offering(parsed(&o.Background, render.ParseColor), "none", "white")),
		option("color-by", "WHAT", words.FlagColorBy, choice(&o.ColorBy, colorings)).actingOn(job.Tiles),
		option("font", "NAME|FILE", words.FlagFont, offering(verbatim(&l.font), "sans", "serif")),
		option("font-size", "LEN", words.FlagFontSize, parsed(&o.FontSize, parseFontSize)),
		option("show", "LIST", words.FlagShow(overlays.list()), choices(&o.Show, overlays)),
	})
}

func (l *lookFlags) annotationFlags() []flag {
	return l.keep([]flag{
		option("caption", "TEXT", words.FlagCaption, verbatim(&l.Options.Caption)),
		toggle("no-text", words.FlagNoText, &l.Options.NoText),
		option("label", "R,C:TEXT", words.FlagLabel, repeated(&l.Labels, parseLabel)).actingOn(job.Boards),
		option("mark", "R,C[:COLOR]", words.FlagMark, repeated(&l.Marks, parseMark)).actingOn(job.Boards),
		option("arrow", "R,C:R,C", words.FlagArrow, repeated(&l.Arrows, parseSpan)).actingOn(job.Boards),
		option("shade", "R,C:R,C", words.FlagShade, repeated(&l.Shades, parseSpan)).actingOn(job.Boards),
	})
}

func (l *lookFlags) keep(flags []flag) []flag {
	l.all = append(l.all, flags...)
	return flags
}

func parseLength(s string) (render.Length, error) { return render.ParseLength(plain(s)) }

// parseFontSize also takes the sizes that a Chinese word processor lists, as in 五号, 5号 and 小四.
func parseFontSize(s string) (render.Length, error) {
	name, numbered := strings.CutSuffix(plain(s), "号")
	if numbered || strings.HasPrefix(name, "小") {
		name = strings.NewReplacer(
			"1",
			"一",
			"2",
			"二",
			"3",
			"三",
			"4",
			"四",
			"5",
			"五",
			"6",
			"六",
			"7",
			"七",
			"8",
			"八",
		).Replace(
			name,
		)
	}
	points, ok := map[string]float64{
		"初": 42, "小初": 36, "一": 26, "小一": 24, "二": 22, "小二": 18, "三": 16, "小三": 15,
		"四": 14, "小四": 12, "五": 10.5, "小五": 9, "六": 7.5, "小六": 6.5, "七": 5.5, "八": 5,
	}[name]
	if ok {
		return render.Pt(points), nil
	}
	length, err := parseLength(s)
	if err != nil {
		return length, words.Comma(words.Of(err), words.OrChineseSize)
	}
	return length, nil
}

func parseDPI(s string) (float64, error) {
	dpi, err := strconv.ParseFloat(plain(s), 64)
	if err != nil || dpi <= 0 {
		return 0, words.WritePositive
	}
	return dpi, nil
}

func parseColors(s string) (colors [4]render.Color, err error) {
	names := items(s)
	if len(names) != len(colors) {
		return colors, words.WriteFourColors(len(names))
	}
	for i, name := range names {
		if colors[i], err = render.ParseColor(name); err != nil {
			break
		}
	}
	return colors, err
}

func parseMark(s string) (m job.Mark, err error) {
	m.Spot, m.Color, err = parseSpotAnd(s, render.ParseColor)
	return m, err
}

// parseSpan reads "R,C:R,C" or "R,C:R,C:COLOR".
func parseSpan(s string) (span job.Span, err error) {
	if !strings.Contains(plain(s), ":") {
		return span, words.WriteArrow
	}
	from, to, err := parseSpotAnd(s, parseMark)
	return job.Span{From: from, To: to.Spot, Color: to.Color}, err
}

// parseLabel keeps the text as it was typed, colons and all.
func parseLabel(s string) (l job.Label, err error) {
	i := strings.IndexAny(s, ":：")
	if i < 0 {
		return l, words.WriteLabel
	}
	_, colon := utf8.DecodeRuneInString(s[i:])
	l.Text = s[i+colon:]
	l.Spot, err = parseSpot(s[:i])
	return l, err
}

func (l *lookFlags) resolve(a *app) (look job.Look, err error) {
	look = l.Look
	for _, f := range l.all {
		if f.isGiven() && f.name != "show" { // what an overlay needs depends on which it is
			look.Given = append(look.Given, job.Given{Option: words.Option("--" + f.name), Needs: cmp.Or(f.needs, job.Picture)})
		}
	}
	o := &look.Options
	o.Base, o.Language, o.FallbackFont = a.base, render.Language(a.language), a.FallbackFont
	o.Font, err = a.font(l.font)
	return look, err
}

// font takes a built-in font, a file, or an installed family.
func (a *app) font(name string) (font render.Font, err error) {
	switch {
	case plain(name) == "" || plain(name) == "sans":
		return font, nil
	case plain(name) == "serif":
		return render.Serif(), nil
	case strings.ContainsAny(name, `./\`):
		err := job.Read(a, name, func(r io.Reader) error {
			data, err := job.FontData(r)
			if err == nil {
				font, err = render.ParseFont(data)
			}
			return err
		})
		if err != nil {
			return font, words.About(job.InputName(name), err)
		}
		return font, nil
	case a.InstalledFont == nil:
		err = words.FontNotInstalled(words.Quoted(name))
	default:
		font, err = a.InstalledFont(name)
	}
	if err != nil {
		return font, suggesting(words.Of(err), closest(plain(name), []string{"sans", "serif"}))
	}
	return font, nil
}
