// Package board draws one position and its highlights as a block: any tiling or placement, finished
// or not, right or wrong, with its coordinates, overlays and annotations. It knows no algorithm.
package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A View is a position, which is a Tiling or Queens, and what to point out on it.
type View struct {
	Tiling *solve.Tiling
	Queens *solve.Placement

	Highlights []Highlight
	// Outlined squares have one frame round them all.
	Outlined []solve.Square
	// Unannotated leaves out the user's marks and labels, which belong to another board.
	Unannotated bool

	// Whole is the finished tiling, where Tiling has only so many of its tiles Placed. They are
	// InOrder if they are those with the ids up to that number.
	Whole   *solve.Tiling
	Placed  int
	InOrder bool
	// Only narrows a tiling to one problem of the recursion.
	Only *SubProblem
	// Faded, if set, tells the tiles that are only background.
	Faded func(solve.TileID) bool
	// Cut shows the quadrants, even if the look does not.
	Cut bool

	// Unmarked leaves the queens' conflicts unmarked.
	Unmarked bool
	// Reach shows the queens' lines, and dots all that they attack.
	Reach bool
	// Numbered writes that kind of diagonal's number on every square.
	Numbered style.Slope
}

// A SubProblem is a sub-board with its special square, and one tile at most.
type SubProblem struct {
	Region solve.Region
	Tile   solve.TileID
	// Inherited is the special square, if an earlier tile made it so.
	Inherited *solve.Square
}

// Region returns the squares that the view shows.
func (v View) Region() solve.Region {
	switch {
	case v.Only != nil:
		return v.Only.Region
	case v.Tiling != nil:
		return solve.Region{Rows: v.Tiling.Board().Rows(), Cols: v.Tiling.Board().Cols()}
	}
	return solve.Region{Rows: v.Queens.Puzzle().N(), Cols: v.Queens.Puzzle().N()}
}

// Size returns the view's columns and rows.
func (v View) Size() image.Point { return image.Pt(v.Region().Cols, v.Region().Rows) }

// Subject returns what a look must suit to show the view.
func (v View) Subject() style.BoardSpec {
	return style.BoardSpec{Queens: v.Tiling == nil, Rows: v.Region().Rows, Cols: v.Region().Cols}
}

// Finished returns the tiling that the view is a part of, or nil for queens.
func (v View) Finished() *solve.Tiling {
	if v.Whole != nil {
		return v.Whole
	}
	return v.Tiling
}

// Faults returns those of the position.
func (v View) Faults() []solve.Fault { return append(v.Finished().Faults(), v.Queens.Faults()...) }

// A Role is the part that a board plays in its figure.
type Role uint8

// The roles. Coordinates are on Auto in the first two, and in a Panel with room for them.
const (
	Alone     Role = iota
	Flush          // alone, and nothing is drawn outside its squares
	Panel          // one of a sheet
	Thumbnail      // one of a gallery or tree
)

// Draw returns the view as a block. In an animation, dirty is what [DirtyRegion] gives.
func (k *Kit) Draw(v View, role Role, dirty ...solve.Region) compose.Block {
	f := shownView{View: v, role: role, dirty: dirty, labels: k.labelsOf(v)}
	if v.Tiling != nil {
		return k.framed(f, k.tilingLayers(f))
	}
	return k.framed(f, k.queensLayers(f))
}
