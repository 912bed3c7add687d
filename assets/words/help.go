package words

// The headings of help.
var (
	UsageHeading    = say("Usage:", "用法：")
	ExamplesHeading = say("Examples:", "示例：")
	CommandsHeading = say("Commands:", "命令：")
	FlagsHeading    = say("Flags:", "选项：")
	ProblemHeading  = say("Problem:", "题目：")
	BoardHeading    = say("Board:", "棋盘：")
	ResultHeading   = say("Result (by default, one solution):", "结果（默认求一个解）：")
	InputHeading    = say("Input:", "输入：")
	OutputHeading   = say("Output:", "输出：")
	StyleHeading    = say("Style:", "外观：")
	StepsHeading    = say(
		"Steps (-o a.gif animates; -o f-%03d.png or \"f-{step}.png\" writes a file a step):",
		"分步演示（-o a.gif 生成动画；-o f-%03d.png 或 \"f-{step}.png\" 每步存一个文件）：")
	MoreHelp = say1[string](
		"{1} COMMAND --help tells more about each.",
		"各命令的详细用法见 {1} <命令> --help。")
	CommandUsage   = say("COMMAND", "<命令>")
	FlagsUsage     = say("[flags]", "[选项]")
	SizeUsage      = say("[SIZE]", "[大小]")
	QueensUsage    = say("[N]", "[N]")
	FileUsage      = say("FILE", "<文件>")
	FilesUsage     = say("FILE...", "<文件>...")
	LessonUsage    = say("NAME [SIZE]", "<名称> [大小]")
	HelpTopicUsage = say("[COMMAND]", "[命令]")
)

// The help of each command: one line for the list of commands, and a longer text for its own page.
var (
	AboutBoardfig = say(
		"Solve and draw tromino coverings and queens problems",
		"求解棋盘覆盖和皇后问题，并画成图")

	AboutTromino = say("Cover a board with L-trominoes", "用 L 型骨牌覆盖棋盘")
	HelpTromino  = say(
		"Cover a board with L-trominoes. SIZE is a side (8) or ROWSxCOLS (6x9).\n"+
			"A side of 2^k is covered by divide and conquer, and numbered as in the textbook.\n"+
			"Without --hole, a board that needs a hole has it at the top left.\n"+
			"--board FILE gives a region of any shape. For other pieces, see boardfig tile.",
		"用 L 型骨牌覆盖棋盘。大小可以写边长（8），也可以写行数和列数（6x9）。\n"+
			"边长为 2^k 时用分治法求解，骨牌编号与教材一致。\n"+
			"不写 --hole 时，若棋盘需要特殊方格，就放在左上角。\n"+
			"任意形状的区域用 --board FILE 给出；其他骨牌见 boardfig tile。")
	AboutTile = say("Cover any region with dominoes, pentominoes or other pieces", "用多米诺、五格骨牌或其他骨牌覆盖任意区域")
	HelpTile  = say(
		"Cover a board with the pieces of --pieces, which may turn and flip; without it, with L-trominoes.\n"+
			"SIZE is a side (8) or ROWSxCOLS (6x9); --board FILE gives a region of any shape.\n"+
			"A piece is l-tromino, straight-tromino, domino, monomino, a letter and a size (T4, P5),\n"+
			"or a drawing ('#.#/###'); tetrominoes and pentominoes stand for all of that size.",
		"用 --pieces 给出的骨牌覆盖棋盘，骨牌可以旋转、翻转；不写时用 L 型骨牌。\n"+
			"大小可以写边长（8），也可以写行数和列数（6x9）；任意形状的区域用 --board FILE 给出。\n"+
			"骨牌可以写 l-tromino、straight-tromino、domino、monomino，字母加格数（T4、P5），\n"+
			"或图样（'#.#/###'）；tetrominoes 和 pentominoes 表示全部四格骨牌和全部五格骨牌。")
	AboutQueens = say("Place N queens, or N white and N black", "求解 N 皇后或 2n 皇后问题")
	HelpQueens  = say(
		"Place N queens so that none attacks another, or with --double N white and N black.\n"+
			"Solutions come in the order that plain backtracking meets them.",
		"放置 N 个互不攻击的皇后；加上 --double 则放置黑白皇后各 N 个。\n"+
			"各个解按回溯法找到的先后排列。")
	AboutDraw = say("Draw an answer that another program printed", "把别的程序输出的答案画成图")
	HelpDraw  = say(
		"Draw an answer that another program printed: a grid of tile ids, or queens.\n"+
			"Prompts, brackets and table rules round it are skipped. Faults are marked.\n"+
			"FILE may be - for standard input.",
		"把别的程序输出的答案（骨牌编号矩阵，或皇后的摆法）画成图，并标出错误。\n"+
			"提示语、括号和表格线不必删去。文件写成 - 表示标准输入。")
	AboutCheck = say("Check answers that other programs printed", "检查别的程序输出的答案")
	HelpCheck  = say(
		"Check answers that other programs printed, name each fault, and hint at the bug.\n"+
			"FILE may be a folder. An output with {name} in its name is written for each file.\n"+
			"Any valid answer passes. Exits 0 if all are valid, 1 on a fault, 2 on an unreadable file.",
		"检查别的程序输出的答案，指出每处错误，并提示可能的原因。任何正确的答案都能通过。\n"+
			"可以给出文件夹；输出的文件名中有 {name} 时，每个文件各写一份。\n"+
			"退出码：全部正确为 0，有错误为 1，有文件无法识别为 2。")
	AboutLesson = say("Draw a stock teaching figure", "画现成的教学示意图")
	HelpLesson  = say1[Sayer]("Draw a stock teaching figure\n\n{1}", "画现成的教学示意图\n\n{1}")
	AboutHelp   = say("Show how to use a command", "显示命令的用法")

	AboutCompletion = say("Print a script that completes commands in a shell", "输出 shell 的自动补全脚本")
	AboutShell      = say1[string]("Print the completion script for {1}", "输出 {1} 的自动补全脚本")
	HelpShell       = say3[string, string, string](
		"Print the completion script for {1}. To use it in every new shell, add this line to {2}:\n\n  {3}",
		"输出 {1} 的自动补全脚本。要在每次打开终端时启用，请把下面这一行加到 {2} 中：\n\n  {3}")
)

