package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// goName finds an option of the libraries that a message has not turned into a flag.
var goName = regexp.MustCompile(`\b([A-Z][a-z]+)?(Options|Selection)\.[A-Z]\w*`)

func TestAnyCallEndsInOrder(t *testing.T) {
	commands := []string{
		"tromino 1", "tromino 4", "tromino 8 --hole 2,7", "tromino 2x3", "tromino 7x4", "tromino 5x6", "tromino 6 --hole 1,1", "tromino 4 --empty",
		"queens 1", "queens 3", "queens 4", "queens 4 --all", "queens 5 --limit 3 --unique", "queens 4 --double --block 1,1", "queens 4 --count",
		"queens 1 --place 1,1", "queens 4 --place 1,1 --place 2,2", "queens 4 --empty --place 1,1 --block 1,1", "queens 5 --solution 11",
		"lesson shapes", "lesson induction 1", "lesson divide 2", "lesson attacks 1", "lesson diagonals 3",
		"draw good", "draw wrong", "draw several", "draw queens", "draw clash", "draw list --as tiles", "check good wrong",
	}
	steps := []string{
		"--by level", "--by try", "--by solution", "--step 0", "--step 2", "--step last", "--sheet", "--tree", "--tree --depth 0", "--pages",
		"--narrate", "--steps 1:", "--steps last:", "--max-frames 2", "--columns 1", "--loop 2",
	}
	looks := []string{
		"--cell 1", "--cell 7", "--cell 15", "--width 1px", "--width 120px", "--width 3cm", "--bare", "--margin 0", "--dpi 1", "--base 0", "--theme print",
		"--theme dark", "--color-by depth", "--color-by order", "--numbers cell", "--coords chess", "--show legend,quadrants", "--show attacks,diagonals",
		"--caption x", "--font-size 1px", "--font-size 90px", "--font serif", "--mark 1,1", "--arrow 1,1:2,2", "--background none", "--colors 000,000,fff,fff",
	}
	outputs := []string{"", "--format json", "--format list", "-o out/a.png", "-o out/a.svg", "-o out/a.pdf", "-o out/a.gif", "-o out/%d.svg"}
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"good": "0 1\n1 1\n", "wrong": "1 1 1 2\n3 4 . 2\n3 4 5 2\n3 4 5 0\n", "several": "0 1\n1 1\n\n1 1 2\n1 2 2\n",
		"queens": "2 4 1 3\n3 1 4 2\n", "clash": "1 2 3 9\n", "list": "1 1 1\n1 2 4\n3 3 1\n3 3 1\n",
	} {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(r *rapid.T) {
		for range 4 {
			line := []string{rapid.SampledFrom(commands).Draw(r, "command"), "--dpi 60"}
			line = append(line, rapid.SliceOfN(rapid.SampledFrom(steps), 0, 2).Draw(r, "steps")...)
			line = append(line, rapid.SliceOfN(rapid.SampledFrom(looks), 0, 4).Draw(r, "looks")...)
			call := strings.Join(append(line, rapid.SampledFrom(outputs).Draw(r, "output")), " ")

			var stdout, stderr bytes.Buffer
			code := run(t.Context(), strings.Fields(call), strings.NewReader(""), &stdout, &stderr)
			files, _ := filepath.Glob("out/*")
			_, noFolder := os.Stat("out")
			switch said := stderr.String(); {
			case code > exitBadCall, goName.MatchString(said), strings.Contains(said, "%!"):
				r.Fatalf("%s: exit %d: %s", call, code, said)
			case code != exitDone && (noFolder == nil || said == ""):
				r.Fatalf("%s: exit %d, left %v and said %q", call, code, files, said)
			case code == exitDone && strings.Contains(call, "-o") && (len(files) == 0 || stdout.Len() > 0):
				r.Fatalf("%s: wrote %v, and %d bytes to standard output", call, files, stdout.Len())
			}
			if err := os.RemoveAll("out"); err != nil {
				r.Fatal(err)
			}
		}
	})
}
