package words

// The pieces, and the lines of a board.
var (
	PlainQueen = say("queen", "皇后")
	WhiteQueen = say("white queen", "白皇后")
	BlackQueen = say("black queen", "黑皇后")

	AlongRow        = say("a row", "同一行")
	AlongColumn     = say("a column", "同一列")
	AlongDiagonal   = say("a diagonal", "同一条斜线")
	RowNumber       = say1[Index]("row {1}", "第 {1} 行")
	ColumnNumber    = say1[Index]("column {1}", "第 {1} 列")
	SoManyColumns   = say1[int]("{1} {1:column|columns}", "{1} 列")
	SoManyDiagonals = say1[int]("{1} {1:diagonal|diagonals}", "{1} 条斜线")
)

// Queen returns the noun for a queen of a colour: 0 plain, 1 white, 2 black.
func Queen[C ~uint8](color C) Message { return [...]Message{PlainQueen, WhiteQueen, BlackQueen}[color] }

// Problems that make no sense, or are too large.
var (
	BoardWithoutSquares = say1[Size](
		"a board of {1} has no squares; each side must be 1 or more",
		"{1} 的棋盘没有方格；行数和列数至少为 1")
	BoardTooLarge = say2[Size, Limit](
		"a board of {1} is past the limit of {2} squares a side; use a smaller one",
		"{1} 的棋盘太大，边长最多为 {2}；请改用小一些的棋盘")
	PuzzleWithoutSquares = say1[int](
		"a board of side {1} has no squares; N must be 1 or more",
		"边长为 {1} 的棋盘没有方格；N 至少为 1")
	TooManyQueens = say2[int, Limit](
		"{1} queens is past the limit of {2}; use a smaller board",
		"最多求解 {2} 个皇后，{1} 个太多；请改用小一些的棋盘")
	TooManyToCount = say2[int, Limit](
		"counting {1} queens is past the limit of {2}; use a smaller board, or ask for one solution",
		"解的个数最多数到 {2} 皇后，{1} 皇后太大；请改用小一些的棋盘，或只求一个解")
	TooManyDoubleToCount = say2[int, Limit](
		"counting 2n queens on a side of {1} is past the limit of {2}; use a smaller board, or ask for one solution",
		"2n 皇后解的个数最多数到边长 {2}，边长 {1} 太大；请改用小一些的棋盘，或只求一个解")
	SearchTooLong = say1[Limit](
		"the search takes more than the limit of {1} steps; show only its first steps, or use a smaller board",
		"搜索过程超过了 {1} 步的上限；请只显示开头的若干步，或改用小一些的棋盘")

	OffBoard = say4[Message, Size, Square, Square](
		"{1} is off the {2} board, whose squares run from {3} to {4}",
		"{1} 不在 {2} 棋盘上；棋盘的方格从 {3} 到 {4}")
	TheHole          = say1[Square]("the hole {1}", "特殊方格 {1}")
	TheBlockedSquare = say1[Square]("the blocked square {1}", "障碍格 {1}")
	TheQueenAt       = say1[Square]("the queen at {1}", "皇后的位置 {1}")

	QueenNeedsColor = say1[Square](
		"the queen at {1} needs a colour, white or black, in 2n queens",
		"2n 皇后问题中，{1} 处的皇后要指明是白皇后还是黑皇后")
	QueenHasColor = say1[Square](
		"the queen at {1} has a colour, which only 2n queens ({PuzzleOptions.Double}) have",
		"{1} 处的皇后带有颜色，但只有 2n 皇后问题（{PuzzleOptions.Double}）才分黑白")
	QueenOfWrongColor = say1[Square](
		"the queen at {1} has the wrong colour: 2n queens are White or Black, and N queens Plain",
		"{1} 处的皇后颜色不对：2n 皇后应为 White 或 Black，N 皇后应为 Plain")
	OneListAColor = say2[int, int](
		"the puzzle needs one list of columns for each colour: {1} in all, not {2}",
		"每种颜色要一组列号，应有 {1} 组，而不是 {2} 组")
	GridNotRectangle = say3[Index, int, int](
		"row {1} has {2} squares, but the first has {3}; a grid must be a rectangle",
		"第 {1} 行有 {2} 格，而首行有 {3} 格；各行必须一样长")
	ZeroBoard  = say("the board has no squares; make it with NewBoard", "棋盘没有方格；请用 NewBoard 创建")
	ZeroPuzzle = say("the puzzle has no squares; make it with NewPuzzle", "题目没有棋盘；请用 NewPuzzle 创建")
	ZeroTiling = say("the tiling has no board; make it with Tile", "覆盖方案没有棋盘；请用 Tile 创建")
	NotMade    = say2[string, string](
		"the {1} is empty; make it with {2}",
		"这个 {1} 是空的；请用 {2} 创建")

	SolutionsCountFromOne = say1[int](
		"there is no solution {1}; they count from 1",
		"没有第 {1} 个解；解从 1 开始编号")
	UnitsOfQueens = say(
		"steps of queens are by move, try or solution; tile, level and call are for tilings",
		"皇后问题按 move、try 或 solution 分步；tile、level 和 call 用于棋盘覆盖")
	UnitsOfTilings = say(
		"steps of a tiling are by tile, level or call; move, try and solution are for queens",
		"棋盘覆盖按 tile、level 或 call 分步；move、try 和 solution 用于皇后问题")
	UnitsOfTrees = say(
		"a tree can be drawn by move or by try, but not by solution",
		"搜索树按 move 或 try 展开，不能按 solution")
	UnitsOfReplays = say(
		"a finished placement has no search to show, so its steps are by move or by solution",
		"现成的摆法没有搜索过程，只能按 move 或 solution 分步")
	SeveralGoBySolution = say(
		"steps of several placements are by solution, not by move; to see the moves, pick one placement",
		"多种摆法只能按 solution 分步；要按 move 逐个放皇后，请只选其中一种")
	NothingToReplay = say(
		"there is no placement to replay",
		"没有可以演示的摆法")
	ReplayOfSeveralSizes = say(
		"boards of different sizes cannot be steps of one run; take one at a time",
		"大小不同的棋盘不能放在同一段演示里；请每次选一个")
)

