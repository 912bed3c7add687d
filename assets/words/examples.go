package words

// The example command.
var (
	ExampleUsage = say("[NAME]", "[名称]")
	AboutExample = say("List the example files, or print one", "列出示例文件，或输出其中一个")
	HelpExample  = say1[Sayer](
		"Print one of the example files that are inside the program, or save it with -o.\n"+
			"Without a name, list them.\n\n{1}",
		"输出程序自带的一个示例文件，或用 -o 把它存下来。\n不给名称时列出全部示例。\n\n{1}")
	FlagExampleOutput = say(
		"save the example as FILE; a file with other contents is not replaced",
		"把示例存为该文件；不会覆盖内容不同的已有文件")
	NoSuchExample = say2[Quoted, List](
		"there is no example called {1}; the examples are {2}", "没有名为{1}的示例；可选的有 {2}")
	ExampleNeedsName = say1[List](
		"name the example to save, which is one of {1}", "请写出要保存的示例名称，可选的有 {1}")
	ExampleWouldReplace = say1[string](
		"{1} exists and differs from the example, so it was not replaced; delete it first, or choose another name",
		"{1} 已存在，且内容与示例不同，因此没有覆盖；请先删除它，或换一个文件名")
)

// Examples says what each file in assets/examples is for.
var Examples = map[string]Message{
	"blocked-8.txt": say(
		"An 8×8 board with three blocked squares, for queens --board",
		"有三个障碍格的 8×8 棋盘，用于 queens --board"),
	"boardfig.lua": say(
		"A filter that draws figures inside Markdown, for pandoc and Quarto",
		"在 Markdown 中直接画图的过滤器，用于 pandoc 和 Quarto"),
	"four-cases.txt": say(
		"The four cases of the tromino proof as panels, for join",
		"棋盘覆盖证明的四种情形，用 join 拼成一张图"),
	"house-style.txt": say(
		"One font and one set of colours for a whole chapter, for --style",
		"整章统一的字体和配色，用于 --style"),
	"min-conflicts.txt": say(
		"The min-conflicts algorithm on four queens as frames, for join",
		"四皇后的最小冲突法，用 join 做成动画"),
}
