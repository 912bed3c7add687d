package cli

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// An option is one row of the table: all that there is to know of a flag. Parsing, help,
// completion, the checks of what applies, and the web page's menus are made from it.
type option struct {
	name, letter string
	arg          string // what help calls its value; a switch has none
	value        *value
	help         words.Message
	in           commandSet // the commands that list it
	needs        job.Need   // what the outputs must show for it to do anything
	goNames      string     // what the libraries' messages call it, parted by spaces
	section      section    // filled in by optionsOf
}

// A section is the options that help lists under one heading.
type section int

const (
	problemSection section = iota
	resultSection
	outputSection
	lookSection
	annotationSection
	stepsSection
	sectionCount
)

// isLook reports whether the option belongs to the look. Every command accepts those, even
// one that does not list them, so that one set of flags serves all calls.
func (o option) isLook() bool { return o.section == lookSection || o.section == annotationSection }

// exclusive lists the options of which a call may give only one.
var exclusive = [][]string{
	{"count", "solution", "all", "empty"}, {"count", "solution", "limit", "empty"}, {"step", "sheet", "pages"}, {"step", "animate"},
	{"problem", "board"},
}

// table returns every option, in the order of help, with the choices that suit a command and
// with its value bound to this call. A flag that means different things to two commands has two rows.
func (a *app) table(c *command) [sectionCount][]option {
	var (
		o         = &a.Options
		forms     = named(notation.Grid, notation.Shapes, notation.Tiles, notation.Queens, notation.Columns, notation.Count)
		methods   = named(notation.RequireMethod, notation.RequireOrder)
		turns     = spelled(solve.RowByRow, solve.ColorByColor).usually("row")
		formats   = named(c.formats...)
		bases     = menu[solve.Base]{names: []string{"0", "1"}, values: []solve.Base{solve.FromZero, solve.FromOne}, usual: "1"}
		coords    = named(render.NumberCoords, render.ChessCoords, render.NoCoords)
		numbers   = named(render.AutoNumbers, render.TileNumbers, render.CellNumbers, render.NoNumbers)
		themes    = named(render.Light, render.Dark, render.Print, render.Outline).usually("light")
		colorings = named(render.ByOrientation, render.ByDepth, render.ByOrder).usually("orientation")
		overlays  = named(job.Overlays(c.kind)...)
		panels    = named(render.CodePanel, render.StatePanel, render.TreePanel)
		nodes     = named(render.BoardNodes, render.CircleNodes, render.VectorNodes)
	)
	return [...][]option{
		problemSection: {
			{name: "as", arg: "FORM", value: choice(&a.Reading.As, forms), help: words.FlagAs(forms.list()), in: readers, goNames: "ReadOptions.As"},
			{name: "size", arg: "SIZE", value: parsed(&a.Size, parseSize), help: words.FlagSize, in: readers, goNames: "ReadOptions.Rows"},
			{name: "k", letter: "k", arg: "K", value: optional(&a.k, atLeast(0)), help: words.FlagK, in: tromino | readers | lesson},
			{name: "hole", arg: "R,C", value: a.hole("none", "random").offering("none", "random"), help: words.FlagTrominoHole, in: tromino},
			{name: "hole", arg: "R,C", value: a.hole("none"), help: words.FlagHoleWanted, in: readers, goNames: "ReadOptions.Hole"},
			{name: "hole", arg: "R,C", value: a.hole(), help: words.FlagHole, in: lesson, goNames: "LessonOptions.Hole"},
			{name: "problem", arg: "FILE", value: verbatim(&a.ProblemFile), help: words.FlagProblem, in: readers, goNames: "ReadOptions.Start"},
			{name: "tile", arg: "R,C,SHAPE", value: repeated(&a.Tiles, parseTile), help: words.FlagTile, in: tromino},
			{name: "double", value: toggle(&a.Double), help: words.FlagDouble, in: queens | readers | cost, goNames: "PuzzleOptions.Double ReadOptions.Double"},
			{name: "board", arg: "FILE", value: verbatim(&a.ProblemFile), help: words.FlagBoard, in: queens | readers, goNames: "ReadOptions.Puzzle"},
			{name: "blocked-symbol", arg: "C", value: verbatim(&a.BlockedSymbol), help: words.FlagBlockedSymbol, in: queens | readers, goNames: "BoardOptions.BlockedSymbol"},
			{name: "block", arg: "R,C", value: a.blocks(true), help: words.FlagBlockOrRandom, in: queens},
			{name: "block", arg: "R,C", value: a.blocks(false), help: words.FlagBlock, in: readers},
			{name: "encoding", arg: "NAME", value: verbatim(&a.Encoding).offering("utf-8", "utf-16le", "utf-16be", "gbk", "gb18030", "big5"),
				help: words.FlagEncoding, in: everywhere, goNames: "BoardOptions.Encoding ReadOptions.Encoding"},
			{name: "place", arg: "R,C[:COLOR]", value: repeated(&a.Placed, parseQueen), help: words.FlagPlace, in: queens | readers, goNames: "ReadOptions.Given"},
			{name: "place", arg: "R,C", value: repeated(&a.Placed, parsePlainQueen), help: words.FlagLessonQueen, in: lesson, goNames: "LessonOptions.Queens"},
			{name: "turns", arg: "ORDER", value: choice(&a.Turns, turns), help: words.FlagTurns, in: queens | cost, goNames: "PuzzleOptions.Turns"},
			{name: "seed", arg: "TEXT", value: parsed(&a.Seed, parseSeed), help: words.FlagSeed, in: tromino | queens},
			{name: "empty", value: toggle(&a.Empty), help: words.FlagEmptyBoard, in: tromino},
			{name: "require", arg: "WHAT", value: choice(&a.Reading.Require, methods), help: words.FlagRequire, in: readers, goNames: "ReadOptions.Require"},
			{name: "solution", arg: "I", value: parsed(&a.Solution, atLeast(1)), help: words.FlagPick, in: draw},
			{name: "all", value: toggle(&a.All), help: words.FlagAllWanted, in: check, goNames: "ReadOptions.All"},
			{name: "compare", value: toggle(&a.Compare), help: words.FlagCompare, in: readers},
			{name: "unfinished", value: toggle(&a.Reading.Unfinished), help: words.FlagUnfinished, in: draw, goNames: "ReadOptions.Unfinished"},
			{name: "explain", value: toggle(&a.Explain), help: words.FlagExplain, in: readers},
			{name: "columns", arg: "M", value: parsed(&o.Columns, atLeast(1)), help: words.FlagColumns, in: lesson, needs: job.SeveralBoards},
		},
		resultSection: {
			{name: "count", value: toggle(&a.Count), help: words.FlagCount, in: queens},
			{name: "solution", arg: "I", value: parsed(&a.Solution, atLeast(1)), help: words.FlagSolution, in: queens},
			{name: "all", value: toggle(&a.All), help: words.FlagAll, in: queens},
			{name: "limit", arg: "M", value: parsed(&a.Limit, atLeast(1)), help: words.FlagLimit, in: queens},
			{name: "unique", value: toggle(&a.Unique), help: words.FlagUnique, in: queens},
			{name: "empty", value: toggle(&a.Empty), help: words.FlagEmptyPosition, in: queens},
		},
		outputSection: {
			{name: "output", letter: "o", arg: "FILE", value: repeated(&a.outputNames, asTyped), help: words.FlagOutput(extensions(c.formats)), in: everywhere},
			{name: "format", arg: "NAME", value: choice(&a.format, formats), help: words.FlagFormat(formats.list()), in: everywhere, goNames: "WriteOptions.Format"},
			{name: "base", arg: "N", value: choice(&o.Base, bases), help: words.FlagBase, in: everywhere, goNames: "Options.Base"},
			a.languageOption(),
			{name: "timeout", arg: "D", value: parsed(&a.timeout, parseDuration), help: words.FlagTimeout, in: everywhere},
			{name: "quiet", letter: "q", value: toggle(&a.quiet), help: words.FlagQuiet, in: everywhere},
		},
		lookSection: {
			{name: "width", arg: "LEN", value: parsed(&o.Width, parseLength), help: words.FlagWidth, in: figures, needs: job.Picture, goNames: "Options.Width"},
			{name: "height", arg: "LEN", value: parsed(&o.Height, parseLength), help: words.FlagHeight, in: figures, needs: job.Picture, goNames: "Options.Height"},
			{name: "cell", arg: "LEN", value: parsed(&o.Cell, parseCell), help: words.FlagCell, in: boards, needs: job.Picture, goNames: "Options.Cell"},
			{name: "dpi", arg: "N", value: parsed(&o.DPI, parseDPI), help: words.FlagDPI, in: figures, needs: job.Picture, goNames: "Options.DPI"},
			{name: "margin", arg: "PX", value: parsed(&o.Margin, pixels(0)), help: words.FlagMargin, in: figures, needs: job.Picture, goNames: "Options.Margin"},
			{name: "bare", value: toggle(&o.Bare), help: words.FlagBare, in: boards, needs: job.Picture},
			{name: "coords", arg: "KIND", value: choice(&o.Coords, coords), help: words.FlagCoords, in: boards, needs: job.SquareNames, goNames: "Options.Coords"},
			{name: "numbers", arg: "WHERE", value: choice(&o.Numbers, numbers), help: words.FlagNumbers, in: boards, needs: job.Tiles, goNames: "Options.Numbers"},
			{name: "theme", arg: "NAME", value: choice(&o.Theme, themes), help: words.FlagTheme, in: figures, needs: job.Colors, goNames: "Options.Theme"},
			{name: "colors", arg: "A,B,C,D", value: parsed(&o.Colors, parseColors), help: words.FlagColors, in: boards, needs: job.TileColors, goNames: "Options.Colors"},
			{name: "squares", arg: "LIGHT,DARK", value: parsed(&o.Squares, parseSquares), help: words.FlagSquares, in: boards &^ tromino, needs: job.Chequer, goNames: "Options.Squares"},
			{name: "accent", arg: "COLOR", value: parsed(&o.Accent, parseColor), help: words.FlagAccent, in: figures, needs: job.Picture, goNames: "Options.Accent"},
			{name: "background", arg: "COLOR", value: parsed(&o.Background, render.ParseColor).offering("none", "white"),
				help: words.FlagBackground, in: figures, needs: job.Picture, goNames: "Options.Background"},
			{name: "color-by", arg: "WHAT", value: choice(&o.ColorBy, colorings), help: words.FlagColorBy, in: boards, needs: job.Tiles, goNames: "Options.ColorBy"},
			{name: "font", arg: "NAME|FILE", value: verbatim(&a.fontName).offering("sans", "serif"), help: words.FlagFont, in: figures, needs: job.Picture, goNames: "Options.Font"},
			{name: "font-size", arg: "LEN", value: parsed(&o.FontSize, parseFontSize), help: words.FlagFontSize, in: figures, needs: job.Picture, goNames: "Options.FontSize"},
			// What an overlay needs depends on which it is.
			{name: "show", arg: "LIST", value: choices(&o.Show, overlays), help: words.FlagShow(overlays.list()), in: boards, goNames: "Options.Show"},
			// What does not apply of a style is passed over.
			{name: "style", arg: "FILE", value: unlessEmpty(&a.styleFile), help: words.FlagStyle, in: figures},
		},
		annotationSection: {
			{name: "caption", arg: "TEXT", value: verbatim(&o.Caption), help: words.FlagCaption, in: figures, needs: job.Picture, goNames: "Options.Caption"},
			{name: "math", value: toggle(&o.Math), help: words.FlagMath, in: figures, needs: job.Picture},
			{name: "no-text", value: toggle(&o.NoText), help: words.FlagNoText, in: boards, needs: job.Picture, goNames: "Options.NoText"},
			{name: "label", arg: "R,C:TEXT", value: repeated(&a.Labels, parseLabel), help: words.FlagLabel, in: boards, needs: job.Boards, goNames: "Options.Labels"},
			{name: "mark", arg: "R,C[:COLOR]", value: repeated(&a.Marks, parseMark), help: words.FlagMark, in: boards, needs: job.Boards, goNames: "Options.Marks"},
			{name: "arrow", arg: "R,C:R,C", value: repeated(&a.Arrows, parseSpan[render.Arrow]), help: words.FlagArrow, in: boards, needs: job.Boards, goNames: "Options.Arrows"},
			{name: "shade", arg: "R,C:R,C", value: repeated(&a.Shades, parseShade), help: words.FlagShade, in: boards, needs: job.Boards, goNames: "Options.Shades"},
			{name: "brace", arg: "R,C:R,C:TEXT", value: repeated(&a.Braces, parseBrace), help: words.FlagBrace, in: boards, needs: job.Boards, goNames: "Options.Braces"},
		},
		stepsSection: {
			{name: "by", arg: "UNIT", value: choice(&a.By, c.units), help: words.FlagBy(c.units.list()), in: runs, needs: job.AnySteps},
			{name: "narrate", value: toggle(&o.Narrate), help: words.FlagNarrate, in: runs, needs: job.RoomForNarration, goNames: "Options.Narrate"},
			{name: "plain", value: toggle(&o.Plain), help: words.FlagPlain, in: runs | join, needs: job.Emphasis},
			{name: "beside", arg: "LIST", value: choices(&o.Beside, panels), help: words.FlagBeside(panels.list()), in: runs, needs: job.DrawnSteps, goNames: "Options.Beside"},
			{name: "code", arg: "FILE", value: unlessEmpty(&a.CodeFile), help: words.FlagCode, in: runs, needs: job.CodePanel},
			{name: "step", arg: "N", value: optional(&a.Step, parseStep).offering("last"), help: words.FlagStep, in: boards, needs: job.OneStep},
			{name: "steps", arg: "A:B", value: &value{set: a.selectSteps}, help: words.FlagSteps, in: boards, needs: job.ManySteps, goNames: "Selection.Count"},
			{name: "sheet", value: toggle(&a.Sheet), help: words.FlagSheet, in: runs | join, needs: job.SheetOutput},
			{name: "columns", arg: "M", value: parsed(&o.Columns, atLeast(1)), help: words.FlagColumns, in: runs | join, needs: job.SeveralBoards, goNames: "Options.Columns"},
			{name: "pages", value: toggle(&a.Pages), help: words.FlagPages, in: boards, needs: job.PagedOutput},
			{name: "tree", value: toggle(&a.Tree), help: words.FlagTree, in: runs, needs: job.RoomForTree},
			{name: "nodes", arg: "KIND", value: choice(&o.Nodes, nodes), help: words.FlagNodes(nodes.list()), in: runs, needs: job.DrawnTree, goNames: "Options.Nodes"},
			{name: "depth", arg: "D", value: parsed(&a.Levels, parseDepth), help: words.FlagDepth, in: runs, needs: job.AnyTree, goNames: "Tree.levels"},
			{name: "smooth", value: toggle(&a.Play.Smooth), help: words.FlagSmooth, in: runs | join, needs: job.TimedOutput},
			{name: "animate", value: toggle(&a.Animate), help: words.FlagAnimate, in: boards, needs: job.AnimatedSVG},
			{name: "fps", arg: "N", value: parsed(&a.FPS, parseRate), help: words.FlagFPS, in: boards, needs: job.VideoOutput},
			{name: "delay", arg: "D", value: parsed(&a.Play.Delay, parseDuration), help: words.FlagDelay, in: boards, needs: job.PlayedOutput, goNames: "PlayOptions.Delay"},
			{name: "hold", arg: "D", value: parsed(&a.Play.Hold, parseDuration), help: words.FlagHold, in: boards, needs: job.TimedOutput, goNames: "PlayOptions.Hold"},
			{name: "loop", arg: "N", value: parsed(&a.Play.Plays, atLeast(0)), help: words.FlagLoop, in: boards, needs: job.LoopedOutput, goNames: "PlayOptions.Plays"},
			{name: "max-frames", arg: "M", value: parsed(&a.Selection.MaxFrames, atLeast(2)), help: words.FlagMaxFrames, in: runs | join, needs: job.ManySteps, goNames: "Selection.MaxFrames"},
		},
	}
}

