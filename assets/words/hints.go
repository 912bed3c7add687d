package words

// The parts of a board, and the calls of the recursion.
var (
	topLeft     = say("top-left", "左上")
	topRight    = say("top-right", "右上")
	bottomLeft  = say("bottom-left", "左下")
	bottomRight = say("bottom-right", "右下")
	CallOn      = say3[Size, Square, Square](
		"the call on the {1} board from {2} with the special square {3}",
		"对左上角为 {2}、特殊方格为 {3} 的 {1} 棋盘的调用")
)

// Quadrant names one of the four, numbered from 0 in reading order.
func Quadrant(q int) Message { return [...]Message{topLeft, topRight, bottomLeft, bottomRight}[q] }

// The part of a hint that describes what is in the answer.
var (
	Sentence        = say1[Sayer]("{1}.", "{1}。")
	HintOneOff      = say("The size is off by one.", "大小只差 1。")
	HintExchanged   = say("The two squares differ only by exchanging row and column.", "这两格正好是行列对调。")
	HintHoleAssumed = say1[Square]("This assumes that the hole is {1}.", "以下假定特殊方格是 {1}。")
	HintCall        = say3[Message, Squares, Message](
		"In the textbook, {1} puts one tile on {2}. Here {3}.",
		"按教材的算法，{1}应当用一块骨牌盖住 {2}，答案中{3}。")
	HintNotOneTile  = say("those squares are not a tile of their own", "这三格却不是单独的一块骨牌")
	HintAllHold     = say1[int]("all three hold {1}", "这三格却都是 {1}")
	HintAttacks     = say1[Message]("Every attack in the file is along {1}.", "文件中所有的冲突都在{1}上。")
	AColumn         = say("a column", "同一列")
	FallingDiagonal = say("a falling diagonal", "向右下的对角线")
	RisingDiagonal  = say("a rising diagonal", "向右上的对角线")
	Or              = say2[Message, Message]("{1} or {2}", "{1}或{2}")
)

// The cause that a hint names. Its argument is one of the mistakes below.
var (
	HintCause = say1[Message](
		"The textbook's program prints exactly this answer if {1}.",
		"如果{1}，教材的程序输出的正是这个答案。")
	OrIf = say2[Message, Message]("{1}, or if {2}", "{1}，或者{2}")
)

// Common mistakes in divide and conquer.
var (
	MistakeHoleSwapped      = say("the hole's row and column are exchanged", "把特殊方格的行和列弄反了")
	MistakePrintedByColumns = say("the board is printed with rows and columns exchanged", "输出棋盘时把行和列弄反了")
	MistakeHoleOneMore      = say(
		"the hole is counted from 1 but used as an index from 0",
		"把从 1 数起的特殊方格坐标直接当作从 0 数起的下标")
	MistakeHoleOneLess   = say("the hole's row and column are both 1 too small", "特殊方格的行号和列号都多减了 1")
	MistakeSideForK      = say("the side 2^k is used as k", "把边长 2^k 当成了 k")
	MistakeKForSide      = say("k is used as the side, instead of 2^k", "把 k 当成了边长（边长应为 2^k）")
	MistakeSharedCounter = say(
		"a tile's number is read from the shared counter after a recursive call, not kept in a local variable",
		"在递归调用之后才从全局计数器读骨牌编号，而没有先存入局部变量")
	MistakeStopsEarly = say("the recursion returns at a side of 2, not 1", "递归在边长为 2（而不是 1）时就返回")
	MistakeLeavesOnly = say("only the calls on 2×2 boards write their tiles", "只有对 2×2 棋盘的调用才写入骨牌编号")
	MistakeNoOffset   = say(
		"the quadrant test compares with half the side, without adding the sub-board's offset",
		"判断象限时只与边长的一半比较，没有加上子棋盘左上角的偏移")
	MistakeMiddleTooFar = say("the quadrant test has <= for < and > for >=", "判断象限时把 < 写成了 <=、把 >= 写成了 >")
	MistakeAtMost       = say("the quadrant test has <= for <", "判断象限时把 < 写成了 <=")
	MistakeMoreThan     = say("the quadrant test has > for >=", "判断象限时把 >= 写成了 >")
	MistakeRowForColumn = say("the quadrant test uses the special square's row for its column", "判断象限时把特殊方格的列号写成了行号")
	MistakeColumnForRow = say("the quadrant test uses the special square's column for its row", "判断象限时把特殊方格的行号写成了列号")
	MistakeTestSwapped  = say(
		"the quadrant test has the special square's row and column exchanged",
		"判断象限时把特殊方格的行号和列号写反了")
	MistakeNoCall   = say1[Message]("the call for the {1} quadrant is left out", "漏掉了对{1}象限的递归调用")
	MistakeNoIfCall = say1[Message](
		"the {1} quadrant gets no call when it holds the special square (the “if” branch)",
		"特殊方格在{1}象限时（if 分支）漏掉了对该象限的递归调用")
	MistakeNoElseCall = say1[Message](
		"the {1} quadrant gets no call when the special square is elsewhere (the “else” branch)",
		"特殊方格不在{1}象限时（else 分支）漏掉了对该象限的递归调用")
	MistakeNoElse = say1[Message](
		"the whole “else” branch for the {1} quadrant is left out",
		"漏掉了处理{1}象限的整个 else 分支")
	MistakeNoBlock = say1[Message](
		"all the code for the {1} quadrant is left out",
		"漏掉了处理{1}象限的整段代码")
	MistakeSomeCodeLeftOut = say1[Message](
		"some of the code for the {1} quadrant is left out",
		"漏掉了处理{1}象限的部分代码")
	MistakeNoWrite    = say1[Message]("the branch for the {1} quadrant does not write its square", "处理{1}象限的分支没有写入骨牌编号")
	MistakeOldSpecial = say1[Message](
		"the call for the {1} quadrant is given the old special square, not the one just covered",
		"对{1}象限递归时传入了原来的特殊方格，而不是刚盖住的那一格")
	MistakeNumberedLate  = say("a tile is numbered after the recursive calls, not before", "在递归调用之后才给骨牌编号")
	MistakeQuadrantOrder = say1[List]("the quadrants are taken in the order {1}", "按{1}的顺序处理各象限")
)

