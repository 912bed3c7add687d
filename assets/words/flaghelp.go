package words

// The help of the flags that describe a problem.
var (
	FlagK = say(
		"give the board's side as 2^K, instead of a size: -k 3 means 8x8",
		"用 2^K 给出棋盘的边长，代替大小：-k 3 表示 8x8")
	FlagPieces = say(
		"the pieces to use, such as domino or T4,L4 (default: l-tromino)",
		"所用的骨牌，如 domino 或 T4,L4（默认 l-tromino）")
	FlagOnce        = say("each piece in --pieces must be used exactly once", "--pieces 中的每块骨牌必须恰好用一次")
	FlagTrominoHole = say(
		"leave the square in row R, column C uncovered; may be repeated. Write none for no hole, or random with "+
			"--seed (default: the top-left square, if L-trominoes on a rectangle need a hole)",
		"把第 R 行第 C 列设为不覆盖的特殊方格，可多次给出。none 表示没有；random 表示按 --seed 随机选取。"+
			"默认：用 L 型骨牌覆盖矩形且需要特殊方格时，取左上角")
	FlagHole = say(
		"put the hole in row R, column C, such as 3,4; a chess name such as d4 also works",
		"把特殊方格放在第 R 行第 C 列，如 3,4；也可用国际象棋记法，如 d4")
	FlagTile = say(
		"place an L-tromino in advance, with its corner at R,C; may be repeated. SHAPE is the square missing from "+
			"its 2x2 block: 1 top left, 2 top right, 3 bottom left, 4 bottom right",
		"预先放一块 L 型骨牌，拐角在 R,C，可多次给出。SHAPE 是它的 2x2 方块所缺的一格：1 左上，2 右上，3 左下，4 右下")
	FlagRegion = say(
		"read a board of any shape from a file. Draw the shape with # and spaces, or write rows of 1 (inside) and "+
			"0 (outside). In a file with both . and #, the dots are inside",
		"从文件读取任意形状的棋盘。可以用 # 和空格画出形状，也可以写成由 1（区域内）和 0（区域外）组成的若干行。同时有 . 和 # 时，. 是区域内的方格")
	FlagBoard = say(
		"read a board with blocked squares from a file. Write rows of 1 (free) and 0 (blocked), or of . (free) "+
			"and # (blocked)",
		"从文件读取带障碍格的棋盘。每行由 1（可放）和 0（障碍）组成，或由 .（可放）和 #（障碍）组成")
	FlagBlockedSymbol = say(
		"the symbol that means a blocked square in the file of --board",
		"--board 的文件中表示障碍格的符号")
	FlagDouble        = say("use the 2n queens problem: N white and N black queens", "2n 皇后问题：黑白皇后各 N 个")
	FlagBlockOrRandom = say(
		"allow no queen in row R, column C; may be repeated. Write random:M with --seed to block M random squares",
		"把第 R 行第 C 列设为不能放皇后的障碍格，可多次给出。random:M 表示按 --seed 随机选取 M 格")
	FlagPlace = say(
		"a queen that every solution must have; may be repeated. With --double, add :white or :black",
		"每个解中都必须有的皇后，可多次给出。与 --double 同用时，要加上 :white 或 :black")
	FlagLessonQueen = say("put a queen in row R, column C; may be repeated", "在第 R 行第 C 列放一个皇后，可多次给出")
	FlagTurns       = say(
		"the order of the search with --double: row places both colours row by row, and color places all the "+
			"white queens first (default: row)",
		"--double 的搜索顺序：row 逐行放置两种颜色的皇后，color 先放完全部白皇后（默认 row）")
	FlagSeed = say(
		"the seed for a random problem, such as a student's number. The same seed always gives the same problem",
		"随机出题所用的种子，如学号。种子相同，题目就相同")
	FlagEmptyBoard = say("show the problem without solving it", "只给出题目，不求解")
	FlagEncoding   = say(
		"the encoding of the input files, such as gbk or big5 (default: UTF-8). Answers and boards in GBK are "+
			"read without this flag",
		"输入文件的编码，如 gbk、big5（默认 UTF-8）。GBK 编码的答案和棋盘不需要这个选项")
)

