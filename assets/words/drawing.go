package words

// Options whose values are invalid for any figure.
var (
	NotOneOf = say3[Option, Quoted, List](
		"{1} cannot be {2}; choose one of {3}",
		"{1} 不能是 {2}；可选的有 {3}")
	NotAColor = say1[Quoted](
		"{1} is not a colour; write hex, such as 5c85d6 or \"#f80\", or a CSS name, such as tomato",
		"{1}不是颜色；请写十六进制值（如 5c85d6、\"#f80\"）或 CSS 颜色名（如 tomato）")
	NotTransparent = say1[Option](
		"a colour in {1} cannot be transparent; only the background can",
		"{1} 的颜色不能是透明的；只有背景可以透明")
	NotALength = say1[Quoted](
		"{1} is not a length; write a number and its unit, such as 8cm, 80mm, 3in, 200pt or 600px",
		"{1}不是长度；请写数值和单位，如 8cm、80mm、3in、200pt 或 600px")
	LengthTooLarge = say3[Option, string, Limit](
		"{1} is {2}, which is past the limit of {3} px; make it smaller",
		"{1} 为 {2}，超过了 {3} 像素的上限；请改小一些")
	LengthTooSmall = say3[Option, string, int](
		"{1} is {2}, which is too small; it must be at least {3} px",
		"{1} 为 {2}，太小了；至少要 {3} 像素")
	SizeSetTwice = say1[Option](
		"the size is set twice, by {Options.Cell} and {1}; give one of them",
		"{Options.Cell} 和 {1} 都用来指定大小；请只保留一个")
	ResolutionOutOfRange = say2[string, Limit](
		"a resolution of {1} is out of range",
		"分辨率 {1} 超出范围",
		advise("{Options.DPI} runs from 1 to {2}", "{Options.DPI} 应在 1 到 {2} 之间"))
	NegativeColumns = say1[int](
		"there cannot be {1} columns",
		"不能排成 {1} 列",
		advise("{Options.Columns} is 1 or more", "{Options.Columns} 至少为 1"))
	CaptionNotUTF8 = say(
		"the text of {Options.Caption} is not UTF-8; save the script that holds it as UTF-8",
		"{Options.Caption} 的文字不是 UTF-8 编码；请把脚本另存为 UTF-8")
	CaptionTooLong = say2[int, Limit](
		"{Options.Caption} has {1} characters, past the limit of {2}; put the rest in the document",
		"{Options.Caption} 有 {1} 个字符，超过了 {2} 个的上限；其余内容请写在正文里")
	CaptionWithControl = say1[string](
		"{Options.Caption} holds the control character {1}, which cannot be drawn; take it out",
		"{Options.Caption} 中有画不出来的控制字符 {1}；请删掉它")

	DelayTooShort = say2[Option, string](
		"{1} is {2}, but browsers slow down frames that are so short; give 20ms or more",
		"{1} 为 {2}，而浏览器会把短于 20ms 的帧放慢；请至少设为 20ms")
	DelayTooLong = say3[Option, string, Limit](
		"{1} is {2}, which is past the limit of {3}s for a GIF's frame; make it shorter",
		"{1} 为 {2}，而 GIF 的一帧最长 {3} 秒；请改短一些")
	PlaysOutOfRange = say2[int, Limit](
		"a GIF cannot play {1} times",
		"GIF 不能播放 {1} 遍",
		advise(
			"{PlayOptions.Plays} runs from 1 to {2}, or is 0 for ever",
			"{PlayOptions.Plays} 应在 1 到 {2} 之间，0 表示一直循环"))
	NegativeSteps = say1[int](
		"{1} steps cannot be shown",
		"无法显示 {1} 步",
		advise("{Selection.Count} must be positive, or 0 for all", "{Selection.Count} 应为正数，0 表示全部"))
	TooFewFrames = say1[int](
		"the first and last steps are always kept, so {Selection.MaxFrames} must be 2 or more, not {1}",
		"第一步和最后一步总要保留，所以 {Selection.MaxFrames} 至少为 2，不能是 {1}")
	NegativeLevels = say1[int](
		"a tree cannot have {1} levels",
		"树不能有 {1} 层",
		advise("{Tree.levels} must be positive, or 0 for all", "{Tree.levels} 应为正数，0 表示全部"))
)

