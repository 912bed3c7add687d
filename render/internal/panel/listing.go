package panel

import (
	"image"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
)

func (d *Drawer) lineHeight() int { return d.Type.Ems(1.45) }

// listingIndent returns the width of the column of line numbers, with its padding.
func (d *Drawer) listingIndent(lines []string) int {
	return d.Type.Ems(1.2) + d.Code.Width(strconv.Itoa(len(lines)))
}

// ListingSize returns the size of the block that Listing would return, without drawing it.
func (d *Drawer) ListingSize(lines []string) image.Point {
	widest := 0
	for _, line := range lines {
		widest = max(widest, d.Code.Width(line))
	}
	return image.Pt(d.listingIndent(lines)+widest+d.Type.Ems(0.6), len(lines)*d.lineHeight()+2*d.Type.Ems(0.35))
}

// Listing returns numbered lines of code. It highlights each line for whose index highlighted returns true.
func (d *Drawer) Listing(lines []string, highlighted func(line int) bool) compose.Block {
	size, indent := d.ListingSize(lines), d.listingIndent(lines)
	// The bands are drawn before all the text, so that a moving highlight passes behind it.
	bands := []compose.Part{{Block: d.band(size, false)}}
	var parts []compose.Part
	for i, line := range lines {
		y := d.Type.Ems(0.35) + i*d.lineHeight()
		numbers := d.CodeQuiet
		if highlighted(i) {
			numbers = d.Code // the label colour would be too faint on the highlight
			band := d.band(image.Pt(size.X, d.lineHeight()), true)
			key := scene.Key{Name: "lit line", Number: len(bands)}
			band.Draw = band.Draw.AsActor(scene.Actor{Key: key, Manner: scene.Glides})
			bands = append(bands, compose.Part{Block: band, At: image.Pt(0, y)})
		}
		number, y := numbers.Text(strconv.Itoa(i+1)), y+d.Type.Ems(0.07)
		parts = append(parts,
			compose.Part{Block: number, At: image.Pt(indent-d.Type.Ems(0.7)-number.Size.X, y)},
			compose.Part{Block: d.Code.Text(line), At: image.Pt(indent, y)})
	}
	return compose.Group(append(bands, parts...)...)
}
