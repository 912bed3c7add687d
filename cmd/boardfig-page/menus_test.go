package main

import "testing"

func TestMenusOfferTheChoicesOfTheCommand(t *testing.T) {
	t.Parallel()
	b := desktop(t, "tromino 4")
	offers := func(flag, want string) {
		t.Helper()
		b.until(`"[" + [...`+element("[data-flag="+flag+"]")+`.options].filter((o) => !o.hidden)
			.map((o) => (o.selected ? "*" : "") + o.value + ":" + o.text).join("|") + "]"`, "["+want+"]")
	}
	offers("theme", "*:Light|dark:Dark|print:Grey printer|outline:Outlines")
	offers("numbers", "*:Usual|cell:On every square|none:None")
	offers("base", "*:1|0:0")
	offers("by", "*:A tile|call:A call, its tile or its return|level:A level")
	b.changeAddress("queens 4")
	offers("by", "*:A move|try:A square tried|solution:A solution")
	b.changeAddress("queens 4 --by level --theme LIGHT")
	offers("by", ":A move|try:A square tried|solution:A solution|*level:level")
	offers("theme", "*:Light|dark:Dark|print:Grey printer|outline:Outlines")
	b.changeAddress("queens 4 --by solution")
	offers("by", ":A move|try:A square tried|*solution:A solution")
}
