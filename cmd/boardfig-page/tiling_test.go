package main

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTilingWithOtherPieces(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, ""), t.TempDir()
	b.shows("(3, 3)")
	b.choose("[data-switches^=tree]", "tree")
	b.choose("[data-flag=pieces]", "pentominoes")
	b.isAt("tile 6x10 --pieces pentominoes --once")
	b.choose("[data-flag=pieces]", "domino")
	b.isAt("tile 8 --pieces domino")
	b.choose("[data-switches~=count]", "count")
	b.reads("#printed", "12988816")
	b.fill("#size", "2x300")
	b.reads("#printed", "359579325206583560961765665172189099052367214309267232255589801") // Fibonacci's 301st
	b.until("printed.scrollWidth > printed.clientWidth", "false")
	b.fill("#size", "8")
	b.choose("[data-switches~=count]", "")

	b.clickSquare(1, 1, 8)
	b.reads("#notes", "63 squares")
	b.clickSquare(8, 8, 8)
	b.until(element("#notes")+".innerText + '#'", "30 light and 32 dark#")
	const mutilated = "tile 8 --pieces domino --hole 1,1 --hole 8,8"
	b.sameAsCommand(folder, "svg", "board.svg", mutilated+" --empty --fill chequer")
	b.clickSquare(8, 8, 8)
	b.clickSquare(2, 1, 8)
	b.choose("[data-flag=fill]", "rows:2")
	b.sameAsCommand(folder, "svg", "board.svg", "tile 8 --pieces domino --hole 1,1 --hole 2,1 --fill rows:2")

	b.fill("#size", "2x4")
	b.choose("[data-switches~=count]", "all")
	b.sameAsCommand(folder, "svg", "board.svg", "tile 2x4 --pieces domino --hole 1,1 --hole 2,1 --fill rows:2 --all")
	b.reads(".place", "– / 3")
	b.choose("[data-flag=pieces]", "")
	b.isAt("tromino 2x4 --hole 1,1 --fill rows:2 --all")
	b.choose("[data-switches~=count]", "")
	b.isAt("tromino 2x4 --hole 1,1 --fill rows:2 --tree")

	b.changeAddress("tile 6 --pieces domino")
	b.choose("[data-switches~=count]", "all")
	b.reads("#notes", "At most 24")
	b.choose("[data-switches~=count]", "")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[data-flag=board]"), []string{put(folder, "l.txt", []byte("##\n##\n####\n####"))}))
	b.shows("4×4")
	b.clickSquare(1, 4, 4) // outside the region
	b.click("#larger")
	b.clickSquare(4, 4, 4)
	b.isAt("tile --pieces domino --board l.txt --hole 4,4")

	b.click("[data-tab=check]")
	b.fill("#answer", "a a b\nc a b\nc d d\n")
	b.choose("[data-when='check draw'] [data-flag=pieces]", "any")
	b.reads(".verdict", "not judged")
	put(folder, "answer.txt", []byte("a a b\nc a b\nc d d\n"))
	b.sameAsCommand(folder, "svg", "mine.svg", "draw answer.txt --pieces any")
}
