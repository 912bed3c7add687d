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
	"strconv"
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
	shown  []*layer // those of the previous frame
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
		var moves []motion.Move
		if a.Smooth {
			moves = comparer.Next(frame).Moves()
		}
		t.add(frame, moves)
		last = frame.Scene
	}
	still := t.stillOf(last)             // it may add to the definitions
	out := bufio.NewWriterSize(w, 1<<16) // svgo drops write errors; the buffer keeps the first for Flush
	doc := svgo.New(out)
	start(doc, last)
	doc.Def()
	_, _ = out.WriteString(t.shapes.String())
	doc.DefEnd()
	if last.Background.A > 0 {
		element{box: last.Bounds(), color: last.Background}.write(doc)
	}
	writeWithStill(doc, func() { t.write(doc, clock{t.now, a.Plays}) }, still)
	doc.End()
	return out.Flush()
}

// add appends a frame. Moves says how the previous frame turns into it.
func (t *timeline) add(frame scene.TimedScene, moves []motion.Move) {
	clear(t.defs.links) // otherwise every frame's sprites would stay in memory
	parts := motion.Record(frame.Scene, moves)
	keys, repeats := make([]layerKey, len(parts)), map[layerKey]int{}
	for i, part := range parts {
		key := layerKey{actor: part.Key, content: t.contentOf(part.Group)}
		keys[i], keys[i].repeat = key, repeats[key]
		repeats[key]++
	}
	layers, duration := t.arrange(keys), motion.TimeToMove(frame.Delay)
	t.frames++
	for i, l := range layers {
		if l.display.keys == nil && t.now > 0 {
			l.display.set(0, "none")
		}
		l.content, l.shownIn = keys[i].content, t.frames
		tweens := parts[i].Tweens
		l.pops = l.pops || l.display.last() == "none" && (tweens == nil || tweens[0].From.Opacity > 0)
		l.display.set(t.now, "inline")
		l.animate(t.now, duration, parts[i])
		if parts[i].Leaves {
			l.hide(t.now + duration)
		}
	}
	for _, l := range t.shown {
		if l.shownIn != t.frames {
			l.hide(t.now)
		}
	}
	t.shown, t.now = layers, t.now+frame.Delay
}

func (l *layer) hide(at time.Duration) {
	l.pops = l.pops || l.opacity.last() != "0"
	l.display.set(at, "none")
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
func (t *timeline) contentOf(g motion.Group) string {
	if isResizable(g) {
		return fmt.Sprint(len(g.Items), fillAttribute(g.Items[0].Color))
	}
	var content strings.Builder
	for _, it := range g.Items {
		p := element{box: it.Box.Sub(originOf(g)), color: it.Color}
		if isLineOfText(it.Sprite) {
			content.WriteString(t.letterUses(it.Sprite.Fills[0], p.box.Min))
			continue
		}
		if it.Sprite != nil {
			t.defs.Stamp(it.Sprite, image.Point{})
			p.link = t.defs.links[it.Sprite]
		}
		if t.markup[p] == "" {
			t.markup[p] = p.markup() + "\n"
		}
		content.WriteString(t.markup[p])
	}
	return content.String()
}

// animate adds the keyframes of a move, in a step whose motion has the given start and duration.
func (l *layer) animate(start, duration time.Duration, m motion.Move) {
	before, tweens := m.Group, m.Tweens
	if m.Before != nil {
		before.Items = m.Before
	}
	if tweens == nil {
		tweens = []motion.Tween{{From: motion.Still, To: motion.Still}}
	}
	point := func(p image.Point) string { return fmt.Sprint(p.X, p.Y) }
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
	timeAt := func(share float64) time.Duration { return start + time.Duration(share*float64(duration)) }
	for i, tween := range tweens {
		change := func(t *track, from, to string) {
			if i == 0 {
				t.set(start, from)
			}
			t.move(timeAt(tween.Start), timeAt(tween.End), to)
		}
		from, to := tween.From, tween.To
		change(&l.opacity, number(from.Opacity), number(to.Opacity))
		if m.Manner != 0 {
			change(&l.place, point(originOf(before).Add(from.Offset)), point(originOf(m.Group).Add(to.Offset)))
			change(&l.scale, number(from.Scale), number(to.Scale))
		}
		if isResizable(m.Group) {
			l.fill = fillAttribute(m.Items[0].Color)
			change(&l.shape, outlineOf(before), outlineOf(m.Group))
		}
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

// write writes every layer. Adjacent layers that never move, and that come and go at the same times,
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
		if l.pops {
			l.display.write(doc.Writer, `animate attributeName="display"`, c)
		} else if l.display.last() == "none" {
			_, _ = io.WriteString(doc.Writer, `<set attributeName="display" to="inline"/>`+"\n")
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
	return l.place.keys == nil && other.place.keys == nil &&
		slices.Equal(l.display.keys, other.display.keys) && slices.Equal(l.opacity.keys, other.opacity.keys)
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
