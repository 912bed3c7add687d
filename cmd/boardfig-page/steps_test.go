package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// holdReplies keeps back what the workers say until release is called, as a very slow machine would.
func (b *tab) holdReplies() (release func()) {
	value[bool](b, `window.held = []; true`)
	return func() { value[bool](b, `(all => (window.held = null, all.forEach((f) => f()), true))(held)`) }
}

// withHeldReplies opens the page with the script that holdReplies needs.
func withHeldReplies(t *testing.T, call string) *tab {
	b := newTab(t, "en", 1280, 800)
	b.beforeEachPage(`const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
		Object.defineProperty(Worker.prototype, "onmessage", { set(listener) {
			const deliver = (event) => this.current === listener && listener(event);
			this.current = listener;
			set.call(this, (event) => window.held ? held.push(() => deliver(event)) : deliver(event));
		} });`)
	b.open(thePage(), call)
	return b
}

func TestASlowDrawingLosesNoKeyAndNoFocus(t *testing.T) {
	t.Parallel()
	b := withHeldReplies(t, "tromino 8 --narrate --step 9")
	b.reads(".place", "9 / 21")
	b.rest()
	b.do(chromedp.Focus(chromedp.CSS("#squares")))

	release := b.holdReplies()
	b.press(kb.ArrowDown + kb.Enter + strings.Repeat(kb.PageDown, 3))
	b.until("document.body.className", "stale")
	b.reads(".place", "12 / …")
	b.press(kb.ArrowDown + kb.Enter + kb.PageDown)
	release()
	b.isAt("tromino 8 --narrate --hole 3,1 --step 13")
	b.reads(".place", "13 / 21")
	b.rest()
	b.until("document.activeElement.id", "squares")

	release = b.holdReplies()
	b.press(kb.PageDown)
	b.reads("#progress", "Stop")
	if value[bool](b, `document.querySelector(".stale, [inert]") !== null`) {
		t.Error("a slow step dims the picture")
	}
	release()

	// Presses past the end, and back from an end that is not yet known.
	b.changeAddress("tromino 4 --step 3")
	release = b.holdReplies()
	b.changeAddress("tromino 4 --hole 2,2 --step 3")
	b.press(strings.Repeat(kb.PageDown, 4))
	release()
	b.isAt("tromino 4 --hole 2,2")
	b.rest()
	release = b.holdReplies()
	b.changeAddress("queens 4")
	b.press(kb.PageUp + kb.PageUp)
	release()
	b.isAt("queens 4 --step 10")
}

func TestLongWorkEndsWhenItIsStoppedOrUnwanted(t *testing.T) {
	t.Parallel()
	b := desktop(t, "queens 16 --all --step 3")
	b.reads("#task", "ounting the steps")
	b.do(chromedp.MouseClickXY(b.pointNow("#stop", 0.5, 0.5)))
	b.press(kb.PageDown + kb.PageDown)
	b.isAt("queens 16 --all --step 5")
	b.shows("(5, 4)")
	b.rest()
	b.press(kb.End)
	b.do(chromedp.MouseClickXY(b.pointNow("#stop", 0.5, 0.5)))
	b.isAt("queens 16 --all --step 5")

	b.changeAddress(endless)
	b.reads("#task", "ounting")
	b.do(chromedp.MouseClickXY(b.pointNow("[data-tab=check]", 0.5, 0.5)))
	b.rest()
	b.reads("#invitation", "Paste")
}

func TestStepsAndSettingsSurviveOtherChanges(t *testing.T) {
	t.Parallel()
	const lecture = "queens 4 --narrate --beside code --by try"
	b := desktop(t, lecture+" --step 5")
	b.clickSquare(4, 4, 4)
	b.isAt(lecture + " --block 4,4 --step 5")
	b.click("[value=empty]")
	b.isAt("queens 4 --block 4,4 --empty")
	b.click("[name=mode]")
	b.isAt("queens 4 --block 4,4 --narrate --beside code --by try --step last")

	// A block may end the search before the step that was shown.
	b.changeAddress("queens 4 --step 11")
	b.clickSquare(1, 1, 4)
	b.isAt("queens 4 --block 1,1")

	// The panels cannot show a tiling that has given tiles.
	b.changeAddress("tromino 4 --beside code --narrate --step 1")
	b.click("[value=empty]")
	b.clickSquare(4, 4, 4)
	b.click("[name=mode]")
	b.isAt("tromino 4 --tile 4,4,1 --narrate --step last")
	b.click("#settings .clear")
	b.isAt("tromino 4 --narrate --beside code --step last")

	// The gallery is none of the steps.
	b.changeAddress("queens 4 --all")
	b.reads(".place", "– / ")
	b.press(kb.End)
	b.isAt("queens 4 --all --step last")
	b.click("#show-gallery")
	b.isAt("queens 4 --all")
}
