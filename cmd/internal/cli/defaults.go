package cli

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
)

// sizeFlags say one thing between them, so that any of them replaces a default for another.
var sizeFlags = []string{"width", "height", "cell"}

// colorFlags are the defaults that a theme of greys in the call replaces.
var colorFlags = []string{"colors", "squares", "accent", "background"}

// settings returns what a value was given, by the call or by a default.
func (v *value) settings() []string { return slices.Concat(v.typed, v.preset) }

// takeDefaults gives each of the call's options that is still unset the value of its namesake among the defaults.
// Their values have been parsed once, but an overlay may be one that this command has not.
func (a *app) takeDefaults(defaults []option) {
	isSet := func(o option) bool { return o.value.settings() != nil }
	sized := slices.ContainsFunc(a.options, func(o option) bool { return slices.Contains(sizeFlags, o.name) && isSet(o) })
	grey := a.Options.Theme == render.Print || a.Options.Theme == render.Outline
	for _, d := range defaults {
		i := slices.IndexFunc(a.options, func(o option) bool { return o.name == d.name })
		if i < 0 || !isSet(d) || isSet(a.options[i]) || sized && slices.Contains(sizeFlags, d.name) || grey && slices.Contains(colorFlags, d.name) {
			continue
		}
		own := a.options[i].value
		own.preset, a.Defaults = d.value.settings(), append(a.Defaults, words.Option("--"+d.name))
		for _, setting := range own.preset {
			_ = own.set(setting) // what it refuses does not apply
		}
	}
}
