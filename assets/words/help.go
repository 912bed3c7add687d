package words

// The headings of help. Help wraps long lines, so a line break in its phrases always starts a new line.
var (
	UsageHeading      = say("Usage:", "用法：")
	ExamplesHeading   = say("Examples:", "示例：")
	CommandsHeading   = say("Commands:", "命令：")
	FlagsHeading      = say("Flags:", "选项：")
	ProblemHeading    = say("Problem:", "题目：")
	BoardHeading      = say("Board:", "棋盘：")
	ResultHeading     = say("Result (default: one solution):", "结果（默认求一个解）：")
	InputHeading      = say("Input:", "输入：")
	OutputHeading     = say("Output:", "输出：")
	StyleHeading      = say("Style:", "样式：")
	AnnotationHeading = say(
		"Text and marks (R,C is a row and a column; a flag that takes R,C may be repeated):",
		"文字和标记（R,C 表示第 R 行第 C 列；带 R,C 的选项可多次给出）：")
	StepsHeading = say(
		`Steps (-o a.gif writes an animation; -o "f-{step}.png" or -o f-%03d.png writes one file per step):`,
		`分步演示（-o a.gif 生成动画；-o "f-{step}.png" 或 -o f-%03d.png 每步生成一个文件）：`)
	PanelsHeading = say(
		`Steps (each adds one panel; -o a.gif animates them; -o "f-{step}.png" writes one file per step):`,
		`分步演示（每步增加一幅子图；-o a.gif 生成动画；-o "f-{step}.png" 每步生成一个文件）：`)
	MoreHelp = say1[string](
		"For the details of one command, run: {1} COMMAND --help",
		"要查看某个命令的详细用法，请运行：{1} <命令> --help")
)

// The arguments of the commands, as the line under "Usage:" shows them.
var (
	CommandUsage   = say("COMMAND", "<命令>")
	FlagsUsage     = say("[flags]", "[选项]")
	SizeUsage      = say("[SIZE]", "[大小]")
	QueensUsage    = say("[N]", "[N]")
	FileUsage      = say("FILE", "<文件>")
	FilesUsage     = say("FILE...", "<文件>...")
	LessonUsage    = say("NAME [SIZE]", "<名称> [大小]")
	CostUsage      = say("queens|tromino A:B", "queens|tromino A:B")
	HelpTopicUsage = say("[COMMAND]", "[命令]")
)

