package cli

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

func (c *call) readCheckArgs() error {
	if len(c.args) == 0 {
		return words.CheckNeedsFiles
	}
	return c.resolveProblem()
}

// An outcome is the verdict on one input, or the error that prevented a verdict.
type outcome struct {
	answers *notation.Answers
	verdict notation.Verdict
	err     error
}

// A checker carries out the check command. It keeps nothing of an input once that input's outputs are written.
type checker struct {
	*call
	inputs             []submission
	reader             *answerReader
	faulty, unreadable int

	tables       []output    // the outputs that have the verdicts on all inputs
	tableWriters []io.Writer // the writers of the tables that are open so far
	feedback     []output    // the outputs that are written for each input

	written []string
	// The old pictures of answers that now have none. A picture is kept if someone has edited it.
	removed, kept []string
	undrawn       []undrawn

	// What the pictures so far contain.
	shown   contents
	divided bool
}

// checkAnswers gives a verdict on each input, and goes on after a bad one. The exit code is the highest of any input.
func (c *call) checkAnswers(ctx context.Context) error {
	if err := c.resolve(ctx); err != nil {
		return err
	}
	inputs, earlier := c.gatherClass()
	// If the call may still fail on a file that it must not replace, nothing is printed until that is known.
	stdout, heldBack := c.files.StdoutWriter(), &bytes.Buffer{}
	if slices.ContainsFunc(c.outputFiles(inputs), c.isSomeoneElses) {
		c.files.Stdout = heldBack
	}
	checker := &checker{call: c, inputs: inputs}
	if err := checker.run(ctx, earlier); err != nil {
		return err
	}
	if _, err := heldBack.WriteTo(stdout); err != nil {
		return err
	}
	switch err := c.files.Commit(); {
	case err != nil:
		return err
	case checker.unreadable > 0:
		return silentExit(BadCall)
	case checker.faulty > 0:
		return silentExit(No)
	}
	return nil
}

// run writes all the outputs. It warns of any of the earlier files that it neither replaces nor removes.
func (c *checker) run(ctx context.Context, earlier []string) (err error) {
	if err := c.sortOutputs(); err != nil {
		return err
	}
	if c.reader, err = c.newAnswerReader(ctx); err != nil {
		return err
	}
	if err := c.openTables(ctx); err != nil {
		return err
	}
	// No output may replace an input, and only now have all the inputs been opened.
	for _, name := range slices.Concat(c.written, c.removed) {
		if err := c.files.Vet(name); err != nil {
			return err
		}
	}
	// A flag that kept the pictures from being drawn must not be said to have no effect.
	if !slices.ContainsFunc(c.undrawn, func(u undrawn) bool { return u.hasBoard }) {
		c.noteUnusedFlags(c.shown, func() bool { return c.divided })
	}
	c.warnOfUndrawn()
	c.warnOfLeftovers(earlier)
	c.summarize()
	return nil
}

// sortOutputs divides the outputs into tables and feedback, and checks that the flags suit them.
func (c *checker) sortOutputs() error {
	for _, o := range c.outputs {
		switch {
		case o.isPerStep():
			return words.NumberedWithoutSteps(words.CheckHasNoSteps)
		case o.isPicture() && !o.isPerInput() && len(c.inputs) > 1:
			return words.PictureNeedsName(o.name)
		case o.isPicture() || o.isPerInput():
			c.feedback = append(c.feedback, o)
		default:
			c.tables = append(c.tables, o)
		}
	}
	return cmp.Or(c.checkCompare(), c.style.check())
}

// openTables opens the next table and calls itself while that is open. Once all are open, it checks the inputs.
func (c *checker) openTables(ctx context.Context) error {
	if len(c.tableWriters) == len(c.tables) {
		return c.checkAll(ctx)
	}
	o := c.tables[len(c.tableWriters)]
	return c.write(o.name, func(w io.Writer) error {
		c.tableWriters = append(c.tableWriters, w)
		if err := notation.WriteVerdictHeader(w, o.writeOptions(c.style.Base)); err != nil {
			return err
		}
		return c.openTables(ctx)
	})
}

// write writes one file. It replaces an old file only if that is empty, or is what check wrote, or would not change.
func (c *checker) write(name string, content func(io.Writer) error) error {
	c.written = append(c.written, name)
	sum, err := c.files.WriteRecorded(checksums.CheckOutput, name, content)
	if err == nil && c.isSomeoneElses(name) && !c.files.Checksums.Matches(name, sum) {
		// If the file is also an input, Vet has the more useful message.
		return cmp.Or[error](c.files.Vet(name), words.NotWrittenByCheck(fileio.InputName(name)))
	}
	return err
}

// isSomeoneElses reports whether a file has content that check did not write.
func (c *call) isSomeoneElses(name string) bool {
	return c.files.HasContent(name) && !c.files.Checksums.IsUnedited(checksums.CheckOutput, name)
}

func (c *checker) checkAll(ctx context.Context) error {
	progress, names := c.begin(words.Checking), feedbackNames(c.inputs)
	outputsExplain := c.anyOutput(func(o output) bool { return o.format == textFormat || o.format == jsonFormat })
	for i, input := range c.inputs {
		checked := c.checkOne(ctx, input)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case checked.err != nil:
			c.unreadable++
		case !checked.verdict.Valid():
			c.faulty++
		}
		for t, o := range c.tables {
			if err := c.writeOutcome(c.tableWriters[t], o, checked); err != nil {
				return err
			}
		}
		if !outputsExplain {
			c.explainOnConsole(input.name, checked.verdict.Explanation)
		}
		if err := c.writeFeedback(ctx, checked, names[i]); err != nil {
			return err
		}
		progress(float64(i+1) / float64(len(c.inputs)))
	}
	return nil
}

func (c *checker) checkOne(ctx context.Context, input submission) (checked outcome) {
	var in parsedInput
	checked.err = input.err
	if checked.err == nil {
		in, checked.err = c.reader.read(ctx, input.name)
	}
	if checked.err == nil {
		checked.verdict, checked.err = c.judge(ctx, input.name, in.answers)
	}
	checked.answers = in.answers
	checked.verdict.File, checked.verdict.Explanation = fileio.EscapeName(input.name), in.explanation
	return checked
}

func (c *checker) writeOutcome(w io.Writer, o output, checked outcome) error {
	verdict := checked.verdict.In(solve.Language(o.printer.Language))
	if checked.err != nil {
		verdict.Error = o.printer.Say(words.Of(checked.err))
	}
	if verdict.Hint != nil {
		verdict.Hint.Message = o.printer.Say(hintOf(verdict))
	}
	if verdict.Warning != "" {
		verdict.Warning = o.printer.Say(warningOf(verdict))
	}
	return notation.WriteVerdict(w, verdict, o.writeOptions(c.style.Base))
}

// summarize gives the totals. They are shown even under --quiet if some input is not valid and the
// verdicts are not on standard output.
func (c *checker) summarize() {
	bad, all := c.faulty+c.unreadable, len(c.inputs)
	unseen := bad > 0 && !slices.ContainsFunc(c.tables, func(o output) bool { return o.name == fileio.Standard })
	summary := words.Summary(all, all-bad, c.faulty, c.unreadable)
	switch {
	case all > 1 && unseen:
		c.warn(summary)
	case all > 1:
		c.note(summary)
	case unseen && len(c.written) > 0:
		c.warn(words.NotAllValid(cmp.Or(c.written...)))
	}
}
