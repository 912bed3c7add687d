package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// writeFeedback writes the outputs that belong to one input. It goes on if a picture cannot be drawn.
func (c *checker) writeFeedback(ctx context.Context, checked outcome, name string) error {
	var figure *render.Figure
	for _, o := range c.feedback {
		content := func(w io.Writer) error {
			err := notation.WriteVerdictHeader(w, o.writeOptions(c.style.Base))
			return cmp.Or(err, c.writeOutcome(w, o, checked))
		}
		if o.isPicture() {
			err := checked.err
			if figure == nil && err == nil {
				figure, _, err = c.figureOf(ctx, checked)
			}
			if err = cmp.Or(err, figure.Check(o.pictureFormat())); err != nil {
				c.recordUndrawn(checked, words.Of(err))
				if err := c.removeOldPicture(o.fileForInput(name)); err != nil {
					return err
				}
				continue
			}
			for _, warning := range figure.Warnings(o.pictureFormat()) {
				c.warn(words.About(fileio.InputName(checked.verdict.File), warning))
			}
			content = func(w io.Writer) error { return figure.Encode(ctx, w, o.pictureFormat()) }
		}
		if err := c.write(o.fileForInput(name), content); err != nil {
			return err
		}
	}
	return nil
}

// An undrawn lists the inputs that have no picture for one cause.
type undrawn struct {
	cause    words.Message
	text     string // the cause as it is printed
	hasBoard bool   // the inputs have something to draw
	files    []string
}

func (c *checker) recordUndrawn(checked outcome, cause words.Message) {
	hasBoard := len(checked.answers.Tilings())+len(checked.answers.Placements()) > 0
	if cause.Resembles(words.OnlyACount) {
		cause = words.CountIsNotDrawn // the other advises using check
	}
	text := c.screenPrinter().Say(cause)
	i := slices.IndexFunc(c.undrawn, func(u undrawn) bool { return u.text == text })
	if i < 0 {
		i, c.undrawn = len(c.undrawn), append(c.undrawn, undrawn{cause: cause, text: text, hasBoard: hasBoard})
	}
	// An input with pictures in several formats is listed once.
	c.undrawn[i].files = slices.Compact(append(c.undrawn[i].files, checked.verdict.File))
}

// warnOfUndrawn names every input that has no picture, with one warning for each cause. Inputs that have a board
// come first, because no verdict says why they have no picture.
func (c *checker) warnOfUndrawn() {
	for _, hasBoard := range []bool{true, false} {
		for _, u := range c.undrawn {
			var names words.List
			for _, file := range u.files {
				names = append(names, fileio.InputName(file))
			}
			switch {
			case u.hasBoard != hasBoard:
			case len(names) == 1:
				c.warn(words.NotDrawn(names[0], u.cause))
			default:
				c.warn(words.SeveralNotDrawn(len(names), u.cause, names))
			}
		}
	}
}

// removeOldPicture removes the picture of an earlier answer, unless someone has edited it.
func (c *checker) removeOldPicture(name string) error {
	removed, err := c.files.RemoveUnedited(checksums.CheckOutput, name)
	if removed {
		c.removed = append(c.removed, name)
	} else if c.files.HasContent(name) {
		c.kept = append(c.kept, name)
	}
	return err
}

// warnOfLeftovers warns of old feedback that this call has not replaced, since it might be handed out with the rest.
func (c *checker) warnOfLeftovers(earlier []string) {
	key := func(name string) string { return strings.ToLower(filepath.Clean(name)) }
	seen := map[string]bool{}
	for _, name := range slices.Concat(c.written, c.removed) {
		seen[key(name)] = true
	}
	var left []string
	for _, name := range slices.Concat(c.kept, earlier) {
		if !seen[key(name)] {
			seen[key(name)] = true
			left = append(left, name)
		}
	}
	if len(left) > 0 {
		c.warn(words.FeedbackLeftOver(len(left), fileio.InputName(left[0])))
	}
}

// figureOf draws all of an input's answers, or only the first wrong one if they are too many or are to be compared.
func (c *checker) figureOf(ctx context.Context, checked outcome) (_ *render.Figure, board Size, _ error) {
	pick := 0
	if c.compare || len(checked.answers.Tilings())+len(checked.answers.Placements()) > render.MaxPanels {
		pick = cmp.Or(firstAtFault(checked.verdict), 1)
	}
	r, err := c.newDrawnAnswers(checked.answers, pick)
	if err != nil {
		return nil, board, err
	}
	if c.compare {
		r.compareAnswer(pick, checked.verdict.Missing)
	}
	options := c.styleFor(r.about()).optionsOn(r.board)
	options.Finding = findingOf(verdictOn(checked.verdict, pick, true), options.Language)
	if len(c.inputs) > 1 && !r.hasPanels {
		lowerResolution(options, r.board)
	}
	figure, err := r.figure(ctx, options)
	if err == nil {
		c.shown = c.shown.union(r.drawn)
		c.divided = c.divided || slices.ContainsFunc(checked.answers.Tilings(), isDivided)
	}
	return figure, r.board, err
}

// lowerResolution halves the default resolution of a small board: a class's pictures are read on a
// screen, and at this resolution they are written three times as fast.
func lowerResolution(o *render.Options, board Size) {
	const dpi, boardPixels, largestCell, largestSide = 150, 500, 60, 16
	var unset render.Length
	sized := cmp.Or(o.Cell, o.Width, o.Height) != unset || o.DPI != 0
	if side := max(board.Rows, board.Cols); side <= largestSide && !sized {
		o.DPI, o.Cell = dpi, render.Px(min(boardPixels/side, largestCell))
	}
}
