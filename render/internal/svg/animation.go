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

// An Animation is frames of one size. It is written with SVG's own animation elements, which need no
// script and no names. The plain attributes are those of the last frame, for viewers that cannot play it.
type Animation struct {
	Frames iter.Seq2[scene.TimedScene, error]
	Smooth bool
	Plays  int // 0 is for ever
}

// A timeline gathers what each layer does.
type timeline struct {
	stack
	shapes strings.Builder
	defs   *definitions
	markup map[piece]string

	frames int
	now    time.Duration
	// The frame before: its groups, and their layers.
	groups []motion.Group
	shown  []*layer
}

// Encode writes the animation. There must be a frame.
func (a Animation) Encode(ctx context.Context, w io.Writer) error {
	t := &timeline{stack: stack{named: map[layerName]*layer{}}, markup: map[piece]string{}}
	t.defs = newDefinitions(svgo.New(&t.shapes))
	var last *scene.Scene
	for frame, err := range a.Frames {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		moves := map[scene.Key]motion.Move{}
		if a.Smooth && last != nil && motion.TimeToMove(frame.Delay) > 0 {
			for _, m := range motion.Between(last, frame) {
				moves[m.Key] = m
			}
		}
		t.add(frame, moves)
		last = frame.Scene
	}
	out := bufio.NewWriterSize(w, 1<<16) // which keeps its first error for Flush
	doc := svgo.New(out)
	start(doc, last)
	doc.Def()
	_, _ = out.WriteString(t.shapes.String())
	doc.DefEnd()
	if last.Background.A > 0 {
		piece{box: last.Bounds(), color: last.Background}.write(doc)
	}
	t.write(doc, clock{t.now, a.Plays})
	doc.End()
	return out.Flush()
}

func (t *timeline) add(frame scene.TimedScene, moves map[scene.Key]motion.Move) {
	clear(t.defs.links) // or every frame's sprites would stay in memory
	groups := motion.Record(frame.Scene, frame.Scene.Bounds())
	names, repeats := make([]layerName, len(groups)), map[layerName]int{}
	for i, g := range groups {
		name := layerName{actor: g.Key, content: t.contentOf(g)}
		names[i], names[i].repeat = name, repeats[name]
		repeats[name]++
	}
	layers, lasting := t.arrange(names), motion.TimeToMove(frame.Delay)
	t.frames++
	passed := map[scene.Key]int{} // items of each actor
	for i, l := range layers {
		if l.display.keys == nil && t.now > 0 {
			l.display.set(0, "none")
		}
		l.content, l.shownIn = names[i].content, t.frames
		l.display.set(t.now, "inline")
		if g := groups[i]; g.Manner != 0 {
			m, moving := moves[g.Key]
			if !moving {
				m.From, m.To = motion.Still, motion.Still
			}
			before := g
			if len(m.Before) >= passed[g.Key]+len(g.Items) {
				before.Items = m.Before[passed[g.Key]:][:len(g.Items)]
				passed[g.Key] += len(g.Items)
			}
			l.pose(t.now, lasting, before, g, m.From, m.To)
		}
	}
	for i, l := range t.shown {
		switch g := t.groups[i]; {
		case l.shownIn == t.frames:
		case moves[g.Key].Leaves:
			l.pose(t.now, lasting, g, g, moves[g.Key].From, moves[g.Key].To)
			l.display.set(t.now+lasting, "none")
		default:
			l.display.set(t.now, "none")
		}
	}
	t.groups, t.shown, t.now = groups, layers, t.now+frame.Delay
}

// isShape reports whether a group is boxes of one colour that may change their sizes.
func isShape(g motion.Group) bool {
	return g.Manner == scene.Glides && !slices.ContainsFunc(g.Items, func(it motion.Item) bool {
		return it.Sprite != nil || it.Color != g.Items[0].Color
	})
}

// placeOf returns the point that a group's content is drawn from.
func placeOf(g motion.Group) image.Point {
	if g.Manner == scene.Glides {
		return g.Items[0].Box.Min
	}
	return g.At
}

// contentOf returns a group's elements, or for a shape only what does not change of it.
func (t *timeline) contentOf(g motion.Group) (content string) {
	if isShape(g) {
		return fmt.Sprint(len(g.Items), paint(g.Items[0].Color))
	}
	for _, it := range g.Items {
		p := piece{box: it.Box.Sub(placeOf(g)), color: it.Color}
		if isLineOfText(it.Sprite) {
			content += t.spelled(it.Sprite.Fills[0], p.box.Min)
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

// pose takes a layer from one group in one pose to another.
func (l *layer) pose(at, lasting time.Duration, before, g motion.Group, from, to motion.Pose) {
	point := func(p image.Point) string { return fmt.Sprint(p.X, p.Y) }
	l.place.move(at, lasting, point(placeOf(before).Add(from.Offset)), point(placeOf(g).Add(to.Offset)))
	l.scale.move(at, lasting, fmt.Sprint(from.Scale), fmt.Sprint(to.Scale))
	l.opacity.move(at, lasting, fmt.Sprint(from.Opacity), fmt.Sprint(to.Opacity))
	if isShape(g) {
		l.fill = paint(g.Items[0].Color)
		l.shape.move(at, lasting, outlineOf(before), outlineOf(g))
	}
}

func outlineOf(g motion.Group) (d string) {
	for _, it := range g.Items {
		box := it.Box.Sub(placeOf(g))
		d += fmt.Sprintf("M%d %dH%dV%dH%dZ", box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, box.Min.X)
	}
	return d
}

// write gives neighbours that stand still, and come and go together, one group.
func (t *timeline) write(doc *svgo.SVG, c clock) {
	for rest := t.layers; len(rest) > 0; {
		l, count := rest[0], 1
		for count < len(rest) && l.place.keys == nil && rest[count].place.keys == nil && slices.Equal(l.display.keys, rest[count].display.keys) {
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

func (l *layer) writeContent(w io.Writer, c clock) {
	if l.fill == "" {
		_, _ = io.WriteString(w, l.content)
		return
	}
	_, _ = fmt.Fprintf(w, `<path d="%s" %s>`, l.shape.last(), l.fill)
	l.shape.write(w, `animate attributeName="d"`, c)
	_, _ = io.WriteString(w, "</path>\n")
}
