package words

// How a file was read.
var (
	TileGrids    = say2[int, Size]("{1} tile grids of {2}", "{1} 个 {2} 的骨牌编号矩阵")
	TileGrid     = say1[Size]("{1} tile grid", "{1} 的骨牌编号矩阵")
	ShapeGrids   = say2[int, Size]("{1} shape grids of {2}", "{1} 个 {2} 的骨牌形状矩阵")
	ShapeGrid    = say1[Size]("{1} shape grid", "{1} 的骨牌形状矩阵")
	TileLists    = say2[int, Size]("{1} tile lists of {2}", "{1} 个 {2} 棋盘的骨牌列表")
	TileList     = say1[Size]("{1} tile list", "{1} 棋盘的骨牌列表")
	QueensBoards = say2[int, Size]("{1} queens boards of {2}", "{1} 个 {2} 的皇后棋盘")
	QueensBoard  = say1[Size]("{1} queens board", "{1} 的皇后棋盘")
	ColumnLists  = say2[int, Size]("{1} column lists of {2}", "{1} 组 {2} 棋盘的皇后列号")
	ColumnList   = say1[Size]("{1} column list", "{1} 棋盘的皇后列号")

	InTwoColors       = say1[Message]("{1} with white and black", "{1}（分黑白）")
	CountedFrom       = say1[int]("counted from {1}", "从 {1} 数起")
	OnLines           = say1[Lines]("{1}", "{1}")
	HoleAt            = say1[Square]("hole at {1}", "特殊方格在 {1}")
	BlockedSquares    = say1[int]("{1} blocked {1:square|squares}", "{1} 个障碍格")
	OwnBlockedSquares = say1[int]("{1} blocked {1:square|squares} from the file itself", "文件自己标出的 {1} 个障碍格")
	ProblemsBoard     = say1[Lines]("the problem's board, {1}", "题目的棋盘，{1}")
	MoreAnswers       = say1[int]("and {1} more", "另有 {1} 个")
	ACount            = say2[string, Lines]("a count of {1}, {2}", "解的个数 {1}，{2}")
	TableOfCounts     = say("table of counts", "解的个数表")
	InJSON            = say1[Message]("JSON: {1}", "JSON：{1}")
)

