package words

// Inputs, outputs and progress.
var (
	StandardInput  = say("standard input", "标准输入")
	StandardOutput = say("standard output", "标准输出")

	Searching = say("searching", "正在搜索")
	Counting  = say("counting", "正在计数")
	Checking  = say("checking", "正在检查")
	Writing   = say1[Message]("writing {1}", "正在写入 {1}")
	// The task, the seconds that it has taken, and how much of it is done.
	Progress      = say2[Message, int]("{1}: {2}s", "{1}：已用 {2} 秒")
	ProgressShare = say3[Message, int, int]("{1}: {2}s, {3}%", "{1}：已用 {2} 秒，完成 {3}%")
)

// Notes and warnings.
var (
	ReadAs            = say2[Message, Sayer]("{1}: read as {2}", "{1}：识别结果为 {2}")
	Explained         = say2[Message, Sayer]("{1}, line by line:\n{2}", "{1} 的逐行说明：\n{2}")
	FaultWarning      = say1[Sayer]("fault: {1}", "错误：{1}")
	MoreFaultsWarning = say1[int]("and {1} more {1:fault|faults}", "另有 {1} 处错误")
	AtLeastMoreFaults = say1[int]("and at least {1} more {1:fault|faults}", "至少另有 {1} 处错误")
	HintWarning       = say1[Message]("hint: {1}", "提示：{1}")
	FileWarning       = say2[Message, Message]("{1}: warning: {2}", "{1}：注意：{2}")
	NotDrawn          = say2[Message, Message]("{1} has no picture: {2}", "{1} 没有画出图：{2}")
	Summary           = say4[int, int, int, int](
		"{1} files: {2} valid, {3} faulty, {4} unreadable",
		"共 {1} 个文件：{2} 个正确，{3} 个有错误，{4} 个无法识别")
	SetTheProblem = say(
		"to set the problem, give {ReadOptions.Puzzle|ReadOptions.NoneBlocked}",
		"要指定题目，请给出 {ReadOptions.Puzzle|ReadOptions.NoneBlocked}")
	WriteTheProblem = say("write the problem with {--empty}", "请用 {--empty} 写出题目")
	NotAllValid     = say1[string]("not every file is valid; see {1}", "有文件未通过检查，详见 {1}")
	DoesNotMove     = say2[Message, Message](
		"{1} does not move: an animation needs steps, but {2}",
		"{1} 是静止的：动画要有步骤，而{2}")
	StepsGrouped = say3[Message, int, int](
		"{1}: {2} steps are grouped into {3} frames",
		"{1}：{2} 步合并成了 {3} 帧",
		advise("{--max-frames|--steps} changes that", "可用 {--max-frames|--steps} 调整"))
	SearchEndsUnsolved = say("the search ends without a solution", "搜索结束，没有找到解")
	SearchEndsEarly    = say2[int, int](
		"the search ends after solution {1}, and never reaches solution {2}",
		"搜索结束时只有 {1} 个解，没有第 {2} 个")
)

// Style flags that have no effect.
var (
	UnusedWithoutPicture = say1[List]("no picture is drawn, so nothing is changed by {1}", "没有画图，所以 {1} 不起作用")
	UnusedInFigure       = say1[List]("nothing in this figure is changed by {1}", "{1} 对这幅图不起作用")
	OverlayName          = say1[string]("{Options.Show} {1}", "{Options.Show} {1}")
	NothingDivided       = say(
		"{Options.Show=quadrants} draws nothing here: only L-trominoes on a side of 2, 4, 8 and so on have "+
			"quadrants, and this board has no strips either",
		"{Options.Show=quadrants} 在这里画不出内容：只有用 L 型骨牌覆盖边长为 2、4、8 等的棋盘才分四个象限，这个棋盘也没有分成条带")
)

// The files of a class.
var (
	NotWrittenByCheck = say1[Message](
		"{1} has been edited, or check did not write it, so nothing is written; "+
			"give the output another name, or move that file away",
		"{1} 被修改过，或不是 check 写出的文件，所以这次没有写入任何文件；请给输出换个名字，或先把它移走")
	NoAnswerButOwn    = say("it is the problem or an output of this command, and not an answer", "这是题目或这次要写出的文件，不是答案")
	OwnOutputsSkipped = say1[List](
		"these were written by check itself, so they are not checked: {1}",
		"以下各项只含 check 自己写出的内容，不作检查：{1}")
	FeedbackLeftOver = say2[int, Message](
		"some old feedback files were not updated by this run ({1} in all, "+
			"the first being {2}); "+
			"look at them before you hand the feedback out",
		"有些文件与反馈同名，但这次没有更新（共 {1} 个，第一个是 {2}）；分发反馈前请先查看")
	LinkLeadsBack = say1[Message](
		"{1} is a link back to what is being marked, and is not followed again",
		"{1} 是指回正在检查的文件夹的链接，不再重复进入")
	InputIsDevice = say("it is a pipe or a device, and not a file", "这是管道或设备，不是文件")
)

