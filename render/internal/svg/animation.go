package svg

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	svgo "github.com/ajstarks/svgo"

	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// An Animation is a sequence of frames of one size. It is written with SVG's own animation elements (SMIL), which
// need no script and no ids on the animated elements. The static attributes are those of the last frame, so a
// viewer that cannot play the animation shows that frame.
type Animation struct {
	Frames iter.Seq2[scene.TimedScene, error]
	Smooth bool // pieces and highlights move between frames instead of jumping
	Plays  int  // how many times it plays; 0 means for ever
}

// A timeline collects the layers of an animation, and how each changes, as the frames are added.
type timeline struct {
	layerStack
	shapes strings.Builder
	defs   *definitions
	markup map[element]string

	frames int
	now    time.Duration
	// The groups of the previous frame, and the layer that shows each.
	groups []motion.Group
	shown  []*layer
}

// Encode writes the animation, which must have at least one frame.
func (a Animation) Encode(ctx context.Context, w io.Writer) error {
	t := &timeline{layerStack: layerStack{byKey: map[layerKey]*layer{}}, markup: map[element]string{}}
	t.defs = newDefinitions(svgo.New(&t.shapes))
	var last *scene.Scene
	var comparer motion.Comparer
	for frame, err := range a.Frames {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		moves := map[scene.Key]motion.Move{}
		if a.Smooth {
			for _, m := range comparer.Next(frame).Moves() {
				moves[m.Key] = m
			}
		}
		t.add(frame, moves)
		last = frame.Scene
	}
	out := bufio.NewWriterSize(w, 1<<16) // svgo drops write errors; the buffer keeps the first for Flush
	doc := svgo.New(out)
	start(doc, last)
	doc.Def()
	_, _ = out.WriteString(t.shapes.String())
	doc.DefEnd()
	if last.Background.A > 0 {
		element{box: last.Bounds(), color: last.Background}.write(doc)
	}
	t.write(doc, clock{t.now, a.Plays})
	doc.End()
	return out.Flush()
}

// add appends a frame. Moves says how the actors that differ from the previous frame get to their new state.
func (t *timeline) add(frame scene.TimedScene, moves map[scene.Key]motion.Move) {
	clear(t.defs.links) // otherwise every frame's sprites would stay in memory
	groups := motion.Record(frame.Scene)
	keys, repeats := make([]layerKey, len(groups)), map[layerKey]int{}
	for i, g := range groups {
		key := layerKey{actor: g.Key, content: t.contentOf(g)}
		keys[i], keys[i].repeat = key, repeats[key]
		repeats[key]++
	}
	layers, duration := t.arrange(keys), motion.TimeToMove(frame.Delay)
	t.frames++
	handled := map[scene.Key]int{} // how many of each actor's items have been handled
	for i, l := range layers {
		if l.display.keys == nil && t.now > 0 {
			l.display.set(0, "none")
		}
		l.content, l.shownIn = keys[i].content, t.frames
		l.display.set(t.now, "inline")
		if g := groups[i]; g.Manner != 0 {
			m, moving := moves[g.Key]
			if !moving {
				m.From, m.To = motion.Still, motion.Still
			}
			before := g
			if len(m.Before) >= handled[g.Key]+len(g.Items) {
				before.Items = m.Before[handled[g.Key]:][:len(g.Items)]
				handled[g.Key] += len(g.Items)
			}
			l.animate(t.now, duration, before, g, m.From, m.To)
		}
	}
	for i, l := range t.shown {
		switch g := t.groups[i]; {
		case l.shownIn == t.frames:
		case moves[g.Key].Leaves:
			l.animate(t.now, duration, g, g, moves[g.Key].From, moves[g.Key].To)
			l.display.set(t.now+duration, "none")
		default:
			l.display.set(t.now, "none")
		}
	}
	t.groups, t.shown, t.now = groups, layers, t.now+frame.Delay
}

// isResizable reports whether a group consists of boxes of one colour whose sizes may change as it moves. Such a
// group is written as one path with an animated outline.
func isResizable(g motion.Group) bool {
	return g.Manner == scene.Glides && !slices.ContainsFunc(g.Items, func(it motion.Item) bool {
		return it.Sprite != nil || it.Color != g.Items[0].Color
	})
}

