package notation

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/classify"
	"github.com/boardfig/boardfig/solve/notation/internal/source"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// Read finds the answers in the output of a program, or in text that this package wrote. A wrong answer is not
// an error: [Answers.Check] lists its faults. An [*Error] means that some line is not understood, or that the
// input can be read in two ways.
func Read(ctx context.Context, r io.Reader, o *ReadOptions) (*Answers, error) {
	var in reading
	if err := in.run(ctx, r, o); err != nil {
		return nil, err
	}
	return in.answers, nil
}

// A reading holds what the stages make of one input. After an error, the later fields are unset.
type reading struct {
	text    string
	json    []table.Span
	file    *classify.File
	answers *Answers
}

func (in *reading) run(ctx context.Context, r io.Reader, o *ReadOptions) error {
	options, err := o.resolved()
	if err == nil {
		in.text, err = source.Read(r, options.Encoding, "ReadOptions.Encoding")
	}
	if err != nil {
		return publicError(options.Base, err)
	}
	ctx = orBackground(ctx)
	in.answers = newAnswers(options)
	if start := findOwnJSON(ctx, in.text); start >= 0 {
		in.json, err = in.answers.readJSON(ctx, in.text, start)
	} else {
		err = in.readText(ctx)
		hasFaults := slices.ContainsFunc(in.answers.entries, func(e entry) bool { return len(e.faults()) > 0 })
		in.answers.ofOtherPieces = (err != nil || hasFaults) && isOfOtherPieces(ctx, in.text, &options)
		err = in.withAdvice(err)
	}
	for i := 0; i < len(in.answers.entries) && options.Unfinished; i++ {
		e := &in.answers.entries[i]
		e.tiling, e.placement = e.tiling.Unfinished(), e.placement.Unfinished()
	}
	if err == nil && options.As == Count && len(in.answers.totals)+len(in.answers.tilingCounts) == 0 {
		err = errs.BadInput(words.NoCountGiven.For("ReadOptions.As"))
	}
	return publicError(options.Base, err)
}

func (in *reading) readText(ctx context.Context) error {
	if isTableOfMarks(in.text) {
		return errs.BadInput(words.IsTableOfMarks)
	}
	o := &in.answers.options
	how := table.Options{Banners: "-=_~+*#", Lists: o.As == Columns, Side: o.Rows, PieceGrids: o.readsRegions()}
	if o.As == Count {
		how.Side = 0 // or a long number could be taken for a list
	}
	doc, err := documentOf(ctx, source.WithoutFrames(in.text, o.frames()), how)
	if err != nil {
		return err
	}
	file, err := classify.New(ctx, doc, o.constraints())
	if err != nil {
		return err
	}
	in.file = file
	if err := file.Classify(); err != nil {
		return err
	}
	return in.answers.take(file.Result)
}

var verdictColumns = []string{"file", "verdict", "kind", "size", "faults", "hint"}

// isTableOfMarks knows our own CSV by its header, also once a spreadsheet has saved it with
// other separators or more columns. Its messages speak of counts, and would be read as such.
func isTableOfMarks(text string) bool {
	header, _, _ := strings.Cut(text[:min(len(text), 256)], "\n")
	names := vocabulary.Words(header)
	return slices.Equal(names[:min(len(names), len(verdictColumns))], verdictColumns)
}

func documentOf(ctx context.Context, text string, o table.Options) (*table.Document, error) {
	text, err := source.Flatten(text)
	if err != nil {
		return nil, err
	}
	return table.Read(ctx, text, o)
}

// withAdvice adds advice to an error, where the text as a whole suggests a likely cause.
func (in *reading) withAdvice(err error) error {
	e, ok := errors.AsType[*errs.Error](err)
	if !ok || e.Kind == errs.Limit {
		return err
	}
	isList := func(field string) bool {
		return len(field) >= weights.MinQueens && table.IsPermutation(table.CellPerCharacter(field))
	}
	advised := *e
	switch head := in.text[:min(len(in.text), 1<<16)]; {
	case in.answers.ofOtherPieces:
		advised.Text = words.Besides(e.Text, words.OrOtherPieces)
	case strings.Contains(head, "??") || strings.Contains(head, "? ? ?"):
		advised.Text = words.Besides(e.Text, words.WordsLostInPipe)
	case in.answers.options.readsRegions():
	case in.answers.options.As == "" && len(head) < 1<<10 && slices.ContainsFunc(strings.Fields(head), isList):
		advised.Text = words.Besides(e.Text, words.OrUnspacedColumns.For("ReadOptions.As"))
	}
	return &advised
}

// ReadText returns any text file as UTF-8, from the encodings that [Read] recognises or from the one named.
func ReadText(r io.Reader, encoding string) (string, error) {
	text, err := source.Decode(r, encoding, "ReadOptions.Encoding")
	return text, publicError(solve.FromOne, err)
}

func orBackground(ctx context.Context) context.Context {
	if ctx == nil {
		return context.Background()
	}
	return ctx
}
