// Package web holds the scripts and style sheets of the HTML player, whose step controls the web page shares.
// It also has the helpers that build a self-contained HTML file. It is not a stable API.
package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

//go:embed *.js *.css *.html
var own embed.FS

// Read returns a file from the first of the folders that has it, or else from this package.
func Read(name string, folders ...fs.FS) (text string, err error) {
	for _, folder := range append(folders, own) {
		var data []byte
		if data, err = fs.ReadFile(folder, name); err == nil {
			return string(data), nil
		}
	}
	return "", err
}

// Script bundles a module and all that it imports into one script, because a browser cannot load modules
// from a file: address. The modules then share one scope, so no two may declare the same top-level name.
func Script(name string, folders ...fs.FS) (string, error) {
	importLine := regexp.MustCompile(`(?m)^import \{[^}]*\} from "([^"]+)";\n`)
	exportOrJSDoc := regexp.MustCompile(`(?m)^export |^[ \t]*/\*\*([^*]|\*[^/])*\*/\n`)
	var text strings.Builder
	seen := map[string]bool{}
	var add func(name string) error
	add = func(name string) error {
		if seen[name] {
			return nil
		}
		seen[name] = true
		source, err := Read(name, folders...)
		if err != nil {
			return err
		}
		for _, imported := range importLine.FindAllStringSubmatch(source, -1) {
			if err := add(path.Base(imported[1])); err != nil {
				return err
			}
		}
		text.WriteString(exportOrJSDoc.ReplaceAllString(importLine.ReplaceAllString(source, ""), ""))
		return nil
	}
	err := add(name)
	return text.String(), err
}

// Policy returns a content security policy that allows one script and one style sheet, and no
// network request. The text more is appended to the script-src directive.
func Policy(script, style, more string) string {
	return "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " + digest(style) +
		"; script-src " + digest(script) + more
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// Fill returns an HTML file: the template with each "{{.Name}}" replaced, without escaping, by the text that
// follows that name in namesAndTexts. The file begins with a byte-order mark, since nothing else overrides a server
// that declares another charset. Fill avoids text/template, which keeps the linker from dropping unused methods.
func Fill(template string, namesAndTexts ...string) string {
	pairs := slices.Clone(namesAndTexts)
	for i := 0; i < len(pairs); i += 2 {
		pairs[i] = "{{." + pairs[i] + "}}"
	}
	return "\ufeff" + strings.NewReplacer(pairs...).Replace(template)
}

// InScript escapes JSON for a script element, so that it can neither close the element nor open a comment in it.
func InScript(json string) string {
	return strings.NewReplacer("</", `<\/`, "<!", `\u003c!`).Replace(json)
}