// Options that contradict each other.
var (
	SizesDisagree = say2[Size, Size](
		"{ReadOptions.Rows} gives the size {1}, but {ReadOptions.Puzzle} gives {2}; leave one out",
		"{ReadOptions.Rows} 给出的大小是 {1}，{ReadOptions.Puzzle} 的却是 {2}；请去掉其中一个")
	HoleOffGivenBoard = say2[Square, Size](
		"the hole {1} is off the {2} board",
		"特殊方格 {1} 不在 {2} 棋盘上",
		advise("fix {ReadOptions.Hole|ReadOptions.Rows}", "请修改 {ReadOptions.Hole|ReadOptions.Rows}"))
	OptionsOfBothProblems = say2[Option, Option](
		"the options mix the two problems: here {1} is for tilings, and {2} is for queens; leave one out",
		"两类问题的选项混在了一起：这里的 {1} 用于棋盘覆盖，{2} 用于皇后问题；请去掉其中一个")
	MethodNeedsQuadrants = say1[Size](
		"{ReadOptions.Require} asks for divide and conquer, which needs a square of side 2^k, not {1}; leave it out",
		"{ReadOptions.Require} 要求用分治法，而分治法只适用于边长为 2^k 的正方形棋盘，不适用于 {1}；请去掉它")
	HolesDisagree = say2[Square, Square](
		"{ReadOptions.Hole} is {1}, but the problem has its hole at {2}; leave it out",
		"{ReadOptions.Hole} 是 {1}，而题目中的特殊方格在 {2}；请去掉它")
	NoHoleButOne = say1[Square](
		"{ReadOptions.NoHole} says that the board has no hole, but the problem has one at {1}; leave one out",
		"{ReadOptions.NoHole} 表示没有特殊方格，题目中却有一个，在 {1}；请去掉其中一个")
	NoneBlockedButSome = say(
		"{ReadOptions.NoneBlocked} says that no square is blocked, but the problem blocks some; leave one out",
		"{ReadOptions.NoneBlocked} 表示没有障碍格，题目中却有障碍格；请去掉其中一个")
	NoCountGiven = say(
		"{ReadOptions.As=count} asks for the number of solutions, "+
			"but no number is on a line of its own or labelled as the count",
		"{ReadOptions.As=count} 要求给出解的个数，但没有找到单独成行或用文字说明的个数")
	OrderNotShown = say1[Lines](
		"the labels on {1} repeat, so they do not show the order of the tiles",
		"{1}的标记有重复，看不出骨牌的先后",
		advise("give {ReadOptions.Require=method}", "请改用 {ReadOptions.Require=method}"))
	CountShowsNoOrder = say1[Lines](
		"{1} only counts the solutions, which does not show their order",
		"{1}只有解的个数，看不出解的顺序",
		advise("list them", "请列出各个解"),
		or("leave out {ReadOptions.Require}", "去掉 {ReadOptions.Require}"))
	OrderOutOfReach = say1[int](
		"backtracking would take too long on a board of side {1} to compare the order",
		"在边长为 {1} 的棋盘上回溯耗时太久，无法核对顺序",
		advise("leave out {ReadOptions.Require}", "请去掉 {ReadOptions.Require}"))
	NotAProblem = say(
		"it holds answers, not a problem that is still to be solved",
		"其中是答案，不是还没有解的题目")
	ProblemIsATiling = say(
		"it is a tiling problem, not a board for queens",
		"这是棋盘覆盖的题目，不是皇后问题的棋盘")
	NoSuchEncoding = say2[Quoted, Option](
		"there is no encoding {1}",
		"没有名为{1}的编码",
		advise(
			"{2} takes names such as utf-8, utf-16, gbk, big5 and shift_jis",
			"{2} 可以是 utf-8、utf-16、gbk、big5、shift_jis 等"))
)

// Input that cannot be read as text.
var (
	NilReader     = say("there is nothing to read: the reader is nil", "没有可读的内容：reader 为 nil")
	InputTooLarge = say1[Limit](
		"the input is past the limit of {1} MiB; split it into smaller files",
		"输入超过了 {1} MiB 的上限；请拆成几个小文件")
	InputTooRich = say(
		"the input has too many answers, rows or labels to read in 2 GB of memory; split it into smaller files",
		"输入中的答案、行或标号太多，2 GB 内存读不下；请拆成几个小文件")
	NotText = say1[Option](
		"the input is not text",
		"输入不是文本",
		advise("save it as plain text", "请另存为纯文本"),
		or("name its encoding with {1}", "用 {1} 指明编码"))
	IsArchive = say(
		"the input is an archive, not text; unpack it, and give the files or the folder",
		"输入是压缩包，不是文本；请先解压，再给出其中的文件或文件夹")
	IsTableOfMarks = say(
		"it is a table of marks that boardfig wrote, not an answer; give the students' files",
		"这是 boardfig 写出的成绩表，不是答案；请给出学生的文件")
	ColumnsCutShort = say3[Lines, int, int](
		"the columns that end on {1} have {2} {2:row|rows}, but the first columns have {3}; print the whole matrix",
		"到{1}为止的几列有 {2} 行，而开头的几列有 {3} 行；请输出完整的矩阵")
)

