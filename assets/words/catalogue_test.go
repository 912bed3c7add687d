package words

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

// An entry is a phrase as the source declares it.
type entry struct {
	phrase
	args []string // their types
	file string
}

// whole returns the statement and all the advice as one text.
func (e entry) whole(language Language) string {
	text := e.statement.in(language)
	for _, a := range e.advice {
		text += " " + a.in(language)
	}
	return text
}

func templateOf(call *ast.CallExpr) template {
	return template{textOf(call.Args[0]), textOf(call.Args[1])}
}

func sourcesIn(t *testing.T, root string) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := filepath.WalkDir(root, func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() && name != root && strings.HasPrefix(d.Name(), ".") {
			return fs.SkipDir
		}
		if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			files[name], err = parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func textOf(e ast.Expr) string {
	if sum, ok := e.(*ast.BinaryExpr); ok {
		return textOf(sum.X) + textOf(sum.Y)
	}
	text, _ := strconv.Unquote(e.(*ast.BasicLit).Value)
	return text
}

// declared returns the phrase that a node declares, if any. A label's name keeps its quotation marks.
func declared(node ast.Node) (name string, call *ast.CallExpr) {
	switch n := node.(type) {
	case *ast.ValueSpec:
		if len(n.Values) == 1 {
			call, _ = n.Values[0].(*ast.CallExpr)
		}
		return n.Names[0].Name, call
	case *ast.KeyValueExpr:
		if key, ok := n.Key.(*ast.BasicLit); ok {
			call, _ = n.Value.(*ast.CallExpr)
			return key.Value, call
		}
	}
	return "", nil
}

func catalogue(t *testing.T) map[string]entry {
	entries := map[string]entry{}
	for path, file := range sourcesIn(t, ".") {
		for node := range ast.Preorder(file) {
			name, call := declared(node)
			if call == nil || len(call.Args) < 2 { // a phrase has its two languages
				continue
			}
			e := entry{phrase: phrase{statement: templateOf(call)}, file: path}
			for _, arg := range call.Args[2:] {
				piece := arg.(*ast.CallExpr)
				e.advice = append(e.advice, advice{templateOf(piece), fmt.Sprint(piece.Fun) == "or"})
			}
			for part := range ast.Preorder(call.Fun) {
				if name, ok := part.(*ast.Ident); ok && !strings.HasPrefix(name.Name, "say") {
					e.args = append(e.args, name.Name)
				}
			}
			entries[name] = e
		}
	}
	if len(entries) < 100 {
		t.Fatalf("found only %d phrases", len(entries))
	}
	return entries
}

// placeholdersOf lists the arguments that a text prints, and the options and flags that it names.
func placeholdersOf(text string) (args []int, names []string) {
	printed, named := map[int]bool{}, map[string]bool{}
	for part := range partsOf(text) {
		if part.arg > 0 && part.text == "" {
			printed[part.arg] = true
		}
		if part.formula != "" {
			inFormula, _ := placeholdersOf(part.formula)
			for _, arg := range inFormula {
				printed[arg] = true
			}
		}
		for _, s := range part.options {
			named[string(s.option)] = true
		}
	}
	for _, flag := range regexp.MustCompile(`--[a-z-]+`).FindAllString(text, -1) {
		named[flag] = true
	}
	return slices.Sorted(maps.Keys(printed)), slices.Sorted(maps.Keys(named))
}

func TestBothLanguagesHaveEveryPhraseAndArgument(t *testing.T) {
	printable := strings.Fields(
		"int uint64 string error Message Option Square Squares Index Size Lines Limit Quoted List Sayer")
	hasWords := regexp.MustCompile(`[a-z]{3,} [a-z]{2,}`)
	for name, e := range catalogue(t) {
		var all []int
		for i, kind := range e.args {
			if all = append(all, i+1); !slices.Contains(printable, kind) {
				t.Errorf("%s takes a %s, which the printer does not know", name, kind)
			}
		}
		english, chinese := e.whole(English), e.whole(Chinese)
		englishArgs, englishNames := placeholdersOf(english)
		chineseArgs, chineseNames := placeholdersOf(chinese)
		inChinese := strings.ContainsFunc(chinese, func(r rune) bool { return unicode.Is(unicode.Han, r) })
		if name[0] == '"' { // a label declares no arguments
			all = englishArgs
		}
		switch {
		case english == "" || chinese == "" || hasWords.MatchString(english) && !inChinese:
			t.Errorf("%s is missing in one language: %q, %q", name, english, chinese)
		case !slices.Equal(englishArgs, all) || !slices.Equal(chineseArgs, all):
			t.Errorf("%s takes %d arguments, but prints %v in English and %v in Chinese",
				name, len(all), englishArgs, chineseArgs)
		case !slices.Equal(englishNames, chineseNames):
			t.Errorf("%s names %v in English and %v in Chinese", name, englishNames, chineseNames)
		}
	}
}

func TestEveryPhraseIsUsed(t *testing.T) {
	uses := map[string]int{}
	for _, file := range sourcesIn(t, "../..") {
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.SelectorExpr:
				if from, ok := n.X.(*ast.Ident); ok && from.Name == "words" {
					uses[n.Sel.Name]++
				}
			case *ast.Ident:
				if file.Name.Name == "words" {
					uses[n.Name]++
				}
			}
		}
	}
	for name := range catalogue(t) {
		if uses[name] < 2 && name[0] != '"' { // one is its declaration; the page's tests see to labels
			t.Errorf("%s is unused", name)
		}
	}
}

