package words

// Videos that cannot be written.
var (
	NoFFmpeg = say(
		"an MP4 needs the program ffmpeg, which is not on the PATH; install it with winget install ffmpeg (Windows), "+
			"brew install ffmpeg (macOS) or apt install ffmpeg (Linux), or save a .gif instead",
		"生成 MP4 需要 ffmpeg，但 PATH 中没有这个程序；可以用 winget install ffmpeg（Windows）、"+
			"brew install ffmpeg（macOS）或 apt install ffmpeg（Linux）安装，或改存为 .gif")
	FFmpegFailed = say1[Message]("ffmpeg could not make the video: {1}", "ffmpeg 未能生成视频：{1}")
	NoVideoHere  = say(
		"an MP4 needs ffmpeg, which only the boardfig command can run; save a GIF instead",
		"生成 MP4 需要 ffmpeg，只有 boardfig 命令能调用它；请改存为 GIF")
	VideoWithoutSteps = say1[Message](
		"a video shows steps, but {1}; save a still picture, such as a .png",
		"视频用来演示步骤，但{1}；请改存为 .png 等静态图片")
	TransparentVideo = say("a video cannot be transparent; give it a background colour", "视频不能透明；请指定背景色")
	VideoTooLarge    = say3[int, int, Limit](
		"the video would be {1}×{2} px, past the limit of {3} a side",
		"视频将有 {1}×{2} 像素，超过了每边 {3} 的上限",
		advise("make it smaller with {Options.Width|Options.Cell}", "请用 {Options.Width|Options.Cell} 把它缩小"))
	VideoTooLong = say3[int, int, Limit](
		"the video would have {1} frames at {2} a second, past the limit of {3}",
		"按每秒 {2} 帧计，视频将有 {1} 帧，超过了 {3} 的上限",
		advise("shorten it with {PlayOptions.Delay|Selection.Count}", "请用 {PlayOptions.Delay|Selection.Count} 把它缩短"))
)