// The help of the flags that choose a result.
var (
	FlagCount    = say("print the number of solutions", "输出解的个数")
	FlagSolution = say("show solution number I, counting from 1", "给出第 I 个解，从 1 数起")
	FlagAll      = say("show all solutions; a picture has them side by side", "给出全部的解；画图时排在同一幅图中")
	FlagLimit    = say("show the first M solutions", "给出前 M 个解")
	FlagUnique   = say(
		"skip each solution that is a rotation or reflection of an earlier one",
		"旋转或翻转后相同的解只算一个")
	FlagEmptyPosition = say(
		"show only the blocked squares and the queens of --place, without solving",
		"只给出障碍格和 --place 放置的皇后，不求解")
)

// The help of the flags that say how to read and judge an answer.
var (
	FlagAs      = say1[Sayer]("how the answer is written (default: detected){1}", "答案的书写形式（默认自动识别）{1}")
	FormGrid    = say("a grid with a tile's number in each square", "矩阵，每格写骨牌的编号")
	FormShapes  = say("a grid with a tile's orientation in each square", "矩阵，每格写骨牌的形状")
	FormTiles   = say("a list with one tile on each line", "列表，每行一块骨牌")
	FormQueens  = say("a board with a symbol for each queen", "棋盘，用符号表示皇后")
	FormColumns = say("the column of each row's queen, such as 2 4 1 3", "各行皇后所在的列，如 2 4 1 3")
	FormCount   = say("the number of solutions", "解的个数")

	FlagSize = say(
		"the size that the board must have, such as 8 or 6x9 (default: any)",
		"棋盘必须是这个大小，如 8 或 6x9（默认不限）")
	FlagPiecesWanted = say(
		"the pieces that a tiling must use, such as domino or T4,L4. Write any to accept every shape "+
			"(default: l-tromino)",
		"答案必须使用的骨牌，如 domino 或 T4,L4。any 表示任意形状（默认 l-tromino）")
	FlagHoleWanted = say(
		"require a hole in row R, column C; may be repeated. Write none to require that there is no hole",
		"要求第 R 行第 C 列是特殊方格，可多次给出。none 表示要求没有特殊方格")
	FlagProblem = say(
		"read the problem from a JSON file, such as the one that this writes:\n"+
			"boardfig tromino 8 --empty -o problem.json",
		"从 JSON 文件读取题目。这种文件可以这样生成：\nboardfig tromino 8 --empty -o problem.json")
	FlagBoardWanted = say(
		"read the problem's board from a file with rows of 1 (free) and 0 (blocked), or of . and #. It is a "+
			"queens board, unless you also give --pieces or --hole",
		"从文件读取题目的棋盘，每行由 1（可放）和 0（障碍）组成，或由 . 和 # 组成。"+
			"同时给出 --pieces 或 --hole 时是要覆盖的区域，否则是皇后棋盘")
	FlagBlock = say(
		"allow no queen in row R, column C; may be repeated. Write none if the problem has no blocked squares",
		"第 R 行第 C 列是不能放皇后的障碍格，可多次给出。none 表示题目没有障碍格")
	FlagRequire = say(
		"require the textbook's algorithm: method accepts only the tiling of divide and conquer; order also "+
			"requires the textbook's order of tiles, or of queens solutions",
		"要求使用教材的算法：method 只接受分治法得到的覆盖方案；order 还要求骨牌的顺序（或皇后问题各个解的顺序）与教材相同")
	FlagPick = say(
		"if the file has several answers, draw only answer number I",
		"文件中有多个答案时，只画第 I 个")
	FlagAllWanted = say("require that each file lists every solution", "要求每个文件列出全部的解")
	FlagCompare   = say(
		"draw a correct answer beside the answer that was read",
		"在读到的答案旁边画出一个正确答案，以作对照")
	FlagUnfinished = say(
		"treat empty squares and rows as not yet filled, instead of as faults",
		"把空着的方格和行当作尚未填写，不算错误")
	FlagExplain = say(
		"print each line of the file, with how it was read and why",
		"逐行显示文件的内容，以及每行被识别成什么、为什么")
)

