package cli

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// table returns the table of options, in the order of help. The choices are those that suit the command,
// and each value is bound to a field of the request. A flag that means different things to two commands has two rows.
func (r *request) table(cmd *command) [sectionCount][]option {
	return [...][]option{
		problemSection:    r.problemOptions(),
		resultSection:     r.resultOptions(),
		outputSection:     r.outputOptions(cmd),
		styleSection:      r.styleOptions(cmd),
		annotationSection: r.annotationOptions(),
		stepsSection:      r.stepsOptions(cmd),
	}
}

func (r *request) problemOptions() []option {
	forms := named(notation.Grid, notation.Shapes, notation.Tiles, notation.Queens, notation.Columns, notation.Count)
	methods := named(notation.RequireMethod, notation.RequireOrder)
	turns := spelled(solve.RowByRow, solve.ColorByColor).withDefault("row")
	return []option{
		{name: "as", arg: "FORM", in: readers, help: formHelp(forms),
			value: choice(&r.reading.As, forms), goNames: "ReadOptions.As"},
		{name: "size", arg: "SIZE", in: readers, help: words.FlagSize,
			value: parsed(&r.size, parseSize), goNames: "ReadOptions.Rows"},
		{name: "k", letter: "k", arg: "K", in: tilers | readers | lesson, help: words.FlagK,
			value: optional(&r.k, atLeast(0))},
		{name: "pieces", arg: "LIST", in: tile, help: words.FlagPieces, value: r.piecesValue(false)},
		{name: "pieces", arg: "LIST", in: readers, help: words.FlagPiecesWanted,
			value: r.piecesValue(true), goNames: "ReadOptions.Pieces"},
		{name: "once", in: tile | readers, help: words.FlagOnce, value: toggle(&r.once), goNames: "ReadOptions.Once"},
		{name: "hole", arg: "R,C", in: tilers, help: words.FlagTrominoHole,
			value: r.holeValue("none", "random").offering("none", "random")},
		{name: "hole", arg: "R,C", in: readers, help: words.FlagHoleWanted,
			value: r.holeValue("none"), goNames: "ReadOptions.Hole ReadOptions.Holes"},
		{name: "hole", arg: "R,C", in: lesson, help: words.FlagHole,
			value: r.holeValue(), goNames: "LessonOptions.Hole"},
		{name: "problem", arg: "FILE", in: readers, help: words.FlagProblem,
			value: verbatim(&r.problemFile), goNames: "ReadOptions.Start", excludes: []string{"board"}},
		{name: "tile", arg: "R,C,SHAPE", in: tilers, help: words.FlagTile,
			value: repeated(&r.tiles, parseTile)},
		{name: "double", in: queens | readers | cost, help: words.FlagDouble,
			value: toggle(&r.double), goNames: "PuzzleOptions.Double ReadOptions.Double"},
		{name: "board", arg: "FILE", in: tilers, help: words.FlagRegion, value: verbatim(&r.problemFile)},
		{name: "board", arg: "FILE", in: queens, help: words.FlagBoard, value: verbatim(&r.problemFile)},
		{name: "board", arg: "FILE", in: readers, help: words.FlagBoardWanted,
			value: verbatim(&r.problemFile), goNames: "ReadOptions.Puzzle"},
		{name: "blocked-symbol", arg: "C", in: solvers | readers, help: words.FlagBlockedSymbol,
			value: verbatim(&r.blockedSymbol), goNames: "BoardOptions.BlockedSymbol"},
		{name: "block", arg: "R,C", in: queens, help: words.FlagBlockOrRandom, value: r.blockValue(true)},
		{name: "block", arg: "R,C", in: readers, help: words.FlagBlock, value: r.blockValue(false)},
		{name: "encoding", arg: "NAME", in: problemCommands, help: words.FlagEncoding,
			value:   verbatim(&r.encoding).offering("utf-8", "utf-16le", "utf-16be", "gbk", "gb18030", "big5"),
			goNames: "BoardOptions.Encoding ReadOptions.Encoding"},
		{name: "place", arg: "R,C[:COLOR]", in: queens | readers, help: words.FlagPlace,
			value: repeated(&r.placed, parseQueen), goNames: "ReadOptions.Given"},
		{name: "place", arg: "R,C", in: lesson, help: words.FlagLessonQueen,
			value: repeated(&r.placed, parsePlainQueen), goNames: "LessonOptions.Queens"},
		{name: "turns", arg: "ORDER", in: queens | cost, help: words.FlagTurns,
			value: choice(&r.turns, turns), goNames: "PuzzleOptions.Turns"},
		{name: "seed", arg: "TEXT", in: solvers, help: words.FlagSeed,
			value: parsed(&r.seed, parseSeed)},
		{name: "empty", in: tilers, help: words.FlagEmptyBoard, value: toggle(&r.empty), goNames: "solve.EmptyTiling"},
		{name: "require", arg: "WHAT", in: readers, help: words.FlagRequire,
			value: choice(&r.reading.Require, methods), goNames: "ReadOptions.Require"},
		{name: "solution", arg: "I", in: draw, help: words.FlagPick, value: parsed(&r.solution, atLeast(1))},
		{name: "all", in: check, help: words.FlagAllWanted, value: toggle(&r.all), goNames: "ReadOptions.All"},
		{name: "compare", in: readers, help: words.FlagCompare, value: toggle(&r.compare)},
		{name: "unfinished", in: draw, help: words.FlagUnfinished,
			value: toggle(&r.reading.Unfinished), goNames: "ReadOptions.Unfinished"},
		{name: "explain", in: readers, help: words.FlagExplain, value: toggle(&r.explain)},
		{name: "columns", arg: "M", in: lesson, help: words.FlagColumns,
			value: parsed(&r.style.Columns, atLeast(1)), requires: severalBoards},
	}
}

