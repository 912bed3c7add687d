package render

// The largest figures accepted. Past one, a call fails before it draws or writes.
const (
	MaxPNGSide       = 32768   // pixels
	MaxGIFSide       = 4096    // pixels
	MaxVectorSquares = 1 << 20 // squares in an SVG or on a PDF page
	MaxPanels        = 400     // in a sheet or a gallery
	MaxNodes         = 2500    // in a tree, crosses included
	MaxPages         = 10_000  // in a PDF, or frames in a player
	MaxLabel         = 60      // characters in a square
	MaxCaption       = 1000    // characters
)