// The help of the flags that every command has.
var (
	FlagOutput = say1[string](
		"write to a file; may be repeated. The extension sets the format:\n{1}\n"+
			"In PowerShell, use this flag instead of >, which can damage the file",
		"写入文件，可多次给出。格式由扩展名决定：\n{1}\n在 PowerShell 中请用这个选项，因为 > 可能损坏文件")
	FlagFormat = say1[List](
		"the format of standard output (default: text):\n{1}",
		"标准输出的格式（默认 text）：\n{1}")
	FlagPictureFormat = say1[List](
		"write to standard output in one of these formats:\n{1}",
		"以下列格式之一写到标准输出：\n{1}")
	FlagBase     = say("the number of the first row and column: 0 or 1 (default: 1)", "第一行、第一列的编号：0 或 1（默认 1）")
	FlagLanguage = say(
		"en for English, or zh for Chinese (default: the system's language for messages, and English for "+
			"pictures and files)",
		"en 为英文，zh 为中文。默认：提示信息跟随系统语言，图片和文件用英文")
	FlagTimeout = say("stop after this time, such as 30s or 5m (default: no limit)", "超过这个时间就停止，如 30s、5m（默认不限）")
	FlagQuiet   = say("hide notes and progress, but not warnings or errors", "不显示说明和进度；警告和错误仍会显示")
	FlagHelp    = say("show this help", "显示本帮助")
	FlagVersion = say("show the version", "显示版本号")

	FlagNoDescriptions = say("do not show a description beside each completion", "补全时不显示各项的说明")
)

// The help of the style flags.
var (
	FlagWidth = say(
		"the width of the whole figure, such as 8cm, 3in or 600px (default: about 1000px for one board)",
		"整幅图的宽度，如 8cm、3in、600px（单个棋盘默认约 1000px）")
	FlagHeight = say(
		"the height of the whole figure. If you also give --width, the figure has exactly that size",
		"整幅图的高度。同时给出 --width 时，图恰好是这个尺寸")
	FlagCell = say(
		"the side of one square, such as 48px or 6mm, instead of --width",
		"一个方格的边长，如 48px、6mm；用来代替 --width")
	FlagDPI = say(
		"pixels per inch (default: 300, or 96 if the size is given in pixels)",
		"每英寸的像素数（默认 300；尺寸以像素给出时默认 96）")
	FlagMargin = say(
		"the blank border, in pixels (default: in proportion to the figure)",
		"四周留白的像素数（默认与图的大小成比例）")
	FlagBare   = say("draw only the board, without margin, coordinates or tile numbers", "只画棋盘，不要留白、坐标和骨牌编号")
	FlagCoords = say(
		"how to label rows and columns: numbers, chess or none (default: numbers)",
		"行和列的标法：numbers（数字）、chess（国际象棋记法）或 none（不标）；默认 numbers")
	FlagNumbers = say(
		"where to write the tiles' numbers: tile (once on each tile), cell (on every square) or none "+
			"(default: auto, which is tile if the numbers are large enough to read)",
		"骨牌编号写在哪里：tile（每块一个）、cell（每格一个）或 none（不写）。默认 auto，即看得清时每块写一个")
	FlagTheme = say(
		"the colour scheme: light, dark, print (greys with hatching) or outline (black lines on white). "+
			"The default is light",
		"配色：light（浅色）、dark（深色）、print（灰度加纹理）或 outline（白底黑线）；默认 light")
	FlagColors = say(
		"the colours of the four orientations of a tile, as CSS names or in hex, such as red,gold,teal,5c85d6",
		"骨牌四种形状的颜色，用 CSS 颜色名或十六进制值，如 red,gold,teal,5c85d6")
	FlagSquares    = say("the colours of the light and dark squares of a queens board", "皇后棋盘的浅色格和深色格的颜色")
	FlagAccent     = say("the colour of highlights and marks (default: purple)", "强调和标记所用的颜色（默认为紫色）")
	FlagBackground = say(
		"the background colour, or none for transparent (default: the theme's)",
		"背景色；none 表示透明（默认由配色决定）")
	FlagColorBy = say(
		"what decides a tile's colour: orientation, depth (in the recursion) or order (of placing). "+
			"The default is orientation",
		"骨牌按什么着色：orientation（形状）、depth（递归深度）或 order（放置的先后）；默认 orientation")
	FlagFill = say(
		"colour the squares by a pattern, or by a file with one value for each square. The patterns are chequer, "+
			"rows:K, columns:K, diagonals:K and antidiagonals:K, where K is the number of colours",
		"按图案给方格染色，或按文件中每格的值染色。图案有 chequer（黑白相间）、rows:K、columns:K、diagonals:K 和 "+
			"antidiagonals:K，其中 K 是颜色的种数")
	FlagFont = say(
		"the font: sans, serif, the name of an installed font, or a font file (default: sans)",
		"字体：sans、serif、本机字体的名称（如宋体）或字体文件；默认 sans")
	FlagFontSize = say(
		"the size of captions and labels (default: 10pt, or in proportion to a figure whose size is given in pixels)",
		"标题和说明文字的字号，如 12pt、五号。默认 10pt；图的尺寸以像素给出时，随图的大小而定")
	FlagStyle = say(
		"read style flags from a file. Flags on the command line override them",
		"从文件读取样式选项。命令行上的选项优先")

	FlagShow = say1[Sayer](
		"add any of these to the figure, separated by commas{1}",
		"在图中添加下列内容，多项用逗号分隔{1}")
	ShowLegend    = say("what the colours of the tiles or squares mean", "图例，说明骨牌或方格颜色的含义")
	ShowQuadrants = say("the lines that divide the board into smaller problems", "把棋盘分成子问题的分割线")
	ShowAttacks   = say("the squares or diagonals that the queens attack", "受皇后攻击的方格或斜线")
	ShowDiagonals = say("row - col and row + col in each square", "每格的行列之差与行列之和")
)

