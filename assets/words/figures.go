package words

// The text in figures. These phrases take a square as a string, because it must be named as the figure's
// coordinates name it, such as d4.

// Titles and descriptions.
var (
	TilingTitle = say1[Size]("L-trominoes on a board of {1}", "{1} 棋盘的 L 型骨牌覆盖")
	TilingAbout = say3[Size, int, int](
		"A board of {1} squares with {2} of its {3} L-trominoes in place.",
		"{1} 棋盘，共需 {3} 块 L 型骨牌，已放 {2} 块。")
	TilingAboutHole = say4[Size, int, int, string](
		"A board of {1} squares, the special one at {4}, with {2} of its {3} L-trominoes in place.",
		"{1} 棋盘，特殊方格在 {4}，共需 {3} 块 L 型骨牌，已放 {2} 块。")
	TilingAboutWrong = say1[Size](
		"An attempt to cover a board of {1} squares with L-trominoes, with its faults marked.",
		"{1} 棋盘的一个 L 型骨牌覆盖方案，错误之处已标出。")
	RegionTitle = say1[Size]("Tiles on a board of {1}", "{1} 棋盘的骨牌覆盖")
	RegionAbout = say4[Size, int, int, int](
		"A board of {1} squares. Squares to cover: {2}. Tiles in place: {3}. Squares covered: {4}.",
		"{1} 棋盘，需覆盖 {2} 个方格；已放 {3} 块骨牌，覆盖了 {4} 个方格。")
	RegionAboutStep = say3[Size, int, int](
		"A board of {1} squares with {2} of its {3} tiles in place.",
		"{1} 棋盘，共 {3} 块骨牌，已放 {2} 块。")
	RegionAboutWrong = say1[Size](
		"An attempt to tile a board of {1} squares, with its faults marked.",
		"{1} 棋盘的一个骨牌覆盖方案，错误之处已标出。")
	QueensTitle = say1[Size]("Queens on a board of {1}", "{1} 棋盘上的皇后")
	QueensAbout = say2[Size, List](
		"A board of {1} squares with queens on {2}.",
		"{1} 棋盘，皇后的位置：{2}。")
	QueensAboutDouble = say3[Size, List, List](
		"A board of {1} squares with white queens on {2} and black queens on {3}.",
		"{1} 棋盘，白皇后的位置：{2}；黑皇后的位置：{3}。")
	QueensAboutMany = say2[Size, int]("A board of {1} squares with {2} queens.", "{1} 棋盘，上有 {2} 个皇后。")
	QueensAboutNone = say1[Size]("A board of {1} squares with no queen.", "{1} 棋盘，上面没有皇后。")
	NoSquares       = say("no square", "无")
	GalleryAbout    = say1[int]("A gallery of numbered boards, {1} in all.", "依次编号的 {1} 个棋盘。")
	PanelsAbout     = say1[int]("A figure of {1} {1:panel|panels}.", "由 {1} 幅子图组成的图。")
	SheetAbout      = say2[int, int](
		"The algorithm step by step, from step {1} to step {2}.",
		"算法从第 {1} 步到第 {2} 步的过程。")
	RecursionAbout = say1[int](
		"The recursion tree of the covering, with a node for each tile, {1} in all.",
		"棋盘覆盖的递归树，每块骨牌一个结点，共 {1} 个。")
	SearchAbout = say1[int](
		"The search tree of backtracking, with its positions in visiting order, {1} in all.",
		"回溯法的搜索树，按访问顺序编号，共 {1} 个结点。")
)

// Labels and legends.
var (
	StepLabel       = say1[int]("Step {1}", "第 {1} 步")
	StartLabel      = say("Start", "开始")
	DepthPanelLabel = say1[int]("Depth {1}", "深度 {1}")
	StripPanelLabel = say1[int]("Strip {1}", "条带 {1}")
	LevelPanelLabel = say1[int]("Level {1}", "第 {1} 层")
	SolutionLabel   = say1[int]("Solution {1}", "解 {1}")
	BoardLabel      = say1[int]("Board {1}", "第 {1} 个棋盘")
	AnswerLabel     = say1[int]("Answer {1}", "答案 {1}")
	ShapeLabel      = say1[int]("shape {1}", "形状 {1}")
	DepthLabel      = say1[int]("depth {1}", "深度 {1}")
	StripLabel      = say1[int]("strip {1}", "条带 {1}")
	FirstTile       = say("first tile", "最先放置")
	LastTile        = say("last tile", "最后放置")
	SpecialSquare   = say("special square", "特殊方格")
	LegendHole      = say("hole", "挖去的方格")
	LegendHoles     = say("holes", "挖去的方格")
	MadeSpecial     = say("made special by an earlier tile", "被上层骨牌覆盖的特殊方格")
	Monomino        = say("monomino", "单格骨牌")
	Domino          = say("domino", "多米诺骨牌")
	StraightTromino = say("straight tromino", "直条三格骨牌")
	LTromino        = say("L-tromino", "L 型骨牌")
	PieceOfSquares  = say1[int]("{1} squares", "{1} 格")
	MorePieces      = say1[int]("and {1} more", "还有 {1} 种")
	RowPlusCol      = say("row + col", "行 + 列")
	RowMinusCol     = say("row − col", "行 − 列")
)

