package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math/bits"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/lessons"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// Each command's action reads its arguments into the request that the flags have begun, and runs the job.

func (a *app) tromino(ctx context.Context, args []string) error {
	if err := a.resolveSize(args); err != nil {
		return err
	}
	if a.Size == (job.Size{}) {
		return words.TrominoNeedsSize
	}
	return a.show(ctx, job.Tromino)
}

func (a *app) queens(ctx context.Context, args []string) error {
	if err := a.resolveSize(args); err != nil {
		return err
	}
	a.All = a.All || a.Limit > 0
	switch {
	case a.Unique && !a.Count && !a.All && a.Solution == 0:
		return words.UniqueAlone
	case a.ProblemFile != "":
	case a.BlockedSymbol != "":
		return words.NeedsBoardFile("--blocked-symbol")
	case a.Size == job.Size{}:
		return words.QueensNeedSize
	}
	return a.show(ctx, job.Queens)
}

func (a *app) draw(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return words.DrawNeedsFile
	}
	if err := a.resolveProblem(); err != nil {
		return err
	}
	// The explanation may share standard output with text, but would spoil any other format.
	var explanation job.Output
	outputs, _ := a.resolveOutputs() // show reports the error
	if !slices.ContainsFunc(outputs, func(o job.Output) bool { return a.isStdout(o.Name) && o.Format != job.Text }) {
		explanation, _ = a.output(job.Stream, job.Text) // text is never refused
	}
	a.Inputs = []job.Submission{{Name: args[0]}}
	return a.show(ctx, job.Drawing(explanation))
}

// check ends with the highest exit code of any file.
func (a *app) check(ctx context.Context, args []string) (err error) {
	if len(args) == 0 {
		return words.CheckNeedsFiles
	}
	if err := cmp.Or(a.resolveOutputsAndLook(), a.resolveProblem()); err != nil {
		return err
	}
	earlier := a.gatherClass(args)
	if a.preview != nil {
		*a.preview, err = a.job().PreviewCheck(ctx)
		return err
	}
	// If the call may yet be refused for a file that it would replace, nothing is printed until that is known.
	stdout, heldBack := a.Stdout, &bytes.Buffer{}
	if slices.ContainsFunc(a.outputFiles(a.Inputs), a.job().IsSomeoneElses) {
		a.Stdout = heldBack
	}
	tally, err := a.job().Check(ctx, earlier)
	if err == nil {
		_, err = heldBack.WriteTo(&outputWriter{w: stdout, name: job.Stream})
	}
	if err == nil {
		err = a.commit()
	}
	switch {
	case err != nil:
		return err
	case tally.Unreadable > 0:
		return silentExit(BadCall)
	case tally.Faulty > 0:
		return silentExit(No)
	}
	return nil
}

func (a *app) lesson(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return a.listLessons()
	}
	topics := lessonMenu()
	topic, err := topics.parse(args[0])
	if err != nil {
		return withSuggestion(words.NoSuchLesson(words.Quoted(args[0]), topics.list()), closest(normalize(args[0]), topics.names))
	}
	if a.outputNames == nil && a.format == "" {
		return words.LessonNeedsOutput(topic.Name)
	}
	if err := a.resolveSize(args[1:]); err != nil {
		return err
	}
	return a.show(ctx, job.Lesson(topic))
}

func (a *app) listLessons() error {
	if slices.ContainsFunc([]string{"output", "format", "k", "hole", "place", "columns"}, a.isGiven) {
		return words.LessonNeedsName
	}
	out, _ := a.output(job.Stream, job.Text) // text is never refused
	return a.Write(out.Name, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, lessonList{}.Say(out.Words))
		return err
	})
}

func lessonMenu() menu[lessons.Lesson] {
	return menuOf(lessons.All(), func(l lessons.Lesson) string { return l.Name })
}

// A lessonList says what each lesson shows, one a line.
type lessonList struct{}

