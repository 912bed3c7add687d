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
	// What the pictures so far show.
	shown   Need
	divided bool
}

// Check gives a verdict on each input, and goes on past bad ones. An output whose name has {name}
// in it is written for each input; the others take them all. Earlier are the files that another
// run wrote under the names of the outputs.
func (j *Job) Check(ctx context.Context, earlier []string) (_ Tally, err error) {
	k := &checker{Job: j}
	if err := k.sortOutputs(); err != nil {
		return Tally{}, err
	}
	if k.reader, err = j.newAnswerReader(ctx); err != nil {
		return Tally{}, err
	}
	if err := k.openTables(ctx); err != nil {
		return Tally{}, err
	}
	// Only now are all the inputs known that no output may replace.
	for _, name := range k.written {
		if err := k.Vet(name); err != nil {
			return Tally{}, err
		}
	}
	k.noteUnused(k.shown, func() bool { return k.divided })
	k.warnOfLeftovers(earlier)
	k.summarize()
	return k.Tally, nil
}

func (k *checker) sortOutputs() error {
	for _, o := range k.Outputs {
		switch {
		case o.StepPlaceholder() != "":
			return words.NumberedWithoutSteps(words.CheckHasNoSteps)
		case o.isPicture() && !o.isPerInput() && len(k.Inputs) > 1:
			return words.PictureNeedsName(o.Name)
		case o.isPicture() || o.isPerInput():
			k.perInput = append(k.perInput, o)
		default:
			k.tables = append(k.tables, o)
		}
	}
	return cmp.Or(k.checkCompare(), k.checkLook())
}

// openTables opens the next table and goes on within it, so that all stay open while the inputs are checked.
func (k *checker) openTables(ctx context.Context) error {
	if len(k.open) == len(k.tables) {
		return k.checkAll(ctx)
	}
	o := k.tables[len(k.open)]
	return k.write(o.Name, func(w io.Writer) error {
		k.open = append(k.open, w)
		if err := notation.WriteVerdictHeader(w, o.writeOptions(k.Options.Base)); err != nil {
			return err
		}
		return k.openTables(ctx)
	})
}

func (k *checker) write(name string, content func(io.Writer) error) error {
	k.written = append(k.written, name)
	return k.Write(name, content)
}

func (k *checker) checkAll(ctx context.Context) error {
	progress, names := k.Begin(words.Checking), feedbackNames(k.Inputs)
	for i, input := range k.Inputs {
		m := k.checkOne(ctx, input)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case m.err != nil:
			k.Unreadable++
		case !m.verdict.Valid():
			k.Faulty++
		}
		for j, o := range k.tables {
			if err := k.writeOutcome(k.open[j], o, m); err != nil {
				return err
			}
		}
		if !slices.ContainsFunc(k.Outputs, Output.holdsExplanation) {
			k.explainAside(input.Name, m.verdict.Explanation)
		}
		if err := k.giveFeedback(ctx, m, names[i]); err != nil {
			return err
		}
		progress(float64(i+1) / float64(len(k.Inputs)))
	}
	return nil
}

func (k *checker) checkOne(ctx context.Context, input Submission) (m outcome) {
	var in parsedInput
	m.err = input.Err
	if m.err == nil {
		in, m.err = k.reader.read(ctx, input.Name)
	}
	if m.err == nil {
		m.verdict, m.err = k.judge(ctx, input.Name, in.answers)
	}
	m.answers, m.verdict.File, m.verdict.Explanation = in.answers, escapeName(input.Name), in.lines
	return m
}

func (j *Job) writeOutcome(w io.Writer, o Output, m outcome) error {
	verdict := m.verdict.In(solve.Language(o.Words.Language))
	if m.err != nil {
		verdict.Error = o.Words.Say(words.Of(m.err))
	}
	if verdict.Warning != "" {
		verdict.Warning = o.Words.Say(warningOf(verdict))
	}
	return notation.WriteVerdict(w, verdict, o.writeOptions(j.Options.Base))
}

// summarize insists only where bad news would otherwise go unseen.
func (k *checker) summarize() {
	bad, all := k.Faulty+k.Unreadable, len(k.Inputs)
	unseen := bad > 0 && !slices.ContainsFunc(k.tables, func(o Output) bool { return o.Name == Stream })
	summary := words.Summary(all, all-bad, k.Faulty, k.Unreadable)
	switch {
	case all > 1 && unseen:
		k.Warn(summary)
	case all > 1:
		k.Note(summary)
	case unseen && len(k.written) > 0:
		k.Warn(words.NotAllValid(cmp.Or(k.written...)))
	}
}
