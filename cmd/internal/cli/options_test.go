package cli

import (
	"slices"
	"testing"
)

func TestEveryRowOfTheTableIsWhole(t *testing.T) {
	for c, o := range optionsByCommand {
		if o.help.IsZero() {
			t.Errorf("%s --%s has no help", c.name, o.name)
		}
		unchecked := o.isStyle() && o.affects == nil || o.section == stepsSection && o.requires == nil
		if unchecked && o.name != "show" && o.name != "style" {
			t.Errorf("%s --%s does not say what it applies to, so it could be ignored silently", c.name, o.name)
		}
		for _, name := range o.excludes {
			if _, ok := findOption(tableRows(), name); !ok {
				t.Errorf("--%s excludes --%s, which is no option", o.name, name)
			}
		}
		if v := o.value; v.defaultChoice != "" && !slices.Contains(v.choices, v.defaultChoice) {
			t.Errorf("%s --%s is usually %s, which is no choice", c.name, o.name, v.defaultChoice)
		}
	}
}

// The page leaves a flag out for its usual choice, so giving that choice must change nothing.
func TestTheUsualChoiceIsTheDefault(t *testing.T) {
	calls := map[string]string{
		"tromino": "tromino 4 --sheet --format svg", "queens": "queens 4 --double --steps :9 --sheet --format svg",
	}
	for c, o := range optionsByCommand {
		if line := calls[c.name]; line != "" && o.value.defaultChoice != "" {
			without, with := runLine(t, Env{}, line), runLine(t, Env{}, line+" --"+o.name+" "+o.value.defaultChoice)
			if with.code != Done || with.stdout.String() != without.stdout.String() {
				t.Errorf("%s: --%s %s is not the default: %s", line, o.name, o.value.defaultChoice, &with.stderr)
			}
		}
	}
}
