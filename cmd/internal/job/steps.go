package job

import (
	"io"
	"slices"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// Steps choose among the ways to show an algorithm at work. A field that is not
// its zero value must apply to some output.
type Steps struct {
	By                          solve.Unit
	Step                        *int // or render.LastStep
	Range                       *Range
	MaxFrames                   int
	Pages, Sheet, Tree, Narrate bool
	Columns                     int
	Levels                      int // of a tree: one more than its greatest depth
	Delay, Hold                 time.Duration
	Plays                       *int
	Beside                      []render.Panel
	Plain                       bool
	Code                        string // the input that has a listing, or ""
	Nodes                       render.NodeKind

	// inJSON lets JSON hold the narration or the tree. Beside an output that shows those, it holds the result.
	inJSON bool
}

// A Range is so many steps from one on, as in a render.Selection.
type Range struct {
	From, Count int
	Only        []int // in their place, these steps
}

func (s *Steps) selection() *render.Selection {
	sel := &render.Selection{MaxFrames: s.MaxFrames}
	if s.Range != nil {
		sel.From, sel.Count = s.Range.From, s.Range.Count
	}
	return sel
}

func (s *Steps) only() []int {
	if s.Range == nil {
		return nil
	}
	return s.Range.Only
}

func (s *Steps) play() *render.PlayOptions {
	p := &render.PlayOptions{Delay: s.Delay, Hold: s.Hold}
	if s.Plays != nil {
		p.Plays = *s.Plays
	}
	return p
}

// A view is what one output shows.
type view int

const (
	resultView view = iota // the answer itself
	stepView
	treeView
	sheetView
	pagesView
	filesView
	gifView
	playerView
	narrationView
)

// viewOf decides what an output shows. A result without steps makes a still GIF or page.
func (s *Steps) viewOf(o Output, hasSteps bool) view {
	picture, text := o.Format.IsPicture(), o.Format == Text || o.Format == JSON && s.inJSON
	switch {
	case o.StepMark() != "":
		return filesView
	case !hasSteps:
		return resultView
	case s.Step != nil:
		return stepView
	case o.Format == GIF:
		return gifView
	case o.Format == HTML:
		return playerView
	case s.Sheet && picture:
		return sheetView
	case s.Pages && o.Format == PDF:
		return pagesView
	case s.Tree && (picture || text):
		return treeView
	case s.Narrate && text:
		return narrationView
	}
	return resultView
}

// checkUse refuses an option that applies to none of the outputs.
func (s *Steps) checkUse(outputs []Output, r *result) error {
	viewOf := func(o Output) view { return s.viewOf(o, r.trace != nil) }
	uses := func(views ...view) bool {
		return slices.ContainsFunc(outputs, func(o Output) bool { return slices.Contains(views, viewOf(o)) })
	}
	if uses(filesView) && r.trace == nil {
		return words.NumberedWithoutSteps(r.whyNoSteps)
	}
	framed := uses(sheetView, pagesView, filesView, gifView, playerView)
	many := framed || uses(narrationView)
	speaks := slices.ContainsFunc(outputs, func(o Output) bool { return viewOf(o) == stepView && s.speaksIn(o) })
	drawn := framed ||
		slices.ContainsFunc(outputs, func(o Output) bool { return viewOf(o) == stepView && o.isPicture() })
	treeDrawn := s.Tree && slices.ContainsFunc(outputs, Output.isPicture)
	for _, rule := range []struct {
		option         words.Option
		given, applies bool
		needs          words.Message
	}{
		{"Steps.Step", s.Step != nil, uses(stepView), words.NeedsPlainName},
		{"Steps.Tree", s.Tree, uses(treeView) || drawn, words.NeedsTextOrPicture},
		{"Options.Plain", s.Plain, drawn, words.NeedsDrawnSteps},
		{"Options.Beside", len(s.Beside) > 0, drawn, words.NeedsDrawnSteps},
		{"Options.Code", s.Code != "", slices.Contains(s.Beside, render.CodePanel), words.NeedsCodePanel},
		{"Options.Nodes", s.Nodes != "", treeDrawn || slices.Contains(s.Beside, render.TreePanel), words.NeedsDrawnTree},
		{"Steps.Sheet", s.Sheet, uses(sheetView), words.NeedsStill},
		{"Steps.Pages", s.Pages, uses(pagesView), words.NeedsPDF},
		{"Tree.levels", s.Levels > 0, s.Tree, words.NeedsTree},
		{"Options.Narrate", s.Narrate, many || speaks, words.NeedsTextOrSteps},
		{"Steps.By", s.By != 0, many || uses(stepView, treeView), words.NeedsAnySteps},
		{"Selection.Count", s.Range != nil, many, words.NeedsManySteps},
		{"Selection.MaxFrames", s.MaxFrames > 0, many, words.NeedsManySteps},
		{"PlayOptions.Delay", s.Delay > 0, uses(gifView, playerView), words.NeedsPlaying},
		{"PlayOptions.Hold", s.Hold > 0, uses(gifView), words.NeedsGIF},
		{"PlayOptions.Plays", s.Plays != nil, uses(gifView), words.NeedsGIF},
	} {
		switch {
		case rule.applies || !rule.given:
		case r.trace == nil:
			return words.OptionWithoutSteps(rule.option, r.whyNoSteps)
		default:
			return words.AppliesToNothing(rule.option, rule.needs)
		}
	}
	gallery := r.panels && slices.ContainsFunc(outputs, func(o Output) bool {
		return o.Format.IsPicture() && (viewOf(o) == resultView || r.panelsMove)
	})
	switch {
	case s.Columns > 0 && !gallery && !uses(sheetView):
		return words.AppliesToNothing("Options.Columns", words.NeedsSeveralBoards)
	case s.Tree && s.By == solve.ByLevel && !many && !drawn:
		return words.TreeByLevel.For("Steps.By")
	case s.Tree && s.By == solve.BySolution && !many && !drawn:
		return words.UnitsOfTrees
	}
	return nil
}

// speaksIn reports whether an output has room for narration.
func (s *Steps) speaksIn(o Output) bool {
	return o.isPicture() || o.Format == Text || o.Format == JSON && s.inJSON
}

// listing returns the user's own code, or the zero Listing.
func (s *Steps) listing(c call) (code render.Listing, err error) {
	if s.Code == "" {
		return code, nil
	}
	err = Read(c, s.Code, func(r io.Reader) error {
		code, err = readListing(r)
		return err
	})
	if err != nil {
		return code, words.About(InputName(s.Code), err)
	}
	if !code.Tagged() {
		c.Warn(words.About(InputName(s.Code), words.ListingWithoutTags))
	}
	return code, nil
}

// isCutShort reports whether the end of the run is left out.
func (s *Steps) isCutShort() bool {
	return s.selection().Count > 0 || len(s.only()) > 0 || s.Levels > 0 || s.Step != nil && *s.Step != render.LastStep
}