// Common mistakes in backtracking.
var (
	MistakeNoFalling       = say("the diagonal where row − column is the same is not tested", "没有检查行号减列号相同的对角线")
	MistakeNoRising        = say("the diagonal where row + column is the same is not tested", "没有检查行号加列号相同的对角线")
	MistakeNoDiagonals     = say("neither diagonal is tested", "两条对角线都没有检查")
	MistakeNoColumns       = say("columns are not tested", "没有检查同一列")
	MistakeNotFirstRow     = say("the loop over earlier queens misses the first row", "检查已放皇后的循环漏了第一行")
	MistakeNotPreviousRow  = say("the loop over earlier queens ends one row too soon", "检查已放皇后的循环提前一行结束")
	MistakeOnlyPreviousRow = say("a queen is tested only against the row before", "只与上一行的皇后作比较")
	MistakeNotTakenBack    = say("a queen stays on the printed board when the search backs up", "回溯时没有把皇后从要输出的棋盘上撤掉")
	MistakeNotCopied       = say("the array itself is stored for each solution, not a copy", "保存解时存的是数组本身而不是副本")
	MistakeRowTooSoon      = say("the search reports a solution one row too soon", "判断找到解的条件提前了一行")
	MistakeColumnsOneMore  = say("each printed column is 1 too large", "输出时列号多加了 1")
	MistakeBlockedIgnored  = say("blocked squares are not tested", "没有检查障碍格")
	MistakeBlockedSwapped  = say("blocked squares are looked up with row and column exchanged", "检查障碍格时把行列下标写反了")
	MistakeColorsShare     = say(
		"the second colour is not kept off the first one's squares",
		"放第二种颜色时没有检查该格已有另一色的皇后")
	MistakeColorsNotExchanged = say(
		"a solution with white and black exchanged is counted as the same one",
		"把黑白互换后的解当成了同一个解")
	MistakeOneColor       = say("only one colour is placed", "只放了一种颜色的皇后")
	MistakeStopsAtFirst   = say("the search stops at its first solution", "搜索一找到解就停止")
	MistakeHalfFirstRow   = say("only the left half of the first row is searched", "第一行只搜索了左半边")
	MistakeOnlyUnique     = say("rotations and reflections of a solution are left out", "去掉了旋转和镜像得到的解")
	MistakeSkipsFirst     = say("the first row's queen never tries the first column", "第一行的皇后没有尝试第一列")
	MistakeSkipsLast      = say("the first row's queen never tries the last column", "第一行的皇后没有尝试最后一列")
	MistakeCountedTwice   = say("each solution is counted twice", "每个解计了两次")
	MistakeCounterFromOne = say("the counter starts at 1", "计数器的初值是 1")
	MistakeBoardLarger    = say("the search uses a side that is 1 too large", "搜索时棋盘的边长多了 1")
	MistakeBoardSmaller   = say("the search uses a side that is 1 too small", "搜索时棋盘的边长少了 1")
	MistakeByColumns      = say("the search goes column by column, not row by row", "按列而不是按行搜索")
	MistakeRightToLeft    = say("the columns are tried from right to left", "从右到左尝试各列")
)
