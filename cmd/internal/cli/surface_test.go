package cli

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
)

const module = "github.com/boardfig/boardfig/"

// eachSource visits the project's Go files, tests apart, with the folder of each.
func eachSource(t *testing.T, visit func(folder string, file *ast.File)) {
	t.Helper()
	root := os.DirFS("../../..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("../../..", name), nil,
			parser.SkipObjectResolution)
		if err == nil {
			visit(path.Dir(name), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportRules(t *testing.T) {
	under := func(folder, top string) bool { return folder == top || strings.HasPrefix(folder, top+"/") }
	portable := []string{"cmd/internal/cli", "cmd/internal/fileio", "cmd/internal/checksums", "assets/words"}
	// Each layer of render may import those after it. The packages that are not listed come last.
	layers := []string{
		"render/lessons", "render", "trace", "frames", "diagram", "layout", "board", "style", "overlay", "listing",
	}
	layer := func(folder string) int {
		return cmp.Or(1+slices.Index(layers, strings.TrimPrefix(folder, "render/internal/")), 1+len(layers))
	}
	stage := func(folder string) int {
		stages := []string{"source", "table", "form", "classify"}
		return slices.Index(stages, strings.TrimPrefix(folder, "solve/notation/internal/"))
	}
	eachSource(t, func(folder string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			own, isOwn := strings.CutPrefix(imported, module)
			top, _, _ := strings.Cut(imported, "/")
			inSolve, inRender := under(folder, "solve"), under(folder, "render")
			isShared := own == "assets/words" || own == "assets/errs"
			isThirdParty := !isOwn && strings.Contains(top, ".")
			decodesText := under(folder, "solve/notation") && under(imported, "golang.org/x/text")
			knowsBoards := own == "render/internal/board" || under(own, "solve")
			isGG, isSVGo := imported == "github.com/fogleman/gg", imported == "github.com/ajstarks/svgo"
			isSystem := top == "os" || top == "net" || imported == "golang.org/x/term" || own == "render/atomicfile"
			for rule, broken := range map[string]bool{
				"solve knows nothing of drawing":       inSolve && isOwn && !under(own, "solve") && !isShared,
				"solve has the standard library":       inSolve && isThirdParty && !decodesText,
				"imports run down the layers":          inRender && under(own, "render") && layer(own) < layer(folder),
				"a layout knows nothing of boards":     folder == "render/internal/layout" && knowsBoards,
				"back ends know nothing of boards":     inRender && layer(folder) > len(layers) && under(own, "solve"),
				"only the raster package imports gg":   isGG && folder != "render/internal/raster",
				"only the svg package imports svgo":    isSVGo && folder != "render/internal/svg",
				"only the terminal touches the system": slices.Contains(portable, folder) && isSystem,
				"a stage knows no later one":           stage(folder) >= 0 && isOwn && stage(own) > stage(folder),
				"there is no cgo":                      imported == "C",
			} {
				if broken {
					t.Errorf("%s imports %s, but %s", folder, imported, rule)
				}
			}
		}
	})
}

func TestEveryOptionNamedInAMessageHasAFlag(t *testing.T) {
	option := regexp.MustCompile(`[{|&"]((?:\w*Options|Selection|Tree)\.\w+|solve\.EmptyTiling)\b`)
	named := map[words.Option]bool{}
	eachSource(t, func(folder string, file *ast.File) {
		for node := range ast.Preorder(file) {
			if text, ok := node.(*ast.BasicLit); ok && folder != "cmd/internal/cli" {
				for _, m := range option.FindAllStringSubmatch(text.Value, -1) {
					named[words.Option(m[1])] = true
				}
			}
		}
	})
	got, want := slices.Sorted(maps.Keys(flagsByGoName())), slices.Sorted(maps.Keys(named))
	if !slices.Equal(got, want) {
		t.Errorf("the table has\n%v\nbut messages name\n%v", got, want)
	}
}

func source(node ast.Node) string {
	var text strings.Builder
	if err := printer.Fprint(&text, token.NewFileSet(), node); err != nil {
		panic(err)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// exported lists a file's exported names, one a line, with their types and values.
func exported(file *ast.File) (lines []string) {
	for _, decl := range file.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			d.Body = nil
			if d.Name.IsExported() &&
				(d.Recv == nil || ast.IsExported(strings.TrimPrefix(source(d.Recv.List[0].Type), "*"))) {
				lines = append(lines, source(d))
			}
		case *ast.GenDecl:
			var last *ast.ValueSpec
			for i, spec := range d.Specs {
				if s, ok := spec.(*ast.TypeSpec); ok && s.Name.IsExported() {
					lines = append(lines, exportedType(s)...)
				}
				if s, ok := spec.(*ast.ValueSpec); ok {
					if len(s.Values) > 0 || last == nil {
						last = s
					}
					spelled := source(&ast.ValueSpec{Names: s.Names, Type: last.Type, Values: last.Values})
					if s.Names[0].IsExported() {
						spelled = strings.ReplaceAll(spelled, "iota", strconv.Itoa(i))
						lines = append(lines, fmt.Sprint(d.Tok, " ", spelled))
					}
				}
			}
		}
	}
	return lines
}

func exportedType(s *ast.TypeSpec) []string {
	structure, ok := s.Type.(*ast.StructType)
	if !ok {
		return []string{"type " + source(s)}
	}
	lines := []string{"type " + s.Name.Name + " struct"}
	for _, field := range structure.Fields.List {
		for _, name := range field.Names {
			if name.IsExported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", s.Name, name, source(field.Type)))
			}
		}
	}
	return lines
}

// What is in the list must keep working for ever: lines may be added, but none changed.
// With -update, the test adds the new lines, and still fails on any that is gone.
func TestTheSurfaceIsAsListed(t *testing.T) {
	var lines []string
	eachSource(t, func(folder string, file *ast.File) {
		if folder == "solve" || folder == "solve/notation" || folder == "render" {
			for _, line := range exported(file) {
				lines = append(lines, folder+": "+line)
				if strings.HasPrefix(line, "var ") || strings.Contains(line, "interface") {
					t.Errorf("%s exports a variable or an interface: %s", folder, line)
				}
			}
		}
	})
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	for _, cmd := range new(call).rootCommand(io.Discard, names).Commands() {
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if f.Name == "help" {
				return
			}
			line := "boardfig " + cmd.Name() + " --" + f.Name
			if f.Shorthand != "" {
				line += " -" + f.Shorthand
			}
			v, ok := f.Value.(*value)
			if !ok || f.NoOptDefVal != "" {
				lines = append(lines, line)
				return
			}
			lines = append(lines, line+" VALUE")
			for _, choice := range v.choices { // each has its own line, so that a new choice changes no old line
				lines = append(lines, line+" VALUE "+choice)
			}
		})
	}
	slices.Sort(lines)
	const list = "../../boardfig/testdata/surface.txt"
	data, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.Split(strings.TrimSpace(string(data)), "\n")
	for _, line := range missingFrom(lines, listed) {
		t.Errorf("promised, but gone or changed: %s", line)
	}
	added := missingFrom(listed, lines)
	if *update {
		all := slices.Sorted(slices.Values(slices.Concat(listed, added)))
		if err := os.WriteFile(list, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range added {
		t.Errorf("new; list it with -update if it is meant: %s", line)
	}
}

// missingFrom returns the wanted lines that are not among the others.
func missingFrom(others, wanted []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(line string) bool { return slices.Contains(others, line) })
}
