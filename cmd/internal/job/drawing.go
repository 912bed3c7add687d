package job

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// Drawing returns the subject of the answers in the job's input, with their faults marked.
// Explain has its lines written to the given output, or if that has no name, as warnings.
func Drawing(explanation Output) Subject {
	return func(ctx context.Context, j *Job) (*Result, error) {
		return j.drawing(ctx, j.Inputs[0].Name, explanation)
	}
}

func (j *Job) drawing(ctx context.Context, input string, explanation Output) (*Result, error) {
	reader, err := j.newAnswerReader(ctx)
	if err != nil {
		return nil, err
	}
	in, err := reader.read(ctx, input)
	if err := j.explain(explanation, input, in.lines); err != nil {
		return nil, err
	}
	if err != nil {
		return nil, words.About(InputName(input), err)
	}
	r, err := j.answersResult(ctx, in.answers, j.Solution)
	if err != nil {
		return nil, words.About(InputName(input), err)
	}
	verdict, err := j.judge(ctx, input, in.answers)
	if e, ok := errors.AsType[*notation.Error](err); ok && e.Kind == notation.Ambiguous {
		j.Warn(words.About(InputName(input), err)) // a doubtful total does not spoil the picture
	} else if err != nil {
		return nil, err
	}
	pick := j.Solution
	if j.Compare {
		pick = cmp.Or(pick, firstAtFault(verdict), 1)
		r.compare(ctx, in.answers, verdict, pick)
	}
	r.verdict = verdictOn(verdict, pick, j.Compare)
	j.warnOfVerdict(r.verdict)
	return r, nil
}

// warnOfFaults lists the first few of an answer's faults. With more, there are others uncounted.
func (j *Job) warnOfFaults(faults int, more bool, message func(i int, language solve.Language) string) {
	const few = 10
	for i := range min(faults, few) {
		j.Warn(words.FaultWarning(inAnyLanguage(func(l solve.Language) string { return message(i, l) })))
	}
	if faults > few && more {
		j.Warn(words.AtLeastMoreFaults(faults - few))
	} else if faults > few {
		j.Warn(words.MoreFaultsWarning(faults - few))
	}
}

// warnOfVerdict words only what it shows, of up to a thousand faults.
func (j *Job) warnOfVerdict(v notation.Verdict) {
	faults := v.Faults
	v.Faults = nil
	if v.Hint != nil {
		j.Warn(words.HintWarning(inAnyLanguage(func(l solve.Language) string { return v.In(l).Hint.Message })))
	}
	j.warnOfFaults(len(faults), v.More, func(i int, l solve.Language) string {
		one := v
		one.Faults = faults[i : i+1]
		return one.In(l).Faults[0].Message
	})
}

// verdictOn keeps what a verdict says of one answer, and if asked of the whole file. Pick 0 keeps all.
func verdictOn(v notation.Verdict, pick int, wholeFile bool) notation.Verdict {
	other := func(answer int) bool { return pick > 0 && answer != pick && (answer > 0 || !wholeFile) }
	v.Faults = slices.DeleteFunc(slices.Clone(v.Faults), func(f notation.Fault) bool { return other(f.Answer) })
	if v.Hint != nil && (other(v.Hint.Answer) || len(v.Faults) == 0) {
		v.Hint = nil
	}
	return v
}

// firstAtFault returns the answer that a verdict speaks of first, or 0.
func firstAtFault(v notation.Verdict) int {
	if v.Hint != nil && v.Hint.Answer > 0 {
		return v.Hint.Answer
	}
	for _, f := range v.Faults {
		if f.Answer > 0 {
			return f.Answer
		}
	}
	return 0
}

// findingOf returns what stands under the figure: the hint, or else the first fault.
func findingOf(v notation.Verdict, language render.Language) render.Finding {
	v = v.In(solve.Language(language))
	switch {
	case v.Hint != nil:
		return render.Finding{Text: v.Hint.Message, Squares: v.Hint.Squares}
	case len(v.Faults) > 0:
		text := []rune(v.Faults[0].Message) // which may list the columns of a thousand queens
		if len(text) > render.MaxCaption {
			text = append(text[:render.MaxCaption-1], '…')
		}
		return render.Finding{Text: string(text)}
	}
	return render.Finding{}
}