// Formulas and braces.
var (
	BadFormula       = say2[Option, Message]("{1} cannot be typeset: {2}", "{1} 无法排版：{2}")
	InFormula        = say2[string, Message]("in ${1}$, {2}", "公式 ${1}$ 中，{2}")
	UnknownInFormula = say1[string](
		"boardfig does not know the command {1}; see the manual's table, or type the symbol itself",
		"{1} 不是 boardfig 支持的命令；请查阅手册中的命令表，或直接输入该符号")
	UnpairedInFormula = say1[string](
		"a {1} has no partner; add one, or write \\{1} to show it",
		"有一个 {1} 没有配对；请补全，要显示它则写作 \\{1}")
	NothingFollows = say1[string](
		"{1} needs an argument; put one after it, in curly brackets",
		"{1} 后面缺少内容；请写在它后面的花括号里")
	DoubleScript = say2[string, string](
		"{1} comes twice on one symbol; group them with {2}",
		"同一个符号后出现了两次 {1}；请用 {2} 分组")
	NestedTooDeeply = say1[Limit](
		"the nesting is past the limit of {1} levels; simplify it",
		"嵌套超过了 {1} 层的上限；请减少嵌套的层数")

	WriteBrace = say(
		"write the first square, the last square and the text, as in 1,1:1,4:half",
		"请写出两端的方格和文字，如 1,1:1,4:一半")
	BraceOnNoEdge = say2[Square, Square](
		"the squares from {1} to {2} are not along an edge",
		"从 {1} 到 {2} 的一段不在棋盘边上",
		advise(
			"both ends in {Options.Braces} must be on the same edge of the board",
			"{Options.Braces} 的两端应同在第一行、最后一行、第一列或最后一列"))
	TooManyBraces = say2[int, Limit](
		"{Options.Braces} asks for {1} braces, past the limit of {2}; give fewer",
		"{Options.Braces} 要画 {1} 个花括号，超过了 {2} 个的上限；请减少一些")
	BadBrace = say2[Square, Limit](
		"the text of {Options.Braces} from {1} must be plain text of at most {2} characters",
		"{Options.Braces} 从 {1} 起的文字应为不超过 {2} 个字符的纯文本")
)