// Requests that contradict themselves or lack something.
var (
	MustBeSquare = say1[Size](
		"this board must be square, not {1}; give its side",
		"这里的棋盘必须是正方形，不能是 {1}；请只给出边长")
	CountsFromOne = say1[Square](
		"there is no square {1}, since rows and columns count from 1",
		"行号和列号从 1 数起，所以没有方格 {1}",
		advise("to count from 0, give {Options.Base=0}", "要从 0 数起，请加上 {Options.Base=0}"))
	ChessSquareOffBoard = say3[string, Size, int](
		"{1} is off the {2} board, whose columns are lettered from a, and whose rows run from 1 at the bottom to {3}",
		"{1} 不在 {2} 棋盘上；各列从 a 起用字母表示，各行自下而上从 1 到 {3}")
	PlaceNeedsColor = say1[string](
		"with {PuzzleOptions.Double}, each queen needs a colour",
		"用了 {PuzzleOptions.Double}，皇后就要分黑白",
		advise("write {--place} {1}:white, or end it with :black", "请写成 {--place} {1}:white，黑皇后则以 :black 结尾"))
	BlockNeedsSize = say(
		"{--block} needs the board's side",
		"用 {--block} 时要知道棋盘的边长",
		advise("give {ReadOptions.Rows} too", "请同时给出 {ReadOptions.Rows}"))
	ChessWithoutBoard = say(
		"it does not show the board's size, which a chess name such as d4 needs",
		"其中没有棋盘，无法确定国际象棋记法所指的方格",
		advise("give {ReadOptions.Rows}", "请给出 {ReadOptions.Rows}"))
	PictureNeedsName = say1[string](
		"{1} can hold the picture of one file only; put {name} in it, as in \"feedback/{name}.png\"",
		"{1} 只能放一个文件的图；请在文件名中加上 {name}，例如 \"feedback/{name}.png\"")
	CheckHasNoSteps = say("check draws no steps; use boardfig draw", "check 不画步骤；请改用 boardfig draw")
	NeedsPicture    = say("a picture", "图片")
	OnlyACount      = say(
		"it holds only a count, and no board to draw; use boardfig check",
		"其中只有解的个数，没有可画的棋盘；请改用 boardfig check")
	BothKindsToDraw = say(
		"it holds both tilings and queens",
		"其中既有棋盘覆盖的答案，又有皇后问题的答案",
		advise("choose one kind with {ReadOptions.As}", "请用 {ReadOptions.As} 选定一种"))
	NoSuchAnswer = say2[int, int](
		"it has no answer {1}",
		"其中没有第 {1} 个答案",
		advise("{--solution} runs from 1 to {2}", "{--solution} 应在 1 到 {2} 之间"))
	CountIsNoPicture = say(
		"{--count} gives a number, not a picture",
		"{--count} 的结果是一个数，不能画成图",
		advise("write it to .txt or .json", "请写入 .txt 或 .json"),
		or("draw the solutions with {--all}", "用 {--all} 画出各个解"))
	NotFoundByBacktracking = say(
		"past the limit of 20 queens (12 with {PuzzleOptions.Double}) the solution is not found by plain "+
			"backtracking, so it has no steps",
		"超过 20 个皇后（{PuzzleOptions.Double} 时为 12）后，解不是用普通回溯法求出的，所以没有步骤",
		advise(
			"to see backtracking begin, give {--all} with {--steps} :100, or with {--tree} {--depth} 1",
			"要看回溯的开头，请用 {--all}，并加上 {--steps} :100 或 {--tree} {--depth} 1"))
	TooManySolutions = say1[Limit](
		"the gallery is past the limit of {1} boards",
		"一幅图最多排 {1} 个棋盘",
		advise("keep the first ones with {--limit}", "请用 {--limit} 只画前面几个解"),
		or("list them as text", "改为输出文本"))
	TooManyFiles = say2[int, Limit](
		"{1} files are past the limit of {2}",
		"共有 {1} 个文件，超过了 {2} 个的上限",
		advise("choose fewer steps with {--steps}", "请用 {--steps} 少选几步"),
		or("group them with {--max-frames}", "用 {--max-frames} 合并步骤"))
	ShowFirstSteps = say("{--steps} :1000 shows the first thousand", "例如 {--steps} :1000 只显示前一千步")
)