func (r *request) resultOptions() []option {
	return []option{
		{name: "count", in: solvers, help: words.FlagCount,
			value: toggle(&r.count), excludes: []string{"solution", "all", "empty", "limit"}},
		{name: "solution", arg: "I", in: solvers, help: words.FlagSolution,
			value: parsed(&r.solution, atLeast(1)), excludes: []string{"all", "empty", "limit"}},
		{name: "all", in: solvers, help: words.FlagAll, value: toggle(&r.all), excludes: []string{"empty"}},
		{name: "limit", arg: "M", in: solvers, help: words.FlagLimit,
			value: parsed(&r.limit, atLeast(1)), excludes: []string{"empty"}},
		{name: "unique", in: solvers, help: words.FlagUnique, value: toggle(&r.unique)},
		{name: "empty", in: queens, help: words.FlagEmptyPosition, value: toggle(&r.empty)},
	}
}

func (r *request) outputOptions(cmd *command) []option {
	formats := named(cmd.formats...)
	bases := menu[solve.Base]{names: []string{"0", "1"}, values: []solve.Base{solve.FromZero, solve.FromOne}}
	return []option{
		{name: "output", letter: "o", arg: "FILE", in: problemCommands, help: words.FlagOutput(extensions(cmd.formats)),
			value: repeated(&r.outputNames, asTyped)},
		{name: "output", letter: "o", arg: "FILE", in: example, help: words.FlagExampleOutput,
			value: repeated(&r.outputNames, asTyped)},
		{name: "format", arg: "NAME", in: problemCommands, help: formatHelp(formats),
			value: choice(&r.format, formats), goNames: "WriteOptions.Format"},
		{name: "base", arg: "N", in: problemCommands, help: words.FlagBase,
			value: choice(&r.style.Base, bases.withDefault("1")), goNames: "Options.Base", inJoin: lineDefault},
		r.languageOption(),
		{name: "timeout", arg: "D", in: problemCommands, help: words.FlagTimeout,
			value: parsed(&r.timeout, parseDuration)},
		{name: "quiet", letter: "q", in: problemCommands, help: words.FlagQuiet, value: toggle(&r.quiet)},
	}
}

// languageOption is the row of --lang, which help, completion and style files accept too.
func (r *request) languageOption() option {
	return option{name: "lang", arg: "LANG", in: allCommands, help: words.FlagLanguage,
		value: parsed(&r.language, r.parseLanguage).offering(languages.names...), goNames: "Options.Language",
		inJoin: lineDefault}
}

