package board

import (
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// rowInHand frames the row that the search is working on.
func (f *queensFace) rowInHand() scene.Drawing {
	return func(pen scene.Pen) {
		if f.Step.Action != solve.Started && !f.tiny() {
			pen.Frame(f.rect(f.row(f.Step.Queen.Square.Row)), f.pixels(0.04), f.rowEdge())
		}
	}
}

func (k *Kit) rowEdge() scene.Color { return theme.Mix(k.Theme.Focus, k.Theme.Ink, 0.3) }

// ghost is a queen that has just been taken back.
func (k *Kit) ghost(c solve.Color) crownLook {
	look, ground := k.look(c), theme.Mix(k.Theme.Light, k.Theme.Glow, 0.4)
	return crownLook{theme.Mix(look.edge, ground, 0.62), theme.Mix(look.face, ground, 0.62)}
}

// action shows what the search has just done. Each action has a shape of its own:
// a framed queen is new, a faint one in a dashed frame is taken back, and a crossed
// one at the end of a line is rejected.
func (f *queensFace) action() scene.Drawing {
	q := f.Step.Queen
	at, square := f.corner(q.Square), f.square()
	var list stamps
	switch f.Step.Action {
	case solve.Placed:
		list = stamps{{f.sprite(spriteKey{name: "placed"}, func() []scene.Fill {
			return []scene.Fill{
				fill(rectPath(square), f.rowEdge()),
				fill(rectPath(square.Inset(f.pixels(0.075))), f.Theme.Glow),
			}
		}), at}}
	case solve.TakenBack:
		list = stamps{
			{f.crown(f.ghost(q.Color), fullSeat), at},
			{f.sprite(spriteKey{name: "taken back"}, func() []scene.Fill {
				inside := square.Inset(f.Cell / 40)
				return []scene.Fill{
					fill(
						scene.DashedRect(scene.At(inside.Min), scene.At(inside.Max), float64(f.pixels(0.05)), max(f.part(0.26), 4)),
						f.rowEdge(),
					),
				}
			}), at},
		}
	case solve.Rejected:
		attacker := f.Step.Attacker().Square
		if attacker == q.Square {
			list = stamps{{f.alarm(), at}, {f.crown(f.rejected(q.Color), rightSeat), at}}
		} else {
			list = f.conflictLine(attacker, q.Square)
			list = append(list, stamp{f.crown(f.rejected(q.Color), fullSeat), at}, stamp{f.struckOut(), at})
		}
	}
	return list.draw
}

// rejectedSoFar crosses the unsafe squares to the left of the step's own.
func (f *queensFace) rejectedSoFar() (list stamps) {
	if !f.Tries || f.Step.Action == solve.Started {
		return nil
	}
	cross := f.sprite(spriteKey{name: "tried"}, func() []scene.Fill {
		return []scene.Fill{fill(scene.Cross(f.middle(), f.part(0.2), max(f.part(0.07), 1)), f.Theme.Attack)}
	})
	tried := f.Step.Queen
	for tried.Square.Col--; tried.Square.Col >= 0; tried.Square.Col-- {
		attacks := func(q solve.Queen) bool { return q != f.Step.Queen && q.Attacks(tried) }
		taken := func(q solve.Queen) bool { return q.Square == tried.Square }
		free := !f.Placement.Puzzle().IsBlocked(tried.Square) && !slices.ContainsFunc(f.queens, taken)
		if free && slices.ContainsFunc(f.queens, attacks) {
			list = append(list, stamp{cross, f.corner(tried.Square)})
		}
	}
	return list
}

// rejected is a queen that may not stand: never solid, as a black one that does.
func (k *Kit) rejected(c solve.Color) crownLook {
	if c == solve.Black {
		return crownLook{k.Theme.Attack, theme.Mix(k.Theme.Pale, k.Theme.Attack, 0.35)}
	}
	return crownLook{k.Theme.Attack, k.Theme.Pale}
}

// struckOut is the cross on a rejected crown, which without colour would pass for
// a white one that stands.
func (f *queensFace) struckOut() *scene.Sprite {
	return f.sprite(spriteKey{name: "struck out"}, func() []scene.Fill {
		at, scale := scene.Pt(f.part(0.5), f.part(0.6)), 1.0
		if f.numbersDiagonals() {
			at.Y, scale = f.part(0.71), 0.74
		}
		cross := scene.Cross(at, f.part(0.15*scale), f.part(0.07*scale))
		return []scene.Fill{fill(cross.Grow(f.part(0.025*scale)), f.Theme.Pale), fill(cross, f.Theme.Attack)}
	})
}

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

func (k *Kit) conflictLine(from, to solve.Square) stamps {
	return k.line(from, to, max(k.part(0.065), 1.5), k.Theme.Attack, false)
}

// alarm rings a square whose queen is at fault.
func (k *Kit) alarm() *scene.Sprite {
	return k.sprite(spriteKey{name: "alarm"}, func() []scene.Fill {
		square := k.square()
		return []scene.Fill{
			fill(rectPath(square), k.Theme.Attack),
			fill(rectPath(square.Inset(k.pixels(0.07))), k.alarmGround()),
		}
	})
}

func (k *Kit) alarmGround() scene.Color { return theme.Mix(k.Theme.Pale, k.Theme.Attack, 0.18) }

// conflicts marks a placement's faults.
func (f *queensFace) conflicts() scene.Drawing {
	var squares, lines stamps
	for _, fault := range f.faults {
		if fault.Code == solve.MissingQueen {
			lines = append(lines, f.missing(fault.Squares)...)
			continue
		}
		for _, s := range fault.Squares {
			sprite := f.alarm()
			if f.Placement.Puzzle().IsBlocked(s) {
				sprite = f.blockedAlarm()
			}
			squares = append(squares, stamp{sprite, f.corner(s)})
		}
		if fault.Code == solve.Attack && len(fault.Squares) == 2 {
			lines = append(lines, f.conflictLine(fault.Squares[0], fault.Squares[1])...)
		}
	}
	return append(squares, lines...).draw
}

// blockedAlarm keeps a blocked square's colour and cross in sight behind its queen.
func (k *Kit) blockedAlarm() *scene.Sprite {
	return k.sprite(spriteKey{name: "blocked alarm"}, func() []scene.Fill {
		square := k.square()
		return []scene.Fill{
			fill(rectPath(square), k.Theme.Attack),
			fill(rectPath(square.Inset(k.pixels(0.07))), theme.Mix(k.Theme.Blocked, k.Theme.Pale, 0.25)),
			fill(scene.Cross(k.middle(), k.part(0.39), k.part(0.06)), k.Theme.Pale),
		}
	})
}

// missing puts a dashed frame round each row that lacks its queen.
func (f *queensFace) missing(squares []solve.Square) (list stamps) {
	frame := f.sprite(spriteKey{name: "missing", n: f.n}, func() []scene.Fill {
		box := f.rect(f.row(0)).Inset(f.Cell / 16)
		return []scene.Fill{
			fill(
				scene.DashedRect(scene.At(box.Min), scene.At(box.Max), float64(f.pixels(0.05)), max(f.part(0.3), 6)),
				f.Theme.Attack,
			),
		}
	})
	for i, s := range squares {
		if i == 0 || s.Row != squares[i-1].Row {
			list = append(list, stamp{frame, f.corner(solve.Square{Row: s.Row})})
		}
	}
	return list
}
