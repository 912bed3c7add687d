package words

// Calls that cannot be parsed.
var (
	NoSuchCommand = say2[Quoted, List]("{1} is not a command; the commands are {2}", "没有{1}这个命令；可用的命令有 {2}")
	FileAsCommand = say1[string](
		"a command must come before the file; to draw its answer, run: boardfig draw {1} -o figure.png "+
			"(or use check to check it)",
		"文件名前面要写命令；要画出其中的答案，请运行 boardfig draw {1} -o figure.png（只检查对错则用 check）")
	NoSuchFlag         = say2[string, string]("{1} has no flag {2}", "{1} 没有 {2} 这个选项")
	FlagOfOtherCommand = say3[string, List, string](
		"{1} is a flag of {2}, not of {3}",
		"{1} 是 {2} 命令的选项，{3} 没有它")
	FlagNeedsValue = say2[string, string](
		"{1} needs a value ({2}) after it; put quotes round one that begins with # or a brace",
		"{1} 后面要跟一个值（{2}）；以 # 或花括号开头的值要加引号")
	QuoteBraces = say(
		`PowerShell cuts a name at a brace, unless it is in quotes, as in -o "f-{step}.png"`,
		`PowerShell 会从花括号处截断文件名，所以要加引号，如 -o "f-{step}.png"`)
	FlagMalformed   = say1[Quoted]("{1} is not a valid flag", "{1}不是选项的正确写法")
	NeedsTwoDashes  = say1[string]("-{1} needs two dashes", "-{1} 的前面要有两个短横线")
	BadValue        = say3[Option, Quoted, Message]("{1} {2}: {3}", "{1} 的值{2}有误：{3}")
	BadQuotedValue  = say2[Option, Message]("{1}: {2}", "{1} 的值有误：{2}")
	DidYouMean      = say1[string]("did you mean {1}?", "是不是想用 {1}？")
	SeeHelp         = say1[string]("see {1} --help", "用法见 {1} --help")
	ArgumentTooMany = say2[Quoted, string](
		"{1} is one argument too many for {2}; put quotes round a value that has a space, and -o before an output",
		"{2} 多了一个参数{1}；带空格的值要加引号，输出文件前要写 -o")
	ExcludeEachOther = say2[Option, Option](
		"{1} and {2} exclude each other; give one of them",
		"{1} 和 {2} 不能同时使用；请只保留一个")
	GivenTwice = say2[string, Quoted](
		"{1} is given more than once; the last value, {2}, is used",
		"{1} 出现了不止一次；以最后的值{2}为准")
)

