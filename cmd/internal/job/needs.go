package job

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Flag is one that was given, with what it needs the outputs to show.
type Flag struct {
	Name  words.Option
	Needs Need
}

// A Need is something that outputs may show, and that a flag acts on. Joined by |, needs are a set.
type Need uint32

// What flags of the look need. Without it they get only a note, so that one set of flags
// serves all the calls of a Makefile.
const (
	Picture     Need = 1 << iota
	Colors           // those of a picture, or of a tiling on a terminal
	Boards           // whole boards, with squares to mark
	SquareNames      // coordinates, or words that name squares
	Tiles            // tiles that have numbers
	TileColors
	Chequer

	ofLook = 1<<iota - 1 // all of the above
)

// What flags of the steps need. Without it they are refused; see checkNeeds.
const (
	OneStep Need = (ofLook + 1) << iota
	RoomForTree
	DrawnSteps
	Emphasis // a step's highlights, or the conflicts of a position
	CodePanel
	DrawnTree
	SheetOutput
	PagedOutput
	AnyTree
	RoomForNarration
	AnySteps
	ManySteps
	PlayedOutput
	TimedOutput
	LoopedOutput
	VideoOutput
	AnimatedSVG
	SeveralBoards
)

// checkNeeds refuses a flag of the steps that applies to none of the outputs.
func (d *delivery) checkNeeds() error {
	shows := func(views ...view) bool {
		return d.anyOutput(func(o Output) bool { return slices.Contains(views, d.viewOf(o)) })
	}
	if shows(filesView, videoView) && d.trace == nil {
		return words.NumberedWithoutSteps(d.whyNoSteps)
	}
	frames := shows(sheetView) || shows(frameViews...)
	many := frames || shows(narrationView)
	drawn := frames || d.anyOutput(func(o Output) bool { return d.viewOf(o) == stepView && o.IsPicture() })
	narrated := many || d.anyOutput(func(o Output) bool { return d.viewOf(o) == stepView && d.canNarrate(o) })
	drawnTree := d.Tree && d.anyOutput(Output.IsPicture) || slices.Contains(d.Options.Beside, render.TreePanel)
	gallery := d.panels && d.anyOutput(func(o Output) bool { return o.IsPicture() && (d.viewOf(o) == resultView || d.panelSteps) })
	for _, rule := range []struct {
		need Need
		met  bool
		mend words.Message
	}{
		{OneStep, shows(stepView), words.NeedsPlainName},
		{RoomForTree, shows(treeView) || drawn, words.NeedsTextOrPicture},
		{DrawnSteps, drawn, words.NeedsDrawnSteps},
		{Emphasis, drawn || d.conflicts && d.anyOutput(Output.IsPicture), words.NeedsDrawnSteps},
		{CodePanel, slices.Contains(d.Options.Beside, render.CodePanel), words.NeedsCodePanel},
		{DrawnTree, drawnTree, words.NeedsDrawnTree},
		{SheetOutput, shows(sheetView), words.NeedsStill},
		{PagedOutput, shows(pagesView), words.NeedsPDF},
		{AnyTree, d.Tree, words.NeedsTree},
		{RoomForNarration, narrated, words.NeedsTextOrSteps},
		{AnySteps, many || shows(stepView, treeView), words.NeedsAnySteps},
		{ManySteps, many || d.isSheet && shows(resultView), words.NeedsManySteps},
		{AnimatedSVG, shows(svgView), words.NeedsSVG},
		{VideoOutput, shows(videoView), words.NeedsNumbered},
		{TimedOutput, shows(timedViews...), words.NeedsMotion},
		{PlayedOutput, shows(timedViews...) || shows(playerView), words.NeedsPlaying},
		{LoopedOutput, shows(gifView, svgView), words.NeedsLooping},
		{SeveralBoards, gallery || shows(sheetView), words.NeedsSeveralBoards},
	} {
		switch i := slices.IndexFunc(d.Given, func(f Flag) bool { return f.Needs == rule.need }); {
		case rule.met || i < 0:
		case d.trace == nil && rule.need != SeveralBoards:
			return words.OptionWithoutSteps(d.Given[i].Name, d.whyNoSteps)
		default:
			return words.AppliesToNothing(d.Given[i].Name, rule.mend)
		}
	}
	switch wholeTree := d.Tree && !many && !drawn; {
	case wholeTree && d.By == solve.ByLevel:
		return words.TreeByLevel.For("--by")
	case wholeTree && d.By == solve.BySolution:
		return words.UnitsOfTrees
	}
	return nil
}

