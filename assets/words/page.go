package words

// Labels are phrases that JavaScript picks by key. The script fills placeholders such as "{1}" itself.
type Labels map[string]Message

// In returns the labels' texts in one language, with their placeholders unfilled.
func (labels Labels) In(language Language) map[string]string {
	texts := make(map[string]string, len(labels))
	for key, m := range labels {
		texts[key] = m.phrase.statement.in(language)
	}
	return texts
}

// Controls name the buttons that move through steps, in the player and on the page.
var Controls = Labels{
	"first":   say("First step", "第一步"),
	"back":    say("Step back", "上一步"),
	"play":    say("Play", "播放"),
	"pause":   say("Pause", "暂停"),
	"forward": say("Step forward", "下一步"),
	"last":    say("Last step", "最后一步"),
	"step":    say("Step", "步骤"),
}

// Page holds the web page's labels. A key such as "--theme" labels that flag's control, and messages on
// the page call the flag by that label. A key such as "--theme=dark" labels a choice, and adds it to the flag's
// menu. A key such as "--as=" labels the menu entry that leaves the flag out, which is otherwise "Usual".
var Page = Labels{
	// The header and the footer.
	"title":              say("boardfig: trominoes and queens", "boardfig：棋盘覆盖与皇后问题"),
	"tab tromino":        say("Trominoes", "棋盘覆盖"),
	"tab queens":         say("Queens", "皇后问题"),
	"tab check":          say("My answer", "检查答案"),
	"tab lesson":         say("Lessons", "教学图"),
	"tab cost":           say("Cost", "复杂度"),
	"other language":     say("中文", "English"),
	"command":            say("The same as a command", "对应的命令"),
	"steps command":      say("The command for all the steps", "保存全部步骤的命令"),
	"copy command":       say("Copy command", "复制命令"),
	"copy steps command": say("Copy steps' command", "复制分步命令"),
	"copy link":          say("Copy link", "复制链接"),
	"about":              say("About", "关于"),
	"privacy": say(
		"Everything runs in this browser. Nothing that you type or drop here leaves your machine.",
		"一切都在这个浏览器中运行。在这里输入或拖入的内容不会离开你的电脑。"),
	"close": say("Close", "关闭"),

	// The problem.
	"settings":       say("Settings", "设置"),
	"SIZE":           say("Size", "棋盘大小"),
	"smaller":        say("Smaller board", "缩小棋盘"),
	"larger":         say("Larger board", "放大棋盘"),
	"mode":           say("Mode", "模式"),
	"watch":          say("Watch", "演示"),
	"--empty":        say("Try it", "自己试试"),
	"--double":       say("White and black (2n)", "黑白两色（2n 皇后）"),
	"result":         say("Find", "求"),
	"one":            say("One solution", "一个解"),
	"--all":          say("All solutions", "全部解"),
	"--unique":       say("All that differ", "本质不同的解"),
	"--count":        say("How many", "解的个数"),
	"view":           say("Draw as", "画成"),
	"board":          say("Board", "棋盘"),
	"--tree":         say("Tree", "树"),
	"--sheet":        say("Sheet of steps", "分步图"),
	"--beside":       say("Show with it", "同时显示"),
	"--beside=code":  say("Code", "代码"),
	"--beside=state": say("State", "状态"),
	"--beside=tree":  say("Tree", "树"),
	"--narrate":      say("Narration", "解说"),
	"lesson":         say("Lesson", "主题"),
	"problem":        say("Problem", "问题"),
	"range":          say("Sizes, from:to", "规模（起:止）"),
	"--solution":     say("Solution number", "第几个解"),
	"--limit":        say("At most", "最多几个解"),
	"--turns":        say("Order of colours", "两色的顺序"),
	"--turns=row":    say("Row by row", "逐行交替"),
	"--turns=color":  say("White first", "先白后黑"),
	"--board":        say("Board file", "棋盘文件"),

	// The style.
	"--theme":                say("Theme", "配色"),
	"--theme=light":          say("Light", "浅色"),
	"--theme=dark":           say("Dark", "深色"),
	"--theme=print":          say("Grey printer", "黑白打印"),
	"--theme=outline":        say("Outlines", "线框"),
	"--width":                say("Width", "宽度"),
	"--height":               say("Height", "高度"),
	"a length":               say("such as 8cm", "如 8cm"),
	"a type size":            say("such as 12pt", "如 五号、12pt"),
	"--caption":              say("Caption", "图题"),
	"--math":                 say("Set $…$ as mathematics", "把 $…$ 排成公式"),
	"--style":                say("Style file", "样式文件"),
	"--accent":               say("Accent colour", "强调色"),
	"a colour":               say("such as #007a3d", "如 #007a3d"),
	"--squares":              say("Light and dark squares", "浅色格和深色格"),
	"two colours":            say("such as #f0d9b5,#b58863", "如 #f0d9b5,#b58863"),
	"more":                   say("More", "更多"),
	"usual":                  say("Usual", "默认"),
	"--show":                 say("Overlays", "叠加"),
	"--show=legend":          say("Legend", "图例"),
	"--show=quadrants":       say("Quadrants", "四个象限"),
	"--show=attacks":         say("Attacks", "攻击范围"),
	"--show=diagonals":       say("Diagonals", "对角线"),
	"--color-by":             say("Colour tiles by", "骨牌着色依据"),
	"--color-by=orientation": say("Orientation", "朝向"),
	"--color-by=depth":       say("Depth", "递归深度"),
	"--color-by=order":       say("Order", "放置顺序"),
	"--numbers":              say("Numbers", "编号"),
	"--numbers=cell":         say("On every square", "每格都写"),
	"--numbers=none":         say("None", "无"),
	"--coords":               say("Coordinates", "坐标"),
	"--coords=chess":         say("As in chess", "国际象棋式"),
	"--coords=none":          say("None", "无"),
	"--base":                 say("Count from", "行列起始编号"),
	"--base=0":               say("0", "0"),
	"--base=1":               say("1", "1"),
	"--font":                 say("Font", "字体"),
	"--font=serif":           say("Serif, as in LaTeX", "衬线（同 LaTeX）"),
	"font file":              say("Font file", "字体文件"),
	"--font-size":            say("Type size", "字号"),

	"--background":      say("Background", "背景"),
	"--background=none": say("Transparent", "透明"),

	// Steps.
	"--by":            say("One step is", "每一步"),
	"--by=tile":       say("A tile", "一块骨牌"),
	"--by=call":       say("A call, its tile or its return", "调用、放骨牌或返回"),
	"--by=level":      say("A level", "一层递归"),
	"--by=move":       say("A move", "放下或拿起皇后"),
	"--by=try":        say("A square tried", "试探一格"),
	"--by=solution":   say("A solution", "一个解"),
	"--nodes":         say("Nodes", "结点"),
	"--nodes=boards":  say("Boards", "小棋盘"),
	"--nodes=circles": say("Circles", "圆圈"),
	"--nodes=vectors": say("Vectors", "解向量"),
	"--depth":         say("Depth of the tree", "树的深度"),
	"--steps":         say("Steps to save", "要保存的步骤"),
	"some steps":      say("such as 1:10", "如 1:10"),
	"--max-frames":    say("Most frames", "最多帧数"),
	"--delay":         say("Time for a step", "每步时长"),
	"--code":          say("Your own code", "自己的代码"),
	"full screen":     say("Full screen", "全屏"),

	// The preview.
	"starting":    say("starting", "正在启动"),
	"working":     say("working", "正在处理"),
	"seconds":     say("{1}: {2} s", "{1}：已用 {2} 秒"),
	"stop":        say("Stop", "停止"),
	"stopped":     say("Stopped.", "已停止。"),
	"go back":     say("Back to this figure", "回到这幅图"),
	"choose font": say("Choose a font file", "选择字体文件"),
	"crashed": say(
		"The browser could not finish this, most likely for lack of memory. Ask for something smaller.",
		"浏览器没能完成，多半是内存不足。请缩小问题的规模。"),
	"old browser": say(
		"This page needs JavaScript and WebAssembly, in a browser no older than Chrome or Edge 108, "+
			"Firefox 113 or Safari 16.4. If this is a preview, save the file and open it in a browser.",
		"本页面需要 JavaScript 和 WebAssembly，浏览器版本不能低于 Chrome 或 Edge 108、Firefox 113、Safari 16.4。如果这是预览，请先保存文件，再用浏览器打开。"),
	"squares":    say("The board. Arrow keys pick a square, and Enter clicks it.", "棋盘。用方向键选择方格，按回车键相当于点击。"),
	"square":     say("row {1}, column {2}", "第 {1} 行，第 {2} 列"),
	"click hole": say("Click a square to make it the special one.", "点击方格，把它设为特殊方格。"),
	"click block": say(
		"Click a square to block it, or to free it again.",
		"点击方格，把它设为障碍格；再点一次取消。"),
	"click tile": say(
		"Click where the tile's corner goes. R turns it, and a click on a tile takes it away.",
		"点击方格，放下骨牌的拐角。按 R 键旋转；点击已有的骨牌可以拿走。"),
	"click queen": say("Click a square to put a queen there, or to take her away.", "点击方格放下皇后；再点一次拿走。"),
	"click move":  say("Click a square to move the queen.", "点击方格，移动皇后。"),

	// Trying a problem by hand.
	"piece":         say("Piece to put down", "要放的棋子"),
	"shape 1":       say("Tile without its top left", "缺左上角的骨牌"),
	"shape 2":       say("Tile without its top right", "缺右上角的骨牌"),
	"shape 3":       say("Tile without its bottom left", "缺左下角的骨牌"),
	"shape 4":       say("Tile without its bottom right", "缺右下角的骨牌"),
	"white":         say("White", "白皇后"),
	"black":         say("Black", "黑皇后"),
	"undo":          say("Undo", "撤销"),
	"clear":         say("Clear my pieces", "清空"),
	"ask":           say("Can it be finished?", "还能完成吗？"),
	"can finish":    say("Yes, it can still be finished. “Watch” shows one way.", "还能完成。切换到“演示”可以看到一种做法。"),
	"cannot finish": say("No: {1}", "不能：{1}"),
	"solved":        say("Solved!", "完成了！"),

	// Saving and copying.
	"take away":     say("Take it away", "导出"),
	"copy picture":  say("Copy picture", "复制图片"),
	"save png":      say("Save PNG", "保存 PNG"),
	"save svg":      say("Save SVG", "保存 SVG"),
	"save pdf":      say("Save PDF", "保存 PDF"),
	"all steps":     say("All steps", "全部步骤"),
	"save gif":      say("Save GIF", "保存 GIF"),
	"save animated": say("Save animated SVG", "保存 SVG 动画"),
	"--smooth":      say("Smooth motion", "平滑过渡"),
	"save frames":   say("Save frames (zip)", "逐帧图片（zip）"),
	"save slides":   say("Save slides (PDF)", "幻灯片（PDF）"),
	"save player":   say("Save web player", "播放器（HTML）"),
	"whole class":   say("The whole class", "全班"),
	"save table":    say("Save table (CSV)", "保存表格（CSV）"),
	"save feedback": say("Save all (zip)", "全部保存（zip）"),
	"saved":         say("Saved {1}.", "已保存 {1}。"),
	"copied":        say("Copied.", "已复制。"),
	"not copied": say(
		"This browser does not allow copying here. Save the picture, or select the text and copy it.",
		"这个浏览器不允许在此复制。请保存图片，或选中文字后复制。"),

	// The flags for checking answers.
	"remove file":      say("Remove the file", "移除文件"),
	"--size":           say("Required size", "题目的棋盘大小"),
	"--hole":           say("Special square", "特殊方格"),
	"any":              say("any", "不限"),
	"a square":         say("such as 3,3", "如 3,3"),
	"--require":        say("Method", "方法要求"),
	"--require=":       say("any", "不限"),
	"--require=method": say("Divide and conquer", "须用分治法"),
	"--require=order":  say("The textbook's order too", "顺序也须与教材一致"),
	"--compare":        say("Beside a right answer", "与正确答案对照"),
	"replay":           say("Step through it", "逐步回放"),
	"--problem":        say("Problem file", "题目文件"),
	"--as":             say("Read as", "文件的写法"),
	"--as=":            say("Automatic", "自动识别"),
	"automatic":        say("Automatic", "自动识别"),
	"--as=grid":        say("Tile numbers", "骨牌编号"),
	"--as=shapes":      say("Shape codes", "形状代码"),
	"--as=tiles":       say("A list of tiles", "骨牌列表"),
	"--as=queens":      say("A board of queens", "皇后棋盘"),
	"--as=columns":     say("Queens' columns", "皇后的列号"),
	"--as=count":       say("A count", "解的个数"),
	"--encoding":       say("Encoding", "编码"),
	"--explain":        say("Explain each line", "逐行说明"),

	"--blocked-symbol": say("Symbol for a blocked square", "障碍格的符号"),
}