// Text that is not an answer.
var (
	RaggedRow = say4[Lines, int, Lines, int](
		"{1} has a row of length {2}, but the row on {3} has length {4}; every row must be the same length",
		"{1}有 {2} 格，而{3}有 {4} 格；棋盘的各行必须一样长")
	RowElided = say1[Lines](
		"{1} leaves out part of its row (...); print the whole grid",
		"{1}用 ... 省略了一部分；请输出完整的矩阵")
	BoardNotSquare = say3[Lines, int, int](
		"the board on {1} has {2} {2:row|rows} of {3} {3:square|squares}; it must be square",
		"{1}的棋盘有 {2} 行 {3} 列；行数和列数必须相等")
	QueensBoardTooLarge = say3[Lines, int, Limit](
		"the board on {1} has a side of {2}, past the limit of {3} for queens; use a smaller one",
		"{1}的棋盘边长为 {2}，而皇后问题最多为 {3}；请改用小一些的棋盘")
	ColumnNotNumber = say2[Lines, Quoted](
		"{1} has {2} where a list of columns needs a number",
		"{1}应是皇后的列号，其中却有{2}")
	TileNotNumbers = say2[Lines, Quoted](
		"{1} has {2} where a tile needs a number: its row, column and shape",
		"{1}应是骨牌的行号、列号和形状，其中却有{2}")
	TilesSpanBadBoard = say2[Lines, Size](
		"the tiles on {1} make a board of {2}, which is too large or lacks the hole",
		"{1}的骨牌构成 {2} 棋盘，它太大或不含特殊方格",
		advise("give its size with {ReadOptions.Rows}", "请用 {ReadOptions.Rows} 给出棋盘的大小"))
	TwoValidReadings = say4[Lines, Message, Message, Option](
		"what is on {1} is a valid answer both as {2} and as {3}",
		"{1}看作 {2} 或 {3} 都是正确答案",
		advise("say which with {4}", "请用 {4} 指明是哪一种"))
	RowsOfCells   = say2[int, int]("{1} {1:row|rows} of {2}", "{1} 行，每行 {2} 项")
	NotOfThatForm = say3[Lines, Message, string](
		"what is on {1} ({2}) cannot be read as {3}",
		"{1}（{2}）无法按 {3} 读取",
		advise("fix the file", "请修改文件"),
		or("leave out {ReadOptions.As}", "去掉 {ReadOptions.As}"))
	NeitherProblem = say2[Lines, Message](
		"there is no answer in it: what is on {1} ({2}) is not clearly a tiling or a placement of queens",
		"没有找到答案：{1}（{2}）不像是棋盘覆盖或皇后问题的答案")
	IfOfForm = say1[string](
		"to check it anyway, give {ReadOptions.As} {1}",
		"若仍要检查它，请加上 {ReadOptions.As} {1}")
	NeitherAnswerNorEcho = say2[Lines, Message](
		"what is on {1} ({2}) is not a whole answer, the program's input or a log; fix it or remove it",
		"{1}（{2}）既不是完整的答案，也不是输入或过程记录；请改正或删去")
	TitleWithoutAnswer = say1[Lines](
		"{1} is the title of an answer, but none follows it; fix it or remove it",
		"{1}是答案的标题，但后面没有答案；请补全或删去")
	NoAnswer = say(
		"there is no answer in it: no tiling, no queens, and no count that is labelled or on a line of its own",
		"没有找到答案：其中没有覆盖方案或皇后的摆法，也没有单独成行或写明含义的解的个数")
	StrayNumber = say2[Lines, string](
		"there is no answer in it: {1} has the number {2}, but a count must be labelled or on a line of its own",
		"没有找到答案：{1}有数字 {2}，但解的个数必须单独成行，或写明含义")
	RunOfNumbers = say1[Lines](
		"unexplained numbers begin on {1}; "+
			"print each row of a board on its own line, and label any count",
		"从{1}起有一连串含义不明的数；棋盘请逐行输出，解的个数请写明含义")
	NotAChessName = say2[Lines, Quoted](
		"{1} has {2} among the chess names of squares",
		"{1}应是国际象棋记法的方格，其中却有{2}")
	AnswerAgainstOption = say3[Lines, Message, Option](
		"what is on {1} is a {2}, which {3} rules out; leave that out, or check another file",
		"{1}是 {2}，与 {3} 不符；请去掉这个选项，或核对文件")
	CountAgainstOptions = say1[Lines](
		"there is no tiling in it, only a count or a statement on {1}",
		"没有找到覆盖方案，只有{1}的一个数或一句话")
)

