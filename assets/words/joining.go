package words

// The join command, files of calls and style files.
var (
	Joining       = say("drawing the lines", "正在绘制各行")
	JoinNeedsFile = say(
		"join needs a file with one command on each line, or - for standard input",
		"join 需要一个文件，每行一条命令；用 - 表示标准输入")
	JoinNeedsOutput = say(
		"join makes a picture; name a file for it, such as -o panels.png or -o steps.gif",
		"join 的结果是图片；请指定输出文件，如 -o panels.png 或 -o steps.gif")
	NoCalls = say(
		"it has no commands; write one on each line, such as: queens 4 --caption \"A solution\"",
		"里面没有命令；请每行写一条，如 queens 4 --caption “一个解”")
	InFile        = say2[Message, Lines]("{1}, {2}", "{1} {2}")
	CallsTooLarge = say1[Limit](
		"it is larger than the limit of {1} MiB; split it into several files",
		"超过了 {1} MiB 的上限；请拆成几个文件")
	TooManyCalls = say1[Limit](
		"it has more than the limit of {1} lines; split it into several files",
		"超过了 {1} 行的上限；请拆成几个文件")
	TooMuchToJoin = say1[Limit](
		"the boards have more than the limit of {1} squares in all; use fewer lines or smaller boards",
		"各棋盘的方格总数超过了 {1} 的上限；请减少行数，或改用小一些的棋盘")
	QuoteLeftOpen = say1[Quoted](
		"the quotation that begins with {1} is not closed; end it with the matching mark, "+
			"before a space or the end of the line",
		"从{1}开始的引号没有闭合；请补上配对的引号，其后应是空格或行尾")
	LineHasOutput = say(
		"a line has no output of its own; leave out -o and --format, and give them to join",
		"每一行没有自己的输出；请去掉 -o 和 --format，把它们写在 join 命令上")
	FlagOfTheJoin = say1[string](
		"--{1} applies to the whole animation; give it to join, and not to a line",
		"--{1} 作用于整体；请把它写在 join 命令上，而不是某一行上")
	WrongEncoding = say2[Lines, string](
		"{1} is not {2} text",
		"{1}不是 {2} 编码的文本",
		advise("save the file as UTF-8", "请把文件另存为 UTF-8"),
		or("name its encoding with {--encoding}, such as gbk or cp1252", "用 {--encoding} 指明编码（如 gbk、cp1252）"))
	EncodingWithoutFile = say(
		"{--encoding} tells how to read a text file, but this command reads none; leave it out",
		"{--encoding} 用来说明文本文件的编码，而这条命令不读取任何文件；请去掉它")
	TooManyLinesForSheet = say2[int, Limit](
		"{1} lines are past the limit of {2} panels in one picture",
		"共有 {1} 行，而一幅图最多排 {2} 幅子图",
		advise("choose fewer with {--steps}", "请用 {--steps} 少选几行"),
		or("write them as {--pages}", "用 {--pages} 分页"),
		or("save them as a GIF", "改存为 GIF"))
	LineIsJoin = say(
		"a line cannot be a join; put that file's lines here instead",
		"某一行不能又是 join；请把那个文件的各行直接写在这里")
	LineMakesNoPicture = say(
		"this command makes no picture; each line must draw one, with tromino, tile, queens, draw, lesson or cost",
		"这条命令不产生图片；每一行都应是能出图的 tromino、tile、queens、draw、lesson 或 cost 命令")
	LineReadsStream = say(
		"a line cannot read standard input or a pipe; save the input as a file",
		"某一行不能读取标准输入或管道；请先把输入存成文件")
	LineSizeUnused = say(
		"its own size has no effect, since all lines must fit join's --width or --height",
		"这一行自己的尺寸不起作用，因为各行都要适应 join 的 --width 或 --height")
	LineDPIUnused = say(
		"its resolution differs from another line's or from join's, but all lines must have the same one",
		"这一行的分辨率与其他行或 join 的不同，而各行只能用同一个分辨率",
		advise("give {--dpi} to join", "请把 {--dpi} 写在 join 上"))
	NotAStyleFlag = say1[Quoted](
		"{1} is not a style flag, so it cannot be in a style file; put it on the command line",
		"{1}不是样式选项，而样式文件中只能写样式选项；其余内容请写在命令行上")
	StyleInStyle = say(
		"a style file cannot name another; put that file's flags here instead",
		"样式文件不能再引用别的样式文件；请把那些选项直接写在这里")
	OffEveryBoard = say2[Square, Size](
		"the square {1} is on none of the boards, of which the largest is {2}; name another",
		"方格 {1} 不在任何一个棋盘上（最大的棋盘是 {2}）；请换一格")
	MoreLineWarnings = say1[int]("and {1} more {1:message|messages} about the lines", "另有 {1} 条关于各行的消息")
)
