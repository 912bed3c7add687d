package hint_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
)

// A covered is a program's output, and the hole that a hint speaks of.
type covered struct {
	job
	grid        grid
	holeUnknown bool // neither the marker nor the hint has named one
}

func (g grid) String() string {
	var text strings.Builder
	for _, row := range g {
		text.WriteString(lineOf(row))
	}
	return text.String()
}

func (g grid) at(p point) int { return g[p.row][p.col] }

func (g grid) where(label int) (squares []point) {
	for row := range g {
		for col := range g {
			if g[row][col] == label {
				squares = append(squares, point{row, col})
			}
		}
	}
	return squares
}

func pointsOf(numbers []int) (squares []point) {
	for pair := range slices.Chunk(numbers[:len(numbers)&^1], 2) {
		squares = append(squares, point{pair[0] - 1, pair[1] - 1})
	}
	return squares
}

func (g grid) allHold(squares []point, label int) bool {
	return !slices.ContainsFunc(squares, func(p point) bool { return g.at(p) != label })
}

// isTile reports whether the squares have one label, which none beside them has.
func (g grid) isTile(squares []point) bool {
	label := g.at(squares[0])
	return g.allHold(squares, label) && !slices.ContainsFunc(g.where(label), func(p point) bool {
		return !slices.Contains(squares, p) && slices.ContainsFunc(squares, func(s point) bool {
			return (p.row-s.row)*(p.row-s.row)+(p.col-s.col)*(p.col-s.col) == 1
		})
	})
}

// callPlaces takes a call's size, corner and special square, and then the squares of its tile.
func (c *covered) callPlaces(n []int) (found bool) {
	p := pointsOf(n[2:12])
	tile := 0
	g := writing(func(s *student) {
		cover := s.cover
		s.cover = func(top, left, size int, special point) {
			if size == n[0] && (point{top, left}) == p[0] && special == p[1] {
				tile = s.next
			}
			cover(top, left, size, special)
		}
	})(job{len(c.grid), c.hole, 1, -1})
	return slices.Equal(g.where(tile), p[2:])
}

const call = `In the textbook, the call on the \S+ board from \S+ with the special square \S+ puts one tile on \S+ ` +
	`\S+ \S+: Here `

var tilingClaims = []claim[*covered]{
	claimOf(`This assumes that the hole is \S+`, func(c *covered, n []int) bool {
		c.hole, c.holeUnknown = pointsOf(n)[0], false
		// Where no -1 is left on the board, a tile 0 may look like empty squares.
		label := c.grid.at(c.hole)
		return label == c.fill || label == 0 && c.grid.where(-1) == nil || len(c.grid.where(label)) == 1
	}),
	claimOf(`Tile \d+ is not an L: it has \d+ squares, [\d, ]+`, func(c *covered, n []int) bool {
		return n[1] != 3 && c.grid.allHold(pointsOf(n[2:]), n[0])
	}),
	claimOf(call+"those squares are not a tile of their own", func(c *covered, n []int) bool {
		return c.callPlaces(n) && !c.grid.isTile(pointsOf(n[6:]))
	}),
	claimOf(call+"all three hold 0", func(c *covered, n []int) bool {
		return c.callPlaces(n) && c.grid.allHold(pointsOf(n[6:]), 0)
	}),
	claimOf(call+"all three hold -1", func(c *covered, n []int) bool {
		return c.callPlaces(n) && c.grid.allHold(pointsOf(n[6:]), -1)
	}),
	claimOf(`The hole is at \S+, but should be at \S+`, func(c *covered, n []int) bool {
		p := pointsOf(n)
		return p[1] == c.hole && p[0] != c.hole && c.grid.at(p[0]) == c.fill && len(c.grid.where(c.fill))%3 == 1
	}),
	claimOf("The two squares differ only by exchanging row and column", func(c *covered, _ []int) bool {
		return c.grid.at(point{c.hole.col, c.hole.row}) == c.fill
	}),
	claimOf(`The board is \S+, but should be \S+`, func(c *covered, n []int) bool {
		return n[0] == len(c.grid) && n[2] == c.side
	}),
	claimOf(`No tile covers [\d, ]+(: they hold .*)?`, func(c *covered, n []int) bool {
		return c.grid.allHold(pointsOf(n[:min(len(n), 6)]), c.fill)
	}),
	claimOf(`The order is not the textbook's: its step \d+ covers \S+ \S+ \S+, but here that step is tile \d+ `+
		`on \S+ \S+ \S+`, func(c *covered, n []int) bool {
		return slices.Equal(right(job{c.side, c.hole, 1, 0}).where(n[0]), pointsOf(n[1:7])) &&
			c.grid.allHold(pointsOf(n[8:]), n[7])
	}),
}