// Text that could mean several things.
var (
	TilesTouch = say3[Lines, string, Square](
		"the grid on {1} cannot be judged: the squares labelled {2} from {3} could be several right tiles that touch, "+
			"or one wrong one; give each tile a label of its own",
		"{1}的矩阵无法判定：从 {3} 起标号为 {2} 的方格，可能是几块相邻的骨牌，也可能是一块错误的骨牌；请给每块骨牌不同的编号")
	TileZeroOrNone = say1[Lines](
		"the grid on {1} cannot be judged: its zeros could be tile 0, or squares never filled; number the tiles from 1",
		"{1}的矩阵无法判定：其中的 0 可能是 0 号骨牌，也可能是未填过的方格；请从 1 开始给骨牌编号")
	OtherShapeCodes = say1[Lines](
		"the tiles on {1} cover the board only if their shapes are numbered differently from boardfig's",
		"{1}的骨牌只有按另一套形状编号才能盖满棋盘",
		advise("print a grid", "请改为输出矩阵"),
		or("give {ReadOptions.As=tiles} to judge them by boardfig's numbers", "加上 {ReadOptions.As=tiles} 按本程序的编号检查"))
	SpareOrEmpty = say2[Lines, Message](
		"what is on {1} is a right {2} only if the unused entries at its edge are ignored; "+
			"print only the board's own rows and columns",
		"{1}去掉边上未赋值的项是正确的 {2}，带上它们则是错的；请只输出棋盘本身的行和列")
	SizeDecides   = say("or say which is meant with {ReadOptions.Rows}", "或用 {ReadOptions.Rows} 指明棋盘的大小")
	MixedProblems = say4[Lines, Message, Lines, Message](
		"what is on {1} would be a wrong {2}, but there is a {4} on {3}",
		"{1}像是错误的 {2}，而{3}是 {4}",
		advise("say which is the answer with {ReadOptions.As}", "请用 {ReadOptions.As} 指明哪个是答案"))
	MixedBases = say4[Lines, int, Lines, int](
		"the list on {1} counts from {2}, but the one on {3} from {4}; print them all in one way",
		"{1}的列号从 {2} 数起，{3}的却从 {4} 数起；请统一")
	SeveralCounts = say2[Lines, Lines](
		"{1} and {2} have different counts, and nothing says what each is for; print only one, or each with its n",
		"{1}和{2}的数不同，又看不出各是什么；请只输出一个，或分别写明 n")
	DoubtfulTotal = say3[Lines, string, uint64](
		"{1} has the number {2}, which is wrong if it is the number of solutions ({3})",
		"{1}的 {2} 若是解的个数就错了（应为 {3}）")
	SayWhatItCounts = say("say in words what it counts, or remove it", "请写明它的含义，或删去它")
	TotalNotCounted = say3[Lines, string, int](
		"{1} gives the number of solutions as {2}, and counting them for {3} queens may take long",
		"{1}给出的解的个数是 {2}，而数出 {3} 皇后的解可能很费时",
		advise("give {ReadOptions.Rows} {3} to count them anyway", "要核对它，请加上 {ReadOptions.Rows} {3}"))
	WordsLostInPipe = say(
		"some of the text has been turned into question marks, as Windows PowerShell's pipe does to Chinese; "+
			"save the program's output as a file, and read that",
		"有些文字变成了问号（Windows PowerShell 的管道会这样处理中文）；请把程序的输出存成文件，再读这个文件")
	CountWithoutProblem = say1[Lines](
		"{1} has a count of queens solutions",
		"{1}是皇后问题解的个数",
		advise(
			"give the problem that it answers with {ReadOptions.Rows|ReadOptions.Puzzle}",
			"请用 {ReadOptions.Rows|ReadOptions.Puzzle} 给出对应的题目"))
	OrUnspacedColumns = say(
		"for a list of columns without spaces, use {ReadOptions.As=columns}",
		"若它是不带空格的列号，请加上 {ReadOptions.As=columns}")
)

