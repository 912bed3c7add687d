package stage

import (
	"cmp"
	"context"
	"image"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/refusal"
	"github.com/boardfig/boardfig/solve"
)

// A sidebar sets a step's code, state and tree beside its picture, or under it.
type sidebar struct {
	*look.Look
	code  listing.Listing
	state []panel.Row // of the first step, which has the size of all
	whole *wholeTree  // nil if it is too large to be worth laying out
}

// A sideLayout is where the panels go, for one size of picture.
type sideLayout struct {
	kit                  *panel.Kit
	size                 image.Point // of the picture and the panels together
	picture, code, state image.Point
	tree                 image.Rectangle
	whole                *treeLayout // nil if only a part of the tree is shown
}

func (r Run) withSidePanels(ctx context.Context, l *look.Look, inner presentation, first View) (pr presentation, err error) {
	const mostNodes = 150 // no more can be read in a panel
	own, err := r.pseudocode(l)
	b := sidebar{code: l.Code, state: first.State}
	if b.code.Lines() == nil {
		b.code = own
	}
	switch {
	case err != nil:
		return pr, err
	case l.CodePanel && own.Lines() == nil, l.StatePanel && first.State == nil, l.TreePanel && first.Place.Around.Slots == 0:
		return pr, refusal.BadOption("Options.Beside", words.NoAlgorithmToShow)
	case l.TreePanel:
		b.whole, err = r.gatherTree(ctx, l, 0, mostNodes)
	}
	if err != nil && !refusal.IsOverLimit(err) {
		return pr, err
	}
	pr = inner
	pr.Board, pr.Span = image.Point{}, 2*max(inner.Board.X, inner.Board.Y)
	pr.Upright, pr.Simpler = false, words.OrFewerPanels
	pr.Warnings = func(s page.Space) (warnings []error) {
		if inner.Warnings != nil {
			warnings = inner.Warnings(s)
		}
		for _, idle := range b.code.IdleTags(own) {
			if l.CodePanel {
				warnings = append(warnings, refusal.BadInput(idle))
			}
		}
		return warnings
	}
	pr.painterIn = func(s page.Space, role board.Role) painter {
		b, room := b, s.Room
		b.Look, s.Room = s.Look, image.Point{} // the picture may not stretch into the panels' share
		paint := inner.painterIn(s, role)
		var at sideLayout
		return func(v View, dirty ...solve.Region) compose.Block {
			picture := paint(v, dirty...)
			if at.kit == nil {
				at = b.layOut(picture.Size, room)
			}
			return b.draw(at, picture, v)
		}
	}
	return pr, nil
}

// pseudocode returns the zero Listing for a story that has none.
func (r Run) pseudocode(l *look.Look) (listing.Listing, error) {
	story, ok := r.Story.(CodeStory)
	if !ok || story.Pseudocode(l).IsZero() {
		return listing.Listing{}, nil
	}
	return listing.Parse(l.Say(story.Pseudocode(l)))
}

func (b *sidebar) draw(at sideLayout, picture compose.Block, v View) compose.Block {
	parts := []compose.Part{{Block: picture, At: at.picture}}
	add := func(block compose.Block, at image.Point) {
		parts = append(parts, compose.Part{Block: compose.AllDirty(block, 3), At: at})
	}
	if b.CodePanel {
		add(at.kit.Listing(b.code.Lines(), b.code.Lit(v.Event)), at.code)
	}
	if b.StatePanel {
		add(at.kit.State(v.State), at.state)
	}
	if at.whole != nil {
		add(compose.Within(at.tree.Size(), at.whole.draw(v.Place)), at.tree.Min)
	} else if b.TreePanel {
		add(at.kit.Path(at.tree.Size(), v.Place.Around), at.tree.Min)
	}
	whole := compose.Group(parts...)
	whole.Size = at.size
	return whole
}