// Why a board cannot be tiled.
var (
	OneSquareWide = say1[Size](
		"the {1} board cannot be tiled: it is one square wide, and a tromino needs two; make each side 2 or more",
		"{1} 棋盘无法覆盖：它只有一格宽，而 L 型骨牌要占两格宽；行数和列数至少为 2")
	ThreeWideAndOdd = say1[Size](
		"the {1} board cannot be tiled: a board 3 wide fills only with whole 3×2 blocks, "+
			"so it takes no hole and its length must be even; make it one longer",
		"{1} 棋盘无法覆盖：宽为 3 的棋盘只能用 3×2 的整块拼成，所以不能有特殊方格，长度也必须是偶数；请把长度加 1")
	AreaLeavesTwo = say3[Size, int, int](
		"the {1} board cannot be tiled: each tromino covers 3 squares, "+
			"and neither its {2} squares nor the {3} round a hole are a multiple of 3; change a side by one",
		"{1} 棋盘无法覆盖：每块骨牌占 3 格，而总格数 {2} 和去掉特殊方格后的 {3} 都不是 3 的倍数；请把一条边加 1 或减 1")
	AreaTakesNoHole = say2[Size, int](
		"the {1} board cannot be tiled with a hole: each tromino covers 3 squares, "+
			"and the other {2} are not a multiple of 3; leave the hole out, or use a side of 2^k, such as 4 or 8",
		"{1} 棋盘有特殊方格时无法覆盖：每块骨牌占 3 格，而其余的 {2} 格不是 3 的倍数；请去掉特殊方格，或把边长改为 4、8 等 2 的幂")
	AreaNeedsHole = say3[Size, int, Square](
		"the {1} board cannot be tiled without a hole: each tromino covers 3 squares, "+
			"and its area of {2} leaves 1 over; give it a hole, such as {3}",
		"{1} 棋盘没有特殊方格时无法覆盖：每块骨牌占 3 格，{2} 格会多出 1 格；请指定一个特殊方格，例如 {3}")
	BadHole = say4[Size, Square, Message, Square](
		"the {1} board cannot be tiled with the hole at {2}: {3}; a hole at {4} would work",
		"特殊方格在 {2} 时，{1} 棋盘无法覆盖：{3}；改到 {4} 即可")
	HoleCutsOffEnd = say(
		"the squares between it and the nearer end of the board cannot all be covered",
		"它与较近一端之间的方格盖不满")
	HoleSplitsBadly = say(
		"the squares on either side of it do not come to a multiple of 3",
		"它两侧的方格数都不是 3 的倍数")
	HolesOfFiveByFive = say(
		"only a corner, the middle of an edge or the centre can be left out",
		"特殊方格只能在四角、各边的中点或正中央")
)