// Text that is not a valid board file.
var (
	NoBoard = say(
		"there is no board in it; a board is N rows of 1 (free) and 0 (blocked), or of . and #",
		"没有找到棋盘；棋盘应有 N 行，用 1（可放）和 0（障碍）或 . 和 # 表示")
	BoardOfOtherSide = say2[Size, int](
		"the board is {1}, but {BoardOptions.N} is {2}; leave it out, or make them agree",
		"棋盘是 {1}，{BoardOptions.N} 却是 {2}；请去掉它，或改成一致")
	SeveralBoards = say2[Lines, Lines](
		"there is a board on {1} and more on {2}; keep one board in a file",
		"{1}已有一个棋盘，{2}还有内容；一个文件只能放一个棋盘")
	BoardDisagreesWithN = say4[Lines, int, int, int](
		"the board on {1} has {2} {2:row|rows} of {3} {3:square|squares}, but the file says that N is {4}; "+
			"it needs N rows of N",
		"{1}的棋盘有 {2} 行 {3} 列，而文件给出的 N 是 {4}；棋盘应为 N 行 N 列")
	StatedSideTooLarge = say3[Lines, string, Limit](
		"{1} gives N as {2}, past the limit of {3}; use a smaller board",
		"{1}给出的 N 是 {2}，超过了 {3} 的上限；请改用小一些的棋盘")
	TooLongForBoard = say1[Limit](
		"it is too long to be a board, which has at most {1} squares a side; check that it is the right file",
		"内容太长，不可能是棋盘（每边至多 {1} 格）；请确认没有选错文件")
	SideWithoutBoard = say2[Lines, int](
		"{1} gives N as {2}, but no board follows",
		"{1}给出的 N 是 {2}，但后面没有棋盘")
	BlockedSymbolAbsent = say2[Message, Quoted](
		"the board is made of {1}, but {BoardOptions.BlockedSymbol} is {2}; it must be one of them",
		"棋盘由 {1} 组成，{BoardOptions.BlockedSymbol} 却是 {2}；它必须是其中之一")
	TooManySymbols = say1[Message](
		"the board has {1}, but may have only two symbols: one for a free square and one for a blocked one",
		"棋盘中有 {1}，但只能用两种符号：一种表示可放的方格，一种表示障碍格")
	BlockedSymbolUnclear = say1[Message](
		"the board is made of {1}, which does not show what is blocked",
		"棋盘由 {1} 组成，看不出哪个表示障碍格",
		advise("name that symbol with {BoardOptions.BlockedSymbol}", "请用 {BoardOptions.BlockedSymbol} 指明"))
)

