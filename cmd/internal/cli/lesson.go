package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/lessons"
	"github.com/boardfig/boardfig/solve/notation"
)

func lessonMenu() menu[lessons.Lesson] {
	return menuOf(lessons.All(), func(l lessons.Lesson) string { return l.Name })
}

// A lessonList prints the name of each lesson and what it shows, one lesson to a line.
type lessonList struct{}

func (lessonList) Say(p words.Printer) string {
	var lines []string
	for _, l := range lessons.All() {
		lines = append(lines, fmt.Sprintf("%-10s %s", l.Name, p.Say(l.About)))
	}
	return strings.Join(lines, "\n")
}

// listLessons is what the lesson command does without arguments. If the call names an output or
// describes a board, the user wanted a figure and forgot its name.
func (c *call) listLessons() error {
	describesBoard := func(o option) bool { return o.section == problemSection && o.in != problemCommands }
	if c.namesOutput() || slices.ContainsFunc(c.givenOptions(), describesBoard) {
		return words.LessonNeedsName
	}
	return c.printLine(lessonList{})
}

func (c *call) readLessonArgs() (err error) {
	if len(c.args) == 0 {
		return words.LessonNeedsName
	}
	name, topics := c.args[0], lessonMenu()
	if c.lesson, err = topics.parse(strings.Replace(normalize(name), "colour", "color", 1)); err != nil {
		meant := closest(normalize(name), topics.names)
		return withSuggestion(words.NoSuchLesson(words.Quoted(name), topics.list()), meant)
	}
	if !c.namesOutput() {
		return words.LessonNeedsOutput(c.lesson.Name)
	}
	return c.resolveSize(c.args[1:])
}

// A lessonFigure is the result of the lesson command.
type lessonFigure struct {
	resultInfo
	topic   render.Topic
	options render.LessonOptions
}

func (c *call) computeLesson(context.Context) (result, error) {
	kind := notation.TilingKind
	if c.lesson.OfQueens() {
		kind = notation.QueensKind
	}
	side, sideErr := c.size.side()
	board := square(cmp.Or(side, c.lesson.Side))
	hole, holeErr := c.locateHole(board)
	placed, placedErr := c.locateQueens(board, false)

	r := &lessonFigure{resultInfo: boardInfo(kind, board), topic: render.Topic(c.lesson.Name)}
	r.options = render.LessonOptions{Side: side, Hole: hole}
	for _, q := range placed {
		r.options.Queens = append(r.options.Queens, q.Square)
	}
	r.hasPanels, r.stepsRevealPanels = c.lesson.HasPanels, true
	if !c.lesson.HasBoards {
		r.drawn = contents{picture: true, tileColors: kind == notation.TilingKind}
	}
	return r, cmp.Or(sideErr, holeErr, placedErr)
}

func (r *lessonFigure) figure(ctx context.Context, o *render.Options) (*render.Figure, error) {
	return render.Lesson(ctx, r.topic, &r.options, o)
}

func (r *lessonFigure) trace(ctx context.Context) (*render.Trace, error) {
	return render.TraceLesson(ctx, r.topic, &r.options)
}
