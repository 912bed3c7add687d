package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
)

// A value parses the text of a flag, and stores it in a field of the request. It is a pflag.Value,
// so each text is parsed as soon as it is given, and an error can name the flag.
type value struct {
	set     func(string) error // parses and stores a text
	isEmpty func() bool        // reports whether the flag asks for nothing, as --sheet=false does; may be nil
	choices []string           // for suggestions, completion and menus
	repeats bool               // every text that is given counts, and not only the last

	// defaultChoice applies when the flag is left out. It is "" if that depends on other things.
	defaultChoice string

	typed    []string // the texts that the call gives
	defaults []string // the texts from a style file or a join; nil if any is typed
}

func (v *value) Set(s string) error {
	v.typed = append(v.typed, s)
	return v.set(s)
}

func (v *value) String() string { return "" }
func (v *value) Type() string   { return "value" }

// isSet reports whether the value has any text, from the call or from a default.
func (v *value) isSet() bool { return v.typed != nil || v.defaults != nil }

// isGiven reports whether the call itself asks for something with this flag.
func (v *value) isGiven() bool { return len(v.typed) > 0 && (v.isEmpty == nil || !v.isEmpty()) }

// offering sets the choices that completion offers for an option that accepts other texts too.
func (v *value) offering(some ...string) *value {
	v.choices = some
	return v
}

// byDefault names the choice that applies when such an option is left out.
func (v *value) byDefault(choice string) *value {
	v.defaultChoice = choice
	return v
}

// toggle is the value of a switch.
func toggle(on *bool) *value {
	v := parsed(on, strconv.ParseBool) // flagError replaces its error with a message
	v.isEmpty = func() bool { return !*on }
	return v
}

func asTyped(s string) (string, error) { return s, nil }

// verbatim stores the text as it was typed.
func verbatim(into *string) *value { return parsed(into, asTyped) }

// fileName is like verbatim, but an empty name counts as if the flag were not given.
func fileName(into *string) *value {
	v := verbatim(into)
	v.isEmpty = func() bool { return *into == "" }
	return v
}

// parsed stores the last value given.
func parsed[T any](into *T, parse func(string) (T, error)) *value {
	return &value{set: func(s string) (err error) {
		*into, err = parse(s)
		return err
	}}
}

// optional is like parsed, for a field where nil means that the flag is not given.
func optional[T any](into **T, parse func(string) (T, error)) *value {
	return parsed(into, func(s string) (*T, error) {
		given, err := parse(s)
		return &given, err
	})
}

// repeated stores every value given.
func repeated[T any](into *[]T, parse func(string) (T, error)) *value {
	return &value{repeats: true, set: func(s string) error {
		item, err := parse(s)
		*into = append(*into, item)
		return err
	}}
}

// A menu is an option's choices: their names, and what each stands for.
type menu[T any] struct {
	names       []string
	values      []T
	defaultName string
}

func menuOf[T any](values []T, name func(T) string) menu[T] {
	m := menu[T]{values: values}
	for _, v := range values {
		m.names = append(m.names, name(v))
	}
	return m
}

// named returns a menu of strings, each of which is its own name.
func named[T ~string](values ...T) menu[T] {
	return menuOf(values, func(v T) string { return string(v) })
}

// spelled returns a menu of values that are named by their String method.
func spelled[T fmt.Stringer](values ...T) menu[T] { return menuOf(values, T.String) }

func (m menu[T]) withDefault(name string) menu[T] {
	m.defaultName = name
	return m
}

func (m menu[T]) parse(s string) (none T, err error) {
	if i := slices.Index(m.names, normalize(s)); i >= 0 {
		return m.values[i], nil
	}
	return none, m.unknownChoice(s)
}

func (m menu[T]) unknownChoice(s string) error {
	return withSuggestion(words.OneOf(m.list()), closest(normalize(s), m.names))
}

func (m menu[T]) list() words.List { return words.Names(m.names...) }

// choice stores one of a menu's values.
func choice[T any](into *T, m menu[T]) *value {
	v := parsed(into, m.parse)
	v.choices, v.defaultChoice = m.names, m.defaultName
	return v
}

// choiceList stores a list of a menu's values, given in one flag or in several. If some name is unknown,
// it still stores the others, so that a default may list names for several commands.
func choiceList[T any](into *[]T, m menu[T]) *value {
	isEmpty := func() bool { return len(*into) == 0 }
	return &value{choices: m.names, repeats: true, isEmpty: isEmpty, set: func(s string) error {
		var firstErr error
		for _, name := range splitList(s) {
			item, err := m.parse(name)
			if err == nil {
				*into = append(*into, item)
			}
			firstErr = cmp.Or(firstErr, err)
		}
		return firstErr
	}}
}
