package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// leftover finds an option that a message has not turned into a flag, or a gap that it has not filled.
var leftover = regexp.MustCompile(`\b(\w*Options|Selection|Steps|Request|Tree)\.\w+|\{\d|%!`)

func drawOne(r *rapid.T, what string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(r, what)
}

// Any choice from each list goes with any from the others.
func TestGoodCallsSucceed(t *testing.T) {
	stills := []string{"-o a.png", "-o a.svg", "-o a.pdf", "--format svg"}
	views := append([]string{
		"", "--format json", "--format list", "--narrate", "--step 1", "--step last --narrate -o a.png",
		"--sheet --columns 2 -o a.svg", "--pages -o a.pdf", "--steps 1: --loop 2 -o a.gif",
		"--max-frames 2 -o %d.svg", "--tree", "--tree --depth 1 -o a.svg",
	}, stills...)
	kinds := []struct{ commands, views, overlays []string }{
		{[]string{"tromino 2", "tromino 4", "tromino 8 --hole b7", "tromino 2x3", "tromino 7x4", "draw good",
			"draw four.txt -k 2"},
			views, []string{"--show legend,quadrants", "--color-by depth", "--color-by order", "--numbers cell"}},
		{[]string{"queens 4", "queens 4 --all", "queens 5 --limit 2 --unique", "queens 4 --double --block 1,1",
			"queens 5 --place a5"},
			views, []string{"--show attacks", "--show diagonals"}},
		{[]string{"lesson induction 4", "lesson divide 2", "lesson diagonals 3", "lesson attacks", "draw wrong",
			"draw several", "draw queens", "draw clash", "tromino 4 --empty",
			"queens 4 --empty --place 1,1 --block 1,1"},
			stills, []string{""}},
	}
	rapid.Check(t, func(r *rapid.T) {
		kind := rapid.SampledFrom(kinds).Draw(r, "kind")
		line := strings.Join([]string{
			drawOne(r, "command", kind.commands...), drawOne(r, "view", kind.views...),
			drawOne(r, "overlay", kind.overlays...),
			drawOne(r, "size", "--cell 7", "--cell 15 --margin 0", "--width 20cm --dpi 60", "--bare --cell 9"),
			drawOne(r, "theme", "", "--theme print", "--theme dark", "--colors 000,000,fff,fff", "--background ivory"),
			drawOne(r, "words", "", "--caption x --font serif", "--coords chess", "--font-size 小五"),
			drawOne(r, "marks", "", "--mark 1,1", "--arrow a1:b2"),
		}, " ")
		m := runLine(t, Env{}, line)
		wrote := len(m.saved) > 0
		if m.code != Done || wrote != strings.Contains(line, "-o ") || wrote == (m.stdout.Len() > 0) {
			r.Fatalf("%s: exit %d, %d files, %d bytes printed: %s",
				line, m.code, len(m.saved), m.stdout.Len(), &m.stderr)
		}
		for name, content := range m.saved {
			if content.Len() == 0 {
				r.Fatalf("%s: %s is empty", line, name)
			}
		}
	})
}

func TestAnyCallEndsInOrder(t *testing.T) {
	commands := []string{
		"tromino 1", "tromino 4", "tromino 8 --hole 2,7", "tromino 2x3", "tromino 7x4", "tromino 5x6",
		"tromino 6 --hole 1,1", "tromino 4 --empty", "queens 1", "queens 3", "queens 4", "queens 4 --all",
		"queens 5 --limit 3 --unique", "queens 4 --double --block 1,1", "queens 4 --count", "queens 1 --place 1,1",
		"queens 4 --place 1,1 --place 2,2", "queens 4 --empty --place 1,1 --block 1,1", "queens 5 --solution 11",
		"lesson shapes", "lesson induction 1", "lesson divide 2", "lesson attacks 1", "lesson diagonals 3",
		"draw good", "draw wrong", "draw several", "draw queens", "draw clash", "draw list --as tiles",
		"check good wrong",
	}
	steps := []string{
		"--by level", "--by try", "--by solution", "--step 0", "--step 2", "--step last", "--sheet", "--tree",
		"--tree --depth 0", "--pages", "--narrate", "--steps 1:", "--steps last:", "--max-frames 2", "--columns 1",
		"--loop 2",
	}
	styles := []string{
		"--cell 1", "--cell 7", "--cell 15", "--width 1px", "--width 120px", "--width 3cm", "--bare", "--margin 0",
		"--dpi 1", "--base 0", "--theme print", "--theme dark", "--color-by depth", "--color-by order",
		"--numbers cell", "--coords chess", "--show legend,quadrants", "--show attacks,diagonals", "--caption x",
		"--font-size 1px", "--font-size 90px", "--font serif", "--mark 1,1", "--mark e5", "--arrow 1,1:2,2",
		"--background none", "--colors 000,000,fff,fff",
	}
	rapid.Check(t, func(r *rapid.T) {
		for range 4 {
			line := strings.Join(slices.Concat(
				[]string{drawOne(r, "command", commands...), "--dpi 60"},
				rapid.SliceOfN(rapid.SampledFrom(steps), 0, 2).Draw(r, "steps"),
				rapid.SliceOfN(rapid.SampledFrom(styles), 0, 4).Draw(r, "styles"),
				[]string{drawOne(r, "output", "", "--format json", "--format list", "-o a.png", "-o a.svg",
					"-o a.pdf", "-o a.gif", "-o %d.svg")},
			), " ")
			m := runLine(t, Env{Language: "zh"}, line)
			switch said := m.stderr.String(); {
			case m.code > BadCall, leftover.MatchString(said), english.MatchString(said):
				r.Fatalf("%s: exit %d: %s", line, m.code, said)
			case m.code != Done && (len(m.saved) > 0 || said == ""):
				r.Fatalf("%s: exit %d, left %d files and said %q", line, m.code, len(m.saved), said)
			case m.code == Done && strings.Contains(line, "-o ") && (len(m.saved) == 0 || m.stdout.Len() > 0):
				r.Fatalf("%s: wrote %d files, and %d bytes to standard output", line, len(m.saved), m.stdout.Len())
			}
		}
	})
}

