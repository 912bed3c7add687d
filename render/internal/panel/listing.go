package panel

import (
	"image"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
)

func (k *Kit) lineHeight() int { return k.Type.Ems(1.45) }

// listingIndent returns the width of the column of line numbers, with its padding.
func (k *Kit) listingIndent(lines []string) int {
	return k.Type.Ems(1.2) + k.Code.Width(strconv.Itoa(len(lines)))
}

// ListingSize returns the size of the block that Listing would return, without drawing it.
func (k *Kit) ListingSize(lines []string) image.Point {
	widest := 0
	for _, line := range lines {
		widest = max(widest, k.Code.Width(line))
	}
	return image.Pt(k.listingIndent(lines)+widest+k.Type.Ems(0.6), len(lines)*k.lineHeight()+2*k.Type.Ems(0.35))
}

// Listing returns numbered lines of code. It highlights each line for whose index highlighted returns true.
func (k *Kit) Listing(lines []string, highlighted func(line int) bool) compose.Block {
	size, indent := k.ListingSize(lines), k.listingIndent(lines)
	// The bands are drawn before all the text, so that a moving highlight passes behind it.
	bands := []compose.Part{{Block: k.band(size, false)}}
	var parts []compose.Part
	for i, line := range lines {
		y := k.Type.Ems(0.35) + i*k.lineHeight()
		numbers := k.CodeQuiet
		if highlighted(i) {
			numbers = k.Code // the label colour would be too faint on the highlight
			band := k.band(image.Pt(size.X, k.lineHeight()), true)
			key := scene.Key{Name: "lit line", Number: len(bands)}
			band.Draw = band.Draw.Acting(scene.Actor{Key: key, Manner: scene.Glides})
			bands = append(bands, compose.Part{Block: band, At: image.Pt(0, y)})
		}
		number, y := numbers.Text(strconv.Itoa(i+1)), y+k.Type.Ems(0.07)
		parts = append(parts,
			compose.Part{Block: number, At: image.Pt(indent-k.Type.Ems(0.7)-number.Size.X, y)},
			compose.Part{Block: k.Code.Text(line), At: image.Pt(indent, y)})
	}
	return compose.Group(append(bands, parts...)...)
}
