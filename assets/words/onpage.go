package words

import (
	"regexp"
	"strings"
	"sync"
)

// What the page says where the command speaks of files, terminals or other commands.
var (
	pageLacksCharacter = say1[Message](
		"this page's fonts lack the character {1}; choose a font file that has it",
		"本页面的字体中没有字符 {1}；请选择含有该字符的字体文件")
	pageNeedsSize  = say("the board has no size; give a side, such as 8", "没有给出棋盘的大小；请写上边长，如 8")
	pageNeedsRange = say(
		"give a rising range of sizes, such as 4:12 for queens or 1:8 for trominoes",
		"请给出从小到大的范围，如皇后问题的 4:12 或棋盘覆盖的 1:8")
	pageOnlyACount       = say("it holds only a count, and no board to draw", "其中只有解的个数，没有可画的棋盘")
	pageTooManySolutions = say1[Limit](
		"the gallery is past the limit of {1} boards; keep the first ones with {--limit}",
		"一幅图最多排 {1} 个棋盘；请用 {--limit} 只画前面几个解")
	pageNotFoundByBacktracking = say(
		"past 20 queens, or 12 of each colour, the solution is not found by plain backtracking, so it has no steps; "+
			"use a smaller board",
		"超过 20 个皇后（黑白两色时各 12 个）后，解不是用普通回溯法求出的，所以没有步骤；请改用小一些的棋盘")
	pageLacksFont = say1[Quoted](
		"this page cannot use the fonts of your machine, such as {1}; choose the font's file",
		"本页面无法使用本机安装的字体，如{1}；请选择该字体的文件")
	pageUnitsOfTrees = say(
		"a tree has a node for each move or each square tried, and not for each solution; change {--by}",
		"搜索树的结点是一次落子或一次试探，而不是一个解；请修改 {--by}")
	pageChooseAgain      = say("a link or a reload brings no files, so choose it again", "链接或重新载入不会带上文件，请重新选择")
	pageAppliesToNothing = say1[Option]("{1} does nothing here; leave it out", "{1} 在这里不起作用；请去掉它")
)

// forPage returns the page's own wording of a message, which takes the same arguments or the first of them.
func forPage(m Message) Message {
	if own, ok := pageWordings()[m.phrase]; ok {
		m.phrase = own.phrase
	}
	return m
}

var pageWordings = sync.OnceValue(func() map[*phrase]Message {
	var none Message
	return map[*phrase]Message{
		CharacterMissing(none, none).phrase: pageLacksCharacter(none),
		TrominoNeedsSize.phrase:             pageNeedsSize,
		CostNeedsRange.phrase:               pageNeedsRange,
		OnlyACount.phrase:                   pageOnlyACount,
		TooManySolutions(0).phrase:          pageTooManySolutions(0),
		NotFoundByBacktracking.phrase:       pageNotFoundByBacktracking,
		FontNotInstalled("").phrase:         pageLacksFont(""),
		CheckTheName.phrase:                 pageChooseAgain,
		UnitsOfTrees.phrase:                 pageUnitsOfTrees,
		AppliesToNothing("", none).phrase:   pageAppliesToNothing(""),
	}
})

// A phrase is a statement and then pieces of advice, each of which may offer several ways.
type phraseJoints struct{ clause, way, joinedWay, pair *regexp.Regexp }

var joints = sync.OnceValue(func() phraseJoints {
	return phraseJoints{
		clause:    regexp.MustCompile(`; |；`),
		way:       regexp.MustCompile(`, or |，或者?`),
		joinedWay: regexp.MustCompile(`, |，`),
		pair:      regexp.MustCompile(`\{([\w.-]+)\}( or | 或 |, |、)\{([\w.-]+)\}`),
	}
})

// sayOnPage leaves out the advice that names what is not on the screen. It reports whether the
// statement itself, which stays in any case, names only what is.
func (p Printer) sayOnPage(m Message) (text string, followable bool) {
	if m.IsZero() {
		return "", true
	}
	way := joints().way
	if m.Resembles(Comma(m, m)) {
		way = joints().joinedWay
	}
	for i, clause := range cut(p.withoutAbsentPartners(forPage(m).phrase.in(p.Language)), joints().clause) {
		ways, said := cut(clause.text, way), ""
		for _, w := range ways {
			filled, ok := p.fillOnPage(w.text, m.args)
			if ok && said == "" {
				said = filled
			} else if ok {
				said += w.joint + filled
			}
		}
		if i == 0 {
			followable = said != ""
			if !followable {
				said, _ = p.fillOnPage(ways[0].text, m.args)
			}
		}
		if said != "" {
			text += clause.joint + said
		}
	}
	return text, followable
}

// withoutAbsentPartners turns "{A} or {B}" into whichever of the two is on the screen, if just one is.
func (p Printer) withoutAbsentPartners(text string) string {
	return joints().pair.ReplaceAllStringFunc(text, func(pair string) string {
		parts := joints().pair.FindStringSubmatch(pair)
		_, first := p.nameOnPage(Option(parts[1]), "")
		_, second := p.nameOnPage(Option(parts[3]), "")
		switch {
		case first == second || !isOption(parts[1]) || !isOption(parts[3]):
			return pair
		case first:
			return "{" + parts[1] + "}"
		}
		return "{" + parts[3] + "}"
	})
}

func (p Printer) fillOnPage(text string, args []any) (_ string, followable bool) {
	var out strings.Builder
	for followable = true; text != ""; {
		var next part
		next, text = firstPart(text)
		var arg any = next.option
		if next.option == "" && (next.arg == 0 || next.text != "") {
			out.WriteString(p.fill(next, args))
			continue
		}
		if next.arg > 0 {
			arg = args[next.arg-1]
		}
		var said string
		ok := true
		switch arg := arg.(type) {
		case Option:
			choice := choiceAt(text)
			if said, ok = p.nameOnPage(arg, choice); ok && choice != "" {
				text = text[1+len(choice):]
			} else {
				said, ok = p.nameOnPage(arg, "")
			}
		case error:
			said, ok = p.sayOnPage(Of(arg))
		default:
			said = p.argument(arg)
		}
		out.WriteString(said)
		followable = followable && ok
	}
	return out.String(), followable
}

// choiceAt returns the word after a space at the start of a text, which may be a choice of the option before it.
func choiceAt(text string) string {
	rest, spaced := strings.CutPrefix(text, " ")
	if !spaced {
		return ""
	}
	return rest[:len(rest)-len(strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz0"))]
}

// nameOnPage returns the name on the screen of an option, or of one of its choices. Failing that it returns the flag.
func (p Printer) nameOnPage(option Option, choice string) (name string, shown bool) {
	flag := p.flagOf(option)
	key, value, _ := strings.Cut(flag, " ") // as in "--hole none"
	if choice != "" {
		key += "=" + choice
	}
	if name, shown = p.OnPage[key]; !shown {
		return flag, false
	}
	return strings.TrimSpace(name + " " + value), true
}

// A piece is a part of a text, with the joint that stood before it.
type piece struct{ joint, text string }

func cut(text string, joint *regexp.Regexp) (pieces []piece) {
	before := append([]string{""}, joint.FindAllString(text, -1)...)
	for i, text := range joint.Split(text, -1) {
		pieces = append(pieces, piece{before[i], text})
	}
	return pieces
}
