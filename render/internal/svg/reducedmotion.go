package svg

import (
	"io"
	"strings"

	svgo "github.com/ajstarks/svgo"

	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// A style sheet cannot stop SVG's own animation elements. So an animation holds its last frame a second time, hidden,
// and swaps the two for a reader who prefers reduced motion.
const reducedMotionRule = "@media (prefers-reduced-motion:reduce)" +
	"{.boardfig-moving{display:none}.boardfig-still{display:inline}}"

// stillOf returns the markup of a frame, without any animation.
func (t *timeline) stillOf(frame *scene.Scene) string {
	var markup strings.Builder
	for _, g := range motion.Record(frame, nil) {
		markup.WriteString(t.contentOf(motion.Group{Items: g.Items}))
	}
	return markup.String()
}

// writeWithStill writes an animation, and the markup that replaces it if the reader prefers reduced motion.
func writeWithStill(doc *svgo.SVG, writeMoving func(), still string) {
	doc.Style("text/css", reducedMotionRule)
	doc.Group(`class="boardfig-moving"`)
	writeMoving()
	doc.Gend()
	doc.Group(`class="boardfig-still"`, `display="none"`)
	_, _ = io.WriteString(doc.Writer, still) // the caller's buffer keeps the error
	doc.Gend()
}