// The help of the flags for the user's own text and marks.
var (
	FlagCaption = say("write this text under the figure", "在图的下方写上标题")
	FlagMath    = say(
		"typeset TeX formulas such as $2^k$ in captions, labels and braces",
		"把标题、标签和花括号文字中的 TeX 公式（如 $2^k$）排成数学式")
	FlagNoText = say(
		"omit the text that boardfig adds: a lesson's explanation, the description of a fault, and the words "+
			"under panels",
		"去掉 boardfig 自动添加的文字：教学示意图的讲解、对错误的说明和子图下的文字")
	FlagLabel = say(
		"write text in one square, or in the rectangle between two squares",
		"在一个方格中写字，或在以两个方格为对角的矩形中写字")
	FlagMark  = say("draw a frame around a square", "给一个方格加框")
	FlagArrow = say(
		"draw an arrow from one square to another; add :COLOR for its colour",
		"画一个从一格指向另一格的箭头；末尾可加 :颜色")
	FlagShade = say(
		"shade the rectangle between two squares, or one square if you give only R,C; add :COLOR for its colour",
		"给以两个方格为对角的矩形加底色；只写一个 R,C 时只涂一格；末尾可加 :颜色")
	FlagBrace = say(
		"draw a curly brace with text beside the board, from one square on an edge to another on the same edge",
		"在棋盘外侧画一个带文字的花括号，从某条边上的一格到这条边上的另一格")
)

