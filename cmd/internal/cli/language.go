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
	name = plain(name)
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

func (a *app) languageFlag() flag {
	languages := named(words.English, words.Chinese)
	v := parsed(&a.language, func(s string) (words.Language, error) {
		if language, ok := LanguageNamed(s); ok {
			return language, nil
		}
		return a.language, languages.refuse(s)
	})
	return option("lang", "LANG", words.FlagLanguage, offering(v, languages.names...))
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

// forFiles words what is saved or piped, which must be the same on every machine.
func (a *app) forFiles() words.Printer {
	return words.Printer{Language: a.language, FromZero: a.base == solve.FromZero, Name: FlagFor}
}

// forUser words what the user reads at once.
func (a *app) forUser() words.Printer {
	p := a.forFiles()
	p.Language = cmp.Or(a.language, a.Language)
	if a.Rename != nil {
		p.Name = func(option words.Option) string { return a.Rename(FlagFor(option)) }
	}
	return p
}

func (a *app) say(m words.Message) string { return a.forUser().Say(m) }

// FlagFor returns the flag for an option that a message names.
func FlagFor(option words.Option) string { return cmp.Or(flagNames[option], string(option)) }

// flagNames has the flag for each option that a message may name.
var flagNames = map[words.Option]string{
	"BoardOptions.BlockedSymbol": "--blocked-symbol",
	"BoardOptions.Encoding":      "--encoding",
	"BoardOptions.N":             "N",
	"LessonOptions.Hole":         "--hole",
	"LessonOptions.Queens":       "--place",
	"LessonOptions.Side":         "SIZE",
	"Options.Arrows":             "--arrow",
	"Options.Background":         "--background",
	"Options.Base":               "--base",
	"Options.Beside":             "--beside",
	"Options.Code":               "--code",
	"Options.Height":             "--height",
	"Options.Nodes":              "--nodes",
	"PuzzleOptions.Turns":        "--turns",
	"Options.Caption":            "--caption",
	"Options.Cell":               "--cell",
	"Options.ColorBy":            "--color-by",
	"Options.Colors":             "--colors",
	"Options.Columns":            "--columns",
	"Options.Coords":             "--coords",
	"Options.DPI":                "--dpi",
	"Options.Font":               "--font",
	"Options.FontSize":           "--font-size",
	"Options.Language":           "--lang",
	"Options.Margin":             "--margin",
	"Options.Marks":              "--mark",
	"Options.Numbers":            "--numbers",
	"Options.Show":               "--show",
	"Options.Theme":              "--theme",
	"Options.Width":              "--width",
	"PlayOptions.Delay":          "--delay",
	"PlayOptions.Hold":           "--hold",
	"PlayOptions.Plays":          "--loop",
	"PuzzleOptions.Double":       "--double",
	"ReadOptions.All":            "--all",
	"ReadOptions.As":             "--as",
	"ReadOptions.Double":         "--double",
	"ReadOptions.Encoding":       "--encoding",
	"ReadOptions.Hole":           "--hole",
	"ReadOptions.Puzzle":         "--board",
	"ReadOptions.NoHole":         "--hole none",
	"ReadOptions.NoneBlocked":    "--block none",
	"Options.Labels":             "--label",
	"Options.NoText":             "--no-text",
	"Options.Plain":              "--plain",
	"Options.Shades":             "--shade",
	"ReadOptions.Unfinished":     "--unfinished",
	"Request.Seed":               "--seed",
	"ReadOptions.Given":          "--place",
	"ReadOptions.Require":        "--require",
	"ReadOptions.Start":          "--problem",
	"Request.Compare":            "--compare",
	"ReadOptions.Rows":           "--size",
	"Request.All":                "--all",
	"Request.Blocks":             "--block",
	"Request.Count":              "--count",
	"Request.Empty":              "--empty",
	"Request.Limit":              "--limit",
	"Request.Placed":             "--place",
	"Request.Solution":           "--solution",
	"Selection.Count":            "--steps",
	"Selection.MaxFrames":        "--max-frames",
	"Steps.By":                   "--by",
	"Options.Narrate":            "--narrate",
	"Steps.Pages":                "--pages",
	"Steps.Sheet":                "--sheet",
	"Steps.Step":                 "--step",
	"Steps.Tree":                 "--tree",
	"Tree.levels":                "--depth",
	"WriteOptions.Format":        "--format",
}
