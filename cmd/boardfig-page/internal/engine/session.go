package engine

import (
	"errors"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
)

// A session is the surroundings of one call: its files, and a console that keeps what is said.
type session struct {
	memory
	language words.Language
	progress func(task string, done float64)
	stdout   strings.Builder
	said     []notice
}

type notice struct {
	message  words.Message
	fromZero bool
}

func newSession(r Request) *session {
	return &session{memory: memory{inputs: r.Inputs}, language: r.Language, progress: r.Progress}
}

// rename calls a flag by the label of its control, if it has one.
func (f *session) rename(flag string) string {
	label, ok := words.Page[flag]
	if !ok {
		return flag
	}
	return words.Printer{Language: f.language}.Say(words.ControlName(label))
}

// printer speaks the page's language, whatever that of the figure is.
func (f *session) printer(fromZero bool) words.Printer {
	name := func(option words.Option) string { return f.rename(cli.FlagFor(option)) }
	return words.Printer{Language: f.language, FromZero: fromZero, Name: name}
}

func (f *session) Say(p words.Printer, m words.Message) {
	f.said = append(f.said, notice{m, p.FromZero})
}

func (f *session) Begin(p words.Printer, task words.Message) func(float64) {
	if f.progress == nil {
		return func(float64) {}
	}
	name, told := f.printer(p.FromZero).Say(task), -1
	f.progress(name, -1)
	return func(done float64) {
		if percent := int(100 * done); percent != told {
			told = percent
			f.progress(name, done)
		}
	}
}

func (f *session) End() {}

// fillReply puts all that was said into the reply. A call that fails says why last.
func (f *session) fillReply(r *Reply) {
	r.Text, r.Notes = f.stdout.String(), []string{}
	delivered := r.Text != "" || r.Data != nil
	for i, s := range f.said {
		if character, missing := missingCharacter(s.message); missing {
			s.message, r.NeedsFont = words.PageLacksCharacter(character), true
		}
		text := f.printer(s.fromZero).Say(s.message)
		if r.Code == cli.Done || delivered || i < len(f.said)-1 {
			r.Notes = append(r.Notes, text)
			continue
		}
		r.Refusal = text
		if option, _ := s.message.Subject(); option != "" {
			r.Flag = cli.FlagFor(option)
		}
	}
}

// missingCharacter finds the complaint that no font has a character, whose advice is for a machine.
func missingCharacter(m words.Message) (character words.Message, missing bool) {
	causes := m.Unwrap()
	if m.Resembles(words.CharacterMissing(m, m)) {
		return words.Of(causes[0]), true
	}
	for _, cause := range causes {
		if inner, ok := errors.AsType[words.Message](cause); ok && !missing {
			character, missing = missingCharacter(inner)
		}
	}
	return character, missing
}