// prints reports whether the program gives the grid with any habits, and any mark on the hole.
func (p coverer) prints(c *covered) bool {
	for habits := range 6 {
		first, fill := habits/2, -(habits % 2)
		g := p.run(job{c.side, c.hole, first, fill})
		marked := len(g) == len(c.grid) && c.hole.row < len(g) && c.hole.col < len(g) &&
			(c.grid.at(c.hole) <= 0 || len(c.grid.where(c.grid.at(c.hole))) == 1)
		if marked && (g.at(c.hole) == fill || strings.Contains(p.cause, "the hole")) {
			g[c.hole.row][c.hole.col] = c.grid.at(c.hole)
		}
		if slices.EqualFunc(g, c.grid, slices.Equal) {
			return true
		}
	}
	return false
}

// isCause reports whether a program with that cause gives the grid: with the hole, or with any if none is named.
func (c *covered) isCause(cause string, byCause map[string]coverer) bool {
	programs := []coverer{byCause[cause]}
	for q, name := range quadrants {
		if cause == someCodeOf(q) {
			programs = append(omissions(q), byCause["the branch for the "+name+" quadrant does not write its square"])
		}
	}
	for n := range c.side * c.side {
		tried := *c
		tried.hole = point{n / c.side, n % c.side}
		prints := func(p coverer) bool { return p.run != nil && p.prints(&tried) }
		if (c.holeUnknown || tried.hole == c.hole) && slices.ContainsFunc(programs, prints) {
			return true
		}
	}
	return false
}

func someCodeOf(q int) string {
	return "some of the code for the " + quadrants[q] + " quadrant is left out"
}

// jobs has every hole of each side. On 4×4 each has all the habits; past that they take turns.
func jobs(sides ...int) (all []job) {
	for _, side := range sides {
		for n := range side * side {
			for habits := range 4 {
				if side == 4 || habits == (n+n/side)%4 {
					all = append(all, job{side, point{n / side, n % side}, habits % 2, -habits / 2})
				}
			}
		}
	}
	return all
}

func TestNoHintOnATilingIsFalse(t *testing.T) {
	codes, _ := hint.Causes()
	byCause := map[string]coverer{}
	for _, p := range coverers() {
		byCause[p.cause] = p
	}
	for cause := range codes {
		if byCause[cause].run == nil {
			t.Errorf("no program has the mistake %q", cause)
		}
	}
	for _, p := range coverers() {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			sides, named := []int{4, 8, 16}, 0
			if strings.HasPrefix(p.name, "order") {
				sides = sides[:2] // there are 23 of these
			}
			for i, j := range jobs(sides...) {
				c := &covered{job: j, grid: p.run(j)}
				o := notation.ReadOptions{Rows: j.side, Cols: j.side, Require: notation.RequireOrder}
				if j.side == 16 {
					o.As = notation.Grid // which saves the time of recognising it
				}
				if i%(2*j.side-1) > 0 { // the others must try every hole, which takes longer
					o.Hole = &solve.Square{Row: j.hole.row, Col: j.hole.col}
				}
				if slices.Contains(c.judge(t, o, byCause, codes), p.cause) {
					named++
				}
			}
			if p.cause != "" && named == 0 {
				t.Error("the mistake is never named")
			}
			t.Log("named", named)
		})
	}
}

// judge confirms all that the hint says, and returns its causes.
func (c *covered) judge(
	t *testing.T, o notation.ReadOptions, byCause map[string]coverer, codes map[string]string,
) []string {
	text := c.grid.String()
	h := hintOn(t, text, o)
	if h == nil {
		return nil
	}
	if empty := append(c.grid.where(-1), c.grid.where(0)...); o.Hole == nil && len(empty) > 0 {
		// Unless the hint names another, the hole is the one empty square, which may share its 0 with a tile.
		c.hole = empty[max(slices.IndexFunc(empty, func(p point) bool { return c.grid.isTile([]point{p}) }), 0)]
	}
	c.holeUnknown = o.Hole == nil && !strings.Contains(h.Message, "In the textbook")
	h.Message = strings.Replace(h.Message, ". Here", ": Here", 1)
	facts, causes := partsOf(h)
	for _, fact := range facts {
		if !confirms(tilingClaims, c, fact) {
			t.Fatalf("%+v: it is not so that %q:\n%s", c.job, fact, text)
		}
	}
	for _, cause := range causes {
		if !c.isCause(cause, byCause) || cmp.Or(codes[causes[0]], "first-wrong-call") != string(h.Code) {
			t.Fatalf("%+v: %s is not the cause of\n%s%s", c.job, cause, text, h.Message)
		}
	}
	return causes
}