// The lessons.
var (
	AboutShapes    = say("the four orientations of an L-tromino", "L 型骨牌的四种形状")
	AboutInduction = say("the coverings for k = 0 to 3 in a row", "归纳证明：k 从 0 到 3 的覆盖方案")
	AboutDivide    = say(
		"the board, its quadrants, the centre tile, the four smaller problems",
		"分治的一步：原棋盘、四个子棋盘、中央的骨牌、四个子问题")
	AboutAttacks   = say("the lines that one queen attacks", "一个皇后的攻击范围")
	AboutDiagonals = say("row + col and row - col, which number the diagonals", "用行列之和、行列之差给斜线编号")
)

// The flags of a problem and its result.
var (
	FlagK             = say("a side of 2^K, in place of the size", "边长为 2^K，可代替大小")
	FlagHole          = say("the special square, such as 3,4 or d4", "特殊方格，如 3,4 或 d4")
	FlagEmptyBoard    = say("the problem without its answer", "只画题目，不求解")
	FlagDouble        = say("2n queens: N white and N black", "2n 皇后：黑白皇后各 N 个")
	FlagBoard         = say("rows of 1 (free) and 0 (blocked), or . and #", "棋盘文件：1 可放、0 为障碍，或用 . 和 #")
	FlagBlockedSymbol = say("which of the board's two symbols is blocked", "棋盘文件中表示障碍格的符号")
	FlagBlock         = say("block a square, or none; may repeat", "把一格设为障碍，none 表示没有；可多次给出")
	FlagEncoding      = say(
		"the encoding of the text files that are read, if not UTF-8; answers and boards in GBK do not need it",
		"所读文本文件的编码；UTF-8 不必指明，GBK 编码的答案和棋盘也不必指明")
	FlagPlace         = say("a given queen, white or black with --double", "预先放好的皇后；--double 时注明 white 或 black")
	FlagLessonQueen   = say("a queen; may repeat", "皇后的位置；可多次给出")
	FlagCount         = say("the number of solutions", "解的个数")
	FlagSolution      = say("the I-th solution, from 1", "第 I 个解，从 1 数起")
	FlagAll           = say("every solution; as a picture, a gallery", "全部的解；画图时排在同一幅图中")
	FlagLimit         = say("the first M solutions", "前 M 个解")
	FlagUnique        = say("leave out turns and mirrors of earlier solutions", "旋转、翻转后相同的解只算一个")
	FlagEmptyPosition = say("the position as given, unsolved", "只画给定的局面，不求解")

	FlagAs         = say1[List]("how it is written: {1}", "答案的形式：{1}")
	FlagSize       = say("the board that the answer must fit", "题目中棋盘的大小")
	FlagHoleWanted = say("where a hole must be, or none; may repeat", "题目中特殊方格的位置，可多次给出；none 表示没有")
	FlagExplain    = say("show each line of the file, with how it was read and why", "逐行显示文件的内容，以及每行被识别成什么、为什么")
	FlagPick       = say("only the I-th answer of several", "有多个答案时，只画第 I 个")
	FlagRequire    = say(
		"method: made by divide and conquer; order: in the textbook's order too",
		"method 要求是分治法的结果；order 还要求顺序与教材相同")
	FlagProblem   = say("the problem, as JSON that --empty wrote", "题目：用 --empty 写出的 JSON 文件")
	FlagCompare   = say("draw a right answer beside it", "在旁边画出正确答案以作对照")
	FlagAllWanted = say("the file must hold every solution", "要求文件列出全部的解")
)

