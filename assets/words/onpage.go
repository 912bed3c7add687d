package words

import "sync"

// The page's own wording of messages in which the command refers to files, terminals or other commands.
var (
	pageLacksCharacter = say1[Message](
		"this page's fonts lack the character {1}; choose a font file that has it",
		"本页面的字体中没有字符 {1}；请选择含有该字符的字体文件")
	pageNeedsSize  = say("the board has no size; give a side, such as 8", "没有给出棋盘的大小；请写上边长，如 8")
	pageNeedsRange = say(
		"give a range of sizes from small to large, such as 4:12 for queens or 1:8 for trominoes",
		"请给出从小到大的范围，如皇后问题的 4:12 或棋盘覆盖的 1:8")
	pageOnlyACount       = say("it holds only a count, and no board to draw", "其中只有解的个数，没有可画的棋盘")
	pageTooManySolutions = say1[Limit](
		"the gallery is past the limit of {1} boards",
		"一幅图最多排 {1} 个棋盘",
		advise("keep the first ones with {--limit}", "请用 {--limit} 只画前面几个解"))
	pageNotFoundByBacktracking = say(
		"past 20 queens, or 12 of each colour, the solution is not found by plain backtracking, so it has no steps; "+
			"use a smaller board",
		"超过 20 个皇后（黑白两色时各 12 个）后，解不是用普通回溯法求出的，所以没有步骤；请改用小一些的棋盘")
	pageLacksFont = say1[Quoted](
		"this page cannot use the fonts of your machine, such as {1}; choose the font's file",
		"本页面无法使用本机安装的字体，如{1}；请选择该字体的文件")
	pageUnitsOfTrees = say(
		"a tree has a node for each move or each square tried, and not for each solution",
		"搜索树的结点是一次落子或一次试探，而不是一个解",
		advise("change {--by}", "请修改 {--by}"))
	pageChooseAgain      = say("the page does not have this file, so choose it here", "页面中没有这个文件，请在这里选择它")
	pageAppliesToNothing = say1[Option]("{1} does nothing here; leave it out", "{1} 在这里不起作用；请去掉它")
)

// forPage returns the message in the page's own wording, if there is one. The arguments stay the same,
// though the page's phrase may use only the first of them.
func forPage(m Message) Message {
	if own, ok := pageWordings()[m.phrase]; ok {
		m.phrase = own.phrase
	}
	return m
}

// pageWordings maps a phrase of the command to the one that replaces it on the page.
var pageWordings = sync.OnceValue(func() map[*phrase]Message {
	var none Message
	return map[*phrase]Message{
		CharacterMissing(none, none).phrase: pageLacksCharacter(none),
		TilingNeedsSize("").phrase:          pageNeedsSize,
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
