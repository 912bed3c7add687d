package words

// Mistakes in the flags that describe a tiling problem.
var (
	HoleKeywordWithOthers = say(
		"it conflicts with an earlier value; give either the squares, or just one word",
		"与前面给出的值冲突；请只写方格，或只写一个词")
	AnyPiecesCannotBeSolved = say(
		"that value is only for drawing or checking a grid; "+
			"to cover a board, name the pieces, such as domino or pentominoes",
		"这个值只用于绘制或检查已有的答案；要覆盖棋盘，请写出骨牌的名称，如 domino 或 pentominoes")
	AnyPiecesWithOthers = say(
		"either allow every piece or list the pieces, but not both",
		"不能既允许任意骨牌，又列出骨牌；请二选一")
	OnceNeedsPieces = say(
		"{--once} needs a list of the pieces that are each used once",
		"使用 {--once} 时，需要列出各用一次的骨牌",
		advise("name them, as in {--pieces=pentominoes}", "请写出它们的名称，如 {--pieces=pentominoes}"))
)

// Flags that do not suit a tiling problem, or each other.
var (
	TilingNeedsSize = say1[string](
		"the board has no size; give a side, as in: boardfig {1} 8",
		"没有给出棋盘的大小；请写上边长，例如 boardfig {1} 8",
		or("a region with {--board}", "用 {--board} 给出区域"))
	SizeDisagreesWithRegion = say2[Size, Size](
		"the size is given as {1}, but the region's is {2}; leave the size out",
		"给出的大小是 {1}，区域却是 {2} 的；请去掉大小")
	ProblemIsOfQueens = say(
		"it is a queens problem, not a region to cover; use boardfig queens",
		"这是皇后问题的题目，不是要覆盖的区域；请改用 boardfig queens")
	PiecesNeedTileCommand = say(
		"the problem in the file has pieces other than L-trominoes; use boardfig tile",
		"文件中的题目用的不是 L 型骨牌；请改用 boardfig tile")
	RegionHasItsHole = say1[Square](
		"the problem in the file already has a hole, at {1}",
		"文件中的题目已经有特殊方格 {1}",
		advise("leave out {--hole}", "请去掉 {--hole}"))
	RandomHoleNeedsTextbook = say(
		"a random hole is only for L-trominoes on a rectangle",
		"只有用 L 型骨牌覆盖矩形棋盘时，才能随机选取特殊方格",
		advise("name the square, as in {--hole=1,1}", "请写出方格，如 {--hole=1,1}"))
	GivenTilesNeedTextbook = say(
		"tiles can be placed in advance only for L-trominoes on a rectangle with one hole at most",
		"只有用 L 型骨牌覆盖最多有一个特殊方格的矩形棋盘时，才能预先放好骨牌",
		advise("leave them out, and name their squares with {--hole}", "请去掉这些骨牌，改用 {--hole} 标出它们所占的方格"))
	GivenTilesGiveOneTiling = say(
		"tiles that are placed in advance are completed in only one way",
		"预先放好骨牌时，只能给出一种补全的方案",
		advise("to list or count the ways, leave them out, and name their squares with {--hole}",
			"要列出或统计所有方案，请去掉这些骨牌，改用 {--hole} 标出它们所占的方格"))
	BySolutionNeedsAll = say(
		"{--by=solution} steps through several tilings, but only one is asked for",
		"{--by=solution} 用来依次显示多种覆盖方案，但这里只求一种",
		advise("give {--all|--limit} too", "请同时给出 {--all|--limit}"))
	AllTilingsGoBySolution = say(
		"with several tilings, each step shows a whole tiling",
		"有多种覆盖方案时，每一步显示一种完整的方案，不能逐块放置",
		advise("leave out {--by}", "请去掉 {--by}"),
		or("pick one tiling with {--solution}", "用 {--solution} 选出一种方案"))
	SearchedTilingHasNoLevels = say(
		"this tiling is found by a search, not by dividing the board, so it has no levels",
		"这个覆盖方案是搜索出来的，没有划分棋盘，所以不分层",
		advise("give {--by=tile}", "请改用 {--by=tile}"))
	SearchedTilingHasNoTree = say(
		"only L-trominoes on a whole square are laid by divide and conquer, so this tiling has no recursion tree",
		"只有用 L 型骨牌覆盖完整的正方形棋盘时才用分治法，所以这个覆盖方案没有递归树",
		advise("leave out {--tree}", "请去掉 {--tree}"))
	TooManyTilingsForSteps = say1[Limit](
		"the steps are past the limit of {1} tilings",
		"覆盖方案超过了分步显示的上限（{1} 种）",
		advise("ask for fewer with {--limit}", "请用 {--limit} 减少方案的个数"))
)

// What a count of tilings is of.
var (
	CountedPieces  = say1[List]("the pieces {1}", "骨牌 {1}")
	CountedOnce    = say("each used once", "每块各用一次")
	CountedHoles   = say1[int]("{1} {1:hole|holes}", "{1} 个特殊方格")
	CountedOutside = say1[int]("{1} {1:square|squares} outside the region", "{1} 个方格在区域之外")
)

// Reading a region, and reading and writing its tilings.
var (
	NoRegion = say(
		"there is no region in it; draw one with a # for each square, or write rows of 1 (inside) and 0 (outside)",
		"其中没有区域；请用 # 画出每个方格，或写成由 1（区域内）和 0（区域外）组成的若干行")
	RegionDisagreesWithSize = say3[Lines, Size, Size](
		"the region on {1} is {2}, but the size before it is {3}; correct the size, or leave it out",
		"{1}的区域是 {2} 的，前面写的大小却是 {3}；请改正或去掉大小")
	RegionNeedsPieces = say(
		"if it is a region to cover, give {--pieces} too",
		"如果它是要覆盖的区域，请同时给出 {--pieces}")
	WordInRegion = say1[Lines](
		"{1} has a word among its squares; write each square as one symbol, and keep words on lines of their own",
		"{1}的方格中夹有文字；请把每个方格写成一个符号，文字另起一行")
	JSONBadRegion = say2[int, int](
		`it needs a "region" of {1} {1:string|strings}, each of {2} {2:digit|digits} 0 or 1`,
		`“region”应当有 {1} 个字符串，每个由 {2} 个 0 或 1 组成`)
	JSONWithoutPieces = say(`it has no "pieces"`, `缺少“pieces”`)
	ListOfOtherPieces = say(
		"a list can hold only L-trominoes; write text or JSON, or draw a picture",
		"列表只能表示 L 型骨牌；请输出文本或 JSON，或者画成图")
	CountOfOtherProblem = say1[Lines](
		"the count on {1} is for another region, or for other holes or pieces",
		"{1}的方案数属于另一道题：区域、特殊方格或骨牌与题目不同")
	WrongTilingCount = say3[Lines, string, string](
		"{1} gives the number of tilings as {2}, but it is {3}",
		"{1}给出的覆盖方案数是 {2}，但实际是 {3}")
)