// The flags of every command.
var (
	FlagOutput = say1[string](
		"a file to write: {1}; may repeat. Safer than > in PowerShell",
		"输出文件：{1}；可多次给出。PowerShell 中不要用 >")
	FlagFormat   = say1[List]("the format of standard output: {1}", "标准输出的格式：{1}")
	FlagBase     = say("count rows and columns from 1 (the default) or 0", "行号、列号从 1（默认）还是从 0 数起")
	FlagLanguage = say("en or zh; without it, only messages follow the locale", "en 或 zh；不写时，只有提示信息跟随系统语言")
	FlagTimeout  = say("give up after this long, such as 30s", "超过这个时间就停止，如 30s")
	FlagQuiet    = say("print no notes or progress", "不显示说明和进度")
	FlagHelp     = say("show this help", "显示本帮助")
	FlagVersion  = say("show the version", "显示版本号")

	FlagNoDescriptions = say("complete without describing each choice", "补全时不显示各项的说明")
)

// The style flags.
var (
	FlagWidth      = say("the width of the whole figure, such as 8cm, 3in or 600px", "整幅图的宽度，如 8cm、3in、600px")
	FlagCell       = say("a square's side, in pixels or as 6mm, in place of --width", "方格的边长（像素数，或如 6mm），可代替 --width")
	FlagStyle      = say("a file of style flags; flags in the call override them", "写有外观选项的样式文件；命令行上的选项优先")
	FlagSquares    = say("the two colours of a queens board", "皇后棋盘的浅色格和深色格的颜色")
	FlagAccent     = say("the colour of highlights and marks, in place of purple", "强调色，代替默认的紫色")
	FlagDPI        = say("pixels to the inch (300; 96 with a size in px)", "每英寸的像素数（默认 300；大小用像素时为 96）")
	FlagMargin     = say("the space round the figure, in pixels", "四周的留白（像素）")
	FlagBare       = say("no margin, coordinates or numbers", "不要留白、坐标和编号")
	FlagCoords     = say("coordinates: numbers, chess or none", "坐标：numbers（数字）、chess（国际象棋记法）、none")
	FlagNumbers    = say("tile ids: auto, tile, cell or none", "骨牌编号：auto、tile（每块一个）、cell（每格一个）、none")
	FlagTheme      = say("light, dark, print (hatched greys) or outline", "light、dark、print（灰度加纹理）或 outline（线稿）")
	FlagColors     = say("the colours of shapes 1 to 4: hex or CSS names", "形状 1 到 4 的颜色：十六进制值或 CSS 颜色名")
	FlagBackground = say("a colour, or none for transparent", "背景色；none 表示透明")
	FlagColorBy    = say("colour tiles by orientation, depth or order", "着色依据：orientation（形状）、depth（深度）、order（先后）")
	FlagFill       = say(
		"colour the squares: chequer, rows:K, columns:K, diagonals:K, antidiagonals:K, or a file of values",
		"给方格染色：chequer、rows:K、columns:K、diagonals:K、antidiagonals:K，或一个数值文件")
	FlagCaption  = say("text under the figure", "图下方的标题")
	FlagMath     = say("set $…$ as mathematics in captions, labels and braces", "把标题、标签和花括号文字中的 $…$ 排成公式")
	FlagBrace    = say("measure a run of squares along an edge", "用花括号标出棋盘边上的一段方格")
	FlagFont     = say("sans, serif, an installed family, or a font file", "sans、serif、本机字体的名称（如宋体），或字体文件")
	FlagFontSize = say("the size of captions and labels (10pt)", "标题和说明文字的字号，如 10pt（默认）、五号")
	FlagShow     = say1[List]("overlays: {1}", "附加标注：{1}")
	FlagMark     = say("frame a square", "给一格加框")
	FlagArrow    = say("point from one square to another; takes :COLOR", "从一格指向另一格的箭头；可加 :颜色")
)

