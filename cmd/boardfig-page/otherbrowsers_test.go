//go:build linux

package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheMainJobsInOtherBrowsers(t *testing.T) {
	t.Parallel()
	for name, browser := range map[string]func(*testing.T) *driver{"Firefox": firefox, "WebKitGTK": webKit} {
		t.Run(name, func(t *testing.T) {
			d := browser(t)
			need(t, machineFont().hasChinese, "an open Chinese font")
			d.drawStepAndSave()
			d.checkAnswers()
			d.playInADeck()
		})
	}
}

func (d *driver) shows(description string) {
	d.Helper()
	d.until(`(e => e?.naturalWidth > 0 && e.clientWidth > 100 && e.alt)(`+element("#picture img")+")", description)
}

// save clicks one of the buttons that save, and returns the file.
func (d *driver) save(kind, name string) (data []byte) {
	d.Helper()
	d.click("[data-save=" + kind + "]")
	d.await(func() (err error) {
		data, err = os.ReadFile(filepath.Join(d.downloads, name))
		if err == nil && len(data) == 0 {
			return io.ErrUnexpectedEOF // the name is taken before the file is whole
		}
		return err
	})
	return data
}

func (d *driver) sameAsCommand(folder, kind, name, call string) {
	d.Helper()
	if !bytes.Equal(d.save(kind, name), command(d, folder, name, append(strings.Fields(call), "-o", name)...)) {
		d.Errorf("%s differs from that of %s", name, call)
	}
}

func (d *driver) drawStepAndSave() {
	d.open("file://" + thePage() + "#tromino 4 --hole 2,3 --narrate")
	d.shows("(2, 3)")
	d.reads(".place", "5 / 5")
	d.click(".controls .first")
	d.reads(".place", "0 / 5")
	d.press(arrowRight)
	d.press(pageDown)
	d.until("decodeURIComponent(location.hash)", "--step 2")
	folder := d.TempDir()
	d.sameAsCommand(folder, "png", "board.png", "tromino 4 --hole 2,3 --narrate --step 2")
	d.sameAsCommand(folder, "gif", "board.gif", "tromino 4 --hole 2,3 --narrate")

	// Chinese needs both the page's font and its own charset.
	d.open(posted(d, filepath.Dir(thePage())) + "/page.html#queens 4 --lang zh --narrate")
	d.shows("皇后")
}

func (d *driver) checkAnswers() {
	d.open("file://" + thePage() + "#check")
	d.reads("#invitation", "Paste")
	d.enter("#answer", strings.ReplaceAll(wrongTiling, "\n", enterKey))
	d.reads(".verdict", "Hint")
	d.shows("4×4")

	folder := d.TempDir()
	d.enter("#answer-files", put(folder, "right.txt", []byte(rightTiling))+"\n"+put(folder, "张三.txt", []byte(wrongTiling)))
	d.reads(".tally", "2 files: 1 right, 1 wrong")
	d.sameAsCommand(folder, "table", "marks.csv", "check right.txt 张三.txt")
}

// playInADeck tries a deck from the player's own origin, and one from a file, which is another.
func (d *driver) playInADeck() {
	folder := d.TempDir()
	deck := deckWithPlayer(d, folder)
	for address, heard := range map[string]string{
		posted(d, folder) + "/deck.html": "ArrowLeft Home PageDown ArrowRight .", "file://" + deck: "Home ArrowRight .",
	} {
		d.open(address)
		inPlayer := func(do func()) {
			post[any](d, "/frame", object{"id": d.find("iframe")})
			do()
			post[any](d, "/frame/parent", object{})
		}
		inPlayer(func() { d.click("#says"); d.press(arrowLeft) })
		d.until("document.activeElement.localName", "body")
		d.press(home)
		inPlayer(func() { d.click("#says"); d.press(end); d.reads(".place", "12 / 12"); d.press(pageDown) })
		d.until("document.activeElement.localName", "body")
		d.press(arrowRight)
		d.until(`heard + "."`, heard)
	}
}
