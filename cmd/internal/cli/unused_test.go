package cli

import (
	"strings"
	"testing"
)

// The bytes themselves say whether a flag has done anything.
func TestAStyleFlagWorksOrIsNoted(t *testing.T) {
	const svg = " --format svg"
	calls := []string{
		"tromino 4" + svg, "tromino 7" + svg, "tromino 9x6" + svg, "tromino 4 --step 2" + svg, "tromino 4 --tree" + svg,
		"tromino 4 --tree --nodes vectors" + svg, "queens 4" + svg, "queens 4 --all" + svg,
		"queens 4 --tree --nodes circles" + svg, "draw several" + svg, "check four.txt" + svg, "check clash" + svg,
		"cost queens 4:5" + svg, "lesson shapes" + svg, "lesson recurrence 4" + svg, "lesson pruning 3" + svg,
		"tromino 4", "queens 4 --narrate", "queens 4 --count", "check good",
	}
	flags := []string{
		"--cell 31", "--coords chess", "--numbers cell", "--colors red,green,blue,gray", "--color-by order",
		"--theme dark", "--show legend", "--show quadrants", "--show attacks", "--mark 1,1", "--label 1,1:x",
		"--caption x",
	}
	for _, line := range calls {
		without := runLine(t, Env{}, line)
		for _, f := range flags {
			with := runLine(t, Env{}, line+" "+f)
			noted := strings.Contains(with.stderr.String(), strings.Fields(f)[0])
			works := with.stdout.String() != without.stdout.String()
			if with.stdout.Len() > 0 && works == noted { // without an output, it was refused
				t.Errorf("%s %s: it works: %t, and says %q", line, f, works, &with.stderr)
			}
		}
	}
}

func TestExplainIsHeardWhateverTheFormat(t *testing.T) {
	for _, output := range []string{"", "--format json", "--format csv", "-o a.csv", "-o a.svg"} {
		m := runLine(t, Env{}, "check good --explain "+output)
		if said := m.stdout.String() + m.stderr.String(); strings.Count(said, "1: 0 1") != 1 {
			t.Errorf("%s: %s", output, said)
		}
	}
}

func TestDroppingTheNumbersOfATreeIsNotCalledUnused(t *testing.T) {
	lines := []string{"queens 4 --tree", "queens 4 --tree --nodes circles", "tromino 4 --tree --nodes circles"}
	for _, line := range lines {
		with, without := runLine(t, Env{}, line+" --format svg --numbers none"), runLine(t, Env{}, line+" --format svg")
		if with.stderr.Len() > 0 || with.stdout.String() == without.stdout.String() {
			t.Errorf("%s keeps its numbers, or says %q", line, &with.stderr)
		}
	}
}
