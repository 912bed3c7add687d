package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

func (c *call) readDrawArgs() error {
	if len(c.args) == 0 {
		return words.DrawNeedsFile
	}
	return c.resolveProblem()
}

// computeDraw reads the answers in the input, judges them, and warns of their faults.
func (c *call) computeDraw(ctx context.Context) (result, error) {
	name := c.args[0]
	reader, err := c.newAnswerReader(ctx)
	if err != nil {
		return nil, err
	}
	input, err := reader.read(ctx, name)
	if err := c.printExplanation(name, input.explanation); err != nil {
		return nil, err
	}
	if err != nil {
		return nil, words.About(fileio.InputName(name), err)
	}
	r, err := c.newDrawnAnswers(input.answers, c.solution)
	if err != nil {
		return nil, words.About(fileio.InputName(name), err)
	}
	verdict, err := c.judge(ctx, name, input.answers)
	if e, ok := errors.AsType[*notation.Error](err); ok && e.Kind == notation.Ambiguous {
		c.warn(words.About(fileio.InputName(name), err)) // the boards can be drawn even if a total is unclear
	} else if err != nil {
		return nil, err
	}
	pick := c.solution
	if c.compare {
		pick = cmp.Or(pick, firstAtFault(verdict), 1)
		r.compareAnswer(pick, verdict.Missing)
	}
	r.verdict = verdictOn(verdict, pick, c.compare)
	c.warnOfVerdict(r.verdict)
	return r, nil
}

// printExplanation prints the result of --explain, if there is one. It goes to standard output, unless
// that has a format other than text, which it would corrupt.
func (c *call) printExplanation(name string, e *notation.Explanation) error {
	if e == nil || c.anyOutput(func(o output) bool { return c.files.IsStdout(o.name) && o.format != textFormat }) {
		c.explainOnConsole(name, e)
		return nil
	}
	language := solve.Language(c.printerFor(fileio.Standard).Language)
	return c.files.Write(fileio.Standard, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, strings.Join(e.Lines(language), "\n"))
		return err
	})
}

func (c *call) checkCompare() error {
	if c.compare && !c.anyOutput(output.isPicture) {
		return words.AppliesToNothing("--compare", words.NeedsPicture)
	}
	return nil
}

// A drawnAnswers is the result of the draw command, and the picture that check makes of one input.
type drawnAnswers struct {
	knownBoards
	answers *notation.Answers

	compared int              // with --compare, the answer that is drawn beside a right one, counted from 1
	missing  *solve.Placement // with --compare, a solution that the file should have listed
}

// newDrawnAnswers shows the answer that is picked, counted from 1, or all of them if pick is 0.
func (c *call) newDrawnAnswers(answers *notation.Answers, pick int) (*drawnAnswers, error) {
	r := &drawnAnswers{answers: answers}
	r.by, r.tilings, r.placements = c.by, answers.Tilings(), answers.Placements()
	switch count := len(r.tilings) + len(r.placements); {
	case count == 0:
		return nil, words.OnlyACount
	case len(r.tilings) > 0 && len(r.placements) > 0:
		return nil, words.BothKindsToDraw.For("--as")
	case pick > count:
		return nil, words.NoSuchAnswer(pick, count).For("--solution")
	case pick > 0 && len(r.tilings) > 0:
		r.tilings = r.tilings[pick-1 : pick]
	case pick > 0:
		r.placements = r.placements[pick-1 : pick]
	}
	if len(r.tilings) > 0 {
		r.describeTilings(c.solution > 0)
	} else {
		r.describePlacements(pick > 0)
	}
	r.hasPanels = len(r.tilings)+len(r.placements) > 1
	return r, nil
}

// describeTilings sets the info and chooses the steps: one for each board of the file, unless one
// tiling is to be laid tile by tile.
func (r *drawnAnswers) describeTilings(isPicked bool) {
	r.resultInfo = boardInfo(notation.TilingKind, sizeOf(r.tilings[0]))
	tilings := r.answers.TilingPositions()
	if tilings == nil || isPicked || r.by != 0 {
		tilings = r.tilings
	}
	for _, t := range tilings {
		r.board = larger(r.board, sizeOf(t))
	}
	switch {
	case len(tilings) > 1 && (r.by == 0 || r.by == solve.BySolution):
		r.tilingSteps = tilings
	case len(r.tilings) > 1:
		r.whyNoSteps = words.SeveralTilingsHaveNoSteps
	}
}

// describePlacements sets the info and chooses the steps: the positions that the program printed on its
// way, if the file has any.
func (r *drawnAnswers) describePlacements(isPicked bool) {
	r.resultInfo = boardInfo(notation.QueensKind, Size{})
	for _, p := range r.placements {
		r.board = larger(r.board, square(p.Puzzle().N()))
	}
	if !isPicked && r.by != solve.BySolution {
		r.placementSteps = r.answers.Positions()
	}
}

// compareAnswer changes the picture to one of the file's answers, counted from 1, beside a right one.
func (r *drawnAnswers) compareAnswer(pick int, missing *solve.Placement) {
	r.compared, r.missing = pick, missing
	r.whyNoSteps, r.hasPanels = words.HasNoSteps("--compare"), false
}

// figure draws the answers or, with --compare, one answer beside a right one. If that answer is itself
// right and the file lacks another solution, it draws the one that is missing.
func (r *drawnAnswers) figure(ctx context.Context, o *render.Options) (*render.Figure, error) {
	if r.compared == 0 {
		return r.knownBoards.figure(ctx, o)
	}
	if len(r.tilings) > 0 {
		answer := r.answers.Tilings()[r.compared-1]
		right, err := r.answers.RightTiling(ctx, answer)
		if err != nil {
			return nil, err
		}
		return render.CompareTilings(answer, right, o)
	}
	answer := r.answers.Placements()[r.compared-1]
	if r.missing != nil && len(answer.Faults()) == 0 {
		return render.CompareSolutions(r.answers.Placements(), r.missing, o)
	}
	right, err := r.answers.RightPlacement(ctx, answer)
	if err != nil {
		return nil, err
	}
	return render.CompareQueens(answer, right, o)
}

func (r *drawnAnswers) writeText(ctx context.Context, w io.Writer, o *notation.WriteOptions) error {
	if len(r.tilings)+len(r.placements) > 1 {
		return r.answers.Write(w, o)
	}
	return r.knownBoards.writeText(ctx, w, o)
}