// compare makes the result's picture one of its answers, counted from 1, beside a right one.
// If that answer is a solution and the file lacks another, the picture shows the one that it lacks.
func (r *Result) compare(ctx context.Context, answers *notation.Answers, verdict notation.Verdict, pick int) {
	r.trace, r.whyNoSteps, r.panels = nil, words.HasNoSteps("--compare"), false
	r.picture = func(o *render.Options) (*render.Figure, error) {
		if tilings := answers.Tilings(); len(tilings) > 0 {
			right, err := answers.RightTiling(ctx, tilings[pick-1])
			if err != nil {
				return nil, err
			}
			return render.CompareTilings(tilings[pick-1], right, o)
		}
		answer := answers.Placements()[pick-1]
		if verdict.Missing != nil && len(answer.Faults()) == 0 {
			return render.CompareSolutions(answers.Placements(), verdict.Missing, o)
		}
		right, err := answers.RightPlacement(ctx, answer)
		if err != nil {
			return nil, err
		}
		return render.CompareQueens(answer, right, o)
	}
}

// answersResult shows all of a file's answers, or the one picked.
func (j *Job) answersResult(ctx context.Context, answers *notation.Answers, pick int) (*Result, error) {
	tilings, placements := answers.Tilings(), answers.Placements()
	switch count := len(tilings) + len(placements); {
	case count == 0:
		return nil, words.OnlyACount
	case len(tilings) > 0 && len(placements) > 0:
		return nil, words.BothKindsToDraw.For("--as")
	case pick > count:
		return nil, words.NoSuchAnswer(pick, count).For("--solution")
	case pick > 0 && len(tilings) > 0:
		tilings = tilings[pick-1 : pick]
	case pick > 0:
		placements = placements[pick-1 : pick]
	}

	r := &Result{kind: notation.QueensKind, text: answers.Write, panels: true}
	switch {
	case len(tilings) > 0:
		return j.tilingsResult(ctx, answers, tilings), nil
	case len(placements) == 1:
		r = placementResult(known(placements[0]))
	default:
		r.picture = pictureOf(known(placements), render.QueensGallery)
	}
	for _, p := range placements {
		r.board = larger(r.board, square(p.Puzzle().N()))
	}
	if own := answers.Positions(); own != nil && pick == 0 && j.By != solve.BySolution {
		r.trace = func() (*render.Trace, error) { return render.TracePositions(own) }
		r.stepText = searchStepText(solve.Retrace(ctx, own))
		return r, nil
	}
	r.trace = func() (*render.Trace, error) { return render.TracePlacements(placements, j.By) }
	r.stepText = searchStepText(solve.Replay(ctx, placements, j.By))
	return r, nil
}

// tilingsResult has a step for each board of the file, unless one tiling is to be laid tile by tile.
func (j *Job) tilingsResult(ctx context.Context, answers *notation.Answers, tilings []*solve.Tiling) *Result {
	r := j.tilingResult(ctx, sizeOf(tilings[0]), known(tilings[0]))
	if len(tilings) > 1 {
		r.panels, r.text, r.picture = true, answers.Write, pictureOf(known(tilings), render.TilingGallery)
		r.trace, r.whyNoSteps = nil, words.SeveralTilingsHaveNoSteps
		r.divided = func() bool { return anyDivided(tilings...) }
	}
	boards := answers.TilingPositions()
	if boards == nil || j.Solution > 0 || j.By != 0 {
		boards = tilings
	}
	for _, t := range boards {
		r.board = larger(r.board, sizeOf(t))
	}
	if len(boards) == 1 || j.By != 0 && j.By != solve.BySolution {
		return r
	}
	r.trace = func() (*render.Trace, error) { return render.TraceTilings(boards) }
	r.stepText = func(n int) (textFunc, error) {
		if n >= len(boards) {
			return nil, words.PastLastStep(n, len(boards)-1)
		}
		if n == render.LastStep {
			n = len(boards) - 1
		}
		return textOf(known(boards[n]), notation.WriteTiling), nil
	}
	return r
}

// larger picks the board that a gallery's marks and arrows refer to.
func larger(a, b Size) Size {
	if b.Rows*b.Cols > a.Rows*a.Cols {
		return b
	}
	return a
}
