package main

import "testing"

// A browser changes the address at once, and tells the page later. On a busy machine the page's
// timers may go off in between, so here they are held back until just then.
func TestANewAddressIsNotOverwrittenByADelayedOne(t *testing.T) {
	t.Parallel()
	b := desktop(t, "tromino 4")
	b.shows("4×4")
	b.rest()
	value[bool](b, `(async () => {
		const clock = setTimeout, held = [];
		const go = (call) => new Promise((resolve) => {
			addEventListener("hashchange", resolve, { once: true });
			location.hash = call;
		});
		window.setTimeout = (f) => -held.push(f);
		await go("tromino  8"); // the page means to drop one of the spaces
		window.setTimeout = clock;
		const followed = go("queens 5");
		held.forEach((f) => f());
		await followed;
		return true;
	})()`)
	b.isAt("queens 5")
	b.shows("5×5")
}

func TestANewAddressReplacesWhatWasTyped(t *testing.T) {
	t.Parallel()
	b := desktop(t, "tromino 4")
	b.fill("[data-flag=width]", "8cm")
	b.changeAddress("queens 5")
	b.shows("5×5")
	b.click("#command") // leaving a field applies what it holds
	if call := value[string](b, "decodeURIComponent(location.hash)"); call != "#queens 5" {
		t.Errorf("the address is %s", call)
	}
}
