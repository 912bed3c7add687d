package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAStyleIsALayerUnderTheCall(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, "queens 4"), t.TempDir()
	b.click("summary")
	b.loadStyle(folder, "--hole 1,1")
	b.reads("#error", "line 1")
	b.click("#go-back")

	b.loadStyle(folder, "# ours\n--squares #f0d9b5,#b58863 --colors gold,pink,tan,teal --show legend,attacks\n"+
		"--accent #007a3d --math --mark 1,1 --mark 7,7 --background none")
	b.do(chromedp.Reload())
	b.click("summary")
	b.reads(".file:has(#style-file) output", "house.txt")
	b.until(element("[data-flag=accent]")+".placeholder", "#007a3d")
	const call = "queens 4 --style house.txt"
	b.choose("[data-flag=theme]", "print")
	b.sameAsCommand(folder, "svg", "queens.svg", call+" --theme print")
	b.choose("[data-flag=theme]", "")
	b.isAt(call)
	b.sameAsCommand(folder, "svg", "queens.svg", call)

	// The controls can turn off what the style turns on.
	b.click("[data-item=attacks]")
	b.click("[data-item=legend]")
	b.click("[data-flag=math]")
	b.choose("[data-flag=background]", "")
	b.isAt(call + " --show= --math=false --background=")
	b.click("[data-flag=smooth]")
	const own = call + " --show= --math=false --background= --smooth"
	b.sameAsCommand(folder, "gif", "queens.gif", own)
	b.sameAsCommand(folder, "animated", "queens-steps.svg", own+" --animate")

	b.click("[data-tab=lesson]")
	b.click("[value=attacks]")
	b.sameAsCommand(folder, "svg", "attacks.svg", "lesson attacks --style house.txt")
	b.click("[data-tab=tromino]")
	b.until(element("#tile-colors input")+".value", "#ffd700")
	value[bool](b, `(e => (e.value = "#ff0000", e.dispatchEvent(new Event("change"))))(`+element("#tile-colors input")+")")
	b.isAt(`tromino 8 --hole 3,3 --style house.txt --math=false --colors "#ff0000,#ffc0cb,#d2b48c,#008080"`)

	// A second file of the same name replaces the first on every tab, and Back brings the first again.
	b.loadStyle(folder, "--theme dark --cell 1cm")
	b.until(element("[data-flag=theme]")+".value", "dark")
	b.back()
	b.until(element("[data-flag=accent]")+".placeholder", "#007a3d")
	b.loadStyle(folder, "--theme dark --cell 1cm")
	b.rest()
	b.choose("[data-flag=theme]", "")
	b.drop(put(folder, "a.txt", []byte(rightTiling)))
	b.reads(".verdict", "Right")
	b.sameAsCommand(folder, "png", "mine.png", "check a.txt --style house.txt --theme light")
	b.click(".file:has(#style-file) .remove")
	b.isAt("check a.txt --theme light")
}

func TestALinkBringsSmallFilesAndNamesOthers(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, "queens 4"), t.TempDir()
	b.allowClipboard()
	choose := func(selector, name, text string) {
		b.rest()
		b.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{put(folder, name, []byte(text))}))
		b.until("decodeURIComponent(location.hash)", name)
	}
	choose("[data-flag=board]", "棋盘: 1.txt", "4\r\n1 0 1 1\r\n1 1 1 1\r\n1 1 1 1\r\n1 1 1 1\r\n")
	b.click("#copy-link")
	b.reads("#notes", "Copied.")
	link := value[string](b, "navigator.clipboard.readText()")
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
	b.shows("(1, 3), (2, 1)")

	// A file that the style names is chosen once, and serves every tab.
	choose("#style-file", "heated.txt", "--fill heat.txt")
	b.reads("#error", "heat.txt")
	choose("input[data-flag=fill]", "heat.txt", strings.Repeat("1 2 3 4\n", 4))
	b.click("[data-tab=cost]")
	b.isAt("cost queens 4:10 --style heated.txt")
	b.do(chromedp.Reload())
	b.shows("acktracking")

	choose("#style-file", "long.txt", strings.Repeat("# a long comment\n", 2000))
	b.click("#copy-link")
	b.reads("#notes", "cannot hold long.txt")

	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link[:strings.LastIndex(link, ":")-4]))
	b.reads("#error", "choose it here")
}
