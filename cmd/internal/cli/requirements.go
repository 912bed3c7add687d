package cli

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// A requirement is what the outputs must contain for a flag of the steps to apply.
type requirement struct {
	isMet  func(*delivery) bool
	advice words.Message // what would meet it
	// rank decides which of several unmet requirements is reported: the lowest. A requirement ranks
	// after those whose flags would meet it, so that the error is about the cause.
	rank int
}

// The requirements that the table of options refers to.
var (
	oneStep      = &requirement{isMet: anyOutputIs(stepOutput), advice: words.NeedsPlainName}
	sheetOfSteps = &requirement{isMet: anyOutputIs(sheetOutput), advice: words.NeedsStill}
	pagedPDF     = &requirement{isMet: anyOutputIs(pagesOutput), advice: words.NeedsPDF}
	animatedSVG  = &requirement{isMet: anyOutputIs(animatedSVGOutput), advice: words.NeedsSVG}
	videoFrames  = &requirement{isMet: anyOutputIs(videoFramesOutput, videoOutput), advice: words.NeedsNumbered}
	roomForTree  = &requirement{isMet: (*delivery).hasRoomForTree, advice: words.NeedsTextOrPicture}
	anyTree      = &requirement{isMet: (*delivery).asksForTree, advice: words.NeedsTree}
	drawnTree    = &requirement{isMet: (*delivery).drawsTree, advice: words.NeedsDrawnTree}
	codePanel    = &requirement{isMet: (*delivery).hasCodePanel, advice: words.NeedsCodePanel}

	drawnSteps       = &requirement{isMet: (*delivery).drawsSteps, advice: words.NeedsDrawnSteps, rank: 1}
	highlights       = &requirement{isMet: (*delivery).drawsHighlights, advice: words.NeedsDrawnSteps, rank: 1}
	roomForNarration = &requirement{isMet: (*delivery).hasRoomForNarration, advice: words.NeedsTextOrSteps, rank: 1}

	anySteps         = &requirement{isMet: (*delivery).showsAnySteps, advice: words.NeedsAnySteps, rank: 2}
	manySteps        = &requirement{isMet: (*delivery).canSelectSteps, advice: words.NeedsManySteps, rank: 2}
	timedAnimation   = &requirement{isMet: anyOutputIs(timedOutputs...), advice: words.NeedsMotion, rank: 2}
	playback         = &requirement{isMet: (*delivery).plays, advice: words.NeedsPlaying, rank: 2}
	loopingAnimation = &requirement{isMet: anyOutputIs(loopingOutputs...), advice: words.NeedsLooping, rank: 2}

	severalBoards = &requirement{isMet: (*delivery).drawsSeveralBoards, advice: words.NeedsSeveralBoards, rank: 3}
)

// checkRequirements returns an error if a flag of the steps applies to none of the outputs.
func (d *delivery) checkRequirements() error {
	switch {
	case d.hasOutput(stepFilesOutput, videoFramesOutput) && !d.info.hasSteps():
		return words.NumberedWithoutSteps(d.info.whyNoSteps)
	case d.hasOutput(videoOutput) && !d.info.hasSteps():
		return words.VideoWithoutSteps(d.info.whyNoSteps)
	}
	unmet := slices.DeleteFunc(d.givenOptions(), func(o option) bool {
		return o.requires == nil || d.join != nil && o.inJoin == frameSetting || o.requires.isMet(d)
	})
	if len(unmet) > 0 {
		o := slices.MinFunc(unmet, func(a, b option) int { return a.requires.rank - b.requires.rank })
		if !d.info.hasSteps() && o.requires != severalBoards { // a gallery has several boards and no steps
			return words.OptionWithoutSteps(o.flag(), d.info.whyNoSteps)
		}
		return words.AppliesToNothing(o.flag(), o.requires.advice)
	}
	switch onlyTheTree := d.tree && !d.showsManySteps() && !d.drawsSteps(); {
	case onlyTheTree && d.by == solve.ByLevel:
		return words.TreeByLevel.For("--by")
	case onlyTheTree && d.by == solve.BySolution:
		return words.UnitsOfTrees
	}
	return nil
}

func anyOutputIs(kinds ...outputKind) func(*delivery) bool {
	return func(d *delivery) bool { return d.hasOutput(kinds...) }
}

func (d *delivery) hasOutput(kinds ...outputKind) bool {
	return d.anyOutput(func(o output) bool { return slices.Contains(kinds, o.kind) })
}

func (d *delivery) plays() bool { return d.hasOutput(timedOutputs...) || d.hasOutput(playerOutput) }

func (d *delivery) drawsManySteps() bool {
	return d.hasOutput(sheetOutput) || d.hasOutput(frameOutputs...)
}

func (d *delivery) drawsSteps() bool {
	return d.drawsManySteps() || d.anyOutput(func(o output) bool { return o.kind == stepOutput && o.isPicture() })
}

func (d *delivery) showsManySteps() bool { return d.drawsManySteps() || d.hasOutput(narrationOutput) }

func (d *delivery) showsAnySteps() bool {
	return d.showsManySteps() || d.hasOutput(stepOutput, treeOutput)
}

func (d *delivery) canSelectSteps() bool {
	return d.showsManySteps() || d.info.isSheet && d.hasOutput(resultOutput)
}

func (d *delivery) hasRoomForNarration() bool {
	return d.showsManySteps() || d.anyOutput(func(o output) bool { return o.kind == stepOutput && d.canNarrate(o) })
}

// drawsHighlights reports whether a picture has the highlights of a step or the conflicts of a position.
func (d *delivery) drawsHighlights() bool {
	return d.drawsSteps() || d.info.marksConflicts && d.anyOutput(output.isPicture)
}

func (d *delivery) asksForTree() bool { return d.tree }

func (d *delivery) hasRoomForTree() bool { return d.hasOutput(treeOutput) || d.drawsSteps() }

func (d *delivery) drawsTree() bool {
	return d.tree && d.anyOutput(output.isPicture) || slices.Contains(d.style.Beside, render.TreePanel)
}

func (d *delivery) hasCodePanel() bool { return slices.Contains(d.style.Beside, render.CodePanel) }

func (d *delivery) drawsSeveralBoards() bool {
	return d.hasOutput(sheetOutput) || d.info.hasPanels && d.anyOutput(func(o output) bool {
		return o.isPicture() && (o.kind == resultOutput || d.info.stepsRevealPanels)
	})
}
