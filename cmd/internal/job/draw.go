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

// A Drawing asks for the answers in an input, with their faults marked.
type Drawing struct {
	Input   string
	Terms   Terms
	Pick    int // the one answer to show, from 1; 0 for all
	Compare bool
	// Explanation is where Terms.Explain has its lines written. Without a name, they are warnings.
	Explanation Output
}

func (d *Drawing) result(ctx context.Context, c call, steps *Steps) (*result, error) {
	reader, err := d.Terms.reader(ctx, c)
	if err != nil {
		return nil, err
	}
	in, err := reader.read(ctx, d.Input)
	if err := c.explain(d.Explanation, d.Input, in.lines); err != nil {
		return nil, err
	}
	if err != nil {
		return nil, words.About(InputName(d.Input), err)
	}
	r, err := answersResult(ctx, in.answers, d.Pick, steps)
	if err != nil {
		return nil, words.About(InputName(d.Input), err)
	}
	verdict, err := c.check(ctx, d.Input, in.answers)
	if e, ok := errors.AsType[*notation.Error](err); ok && e.Kind == notation.Ambiguous {
		c.Warn(words.About(InputName(d.Input), err)) // a doubtful total does not spoil the picture
	} else if err != nil {
		return nil, err
	}
	pick := d.Pick
	if d.Compare {
		pick = cmp.Or(pick, firstAtFault(verdict), 1)
		r.compare(ctx, in.answers, pick)
	}
	r.verdict = about(verdict, pick, d.Compare)
	c.warnOfVerdict(r.verdict)
	return r, nil
}

// warnOfVerdict words only what it shows, of up to a thousand faults.
func (c call) warnOfVerdict(v notation.Verdict) {
	faults := v.Faults
	v.Faults = nil
	if v.Hint != nil {
		c.Warn(words.HintWarning(inAnyLanguage(func(l solve.Language) string { return v.In(l).Hint.Message })))
	}
	c.warnOf(len(faults), v.More, func(i int, l solve.Language) string {
		one := v
		one.Faults = faults[i : i+1]
		return one.In(l).Faults[0].Message
	})
}

// about keeps what a verdict says of one answer, and if asked of the whole file. Pick 0 keeps all.
func about(v notation.Verdict, pick int, wholeFile bool) notation.Verdict {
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
	switch v = v.In(solve.Language(language)); {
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
func (r *result) compare(ctx context.Context, answers *notation.Answers, pick int) {
	r.trace, r.whyNoSteps, r.panels, r.pictureOnly = nil, words.HasNoSteps("Request.Compare"), false, "Request.Compare"
	r.picture = func(o *render.Options) (*render.Figure, error) {
		if tilings := answers.Tilings(); len(tilings) > 0 {
			right, err := answers.RightTiling(ctx, tilings[pick-1])
			if err != nil {
				return nil, err
			}
			return render.CompareTilings(tilings[pick-1], right, o)
		}
		answer := answers.Placements()[pick-1]
		right, err := answers.RightPlacement(ctx, answer)
		if err != nil {
			return nil, err
		}
		return render.CompareQueens(answer, right, o)
	}
}

// answersResult shows all of a file's answers, or the one picked.
func answersResult(ctx context.Context, answers *notation.Answers, pick int, steps *Steps) (*result, error) {
	tilings, placements := answers.Tilings(), answers.Placements()
	switch count := len(tilings) + len(placements); {
	case count == 0:
		return nil, words.OnlyACount
	case len(tilings) > 0 && len(placements) > 0:
		return nil, words.BothKindsToDraw.For("ReadOptions.As")
	case pick > count:
		return nil, words.NoSuchAnswer(pick, count).For("Request.Solution")
	case pick > 0 && len(tilings) > 0:
		tilings = tilings[pick-1 : pick]
	case pick > 0:
		placements = placements[pick-1 : pick]
	}

	r := &result{kind: notation.QueensKind, text: answers.Write, panels: true}
	switch {
	case len(tilings) == 1:
		return tilingResult(ctx, sizeOf(tilings[0]), steps, func() (*solve.Tiling, error) { return tilings[0], nil }), nil
	case len(tilings) > 1:
		r.kind, r.whyNoSteps = notation.TilingKind, words.SeveralTilingsHaveNoSteps
		r.divided = func() bool { return anyDivided(tilings...) }
		for _, t := range tilings {
			r.board = larger(r.board, sizeOf(t))
		}
		r.picture = func(o *render.Options) (*render.Figure, error) { return render.TilingGallery(tilings, o) }
		return r, nil
	case len(placements) == 1:
		r = placementResult(func() (*solve.Placement, error) { return placements[0], nil })
	default:
		r.picture = func(o *render.Options) (*render.Figure, error) { return render.QueensGallery(placements, o) }
	}
	for _, p := range placements {
		r.board = larger(r.board, square(p.Puzzle().N()))
	}
	if own := answers.Positions(); own != nil && pick == 0 && steps.By != solve.BySolution {
		r.trace = func() (*render.Trace, error) { return render.TracePositions(own) }
		r.stepText = searchStepText(solve.Retrace(ctx, own))
		return r, nil
	}
	r.trace = func() (*render.Trace, error) { return render.TracePlacements(placements, steps.By) }
	r.stepText = searchStepText(solve.Replay(ctx, placements, steps.By))
	return r, nil
}

// larger picks the board that a gallery's marks and arrows refer to.
func larger(a, b Size) Size {
	if b.Rows*b.Cols > a.Rows*a.Cols {
		return b
	}
	return a
}
