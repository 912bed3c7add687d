package scene

import (
	"image"
	"math"
	"strconv"
)

// A Point is a position or a vector in pixels, with y increasing downwards.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// At converts an image.Point to a Point.
func At(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the scalar product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Unit returns p scaled to length 1, or the zero Point unchanged.
func (p Point) Unit() Point {
	if p == (Point{}) {
		return p
	}
	return p.Mul(1 / p.Length())
}

// Left returns p rotated a quarter turn anticlockwise. If p runs along a clockwise contour, the result points outwards.
func (p Point) Left() Point { return Point{p.Y, -p.X} }

// Append appends the text "x y" to dst, rounded to a hundredth of a pixel.
func (p Point) Append(dst []byte) []byte {
	// Adding 0 turns -0 into 0.
	dst = strconv.AppendFloat(dst, math.Round(p.X*100)/100+0, 'f', -1, 64)
	return strconv.AppendFloat(append(dst, ' '), math.Round(p.Y*100)/100+0, 'f', -1, 64)
}

// An Op is a kind of path segment.
type Op uint8

// The kinds of segment. Move begins a new contour. Every contour is closed automatically.
const (
	Move Op = iota
	Line
	Cubic
)

// A Segment is one step of a path. A Move or a Line goes to P[0]. A Cubic is a Bézier curve with the control
// points P[0] and P[1], which ends at P[2].
type Segment struct {
	Op Op
	P  [3]Point
}

// Points returns the points that the segment uses.
func (s *Segment) Points() []Point {
	if s.Op == Cubic {
		return s.P[:]
	}
	return s.P[:1]
}

// A Path is a sequence of closed contours.
type Path []Segment

// Map returns the path with f applied to every point.
func (p Path) Map(f func(Point) Point) Path {
	mapped := append(Path(nil), p...)
	for i := range mapped {
		points := mapped[i].Points()
		for j := range points {
			points[j] = f(points[j])
		}
	}
	return mapped
}

// Place returns the path scaled about the origin, and then translated by to.
func (p Path) Place(scale float64, to Point) Path {
	return p.Map(func(q Point) Point { return q.Mul(scale).Add(to) })
}

// Bounds returns a rectangle of whole pixels that contains the path.
func (p Path) Bounds() image.Rectangle {
	if len(p) == 0 {
		return image.Rectangle{}
	}
	lo, hi := p[0].P[0], p[0].P[0]
	for i := range p {
		for _, q := range p[i].Points() {
			lo, hi = Point{min(lo.X, q.X), min(lo.Y, q.Y)}, Point{max(hi.X, q.X), max(hi.Y, q.Y)}
		}
	}
	return image.Rect(int(math.Floor(lo.X)), int(math.Floor(lo.Y)), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y)))
}

// Grow returns the path with its clockwise contours moved outwards by d, or inwards if d is negative. To outline
// a shape, draw its grown path under it. Curves are offset by moving their control points, which is accurate
// enough while d is less than their radius.
func (p Path) Grow(d float64) Path {
	grown := append(Path(nil), p...)
	var contour []*Point
	for i := range grown {
		for j := range grown[i].Points() {
			contour = append(contour, &grown[i].P[j])
		}
		if i+1 == len(grown) || grown[i+1].Op == Move {
			growContour(contour, d)
			contour = contour[:0]
		}
	}
	return grown
}

func growContour(contour []*Point, d float64) {
	n := len(contour)
	was := make([]Point, n)
	for i, p := range contour {
		was[i] = *p
	}
	// Skip points that coincide with point i, as a closing point may with the first, because they give no direction.
	neighbour := func(i, step int) Point {
		j := (i + step) % n
		for j != i && was[j].Sub(was[i]).Length() < 1e-6 {
			j = (j + step) % n
		}
		return was[j]
	}
	for i, p := range was {
		in, out := p.Sub(neighbour(i, n-1)).Unit().Left(), neighbour(i, 1).Sub(p).Unit().Left()
		// The lower bound of 0.25 limits the length of a sharp corner's mitre.
		*contour[i] = p.Add(in.Add(out).Mul(d / max(1+in.Dot(out), 0.25)))
	}
}
