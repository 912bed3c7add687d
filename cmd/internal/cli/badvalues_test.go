package cli

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/assets/words"
)

// badValues has a wrong value of every kind. None of them is among the examples that messages give.
var badValues = []string{
	"zzq", "987654", "-73", "98765432109876", "0.0007cm", "9977cm", "7ms", "997m", "zzq.txt", "junk.txt",
	"77,78", "z77", "77,78:zzq", "77,78:79,80", "1,1:2,2:zzq", "77,78,1", "zzq,red", "zzq,red,red,red", "domino,zzq",
	"rows:77", "random:77", "77:78", "78:77", "77x78", "0x77", "#..#",
}

// goodCalls has a quick call of each command, which a bad flag is added to.
var goodCalls = map[string]string{
	"tromino": "tromino 2", "tile": "tile 2 --pieces domino", "queens": "queens 4", "draw": "draw answer.txt",
	"check": "check answer.txt", "lesson": "lesson attacks 4", "cost": "cost queens 4:5", "join": "join good.txt",
	"example": "example",
}

// A badCall is a command line with a bad flag, either in the line or in one of its files.
type badCall struct{ line, style, calls string }

// badCalls returns a call for each place where a command's flag can be written.
func badCalls(cmd *command, o option, flag string) []badCall {
	good, output := goodCalls[cmd.name], " -o figure.svg"
	switch {
	case cmd.id == check || cmd.id == example:
		output = ""
	case o.section == stepsSection && cmd.id != lesson:
		output = " -o figure.gif"
	}
	calls := []badCall{{line: good + output + " " + flag}}
	if cmd.id&(tromino|queens) != 0 {
		calls = append(calls, badCall{line: "join calls.txt" + output, calls: good + " " + flag})
	}
	if cmd.id == tromino && o.isStyle() {
		calls = append(calls,
			badCall{line: good + output + " --style style.txt", style: flag},
			badCall{line: "join good.txt --style style.txt" + output, style: flag},
			badCall{line: "join calls.txt" + output, calls: good + " --style style.txt", style: flag})
	}
	return calls
}

// wordPattern matches a word, a flag, a file's name or a value, without the punctuation after it.
var wordPattern = regexp.MustCompile(`[\w#.:,×-]*[\w#]`)

// repeatedIn returns the first of the names that a message has more than once, or "".
func repeatedIn(message string, names ...string) string {
	all := wordPattern.FindAllString(strings.ToLower(message), -1)
	for _, name := range names {
		if i := slices.Index(all, strings.ToLower(name)); i >= 0 && slices.Contains(all[i+1:], all[i]) {
			return name
		}
	}
	return ""
}

// checkNothingIsRepeated runs a call in both languages. No message may have one of the names, or a file's name, twice.
func checkNothingIsRepeated(t *testing.T, call badCall, names ...string) {
	files := map[string]string{
		"answer.txt": "0 1\n1 1\n", "good.txt": "tromino 2\n", "junk.txt": "\x00\x01\x02",
		"style.txt": call.style, "calls.txt": call.calls,
	}
	names = slices.AppendSeq(names, maps.Keys(files))
	for _, language := range []words.Language{words.English, words.Chinese} {
		said := runWithFiles(t, Env{Language: language}, call.line, files).stderr.String()
		if said == "" {
			return // the value is good for this flag
		}
		for message := range strings.Lines(said) {
			if name := repeatedIn(message, names...); name != "" {
				t.Errorf("%+v says %s twice: %s", call, name, message)
			}
		}
	}
}

func TestNoMessageSaysTheValueTheFlagOrTheFileTwice(t *testing.T) {
	tried := map[string]bool{} // the rows of the table that have had every value
	for cmd, o := range optionsByCommand {
		values, row := badValues, o.name+o.help.Error()
		switch {
		case !cmd.lists(o):
			continue
		case o.arg == "":
			values = []string{"zzq", "true"}
		case o.arg == "TEXT" || o.value.defaultChoice != "": // all wrong values are alike
			values = values[:1]
		case tried[row]:
			values = values[:2]
		}
		tried[row] = true
		flag := string(o.flag())
		if o.letter == o.name {
			flag = "-" + o.letter
		}
		checkNothingIsRepeated(t, badCall{line: goodCalls[cmd.name] + " " + flag}, flag)
		for _, value := range values {
			for _, call := range badCalls(cmd, o, flag+"="+value) {
				checkNothingIsRepeated(t, call, flag, value, "zzq")
			}
		}
	}
}

func TestNoMessageSaysAnArgumentTwice(t *testing.T) {
	for _, value := range badValues {
		checkNothingIsRepeated(t, badCall{line: value}, value)
		for _, cmd := range commands() {
			line := cmd.name + " " + value
			checkNothingIsRepeated(t, badCall{line: line}, value)
			checkNothingIsRepeated(t, badCall{line: "join calls.txt -o figure.svg", calls: line}, value)
		}
	}
}

func TestABadValueIsNamedWithItsFlag(t *testing.T) {
	for flag, want := range map[string]string{
		"--width 8":              `--width: "8" is not a length;`,
		"--width 八厘米":            `--width: "八厘米" is not a length;`,
		"--colors red,x,red,red": `--colors: "x" is not a colour;`,
		"--fps 999":              `--fps "999": it must be from 1 to 120`,
	} {
		if said := runLine(t, Env{}, "tromino 2 "+flag).stderr.String(); !strings.HasPrefix(said, want) {
			t.Errorf("%s says %q, want %q", flag, said, want)
		}
	}
}
