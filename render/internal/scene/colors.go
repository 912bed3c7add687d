package scene

import "image"

// Colors gathers those that scenes are filled with. The zero Colors has none.
type Colors struct {
	List []Color // in the order found
	seen map[Color]bool
}

// Add takes in a scene's colours, and reports whether any is new.
func (c *Colors) Add(s *Scene) bool {
	if c.seen == nil {
		c.seen = map[Color]bool{}
	}
	known := len(c.List)
	c.Box(s.Bounds(), s.Background)
	s.Walk(s.Bounds(), c)
	return len(c.List) > known
}

// Box implements Canvas.
func (c *Colors) Box(_ image.Rectangle, color Color) {
	if !c.seen[color] {
		c.seen[color], c.List = true, append(c.List, color)
	}
}

// Stamp implements Canvas.
func (c *Colors) Stamp(s *Sprite, _ image.Point) {
	for _, f := range s.Fills {
		c.Box(s.Bounds, f.Color)
	}
}
