package cli

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A command is one row of the table of commands. Its flags are the rows of the table of options that name its id.
type command struct {
	id          commandSet
	name        string
	usage       words.Message // how help writes its arguments
	about, long words.Message // its help in one line, and at length; long may be left out
	examples    []string
	headings    map[section]words.Message // the headings of help that differ from the usual ones

	maxArgs      int      // -1 for any number
	firstArg     []string // the choices for its first argument, which a shell completes
	argsAreFiles bool

	formats []format      // the first is the default
	kind    notation.Kind // the kind of board that it draws; "" if it draws both kinds
	units   menu[solve.Unit]

	// readArgs adds the arguments to the request, and checks that nothing is missing from it.
	readArgs func(*call) error
	// compute returns what the outputs are to show. The check and example commands have none.
	compute func(*call, context.Context) (result, error)
}

// A commandSet is a set of commands, with one bit for each.
type commandSet uint16

const (
	tromino commandSet = 1 << iota
	tile
	queens
	draw
	check
	lesson
	cost
	join
	example

	tilers          = tromino | tile          // one command with two names; only tile takes other pieces
	readers         = draw | check            // the commands that read other programs' answers
	solvers         = tilers | queens         // the commands that solve a problem
	tracers         = solvers | draw          // the commands that show an algorithm at work
	boards          = tracers | lesson | join // the commands that draw boards
	figures         = boards | cost           // the commands whose main job is to draw
	problemCommands = figures | check         // all but example
	allCommands     = problemCommands | example
)

// lists reports whether the command's help lists the option.
func (c *command) lists(o option) bool { return o.in&c.id != 0 }

func (c *command) heading(s section) words.Message {
	if own, ok := c.headings[s]; ok {
		return own
	}
	return [sectionCount]words.Message{
		problemSection:    words.ProblemHeading,
		resultSection:     words.ResultHeading,
		outputSection:     words.OutputHeading,
		styleSection:      words.StyleHeading,
		annotationSection: words.AnnotationHeading,
		stepsSection:      words.StepsHeading,
	}[s]
}

