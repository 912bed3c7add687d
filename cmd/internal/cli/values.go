package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
)

// A value is the kind of thing that an option takes, bound to the place that keeps it. It is
// parsed as it is given, so that an error names the flag.
type value struct {
	set     func(string) error // stores a value, without counting it as typed
	isEmpty func() bool        // what was typed asks for nothing, as --sheet=false does; may be nil
	choices []string           // for suggestions, completion and menus
	usual   string             // the choice that holds without the flag, if one always does
	repeats bool               // each value given counts, and not only the last
	typed   []string
	preset  []string // the default that it was given, in place of anything typed
}

func (v *value) Set(s string) error {
	v.typed = append(v.typed, s)
	return v.set(s)
}

func (v *value) String() string { return "" }
func (v *value) Type() string   { return "value" }

func (v *value) isGiven() bool { return len(v.typed) > 0 && (v.isEmpty == nil || !v.isEmpty()) }

// offering names some of the many values that an option takes.
func (v *value) offering(some ...string) *value {
	v.choices = some
	return v
}

// toggle is the value of a switch.
func toggle(on *bool) *value {
	v := parsed(on, strconv.ParseBool) // flagError words its refusal
	v.isEmpty = func() bool { return !*on }
	return v
}

func asTyped(s string) (string, error) { return s, nil }

func verbatim(into *string) *value { return parsed(into, asTyped) }

// unlessEmpty is verbatim for text that counts as not given when it is "".
func unlessEmpty(into *string) *value {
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

// optional is parsed for a value whose zero must be told from none.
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
	names  []string
	values []T
	usual  string
}

func menuOf[T any](values []T, name func(T) string) menu[T] {
	m := menu[T]{values: values}
	for _, v := range values {
		m.names = append(m.names, name(v))
	}
	return m
}

// named returns the menu of values that are their own names, and spelled that of values that name themselves.
func named[T ~string](values ...T) menu[T] {
	return menuOf(values, func(v T) string { return string(v) })
}
func spelled[T fmt.Stringer](values ...T) menu[T] { return menuOf(values, T.String) }

func (m menu[T]) usually(name string) menu[T] {
	m.usual = name
	return m
}

func (m menu[T]) parse(s string) (none T, err error) {
	if i := slices.Index(m.names, normalize(s)); i >= 0 {
		return m.values[i], nil
	}
	return none, m.refuse(s)
}

func (m menu[T]) refuse(s string) error {
	return withSuggestion(words.OneOf(m.list()), closest(normalize(s), m.names))
}

func (m menu[T]) list() words.List { return words.Names(m.names...) }

func choice[T any](into *T, m menu[T]) *value {
	v := parsed(into, m.parse)
	v.choices, v.usual = m.names, m.usual
	return v
}

// choices takes a list of a menu's names, in one flag or several. It keeps those that it has, even if it refuses one.
func choices[T any](into *[]T, m menu[T]) *value {
	return &value{choices: m.names, repeats: true, isEmpty: func() bool { return len(*into) == 0 }, set: func(s string) error {
		var refusal error
		for _, name := range splitList(s) {
			item, err := m.parse(name)
			if err == nil {
				*into = append(*into, item)
			}
			refusal = cmp.Or(refusal, err)
		}
		return refusal
	}}
}