// The help of each command: one line for the list of commands, and a longer text for its own page.
var (
	HelpBoardfig = say(
		"boardfig solves and draws two kinds of problem: covering a board with L-trominoes or other pieces, and "+
			"placing queens so that none attacks another. It also draws and checks the answers that your own "+
			"programs print.\n\n"+
			"Results are printed as text. To get a picture, give -o and a file name, such as -o board.png.",
		"boardfig 求解并绘制两类问题：棋盘覆盖（用 L 型骨牌或其他骨牌）和皇后问题。"+
			"它也能绘制和检查你自己的程序输出的答案。\n\n"+
			"结果默认以文本形式输出。要得到图片，请用 -o 给出文件名，如 -o board.png。")

	AboutTromino = say("Cover a board with L-trominoes", "用 L 型骨牌覆盖棋盘")
	HelpTromino  = say(
		"Cover a board with L-trominoes, which are L-shaped tiles of three squares.\n\n"+
			"SIZE is the side of a square board, such as 8, or rows and columns, such as 6x9.\n"+
			"If the side is a power of 2, the board is covered by divide and conquer, and the tiles are numbered "+
			"as in the textbook.\n"+
			"For other pieces, such as dominoes, use boardfig tile.",
		"用 L 型骨牌（由三个方格组成）覆盖棋盘。\n\n"+
			"大小可以写正方形棋盘的边长，如 8；也可以写行数和列数，如 6x9。\n"+
			"边长是 2 的幂时用分治法求解，骨牌编号与教材一致。\n"+
			"要用多米诺等其他骨牌，请使用 boardfig tile。")

	AboutTile = say("Cover a board with dominoes, pentominoes or other pieces", "用多米诺、五格骨牌或其他骨牌覆盖棋盘")
	HelpTile  = say(
		"Cover a board with the pieces that you choose. The pieces may be rotated and flipped.\n\n"+
			"SIZE is the side of a square board, such as 8, or rows and columns, such as 6x9.\n"+
			"--pieces takes a list of these, separated by commas:\n"+
			"  a name               l-tromino, straight-tromino, domino or monomino\n"+
			"  a letter and a size  the piece of 4 or 5 squares that resembles the letter, such as T4 or P5\n"+
			"  a whole set          trominoes, tetrominoes or pentominoes\n"+
			"  a drawing            such as '#.#/###', where # is a square and / ends a row",
		"用你选择的骨牌覆盖棋盘。骨牌可以旋转和翻转。\n\n"+
			"大小可以写正方形棋盘的边长，如 8；也可以写行数和列数，如 6x9。\n"+
			"--pieces 的值是用逗号分隔的列表，每一项可以是：\n"+
			"  名称        l-tromino、straight-tromino、domino 或 monomino\n"+
			"  字母加格数  形似该字母的四格或五格骨牌，如 T4、P5\n"+
			"  整套骨牌    trominoes（三格）、tetrominoes（四格）或 pentominoes（五格）\n"+
			"  图样        如 '#.#/###'，其中 # 表示一个方格，/ 表示换行")

	AboutQueens = say("Place N queens on a board so that none attacks another", "求解 N 皇后或 2n 皇后问题")
	HelpQueens  = say(
		"Place N queens on a board of N rows and N columns, so that no queen attacks another.\n\n"+
			"With --double, place N white and N black queens, so that no queen attacks one of the same colour.\n"+
			"Solutions are numbered in the order in which plain backtracking finds them.",
		"在 N 行 N 列的棋盘上放置 N 个皇后，使它们互不攻击。\n\n"+
			"加上 --double 则放置黑白皇后各 N 个，使同色的皇后互不攻击。\n"+
			"各个解按普通回溯法找到它们的先后编号。")

	AboutDraw = say("Draw an answer that another program printed", "把别的程序输出的答案画成图")
	HelpDraw  = say(
		"Draw a tiling or a placement of queens that another program printed, and mark any faults in it.\n\n"+
			"FILE holds the program's output. Write - to read standard input.\n"+
			"You need not remove prompts, brackets or table borders from the output.",
		"把别的程序输出的棋盘覆盖方案或皇后摆法画成图，并标出其中的错误。\n\n"+
			"文件的内容是该程序的输出。文件名写成 - 表示读取标准输入。\n"+
			"输出中的提示语、括号和表格线不必删去。")

	AboutCheck = say("Check answers that other programs printed", "检查别的程序输出的答案")
	HelpCheck  = say(
		"Check tilings or placements of queens that other programs printed. Report each fault, and give a hint "+
			"about its cause where possible. Any correct answer to the problem passes, unless you give --require.\n\n"+
			"Each FILE is a program's output, or a folder of such files.\n"+
			"If the name after -o contains {name}, one output is written for each file that is checked.\n"+
			"The exit code is 0 if every file is valid, 1 if there is a fault, and 2 if a file is unreadable.",
		"检查别的程序输出的棋盘覆盖方案或皇后摆法，指出每处错误，并尽可能提示原因。"+
			"不写 --require 时，任何正确的答案都能通过。\n\n"+
			"每个文件是一个程序的输出；也可以给出存放这些文件的文件夹。\n"+
			"如果 -o 后的文件名中有 {name}，则为每个被检查的文件各写一份输出。\n"+
			"退出码：全部正确为 0，有错误为 1，有文件无法识别为 2。")

	AboutLesson = say("Draw a ready-made teaching figure", "画现成的教学示意图")
	HelpLesson  = say1[Sayer](
		"Draw a ready-made teaching figure. Give -o and a file name for the picture.\n"+
			"SIZE is the side of the board, for the lessons that let you choose it. NAME is one of these:\n\n{1}",
		"画一幅现成的教学示意图。请用 -o 给出图片的文件名。\n"+
			"大小是棋盘的边长，只用于可以选择边长的示意图。名称是下列之一：\n\n{1}")

	AboutCost = say("Count an algorithm's work on boards of several sizes", "统计算法在不同规模下的开销")
	HelpCost  = say2[int, int](
		"Run an algorithm on each size from A to B, and count its work. The result is a table, or a chart if you "+
			"ask for a picture.\n\n"+
			"queens   counts the solutions, the queens placed and the squares tried by backtracking.\n"+
			"         A and B are numbers of queens, up to {1}, or up to {2} with --double.\n"+
			"tromino  counts the tiles and the recursive calls of divide and conquer.\n"+
			"         A and B are values of k, up to 12, for a board of side 2^k.",
		"对从 A 到 B 的每个规模运行算法，统计它的开销。结果是一张表格；输出图片时则是折线图。\n\n"+
			"queens   统计回溯法的解数、放置皇后的次数和尝试方格的次数。\n"+
			"         A 和 B 是皇后的个数，最大为 {1}；加上 --double 时最大为 {2}。\n"+
			"tromino  统计分治法的骨牌数和递归调用的次数。\n"+
			"         A 和 B 是 k 的值，最大为 12；棋盘的边长为 2^k。")

	AboutJoin = say("Join several figures into one picture or one animation", "把多幅图拼成一张图或一段动画")
	HelpJoin  = say(
		"Join several figures into one picture or one animation.\n\n"+
			"Each line of FILE is a boardfig command that draws one figure, such as: queens 4 --solution 2\n"+
			"Write - for FILE to read standard input.\n"+
			"In a picture, each line becomes a panel, labelled (a), (b) and so on.\n"+
			"In an animation, each line becomes a frame. --delay on a line sets how long that frame is shown.\n"+
			"The style flags that you give to join are defaults for every line, except that --caption, --width, "+
			"--height, --margin and --dpi apply to the joined figure.",
		"把多幅图拼成一张图或一段动画。\n\n"+
			"文件的每一行是一条画一幅图的 boardfig 命令，如：queens 4 --solution 2\n"+
			"文件名写成 - 表示读取标准输入。\n"+
			"在静态图中，每一行成为一幅子图，依次标上 (a)、(b) 等。\n"+
			"在动画中，每一行成为一帧；写在某一行上的 --delay 决定该帧显示多久。\n"+
			"写在 join 命令上的样式选项是每一行的默认值，"+
			"但 --caption、--width、--height、--margin 和 --dpi 作用于拼好的整张图。")

	AboutHelp = say("Show how to use a command", "显示命令的用法")

	AboutCompletion = say(
		"Print a script that lets the Tab key complete boardfig commands",
		"输出 shell 脚本，用于按 Tab 键补全 boardfig 命令")
	AboutShell = say1[string]("Print the completion script for {1}", "输出 {1} 的自动补全脚本")
	HelpShell  = say3[string, string, string](
		"Print the completion script for {1}.\nTo use it in every new shell, add this line to {2}:\n\n  {3}",
		"输出 {1} 的自动补全脚本。\n要在每次打开终端时启用，请把下面这一行加到 {2} 中：\n\n  {3}")
)

// What each lesson shows. These are also the labels of the web page's list of lessons.
var (
	AboutShapes    = say("the four orientations of an L-tromino", "L 型骨牌的四种形状")
	AboutInduction = say("the proof by induction: tilings for k = 0 to 3", "归纳证明：k 从 0 到 3 的覆盖方案")
	AboutDivide    = say(
		"one step of divide and conquer, which makes four smaller problems",
		"分治的一步：把原问题分成四个子问题")
	AboutRecurrence = say("the calls at each depth of the recursion, and their sum", "递归各层的调用次数及其总和")
	AboutColoring   = say("two proofs by colouring, for dominoes and trominoes", "染色证明：多米诺骨牌与直条三格骨牌")
	AboutAttacks    = say("the squares that one queen attacks", "一个皇后的攻击范围")
	AboutDiagonals  = say("how row + col and row - col number the diagonals", "用行列之和、行列之差给斜线编号")
	AboutPruning    = say(
		"the whole tree for 4 queens, and the part that backtracking visits",
		"4 皇后的完整解空间树，及回溯法访问的部分")
)