// Why queens cannot be placed.
var (
	Unsolvable = say2[Message, Message]("there is no solution: {1}; {2}", "问题无解：{1}；{2}")

	OnlySquareShared = say(
		"a white and a black queen cannot share the only square",
		"棋盘只有一格，放不下黑白两个皇后")
	RowAllBlocked = say1[Index](
		"every square of row {1} is blocked, and each row needs a queen",
		"每行都要放一个皇后，而第 {1} 行全是障碍格")
	ColumnAllBlocked = say1[Index](
		"every square of column {1} is blocked, and each column needs a queen",
		"每列都要放一个皇后，而第 {1} 列全是障碍格")
	LineAllAttacked = say2[Message, Message](
		"the placed queens leave no safe square for a {1} in {2}",
		"预先放好的皇后使{2}再也放不下{1}")
	LineHasOneSquare = say2[Message, Square](
		"{1} needs a white and a black queen, but only {2} can take one",
		"{1}要放黑白两个皇后，却只有 {2} 一格可用")
	TooFewForRows = say4[int, List, Message, Message](
		"the {1} rows {2} each need a {3}, but all their safe squares lie on {4}",
		"第 {2} 行这 {1} 行各要放一个{3}，但可用的方格只分布在 {4}上")
	TooFewForColumns = say4[int, List, Message, Message](
		"the {1} columns {2} each need a {3}, but all their safe squares lie on {4}",
		"第 {2} 列这 {1} 列各要放一个{3}，但可用的方格只分布在 {4}上")
	OnceStruckOut = say1[Message](
		"after ruling out the squares that would leave no room in another row or column, {1}",
		"去掉那些会使别的行或列无处可放的方格之后，{1}")
	Lopsided = say1[Message](
		"the {1}s must balance about the board's centre, each on a diagonal of its own, "+
			"but the safe squares lie too far towards one corner",
		"各{1}须各占一条斜线，且重心恰在棋盘中央，但可用的方格过于偏向一角")
	EveryWayFails = say1[int](
		"every way to place {1} queens on this board fails",
		"{1} 个皇后在这个棋盘上的所有放法都不可行")
	EveryDoubleWayFails = say1[int](
		"every way to place {1} white and {1} black queens on this board fails",
		"{1} 个白皇后和 {1} 个黑皇后在这个棋盘上的所有放法都不可行")

	UseSideOfFour     = say("use a side of 4 or more", "边长至少要为 4")
	DoubleNeedsFour   = say("2n queens needs a side of 4 or more", "2n 皇后问题的边长至少要为 4")
	MoveOne           = say("move or remove one", "请移动或去掉其中一个")
	FreeASquare       = say("free a square there", "请在那里空出一格")
	BlockFewer        = say("block fewer squares", "请减少障碍格")
	MoveAQueen        = say("move or remove a placed queen", "请移动或去掉一个预先放好的皇后")
	BlockOrPlaceFewer = say("block fewer squares, or place fewer queens", "请减少障碍格或预先放好的皇后")

	ThatOne          = say("solution 1", "序号只能是 1")
	OneUpTo          = say1[int]("a solution from 1 to {1}", "序号应在 1 到 {1} 之间")
	PastLastSolution = say3[int, int, Message](
		"there is no solution {1}: the board has only {2}; ask for {3}",
		"没有第 {1} 个解：这个棋盘只有 {2} 个解；{3}")
	PastLastUniqueSolution = say3[int, int, Message](
		"there is no solution {1}: the board has only {2} apart from rotations and reflections; ask for {3}",
		"没有第 {1} 个解：不计旋转和翻转，这个棋盘只有 {2} 个解；{3}")
)

// The cost of the algorithms.
var (
	TooLargeToCost = say3[int, int, int](
		"a side of {1} is past the limit of {2} ({3} with {PuzzleOptions.Double}) for running the whole search; "+
			"end the range there",
		"边长 {1} 超过了完整搜索的上限 {2}（{PuzzleOptions.Double} 时为 {3}）；请缩小范围")
	KOutOfRange = say2[int, int](
		"k is {1}, but its limits are 0 and {2}",
		"k 为 {1}，超出了 0 到 {2} 的范围")
)

// Given tiles, and random problems.
var (
	TooLargeToComplete = say2[Size, int](
		"a board of {1} is past the limit of {2} squares a side for completing given tiles; use a smaller one",
		"{1} 的棋盘超过了补全已给骨牌的边长上限 {2}；请改用小一些的棋盘")
	GivenTilesAtFault = say1[Message]("no tiling has the given tiles: {1}", "已给的骨牌不可能同时成立：{1}")
	CannotBeCompleted = say1[int](
		"no tiling has the {1} given {1:tile|tiles}: every way to cover the rest was tried",
		"给定这 {1} 块骨牌后，其余方格无法覆盖：所有放法都已试过")
	NoHoleSuitsTiles = say(
		"no tiling has the given tiles, wherever the hole is",
		"无论特殊方格在哪里，给定这些骨牌后都无法覆盖")
	TooLargeForRandom = say2[int, int](
		"a side of {1} is past the limit of {2} for random blocked squares; use a smaller board",
		"边长 {1} 超过了随机障碍格的上限 {2}；请改用小一些的棋盘")
	TooManyToBlock = say2[int, int](
		"{1} more blocked squares would leave no solution; there is room for {2} at most",
		"再加 {1} 个障碍格就无解了；最多只能加 {2} 个")
)
