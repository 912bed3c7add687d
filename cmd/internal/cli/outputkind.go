package cli

// An outputKind says what an output shows of the result.
type outputKind int

const (
	resultOutput      outputKind = iota // the result itself
	stepOutput                          // one step
	treeOutput                          // the tree of the recursion or the search
	sheetOutput                         // the steps as the panels of one picture
	narrationOutput                     // the steps in words
	pagesOutput                         // a PDF with a page for each step
	stepFilesOutput                     // a numbered file for each step
	videoFramesOutput                   // numbered files at a fixed frame rate
	videoOutput                         // an MP4
	gifOutput
	animatedSVGOutput
	playerOutput // a web page with controls for stepping
)

var (
	// frameOutputs have a picture for each step.
	frameOutputs = []outputKind{
		pagesOutput, stepFilesOutput, videoFramesOutput, videoOutput, gifOutput, animatedSVGOutput, playerOutput,
	}
	// timedOutputs play by themselves, and so have a duration. Of those, loopingOutputs can repeat.
	timedOutputs   = []outputKind{videoFramesOutput, videoOutput, gifOutput, animatedSVGOutput}
	loopingOutputs = []outputKind{gifOutput, animatedSVGOutput}
)

// kindOf decides what an output shows. If the result has no steps, even a GIF or a web page is a still picture.
func (c *call) kindOf(o output, hasSteps bool) outputKind {
	switch {
	case o.isPerStep() && (c.fps > 0 || c.play.Smooth):
		return videoFramesOutput
	case o.isPerStep():
		return stepFilesOutput
	case o.format == mp4Format:
		return videoOutput
	case !hasSteps:
		return resultOutput
	case c.step != nil:
		return stepOutput
	case o.format == gifFormat:
		return gifOutput
	case o.format == svgFormat && c.animate:
		return animatedSVGOutput
	case o.format == htmlFormat:
		return playerOutput
	case c.sheet && o.isPicture():
		return sheetOutput
	case c.pages && o.format == pdfFormat:
		return pagesOutput
	case c.tree && c.canNarrate(o):
		return treeOutput
	case c.narrates(o) && !o.isPicture():
		return narrationOutput
	}
	return resultOutput
}

// canNarrate reports whether an output can show narration or a tree. Pictures and plain text always can.
// JSON can only if the call has neither of those, and otherwise holds the result.
func (c *call) canNarrate(o output) bool {
	isForPeople := func(o output) bool { return o.isPicture() || o.format == textFormat }
	return isForPeople(o) || o.format == jsonFormat && !c.anyOutput(isForPeople)
}
