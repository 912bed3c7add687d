package job

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Submission is one input. If Err is set, it is unreadable for that reason.
type Submission struct {
	Name string
	// InOwnFolder says that it is the folder, and not the file, that may bear the student's name.
	InOwnFolder bool
	Err         error
}

// A Tally counts the inputs that were not valid.
type Tally struct{ Faulty, Unreadable int }

// An outcome is the verdict on one input, or why there is none.
type outcome struct {
	answers *notation.Answers
	verdict notation.Verdict
	err     error
}

// A checker gives a verdict on each input of a job. It keeps nothing of an input once that is written.
type checker struct {
	*Job
	Tally
	reader *answerReader
	// The outputs that take all verdicts, with the writers of those that are open, and those for each input.
	tables   []Output
	open     []io.Writer
	perInput []Output
	written  []string
	// The old pictures of answers that now have none. Those that are not as check wrote them are kept.
	removed, kept []string
	// What the pictures so far show.
	shown   Need
	divided bool
}

// Check gives a verdict on each input, and goes on past bad ones. An output whose name has {name}
// in it is written for each input; the others take them all. Earlier lists the files that already
// have an output's name, and that need a warning if this run neither replaces nor removes them.
func (j *Job) Check(ctx context.Context, earlier []string) (_ Tally, err error) {
	c := &checker{Job: j}
	if err := c.sortOutputs(); err != nil {
		return Tally{}, err
	}
	if c.reader, err = j.newAnswerReader(ctx); err != nil {
		return Tally{}, err
	}
	if err := c.openTables(ctx); err != nil {
		return Tally{}, err
	}
	// Only now are all the inputs known that no output may replace.
	for _, name := range slices.Concat(c.written, c.removed) {
		if err := c.Vet(name); err != nil {
			return Tally{}, err
		}
	}
	c.noteUnused(c.shown, func() bool { return c.divided })
	c.warnOfLeftovers(earlier)
	c.summarize()
	return c.Tally, nil
}

func (c *checker) sortOutputs() error {
	for _, o := range c.Outputs {
		switch {
		case o.StepPlaceholder() != "":
			return words.NumberedWithoutSteps(words.CheckHasNoSteps)
		case o.IsPicture() && !o.isPerInput() && len(c.Inputs) > 1:
			return words.PictureNeedsName(o.Name)
		case o.IsPicture() || o.isPerInput():
			c.perInput = append(c.perInput, o)
		default:
			c.tables = append(c.tables, o)
		}
	}
	return cmp.Or(c.checkCompare(), c.checkLook())
}

// openTables opens the next table and goes on within it, so that all stay open while the inputs are checked.
func (c *checker) openTables(ctx context.Context) error {
	if len(c.open) == len(c.tables) {
		return c.checkAll(ctx)
	}
	o := c.tables[len(c.open)]
	return c.write(o.Name, func(w io.Writer) error {
		c.open = append(c.open, w)
		if err := notation.WriteVerdictHeader(w, o.writeOptions(c.Options.Base)); err != nil {
			return err
		}
		return c.openTables(ctx)
	})
}

func (c *checker) write(name string, content func(io.Writer) error) error {
	c.written = append(c.written, name)
	return c.writeCheckOutput(name, content)
}

func (c *checker) checkAll(ctx context.Context) error {
	progress, names := c.Begin(words.Checking), feedbackNames(c.Inputs)
	for i, input := range c.Inputs {
		checked := c.checkOne(ctx, input)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case checked.err != nil:
			c.Unreadable++
		case !checked.verdict.Valid():
			c.Faulty++
		}
		for t, o := range c.tables {
			if err := c.writeOutcome(c.open[t], o, checked); err != nil {
				return err
			}
		}
		if !c.anyOutput(Output.holdsExplanation) {
			c.explainAside(input.Name, checked.verdict.Explanation)
		}
		if err := c.giveFeedback(ctx, checked, names[i]); err != nil {
			return err
		}
		progress(float64(i+1) / float64(len(c.Inputs)))
	}
	return nil
}

func (c *checker) checkOne(ctx context.Context, input Submission) (checked outcome) {
	var in parsedInput
	checked.err = input.Err
	if checked.err == nil {
		in, checked.err = c.reader.read(ctx, input.Name)
	}
	if checked.err == nil {
		checked.verdict, checked.err = c.judge(ctx, input.Name, in.answers)
	}
	checked.answers, checked.verdict.File, checked.verdict.Explanation = in.answers, escapeName(input.Name), in.lines
	return checked
}

func (j *Job) writeOutcome(w io.Writer, o Output, checked outcome) error {
	verdict := checked.verdict.In(solve.Language(o.Words.Language))
	if checked.err != nil {
		verdict.Error = o.Words.Say(words.Of(checked.err))
	}
	if verdict.Warning != "" {
		verdict.Warning = o.Words.Say(warningOf(verdict))
	}
	return notation.WriteVerdict(w, verdict, o.writeOptions(j.Options.Base))
}

// summarize insists only where bad news would otherwise go unseen.
func (c *checker) summarize() {
	bad, all := c.Faulty+c.Unreadable, len(c.Inputs)
	unseen := bad > 0 && !slices.ContainsFunc(c.tables, func(o Output) bool { return o.Name == Stream })
	summary := words.Summary(all, all-bad, c.Faulty, c.Unreadable)
	switch {
	case all > 1 && unseen:
		c.Warn(summary)
	case all > 1:
		c.Note(summary)
	case unseen && len(c.written) > 0:
		c.Warn(words.NotAllValid(cmp.Or(c.written...)))
	}
}
