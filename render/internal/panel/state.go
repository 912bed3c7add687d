package panel

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Row is one part of an algorithm's state: a [Stack], an [Array] or a [Table]. Each reserves room for its
// largest contents, so that its size is the same at every step.
type Row interface{ draw(*Drawer) compose.Block }

// State returns the rows one under another, aligned at the left.
func (d *Drawer) State(rows []Row) compose.Block {
	blocks := make([]compose.Block, len(rows))
	for i, row := range rows {
		blocks[i] = row.draw(d)
	}
	return compose.Left(d.Type.Ems(0.6), blocks...)
}

// A Stack is a call stack, with a heading above it and a count below. Each call is indented under its caller, and
// the last one is highlighted.
type Stack struct {
	Heading string
	Calls   []string
	Count   string

	// These are the greatest depth and the widest texts of any step. Room is reserved for them.
	Deepest                 int
	WidestCall, WidestCount string
}

func (s Stack) draw(d *Drawer) compose.Block {
	count := d.Quiet.Text(s.Count)
	count.Size.X = d.Quiet.Width(s.WidestCount) + d.Type.Ems(1)
	return compose.Left(d.Type.Ems(0.25), d.Quiet.Text(s.Heading), d.calls(s.Calls, s.Deepest, s.WidestCall), count)
}

func (d *Drawer) calls(calls []string, deepest int, longest string) compose.Block {
	step, pad, pitch := d.Type.Ems(0.5), d.Type.Ems(0.6), d.lineHeight()+d.Type.Ems(0.2)
	width := d.Code.Width(longest) + 2*pad + (deepest-1)*step
	var parts []compose.Part
	for i, call := range calls {
		at := image.Pt(i*step, i*pitch)
		parts = append(parts,
			compose.Part{Block: d.band(image.Pt(width-at.X, d.lineHeight()), i == len(calls)-1), At: at},
			compose.Part{Block: d.Code.Text(call), At: at.Add(image.Pt(pad, d.Type.Ems(0.07)))})
	}
	b := compose.Group(parts...)
	b.Size = image.Pt(width, deepest*pitch)
	return b
}

// An Element is one box of an Array. Its index is shown above it.
type Element struct {
	Index, Value string
	Highlight    Highlight
	Wrong        bool // the value was tried and rejected, and is struck through
}

// An Array is shown as its name followed by a row of boxes.
type Array struct {
	Name     string
	Elements []Element
	Widest   string // the widest value of any step
}

func (a Array) draw(d *Drawer) compose.Block {
	rule := int(d.lineWidth())
	box := image.Pt(max(d.Code.Width(a.Widest)+d.Type.Ems(0.7), d.Type.Ems(1.5)), d.Type.Ems(1.6))
	label, top := d.Code.Text(a.Name+" = "), d.Small.Ems(1.3)
	parts := []compose.Part{{Block: label, At: image.Pt(0, top+(box.Y-label.Size.Y)/2)}}
	for i, e := range a.Elements {
		frame := compose.Block{Size: box, Draw: func(pen scene.Pen) {
			whole := image.Rectangle{Max: box.Add(image.Pt(rule, 0))}
			if e.Highlight == Current {
				pen.Box(whole, Ground(d.Theme, true))
				pen.Frame(whole, 3*rule, d.Theme.Focus)
			}
			pen.Frame(whole, rule, d.Theme.Frame)
		}}
		value := compose.Over(frame, d.Code.Text(e.Value))
		if e.Wrong {
			value = compose.Over(value, d.strikeThrough(box))
		}
		at := image.Pt(label.Size.X+i*box.X, 0)
		parts = append(parts,
			compose.Part{Block: compose.Centred(image.Pt(box.X, top), d.Small.Text(e.Index)), At: at},
			compose.Part{Block: value, At: at.Add(image.Pt(0, top))})
	}
	b := compose.Group(parts...)
	b.Size.X += rule
	return b
}

func (d *Drawer) strikeThrough(box image.Point) compose.Block {
	return compose.Sprite(box, d.sprite(spriteKey{name: "struck", size: box}, func() []scene.Fill {
		w, h := float64(box.X), float64(box.Y)
		// The stroke slopes down to the right. A rising one would lie along the diagonal of a 7 or a 2, and hide
		// it in black and white.
		stroke := scene.Stroke(scene.Pt(0.18*w, 0.18*h), scene.Pt(0.82*w, 0.82*h), d.lineWidth())
		return []scene.Fill{{Path: stroke, Color: d.Theme.Wrong}}
	}))
}

// A Table shows one name on each line, followed by its value.
type Table struct {
	Names, Values []string
	Widest        string // the widest value of any step
}

func (t Table) draw(d *Drawer) compose.Block {
	indent := 0
	for _, name := range t.Names {
		indent = max(indent, d.Quiet.Width(name)+d.Type.Ems(0.6))
	}
	var parts []compose.Part
	for i, name := range t.Names {
		y := i * d.lineHeight()
		parts = append(parts,
			compose.Part{Block: d.Quiet.Text(name), At: image.Pt(0, y)},
			compose.Part{Block: d.Code.Text(t.Values[i]), At: image.Pt(indent, y)})
	}
	b := compose.Group(parts...)
	b.Size.X = indent + d.Code.Width(t.Widest)
	return b
}
