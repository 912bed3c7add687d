package main

import (
	"fmt"
	"os"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"

	"github.com/boardfig/boardfig/assets/words"
)

// greetDoubleClick reports whether the program was started by a double click. If so, it says how to
// use the program, and waits for Enter. Cobra can do this too, but only partly in the user's language.
func greetDoubleClick() bool {
	cobra.MousetrapHelpText = "" // otherwise cobra would list the machine's processes a second time
	if !mousetrap.StartedByExplorer() {
		return false
	}
	fmt.Println(words.Printer{Language: systemLanguage()}.Say(words.DoubleClicked))
	_, _ = fmt.Scanln() // any input closes the window
	return true
}

// enableColor asks the console to interpret colour codes, and reports whether it will. An old one cannot.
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
