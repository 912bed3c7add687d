package cli

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardfig/boardfig/cmd/internal/fileio"
)

// An output's name may have a placeholder, and then stands for many files.
var (
	stepPlaceholder = whenNeeded(`%d|%0\d{1,2}d|\{step\}`) // takes the number of a step
	namePlaceholder = whenNeeded(`\{name\}`)               // takes the name of an input of check
)

func (o output) isPerStep() bool  { return stepPlaceholder().MatchString(o.name) }
func (o output) isPerInput() bool { return namePlaceholder().MatchString(o.name) }

// fileForStep returns the name of the file for step n. It pads {step} to the width of the last number.
func (o output) fileForStep(n, last int) string {
	return stepPlaceholder().ReplaceAllStringFunc(o.name, func(placeholder string) string {
		if placeholder == "{step}" {
			return fmt.Sprintf("%0*d", len(strconv.Itoa(last)), n)
		}
		return fmt.Sprintf(placeholder, n)
	})
}

// fileForInput returns the name of the file for an input, given that input's entry in feedbackNames.
func (o output) fileForInput(name string) string {
	return namePlaceholder().ReplaceAllLiteralString(o.name, name)
}

// matchingFiles returns the existing files that the output's name could stand for. A name
// without a placeholder is returned whether it exists or not.
func (o output) matchingFiles(files *fileio.Files) []string {
	placeholder, filling := stepPlaceholder(), `\d+`
	if o.isPerInput() {
		placeholder, filling = namePlaceholder(), `.+`
	}
	var find func(name string) []string
	find = func(name string) (found []string) {
		if !placeholder.MatchString(name) {
			return []string{name}
		}
		parts := placeholder.Split(fileio.EscapeName(filepath.Base(name)), -1)
		for i := range parts {
			parts[i] = regexp.QuoteMeta(parts[i])
		}
		pattern := regexp.MustCompile("^" + strings.Join(parts, filling) + "$")
		for _, folder := range find(filepath.Dir(name)) { // the folder's name may have placeholders too
			for _, entry := range files.Names(folder) {
				if pattern.MatchString(fileio.EscapeName(entry)) {
					found = append(found, filepath.Join(folder, entry))
				}
			}
		}
		return found
	}
	return find(filepath.Clean(o.name))
}

func (s submission) shortName() string {
	return safeFileName(stem(path.Base(strings.ReplaceAll(s.name, `\`, "/"))))
}

// inputExtensions are the endings that name a type of file. Any other ending, as in 2023.01.王小明 or zhang.san,
// may be the student's name.
var inputExtensions = strings.Fields(`
	txt text out output stdout err stderr log lst ans answer res result sol dat data in input tmp bak
	csv tsv json jsonl xml yaml yml md markdown tex htm html rtf doc docx odt wps xls xlsx ods pdf
	png jpg jpeg gif bmp svg zip rar 7z tar gz tgz
	c cc cpp cxx h hpp cs go java class jar js ts py ipynb m r rb rs kt pl hs ml lisp scala sh bat exe`)

// stem returns a file's name or path without its extension.
func stem(name string) string {
	ending := path.Ext(name)
	if !slices.Contains(inputExtensions, strings.ToLower(strings.TrimPrefix(ending, "."))) {
		return name
	}
	return strings.TrimSuffix(name, ending)
}

// feedbackNames returns what {name} stands for with each input. That is the file's name without its extension.
// The names of its folders are included if the file is in a student's own folder, or if two files have
// the same name. Names that differ only in case count as the same, as they do on Windows and macOS.
func feedbackNames(inputs []submission) []string {
	names, uses := make([]string, len(inputs)), map[string]int{}
	for i, input := range inputs {
		names[i] = input.shortName()
		uses[strings.ToLower(names[i])]++
	}
	isShort := func(i int) bool { return uses[strings.ToLower(names[i])] == 1 && !inputs[i].inOwnFolder }
	taken := map[string]bool{}
	for i, name := range names {
		if isShort(i) {
			taken[strings.ToLower(name)] = true
		}
	}
	for i := range names {
		if isShort(i) {
			continue
		}
		long := safeFileName(stem(inputs[i].name))
		names[i] = long
		for n := 2; taken[strings.ToLower(names[i])]; n++ {
			names[i] = long + "-" + strconv.Itoa(n)
		}
		taken[strings.ToLower(names[i])] = true
	}
	return names
}

// deviceName matches what Windows takes for a device, whatever the extension.
var deviceName = whenNeeded(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// safeFileName turns any text into a file name that is valid on every system, and cannot refer to another folder.
func safeFileName(name string) string {
	const longest = 180 // bytes; most file systems allow 255
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, fileio.EscapeName(name))
	name = strings.Trim(strings.ToValidUTF8(name[max(len(name)-longest, 0):], ""), ".- ")
	if deviceName().MatchString(name) {
		return "_" + name
	}
	return cmp.Or(name, "_")
}