// JSON that cannot be read.
var (
	JSONTooNew = say3[Lines, string, int](
		"the JSON on {1} has version {2}, and this release reads up to {3}; use a newer boardfig",
		"{1}的 JSON 版本为 {2}，而本程序最高支持版本 {3}；请升级 boardfig")
	JSONVersionUnknown = say3[Lines, string, int](
		"the JSON on {1} has version {2}, which does not exist; it should be {3}",
		"{1}的 JSON 版本为 {2}，没有这个版本；应为 {3}")
	MoreAfterJSON = say1[Lines](
		"other text follows the JSON, from {1}; keep JSON in a file of its own",
		"从{1}起，JSON 后面还有别的内容；请把 JSON 单独存成一个文件")
	JSONBroken    = say2[Lines, Message]("the JSON that starts on {1} is broken: {2}", "从{1}开始的 JSON 有误：{2}")
	JSONCutShort  = say("it ends too soon", "内容不完整")
	JSONSyntax    = say1[Lines]("something on {1} is not JSON", "{1}不符合 JSON 语法")
	JSONWrongType = say1[Quoted]("{1} has the wrong type of value", "{1}的值类型不对")
	JSONBadSquare = say("a square must be [row, column]", "方格应写成 [行, 列]")
	JSONBadRow    = say("a row must be an array of whole numbers and nulls", "每一行应是由整数和 null 组成的数组")

	JSONUnusable    = say2[Lines, error]("the JSON on {1} cannot be read: {2}", "{1}的 JSON 无法读取：{2}")
	JSONWithoutKind = say(`it has no "kind" of "tiling" or "queens"`, `"kind" 应为 "tiling" 或 "queens"`)
	JSONOfOtherKind = say1[Quoted](
		"it is of the kind {1}, but the options are for the other problem",
		"它的类型是{1}，而所给的选项属于另一类问题")
	JSONRowLength = say3[int, Index, int](
		`it has {1} squares in row {2}, but "cols" is {3}`,
		`棋盘第 {2} 行有 {1} 格，"cols" 却是 {3}`)
	JSONRowCount = say2[int, int](
		`it has {1} {1:row|rows}, but "rows" is {2}`,
		`棋盘有 {1} 行，"rows" 却是 {2}`)
	JSONWithoutAnswer = say(`it has neither "solutions" nor "count"`, `既没有 "solutions"，也没有 "count"`)
	JSONBadSolution   = say2[int, int](
		`it needs {1} columns in solution {2}, under "queens" or, with "double", under "white" and "black"`,
		`第 {2} 个解应有 {1} 个列号，写在 "queens" 下；"double" 为真时写在 "white" 和 "black" 下`)
)

// Results that cannot be written as asked.
var (
	NoSuchTextFormat = say1[int](
		"there is no format {1}",
		"没有编号为 {1} 的格式",
		advise("{WriteOptions.Format} is Text, List or JSON", "{WriteOptions.Format} 应为 Text、List 或 JSON"))
	NotACount        = say1[string]("{1} cannot be a number of solutions", "{1} 不可能是解的个数")
	BothKindsToWrite = say(
		"the file has both tilings and queens; put each kind in a file of its own",
		"文件中既有棋盘覆盖的答案，又有皇后问题的答案；请分成两个文件")
	JSONOfSeveralProblems = say(
		"JSON holds the solutions of one problem, but these are of several; write text or a list",
		"一个 JSON 只能存一道题的解，而这些解分属几道题；请改为输出 text 或 list")
	OnlyAPictureShows = say1[Message](
		"text, lists and JSON cannot show that {1}; draw the answer as a picture",
		"text、list 和 JSON 都表示不了这个错误：{1}；请画成图片")
	TextCannotShow = say1[Message](
		"text cannot show that {1}; write JSON, or draw a picture",
		"text 表示不了这个错误：{1}；请改为输出 JSON，或画成图片")
	ListCannotShow = say1[Message](
		"a list cannot show that {1}; write text or JSON, or draw a picture",
		"list 表示不了这个错误：{1}；请改为输出 text 或 JSON，或画成图片")
	ColumnsCannotShowBoth = say2[Square, Square](
		"a list of columns, in JSON too, cannot show the queens at both {1} and {2}; write text, or draw a picture",
		"列号（list 和 JSON）不能同时表示 {1} 和 {2} 处的皇后；请改为输出 text，或画成图片")
	TooManyFaultsForList = say(
		"the answer has too many faults for a list; write text or JSON, or draw a picture",
		"答案的错误太多，无法写成 list；请改为输出 text 或 JSON，或画成图片")
)

// UnfinishedMeetsNoDemand is the error for options that need a finished answer, given with an unfinished one.
var UnfinishedMeetsNoDemand = say(
	"{ReadOptions.Require} and {ReadOptions.All} need whole answers",
	"{ReadOptions.Require} 和 {ReadOptions.All} 要求完整的答案",
	advise("leave out {ReadOptions.Unfinished}", "请去掉 {ReadOptions.Unfinished}"))