func TestNearMisses(t *testing.T) {
	for line, same := range map[string]string{
		"queens 8 --empty --place d4 --block H1":             "queens 8 --empty --place 5,4 --block 8,8",
		"queens 8 --empty --place d4 --base 0":               "queens 8 --empty --place 5,4",
		"queens 30 --empty --double --place ab2:black":       "queens 30 --empty --double --place 29,28:black",
		"tromino 4x7 --hole c4 --format svg --mark a1":       "tromino 4x7 --hole 1,3 --format svg --mark 4,1",
		"draw queens --arrow a1:d4 --format svg":             "draw queens --arrow 4,1:1,4 --format svg",
		"lesson attacks --place b7 --format svg":             "lesson attacks --place 2,2 --format svg",
		"check four.txt --hole c3":                           "check four.txt --hole 2,3",
		"check four.txt --hole a1 -k 2":                      "check four.txt --hole 4,1 --size 4",
		"check four.txt -k 3":                                "check four.txt --size 8",
		"tromino 2 --format svg --theme dark --theme print":  "tromino 2 --format svg --theme print",
		"tromino 2 --format svg --caption x --font-size 五号":  "tromino 2 --format svg --caption x --font-size 10.5pt",
		"tromino 2 --format svg --caption x --font-size 小4号": "tromino 2 --format svg --caption x --font-size 12pt",
	} {
		got, want := runLine(t, Env{}, line), runLine(t, Env{}, same)
		if got.code != want.code || got.code == BadCall || got.stdout.String() != want.stdout.String() {
			t.Errorf("%s: exit %d, and not as %s: %s", line, got.code, same, &got.stderr)
		}
	}
	for line, says := range map[string]string{
		"tromino 8 --hole 0,1":                       "--base 0",
		"queens 8 --block 3,0":                       "--base 0",
		"check four.txt --hole 0,1":                  "--base 0",
		"tromino 8 --mark 0,0 -o a.png":              "--base 0",
		"tromino 8 --hole i1":                        "i1 is off the 8×8 board",
		"check four.txt --hole a5 -k 2":              "a5 is off the 4×4 board",
		"check four.txt -k 2 --size 8":               "side of 4",
		"tromino 8 --double":                         "--double is a flag of",
		"queens -k 3":                                "-k is a flag of check, draw, lesson, tile, tromino",
		"four.txt -o a.png":                          "boardfig draw four.txt",
		"draw strange -o a.png":                      "--numbers none",
		"cost queens 4:6 --mark 1,1 -o a.png":        "has no board",
		"tromino 8 -o f-":                            `"f-{step}.png"`,
		"tromino 8 -o frames/":                       `"f-{step}.png"`,
		"tromino 8 --output f- -encodedCommand cwA=": `"f-{step}.png"`,
		"tromino 8 --background":                     "put quotes round",
		"tromino 8 --hole 3 3":                       "in quotes",
		"good":                                       "boardfig draw good",
		"tromino 2 --cell 5 --cell 6 --quiet":        `--cell is given more than once; the last value, "6"`,
		"tromino 2 --font serf":                      "did you mean serif?",
		"tromino 2 --font-size 九号":                   "五号",
		"check blocked --all":                        "give --board or --block none",
		"draw Options.Width.txt":                     "Options.Width.txt: no such file",
		"tromino 2 --theme {Options.Width}":          `"{Options.Width}"`,
		"lesson divide --hole 9,9 -o a.png":          "the hole 9,9 is off",
		"queens 30 --solution 1 --step 100000000":    "--steps :1000",
	} {
		if m := runLine(t, Env{}, line); !strings.Contains(m.stderr.String(), says) {
			t.Errorf("%s says %q, and not %q", line, &m.stderr, says)
		}
	}
	m := runLine(t, Env{}, "queens 4 --block 1,1 --block 4,4 --show attacks --show diagonals -o a.svg -o b.txt")
	if m.stderr.Len() > 0 {
		t.Errorf("flags that may repeat are warned of: %s", &m.stderr)
	}
}
