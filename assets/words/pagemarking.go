package words

// PageMarking holds the web page's labels for taking in answers and showing their verdicts.
var PageMarking = Labels{
	"paste":         say("Your program's output", "程序的输出"),
	"paste here":    say("Paste it here, prompts and all.", "粘贴到这里，提示语不必删除。"),
	"choose files":  say("Choose files", "选择文件"),
	"choose folder": say("Choose folder", "选择文件夹"),
	"invitation": say(
		"Paste what your program printed, or drop its file here. Drop several, or a folder, to mark a class.",
		"粘贴程序的输出，或把文件拖到这里。拖入多个文件或整个文件夹，可以批改全班的作业。"),
	"files gone": say("A link or a reload brings no answers. Choose them again.", "链接或重新载入不会带上答案文件，请重新选择。"),
	"unmarked": say(
		"Not marked, being the problem or boardfig's own feedback: {1}",
		"以下是题目或 boardfig 自己写出的反馈，不作检查：{1}"),
	"no files": say(
		"There was no text in that, and no file that the browser could read. "+
			"Use “Choose files”, or “Choose folder” for the one folder that holds them all.",
		"其中没有文字，也没有浏览器能读取的文件。请用“选择文件”，或用“选择文件夹”选中包含全部作业的那个文件夹。"),
	"saved with warnings": say("Saved {1}, with these warnings:", "已保存 {1}，但请注意："),

	"valid":          say("Right", "正确"),
	"unjudged":       say("Drawn, not judged", "只画不判"),
	"unjudged tally": say("{1} files: {2} drawn but not judged, {3} wrong, {4} not understood", "共 {1} 个文件：{2} 个只画不判，{3} 个有错误，{4} 个无法识别"),
	"faulty":         say("Wrong", "有错误"),
	"unreadable":     say("Not understood", "无法识别"),
	"hint":           say("Hint: {1}", "提示：{1}"),
	"read as":        say("Read as {1}", "识别结果：{1}"),
	"faults":         say("All faults ({1})", "全部错误（{1} 处）"),
	"lines":          say("Line by line", "逐行说明"),
	"file":           say("File", "文件"),
	"verdict":        say("Verdict", "结果"),
	"why":            say("Why", "原因"),
	"class tally":    say("{1} files: {2} right, {3} wrong, {4} not understood", "共 {1} 个文件：{2} 个正确，{3} 个有错误，{4} 个无法识别"),
}
