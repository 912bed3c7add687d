package panel

import (
	"image"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
)

func (k *Kit) lineHeight() int { return k.Type.Ems(1.45) }

func (k *Kit) listingIndent(lines []string) int {
	return k.Type.Ems(1.2) + k.Code.Width(strconv.Itoa(len(lines)))
}

// ListingSize returns that of the Listing, without making it.
func (k *Kit) ListingSize(lines []string) image.Point {
	widest := 0
	for _, line := range lines {
		widest = max(widest, k.Code.Width(line))
	}
	return image.Pt(k.listingIndent(lines)+widest+k.Type.Ems(0.6), len(lines)*k.lineHeight()+2*k.Type.Ems(0.35))
}

// Listing returns numbered lines of code, some of them lit.
func (k *Kit) Listing(lines []string, lit func(line int) bool) compose.Block {
	size, indent := k.ListingSize(lines), k.listingIndent(lines)
	bands := []compose.Part{{Block: k.band(size, false)}} // under all the text, which a lit one glides past
	var parts []compose.Part
	for i, line := range lines {
		y := k.Type.Ems(0.35) + i*k.lineHeight()
		numbers := k.CodeQuiet
		if lit(i) {
			numbers = k.Code // a quiet colour would be faint on the tint
			band := k.band(image.Pt(size.X, k.lineHeight()), true)
			band.Draw = band.Draw.Acting(scene.Actor{Key: scene.Key{Name: "lit line", Number: len(bands)}, Manner: scene.Glides})
			bands = append(bands, compose.Part{Block: band, At: image.Pt(0, y)})
		}
		number, y := numbers.Text(strconv.Itoa(i+1)), y+k.Type.Ems(0.07)
		parts = append(parts,
			compose.Part{Block: number, At: image.Pt(indent-k.Type.Ems(0.7)-number.Size.X, y)},
			compose.Part{Block: k.Code.Text(line), At: image.Pt(indent, y)})
	}
	return compose.Group(append(bands, parts...)...)
}