// Flags of the steps that apply to none of the outputs, and what each of them needs.
var (
	OptionWithoutSteps = say2[Option, Message](
		"{1} needs steps, but {2}; leave it out",
		"{1} 用于分步演示，而{2}；请去掉它")
	NumberedWithoutSteps = say1[Message](
		"a name with %d or {step} asks for one file for each step, but {1}; leave that out of the name",
		"文件名中的 %d 或 {step} 表示每步一个文件，而{1}；请改用普通的文件名")
	HasNoSteps                = say1[Option]("{1} has none", "用 {1} 时没有步骤")
	SeveralTilingsHaveNoSteps = say(
		"{--by} applies to one tiling, and the file has several (pick one with {--solution})",
		"{--by} 只能用于一个覆盖方案，而文件中有多个（可用 {--solution} 选一个）")

	NoSquaresToMark = say(
		"this figure has no board",
		"这幅图中没有棋盘",
		advise(
			"leave out {Options.Marks}, {Options.Arrows}, {Options.Shades}, {Options.Labels} and {Options.Braces}",
			"请去掉 {Options.Marks}、{Options.Arrows}、{Options.Shades}、{Options.Labels} 和 {Options.Braces}"))
	AppliesToNothing = say2[Option, Message](
		"{1} applies to none of the outputs; it needs {2}",
		"{1} 对所有输出都不起作用；它只适用于{2}")
	NeedsPlainName     = say("a still picture or text, with no %d or {step} in its name", "文件名不带编号的静态图片或文本")
	NeedsTextOrPicture = say("a picture, or text or JSON without {--step}", "图片，或不带 {--step} 的文本、JSON")
	NeedsDrawnSteps    = say(
		"a picture of steps: {--step}, a GIF, an .html, a name such as f-%03d.png, {--pages} or {--sheet}",
		"分步的图：{--step}、GIF、.html、f-%03d.png 这样的文件名、{--pages} 或 {--sheet}")
	NeedsCodePanel   = say("{Options.Beside=code}", "{Options.Beside=code}")
	NeedsDrawnTree   = say("a picture with {--tree} or {Options.Beside=tree}", "用 {--tree} 或 {Options.Beside=tree} 画的图")
	NeedsStill       = say("a .png, .svg or .pdf with no %d or {step} in its name", "文件名不带编号的 .png、.svg、.pdf")
	NeedsPDF         = say("a .pdf with no %d or {step} in its name", "文件名不带编号的 .pdf")
	NeedsTree        = say("{--tree}", "用 {--tree} 输出的树")
	NeedsTextOrSteps = say(
		"text, {--step}, a GIF, an .html, a name such as f-%03d.png, {--pages} or {--sheet}",
		"文本、{--step}、GIF、.html、f-%03d.png 这样的文件名、{--pages} 或 {--sheet}")
	NeedsAnySteps = say(
		"{--step}, {--tree}, {Options.Narrate}, a GIF, an .html, a name such as f-%03d.png, "+
			"{--pages} or {--sheet}",
		"分步的输出：{--step}、{--tree}、{Options.Narrate}、GIF、.html、f-%03d.png 这样的文件名、{--pages} 或 {--sheet}")
	NeedsManySteps = say(
		"{Options.Narrate}, a GIF, an .html, a name such as f-%03d.png, {--pages} or {--sheet}",
		"多步的输出：{Options.Narrate}、GIF、.html、f-%03d.png 这样的文件名、{--pages} 或 {--sheet}")
	NeedsSeveralBoards = say(
		"a picture of several boards, such as {--sheet} makes",
		"有多个棋盘的图，例如 {--sheet} 画出的分步图")
	TreeByLevel = say(
		"a tree has a node for each tile, so {--by=level} does not apply",
		"递归树中每块骨牌是一个结点，所以不能用 {--by=level}",
		advise("cut it with {--depth}", "请用 {--depth} 限制深度"))
)

