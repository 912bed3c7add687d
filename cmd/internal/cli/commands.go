package cli

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A command is what its parsing, help and completion are made from, with the table of options.
type command struct {
	id          commandSet
	name        string
	usage       words.Message // of its arguments
	about, long words.Message // long may be left out
	examples    []string
	headings    map[section]words.Message // in place of the usual ones

	mostArgs int      // -1 for any number
	firstArg []string // its choices
	files    bool     // its arguments are files

	formats []job.Format  // the first is the default
	kind    notation.Kind // of its boards, unless it has both kinds
	units   menu[solve.Unit]
	run     func(a *app, ctx context.Context, args []string) error
}

// A commandSet is commands, joined by |.
type commandSet uint8

const (
	tromino commandSet = 1 << iota
	queens
	draw
	check
	lesson
	cost
	join

	readers    = draw | check            // read answers
	runs       = tromino | queens | draw // show an algorithm at work
	boards     = runs | lesson | join    // draw boards
	figures    = boards | cost           // draw
	everywhere = figures | check
)

func (c *command) lists(o option) bool { return o.in&c.id != 0 }

func (c *command) heading(s section) words.Message {
	if own, ok := c.headings[s]; ok {
		return own
	}
	return [sectionCount]words.Message{
		words.ProblemHeading, words.ResultHeading, words.OutputHeading, words.LookHeading, words.AnnotationHeading, words.StepsHeading,
	}[s]
}

func commands() []*command {
	pictures := []job.Format{job.PNG, job.SVG, job.PDF, job.GIF, job.HTML}
	answers := append([]job.Format{job.Text, job.List, job.JSON}, pictures...)
	input := map[section]words.Message{problemSection: words.InputHeading}
	return []*command{{
		id: tromino, name: "tromino", usage: words.SizeUsage, about: words.AboutTromino, long: words.HelpTromino,
		mostArgs: 1, formats: answers, kind: notation.TilingKind, run: (*app).tromino,
		units: spelled(solve.ByTile, solve.ByLevel).usually("tile"),
		examples: []string{
			"boardfig tromino 8 --hole 3,3",
			"boardfig tromino 8 --hole 3,3 -o board.png -o board.svg",
			"boardfig tromino -k 3 --show quadrants --narrate -o steps.gif",
			"boardfig tromino 8 --hole random --seed 20260101 --empty -o question.pdf",
			"boardfig tromino 6x9 --theme print --width 8cm -o board.pdf",
		},
	}, {
		id: queens, name: "queens", usage: words.QueensUsage, about: words.AboutQueens, long: words.HelpQueens,
		mostArgs: 1, formats: answers, kind: notation.QueensKind, run: (*app).queens,
		units: spelled(solve.ByMove, solve.ByTry, solve.BySolution).usually("move"),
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
		mostArgs: 1, files: true, formats: answers, run: (*app).draw,
		units: spelled(solve.ByTile, solve.ByLevel, solve.ByMove, solve.BySolution),
		examples: []string{
			"./my-program | boardfig draw - -o mine.png",
			"boardfig draw output.txt -o mine.gif",
			"boardfig draw output.txt --hole 3,3 --compare -o why.png",
			`boardfig draw output.txt --as shapes --caption "k = 3" -o mine.svg`,
		},
	}, {
		id: check, name: "check", usage: words.FilesUsage, about: words.AboutCheck, long: words.HelpCheck, headings: input,
		mostArgs: -1, files: true, formats: append([]job.Format{job.Text, job.JSON, job.CSV}, pictures...), run: (*app).check,
		examples: []string{
			"boardfig check output.txt --hole 3,3",
			"boardfig check submissions/*.txt --size 8 --all",
			`boardfig check class -k 3 --require method -o marks.csv -o "feedback/{name}.png"`,
		},
	}, {
		id: lesson, name: "lesson", usage: words.LessonUsage, about: words.AboutLesson, long: words.HelpLesson(lessonList{}),
		headings: map[section]words.Message{problemSection: words.BoardHeading, stepsSection: words.PanelsHeading},
		mostArgs: 2, firstArg: lessonMenu().names, formats: pictures, run: (*app).lesson,
		examples: []string{
			"boardfig lesson induction -o proof.svg",
			"boardfig lesson divide 16 --hole 3,12 --lang zh -o divide.png",
			"boardfig lesson attacks --place 2,3 --width 6cm -o attacks.pdf",
		},
	}, {
		id: cost, name: "cost", usage: words.CostUsage, about: words.AboutCost, long: words.HelpCost(solve.MaxCost, solve.MaxCostDouble),
		headings: map[section]words.Message{annotationSection: words.LookHeading},
		mostArgs: 2, firstArg: problems.names, formats: append([]job.Format{job.Text, job.CSV, job.JSON}, pictures...), run: (*app).cost,
		examples: []string{
			"boardfig cost queens 4:12",
			"boardfig cost queens 4:12 --width 12cm -o cost.pdf",
			"boardfig cost queens 4:8 --double --turns color -o cost.csv",
			"boardfig cost tromino 1:8 --theme print -o cost.png",
		},
	}, {
		id: join, name: "join", usage: words.FileUsage, about: words.AboutJoin, long: words.HelpJoin, headings: input,
		mostArgs: 1, files: true, formats: pictures, run: (*app).join,
		examples: []string{
			"boardfig join cases.txt --columns 2 --width 12cm -o cases.pdf",
			"boardfig join moves.txt --cell 48 -o moves.gif",
			"./my-search | boardfig join - -o search.html",
		},
	}}
}
