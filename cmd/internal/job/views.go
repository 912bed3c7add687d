package job

import (
	"slices"

	"github.com/boardfig/boardfig/render"
)

// A view is what one output shows: the result, a sheet of its steps, and so on.
type view int

const (
	resultView view = iota // the answer itself
	stepView
	treeView
	sheetView
	pagesView
	filesView
	videoView // numbered files at one rate
	gifView
	svgView // one that plays
	playerView
	narrationView
)

// The views that have a picture for each step, and those of them that run by themselves.
var (
	frameViews = []view{pagesView, filesView, videoView, gifView, svgView, playerView}
	timedViews = []view{videoView, gifView, svgView}
)

// viewOf decides what an output shows. A result without steps makes a still GIF or web page.
func (d *delivery) viewOf(o Output) view {
	if d.trace == nil && o.StepPlaceholder() == "" {
		return resultView
	}
	return d.viewOfSteps(o)
}

// viewOfSteps decides what an output shows of a result that has steps.
func (r *Request) viewOfSteps(o Output) view {
	switch {
	case o.StepPlaceholder() != "" && (r.FPS > 0 || r.Play.Smooth):
		return videoView
	case o.StepPlaceholder() != "":
		return filesView
	case r.Step != nil:
		return stepView
	case o.Format == GIF:
		return gifView
	case o.Format == SVG && r.Animate:
		return svgView
	case o.Format == HTML:
		return playerView
	case r.Sheet && o.IsPicture():
		return sheetView
	case r.Pages && o.Format == PDF:
		return pagesView
	case r.Tree && r.canNarrate(o):
		return treeView
	case r.Options.Narrate && r.canNarrate(o) && !o.IsPicture():
		return narrationView
	}
	return resultView
}

// canNarrate reports whether an output has room for narration or a tree. JSON has, unless
// another output shows those: then it holds the result.
func (r *Request) canNarrate(o Output) bool {
	readable := func(o Output) bool { return o.IsPicture() || o.Format == Text }
	return readable(o) || o.Format == JSON && !r.anyOutput(readable)
}

func (r *Request) anyOutput(is func(Output) bool) bool { return slices.ContainsFunc(r.Outputs, is) }

// traceFor returns nil for the view that has no steps.
func (d *delivery) traceFor(v view) (*render.Trace, error) {
	if v == resultView {
		return nil, nil
	}
	trace, err := d.traced()
	if err != nil {
		return nil, err
	}
	if v != stepView {
		trace = trace.Only(d.Only...)
	}
	if d.Tree && v != treeView {
		trace = trace.AsTree(d.Levels)
	}
	return trace, nil
}