// Values that cannot be parsed.
var (
	OneOf         = say1[List]("choose one of {1}", "可选的有 {1}")
	TakesNoValue  = say("it takes no value, except true or false", "这个选项不带值，或者只能写 true、false")
	WriteInteger  = say("write a whole number", "请写一个整数")
	NumberTooHuge = say("that number is too large; give a smaller one", "这个数太大了；请改小一些")
	AtLeast       = say1[int]("it must be {1} or more", "至少为 {1}")
	FromTo        = say2[int, int]("it must be from {1} to {2}", "应在 {1} 到 {2} 之间")
	WritePositive = say("write a number above 0, such as 300", "请写一个正数，如 300")
	WriteDuration = say(
		"write a number and its unit, such as 500ms, 1.5s or 2m",
		"请写数值和单位，如 500ms、1.5s 或 2m")
	DurationOfNothing = say("it must be longer than 0", "时间必须大于 0")
	WriteSquare       = say(
		"write a square as ROW,COL, such as 3,4 or \"(3, 4)\" in quotes, or by its chess name, such as d4",
		"方格应写成“行,列”（如 3,4，或带引号的 \"(3, 4)\"），或用国际象棋的记法（如 d4）")
	WriteArrow = say(
		"write two squares, such as 1,1:3,4, or with a colour, 1,1:3,4:red",
		"请写出用冒号隔开的两个方格，如 1,1:3,4；颜色写在再一个冒号之后")
	WriteFourColors = say1[int](
		"give four colours, one for each shape, not {1}",
		"四种形状各要一种颜色，共 4 种，而不是 {1} 种")
	WriteTwoColors = say1[int](
		"give two colours, for the light and the dark squares, not {1}",
		"要写两种颜色（先浅色格，后深色格），而不是 {1} 种")
	OrChineseSize = say(
		"or a Chinese size, such as 五号 or 小四",
		"也可以写字号，如五号、小四")
	WriteStep  = say("write a step's number, counted from 0, or the word last", "步数是从 0 起的整数，或 last")
	WriteRange = say(
		"write a range, such as 5:9, 5: or :9, or a list, such as 3,5,9",
		"请写一个范围，如 5:9、5: 或 :9，或列出各步，如 3,5,9")
	RangeBackwards = say(
		"the range ends before it begins; put the earlier step first",
		"范围的终点在起点之前；请把较早的一步写在前面")
	NotASize = say1[Quoted](
		"{1} is not a size; write a side, such as 8, or ROWSxCOLS, such as 6x9",
		"{1}不是棋盘的大小；请写边长（如 8），或“行数x列数”（如 6x9）")
	SizeTooLarge = say3[Quoted, Limit, Limit](
		"the size {1} is past the limit of {2} squares a side for a tiling, and {3} for queens; use a smaller board",
		"{1}太大了：棋盘覆盖的边长最多为 {2}，皇后问题最多为 {3}；请改用小一些的棋盘")
	SizeOfNothing = say1[Quoted](
		"a board of size {1} has no squares; each side must be 1 or more",
		"大小为{1}的棋盘没有方格；行数和列数至少为 1")
	KTooLarge = say3[int, Limit, int](
		"-k {1} is past the limit of {2} squares a side; give {3} or less",
		"-k {1} 太大了：边长最多为 {2}，即 k 最多为 {3}")
	KDisagrees = say3[int, int, Size](
		"-k {1} means a side of {2}, but the size is {3}; give one of them",
		"-k {1} 表示边长为 {2}，给出的大小却是 {3}；请只保留一个")
)

// Calls that lack something, or have too much.
var (
	QueensNeedSize = say(
		"the board has no size",
		"没有给出棋盘的大小",
		advise("give its side, such as 8", "请写上边长（如 8）"),
		or("a file with {--board}", "用 {--board} 给出棋盘文件"))
	HoleGivenTwice = say(
		"a lesson's board has one hole at most",
		"讲解图中的棋盘最多有一个特殊方格",
		advise("give {--hole} once", "{--hole} 只能出现一次"))
	UniqueAlone = say(
		"{--unique} applies only when solutions are counted or listed",
		"{--unique} 用来从各个解中去掉重复的",
		advise("give {--count|--all|--solution} too", "请同时给出 {--count|--all|--solution}"))
	NeedsBoardFile = say1[Option](
		"{1} tells how to read a board's file",
		"{1} 用来说明棋盘文件的读法",
		advise("give {--board} too", "请同时给出 {--board}"))
	DrawNeedsFile = say(
		"draw needs a file to read; name it, or give - for standard input",
		"draw 要读一个文件；请写上文件名，或用 - 表示标准输入")
	CheckNeedsFiles = say(
		"check needs files to read; name them, or give - for standard input",
		"check 至少要读一个文件；请写上文件名，或用 - 表示标准输入")
	LessonNeedsName = say(
		"name a lesson; to list them, run boardfig lesson",
		"没有指明是哪一幅示意图；单独运行 boardfig lesson 可以列出全部")
	LessonNeedsOutput = say1[string](
		"a lesson is a picture; save it with -o {1}.png, or as .svg or .pdf",
		"示意图是图片；请用 -o {1}.png 保存，也可以存为 .svg 或 .pdf")
)