// commands returns the table of commands.
func commands() []*command {
	pictures := []format{pngFormat, svgFormat, pdfFormat, gifFormat, htmlFormat}
	withVideo := slices.Concat(pictures, []format{mp4Format})
	answers := append([]format{textFormat, listFormat, jsonFormat}, withVideo...)
	input := map[section]words.Message{problemSection: words.InputHeading}
	return []*command{{
		id: tromino, name: "tromino", usage: words.SizeUsage, about: words.AboutTromino, long: words.HelpTromino,
		maxArgs: 1, formats: answers, kind: notation.TilingKind,
		units:    spelled(solve.ByTile, solve.ByCall, solve.ByLevel).withDefault("tile"),
		readArgs: (*call).readTileArgs, compute: (*call).computeTile,
		examples: []string{
			"boardfig tromino 8 --hole 3,3",
			"boardfig tromino 8 --hole 3,3 -o board.png -o board.svg",
			"boardfig tromino -k 3 --show quadrants --narrate -o steps.gif",
			"boardfig tromino 4 --by call --beside code,state,tree -o calls.gif",
			"boardfig tromino 8 --hole random --seed 20260101 --empty -o question.pdf",
			"boardfig tromino 6x9 --theme print --width 8cm -o board.pdf",
		},
	}, {
		id: tile, name: "tile", usage: words.SizeUsage, about: words.AboutTile, long: words.HelpTile,
		maxArgs: 1, formats: answers, kind: notation.TilingKind,
		units:    spelled(solve.ByTile, solve.ByCall, solve.ByLevel, solve.BySolution),
		readArgs: (*call).readTileArgs, compute: (*call).computeTile,
		examples: []string{
			"boardfig tile 6x10 --pieces pentominoes --once -o pentominoes.png",
			"boardfig tile 8 --pieces straight-tromino --hole 3,3 -o straight.svg",
			"boardfig tile 2x4 --pieces domino --all -o five.pdf",
			"boardfig tile 8 --pieces domino --count",
			"boardfig tile --board region.txt --pieces T4,L4 -o steps.gif",
		},
	}, {
		id: queens, name: "queens", usage: words.QueensUsage, about: words.AboutQueens, long: words.HelpQueens,
		maxArgs: 1, formats: answers, kind: notation.QueensKind,
		units:    spelled(solve.ByMove, solve.ByTry, solve.BySolution).withDefault("move"),
		readArgs: (*call).readQueensArgs, compute: (*call).computeQueens,
		examples: []string{
			"boardfig queens 8 -o queens.png",
			"boardfig queens 8 --all --unique -o twelve.pdf",
			"boardfig queens 4 --by try --narrate -o search.gif",
			"boardfig queens 4 --beside code,state,tree --pages -o slides.pdf",
			"boardfig queens 4 --all --tree -o tree.svg",
			"boardfig queens 8 --double --block 1,2 --count",
		},
	}, {
		id: draw, name: "draw", usage: words.FileUsage, about: words.AboutDraw, long: words.HelpDraw, headings: input,
		maxArgs: 1, argsAreFiles: true, formats: answers,
		units:    spelled(solve.ByTile, solve.ByCall, solve.ByLevel, solve.ByMove, solve.BySolution),
		readArgs: (*call).readDrawArgs, compute: (*call).computeDraw,
		examples: []string{
			"./my-program | boardfig draw - -o mine.png",
			"boardfig draw output.txt -o mine.gif",
			"boardfig draw output.txt --hole 3,3 --compare -o why.png",
			`boardfig draw output.txt --as shapes --caption "k = 3" -o mine.svg`,
		},
	}, {
		id: check, name: "check", usage: words.FilesUsage, about: words.AboutCheck, long: words.HelpCheck,
		headings: input,
		maxArgs:  -1, argsAreFiles: true, formats: append([]format{textFormat, jsonFormat, csvFormat}, pictures...),
		readArgs: (*call).readCheckArgs,
		examples: []string{
			"boardfig check output.txt --hole 3,3",
			"boardfig check submissions/*.txt --size 8 --all",
			`boardfig check class -k 3 --require method -o marks.csv -o "feedback/{name}.png"`,
		},
	}, {
		id: lesson, name: "lesson", usage: words.LessonUsage,
		about: words.AboutLesson, long: words.HelpLesson(lessonList{}),
		headings: map[section]words.Message{problemSection: words.BoardHeading, stepsSection: words.PanelsHeading},
		maxArgs:  2, firstArg: lessonMenu().names, formats: withVideo,
		readArgs: (*call).readLessonArgs, compute: (*call).computeLesson,
		examples: []string{
			"boardfig lesson induction -o proof.svg",
			"boardfig lesson divide 16 --hole 3,12 --lang zh -o divide.png",
			"boardfig lesson attacks --place 2,3 --width 6cm -o attacks.pdf",
		},
	}, {
		id: cost, name: "cost", usage: words.CostUsage,
		about: words.AboutCost, long: words.HelpCost(solve.MaxCost, solve.MaxCostDouble),
		headings: map[section]words.Message{annotationSection: words.StyleHeading},
		maxArgs:  2, firstArg: problems.names,
		formats:  append([]format{textFormat, csvFormat, jsonFormat}, pictures...),
		readArgs: (*call).readCostArgs, compute: (*call).computeCost,
		examples: []string{
			"boardfig cost queens 4:12",
			"boardfig cost queens 4:12 --width 12cm -o cost.pdf",
			"boardfig cost queens 4:8 --double --turns color -o cost.csv",
			"boardfig cost tromino 1:8 --theme print -o cost.png",
		},
	}, {
		id: join, name: "join", usage: words.FileUsage, about: words.AboutJoin, long: words.HelpJoin, headings: input,
		maxArgs: 1, argsAreFiles: true, formats: withVideo,
		readArgs: (*call).readJoinArgs, compute: (*call).computeJoin,
		examples: []string{
			"boardfig join cases.txt --columns 2 --width 12cm -o cases.pdf",
			"boardfig join moves.txt --cell 48 -o moves.gif",
			"./my-search | boardfig join - -o search.html",
		},
	}, {
		id: example, name: "example", usage: words.ExampleUsage,
		about: words.AboutExample, long: words.HelpExample(exampleList{}),
		maxArgs: 1, firstArg: exampleNames(),
		examples: []string{
			"boardfig example house-style.txt -o house-style.txt",
			"boardfig example four-cases.txt | boardfig join - -o cases.png",
		},
	}}
}
