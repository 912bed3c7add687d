package words

import (
	"fmt"
	"go/ast"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// phrasesInFigures returns the phrases that a figure can show: those of the files that are meant for figures or that
// say what is wrong with an answer, and any other that the drawing code names outside an error.
func phrasesInFigures(t *testing.T) map[string]entry {
	named := map[string]bool{"HintOtherPieces": true}
	for _, folder := range []string{"trace", "frames", "diagram"} {
		for _, file := range sourcesIn(t, "../../render/internal/"+folder) {
			ast.Inspect(file, func(node ast.Node) bool {
				if call, ok := node.(*ast.CallExpr); ok && nameIn("errs", call.Fun) != "" {
					return false
				}
				named[nameIn("words", node)] = true
				return true
			})
		}
	}
	entries := catalogue(t)
	maps.DeleteFunc(entries, func(name string, e entry) bool {
		if e.file == "help.go" || e.file == "drawing.go" { // the list of lessons, and advice
			return true
		}
		return !named[name] && !slices.Contains([]string{"figures.go", "teaching.go", "faults.go", "hints.go"}, e.file)
	})
	return entries
}

// nameIn returns the name that a node selects from a package, or "".
func nameIn(pkg string, node ast.Node) string {
	if selector, ok := node.(*ast.SelectorExpr); ok && fmt.Sprint(selector.X) == pkg {
		return selector.Sel.Name
	}
	return ""
}

// oneCharacterWords are the characters that stand as words by themselves in figures.
const oneCharacterWords = "一上不与个中为也了从但作使值做先全共再减列则刚到前加占即却只右号各后向和图在块处多存它对少就层左差已带幅" +
	"并应成或才把按放数无时是有来标格次步浅深漏用由的种第算给缺而能若行被要解计让该请读这那都随需换"

func TestEveryChineseWordInAFigureIsListed(t *testing.T) {
	for name, e := range phrasesInFigures(t) {
		text := []rune(e.whole(Chinese))
		bound := JoinedToNext(string(text))
		for i, r := range text {
			inWord := bound[i] || i > 0 && bound[i-1]
			if unicode.Is(unicode.Han, r) && !inWord && !strings.ContainsRune(oneCharacterWords, r) {
				t.Errorf("%s: %c in %s is in no word of chineseWords, and is not in oneCharacterWords",
					name, r, string(text[max(i-3, 0):min(i+4, len(text))]))
			}
		}
	}
}

func TestEveryVariableInAFigureIsInAFormula(t *testing.T) {
	// L names a shape, and a is an English word.
	variable := regexp.MustCompile(`(^|[^A-Za-z'])[b-zB-HJKM-Z]($|[^A-Za-z])`)
	for name, e := range phrasesInFigures(t) {
		// Code is set as code. The checker's messages reach a figure as finished text.
		if strings.Contains(name, "Code") || e.file == "faults.go" || e.file == "hints.go" {
			continue
		}
		for part := range partsOf(e.whole(English) + " " + e.whole(Chinese)) {
			if part.arg == 0 && variable.MatchString(part.text) {
				t.Errorf("%s has a variable outside {$…$}, in %q", name, part.text)
			}
		}
	}
}