// Options that do not suit the figure.
var (
	OverlayForQueens = say1[string](
		"the overlay {1} is for queens",
		"{1} 用于皇后问题",
		advise(
			"for a tiling, {Options.Show} takes legend and quadrants",
			"棋盘覆盖的 {Options.Show} 可选 legend 和 quadrants"))
	OverlayForTilings = say1[string](
		"the overlay {1} is for tilings",
		"{1} 用于棋盘覆盖",
		advise(
			"for queens, {Options.Show} takes attacks and diagonals",
			"皇后问题的 {Options.Show} 可选 attacks 和 diagonals"))
	SquareOfOption     = say2[Square, Option]("the square {1} of {2}", "{2} 的方格 {1}")
	ArrowWithoutLength = say1[Square](
		"an arrow of {Options.Arrows} starts and ends at {1}",
		"{Options.Arrows} 的起点和终点都是 {1}",
		advise("to point out one square, use {Options.Marks}", "要标出一个方格，请用 {Options.Marks}"))

	TooNarrow = say2[string, string](
		"a width of {1} is too small for this figure",
		"宽度 {1} 放不下这幅图",
		advise("{Options.Width} must be at least {2}", "{Options.Width} 至少要 {2}"))
	BoxTooSmall = say1[string](
		"a height of {1} leaves no room for this figure and its words",
		"高度 {1} 放不下这幅图和其中的文字",
		advise("raise {Options.Height|Options.Width}", "请加大 {Options.Height|Options.Width}"),
		or("lower {Options.FontSize}", "减小 {Options.FontSize}"))
	// These four are the second argument of Otherwise.
	OrSimplerTree = say(
		"give {Options.Nodes=circles}",
		"用 {Options.Nodes=circles}",
		or("cut the tree with {Tree.levels}", "用 {Tree.levels} 限制深度"))
	OrFewerPanels = say("name fewer panels in {Options.Beside}", "在 {Options.Beside} 中少选几栏")
	OrRaiseDPI    = say("raise {Options.DPI}", "提高 {Options.DPI}")
	OrFewerAcross = say("show fewer boards across", "每行少排几个棋盘")

	TooNarrowForWords = say2[string, string](
		"a width of {1} is too small for the words under the board",
		"宽度 {1} 放不下棋盘下方的文字",
		advise("{Options.Width} must be at least {2}", "{Options.Width} 至少要 {2}"))
	WidthDoesNotDivide = say4[int, string, string, string](
		"a bare board of {1} columns cannot be {2} wide, since squares are whole pixels",
		"方格的边长是整数像素，所以 {1} 列的无边距棋盘不能正好宽 {2}",
		advise("make {Options.Width} {3} or {4}", "请把 {Options.Width} 改为 {3} 或 {4}"))
	TransparentGIF = say(
		"a GIF cannot blend edges into a transparent background",
		"GIF 在透明背景上画不出平滑的边缘",
		advise("give {Options.Background} a colour", "请给 {Options.Background} 一种颜色"),
		or("use numbered PNG frames", "改为逐帧输出 PNG"))

	ShapesHaveNoBoard = say1[Option](
		"the lesson shapes has no board",
		"示意图 shapes 没有棋盘",
		advise("leave out {1}", "请去掉 {1}"))
	LessonWithoutHole = say1[string](
		"the lesson {1} has no hole",
		"示意图 {1} 没有特殊方格",
		advise("leave out {LessonOptions.Hole}", "请去掉 {LessonOptions.Hole}"))
	LessonWithoutQueens = say1[string](
		"the lesson {1} has no queens",
		"示意图 {1} 没有皇后",
		advise("leave out {LessonOptions.Queens}", "请去掉 {LessonOptions.Queens}"))
	LessonNeedsPowerOfTwo = say2[string, int](
		"the lesson {1} needs a {LessonOptions.Side} of 4, 8 or another power of two, not {2}",
		"示意图 {1} 的边长（{LessonOptions.Side}）应为 4、8 等 2 的幂，不能是 {2}")
	OneSquareUndivided = say(
		"a board of one square cannot be divided",
		"只有一格的棋盘不能再分",
		advise("give a {LessonOptions.Side} of 2 or more", "边长（{LessonOptions.Side}）至少为 2"))
	NoSuchLesson = say2[Quoted, List]("there is no lesson called {1}; the lessons are {2}", "没有名为{1}的示意图；可选的有 {2}")
)

// Things that cannot be drawn.
var (
	NoSuchFormat = say1[Quoted](
		"there is no format {1}; use png, svg, pdf, gif or html",
		"没有{1}这种格式；可选的有 png、svg、pdf、gif、html")
	NilContext    = say("the context is nil; pass context.Background()", "context 为 nil；请传入 context.Background()")
	NilWriter     = say("the writer is nil; pass a file or a buffer", "writer 为 nil；请传入文件或缓冲区")
	NoBoardToDraw = say("there is no board to draw; give at least one", "没有可画的棋盘；请至少给出一个")
	NegativeStep  = say1[int]("there is no step {1}; steps count from 0", "没有第 {1} 步；步数从 0 算起")
	PastLastStep  = say2[int, int](
		"there is no step {1}; the steps run from 0 to {2}",
		"没有第 {1} 步；整个过程从第 0 步到第 {2} 步")
	StepsHaveNoTree = say(
		"these steps are finished boards or pictures, with no search behind them, so they have no tree",
		"这些步骤是现成的棋盘或图片，没有搜索过程，也就没有树")
	NoTileForTree = say(
		"the board has no tiles, so there is no tree; use a larger board",
		"棋盘上没有骨牌，画不出递归树；请改用大一些的棋盘")
)

