package cli

import (
	"slices"
	"strings"
	"testing"
)

func TestGivenTilesAreNoSteps(t *testing.T) {
	const problem = "tromino 8 --hole 3,3 --tile 8,8,1 --tile 1,1,4 "
	printed := func(flags string) string {
		m := runLine(t, Env{}, problem+flags)
		if m.code != 0 {
			t.Fatalf("%s: %s", flags, &m.stderr)
		}
		return m.stdout.String()
	}
	for step, same := range map[string]string{
		"--step 0": "--empty", "--step 0 --by level": "--empty", "--step 19": "",
	} {
		if !slices.Equal(strings.Fields(printed(step)), strings.Fields(printed(same))) {
			t.Errorf("%s prints\n%s", step, printed(step))
		}
	}
	steps := strings.Split(strings.TrimSpace(printed("--narrate")), "\n")
	if len(steps) != 20 || !strings.Contains(steps[0], "2 tiles are given") || steps[1] != "1. Tile 3 goes at (5, 5)." {
		t.Errorf("the steps are %q", steps)
	}
}
