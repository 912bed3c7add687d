package words

// The faults of a tiling.
var (
	Uncovered              = say1[Squares]("no tile covers {1}", "{1} 没有被骨牌覆盖")
	UncoveredOrMislabelled = say2[Squares, string](
		"no tile covers {1}: they hold {2}, which usually means an unfilled square; "+
			"if they are a tile, number the tiles from 1 and give the hole a label of its own",
		"{1} 没有被骨牌覆盖：其中的 {2} 是未填过的方格才有的值；若它们确是一块骨牌，请从 1 开始给骨牌编号，并让特殊方格用单独的标记")
	SquaresAreNoL = say2[int, Squares](
		"tile {1} is not an L: it is listed with the squares {2}",
		"{1} 号骨牌不是 L 型：列出的方格是 {2}")
	LoneSquare = say2[string, Squares](
		"tile {1} is not an L: it has only the square {2}",
		"{1} 号骨牌不是 L 型：它只有 {2} 一格")
	StraightTile = say2[string, Squares](
		"tile {1} is not an L: its squares {2} are in a line",
		"{1} 号骨牌不是 L 型：{2} 排成了一条直线")
	TileOfWrongSize = say3[string, int, Squares](
		"tile {1} is not an L: it has {2} squares, {3}",
		"{1} 号骨牌不是 L 型：它占了 {2} 格，即 {3}")
	PartOfLabel = say3[string, Squares, int](
		"the {3} squares labelled {1} are not all joined, and the part at {2} is not an L",
		"编号 {1} 共出现在 {3} 格中，其中 {2} 这一部分不是 L 型")
	ShapesAreNoL = say2[string, Squares](
		"the squares {2} are marked {1}, but do not form an L of that shape",
		"{2} 标的是 {1}，却组不成这种形状的骨牌")
	WrongShapeCode = say3[Squares, string, string](
		"the tile on {1} has shape {2}, but is marked {3}",
		"{1} 上的骨牌是形状 {2}，却标成了 {3}")
	TileWithoutShape = say2[int, Square](
		"tile {1}, at {2}, has a shape number that is not from 1 to 4",
		"位于 {2} 的 {1} 号骨牌，形状编号不在 1 到 4 之间")
	TileOffBoard = say3[int, Square, Size](
		"tile {1}, with its corner at {2}, reaches off the {3} board",
		"拐角在 {2} 的 {1} 号骨牌超出了 {3} 棋盘")
	CoveredTwice = say3[int, int, Square](
		"tiles {1} and {2} both cover {3}",
		"{1} 号和 {2} 号骨牌在 {3} 重叠")

	HoleMissing = say1[Size](
		"there is no hole, but a board of {1} needs one",
		"{1} 棋盘应有一个特殊方格，答案中却没有")
	HoleWantedOffBoard = say2[Square, Size](
		"the hole should be at {1}, which is off this {2} board",
		"特殊方格应在 {1}，而它不在这个 {2} 棋盘上")
	HoleElsewhere = say2[Square, Square](
		"the hole is at {1}, but should be at {2}",
		"特殊方格应在 {2}，答案中却在 {1}")
	HoleUnwanted = say1[Square](
		"there is a hole at {1}, but the board should have none",
		"题目中没有特殊方格，答案中却有一个，在 {1}")
	HoleCovered = say1[Square](
		"the hole should be at {1}, but a tile covers it",
		"特殊方格应在 {1}，但这一格被骨牌盖住了")
)

// The faults of a placement.
var (
	QueensAttack = say4[Message, Square, Square, Message](
		"the {1}s at {2} and {3} attack each other along {4}",
		"{2} 和 {3} 处的{1}在{4}上，互相攻击")
	QueenOnBlocked = say2[Message, Square](
		"the {1} at {2} is on a blocked square",
		"{2} 处的{1}放在了障碍格上")
	SquareShared = say1[Square](
		"two queens share the square {1}",
		"两个皇后都放在了 {1}")
	QueenOffBoard = say3[Message, Square, Size](
		"the {1} at {2} is off the {3} board",
		"{2} 处的{1}不在 {3} 棋盘上")
	RowWithoutQueen    = say2[Index, Message]("row {1} has no {2}", "第 {1} 行没有{2}")
	PlacedQueenMissing = say2[Message, Square](
		"the {1} that the puzzle places at {2} is missing",
		"缺少题目预先放在 {2} 的{1}")
)