func (lessonList) Say(p words.Printer) string {
	var lines []string
	for _, l := range lessons.All() {
		lines = append(lines, fmt.Sprintf("%-10s %s", l.Name, p.Say(l.About)))
	}
	return strings.Join(lines, "\n")
}

var problems = menu[notation.Kind]{names: []string{"queens", "tromino"}, values: []notation.Kind{notation.QueensKind, notation.TilingKind}}

func (a *app) cost(ctx context.Context, args []string) error {
	if len(args) < 2 {
		return words.CostNeedsRange
	}
	kind, err := problems.parse(args[0])
	if err != nil {
		return withSuggestion(words.CostNeedsRange, closest(normalize(args[0]), problems.names))
	}
	first, last, found := strings.Cut(normalize(args[1]), ":")
	if !found {
		last = first
	}
	from, fromErr := atLeast(0)(first)
	to, toErr := atLeast(from)(last)
	if fromErr != nil || toErr != nil {
		return words.CostNeedsRange
	}
	return a.show(ctx, job.Cost(kind, from, to))
}

// show writes a subject to the outputs, or hands its picture to the preview.
func (a *app) show(ctx context.Context, subject job.Subject) (err error) {
	if err := a.resolveOutputsAndLook(); err != nil {
		return err
	}
	if a.preview != nil {
		*a.preview, err = a.job().Preview(ctx, subject)
		return err
	}
	if err := a.job().Run(ctx, subject); err != nil {
		return err
	}
	return a.commit()
}

func (a *app) job() *job.Job { return &job.Job{Host: a, Request: a.Request, Checksums: a.checksums} }

func (a *app) resolveOutputsAndLook() (err error) {
	if a.Outputs, err = a.resolveOutputs(); err != nil {
		return err
	}
	a.Options.Language, a.Options.FallbackFont = render.Language(a.language), a.FallbackFont
	if _, loaded := a.fonts[a.fontName]; !loaded {
		a.fonts[a.fontName], err = a.loadFont(a.fontName)
	}
	if err != nil && a.styleFile != "" && slices.Contains(a.Defaults, "--font") {
		return words.About(job.InputName(a.styleFile), words.Of(err))
	}
	a.Options.Font = a.fonts[a.fontName]
	return err
}

// resolveProblem settles what an answer must fit.
func (a *app) resolveProblem() error {
	if a.BlockedSymbol != "" && a.ProblemFile == "" {
		return words.NeedsBoardFile("--blocked-symbol")
	}
	return a.resolveSize(nil)
}

// resolveSize takes the size from the first argument if there is one, or from -k, or from both if they agree.
func (a *app) resolveSize(args []string) (err error) {
	if len(args) > 0 {
		a.Size, err = parseSize(args[0])
	}
	if err != nil || a.k == nil {
		return err
	}
	if most := bits.Len(solve.MaxSide) - 1; *a.k > most {
		return words.KTooLarge(*a.k, solve.MaxSide, most)
	}
	size := job.Size{Rows: 1 << *a.k, Cols: 1 << *a.k}
	if a.Size != (job.Size{}) && a.Size != size {
		return words.KDisagrees(*a.k, size.Rows, words.Size(a.Size))
	}
	a.Size = size
	return nil
}

// resolveEncoding settles how a style file and a listing are decoded. Where a call reads several
// files, --encoding may be meant for only one of them. A line of a join also has the join's.
func (a *app) resolveEncoding() error {
	files := 0
	for _, isRead := range []bool{a.command.files, a.ProblemFile != "", a.styleFile != "", a.CodeFile != ""} {
		if isRead {
			files++
		}
	}
	if files == 0 && a.Encoding != "" {
		return words.EncodingWithoutFile.For("--encoding")
	}
	encoding := job.TextEncoding{Name: a.Encoding, UnlessUTF8: files > 1}
	if a.Encoding == "" && a.whole != nil {
		encoding = job.TextEncoding{Name: a.whole.Encoding, UnlessUTF8: true}
	}
	a.styleEncoding, a.CodeEncoding = encoding, encoding
	return nil
}
