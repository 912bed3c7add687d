package board

import (
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

func (k *Kit) conflictLine(from, to solve.Square) scene.Drawing {
	line := k.line(from, to, max(0.065*k.gauge(), 1.5), k.Theme.Attack, false)
	return scene.Drawing(line.draw).Acting(k.lineActor(from, to))
}

// wrongSquare rings a square whose queen is at fault.
func (k *Kit) wrongSquare() *scene.Sprite {
	return k.sprite(spriteKey{name: "alarm"}, func() []scene.Fill {
		return k.rimmedSquare(k.Theme.Attack, 0.07, k.wrongGround())
	})
}

func (k *Kit) wrongGround() scene.Color { return theme.Mix(k.Theme.Pale, k.Theme.Attack, 0.18) }

// conflicts marks a placement's faults.
func (f *queensPainter) conflicts() scene.Drawing {
	var squares stamps
	var lines []scene.Drawing
	for _, fault := range f.faults {
		if fault.Code == solve.MissingQueen {
			lines = append(lines, f.missing(fault.Squares).draw)
			continue
		}
		for _, s := range fault.Squares {
			sprite := f.wrongSquare()
			if f.Queens.Puzzle().IsBlocked(s) {
				sprite = f.wrongOnBlocked()
			}
			squares = append(squares, stamp{sprite, f.corner(s)})
		}
		if fault.Code == solve.Attack && len(fault.Squares) == 2 {
			lines = append(lines, f.conflictLine(fault.Squares[0], fault.Squares[1]))
		}
	}
	return layered(squares.draw, layered(lines...))
}

// wrongOnBlocked keeps a blocked square's colour and cross in sight behind its queen.
func (k *Kit) wrongOnBlocked() *scene.Sprite {
	return k.sprite(spriteKey{name: "blocked alarm"}, func() []scene.Fill {
		square := k.rimmedSquare(k.Theme.Attack, 0.07, theme.Mix(k.Theme.Blocked, k.Theme.Pale, 0.25))
		return append(square, fill(scene.Cross(k.middle(), k.part(0.39), k.part(0.06)), k.Theme.Pale))
	})
}

// missing puts a dashed frame round each row that lacks its queen.
func (f *queensPainter) missing(squares []solve.Square) (list stamps) {
	frame := f.sprite(spriteKey{name: "missing", n: f.n}, func() []scene.Fill {
		box := f.rect(f.row(0)).Inset(f.Cell / 16)
		dashes := scene.DashedRect(scene.At(box.Min), scene.At(box.Max), float64(f.weight(0.05)), max(f.part(0.3), 6))
		return []scene.Fill{fill(dashes, f.Theme.Attack)}
	})
	for i, s := range squares {
		if i == 0 || s.Row != squares[i-1].Row {
			list = append(list, stamp{frame, f.corner(solve.Square{Row: s.Row})})
		}
	}
	return list
}
