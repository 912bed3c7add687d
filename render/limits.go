package render

// The limits on the size of a figure. A call that would exceed one fails before it draws or writes anything.
const (
	MaxPNGSide       = 32768   // pixels
	MaxGIFSide       = 4096    // pixels
	MaxVectorSquares = 1 << 20 // squares in an SVG or on a PDF page
	MaxPanels        = 400     // panels in a sheet or a gallery
	MaxNodes         = 2500    // nodes in a tree, including the crosses for rejected squares
	MaxPages         = 10_000  // pages in a PDF, or frames in a player
	MaxLabel         = 60      // characters in a square
	MaxCategories    = 64      // different labels in a fill, unless all are numbers
	MaxCaption       = 1000    // characters
)
