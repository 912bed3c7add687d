package main

import (
	"fmt"
	"os"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"

	"github.com/boardfig/boardfig/assets/words"
)

// greetDoubleClick tells someone who has no terminal where to go, and keeps the window open until
// they have read it. Cobra would do as much, but partly in English.
func greetDoubleClick() bool {
	cobra.MousetrapHelpText = "" // or it would list the machine's processes a second time
	if !mousetrap.StartedByExplorer() {
		return false
	}
	fmt.Println(words.Printer{Language: systemLanguage()}.Say(words.DoubleClicked))
	_, _ = fmt.Scanln() // anything will do
	return true
}

// enableColor asks the console to obey colour codes, which an old one cannot.
func enableColor(f *os.File) bool {
	var mode uint32
	handle := windows.Handle(f.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// systemLanguage is the user's display language, unless a script has set LC_ALL.
func systemLanguage() words.Language {
	if locale := os.Getenv("LC_ALL"); locale != "" {
		return firstKnown([]string{locale})
	}
	preferred, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // without them, English
	return firstKnown(preferred)
}