func (r *request) styleOptions(cmd *command) []option {
	coords := named(render.NumberCoords, render.ChessCoords, render.NoCoords).withDefault("numbers")
	numbers := named(render.AutoNumbers, render.TileNumbers, render.CellNumbers, render.NoNumbers).withDefault("auto")
	themes := named(render.Light, render.Dark, render.Print, render.Outline).withDefault("light")
	colorings := named(render.ByOrientation, render.ByDepth, render.ByOrder).withDefault("orientation")
	overlays := named(overlaysFor(cmd.kind)...)
	return []option{
		{name: "width", arg: "LEN", in: figures, help: words.FlagWidth,
			value: parsed(&r.style.Width, parseLength), goNames: "Options.Width",
			affects: contents.hasPicture, setsSize: true, inJoin: wholeFigure},
		{name: "height", arg: "LEN", in: figures, help: words.FlagHeight,
			value: parsed(&r.style.Height, parseLength), goNames: "Options.Height",
			affects: contents.hasPicture, setsSize: true, inJoin: wholeFigure},
		{name: "cell", arg: "LEN", in: boards, help: words.FlagCell,
			value: parsed(&r.style.Cell, parseCell), goNames: "Options.Cell",
			affects: contents.hasPicture, setsSize: true},
		{name: "dpi", arg: "N", in: figures, help: words.FlagDPI,
			value: parsed(&r.style.DPI, parseDPI), goNames: "Options.DPI", affects: contents.hasPicture},
		{name: "margin", arg: "PX", in: figures, help: words.FlagMargin,
			value: parsed(&r.style.Margin, pixels(0)), goNames: "Options.Margin",
			affects: contents.hasPicture, inJoin: wholeFigure},
		{name: "bare", in: boards, help: words.FlagBare,
			value: toggle(&r.style.Bare), affects: contents.hasPicture},
		{name: "coords", arg: "KIND", in: boards, help: words.FlagCoords,
			value: choice(&r.style.Coords, coords), goNames: "Options.Coords",
			affects: contents.hasSquareNames},
		{name: "numbers", arg: "WHERE", in: boards, help: words.FlagNumbers,
			value: choice(&r.style.Numbers, numbers), goNames: "Options.Numbers", affects: contents.takesNumbers},
		{name: "theme", arg: "NAME", in: figures, help: words.FlagTheme,
			value: choice(&r.style.Theme, themes), goNames: "Options.Theme", affects: contents.hasColors},
		{name: "colors", arg: "A,B,C,D", in: boards, help: words.FlagColors,
			value: parsed(&r.style.Colors, parseColors), goNames: "Options.Colors",
			affects: contents.hasTileColors, setsColor: true},
		{name: "squares", arg: "LIGHT,DARK", in: boards &^ tilers, help: words.FlagSquares,
			value: parsed(&r.style.Squares, parseSquares), goNames: "Options.Squares",
			affects: contents.hasQueensBoards, setsColor: true},
		{name: "accent", arg: "COLOR", in: figures, help: words.FlagAccent,
			value: parsed(&r.style.Accent, parseColor), goNames: "Options.Accent",
			affects: contents.hasPicture, setsColor: true},
		{name: "background", arg: "COLOR", in: figures, help: words.FlagBackground,
			value:   parsed(&r.style.Background, parseBackground).offering("none", "white"),
			goNames: "Options.Background",
			affects: contents.hasPicture, setsColor: true},
		{name: "color-by", arg: "WHAT", in: boards, help: words.FlagColorBy,
			value: choice(&r.style.ColorBy, colorings), goNames: "Options.ColorBy",
			affects: contents.hasTilings},
		{name: "fill", arg: "PATTERN|FILE", in: boards, help: words.FlagFill,
			value: verbatim(&r.fillName).offering(patternExamples...).byDefault("none"), goNames: "Options.Fill",
			affects: contents.hasBoards},
		{name: "font", arg: "NAME|FILE", in: figures, help: words.FlagFont,
			value: verbatim(&r.fontName).offering("sans", "serif").byDefault("sans"), goNames: "Options.Font",
			affects: contents.hasPicture},
		{name: "font-size", arg: "LEN", in: figures, help: words.FlagFontSize,
			value: parsed(&r.style.FontSize, parseFontSize), goNames: "Options.FontSize",
			affects: contents.hasPicture},
		// Whether --show has an effect depends on the overlay; see noteUnusedFlags.
		{name: "show", arg: "LIST", in: boards, help: overlayHelp(overlays),
			value: choiceList(&r.style.Show, overlays), goNames: "Options.Show"},
		// A flag in the style file that does not apply is ignored without a note.
		{name: "style", arg: "FILE", in: figures, help: words.FlagStyle,
			value: fileName(&r.styleFile), inJoin: wholeFigure},
	}
}

func (r *request) annotationOptions() []option {
	return []option{
		{name: "caption", arg: "TEXT", in: figures, help: words.FlagCaption,
			value: verbatim(&r.style.Caption), goNames: "Options.Caption",
			affects: contents.hasPicture, inJoin: wholeFigure},
		{name: "math", in: figures, help: words.FlagMath,
			value: toggle(&r.style.Math), affects: contents.hasPicture},
		{name: "no-text", in: boards, help: words.FlagNoText,
			value: toggle(&r.style.NoText), goNames: "Options.NoText", affects: contents.hasPicture},
		{name: "label", arg: "R,C[:R,C]:TEXT", in: boards, help: words.FlagLabel,
			value: repeated(&r.style.annotations, parseLabel), goNames: "Options.Labels",
			affects: contents.hasBoards},
		{name: "mark", arg: "R,C[:COLOR]", in: boards, help: words.FlagMark,
			value: repeated(&r.style.annotations, parseMark), goNames: "Options.Marks",
			affects: contents.hasBoards},
		{name: "arrow", arg: "R,C:R,C", in: boards, help: words.FlagArrow,
			value: repeated(&r.style.annotations, parseArrow), goNames: "Options.Arrows",
			affects: contents.hasBoards},
		{name: "shade", arg: "R,C:R,C", in: boards, help: words.FlagShade,
			value: repeated(&r.style.annotations, parseShade), goNames: "Options.Shades",
			affects: contents.hasBoards},
		{name: "brace", arg: "R,C:R,C:TEXT", in: boards, help: words.FlagBrace,
			value: repeated(&r.style.annotations, parseBrace), goNames: "Options.Braces",
			affects: contents.hasBoards},
	}
}

