package render_test

import (
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render"
)

func TestMathIsSetOnlyWhenAskedAndSpelledOutInTheTitle(t *testing.T) {
	for math, title := range map[bool]string{false: "side $2^{k-1}$", true: "side 2^(k−1)"} {
		figure := must(render.Tiling(tiling(t, 2, 2, at(0, 0)), &render.Options{Math: math, Caption: "side $2^{k-1}$"}))
		if !strings.Contains(string(encode(t, figure, render.SVG)), ">"+title+"</title>") {
			t.Errorf("the title is not %s", title)
		}
	}
}

func TestBadFormulasAndBracesNameTheirOption(t *testing.T) {
	for want, o := range map[string]render.Options{
		`Options.Caption cannot be typeset: in $\zzz$`: {Caption: `$\zzz$`},
		`Options.Labels cannot be typeset: in $x^$`:    {Labels: []render.Label{{Text: `$x^$`}}},
		`Options.Braces cannot be typeset: in ${$`:     {Braces: []render.Brace{{Text: `${$`}}},
		"2,2 to 2,3 are not along an edge":             {Braces: []render.Brace{{From: at(1, 1), To: at(1, 2)}}},
		"1,1 to 4,4 are not along an edge":             {Braces: []render.Brace{{To: at(3, 3)}}},
		"1001 braces, past the limit of 1,000":         {Braces: make([]render.Brace, 1001)},
		"past the limit of 32 levels":                  {Caption: "$" + strings.Repeat(`\sqrt`, 40) + "2$"},
		"1,5 of Options.Braces":                        {Braces: []render.Brace{{To: at(0, 4)}}},
	} {
		o.Math = true
		if _, err := render.Tiling(tiling(t, 4, 4, at(0, 0)), &o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, not %s", err, want)
		}
	}
}