// Figures that are too large.
var (
	PictureTooLarge = say3[string, Size, Limit](
		"a {1} of {2} px is past the limit of {3} px a side",
		"{1} 的边长最多 {3} 像素，而这幅图有 {2} 像素",
		advise("use a smaller {Options.Cell|Options.Width}", "请减小 {Options.Cell|Options.Width}"),
		or("a smaller board", "改用小一些的棋盘"))
	TooManySquares = say2[int, Limit](
		"{1} squares are past the limit of {2} for SVG and PDF; use PNG",
		"SVG 和 PDF 最多画 {2} 个方格，而这幅图有 {1} 个；请改用 PNG")
	TooManyToPlay = say2[int, Limit](
		"{1} frames are past a player's limit of {2}",
		"共有 {1} 帧，超过了播放器 {2} 帧的上限",
		advise("choose fewer steps with {Selection.Count}", "请用 {Selection.Count} 少选几步"),
		or("group them with {Selection.MaxFrames}", "用 {Selection.MaxFrames} 合并步骤"))
	TooManyPages = say2[int, Limit](
		"{1} pages are past the limit of {2}",
		"共有 {1} 页，超过了 {2} 页的上限",
		advise("choose fewer steps with {Selection.Count}", "请用 {Selection.Count} 少选几步"),
		or("group them with {Selection.MaxFrames}", "用 {Selection.MaxFrames} 合并步骤"))
	TooManyPanels = say1[Limit](
		"the sheet is past the limit of {1} panels",
		"分步图最多排 {1} 个棋盘",
		advise("choose fewer steps with {Selection.Count}", "请用 {Selection.Count} 少选几步"),
		or("group them with {Selection.MaxFrames}", "用 {Selection.MaxFrames} 合并步骤"))
	TooManyBoards = say1[Limit](
		"the gallery is past the limit of {1} boards; keep only the first ones, or list them as text",
		"一幅图最多排 {1} 个棋盘；请只画前面几个，或改为输出文本")
	TooManyNodes = say1[Limit](
		"the tree is past the limit of {1} nodes",
		"树的结点超过了 {1} 个的上限",
		advise("cut it with {Tree.levels}", "请用 {Tree.levels} 限制深度"),
		or("use a smaller board", "改用小一些的棋盘"))
)

// Fonts.
var (
	NotAFont = say(
		"not a usable font: it is damaged, or of another kind; give a TTF, OTF or TTC file",
		"字体文件已损坏或格式不受支持；请改用 TTF、OTF 或 TTC 文件")
	FontTooLarge = say1[Limit](
		"the font file is past the limit of {1} MiB; give a file that holds just the one face",
		"字体文件超过了 {1} MiB 的上限；请改用只含一款字体的文件")
	FontNotInstalled = say1[Quoted](
		"no font named {1} is installed; check the name, or give the font's file",
		"本机没有安装名为{1}的字体；请核对名称，或直接给出字体文件")
	CharacterMissing = say2[Message, Message](
		"no usable font on this machine has the character {1}",
		"本机可用的字体都没有字符 {1}",
		advise("install {2}", "请安装{2}"),
		or("give a font file as {Options.Font}", "用 {Options.Font} 指定字体文件"))
	LeaveLabelsOut = say(
		"it is in a tile's label, and {Options.Numbers=none} leaves those out",
		"这个字符出现在骨牌的编号中，用 {Options.Numbers=none} 可以不画编号")
	FontUnreadable   = say2[string, Message]("the fonts in {1} cannot be read ({2})", "无法读取 {1} 中的字体（{2}）")
	FontDamaged      = say("the file is damaged, or a broken link", "文件已损坏，或链接已失效")
	CharacterAndCode = say2[Quoted, string]("{1} ({2})", "{1}（{2}）")
	AnyOutlineFont   = say(
		"a font that has it in outline, such as one of the Noto family",
		"含有该字符轮廓的字体（如 Noto 系列）")
	AChineseFont = say(
		"Noto Sans CJK (on Debian and Ubuntu, the package fonts-noto-cjk)",
		"中文字体 Noto Sans CJK（Debian 和 Ubuntu 的软件包为 fonts-noto-cjk）")
)

