package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve/notation"
)

func TestValuesReadAsPeopleSaveThem(t *testing.T) {
	const numbers, labels = "[[0.5 1 -2] [3 . 10]]", "[[a a b] [. c b]]"
	for _, c := range [][2]string{
		{"0.5 1 -2\n3 . 10\n", numbers},
		{"\ufeff0.5,1.0,-2\r\n3,,10\r\n", numbers},
		{"0.5, 1, -2,\n3, NaN, 10,\n", numbers},
		{"0,5;1;-2\n3;;10\n", numbers},
		{"0.5\t1\t-2\n3\t\t10", numbers},
		{"Visits per square:\n2 3\n0.5 1 -2\n\n3 . 10\nDone\n", numbers},
		{"[[0.5, 1, -2], [3, None, 10]]", numbers},
		{"array([[ 0.5,  1. , -2. ],\n       [ 3. ,  nan, 10. ]])", numbers},
		{"5.000000000000000000e-01 1.000000000000000000e+00 -2.0e+00\n3 nan 1.0e+01\n", numbers},
		{",0,1,2\n0,0.5,1,-2\n1,3,,10\n", numbers},
		{"| | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | 0.5 | 1 | -2 |\n| 2 | 3 | | 10 |\n", numbers},
		{"row 1: 0.5 1 -2\nrow 2: 3 . 10\n", numbers},
		{"aab\n.cb\n", labels},
		{"\"a\",\"a\",\"b\"\n\"\",\"c\",\"b\"\n", labels},
		{"sea land 1/2\n陆地 sea sea\n", "[[sea land 1/2] [陆地 sea sea]]"},
		{"Visits,,\n,,\n5.00E-01,1,-2\n3,#N/A,10\n", numbers},
		{"deep sea,land\nland , land\n", "[[deep sea land] [land land]]"},
		{"011\n100\n", "[[0 1 1] [1 0 0]]"},
		{"0.5\n1.5\n", "[[0.5] [1.5]]"},
		{"1,2,3\n,,\n4,5,6\n", "[[1 2 3] [. . .] [4 5 6]]"},
		{"- - a\n- - -\n", "[[- - a] [- - -]]"},
	} {
		grid, err := notation.ReadValues(t.Context(), strings.NewReader(c[0]), nil)
		if got := fmt.Sprint(grid); err != nil || got != c[1] {
			t.Errorf("%q is %s, %v", c[0], got, err)
		}
	}
}

func TestAShortRowOfValuesIsRefusedByItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"1 2 3\n4 5\n6 7 8\n": "line 2", "1 2 3\n1 2 3 4\n1 2 3 4\n": "line 1", "\n": "no values",
	} {
		if _, err := notation.ReadValues(t.Context(), strings.NewReader(text), nil); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
