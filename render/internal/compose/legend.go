package compose

import "image"

// An LegendEntry of a key explains one sign.
type LegendEntry struct {
	Sign    Block
	Meaning string
}

// Legend sets entries in centred rows of at most the given width.
func Legend(t Type, width int, entries []LegendEntry) Block {
	items := make([]Block, len(entries))
	for i, e := range entries {
		meaning := t.Paragraph(e.Meaning, max(width-e.Sign.Size.X-t.Ems(0.4), t.Ems(4)))
		items[i] = Row(t.Ems(0.4), Middle, e.Sign, meaning)
	}
	return Flow(width, image.Pt(t.Ems(1.2), t.Ems(0.4)), items...)
}
