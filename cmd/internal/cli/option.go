package cli

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
)

// An option is one row of the table of options, and says all that there is to know about a flag.
// Parsing, help, completion, the checks that a flag applies, and the web page's menus are made from it.
type option struct {
	name, letter string
	arg          string // what help calls its value; "" for a switch
	value        *value
	help         words.Message
	in           commandSet // the commands whose help lists it
	goNames      string     // the names by which the libraries' messages call it, separated by spaces
	section      section    // set by optionsOf

	// excludes names the flags that a call may not give with this one. Only one of the two rows says so.
	excludes []string
	// requires is for a flag of the steps. If the outputs do not meet the requirement, the call fails.
	requires *requirement
	// affects is for a style flag, and reports whether outputs with the given contents are changed by it.
	// If they are not, the user gets only a note, so that one set of flags serves all the calls of a Makefile.
	affects func(contents) bool

	// setsSize marks the flags that give the figure's size. Any of them overrides a default for any other.
	setsSize bool
	// setsColor marks the flags whose defaults are ignored if the call chooses a theme without colours.
	setsColor bool
	inJoin    joinRole
}

// A section is a group of options that help lists under one heading.
type section int

const (
	problemSection section = iota
	resultSection
	outputSection
	styleSection
	annotationSection
	stepsSection
	sectionCount
)

// A joinRole says what a flag means to the join command and to its lines.
type joinRole int

const (
	usualRole      joinRole = iota // a style flag is a lineDefault, and any other applies only where it is given
	lineDefault                    // the join's value is a default for each line
	wholeFigure                    // the join's value is for the joined figure, and the lines do not inherit it
	wholeAnimation                 // only the join may have it, since it means nothing to one picture
	frameSetting                   // any line may have it, and it applies to that line's frame
)

// isStyle reports whether the option is a style flag. Every command but example accepts those, even if
// its help does not list them, so that one set of flags serves all calls.
func (o option) isStyle() bool { return o.section == styleSection || o.section == annotationSection }

func (o option) isLineDefault() bool {
	return o.inJoin == lineDefault || o.inJoin == usualRole && o.isStyle()
}

// flag returns the option as messages name it.
func (o option) flag() words.Option { return words.Option("--" + o.name) }

// optionsOf returns the options that a command accepts, with their values bound to this call.
func (c *call) optionsOf(cmd *command) (options []option) {
	for s, rows := range c.table(cmd) {
		for _, o := range rows {
			o.section = section(s)
			if cmd.lists(o) || o.isStyle() && cmd.id != example || c.join != nil && o.inJoin == frameSetting {
				options = append(options, o)
			}
		}
	}
	return options
}

// givenOptions returns the options that the call itself gives, as opposed to its defaults, in the table's order.
func (c *call) givenOptions() (given []option) {
	for _, o := range c.options {
		if o.value.isGiven() {
			given = append(given, o)
		}
	}
	return given
}

// isDefault reports whether a flag has its value from a style file or from a join.
func (c *call) isDefault(name string) bool {
	o, ok := findOption(c.options, name)
	return ok && o.value.defaults != nil
}

func findOption(options []option, name string) (option, bool) {
	if i := slices.IndexFunc(options, func(o option) bool { return o.name == name }); i >= 0 {
		return options[i], true
	}
	return option{}, false
}

// checkExclusions returns an error if the call gives two flags that exclude each other.
func (c *call) checkExclusions() error {
	given := c.givenOptions()
	for _, o := range given {
		for _, name := range o.excludes {
			if other, ok := findOption(given, name); ok {
				return words.ExcludeEachOther(o.flag(), other.flag())
			}
		}
	}
	return nil
}

// optionsByCommand yields every command with each option that it accepts. The values belong to no real call.
func optionsByCommand(yield func(*command, option) bool) {
	for _, cmd := range commands() {
		for _, o := range new(call).optionsOf(cmd) {
			if !yield(cmd, o) {
				return
			}
		}
	}
}

// tableRows returns every row of the table once. The values belong to no real call.
func tableRows() []option {
	sections := new(call).table(&command{})
	return slices.Concat(sections[:]...)
}

// flagsByGoName maps each Go name in the libraries' messages to what a user of the command types for it.
var flagsByGoName = sync.OnceValue(func() map[words.Option]string {
	flags := map[words.Option]string{ // these are arguments, or one value of a flag
		"BoardOptions.N": "N", "LessonOptions.Side": "SIZE",
		"ReadOptions.NoHole": "--hole none", "ReadOptions.NoneBlocked": "--block none",
		"ReadOptions.AnyPieces": "--pieces any",
	}
	for _, o := range tableRows() {
		for name := range strings.FieldsSeq(o.goNames) {
			flags[words.Option(name)] = "--" + o.name
		}
	}
	return flags
})

// FlagFor returns the flag for an option that a message names.
func FlagFor(name words.Option) string { return cmp.Or(flagsByGoName()[name], string(name)) }

// A Flag describes one option of one command to a front end that has controls in place of flags.
type Flag struct {
	Command, Name  string
	Switch, IsList bool
	Choices        []string
	Usual          string // the choice that applies when the flag is left out, if that is always the same one
}

// Flags returns the options of every command.
func Flags() (flags []Flag) {
	for cmd, o := range optionsByCommand {
		v := o.value
		flags = append(flags, Flag{cmd.name, o.name, o.arg == "", v.repeats, v.choices, v.defaultChoice})
	}
	return flags
}
