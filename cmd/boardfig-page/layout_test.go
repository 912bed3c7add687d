package main

import (
	"math"
	"testing"

	"github.com/chromedp/chromedp"
)

// cutMenus tries every choice of every menu, and lists those that do not fit. The text of a choice is laid out
// in a plain box as wide as the room beside the menu's arrow, and must be no taller than the menu.
const cutMenus = `[...document.querySelectorAll("select")].flatMap((menu) => {
	const hidden = [...document.querySelectorAll("[hidden]")].filter((e) => e.contains(menu));
	hidden.forEach((e) => (e.hidden = false));
	const chosen = menu.selectedIndex;
	const cut = [...menu.options].filter((option) => {
		option.selected = true;
		const style = getComputedStyle(menu), box = document.createElement("div");
		const width = menu.offsetWidth - 1 - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) -
			(style.appearance === "none" ? 0 : 16); // the system's arrow
		box.style.cssText = "position: fixed; overflow-wrap: anywhere; line-height: 1; width: " + width + "px";
		box.style.fontFamily = style.fontFamily;
		box.style.fontSize = style.fontSize;
		document.body.appendChild(box).textContent = option.text;
		const isCut = box.offsetHeight > menu.clientHeight - 2 * parseFloat(style.paddingTop);
		box.remove();
		return isCut || menu.getBoundingClientRect().right > menu.closest("section").getBoundingClientRect().right;
	});
	menu.selectedIndex = chosen;
	hidden.forEach((e) => (e.hidden = true));
	return cut.map((option) => option.text);
})`

func TestTheLayoutHolds(t *testing.T) {
	t.Parallel()
	b := desktop(t, "queens 4")
	b.click("summary")
	for _, language := range []string{"zh", "en"} {
		b.changeAddress("queens 4 --lang " + language)
		b.rest()
		for _, size := range [][2]int64{{2560, 1440}, {1280, 800}, {900, 700}, {740, 360}, {280, 640}} {
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			if cut := value[[]string](b, cutMenus); len(cut) > 0 {
				t.Errorf("at %v, the menus cut off %q", size, cut)
			}
		}
	}

	b.do(chromedp.EmulateViewport(360, 740))
	b.changeAddress("queens 4")
	const firstSetting = "#size"
	for _, tap := range []string{
		"[data-item=code]", "[data-item=code]", "[name=mode][value=empty]", "[data-flag=double]", "[name=mode]",
		"[data-flag=double]", "#smaller", "#smaller", "#larger", "#larger", "[data-flag=smooth]", "#copy-command",
	} {
		b.staysPut(tap, func() { b.click(tap) }, firstSetting)
	}
	b.staysPut("[data-flag=width]", func() { b.fill("[data-flag=width]", "x") }, "[data-flag=caption]")
	b.reads("#echo", "Width")
	b.staysPut("[data-flag=narrate]", func() { b.click("[data-flag=narrate]") }, "[data-flag=caption]")

	// A count has no buttons to save it, so the page gets shorter under a window that is scrolled to its end.
	b.changeAddress("queens 4")
	b.click("summary")
	b.do(chromedp.EmulateViewport(360, 1000))
	const find = "[data-switches~=count]"
	value[bool](b, "scrollTo(0, 1e6), true")
	b.staysPut(find, func() {
		value[bool](b, element(find)+`.dispatchEvent(new Event("input"))`)
		b.choose(find, "count")
	}, firstSetting)

	// A verdict and its picture come and go above the settings.
	b.do(chromedp.EmulateViewport(360, 740))
	b.changeAddress("check")
	b.fill("#answer", rightTiling)
	b.reads(".verdict", "Right")
	b.staysPut("[data-flag=hole]", func() { b.fill("[data-flag=hole]", "1,1") })
	b.reads(".verdict", "Wrong")
	b.staysPut("#replay", func() { b.click("#replay") })
}

// staysPut uses a control, and checks that neither it nor the other elements move on the screen.
func (b *tab) staysPut(control string, use func(), others ...string) {
	b.Helper()
	tops := func() (tops []float64) {
		b.rest()
		value[bool](b, "new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 0, true)))")
		for _, selector := range append(others, control) {
			tops = append(tops, value[float64](b, element(selector)+".getBoundingClientRect().top"))
		}
		return tops
	}
	b.point(control, 0.5, 0.5)
	before := tops()
	use()
	for i, after := range tops() {
		if math.Abs(after-before[i]) > 1 {
			b.Errorf("using %s moves %s by %.0f pixels", control, append(others, control)[i], after-before[i])
		}
	}
}
