package cli

import (
	"slices"
	"testing"
)

func TestEveryRowOfTheTableIsWhole(t *testing.T) {
	names := map[string]bool{}
	for c, o := range allOptions {
		names[o.name] = true
		if o.help.IsZero() {
			t.Errorf("%s --%s has no help", c.name, o.name)
		}
		if (o.isLook() || o.section == stepsSection) && o.needs == 0 && o.name != "show" && o.name != "style" {
			t.Errorf("%s --%s could do nothing without a word, since it needs nothing", c.name, o.name)
		}
		if v := o.value; v.usual != "" && !slices.Contains(v.choices, v.usual) {
			t.Errorf("%s --%s is usually %s, which is no choice", c.name, o.name, v.usual)
		}
	}
	for _, name := range slices.Concat(exclusive...) {
		if !names[name] {
			t.Errorf("--%s excludes others, but is no option", name)
		}
	}
}

// The page leaves a flag out for its usual choice, so giving that choice must change nothing.
func TestTheUsualChoiceIsTheDefault(t *testing.T) {
	calls := map[string]string{"tromino": "tromino 4 --sheet --format svg", "queens": "queens 4 --double --steps :9 --sheet --format svg"}
	for c, o := range allOptions {
		if line := calls[c.name]; line != "" && o.value.usual != "" {
			without, with := call(t, Env{}, line), call(t, Env{}, line+" --"+o.name+" "+o.value.usual)
			if with.code != Done || with.stdout.String() != without.stdout.String() {
				t.Errorf("%s: --%s %s is not the default: %s", line, o.name, o.value.usual, &with.stderr)
			}
		}
	}
}