// Every sentence has to come from the catalogue, or it would be in one language only.
func TestNoSentenceIsMadeElsewhere(t *testing.T) {
	sentence := regexp.MustCompile(`(^| )(the|is|are|has|must|cannot) `)
	internal := []string{ // faults of the build, which no user can cause
		"a built-in font is damaged", "the built-in crown is damaged: ",
		"the theme %s has no colour for %s", "too many colours for the palette",
	}
	lists := []string{"words", "vocabulary"} // the packages of what is said, and of what is understood
	for name, file := range sourcesIn(t, "../..") {
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.BasicLit)
			if !ok || literal.Kind != token.STRING || slices.Contains(lists, file.Name.Name) {
				continue
			}
			if text := textOf(literal); sentence.MatchString(text) && !slices.Contains(internal, text) {
				t.Errorf("%s: %q", name, text)
			}
		}
	}
}

// The libraries print verdicts and the text of figures themselves, and know options only by their Go names.
func TestOnlyErrorsAndTheCommandsOwnWordsNameOptions(t *testing.T) {
	worded := []string{"faults.go", "hints.go", "explaining.go", "figures.go", "teaching.go"}
	for name, e := range catalogue(t) {
		_, options := placeholdersOf(e.whole(English))
		if slices.Contains(worded, e.file) && (len(options) > 0 || slices.Contains(e.args, "Option")) {
			t.Errorf("%s in %s names an option, which a user of the command would see by its Go name", name, e.file)
		}
	}
}

func TestTheLibrariesNameOnlyOptionsThatTheyHave(t *testing.T) {
	surface, err := os.ReadFile("../../cmd/boardfig/testdata/surface.txt")
	if err != nil {
		t.Fatal(err)
	}
	entries := catalogue(t)
	for _, library := range []string{"../../solve", "../../render"} {
		for path, file := range sourcesIn(t, library) {
			for node := range ast.Preorder(file) {
				use, ok := node.(*ast.SelectorExpr)
				if !ok || fmt.Sprint(use.X) != "words" {
					continue
				}
				_, options := placeholdersOf(entries[use.Sel.Name].whole(English))
				for _, option := range options {
					isNoField := option == "Tree.levels" || option == "solve.EmptyTiling"
					if !isNoField && !strings.Contains(string(surface), "field "+option+" ") {
						t.Errorf("%s: %s names %s", path, use.Sel, option)
					}
				}
			}
		}
	}
}