// layOut takes the largest type that fits. If none does, the size is too large for the room, and
// the page tries smaller squares.
func (b *sidebar) layOut(picture, room image.Point) sideLayout {
	size, least := b.Type.Size*0.75, max(b.Type.Size*0.6, b.Smallest())
	if !b.TreePanel && room.Y > 0 {
		size = b.Type.Size * 0.9
	}
	switch {
	case b.Size.FontSize.Given():
		least = size
	case room == image.Point{}:
		size = min(size, float64(picture.Y)/14)
		least = max(size, b.Smallest())
	case float64(picture.Y) < 8*b.Type.Size:
		least = b.Smallest() // the board has given way as far as it should
	}
	for size = max(size, least); ; size = max(size*0.93, least) {
		t := b.Type
		t.Size = size
		at, fits := b.arrange(panel.NewKit(b.Theme, t), picture, room)
		switch {
		case fits && b.whole != nil:
			at.whole = b.whole.within(b.Look, at.tree.Size(), size)
		case fits:
		case size > least:
			continue
		default:
			at.size = at.size.Add(room)
		}
		return at
	}
}

// arrange puts the panels to the right of the picture or, in a room that is upright, under it.
func (b *sidebar) arrange(k *panel.Kit, picture, room image.Point) (at sideLayout, fits bool) {
	gap := k.Type.Ems(1.2)
	upright := room.X > 0 && (room.Y > room.X*9/10 || room.Y == 0 && room.X < b.Type.Ems(36))
	// What is left for the panels: a side is 0 where they may take what they need.
	left := image.Pt(max(room.X-picture.X-gap, min(room.X, 1)), room.Y)
	percent := 60 // of the width, that the picture may take
	if b.TreePanel {
		percent = 42
	}
	share := picture.X*100 <= room.X*percent || room.X == 0
	if upright {
		left = image.Pt(room.X, max(room.Y-picture.Y-gap, min(room.Y, 1)))
		share = picture.X*100 <= room.X*75 && (room.Y == 0 || picture.Y*100 <= room.Y*60)
	}
	least := picture.Y
	if upright {
		least = 0
	}
	at = b.arrangePanels(k, left, least)
	fits = share && (left.X == 0 || at.size.X <= left.X) && (left.Y == 0 || at.size.Y <= left.Y)

	origin, panels := image.Pt(picture.X+gap, 0), at.size
	at.size = image.Pt(origin.X+panels.X, max(picture.Y, panels.Y))
	at.picture.Y, origin.Y = (at.size.Y-picture.Y)/2, (at.size.Y-panels.Y)/2
	if upright {
		at.size = image.Pt(max(picture.X, panels.X), picture.Y+gap+panels.Y)
		at.picture, origin = image.Pt((at.size.X-picture.X)/2, 0), image.Pt((at.size.X-panels.X)/2, picture.Y+gap)
	}
	at.code, at.state, at.tree = at.code.Add(origin), at.state.Add(origin), at.tree.Add(origin)
	return at, fits
}

// arrangePanels stacks code and state, unless they have more room side by side. The tree takes what
// is left under them, or else beside them. With a tree they are at least so high.
func (b *sidebar) arrangePanels(k *panel.Kit, room image.Point, height int) sideLayout {
	gap, at := k.Type.Ems(1), sideLayout{kit: k}
	var code, state image.Point
	if b.CodePanel {
		code = k.ListingSize(b.code.Lines())
	}
	if b.StatePanel {
		state = k.State(b.state).Size
	}
	if b.CodePanel && b.StatePanel {
		stacked := code.Y + gap + state.Y
		at.state = image.Pt(0, code.Y+gap)
		if code.X+gap+state.X <= room.X && (b.TreePanel || room.Y > 0 && stacked > room.Y) {
			at.state = image.Pt(code.X+gap, 0)
		}
	}
	at.size = image.Rectangle{Max: code}.Union(image.Rectangle{Max: state}.Add(at.state)).Max
	if !b.TreePanel {
		return at
	}
	least := image.Pt(k.Type.Ems(14), k.Type.Ems(14))
	corner := image.Pt(0, at.size.Y+min(at.size.Y, gap))
	noRoomUnder := room.Y > 0 && room.Y-corner.Y < least.Y
	if noRoomUnder || room == (image.Point{}) || room.X-at.size.X-gap >= k.Type.Ems(16) {
		corner = image.Pt(at.size.X+min(at.size.X, gap), 0)
	}
	far := image.Pt(
		cmp.Or(room.X, max(corner.X+k.Type.Ems(20), at.size.X)),
		cmp.Or(room.Y, max(corner.Y+k.Type.Ems(14), at.size.Y, height)))
	at.tree = image.Rectangle{corner, image.Pt(max(far.X, corner.X+least.X), max(far.Y, corner.Y+least.Y))}
	at.size = image.Rectangle{Max: at.size}.Union(at.tree).Max
	return at
}