// Outputs that are named wrongly.
var (
	OutputWithoutName = say(
		"-o has an empty name; give a file, or - for standard output",
		"-o 后面的文件名是空的；请写上文件名，或用 - 表示标准输出")
	UnknownExtension = say2[string, string](
		"{1} does not have one of the extensions {2}",
		"{1} 的扩展名不是 {2} 中的一种")
	EndInExtension = say("end the name in one of them", "请改用其中之一")
	NumberedFormat = say2[string, string](
		"{1} has {2} in its name, which asks for one file for each step; such files must be .png, .svg or .pdf",
		"{1} 中的 {2} 表示每步一个文件，这只适用于 .png、.svg 和 .pdf")
	FormatUnused = say1[string](
		"--format {1} applies to no output, since a file's extension picks its format; "+
			"rename the file, or leave the flag out",
		"文件的格式由扩展名决定，所以 --format {1} 不起作用；请改文件名，或去掉这个选项")
	NotForTerminal = say2[string, string](
		"a terminal cannot show a {1}; save it with -o figure.{2}",
		"终端显示不了 {1}；请用 -o figure.{2} 保存")
	WrittenTwice = say1[Message](
		"{1} would be written twice; give each -o a name of its own",
		"{1} 会被写入两次；每个 -o 的文件名应各不相同")
	OutputIsFolder = say1[string](
		"{1} is a folder; give the name of a file",
		"{1} 是文件夹；请给出文件名")
	FileAndFolder = say1[string](
		"{1} would be both a file and a folder; give one of the outputs another name",
		"{1} 既要作文件，又要作文件夹；请给其中一个输出换个名字")
	OutputIsInput = say1[string](
		"{1} is an input of this command, and would be lost; give -o another name",
		"{1} 是这次要读的文件，写入会把它覆盖掉；请给 -o 换一个文件名")
)

// Calls that could not be finished.
var (
	Interrupted = say("interrupted", "已中断")
	TimedOut    = say1[string](
		"gave up after {1}",
		"运行 {1} 后仍未完成，已停止",
		advise("allow more with {--timeout}", "请加大 {--timeout}"),
		or("ask for less", "缩小问题的规模"))
	StreamReadTwice = say(
		"it can be read only once; save one of the inputs as a file",
		"它只能读一次；请把其中一份输入存成文件")
	InputIsFolder = say("it is a folder; name a file in it", "这是文件夹；请写出其中的文件名")
	FolderIsEmpty = say("the folder has no file to check", "文件夹中没有可检查的文件")
	CannotWrite   = say3[Message, Message, Message]("cannot write {1}: {2}; {3}", "无法写入 {1}：{2}；{3}")

	CheckTheName   = say("check the name and the folder", "请核对文件名和所在的文件夹")
	FreeSomeRoom   = say("free some room, or write somewhere else", "请腾出一些空间，或换个位置保存")
	CloseProgram   = say("close the program, and try again", "请关闭那个程序后再试")
	WriteElsewhere = say(
		"give another name, or a folder that you may write in",
		"请换一个文件名，或换一个有写入权限的文件夹")
	OldFileMoved = say2[string, string](
		"the files could not all be put in place, and the old {1} could not be put back; it is safe as {2}",
		"没能写入全部文件，原来的 {1} 也没能放回原处；它现在保存在 {2}")

	DoubleClicked = say(
		"To make a figure with the mouse, double-click boardfig.html, which comes with this program.\n"+
			"This one is a command: open a terminal in this folder, and run .\\boardfig --help\n"+
			"Press Enter to close this window.",
		"想用鼠标作图，请双击随本程序提供的 boardfig.html。\n"+
			"本程序是命令行程序：请在这个文件夹中打开终端，运行 .\\boardfig --help\n"+
			"按回车键关闭此窗口。")
)

// What the operating system reports.
var (
	SystemSays       = say1[string]("{1}", "系统报告 {1}")
	NoSuchFile       = say("no such file or directory", "文件或文件夹不存在")
	PermissionDenied = say("permission denied", "没有访问权限")
	FileInUse        = say("another program has it open", "文件正被别的程序占用")
	DiskFull         = say("no space left on device", "磁盘空间不足")
	FileTooLarge     = say("file too large", "文件超过了允许的大小")
	ReadOnlyDisk     = say("read-only file system", "磁盘是只读的")
	NotAFolder       = say("a part of its path is not a folder", "路径中有一段不是文件夹")
	IsAFolder        = say("it is a folder", "这是文件夹")
	BadFileName      = say("the name is too long, or not allowed", "文件名太长，或含有不允许的字符")
	LinksLoop        = say("its symbolic links go round in a loop", "符号链接形成了循环")
	TooManyOpen      = say("too many open files", "打开的文件太多")
	DeviceBusy       = say("device or resource busy", "设备或资源正忙")
	DeviceFailed     = say("input/output error", "设备读写出错")
	PipeClosed       = say("the program that reads the pipe has closed it", "管道的另一端已关闭")
)
