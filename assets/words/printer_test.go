package words

import (
	"errors"
	"io"
	"testing"
)

func TestPrinting(t *testing.T) {
	flags := func(o Option) string { return "<" + string(o) + ">" }
	three := Squares{Shown: []Square{{0, 1}, {2, 3}}, More: 1}
	for _, c := range []struct {
		printer Printer
		message Message
		want    string
	}{
		{Printer{}, Uncovered(three), "no tile covers 1,2 3,4 and 1 more"},
		{Printer{Language: Chinese, FromZero: true}, HoleAt(Square{2, 3}), "特殊方格在 (2, 3)"},
		{Printer{}, BlockedSquares(1), "1 blocked square"},
		{Printer{}, BlockedSquares(11), "11 blocked squares"},
		{Printer{}, OnLines(Lines{3, 5}), "lines 3–5"},
		{Printer{Language: Chinese}, OnLines(Line(3)), "第 3 行"},
		{
			Printer{}, TooManySquares(1<<21, 1<<20),
			"2097152 squares are past the limit of 1,048,576 for SVG and PDF; use PNG",
		},
		{Printer{Name: flags}, HasNoSteps("A.B"), "<A.B> has none"},
		{Printer{Name: flags}, Otherwise(Interrupted, OrRaiseDPI), "interrupted, or raise <Options.DPI>"},
		{Printer{}, say("{A.b|A.c|--d=e}", ""), "A.b, A.c or --d e"},
		{Printer{}, say("{A.b&A.c}, {--d&--e}", ""), "A.b and A.c, --d --e"},
		{Printer{Language: Chinese}, say("", "{A.b|A.c|--d=e}"), "A.b、A.c 或 --d e"},
		{Printer{}, say("a", "", advise("b", ""), or("c", ""), advise("d", "")), "a; b, or c; d"},
		{Printer{Name: flags}, Verbatim("{1} {Options.DPI} Options.DPI"), "{1} {Options.DPI} Options.DPI"},
		{Printer{}, InQuotes("a\x1b[2J\n\u202e"), "\"a\ufffd[2J\ufffd\ufffd\""},
		{Printer{Language: Chinese}, About(StandardInput, Because(Interrupted)), "标准输入：已中断"},
		{Printer{}, Message{}, ""},
	} {
		if got := c.printer.Say(c.message); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAMessageWrapsItsCauseAndKnowsItsSubject(t *testing.T) {
	if err := About(StandardInput, io.ErrUnexpectedEOF); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("%v has lost its cause", err)
	}
	inner := NotOfThatForm(Lines{4, 7}, RowsOfCells(4, 4), "grid").For("ReadOptions.As")
	if option, line := Besides(inner, OrRaiseDPI).OptionAndLine(); option != "ReadOptions.As" || line != 4 {
		t.Errorf("got %q and %d", option, line)
	}
}
