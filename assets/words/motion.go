package words

// Motion, and animations that are too long or too large.
var (
	NeedsSVG      = say("a single SVG, such as -o steps.svg", "一个文件名不带编号的 SVG，如 -o steps.svg")
	NeedsNumbered = say("an .mp4, or numbered files such as -o f-%04d.png", ".mp4，或带编号的文件，如 -o f-%04d.png")
	NeedsMotion   = say(
		"an animated GIF, an .mp4, an SVG with {--animate}, or numbered files with {--fps}",
		"动态的 GIF、.mp4、带 {--animate} 的 SVG，或带 {--fps} 的编号文件")
	NeedsPlaying = say(
		"an animated GIF, an .mp4, an .html player, an SVG with {--animate}, or numbered files with {--fps}",
		"动态的 GIF、.mp4、.html 播放器、带 {--animate} 的 SVG，或带 {--fps} 的编号文件")
	NeedsLooping = say("an animated GIF, or an SVG with {--animate}", "动态的 GIF，或带 {--animate} 的 SVG")

	RateOutOfRange = say2[int, Limit](
		"{1} frames a second is out of range; give from 1 to {2}",
		"每秒 {1} 帧超出了范围；请在 1 到 {2} 之间选择")
	TooMuchMotion = say3[int, Size, Limit](
		"smooth motion needs up to {1} pictures of {2} px, past the limit of {3} at that size",
		"平滑过渡最多需要 {1} 幅 {2} 像素的图，超过了这个尺寸下 {3} 幅的上限",
		advise("show fewer steps with {Selection.MaxFrames}", "请用 {Selection.MaxFrames} 减少步数"),
		or("make it smaller", "缩小尺寸"))
	TooLargeForAnimatedSVG = say2[int, Limit](
		"{1} squares are past the limit of {2} for an animated SVG; make a GIF instead",
		"{1} 个方格超过了 SVG 动画 {2} 个方格的上限；请改用 GIF")
	TooManyForSVG = say2[int, Limit](
		"{1} steps are past the limit of {2} for an animated SVG of this board",
		"{1} 步超过了这个棋盘的 SVG 动画 {2} 步的上限",
		advise("show fewer with {Selection.MaxFrames}", "请用 {Selection.MaxFrames} 减少步数"))
	TooManyVideoFrames = say3[int, int, Limit](
		"{1} files at {2} a second are past the limit of {3}",
		"每秒 {2} 帧共需 {1} 个文件，超过了 {3} 个的上限",
		advise("shorten it with {--delay|--steps|--max-frames}", "请用 {--delay|--steps|--max-frames} 缩短动画"),
		or("lower {--fps}", "降低 {--fps}"))
	TooQuickToMove = say1[string](
		"steps under {1} are too short for motion, so they change at once",
		"短于 {1} 的步骤来不及过渡，所以直接切换",
		advise("give a longer {--delay}", "请把 {--delay} 设得长一些"))
	StepsBetweenFrames = say2[int, int](
		"at this rate only {1} of the {2} steps have a frame",
		"按这个帧率，{2} 步中只有 {1} 步有对应的帧",
		advise("raise {--fps|--delay}", "请提高 {--fps|--delay}"))
	PlaysLong = say3[Message, int, int](
		"{1} plays for {2} min {3} s",
		"{1} 要播放 {2} 分 {3} 秒",
		advise("to shorten it, give a shorter {--delay|--hold}", "要缩短它，请把 {--delay|--hold} 设短一些"),
		or("show fewer steps with {--steps|--max-frames}", "用 {--steps|--max-frames} 减少步数"))
)
