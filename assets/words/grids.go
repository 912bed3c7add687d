package words

// The faults of a grid with named pieces.
var (
	NotANamedPiece = say3[string, int, Squares](
		"tile {1} is not one of the given pieces: it has {2} {2:square|squares}, {3}",
		"{1} 号骨牌不是题目给定的骨牌：它占了 {2} 格，即 {3}")
	PieceReused = say4[string, Squares, string, string](
		"tile {1}, on {2}, uses the piece {3} again: tile {4} already uses it",
		"{2} 上的 {1} 号骨牌重复使用了 {3}：{4} 号骨牌已经是这种骨牌")
	PieceLeftOut     = say1[string]("the piece {1} is left out", "骨牌 {1} 没有用上")
	UncoveredOrHoles = say2[Squares, string](
		"no tile covers {1}, where the grid has {2}; if the problem has holes there, give them",
		"{1} 没有被骨牌覆盖，那里写的是 {2}；若题目在那里有特殊方格，请把它们指明")
	HolesUnwanted = say1[Squares](
		"the problem has no hole at {1}",
		"题目在 {1} 没有特殊方格，答案中却有")
	RegionLacks = say1[Squares](
		"the region should include {1}, which the answer leaves outside",
		"{1} 应在区域之内，答案中却在区域之外")
	RegionExceeded = say1[Squares](
		"the region does not include {1}, which the answer covers",
		"{1} 在区域之外，却被骨牌盖住了")
)

// Grids of other pieces that cannot be read.
var (
	TooManyShapes = say1[Limit](
		"the different shapes of the tiles have more than the limit of {1} squares in all; "+
			"use a grid with smaller tiles or fewer shapes",
		"各种不同形状的骨牌合计超过了 {1} 个方格的上限；请改用骨牌更小或形状更少的网格")
	AnyPiecesButNamed = say(
		"any piece is allowed, so pieces cannot also be listed or limited to one use; choose one or the other",
		"既然骨牌可以任意，就不能再指定骨牌或要求每块只用一次；请二选一")
	ShapesOfOtherPieces = say(
		"other pieces and regions are read only from a grid of labels, and not from a grid of shapes",
		"其他骨牌和区域只能从编号网格中读取，不能从形状网格中读取")
)

// Files with other pieces or regions that cannot be read.
var (
	IndentsUnclear = say1[Lines](
		"{1}: the rows are indented, but their cells do not stand in columns; line them up, "+
			"or write # for each square outside the region",
		"{1}：各行有缩进，但格子没有按列对齐；请把它们对齐，或用 # 写出区域之外的每一格")
	GridOfArrows = say1[Lines](
		"{1}: L, R, U and D seem to mark the halves of dominoes, which boardfig cannot read; "+
			"give each tile a label of its own",
		"{1}：L、R、U、D 像是在标记多米诺骨牌的两半，这种写法无法读取；请给每块骨牌单独编号",
		or("give {ReadOptions.As=grid} if they are labels", "若它们就是编号，请加 {ReadOptions.As=grid}"))
	ListOfSquares = say1[Lines](
		"{1}: this seems to list the squares of each tile, and other pieces are read only from a grid; "+
			"print each square's tile label",
		"{1}：这像是逐块列出骨牌的方格，而其他骨牌只能从网格中读取；请输出每一格的骨牌编号",
		or("give {ReadOptions.As=grid} if it is a grid", "若它就是网格，请加 {ReadOptions.As=grid}"))
	NoGridOfPieces = say2[Lines, Message](
		"{1}: this is not clearly a grid of tiles ({2}), since few squares share a label with a neighbour; remove it",
		"{1}：这不像骨牌的编号网格（{2}），与相邻方格编号相同的格子太少；请删去它",
		or("give {ReadOptions.As=grid} if it is a grid", "若它就是网格，请加 {ReadOptions.As=grid}"))
	OnlyGridsWith = say1[Option](
		"with {1}, answers are read only as grids",
		"用了 {1} 时，答案只按编号网格读取",
		advise("leave out {ReadOptions.As}", "请去掉 {ReadOptions.As}"))
	RequireNeedsTextbook = say1[Option](
		"{ReadOptions.Require} is about L-trominoes on a square with one hole, and {1} gives another problem; "+
			"leave one of them out",
		"{ReadOptions.Require} 只适用于有一个特殊方格的正方形棋盘和 L 型骨牌，而 {1} 给出的是别的题目；请去掉其中一个")
	GivenTilesNotChecked = say(
		"tiles placed in advance can be checked only for one answer with L-trominoes on a rectangle; leave them out",
		"只有在长方形棋盘上用 L 型骨牌求一个答案时，题目中才能预先放好骨牌；请改用没有骨牌的题目")
	CountingNeedsProblem = say(
		"tilings can be counted only for a given problem",
		"只有给定了题目，才能核对覆盖方案的个数",
		advise("name the pieces with {ReadOptions.Pieces}, and give {ReadOptions.Rows|ReadOptions.Start}",
			"请用 {ReadOptions.Pieces} 指明骨牌，并给出 {ReadOptions.Rows|ReadOptions.Start}"))
)

// What is said of a file that is plainly of other pieces, when none were asked for.
var (
	OrOtherPieces = say(
		"it seems to be a tiling with other pieces or of another region, which {ReadOptions.AnyPieces} reads",
		"这像是用其他骨牌或在其他区域上的覆盖，可以用 {ReadOptions.AnyPieces} 读取")
	HintOtherPieces = say(
		"This seems to be a tiling with other pieces or of another region.",
		"这像是用其他骨牌或在其他区域上的覆盖。")
	GivePieces = say(
		"Give {--pieces=any} to draw it as it is, or name its pieces to check it, as in {--pieces=domino}.",
		"加 {--pieces=any} 可以照原样画出，指明骨牌（如 {--pieces=domino}）则可以检查。")
)

// The verdict on a file of tilings with named pieces.
var (
	TilesAndHoles = say2[int, int]("{1} {1:tile|tiles}, {2} {2:hole|holes}", "{1} 块骨牌，{2} 个特殊方格")
	TilingMissing = say2[int, string](
		"the file has {1} right {1:tiling|tilings}; the first missing one has the rows {2}",
		"文件中只有 {1} 种正确的覆盖；漏掉的第一种，各行为 {2}")
	NotTheTextbookBoard = say(
		"it is not the tiling of divide and conquer, which needs a whole square with one hole",
		"这不是分治法得到的覆盖：分治法要求棋盘是完整的正方形，且只有一个特殊方格")
	TotalNeedsProblem = say2[Lines, string](
		"{1} may give the number of tilings as {2}, which cannot be confirmed without the whole problem",
		"{1}可能是说覆盖方案有 {2} 种，但没有完整的题目就无法确认",
		advise("give {ReadOptions.Rows|ReadOptions.Start}", "请给出 {ReadOptions.Rows|ReadOptions.Start}"))
	TotalOutOfReach = say2[Lines, Message](
		"the total on {1} cannot be checked: {2}",
		"{1}的总数无法核对：{2}")
	TilingsOfSeveralProblems = say(
		"the tilings differ in their regions or holes, so they cannot be counted as one problem's",
		"各个覆盖的区域或特殊方格不同，不能当作同一道题的解来计数",
		advise("give the holes with {ReadOptions.Hole}", "请用 {ReadOptions.Hole} 指明特殊方格"))
)
