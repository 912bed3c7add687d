package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// stepFlags choose among the ways to show an algorithm at work.
type stepFlags struct {
	units menu[solve.Unit]

	by                          solve.Unit
	step                        *int
	selection                   render.Selection
	pages, sheet, tree, narrate bool
	columns, levels             int
	play                        render.PlayOptions
}

func (s *stepFlags) add(f *pflag.FlagSet) {
	f.Var(choice(&s.by, s.units), "by", "`UNIT`: of a step: "+strings.Join(s.units.names, ", "))
	f.BoolVar(&s.narrate, "narrate", false, "say each step in words")
	f.Var(offering(parsed(&s.step, func(text string) (*int, error) {
		n, err := parseStep(text)
		return &n, err
	}), "last"), "step", "`N`: one step, from 0, or last")
	f.Var(&value{set: s.setRange}, "steps", "`A:B`: only these steps; either end is optional")
	f.BoolVar(&s.sheet, "sheet", false, "the steps as panels of one figure")
	f.Var(number(&s.columns, 1), "columns", "`M`: panels across a sheet or gallery")
	f.BoolVar(&s.pages, "pages", false, "a PDF with a page for each step")
	f.BoolVar(&s.tree, "tree", false, "the recursion or search tree")
	f.Var(parsed(&s.levels, func(text string) (int, error) {
		depth, err := atLeast(0)(text)
		return depth + 1, err
	}), "depth", "`D`: cut the tree below this depth")
	f.Var(duration(&s.play.Delay), "delay", "`D`: a GIF frame's time (500ms)")
	f.Var(duration(&s.play.Hold), "hold", "`D`: the last frame's time (2s)")
	f.Var(number(&s.play.Plays, 0), "loop", "`N`: how often a GIF plays (0: for ever)")
	f.Var(number(&s.selection.MaxFrames, 2), "max-frames", "`M`: group steps into so many frames (1000 for a GIF)")
}

func parseStep(text string) (int, error) {
	if plain(text) == "last" {
		return render.LastStep, nil
	}
	n, err := atLeast(0)(text)
	if err != nil {
		return 0, errors.New("a step is a number from 0, or last")
	}
	return n, nil
}

func (s *stepFlags) setRange(text string) (err error) {
	first, last, found := strings.Cut(plain(text), ":")
	if !found {
		return errors.New("write a range, such as 5:9, 5: or :9; one step is --step")
	}
	from, to := 0, render.LastStep
	if first != "" {
		from, err = parseStep(first)
	}
	if last != "" && err == nil {
		to, err = parseStep(last)
	}
	if err == nil && to != render.LastStep && (to < from || from == render.LastStep) {
		err = errors.New("the range ends before it begins; put the earlier step first")
	}
	if s.selection.From, s.selection.Count = from, 0; to != render.LastStep {
		s.selection.Count = to - from + 1
	}
	return err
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
	narrationView
)

// viewOf decides what an output shows. A result without steps makes a still GIF.
func (s *stepFlags) viewOf(o output, hasSteps bool) view {
	picture := o.format.isPicture()
	switch {
	case o.isPattern():
		return filesView
	case !hasSteps:
		return resultView
	case s.step != nil:
		return stepView
	case o.format == formatGIF:
		return gifView
	case s.tree && (picture || o.format == formatText):
		return treeView
	case s.sheet && picture:
		return sheetView
	case s.pages && o.format == formatPDF:
		return pagesView
	case s.narrate && o.format == formatText:
		return narrationView
	}
	return resultView
}

// checkUse refuses a flag that applies to none of the outputs.
func (s *stepFlags) checkUse(flags *pflag.FlagSet, outputs []output, r *result) error {
	uses := func(views ...view) bool {
		return slices.ContainsFunc(outputs, func(o output) bool { return slices.Contains(views, s.viewOf(o, r.trace != nil)) })
	}
	if uses(filesView) && r.trace == nil {
		return fmt.Errorf("a name with %%d or {step} asks for a file a step, but %s; give a plain name", r.whyNoSteps)
	}
	many := uses(sheetView, pagesView, filesView, gifView, narrationView)
	speaks := slices.ContainsFunc(outputs, func(o output) bool {
		return s.viewOf(o, r.trace != nil) == stepView && (o.format.isPicture() || o.format == formatText)
	})
	gallery := r.panels && slices.ContainsFunc(outputs, func(o output) bool { return o.format.isPicture() && s.viewOf(o, r.trace != nil) == resultView })
	const manySteps = "a GIF, a name such as f-%03d.png, --pages or --sheet"
	for _, rule := range []struct {
		flags   []string
		applies bool
		needs   string
	}{
		{[]string{"step"}, uses(stepView), "an output with a plain name"},
		{[]string{"tree"}, uses(treeView), "text, or a .png, .svg or .pdf with a plain name"},
		{[]string{"sheet"}, uses(sheetView), "a .png, .svg or .pdf with a plain name"},
		{[]string{"pages"}, uses(pagesView), "a .pdf with a plain name"},
		{[]string{"depth"}, uses(treeView), "--tree"},
		{[]string{"narrate"}, many || speaks, "text, --step, " + manySteps},
		{[]string{"by"}, many || uses(stepView, treeView), "--step, --tree, --narrate, " + manySteps},
		{[]string{"steps", "max-frames"}, many, "--narrate, " + manySteps},
		{[]string{"delay", "hold", "loop"}, uses(gifView), "an animated GIF"},
		{[]string{"columns"}, gallery || uses(sheetView), "a picture of several boards, such as --sheet makes"},
	} {
		for _, name := range rule.flags {
			switch {
			case rule.applies || !isSet(flags, name):
			case r.trace == nil && name != "columns":
				return fmt.Errorf("--%s is for steps, but %s; leave it out", name, r.whyNoSteps)
			default:
				return fmt.Errorf("--%s applies to none of the outputs; it needs %s", name, rule.needs)
			}
		}
	}
	if s.tree && s.by == solve.ByLevel && !many {
		return errors.New("a tree has a node for each tile, so --by level does not apply; cut it with --depth")
	}
	return nil
}

// isCutShort reports whether the flags leave out the end of the run.
func (s *stepFlags) isCutShort() bool {
	return s.selection.Count > 0 || s.levels > 0 || s.step != nil && *s.step != render.LastStep
}
