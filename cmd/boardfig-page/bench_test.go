package main

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// watchPictures has the page note when each picture is in place, and when each key went down.
const watchPictures = `
	let seen;
	addEventListener("keydown", (event) => {
		window.asked = event.timeStamp;
		window.shown = new Promise((r) => seen = r);
	}, true);
	window.shown = new Promise((r) => seen = r);
	new MutationObserver((changes) => {
		if (changes.some((c) => c.addedNodes[0]?.tagName === "IMG")) requestAnimationFrame(() => seen(performance.now()));
	}).observe(document, { childList: true, subtree: true });`

func watchedTab(b *testing.B, language string) *tab {
	t := newTab(b, language, 1280, 800)
	t.beforeEachPage(watchPictures)
	thePage()
	return t
}

// Both benchmarks report times from the page's own clock, which leaves out the test driver's delay.

func BenchmarkFirstFigure(b *testing.B) {
	const browserStart = 2 * time.Second
	for _, opened := range []struct {
		name, language, call string
		after                time.Duration // since the browser was started
	}{
		{"startingBrowser", "en", "", 0},
		{"english", "en", "", browserStart},
		{"chinese", "zh-CN", "", browserStart},
		{"link", "en", "lesson divide", browserStart},
		{"chineseFont", "zh-CN", "queens 8 --caption 八皇后", browserStart},
	} {
		b.Run(opened.name, func(b *testing.B) {
			total := 0.0
			for b.Loop() {
				t := watchedTab(b, opened.language) // a new browser, which has compiled nothing
				time.Sleep(opened.after)
				t.open(thePage(), opened.call)
				total += value[float64](t, "shown")
				t.open(put(scratch, "blank.html", nil), "")
			}
			b.ReportMetric(total/float64(b.N), "ms/figure")
		})
	}
}

func BenchmarkStep(b *testing.B) {
	for name, call := range map[string]string{
		"tromino8": "tromino 8 --narrate", "queens8": "queens 8 --narrate",
		"lecture": "queens 8 --narrate --by try --beside code,state,tree",
	} {
		b.Run(name, func(b *testing.B) {
			t := watchedTab(b, "en")
			t.open(thePage(), call+" --step 0")
			t.reads(".controls:not(.idle) .place", "0 / ")
			t.rest()
			total, steps := 0.0, 0
			for ; b.Loop(); steps++ {
				t.press([]string{kb.ArrowRight, kb.ArrowLeft}[steps/20%2])
				total += value[float64](t, "shown.then((at) => at - asked)")
			}
			b.ReportMetric(total/float64(steps), "ms/step")
		})
	}
}
