package render

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/solve"
)

// An algorithm is what the panels need of a story. Each block has one size at every step.
type algorithm interface {
	pseudocode(l *look) words.Message
	events() []event // every kind of step that it has
	event(l *look, s *step) event
	state(l *look, k *panel.Kit, s *step) compose.Block
	// path draws the part of the tree round the step's own node.
	path(l *look, k *panel.Kit, box image.Point, s *step) compose.Block
}

// A sidebar sets a step's panels beside its picture, or under it.
type sidebar struct {
	*look
	algorithm
	code                       Listing
	hasCode, hasState, hasTree bool
	whole                      *tree // nil if it is too large to be worth laying out
}

// A sideLayout is where the panels go, for one size of picture.
type sideLayout struct {
	kit                  *panel.Kit
	size                 image.Point // of the picture and the panels together
	picture, code, state image.Point
	tree                 image.Rectangle
	whole                *treeLayout // nil if only a part of the tree is shown
}

func (t *Trace) withPanels(ctx context.Context, l *look, inner stage) (stage, error) {
	const mostNodes = 150 // no more can be read in a panel
	has := func(p Panel) bool { return slices.Contains(l.options.Beside, p) }
	b := &sidebar{look: l, algorithm: t.story.algorithm(), code: l.options.Code}
	b.hasCode, b.hasState, b.hasTree = has(CodePanel), has(StatePanel), has(TreePanel)
	if b.algorithm == nil {
		return inner, refuse(BadOption, words.NoAlgorithmToShow.For("Options.Beside"))
	}
	var err error
	if b.code.lines == nil {
		b.code, err = ParseListing(l.Say(b.pseudocode(l)))
	}
	if b.hasTree && err == nil {
		b.whole = new(tree)
		*b.whole, err = t.story.tree(ctx, 0, mostNodes)
	}
	if e, ok := errors.AsType[*Error](err); ok && e.Kind == OverLimit {
		b.whole, err = nil, nil
	}
	st, layoutFor := inner, perKit(b.layOut)
	if b.hasCode {
		st.warnings = b.code.warnings(b.events())
	}
	st.span = 2 * max(st.single.X, st.single.Y)
	st.single, st.upright, st.simpler = image.Point{}, false, words.OrFewerPanels
	st.draw = func(k *board.Kit, s *step, role board.Role, changed []solve.Region) compose.Block {
		room := k.Room
		k.Room = image.Point{} // the picture may not stretch into the panels' share
		picture := inner.draw(k, s, role, changed)
		k.Room = room
		return b.draw(layoutFor(k, picture.Size), picture, s)
	}
	return st, err
}

func (b *sidebar) draw(at sideLayout, picture compose.Block, s *step) compose.Block {
	parts := []compose.Part{{Block: picture, At: at.picture}}
	add := func(block compose.Block, at image.Point) {
		parts = append(parts, compose.Part{Block: compose.Changing(block, 3), At: at})
	}
	if b.hasCode {
		add(at.kit.Listing(b.code.texts(), b.code.lit(b.event(b.look, s))), at.code)
	}
	if b.hasState {
		add(b.state(b.look, at.kit, s), at.state)
	}
	if at.whole != nil {
		add(compose.Within(at.tree.Size(), at.whole.draw(s)), at.tree.Min)
	} else if b.hasTree {
		add(b.path(b.look, at.kit, at.tree.Size(), s), at.tree.Min)
	}
	whole := compose.Group(parts...)
	whole.Size = at.size
	return whole
}

// layOut takes the largest type that fits. If none does, the size is too large for the room, and
// the page tries smaller squares.
func (b *sidebar) layOut(k *board.Kit, picture image.Point) (at sideLayout) {
	size, least := b.Type.Size*0.75, max(b.Type.Size*0.6, b.Smallest())
	if !b.hasTree && k.Room.Y > 0 {
		size = b.Type.Size * 0.9
	}
	switch {
	case b.options.FontSize.given():
		least = size
	case k.Room == image.Point{}:
		size = min(size, float64(picture.Y)/14)
		least = max(size, b.Smallest())
	case float64(picture.Y) < 8*b.Type.Size:
		least = b.Smallest() // the board has given way as far as it should
	}
	for size = max(size, least); ; size = max(size*0.93, least) {
		t := b.Type
		t.Size = size
		var fits bool
		if at, fits = b.arrange(panel.NewKit(b.Theme, t), picture, k.Room); fits || size == least {
			if !fits {
				at.size = at.size.Add(k.Room)
			} else if b.whole != nil {
				at.whole = b.whole.within(b.look, at.tree.Size(), size)
			}
			return at
		}
	}
}

// arrange puts the panels to the right of the picture or, in a room that is upright, under it.
func (b *sidebar) arrange(k *panel.Kit, picture, room image.Point) (at sideLayout, fits bool) {
	gap := k.Type.Ems(1.2)
	upright := room.X > 0 && (room.Y > room.X*9/10 || room.Y == 0 && room.X < b.Type.Ems(36))
	// What is left for the panels: a side is 0 where they may take what they need.
	left := image.Pt(max(room.X-picture.X-gap, min(room.X, 1)), room.Y)
	percent := 60 // of the width, that the picture may take
	if b.hasTree {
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
	if b.hasCode {
		code = k.ListingSize(b.code.texts())
	}
	if b.hasState {
		state = b.state(b.look, k, &step{}).Size
	}
	if b.hasCode && b.hasState {
		stacked := code.Y + gap + state.Y
		at.state = image.Pt(0, code.Y+gap)
		if code.X+gap+state.X <= room.X && (b.hasTree || room.Y > 0 && stacked > room.Y) {
			at.state = image.Pt(code.X+gap, 0)
		}
	}
	at.size = image.Rectangle{Max: code}.Union(image.Rectangle{Max: state}.Add(at.state)).Max
	if !b.hasTree {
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
