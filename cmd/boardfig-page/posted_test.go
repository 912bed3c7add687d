package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestABrowserThatCannotRunThePageIsToldWhatItNeeds(t *testing.T) {
	t.Parallel()
	b, folder := newTab(t, "en", 800, 600), t.TempDir()
	isTold := func() {
		t.Helper()
		b.reads("#needs", "This page needs")
		b.reads("#needs", "本页面需要")
		b.until(element("header")+".checkVisibility()", "false")
	}
	// No policy is in force before the line that sets it.
	const old = `<script>delete window.DecompressionStream; onerror = () => window.stopped = true</script><meta charset`
	page := strings.Replace(string(sure(os.ReadFile(pageWithNoFont()))), "<meta charset", old, 1)
	b.open(put(folder, "old.html", []byte(page)), "")
	b.until("window.stopped", "true")
	isTold()

	send(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.open(pageWithNoFont(), "")
	isTold()
}

func TestThePlayerWithoutScriptsShowsItsLastStep(t *testing.T) {
	t.Parallel()
	b, folder := newTab(t, "en", 800, 600), t.TempDir()
	last := command(t, folder, "5.svg", "tromino", "4", "--background", "none", "-o", "a.html", "-o", "%d.svg")
	send(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.open(filepath.Join(folder, "a.html"), "")
	if got := piecesOf(value[string](b, element("#pieces")+".innerHTML")); got != piecesOf(string(last)) || got == "" {
		t.Errorf("it shows %.200s", got)
	}
}

func TestThePlayerOverridesAServersCharset(t *testing.T) {
	t.Parallel()
	b, folder := newTab(t, "en", 800, 600), t.TempDir()
	need(t, machineFont().hasChinese, "an open Chinese font")
	command(t, folder, "a.html", "queens", "4", "--narrate", "--lang", "zh", "--caption", "四皇后", "-o", "a.html")
	b.do(chromedp.Navigate(posted(t, folder) + "/a.html"))
	b.reads(".place", "0 / 12")
	b.until("document.title", "四皇后")
}

// deckWithPlayer returns a page with a player in it, which lists the keys that it hears.
func deckWithPlayer(t testing.TB, folder string) string {
	command(t, folder, "a.html", "queens", "4", "--narrate", "-o", "a.html")
	return put(folder, "deck.html", []byte(`<!doctype html><link rel="icon" href="data:,">
		<iframe src="a.html" width="500" height="400"></iframe>
		<script>window.heard = ""; document.onkeydown = (event) => heard += event.key + " "</script>`))
}

func TestThePlayerHandsTheKeysBackToADeck(t *testing.T) {
	t.Parallel()
	b, folder := newTab(t, "en", 800, 600), t.TempDir()
	deckWithPlayer(t, folder)
	b.do(chromedp.Navigate(posted(t, folder) + "/deck.html"))
	const place = `frames[0].document.querySelector(".place")?.innerText`
	b.until(place, "0 / 12")
	b.click("iframe")
	b.press(kb.ArrowRight + kb.ArrowLeft + kb.PageUp + kb.ArrowRight)
	b.until(`"(" + heard + ")"`, "(PageUp ArrowRight )")
	b.until(place, "0 / 12")
	b.click("iframe")
	b.press(kb.End + kb.PageDown + kb.ArrowLeft)
	b.until(`"(" + heard + ")"`, "(PageUp ArrowRight PageDown ArrowLeft )")
	b.until(place, "12 / 12")
}