// originOf returns the point that a group's coordinates are relative to.
func originOf(g motion.Group) image.Point {
	if g.Manner == scene.Glides {
		return g.Items[0].Box.Min
	}
	return g.At
}

// contentOf returns the markup of a group. For a resizable group it returns only the number and colour of the
// boxes, which identify its layer whatever their sizes.
func (t *timeline) contentOf(g motion.Group) (content string) {
	if isResizable(g) {
		return fmt.Sprint(len(g.Items), fillAttribute(g.Items[0].Color))
	}
	for _, it := range g.Items {
		p := element{box: it.Box.Sub(originOf(g)), color: it.Color}
		if isLineOfText(it.Sprite) {
			content += t.letterUses(it.Sprite.Fills[0], p.box.Min)
			continue
		}
		if it.Sprite != nil {
			t.defs.Stamp(it.Sprite, image.Point{})
			p.link = t.defs.links[it.Sprite]
		}
		if t.markup[p] == "" {
			t.markup[p] = p.markup() + "\n"
		}
		content += t.markup[p]
	}
	return content
}

// animate adds the keyframes that take a layer from the group before, in the pose from, to the group g, in the pose to.
func (l *layer) animate(at, duration time.Duration, before, g motion.Group, from, to motion.Pose) {
	point := func(p image.Point) string { return fmt.Sprint(p.X, p.Y) }
	l.place.move(at, duration, point(originOf(before).Add(from.Offset)), point(originOf(g).Add(to.Offset)))
	l.scale.move(at, duration, fmt.Sprint(from.Scale), fmt.Sprint(to.Scale))
	l.opacity.move(at, duration, fmt.Sprint(from.Opacity), fmt.Sprint(to.Opacity))
	if isResizable(g) {
		l.fill = fillAttribute(g.Items[0].Color)
		l.shape.move(at, duration, outlineOf(before), outlineOf(g))
	}
}

// outlineOf returns the path data for a group's boxes.
func outlineOf(g motion.Group) (d string) {
	for _, it := range g.Items {
		box := it.Box.Sub(originOf(g))
		d += fmt.Sprintf("M%d %dH%dV%dH%dZ", box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, box.Min.X)
	}
	return d
}

// write writes every layer. Adjacent layers that never move, and that are shown and hidden at the same times,
// share one g element.
func (t *timeline) write(doc *svgo.SVG, c clock) {
	for rest := t.layers; len(rest) > 0; {
		l, count := rest[0], 1
		for count < len(rest) && l.canShareGroup(rest[count]) {
			count++
		}
		var attributes []string
		if l.display.last() == "none" {
			attributes = append(attributes, `display="none"`)
		}
		if l.place.keys != nil {
			attributes = append(attributes, `transform="translate(`+l.place.last()+`)"`)
		}
		doc.Group(attributes...)
		if fadesIn := len(l.display.keys) == 2 && l.opacity.keys != nil && l.opacity.keys[0].value == "0"; !fadesIn {
			l.display.write(doc.Writer, `animate attributeName="display"`, c)
		}
		l.opacity.write(doc.Writer, `animate attributeName="opacity"`, c)
		l.place.write(doc.Writer, `animateTransform attributeName="transform" type="translate"`, c)
		l.scale.write(doc.Writer, `animateTransform attributeName="transform" type="scale" additive="sum"`, c)
		for _, each := range rest[:count] {
			each.writeContent(doc.Writer, c)
		}
		doc.Gend()
		rest = rest[count:]
	}
}

func (l *layer) canShareGroup(other *layer) bool {
	return l.place.keys == nil && other.place.keys == nil && slices.Equal(l.display.keys, other.display.keys)
}

func (l *layer) writeContent(w io.Writer, c clock) {
	if l.fill == "" {
		_, _ = io.WriteString(w, l.content)
		return
	}
	_, _ = fmt.Fprintf(w, `<path d="%s" %s>`, l.shape.last(), l.fill)
	l.shape.write(w, `animate attributeName="d"`, c)
	_, _ = io.WriteString(w, "</path>\n")
}
