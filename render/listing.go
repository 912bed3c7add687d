package render

import (
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/solve"
)

// The largest Listing.
const (
	MaxListingLines = 80
	MaxListingWidth = 160     // characters
	MaxListingSize  = 1 << 20 // bytes of its source, where a reader may stop
)

// A Listing is code to show in a [CodePanel]. The zero Listing is the built-in pseudocode.
type Listing struct{ code listing.Listing }

// ParseListing takes code in any language. A closing comment that begins or ends with @place, @try,
// @back or @solved lights its line at those steps, and one with @start at step 0. For 2n queens, a tag
// such as @place:white or @back:black is for one colour. The tags are not shown.
// A tag that can light nothing is among the figure's [Figure.Warnings].
func ParseListing(code string) (Listing, error) {
	parsed, err := listing.Parse(code)
	return Listing{parsed}, public(solve.FromOne, err)
}

// Tagged reports whether any line is ever lit.
func (l Listing) Tagged() bool { return l.code.Tagged() }