// The faults of a file as a whole.
var (
	InAnswer  = say3[int, Lines, Message]("answer {1} ({2}): {3}", "第 {1} 个答案（{2}）：{3}")
	WrongSize = say2[Size, Size](
		"the board is {1}, but should be {2}",
		"棋盘应为 {2}，答案中却是 {1}")
	CountOfWrongSize = say2[Size, Size](
		"the count is for {1}, but should be for {2}",
		"应给出 {2} 棋盘的解的个数，给出的却是 {1} 的")
	Duplicate = say2[int, Lines](
		"it is the same as answer {1} ({2})",
		"与第 {1} 个答案（{2}）重复")
	WrongCount = say4[Lines, string, Size, uint64](
		"{1} gives the number of solutions as {2}, but on this {3} board it is {4}",
		"{1}给出的解的个数是 {2}，但这个 {3} 棋盘实际有 {4} 个解")
	TotalIsTheProblems = say1[int](
		"a total is read as the number of solutions that the problem has, so a program that prints only some "+
			"should leave the total out, or say \"{1} solutions shown\"",
		"总数按题目全部解的个数来理解，所以只输出部分解的程序应去掉总数，或改写成“已输出 {1} 个解”")
	TileNotKept = say1[Squares]("the tile that the problem places on {1} is missing", "缺少题目预先放在 {1} 的骨牌")
	OtherMethod = say3[int, Message, Squares](
		"it is not the tiling of divide and conquer: at step {1}, {2} puts one tile on {3}",
		"这不是分治法得到的覆盖：第 {1} 步，{2}应当用一块骨牌盖住 {3}")
	NoQuadrants = say1[Size](
		"it is not the tiling of divide and conquer, which needs a square of side 2^k, not {1}",
		"这不是分治法得到的覆盖：分治法要求边长为 2^k 的正方形棋盘，而不是 {1}")
	OtherTileOrder = say4[int, Squares, string, Squares](
		"the order is not the textbook's: its step {1} covers {2}, but here that step is tile {3} on {4}",
		"顺序与教材不同：教材的第 {1} 步盖住 {2}，这里却是 {4} 上的 {3} 号骨牌")
	OtherSolutionOrder = say3[int, string, string](
		"solution {1} of backtracking has the columns {2}, but here they are {3}",
		"回溯法的第 {1} 个解，各行的列号为 {2}，这里却是 {3}")
	OwnBlockedDecide = say1[int](
		"the solutions were counted with the {1} blocked {1:square|squares} that the file itself shows",
		"解的个数是按文件自己标出的 {1} 个障碍格算的")
	SomeOfTheSolutions = say2[int, uint64]("{1} of the {2} solutions", "列出了全部 {2} 个解中的 {1} 个")
	OnBoardOf          = say2[Message, Size]("{1} on {2}", "{2} 棋盘{1}")
	SolutionMissing    = say2[int, string](
		"the file has {1} {1:solution|solutions}; the first missing one has the columns {2}",
		"文件中只有 {1} 个解；漏掉的第一个解，各行的列号为 {2}")
	SolutionMissingOf = say3[int, uint64, string](
		"the file has {1} {1:solution|solutions} of {2}; the first missing one has the columns {3}",
		"共有 {2} 个解，文件中只有 {1} 个；漏掉的第一个解，各行的列号为 {3}")
)

// A verdict as text. Scripts match the file's name, "valid" and a fault's code, so
// those are the same in both languages.
var (
	VerdictValid         = say1[string]("{1}: valid", "{1}: valid（正确）")
	VerdictUnreadable    = say2[string, string]("{1}: unreadable: {2}", "{1}: unreadable（无法识别）: {2}")
	VerdictFaults        = say2[string, int]("{1}: {2} {2:fault|faults}", "{1}: {2} 处错误")
	VerdictMoreFaults    = say2[string, int]("{1}: more than {2} {2:fault|faults}", "{1}: 错误超过 {2} 处")
	VerdictFault         = say2[string, string]("  {1}: {2}", "  {1}: {2}")
	VerdictAtLeast       = say2[string, int]("{1}: at least {2} {2:fault|faults}", "{1}: 至少 {2} 处错误")
	VerdictHint          = say1[string]("  Hint: {1}", "  提示：{1}")
	VerdictCut           = say1[int]("    (and {1} more of this kind)", "    （同类错误另有 {1} 处）")
	VerdictValidWithNote = say2[string, string]("{1}: valid, {2}", "{1}: valid（正确），{2}")
	VerdictCutAtLeast    = say1[int]("    (and at least {1} more of this kind)", "    （同类错误至少另有 {1} 处）")
)
