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

// A Sprite is fills, back to front. It is never changed once made.
type Sprite struct {
	Fills  []Fill
	Bounds image.Rectangle
	Role   Role
	// Solid, if not nil, is the same sprite at full strength, of which this one has only an Opacity.
	Solid   *Sprite
	Opacity float64
}

// A Role says what a sprite is, where rules of legibility hold for it. No format looks at it.
type Role struct {
	TypeSize float64 // of text, in pixels; its letters are the last fill
	Edge     bool    // it is one Stroke, and an edge of a tree
}

// As gives a new sprite, which may be nil, its role.
func (s *Sprite) As(role Role) *Sprite {
	if s != nil {
		s.Role = role
	}
	return s
}

// NewSprite keeps the fills that show. It returns nil if none does.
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

// Hash is the same for two sprites just when they are, but for one chance in 2^64. It differs between runs.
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