// languageOption stands apart because help and completion take it too.
func (a *app) languageOption() option {
	v := parsed(&a.language, a.parseLanguage).offering(languages.names...)
	return option{name: "lang", arg: "LANG", value: v, help: words.FlagLanguage, in: everywhere, goNames: "Options.Language"}
}

// optionsOf returns the options that a command accepts.
func (a *app) optionsOf(c *command) (options []option) {
	for s, rows := range a.table(c) {
		for _, o := range rows {
			o.section = section(s)
			if c.lists(o) || o.isLook() || a.whole != nil && o.name == "delay" {
				options = append(options, o)
			}
		}
	}
	return options
}

// allOptions yields each command's options, bound to no call.
func allOptions(yield func(*command, option) bool) {
	for _, c := range commands() {
		for _, o := range new(app).optionsOf(c) {
			if !yield(c, o) {
				return
			}
		}
	}
}

// everyOption returns the rows of the table, bound to no call.
func everyOption() []option {
	sections := new(app).table(&command{})
	return slices.Concat(sections[:]...)
}

// flagsByGoName has what a user types for each option that the libraries' messages name.
var flagsByGoName = sync.OnceValue(func() map[words.Option]string {
	flags := map[words.Option]string{ // these are arguments, or one value of a flag
		"BoardOptions.N": "N", "LessonOptions.Side": "SIZE",
		"ReadOptions.NoHole": "--hole none", "ReadOptions.NoneBlocked": "--block none",
	}
	for _, o := range everyOption() {
		for name := range strings.FieldsSeq(o.goNames) {
			flags[words.Option(name)] = "--" + o.name
		}
	}
	return flags
})

// FlagFor returns the flag for an option that a message names.
func FlagFor(name words.Option) string { return cmp.Or(flagsByGoName()[name], string(name)) }

// A Flag is what another front end needs to know of one command's option.
type Flag struct {
	Command, Name  string
	Switch, IsList bool
	Choices        []string
	Usual          string // the choice that holds without the flag, if one always does
}

// Flags returns the table, for the web page's controls.
func Flags() (flags []Flag) {
	for c, o := range allOptions {
		flags = append(flags, Flag{c.name, o.name, o.arg == "", o.value.repeats, o.value.choices, o.value.usual})
	}
	return flags
}
