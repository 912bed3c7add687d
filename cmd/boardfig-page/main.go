// Command boardfig-page builds boardfig as one HTML file, which needs a browser and nothing else.
// It compiles the command's core to WebAssembly, so it needs Go and boardfig's source.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render/atomicfile"
)

// mostBytes keeps the page small enough to mail.
const mostBytes = 13_000_000

func main() { os.Exit(int(run(os.Args[1:], os.Stdout, os.Stderr))) }

func run(args []string, stdout, stderr io.Writer) cli.ExitCode {
	flags := pflag.NewFlagSet("boardfig-page", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	output, fontFile := flags.StringP("output", "o", "boardfig.html", ""), flags.String("font", "", "")
	language := flags.String("lang", cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "")
	err := flags.Parse(args)

	var p words.Printer
	p.Language, _ = cli.LanguageNamed(*language)
	say := func(m words.Message) { _, _ = fmt.Fprintf(stderr, "boardfig-page: %s\n", p.Say(m)) }
	switch {
	case errors.Is(err, pflag.ErrHelp):
		_, _ = fmt.Fprintln(stdout, p.Say(words.BuilderHelp))
		return cli.Done
	case err != nil || flags.NArg() > 0:
		say(words.BuilderUsage)
		return cli.BadCall
	}
	page, err := build(*fontFile, say)
	if err != nil {
		say(words.Of(err))
		return cli.BadCall
	}
	if err := write(*output, page); err != nil {
		say(fileio.CannotWrite(*output, err))
		return cli.Unfinished
	}
	return cli.Done
}

func write(name, page string) error {
	var files atomicfile.Set
	defer files.Discard()
	if err := files.Vet(name); err != nil {
		return err
	}
	f, err := files.Create(name)
	if err != nil {
		return err
	}
	_, err = io.WriteString(f, page)
	if err := cmp.Or(err, f.Close()); err != nil {
		return err
	}
	return files.Commit()
}

// build returns the page with the given font file in it. If fontFile is "", it takes the best installed
// font that keeps the page within mostBytes.
func build(fontFile string, say func(words.Message)) (string, error) {
	var given *chineseFont
	if fontFile != "" {
		var err error
		if given, err = readFont(fontFile); err != nil {
			return "", words.About(words.Verbatim(fontFile), err)
		}
	}
	core, err := compile()
	if err != nil {
		return "", err
	}
	if given != nil {
		page, err := assemble(core, given)
		if len(page) > mostBytes {
			say(words.PageTooLarge(len(page)/1e6, mostBytes/1e6))
		}
		if !given.hasChinese {
			say(words.FontWithoutChinese(fontFile))
		}
		return page, err
	}
	for font := range installedFonts() {
		if page, err := assemble(core, font); err != nil || len(page) <= mostBytes {
			say(words.PageHasFont(font.family))
			return page, err
		}
	}
	say(words.PageHasNoFont)
	return assemble(core, &chineseFont{})
}
