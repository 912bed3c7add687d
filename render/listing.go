package render

import (
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/solve"
)

// The limits on the size of a Listing.
const (
	MaxListingLines = 80
	MaxListingWidth = 160     // characters
	MaxListingSize  = 1 << 20 // bytes of source; a caller need not read more than this
)

// A Listing is code to show in a [CodePanel]. The zero Listing is the built-in pseudocode.
type Listing struct{ code listing.Listing }

// ParseListing reads source code in any programming language.
//
// Tags say when a line is highlighted. A tag goes at the start or the end of a comment that ends the line. The
// tags @place, @try, @back and @solved highlight their line at the steps that place a piece, reject a square,
// take a piece back and complete a solution; @start highlights it at step 0. In the 2n queens problem, a tag such
// as @place:white or @back:black applies to one colour. In a covering by [solve.ByCall], @call and @return
// highlight the recursive call and the return. Documentation comments use @return too, so it is a tag only at the
// very end of a line of code.
//
// The tags are not shown in the figure. [Figure.Warnings] reports any tag that can never highlight its line.
func ParseListing(code string) (Listing, error) {
	parsed, err := listing.Parse(code)
	return Listing{parsed}, public(solve.FromOne, err)
}

// Tagged reports whether any line of the listing has a tag.
func (l Listing) Tagged() bool { return l.code.Tagged() }