func (r *request) stepsOptions(cmd *command) []option {
	panels := named(render.CodePanel, render.StatePanel, render.TreePanel)
	nodes := named(render.BoardNodes, render.CircleNodes, render.VectorNodes)
	return []option{
		{name: "by", arg: "UNIT", in: tracers, help: unitHelp(cmd.units),
			value: choice(&r.by, cmd.units), requires: anySteps},
		{name: "narrate", in: tracers, help: words.FlagNarrate,
			value: toggle(&r.style.Narrate), goNames: "Options.Narrate", requires: roomForNarration},
		{name: "plain", in: tracers | join, help: words.FlagPlain,
			value: toggle(&r.style.Plain), requires: highlights, inJoin: lineDefault},
		{name: "beside", arg: "LIST", in: tracers, help: words.FlagBeside,
			value: choiceList(&r.style.Beside, panels), goNames: "Options.Beside", requires: drawnSteps},
		{name: "code", arg: "FILE", in: tracers, help: words.FlagCode,
			value: fileName(&r.codeFile), requires: codePanel},
		{name: "step", arg: "N", in: boards, help: words.FlagStep,
			value:    optional(&r.step, parseStep).offering("last"),
			requires: oneStep, excludes: []string{"sheet", "pages", "animate"}},
		{name: "steps", arg: "A:B", in: boards, help: words.FlagSteps,
			value: &value{set: r.setSteps}, goNames: "Selection.Count", requires: manySteps},
		{name: "sheet", in: tracers | join, help: words.FlagSheet,
			value: toggle(&r.sheet), requires: sheetOfSteps, excludes: []string{"pages"}},
		{name: "columns", arg: "M", in: tracers | join, help: words.FlagColumns,
			value: parsed(&r.style.Columns, atLeast(1)), goNames: "Options.Columns", requires: severalBoards},
		{name: "pages", in: boards, help: words.FlagPages,
			value: toggle(&r.pages), requires: pagedPDF, inJoin: wholeAnimation},
		{name: "tree", in: tracers, help: words.FlagTree, value: toggle(&r.tree), requires: roomForTree},
		{name: "nodes", arg: "KIND", in: tracers, help: words.FlagNodes,
			value: choice(&r.style.Nodes, nodes), goNames: "Options.Nodes", requires: drawnTree},
		{name: "depth", arg: "D", in: tracers, help: words.FlagDepth,
			value: parsed(&r.treeLevels, parseDepth), goNames: "Tree.levels", requires: anyTree},
		{name: "smooth", in: boards, help: words.FlagSmooth,
			value: toggle(&r.play.Smooth), requires: timedAnimation, inJoin: wholeAnimation},
		{name: "animate", in: boards, help: words.FlagAnimate,
			value: toggle(&r.animate), requires: animatedSVG, inJoin: wholeAnimation},
		{name: "fps", arg: "N", in: boards, help: words.FlagFPS,
			value: parsed(&r.fps, parseRate), requires: videoFrames, inJoin: wholeAnimation},
		{name: "delay", arg: "D", in: boards, help: words.FlagDelay,
			value: parsed(&r.play.Delay, parseDuration), goNames: "PlayOptions.Delay",
			requires: playback, inJoin: frameSetting},
		{name: "hold", arg: "D", in: boards, help: words.FlagHold,
			value: parsed(&r.play.Hold, parseDuration), goNames: "PlayOptions.Hold",
			requires: timedAnimation, inJoin: wholeAnimation},
		{name: "loop", arg: "N", in: boards, help: words.FlagLoop,
			value: parsed(&r.play.Plays, atLeast(0)), goNames: "PlayOptions.Plays",
			requires: loopingAnimation, inJoin: wholeAnimation},
		{name: "max-frames", arg: "M", in: boards, help: words.FlagMaxFrames,
			value: parsed(&r.selection.MaxFrames, atLeast(2)), goNames: "Selection.MaxFrames",
			requires: manySteps},
	}
}
