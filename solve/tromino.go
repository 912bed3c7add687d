package solve

// A Shape is a tromino's orientation, named for the square that its 2×2 block
// lacks. The values are the codes of the list format.
type Shape uint8

// The four orientations, and the shape of a piece that is not an L.
const (
	Irregular Shape = iota
	LacksTopLeft
	LacksTopRight
	LacksBottomLeft
	LacksBottomRight
)

// A Tromino is an L of three squares. Corner is the one that touches both others.
type Tromino struct {
	Corner Square
	Shape  Shape
}

// Gap returns the square that the tromino's 2×2 block lacks.
func (t Tromino) Gap() Square {
	gap := Square{t.Corner.Row + 1, t.Corner.Col + 1}
	if t.Shape == LacksTopLeft || t.Shape == LacksTopRight {
		gap.Row -= 2
	}
	if t.Shape == LacksTopLeft || t.Shape == LacksBottomLeft {
		gap.Col -= 2
	}
	return gap
}

// Squares returns the corner, the square beside it and the square above or below it.
func (t Tromino) Squares() [3]Square {
	gap := t.Gap()
	return [3]Square{t.Corner, {t.Corner.Row, gap.Col}, {gap.Row, t.Corner.Col}}
}

// trominoIn returns the tromino that fills the 2×2 block at topLeft but for one
// quadrant, numbered 0 to 3 in reading order.
func trominoIn(topLeft Square, quadrant int) Tromino {
	corner := Square{topLeft.Row + 1 - quadrant/2, topLeft.Col + 1 - quadrant%2}
	return Tromino{corner, LacksTopLeft + Shape(quadrant)}
}

// trominoFrom returns the tromino whose first square in reading order is first.
func trominoFrom(first Square, shape Shape) Tromino {
	if shape == LacksTopLeft {
		first.Col--
	}
	return trominoIn(first, int(shape-LacksTopLeft))
}
