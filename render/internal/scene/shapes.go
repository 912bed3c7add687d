package scene

import (
	"math"
	"slices"
)

// Every shape in this file winds clockwise, so a path made of several of them fills their union.

// Polygon returns the closed contour through the points, or nil if there are fewer than three.
func Polygon(points ...Point) Path {
	if len(points) < 3 {
		return nil
	}
	path := make(Path, len(points))
	for i, p := range points {
		path[i] = Segment{Line, [3]Point{p}}
	}
	path[0].Op = Move
	return path
}

// Corners returns a rectangle's corners, clockwise from the top left.
func Corners(lo, hi Point) []Point { return []Point{lo, {hi.X, lo.Y}, hi, {lo.X, hi.Y}} }

// Rect returns the rectangle between two opposite corners.
func Rect(lo, hi Point) Path { return Polygon(Corners(lo, hi)...) }

// Border returns the band of the given width just inside a clockwise polygon.
func Border(polygon Path, width float64) Path {
	inner := polygon.Grow(-width)
	slices.Reverse(inner)
	inner[0].Op, inner[len(inner)-1].Op = Move, Line
	return slices.Concat(polygon, inner)
}

// Circle returns a disc.
func Circle(centre Point, radius float64) Path {
	const kappa = 4 * (math.Sqrt2 - 1) / 3 // control points at this distance approximate a quarter circle
	from := Point{radius, 0}
	path := Path{{Move, [3]Point{from}}}
	for range 4 {
		to := from.Left().Mul(-1)
		path = append(path, Segment{Cubic, [3]Point{from.Add(to.Mul(kappa)), to.Add(from.Mul(kappa)), to}})
		from = to
	}
	return path.Place(1, centre)
}

// Stroke returns a straight line with square-cut ends.
func Stroke(from, to Point, width float64) Path {
	side := to.Sub(from).Unit().Left().Mul(width / 2)
	return Polygon(from.Add(side), to.Add(side), to.Sub(side), from.Sub(side))
}

// Inked is the fraction of a dashed line's period that is dash rather than gap.
const Inked = 0.62

// Dashes returns a dashed line that begins and ends with a dash. The period is
// stretched to fit.
func Dashes(from, to Point, width, period float64) Path {
	count := max(math.Round(to.Sub(from).Length()/period), 1)
	step := to.Sub(from).Mul(1 / (count - 1 + Inked))
	var path Path
	for i := range int(count) {
		start := from.Add(step.Mul(float64(i)))
		path = append(path, Stroke(start, start.Add(step.Mul(Inked)), width)...)
	}
	return path
}

// DashedRect returns a dashed border just inside a rectangle. The dashes meet at each corner.
func DashedRect(lo, hi Point, width, period float64) Path {
	corners := Corners(lo, hi)
	var path Path
	for i, from := range corners {
		to := corners[(i+1)%4]
		inwards := to.Sub(from).Unit().Left().Mul(-width / 2)
		path = append(path, Dashes(from.Add(inwards), to.Add(inwards), width, period)...)
	}
	return path
}

// Cross returns an × whose arms extend by reach from the centre, both horizontally and vertically.
func Cross(centre Point, reach, width float64) Path {
	h := width / (2 * math.Sqrt2)
	arm := []Point{{0, -2 * h}, {reach - h, -reach - h}, {reach + h, -reach + h}}
	var points []Point
	for range 4 {
		for i, p := range arm {
			points = append(points, p.Add(centre))
			arm[i] = p.Left().Mul(-1)
		}
	}
	return Polygon(points...)
}

// Arrow returns an arrow whose tip is at to.
func Arrow(from, to Point, width float64) Path {
	along := to.Sub(from).Unit()
	side := along.Left().Mul(width / 2)
	neck := to.Sub(along.Mul(min(3.6*width, 0.8*to.Sub(from).Length())))
	return Polygon(from.Add(side), neck.Add(side), neck.Add(side.Mul(3.4)), to,
		neck.Sub(side.Mul(3.4)), neck.Sub(side), from.Sub(side))
}

// Cut clips a polygon to the half-plane of the points p where p·normal is at most limit.
func Cut(polygon []Point, normal Point, limit float64) []Point {
	kept := make([]Point, 0, len(polygon)+2)
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		overA, overB := a.Dot(normal)-limit, b.Dot(normal)-limit
		if overA <= 0 {
			kept = append(kept, a)
		}
		if overA*overB < 0 {
			kept = append(kept, a.Add(b.Sub(a).Mul(overA/(overA-overB))))
		}
	}
	return kept
}
