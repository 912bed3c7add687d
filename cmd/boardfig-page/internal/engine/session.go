package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
)

// A session is the environment of one call: its files, and a console that records its messages.
type session struct {
	memory
	language words.Language
	names    map[string]string
	progress func(task string, done float64)
	stdout   strings.Builder
	said     []notice
}

type notice struct {
	message  words.Message
	fromZero bool
}

func newSession(r Request) *session {
	return &session{memory: memory{inputs: r.Inputs}, language: r.Language, names: r.Names, progress: r.Progress}
}

// printer returns a Printer in the page's language, which may differ from the figure's.
func (f *session) printer(fromZero bool) words.Printer {
	return words.Printer{Language: f.language, FromZero: fromZero, Name: cli.FlagFor, OnPage: f.names}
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

// fillReply puts the recorded text and messages into the reply. If the call failed, its last message is the error.
func (f *session) fillReply(r *Reply) {
	r.Text, r.Notes = f.stdout.String(), []string{}
	delivered := r.Text != "" || r.Data != nil
	for i, s := range f.said {
		r.NeedsFont = r.NeedsFont || mentions(s.message, words.CharacterMissing(s.message, s.message))
		text := f.printer(s.fromZero).Say(s.message)
		if r.Code == cli.Done || delivered || i < len(f.said)-1 {
			r.Notes = append(r.Notes, text)
			continue
		}
		if mentions(s.message, words.OnlyACount) { // it has a verdict, and needs no picture
			r.Code = cli.Done
			continue
		}
		r.Error, r.CanSave = text, mentions(s.message, words.TooLargeToShow(words.Size{}))
		if option, _ := s.message.OptionAndLine(); option != "" {
			r.Flag = cli.FlagFor(option)
		}
	}
}

// mentions reports whether a message, or one inside it, has the same phrase as other.
func mentions(m, other words.Message) bool {
	return m.Resembles(other) || slices.ContainsFunc(m.Unwrap(), func(cause error) bool {
		inner, ok := errors.AsType[words.Message](cause)
		return ok && mentions(inner, other)
	})
}
