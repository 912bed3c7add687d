package solve

// A Unit is how much one step does. The zero Unit is ByTile for a tiling and
// ByMove for queens.
type Unit uint8

// The units of a tiling's steps, then those of a queens search.
const (
	ByTile     Unit = iota + 1 // one tile is placed
	ByLevel                    // every tile of one level is placed
	ByMove                     // a queen is placed or taken back
	ByTry                      // a move is made, or a square is rejected
	BySolution                 // the next solution is reached
)