// Panels, listings and charts.
var (
	NoAlgorithmToShow = say(
		"{Options.Beside} shows divide and conquer or backtracking at work, and these steps come from neither; "+
			"leave it out",
		"{Options.Beside} 用来显示分治法或回溯法的运行过程，而这些步骤不属于二者；请去掉它")
	ListingIsEmpty  = say("the listing is empty", "代码文件是空的")
	ListingTooLarge = say4[int, int, int, int](
		"the listing has {1} lines of up to {2} characters, past the limit of {3} lines of {4}; "+
			"keep only the recursive function",
		"代码有 {1} 行、最长 {2} 个字符，超过了 {3} 行、每行 {4} 个字符的上限；请只保留递归函数")
	ListingFarTooLarge = say3[int, int, int](
		"the listing has over {1} MiB, far past the limit of {2} lines of {3} characters; "+
			"keep only the recursive function",
		"代码超过了 {1} MiB，远远超出 {2} 行、每行 {3} 个字符的上限；请只保留递归函数")
	TagOutOfPlace = say2[Lines, Quoted](
		"{1} of the listing has {2}, which is shown as code and highlights nothing; "+
			"put a tag first or last in a comment that ends the line",
		"代码的{1}中的 {2} 会照原样显示，不会使这一行高亮；请把标记写在行末注释的开头或结尾")
	NoSuchTag = say2[Lines, Quoted](
		"{1} of the listing has {2}, which is not a tag and highlights nothing; "+
			"the tags are @place, @call, @return, @try, @back, @solved and @start",
		"代码的{1}中的 {2} 不是标记，不会使这一行高亮；可用的标记有 @place、@call、@return、@try、@back、@solved 和 @start")
	TagWithoutCode = say2[Lines, Quoted](
		"{1} of the listing has {2} but no code; put the tag at the end of the line to highlight",
		"代码的{1}只有 {2}，没有可以高亮的代码；请把标记写在要高亮的那一行末尾")
	TagForQueens = say2[Lines, Quoted](
		"{1} of the listing has {2}, which is for queens; a tiling uses only @place, @call, @return and @start",
		"代码的{1}中的 {2} 只用于皇后问题；棋盘覆盖只会高亮 @place、@call、@return 和 @start")
	TagForCalls = say2[Lines, Quoted](
		"{1} of the listing has {2}, which works only for a tiling whose steps are by call",
		"代码的{1}中的 {2} 只在按 call 分步的棋盘覆盖中高亮")
	TagOfIdleColor = say3[Lines, Quoted, Quoted](
		"{1} of the listing has {2}, which highlights nothing, as no queen of that colour takes this step; write {3}",
		"代码的{1}中的 {2} 不会使这一行高亮，因为这里没有这种颜色的皇后走这一步；请写成 {3}")
	NoSuchTagColor = say2[Lines, Quoted](
		"{1} of the listing has {2}, whose colour is unknown, so it applies to every queen; "+
			"the colours are :white and :black",
		"代码的{1}中的 {2} 没有写对颜色，对任何颜色都会高亮；可用的颜色有 :white 和 :black")
	ListingWithControl = say1[Lines](
		"{1} of the listing is not plain text; save it as UTF-8 text",
		"代码的{1}不是纯文本；请保存为 UTF-8 文本")
	NoCostToChart     = say("there is no cost to chart", "没有可画的数据")
	PruningOutOfRange = say2[int, int](
		"the whole tree can be drawn for 2 to {2} queens, not {1}",
		"完整的解空间树只能画 2 到 {2} 个皇后的，不能是 {1} 个")
)

// The user's own text and pictures.
var (
	BadLabel = say2[Square, int](
		"the text of {Options.Labels} on {1} must be plain text of 1 to {2} characters",
		"{Options.Labels} 在 {1} 的文字应为 1 到 {2} 个字符的纯文本")
	LabelledTwice = say1[Square](
		"{Options.Labels} gives two texts for {1}; keep one",
		"{Options.Labels} 在 {1} 写了两次；请只保留一个")
	NarrationIsText = say(
		"{Options.NoText} leaves out what {Options.Narrate} would write; give one of them",
		"{Options.NoText} 会去掉 {Options.Narrate} 写出的文字；请只保留一个")
)
