package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/render/lessons"
	"github.com/boardfig/boardfig/solve"
)

func (a *app) lesson() command {
	var (
		lesson job.Lesson
		size   sizing
		figure = figureFlags{outputs: outputFlags{formats: pictureFormats()}}
		topics menu[lessons.Lesson]
	)
	for _, t := range lessons.All() {
		topics.names, topics.values = append(topics.names, t.Name), append(topics.values, t)
	}
	return command{
		name: "lesson", usage: words.LessonUsage, mostArgs: 2, firstArg: topics.names,
		about: words.AboutLesson, appendix: "\n\n" + strings.TrimSpace(lessonList(a.forUser())),
		examples: []string{
			"boardfig lesson induction -o proof.svg",
			"boardfig lesson divide 16 --hole 3,12 --lang zh -o divide.png",
			"boardfig lesson attacks --place 2,3 --width 6cm -o attacks.pdf",
		},
		groups: []group{
			{words.BoardHeading, []flag{
				size.kFlag(),
				option("hole", "R,C", words.FlagHole, hole(&lesson.Hole)),
				option("place", "R,C", words.FlagLessonQueen, repeated(&lesson.Queens, parseSpot)),
				columnsFlag(&figure.steps),
			}},
			figure.outputs.group(a),
			{words.LookHeading, figure.look.flags("")},
			{words.AnnotationHeading, figure.look.annotationFlags()},
			{words.PanelsHeading, slices.DeleteFunc(stepFlags(&figure.steps, menu[solve.Unit]{}), func(f flag) bool {
				return !slices.Contains([]string{"step", "steps", "pages", "delay", "hold", "loop"}, f.name)
			})},
		},
		exclusive: [][]string{{"step", "pages"}},
		run: func(ctx context.Context, flags *pflag.FlagSet, args []string) (err error) {
			if len(args) == 0 {
				return a.listLessons(flags)
			}
			if lesson.Topic, err = topics.parse(args[0]); err != nil {
				return suggesting(words.NoSuchLesson(words.Quoted(args[0]), topics.list()), closest(plain(args[0]), topics.names))
			}
			if !flags.Changed("output") && !flags.Changed("format") {
				return words.LessonNeedsOutput(lesson.Topic.Name)
			}
			if lesson.Size, err = size.resolve(args[1:]); err != nil {
				return err
			}
			return figure.run(ctx, a, &lesson)
		},
	}
}

func (a *app) listLessons(flags *pflag.FlagSet) error {
	if slices.ContainsFunc([]string{"output", "format", "k", "hole", "place", "columns"}, flags.Changed) {
		return words.LessonNeedsName
	}
	out, err := a.output(job.Stream, job.Text)
	if err != nil {
		return err
	}
	return a.Write(out.Name, func(w io.Writer) error {
		_, err := io.WriteString(w, lessonList(out.Words))
		return err
	})
}

func lessonList(p words.Printer) (list string) {
	for _, t := range lessons.All() {
		list += fmt.Sprintf("%-10s %s\n", t.Name, p.Say(t.About))
	}
	return list
}
