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

// parseLanguage keeps the language as it is if the name is bad, since the refusal is said in it.
func (a *app) parseLanguage(name string) (words.Language, error) {
	if language, ok := LanguageNamed(name); ok {
		return language, nil
	}
	return a.language, languages.refuse(name)
}

// languageIn finds --lang ahead of parsing, which may fail or ask for help before
// it gets that far.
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

// filePrinter words what is saved or piped, which must be the same on every machine.
func (a *app) filePrinter() words.Printer {
	return words.Printer{Language: a.language, FromZero: a.Options.Base == solve.FromZero, Name: FlagFor}
}

// userPrinter words what the user reads at once.
func (a *app) userPrinter() words.Printer {
	p := a.filePrinter()
	p.Language, p.OnPage = cmp.Or(a.language, a.Language), a.OnPage
	return p
}

func (a *app) say(m words.Message) string { return a.userPrinter().Say(m) }