// The help of the flags for steps and animations.
var (
	FlagBy       = say1[Sayer]("what happens in one step{1}", "每一步的内容{1}")
	UnitTile     = say("one tile is placed (default for one tiling)", "放一块骨牌（单个覆盖方案的默认值）")
	UnitCall     = say("a recursive call begins, places its tile, or returns", "一次递归调用开始、放骨牌或返回")
	UnitLevel    = say("one depth of the recursion or one strip of a rectangle ends", "完成递归的一层，或矩形的一个条带")
	UnitMove     = say("a queen is placed or taken back (default for queens)", "放置或撤回一个皇后（皇后问题的默认值）")
	UnitTry      = say("as for move, and each rejected square is also a step", "同 move，但每个被排除的方格也算一步")
	UnitSolution = say("the next whole solution is shown", "显示下一个完整的解")

	FlagNarrate = say("add a sentence that explains each step", "给每一步配上一句解说")
	FlagPlain   = say(
		"do not highlight what a step changes. With --empty, do not mark the queens that attack each other",
		"不突出显示每一步的变化。与 --empty 同用时，不标出互相攻击的皇后")
	FlagBeside = say(
		"show panels beside the board, separated by commas: code (pseudocode), state (the call stack or the "+
			"array of columns), tree (the tree so far)",
		"在棋盘旁边显示下列内容，多项用逗号分隔：code（伪代码）、state（调用栈或记录列号的数组）、tree（到这一步为止的树）")
	FlagCode = say(
		"show your own source file in the code panel. To highlight a line at the matching steps, end it with a "+
			"comment that has @start, @place, @call, @return, @try, @back or @solved",
		"在 code 一栏显示你自己的源文件。在行末的注释中写上 @start、@place、@call、@return、@try、@back 或 @solved，"+
			"该行就会在相应的步骤高亮")
	FlagStep = say(
		"show only step N. Step 0 is the start; write last for the final step",
		"只显示第 N 步。第 0 步是初始状态；last 表示最后一步")
	FlagSteps = say(
		"show only steps A to B, or a list of steps such as 3,5,9 (default: all)",
		"只显示第 A 步到第 B 步；也可以列出各步，如 3,5,9（默认全部）")
	FlagSheet   = say("draw the steps side by side in one figure", "把各步并排画在一幅图中")
	FlagColumns = say(
		"the number of boards or panels in each row of the figure (default: automatic)",
		"一幅图有多个棋盘或子图时，每行排几个（默认自动决定）")
	FlagPages = say("write a PDF with one page for each step", "生成每步一页的 PDF")
	FlagTree  = say("show the recursion tree or the search tree instead of the board", "显示递归树或搜索树，而不是棋盘")
	FlagNodes = say(
		"how to draw a tree's nodes: boards, circles, or vectors (the columns chosen, or a call's arguments). "+
			"The default is boards, or circles with --beside",
		"树的结点怎样画：boards（小棋盘）、circles（圆圈）或 vectors（已选的列或调用的参数）。"+
			"默认 boards；在 --beside 中默认 circles")
	FlagDepth  = say("show the tree down to depth D, where the root is 0 (default: all)", "树只显示到深度 D，根的深度为 0（默认全部）")
	FlagSmooth = say(
		"add smooth motion between steps, in a GIF, an animated SVG, an MP4 or numbered files",
		"在步与步之间加入平滑过渡，用于 GIF、SVG 动画、MP4 或带编号的文件")
	FlagAnimate = say("write an SVG as an animation instead of a still picture", "把 SVG 写成动画，而不是静态图")
	FlagFPS     = say(
		"frames per second in an MP4 (default: 25). With numbered files, write video frames at this rate instead "+
			"of one file per step",
		"MP4 的每秒帧数（默认 25）。输出带编号的文件时，按这个帧率写出视频帧，而不是每步一个文件")
	FlagDelay = say(
		"how long each step is shown, such as 200ms or 1s (default: 500ms; less in a long animation, and more "+
			"if there is text to read)",
		"每一步显示多久，如 200ms、1s。默认 500ms；动画很长时会缩短，有文字要读时会延长")
	FlagHold = say("how long the last step is shown (default: 2s)", "最后一步显示多久（默认 2s）")
	FlagLoop = say(
		"how many times the animation plays (default: 0, which means for ever)",
		"动画播放几遍（默认 0，表示一直循环）")
	FlagMaxFrames = say(
		"if there are more than M steps, group them into M frames (default: 1000 for a GIF or an MP4, and at "+
			"most that for an animated SVG)",
		"步数超过 M 时，把各步合并成 M 帧（GIF 和 MP4 默认 1000，SVG 动画默认不超过 1000）")
)
