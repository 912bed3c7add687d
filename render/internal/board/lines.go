package board

import (
	"strconv"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// line returns a line between two squares' centres.
func (k *Kit) line(from, to solve.Square, width float64, c scene.Color, dashed bool) (pieces stamps) {
	const longestWhole, longestPiece = 64, 32 // in squares
	down, right := to.Row-from.Row, to.Col-from.Col
	length := max(down, -down, right, -right)
	if length <= longestWhole || down%length != 0 || right%length != 0 {
		return stamps{k.stroke(from, to, width, c, dashed, false)}
	}
	// A large board has a thousand long lines, each of its own length. Pieces of a few
	// lengths are rasterised once for all of them.
	for left, piece := length, longestPiece; left > 0; left -= piece {
		for piece > left {
			piece /= 2
		}
		next := solve.Square{Row: from.Row + down/length*piece, Col: from.Col + right/length*piece}
		pieces, from = append(pieces, k.stroke(from, next, width, c, dashed, next != to)), next
	}
	return pieces
}

// stroke is a line in one sprite. If another goes on from it, its dashes end with a gap.
func (k *Kit) stroke(from, to solve.Square, width float64, c scene.Color, dashed, goesOn bool) stamp {
	span := k.corner(to).Sub(k.corner(from))
	key := spriteKey{name: "line", x: span.X, y: span.Y, n: int(width * 64), color: c}
	if dashed {
		key.name = "dashed line " + strconv.FormatBool(goesOn)
	}
	return stamp{k.sprite(key, func() []scene.Fill {
		start, end := k.middle(), k.middle().Add(scene.At(span))
		if dashed && !k.tiny() {
			period := max(k.part(0.25), 5)
			if goesOn {
				end = end.Sub(scene.At(span).Unit().Mul((1 - scene.Inked) * period))
			}
			return []scene.Fill{fill(scene.Dashes(start, end, width, period), c)}
		}
		return []scene.Fill{fill(scene.Stroke(start, end, width), c)}
	}), k.corner(from)}
}