// The narration of a covering.
var (
	StartHoles      = say1[List]("The holes are {1}.", "挖去的方格位于 {1}。")
	StartManyHoles  = say1[int]("The board has {1} holes.", "棋盘上挖去了 {1} 个方格。")
	StartOneHole    = say1[string]("The hole is {1}.", "挖去的方格位于 {1}。")
	StartSpecial    = say1[string]("The special square is {1}.", "特殊方格位于 {1}。")
	StartBare       = say("The board is empty.", "棋盘为空。")
	StartGivenTile  = say("Tile 1 is given.", "1 号骨牌已给定。")
	StartGivenTiles = say1[int]("The first {1} tiles are given.", "前 {1} 块骨牌已给定。")
	TileCentre      = say3[string, Size, string](
		"Tile {1} goes at the centre of the {2} board from {3}.",
		"在左上角为 {3} 的 {2} 子棋盘中央放 {1} 号骨牌。")
	TileCentreOfWhole = say3[string, Size, string](
		"Tile {1} goes at the centre of the {2} board from {3}.",
		"在左上角为 {3} 的 {2} 棋盘中央放 {1} 号骨牌。")
	TileFills = say3[string, Size, string](
		"Tile {1} completes the {2} board from {3}.",
		"用 {1} 号骨牌盖满左上角为 {3} 的 {2} 子棋盘。")
	TileFillsWhole = say3[string, Size, string](
		"Tile {1} completes the {2} board from {3}.",
		"用 {1} 号骨牌盖满左上角为 {3} 的 {2} 棋盘。")
	TileInStrip = say3[string, Size, string](
		"Tile {1} goes in the {2} strip from {3}.",
		"在左上角为 {3} 的 {2} 条带中放 {1} 号骨牌。")
	TileTakenBack = say2[string, string]("Backtrack: take tile {1} off {2}.", "回溯：撤回 {2} 处的 {1} 号骨牌。")
	TileAt        = say2[string, string]("Tile {1} goes at {2}.", "在 {2} 放 {1} 号骨牌。")
	LevelCentre   = say2[int, Size](
		"Depth {1}: each {2} board gets its centre tile.",
		"深度 {1}：在 {2} 棋盘中央放一块骨牌。")
	LevelCentres = say2[int, Size](
		"Depth {1}: each {2} board gets its centre tile.",
		"深度 {1}：在每个 {2} 子棋盘中央各放一块骨牌。")
	LevelStrip = say3[int, Size, string](
		"Strip {1} is tiled: {2}, from {3}.",
		"盖满条带 {1}：大小为 {2}，左上角为 {3}。")
	LevelOther = say1[int]("The tiles of level {1} are placed.", "放置第 {1} 层的骨牌。")
	LevelOnly  = say("The remaining tiles are placed.", "放置其余的骨牌。")
	LevelEmpty = say("This level has no tile to place.", "这一层没有要放的骨牌。")
	Covered    = say("The board is covered.", "覆盖完成。")
)

// The narration of a search.
var (
	StartSearch = say("The search starts.", "开始搜索。")
	Placed      = say2[Message, string]("Place a {1} on {2}.", "在 {2} 放置{1}。")
	TakenBack   = say2[Message, string]("Backtrack: take the {1} off {2}.", "回溯：撤回 {2} 处的{1}。")
	Attacked    = say3[string, string, Message]("{1} is attacked by the {3} on {2}.", "{1} 受到 {2} 处{3}的攻击。")
	Occupied    = say2[string, Message]("{1} already holds a {2}.", "{1} 已有{2}。")
	Solved      = say1[int]("That is solution {1}.", "得到第 {1} 个解。")
	Exhausted   = say("Nothing is left to try.", "搜索结束。")
	NoSolution  = say("There is no solution.", "问题无解。")
)

// Trees and their outlines.
var (
	RootNode  = say1[string]("{1}. start", "{1}. 开始")
	QueenNode = say3[string, Message, string]("{1}. {2} on {3}", "{1}. {2}放在 {3}")
	CrossNode = say1[Message]("× {1}", "× {1}")
	TileNode  = say3[string, Size, string](
		"tile {1}: {2} board from {3}",
		"{1} 号骨牌：左上角为 {3} 的 {2} 子棋盘")
	TileNodeOfWhole = say3[string, Size, string](
		"tile {1}: {2} board from {3}",
		"{1} 号骨牌：左上角为 {3} 的 {2} 棋盘")
	WithSpecial = say2[Message, string]("{1}, special square {2}", "{1}，特殊方格为 {2}")
	WithOutcome = say2[Message, Message]("{1} [{2}]", "{1} [{2}]")

	DeadEnd        = say("dead end", "死结点")
	ASolution      = say("solution", "解")
	Repeated       = say("rotation or reflection of a solution", "与已有解对称")
	RejectedSquare = say("rejected square", "不可放置的方格")
	GoesOnBelow    = say("continues below", "下层从略")

	QueensColumn   = say("queen's column", "皇后的列号")
	ColumnsSoFar   = say("columns so far", "已放皇后的列号")
	CallsTile      = say("tile that the call places", "调用放置的骨牌")
	CallsArguments = say("top row, left column, side", "左上角的行号、列号和边长")
)