// The flags of steps.
var (
	FlagBy        = say1[List]("the unit of a step: {1}", "每一步的单位：{1}")
	FlagNarrate   = say("say each step in words", "给每一步配上解说")
	FlagStep      = say("one step, from 0, or last", "只要第 N 步，从 0 算起；last 表示最后一步")
	FlagSteps     = say("only these steps, or a list: 3,5,9", "只取这些步骤；也可列出，如 3,5,9")
	FlagSheet     = say("the steps as panels of one figure", "把各步排成一幅分步图")
	FlagColumns   = say("panels across a sheet or gallery", "一幅图有多个棋盘时，每行排几个")
	FlagPages     = say("a PDF with a page for each step", "每步一页的 PDF")
	FlagTree      = say("the recursion or search tree", "递归树或搜索树")
	FlagDepth     = say("cut the tree below this depth", "树只画到这个深度")
	FlagDelay     = say("a step's time in an animation (500ms, or time to read)", "动画中每步的时长（默认 500ms，有解说时按阅读所需）")
	FlagHold      = say("the last frame's time (2s)", "最后一帧的时长（默认 2s）")
	FlagLoop      = say("how often an animation plays (0: for ever)", "动画播放的遍数（0 表示一直循环）")
	FlagMaxFrames = say("group steps into so many frames (1000 for a GIF)", "把各步合并成这么多帧（GIF 默认 1000）")
)

// Panels, trees and costs.
var (
	FlagHeight = say("the figure's height; with --width too, the figure fills that box", "图的高度；与 --width 同用时填满该区域")
	FlagBeside = say1[List]("panels beside each step: {1}", "在每一步旁边显示：{1}")
	FlagCode   = say(
		"your own listing, tagged @place @call @return @try @back @solved",
		"自己的代码，用 @place @call @return @try @back @solved 标记行")
	FlagNodes       = say1[List]("how a tree's nodes are drawn: {1}", "树的结点：{1}")
	FlagTurns       = say("with --double: row, or color for all white first", "--double 的顺序：row 逐行，color 先放完白皇后")
	AboutRecurrence = say("the levels of the recursion, and their sum", "递归各层的调用次数及其总和")
	AboutPruning    = say("the whole tree of 4 queens, and the part visited", "4 皇后的完整解空间树，及回溯法访问的部分")
	CostUsage       = say("queens|tromino A:B [flags]", "queens|tromino A:B [选项]")
	AboutCost       = say("Count what an algorithm does, as a table or a chart", "统计算法的开销，输出表格或折线图")
	HelpCost        = say2[int, int](
		"Run an algorithm on boards from A to B, and count what it does.\n"+
			"For queens these are N, up to {1} ({2} with --double); for tromino, k, up to 12.",
		"在规模从 A 到 B 的棋盘上运行算法，统计它的开销。\n"+
			"queens 的规模是 N，最大 {1}（--double 时为 {2}）；tromino 的规模是 k，最大 12。")
)

// Exercises.
var (
	AnnotationHeading = say("Your own words and marks (those on squares may repeat)", "自己的文字和标记（方格上的可多次给出）")
	PanelsHeading     = say(
		`One panel a step (also -o a.gif, and -o "f-{step}.png")`,
		`逐幅显示（也可用 -o a.gif 或 -o "f-{step}.png"）`)
	FlagTrominoHole = say(
		"a hole, such as 3,4, which may repeat; or none, or random",
		"特殊方格，如 3,4，可多次给出；none 表示没有，random 表示随机")
	FlagBlockOrRandom = say("block a square, or random:M of them; may repeat", "把一格设为障碍，random:M 表示随机 M 个；可多次给出")
	FlagTile          = say("a given tile, by its corner; may repeat", "预先放好的骨牌（拐角位置和形状）；可多次给出")
	FlagSeed          = say("decides what is random, such as a student's number", "随机出题的依据，如学号")
	FlagUnfinished    = say("empty squares and rows are not yet filled", "空着的方格和行算作尚未填写，不算错误")
	FlagPlain         = say(
		"draw a step with no emphasis, and --empty with no conflicts marked",
		"步骤不作强调；--empty 的局面不标出冲突")
	FlagNoText = say("leave out boardfig's sentences, and its words under panels", "去掉 boardfig 自己写的句子和子图下的文字")
	FlagLabel  = say("write in a square, or across the rectangle between two", "在一格中，或在两格之间的矩形中写字")
	FlagShade  = say("tint one square, or the rectangle between two; takes :COLOR", "给一格或两格之间的矩形加底色；可加 :颜色")
)
