package words

// The messages of boardfig-page, which builds the web page.
var (
	BuilderHelp = say(
		"boardfig-page builds boardfig as one HTML file. Run it in a clone.\n\n"+
			"  -o, --output FILE   the page (boardfig.html)\n"+
			"  --font FILE         the Chinese font to put inside; "+
			"without it, an openly licensed one from this machine\n"+
			"  --lang LANG         en or zh, for these messages",
		"boardfig-page 把 boardfig 做成单个 HTML 文件。请在源码目录中运行。\n\n  -o, --output FILE   生成的页面（默认 boardfig.html）\n"+
			"  --font FILE         要放进页面的中文字体；不写时，选用本机的开放许可字体\n  --lang LANG         en 或 zh，这些提示所用的语言")
	BuilderUsage = say(
		"it takes only -o FILE, --font FILE and --lang LANG; see --help",
		"只能使用 -o FILE、--font FILE 和 --lang LANG；用法见 --help")
	BuilderNeedsGo = say1[string](
		"building the page needs Go and boardfig's source, so run this in a clone; Go says: {1}",
		"生成页面需要 Go 和 boardfig 的源码，请在源码目录中运行；Go 的提示是：{1}")
	NoLicenceFound = say1[string](
		"{1} has no licence file, so it cannot be distributed; run go mod download, and try again",
		"{1} 没有许可证文件，不能分发；请运行 go mod download 后重试")
	PageHasFont   = say1[string]("the page's Chinese font is {1}", "页面中的中文字体是 {1}")
	PageHasNoFont = say(
		"this machine has no openly licensed Chinese font that is small enough, so the page will ask for a font "+
			"file when it needs one; install WenQuanYi Micro Hei (fonts-wqy-microhei), or give --font FILE",
		"本机没有大小合适的开放许可中文字体，页面需要时会请用户选择字体文件；"+
			"请安装文泉驿微米黑（fonts-wqy-microhei），或用 --font FILE 指定")
	PageTooLarge = say2[int, int](
		"with this font the page takes over {1} MB; a smaller one keeps it within {2} MB",
		"用这个字体，页面超过 {1} MB；换用较小的字体可以控制在 {2} MB 以内")
	FontWithoutChinese = say1[string](
		"{1} has no Chinese, so the page will ask for a font file when it needs one",
		"{1} 不含中文，页面需要时会请用户选择字体文件")
)

// The messages of the web page's engine.
var (
	Counted        = say3[Message, Size, List]("{1} on the {2} board, with {3}", "{2} 棋盘上的{1}（{3}）")
	CountOfAll     = say("all solutions", "解的个数")
	CountOfUnique  = say("solutions that differ by more than a rotation or a reflection", "本质不同的解的个数")
	CountedQueens  = say1[int]("{1} {1:queen|queens}", "{1} 个皇后")
	CountedDouble  = say1[int]("{1} white and {1} black queens", "黑白皇后各 {1} 个")
	CountedBlocked = say1[int]("{1} blocked {1:square|squares}", "{1} 个障碍格")
	CountedPlaced  = say1[int]("{1} already placed", "已放好 {1} 个")
	CountingSteps  = say("counting the steps", "正在统计步数")
	TooLargeToShow = say1[Size](
		"a picture of {1} pixels is too large to show in a browser; make the board smaller, or just save it",
		"{1} 像素的图太大，浏览器无法显示；请缩小棋盘，或直接保存")
	TooLargeForBrowser = say1[Limit](
		"the file is over {1} MB, which is too much for a browser; use the boardfig command for it",
		"文件超过 {1} MB，浏览器处理不了；请改用 boardfig 命令")
	BrowserCannotRead = say(
		"the browser cannot read the file; if it has changed or moved, choose it again",
		"浏览器无法读取该文件；如果它被改动或移动过，请重新选择")
)