// Lessons.
var (
	ShapesLesson = say(
		"An L-tromino is a 2×2 block that lacks one square, so it has four orientations.",
		"L 型骨牌是缺一个方格的 2×2 方块，共有四种形状。")
	LacksTopLeft     = say("lacks\ntop left", "缺左上角")
	LacksTopRight    = say("lacks\ntop right", "缺右上角")
	LacksBottomLeft  = say("lacks\nbottom left", "缺左下角")
	LacksBottomRight = say("lacks\nbottom right", "缺右下角")

	InductionLesson = say(
		"One centre tile turns each board into four problems of the previous size, "+
			"so if {$k$} can be covered, so can {$k + 1$}.",
		"在中央放一块骨牌，四个子棋盘就各有一个特殊方格。因此，若规模为 {$k$} 的棋盘能覆盖，则规模为 {$k + 1$} 的棋盘也能覆盖。")
	NoTile    = say("no tile", "无需骨牌")
	TileCount = say1[int]("{1} {1:tile|tiles}", "{1} 块骨牌")

	DivideLesson = say(
		"Divide and conquer turns one board into four of half the side.",
		"分治法把一个棋盘分成四个边长减半的子棋盘。")
	DivideBoard     = say("1. A board with one special square", "1. 棋盘上恰有一个特殊方格")
	DivideQuadrants = say("2. Cut it into four quadrants", "2. 把棋盘分成四个子棋盘")
	DivideTile      = say("3. One tile gives each a special square", "3. 放一块骨牌，使每个子棋盘都有特殊方格")
	DivideProblems  = say("4. Four smaller problems of the same kind", "4. 得到四个规模更小的同类问题")

	AttacksLesson = say(
		"A queen attacks along its row, its column and both diagonals. No other queen may stand on a dotted square.",
		"皇后攻击所在的行、列和两条斜线，带圆点的方格不能再放皇后。")
	DiagonalsLesson = say(
		"Two queens share a diagonal exactly when they have the same row + col or the same row − col.",
		"两个皇后在同一条斜线上，当且仅当行列之和相等，或行列之差相等。")
	SameAlongRising  = say1[Message]("{1} is the same along a rising diagonal", "同一条副对角线上，{1}的值相等")
	SameAlongFalling = say1[Message]("{1} is the same along a falling diagonal", "同一条主对角线上，{1}的值相等")
)

// The legend and the text under a wrong answer.
var (
	LegendBadTile         = say("wrong tile", "不合要求的骨牌")
	LegendOffBoard        = say("tile partly off the board", "骨牌超出棋盘")
	LegendOverlap         = say("tiles overlap", "骨牌重叠")
	LegendUncovered       = say("not covered", "未覆盖")
	LegendStrayHole       = say("the answer's hole", "答案中的特殊方格")
	LegendWantedHole      = say("where the hole should be", "特殊方格应在之处")
	LegendConflict        = say("queens in conflict", "互相冲突的皇后")
	LegendOnBlocked       = say("on a blocked square", "放在了障碍格上")
	LegendMissingQueen    = say("a queen is missing", "缺少皇后的行")
	LegendNamed           = say("the squares named below", "下文所说的方格")
	LegendFirstDifference = say("the first difference", "第一处不同")
	ThisAnswer            = say("This answer", "本答案")
	RightAnswer           = say("A right answer", "正确答案")
	ComparisonAbout       = say("An answer, with a right one beside it.", "一个答案，旁边是正确答案。")
	MissingLabel          = say("Not in the file", "漏掉的解")
	MissingAbout          = say("Some answers, and after them a solution that they lack.", "若干个答案，最后是漏掉的一个解。")
	NoRecursion           = say(
		"This is not the tiling of divide and conquer, so it has no recursion tree.",
		"这不是分治法得到的覆盖，所以没有递归树。")
	NoRecursionAfterGiven = say(
		"These steps start from given tiles and are not those of divide and conquer, so there is no recursion tree.",
		"这些步骤从给定的骨牌开始，不是分治法的步骤，所以没有递归树。")
	NoRecursionInThisOrder = say(
		"Divide and conquer does not place the tiles in this order, so no recursion tree grows with these steps.",
		"分治法不按这个顺序放置骨牌，所以这些步骤没有对应的递归树。")
	NoRecursionOnSize = say1[Size](
		"Divide and conquer needs a square of side {$2^k$}, so this {1} tiling has no recursion tree.",
		"分治法要求边长为 {$2^k$} 的正方形棋盘，所以这个 {1} 的覆盖没有递归树。")
)
