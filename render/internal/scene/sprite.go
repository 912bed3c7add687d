package scene

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/maphash"
	"image"
	"math"
)

// A Fill paints the inside of a path, by the non-zero winding rule.
type Fill struct {
	Path  Path
	Color Color
}

// A Sprite is a list of fills, from back to front. It is never changed once it is made.
type Sprite struct {
	Fills  []Fill
	Bounds image.Rectangle
	Role   Role
	// Solid, if not nil, is the opaque sprite of which this one is a faded copy. Opacity says how faded it is.
	Solid   *Sprite
	Opacity float64
}

// A Role marks a sprite as text or as an edge of a tree, so that tests can check its legibility. No output format
// uses it.
type Role struct {
	TypeSize float64 // the font size in pixels, if the sprite is text; its last fill is the letters
	Edge     bool    // the sprite is one Stroke, which is an edge of a tree
}

// As sets the role of a sprite that has just been made, and returns the sprite. The sprite may be nil.
func (s *Sprite) As(role Role) *Sprite {
	if s != nil {
		s.Role = role
	}
	return s
}

// NewSprite returns a sprite of those fills that are visible, or nil if none is.
func NewSprite(fills ...Fill) *Sprite {
	s := &Sprite{}
	for _, f := range fills {
		if bounds := f.Path.Bounds(); f.Color.A > 0 && !bounds.Empty() {
			s.Fills = append(s.Fills, f)
			s.Bounds = s.Bounds.Union(bounds)
		}
	}
	if len(s.Fills) == 0 {
		return nil
	}
	return s
}

// Faded returns the sprite as it fades in or out, with an opacity from 0 to 1.
func (s *Sprite) Faded(opacity float64) *Sprite {
	return &Sprite{Fills: s.Fills, Bounds: s.Bounds, Solid: s, Opacity: opacity}
}

// Hash returns a hash of the sprite's content. Two different sprites collide with a probability of about 2^-64. The
// value differs between runs of the program.
func (s *Sprite) Hash() uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	for _, f := range s.Fills {
		maphash.WriteComparable(&h, f.Color)
		for _, segment := range f.Path {
			maphash.WriteComparable(&h, segment)
		}
	}
	return h.Sum64()
}

var seed = maphash.MakeSeed()

// A Digest identifies a sprite by its content, to the precision that files keep.
type Digest [8]byte

// Digest returns the sprite's identity.
func (s *Sprite) Digest() Digest {
	var data []byte
	for _, f := range s.Fills {
		data = append(data, 0xff, f.Color.R, f.Color.G, f.Color.B, f.Color.A)
		for _, seg := range f.Path {
			data = append(data, byte(seg.Op))
			for _, p := range seg.Points() {
				data = binary.AppendVarint(data, int64(math.Round(p.X*100)))
				data = binary.AppendVarint(data, int64(math.Round(p.Y*100)))
			}
		}
	}
	sum := sha256.Sum256(data)
	return Digest(sum[:])
}