// shownOnBoards returns what a picture of a kind of board shows.
func shownOnBoards(kind notation.Kind) Need {
	switch kind {
	case notation.QueensKind:
		return Boards | SquareNames | Chequer
	case notation.TilingKind:
		return Boards | SquareNames | Tiles | TileColors
	}
	return ofLook
}

// shownIn returns the needs of the look that an output meets.
func (d *delivery) shownIn(o Output) Need {
	switch nodes := d.Options.Nodes; {
	case o.IsPicture() && d.Tree && nodes != "" && nodes != render.BoardNodes:
		return Picture | Colors | SquareNames
	case o.IsPicture():
		return Picture | Colors | shownOnBoards(d.kind)&^d.lacks
	case d.viewOf(o) == treeView || d.Options.Narrate && d.canNarrate(o):
		return SquareNames
	case o.Colored && o.Format == Text && d.kind == notation.TilingKind:
		return Colors | TileColors
	}
	return 0
}

// dropIdleDefaults leaves out the defaults that a result would be refused for.
func (r *Request) dropIdleDefaults(result *Result) {
	isDefault := func(flag words.Option) bool { return slices.Contains(r.Defaults, flag) }
	if isDefault("--show") {
		r.Options.Show = slices.DeleteFunc(slices.Clone(r.Options.Show), func(o render.Overlay) bool {
			return !slices.Contains(Overlays(result.kind), o)
		})
	}
	if isDefault("--no-text") && r.Options.Narrate {
		r.Options.NoText = false
	}
	r.dropAnnotations(func(flag words.Option, spots []Spot) bool {
		offEdge := flag == "--brace" && !r.alongAnEdge(spots, result.board)
		return isDefault(flag) && (result.lacks&Boards != 0 || offEdge || r.checkOnBoard(spots, result.board) != nil)
	})
}

// noteUnused names the flags of the look that have done nothing.
func (j *Job) noteUnused(shown Need, divided func() bool) {
	var unused words.List
	for _, f := range j.Given {
		if f.Needs&ofLook != 0 && f.Needs&shown == 0 {
			unused = append(unused, words.OptionName(f.Name))
		}
	}
	for _, overlay := range j.Options.Show {
		needs := Picture | Boards
		if overlay == render.Legend {
			needs = Picture | TileColors
		}
		if slices.Contains(j.Defaults, "--show") {
			break
		}
		if shown&needs != needs {
			unused = append(unused, words.OverlayName(string(overlay)))
		} else if overlay == render.Quadrants && divided != nil && !divided() {
			j.Note(words.NothingDivided)
		}
	}
	switch {
	case len(unused) == 0:
	case shown&Picture == 0:
		j.Note(words.UnusedWithoutPicture(unused))
	default:
		j.Note(words.UnusedInFigure(unused))
	}
}

// anyDivided reports whether one of the tilings has quadrants or strips.
func anyDivided(tilings ...*solve.Tiling) bool {
	return slices.ContainsFunc(tilings, func(t *solve.Tiling) bool {
		return t.Board().HasQuadrants() && t.Board().Rows() > 1 || t.Levels() > 1
	})
}

// Overlays returns those that suit a kind of board; with no kind, all of them.
func Overlays(kind notation.Kind) []render.Overlay {
	switch kind {
	case notation.TilingKind:
		return []render.Overlay{render.Legend, render.Quadrants}
	case notation.QueensKind:
		return []render.Overlay{render.Attacks, render.Diagonals}
	}
	return slices.Concat(Overlays(notation.TilingKind), Overlays(notation.QueensKind))
}

// checkOverlays refuses those of the other kind of board, even where no picture would show them.
func (d *delivery) checkOverlays() error {
	for _, overlay := range d.Options.Show {
		switch {
		case slices.Contains(Overlays(d.kind), overlay):
		case d.kind == notation.TilingKind:
			return words.OverlayForQueens(string(overlay)).For("--show")
		default:
			return words.OverlayForTilings(string(overlay)).For("--show")
		}
	}
	return nil
}
