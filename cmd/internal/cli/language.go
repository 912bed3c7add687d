package cli

import (
	"cmp"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// LanguageNamed returns the language of a tag or a locale, such as "zh-CN" or
// "zh_CN.UTF-8", and whether it is one that the program has.
func LanguageNamed(name string) (words.Language, bool) {
	name = normalize(name)
	if end := strings.IndexAny(name, "-_.@"); end >= 0 {
		name = name[:end]
	}
	switch name {
	case "en", "english", "英文":
		return words.English, true
	case "zh", "cn", "chinese", "中文":
		return words.Chinese, true
	}
	return "", false
}

var languages = named(words.English, words.Chinese)

// parseLanguage returns the current language with its error, because the error is shown in that language.
func (r *request) parseLanguage(name string) (words.Language, error) {
	if language, ok := LanguageNamed(name); ok {
		return language, nil
	}
	return r.language, languages.unknownChoice(name)
}

// languageIn finds --lang before the arguments are parsed, because parsing may print an error or
// help before it reaches that flag.
func languageIn(args []string) (language words.Language) {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		name, joined := strings.CutPrefix(args[i], "--lang=")
		if args[i] == "--lang" && i+1 < len(args) {
			name, joined = args[i+1], true
		}
		if found, ok := LanguageNamed(name); joined && ok {
			language = found
		}
	}
	return language
}

// filePrinter is for text that is saved or piped, which must not depend on the machine's language.
func (c *call) filePrinter() words.Printer {
	return words.Printer{Language: c.language, FromZero: c.style.Base == solve.FromZero, Name: FlagFor}
}

// screenPrinter is for text that the user reads on the screen.
func (c *call) screenPrinter() words.Printer {
	p := c.filePrinter()
	p.Language, p.OnPage = cmp.Or(c.language, c.env.Language), c.env.OnPage
	return p
}

// printerFor returns the printer for the text of an output.
func (c *call) printerFor(name string) words.Printer {
	if c.isScreen(name) {
		return c.screenPrinter()
	}
	return c.filePrinter()
}

func (c *call) say(m words.Message) string { return c.screenPrinter().Say(m) }

// A libraryText is text that a library can give in either language. As an argument of a message, it
// leaves the choice of language to the printer.
type libraryText func(solve.Language) string

func (text libraryText) Say(p words.Printer) string { return text(solve.Language(p.Language)) }
