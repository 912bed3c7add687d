package main

import (
	"cmp"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
)

// A choice is one entry of a flag's menu.
type choice struct {
	Value    string   `json:"value"` // "" leaves the flag out
	Usual    string   `json:"usual"` // for that entry, the value that has the same effect, if there is one
	Label    string   `json:"label"` // a key of words.Page
	Commands []string `json:"commands"`
}

// menus returns each flag's menu: those of its choices in the table of options that words.Page has a label for.
func menus() map[string][]choice {
	all := map[string][]choice{}
	for _, f := range cli.Flags() {
		switch {
		case f.Command == "tile" && f.Name != "pieces": // it shares tromino's menus
			continue
		case f.Command == "tile" || f.Command == "tromino":
			f.Command = "tiling"
		}
		for _, c := range choicesOf(f) {
			i := slices.IndexFunc(all[f.Name], func(old choice) bool { return old.Value == c.Value && old.Label == c.Label })
			if i < 0 {
				i, all[f.Name] = len(all[f.Name]), append(all[f.Name], c)
			}
			all[f.Name][i].Commands = append(all[f.Name][i].Commands, f.Command)
		}
	}
	return all
}

// choicesOf returns a flag's labelled choices. The first is the default, unless the flag takes a list.
func choicesOf(f cli.Flag) (choices []choice) {
	labelOf := func(value string) string {
		if key := "--" + f.Name + "=" + value; !words.Page[key].IsZero() {
			return key
		}
		return ""
	}
	for _, value := range f.Choices {
		if value != f.Usual && labelOf(value) != "" {
			choices = append(choices, choice{Value: value, Label: labelOf(value)})
		}
	}
	if len(choices) == 0 || f.IsList {
		return choices
	}
	return slices.Insert(choices, 0, choice{Usual: f.Usual, Label: cmp.Or(labelOf(f.Usual), "usual")})
}
