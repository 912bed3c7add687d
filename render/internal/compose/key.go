package compose

import "image"

// An Entry of a key explains one sign.
type Entry struct {
	Sign    Block
	Meaning string
}

// Key sets entries in centred rows of at most the given width.
func Key(t Type, width int, entries []Entry) Block {
	items := make([]Block, len(entries))
	for i, e := range entries {
		meaning := t.Paragraph(e.Meaning, max(width-e.Sign.Size.X-t.Ems(0.4), t.Ems(4)))
		items[i] = Row(t.Ems(0.4), Middle, e.Sign, meaning)
	}
	return Flow(width, image.Pt(t.Ems(1.2), t.Ems(0.4)), items...)
}