// Panels, trees and costs.
var (
	PagesWritten   = say2[Message, int]("{1} has {2} {2:page|pages}", "{1} 共 {2} 页")
	BoardsTooSmall = say(
		"the tree's boards are too small to read",
		"树中的棋盘太小，看不清",
		advise("give {Options.Nodes=circles}", "请用 {Options.Nodes=circles}"),
		or("cut the tree with {Tree.levels}", "用 {Tree.levels} 限制深度"))
	NodesTooSmall = say(
		"the tree's nodes are too small to read",
		"树的结点太小，看不清",
		advise("cut the tree with {Tree.levels}", "请用 {Tree.levels} 限制深度"),
		or("make the figure larger", "把图放大"))
	MarksTooSmall = say(
		"the smallest marks cannot be told apart at this size",
		"在这个尺寸下，最小的标记难以分辨",
		advise("use a smaller board", "请改用小一些的棋盘"),
		or("make the figure larger with {Options.Width}", "用 {Options.Width} 把图放大"))
	OnlyThePath = say(
		"the whole tree does not fit beside the board, so only its current path is shown, as circles",
		"整棵树在棋盘旁放不下，所以只用圆圈画出当前路径")
	TypeTooSmall = say1[int](
		"the words are too small to read at this resolution",
		"文字在这个分辨率下太小，看不清",
		advise("give a {Options.FontSize} of {1}pt or more", "请把 {Options.FontSize} 设为 {1}pt 或更大"))
	SquaresTooSmallForText = say(
		"some numbers or labels are too small to read",
		"有些数字或标注太小，看不清",
		advise(
			"make the figure larger with {Options.Width|Options.Cell}",
			"请用 {Options.Width|Options.Cell} 把图放大"))
	TypeTooFaint = say(
		"neither dark nor light text shows well on this background",
		"在这种背景上，深色和浅色的文字都不够清楚",
		advise("give a lighter or a darker {Options.Background}", "请把 {Options.Background} 改得更浅或更深"))
	TooLongForLaTeX = say2[int, int](
		"the figure is {1} cm long, and pdfLaTeX and Acrobat take at most {2} cm",
		"图的长边有 {1} 厘米，而 pdfLaTeX 和 Acrobat 最多只接受 {2} 厘米",
		advise("give a smaller {Options.Width|Options.Cell}", "请减小 {Options.Width|Options.Cell}"),
		or("other {Options.Columns}", "调整 {Options.Columns}"),
		or("show less", "少画一些内容"))
	SVGCrowded = say(
		"the SVG has more shapes than Typst or librsvg will read",
		"这个 SVG 中的图形太多，Typst 或 librsvg 会拒绝读取",
		advise("save a PDF or a PNG", "请改存为 PDF 或 PNG"),
		or("give {Options.Numbers=none}", "使用 {Options.Numbers=none}"))
	StaleFrames = say2[int, string](
		"frames of another run are still there ({1} in all, the first being {2}), and would end up in a video; "+
			"delete them, or write to a new folder",
		"还留有以前生成的帧（共 {1} 个，第一个是 {2}），合成视频时会混进去；请删除它们，或改存到新的文件夹")
	FileContinuesFrames = say1[Message](
		"{1} would follow the last frame in a video, and is not a frame that boardfig can safely remove; "+
			"move it and any later files away, or write to a new folder",
		"{1} 紧接在最后一帧之后，合成视频时会混进去，而 boardfig 不能确定可以删除它；请把它和后面的文件移走，或改存到新的文件夹")
	ListingWithoutTags = say(
		"no line will be highlighted; end lines with a comment that has @place, @call, @return, @try, @back or @solved",
		"没有哪一行会被高亮；请在行末的注释中写上 @place、@call、@return、@try、@back 或 @solved")
	TurnsNeedDouble = say(
		"{PuzzleOptions.Turns} is for 2n queens",
		"{PuzzleOptions.Turns} 只用于 2n 皇后",
		advise("give {PuzzleOptions.Double} too", "请同时给出 {PuzzleOptions.Double}"))
	CostOptionsForQueens = say(
		"{PuzzleOptions.Double} and {PuzzleOptions.Turns} are for queens; leave them out",
		"{PuzzleOptions.Double} 和 {PuzzleOptions.Turns} 只用于皇后问题；请去掉它们")
	CostNeedsRange = say(
		"give a problem and a range of sizes, as in boardfig cost queens 4:12 or boardfig cost tromino 1:8",
		"请给出问题和从小到大的范围，例如 boardfig cost queens 4:12 或 boardfig cost tromino 1:8")
	ChartHasNoSteps = say("a chart has none", "折线图没有步骤")
)

// A problem for each student.
var (
	RandomNeedsSeed = say(
		"a random problem needs {--seed}, such as a student's number, so that it can be made again",
		"随机出题要给出 {--seed}（如学号），以便再次生成同一道题")
	SeedWithoutRandom = say(
		"{--seed} has no effect; it is for a random hole or random blocked squares",
		"{--seed} 没有起作用；它只用于随机的特殊方格或障碍格")
	WriteTile = say(
		"write its corner and its shape from 1 to 4, such as 3,3,1",
		"请写出拐角所在的行、列和形状编号（1 到 4），如 3,3,1")
	WriteLabel        = say("write a square and its text, such as 2,3:A", "请写出方格和文字，如 2,3:A")
	WriteRandomBlocks = say("write how many, such as random:8", "请写出个数，如 random:8")
)
