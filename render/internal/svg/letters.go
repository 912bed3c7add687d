package svg

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Each step of an animation has a new sentence, but the same letters recur. An animation therefore defines each
// letter once, instead of each line of text.

func isLineOfText(s *scene.Sprite) bool {
	return s != nil && s.Role.TypeSize > 0 && len(s.Fills) == 1 && float64(s.Bounds.Dx()) > 3*s.Role.TypeSize
}

// letterUses returns a use element for each letter of a line of text, and defines the letters that are new.
func (t *timeline) letterUses(line scene.Fill, at image.Point) string {
	var uses strings.Builder
	for _, letter := range lettersOf(line.Path) {
		start := letter[0].P[0]
		s := scene.NewSprite(scene.Fill{Path: letter.Place(1, start.Mul(-1)), Color: line.Color})
		if s != nil {
			t.defs.Stamp(s, image.Point{})
			position := start.Add(scene.At(at))
			fmt.Fprintf(&uses, `<use x="%.1f" y="%.2f" xlink:href="%s"/>`, position.X, position.Y, t.defs.links[s])
		}
	}
	return uses.String() + "\n"
}

// lettersOf splits the path of a line of text into letters. Each contour is a letter, except that one inside
// another's bounds, such as the hole of an o, stays with that other.
func lettersOf(path scene.Path) (letters []scene.Path) {
	var bounds []image.Rectangle // of each letter
	for len(path) > 0 {
		end := 1
		for end < len(path) && path[end].Op != scene.Move {
			end++
		}
		letter, box := path[:end], path[:end].Bounds()
		for i, other := range slices.Backward(bounds) {
			if other.In(box) || box.In(other) {
				letter, box = slices.Concat(letters[i], letter), box.Union(other)
				letters, bounds = slices.Delete(letters, i, i+1), slices.Delete(bounds, i, i+1)
			}
		}
		letters, bounds, path = append(letters, letter), append(bounds, box), path[end:]
	}
	return letters
}
