// Package vocabulary holds the words, in English and Chinese, by which programs say
// what their numbers mean.
package vocabulary

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Topic is a set of words that have the same meaning for the reader.
type Topic struct {
	english map[string]bool // whole words
	other   []string        // found anywhere in a text: Chinese, and English of several words
}

// topic takes its words separated by spaces, with _ for a space within one.
func topic(list string) Topic {
	t := Topic{english: map[string]bool{}}
	for word := range strings.FieldsSeq(list) {
		if !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
			t.english[word] = true
		} else {
			t.other = append(t.other, strings.ReplaceAll(word, "_", " "))
		}
	}
	return t
}

// Words about solutions and their number.
var (
	// Solutions are what a total counts.
	Solutions = topic("solutions solution solns sols ways answers arrangements configurations placements " +
		"possibilities " +
		"解 方案 摆法 放法 方法 排法 摆放 放置方式 排列 答案")
	// Measures come straight after a total in Chinese, as in 92种.
	Measures = topic("种 组 个解 个可行 个不同 个合法 个有效 个方案 个答案 个结果 个摆 个放 个本质 个独立")
	// Totals say that a number is a total, without saying what it counts.
	Totals = topic("total count counter sum cnt tot ans answer num number 总数 总计 总共 合计 共计 一共 共有 共 个数 数量 数目 种数 计数")
	// Shown say that a number counts only the solutions that were printed, unless All says that none is left out.
	Shown = topic("shown showing showed displayed displaying printed printing listed listing stopped stopping limit " +
		"显示 打印 列出 展示 已输出 停止")
	All = topic("all every 全部 所有")
	// Found is said by a program that stops at its first solution.
	Found = topic("found find got first 找到 得到 发现")
	// Results may be a total, or only a flag of success.
	Results = topic("result results output res 结果 输出")
	// Fillers add nothing to the meaning of a total.
	Fillers = topic("the is are was there of in all a final found find we has have 为 是 有 的 找到 得到 最终 了")
	// Units may follow a total without saying what it counts.
	Units = topic("个")
	// Unique says that a total may leave out rotations and reflections.
	Unique = topic("unique distinct fundamental different symmetry symmetric 本质 独立 对称 不同")
	// None says that there is no solution.
	None = topic("no_solution no_answer no_valid no_possible no_such no_way not_possible not_exist " +
		"n't_exist not_solvable not_be_solved not_be_placed solution_not_found impossible " +
		"unsolvable infeasible " +
		"无解 没有解 没有可行 没有找到 没找到 未找到 找不到 不存在 无可行 没有方案 没有答案 无方案")
	// Further shows that a None phrase only ends a list or a branch, as in "no more solutions".
	Further = topic("more other further branch 更多 其他 其它 分支")
	// Answers are words that introduce an answer.
	Answers = topic("solution solutions answer result final 解 方案 答案 结果 摆法 放法 最终 white black 白 黑")
)

// Words about other numbers.
var (
	// Ordinals come straight before a number that only names or picks.
	Ordinals = topic("no nr case test solution answer result board way first top last arrangement " +
		"configuration placement option step round queen row col column tile # no. " +
		"第 前 解 解法 方案 方法 答案 结果 摆法 皇后")
	// Sizes come straight before the side of the board.
	Sizes = topic("n size side dimension order of_queens queens_count queen_count 规模 边长 大小 皇后个数 皇后的个数 " +
		"皇后数 皇后数量 皇后的数量 皇后数目 皇后的数目 皇后总数")
	// Sides come straight after the side of the board.
	Sides = topic("queens queen x by × * -queen 皇后 个皇后 阶")
	// TimeUnits come straight after a time.
	TimeUnits = topic("s ms us ns m sec secs second seconds millisecond milliseconds microseconds nanoseconds msec " +
		"min minutes µs μs 秒 毫秒 微秒 纳秒 分")
	// Times come before a time.
	Times = topic("time elapsed took runtime duration real user sys cpu clock 时间 用时 耗时 时长")
	// Statistics count the work, not the solutions.
	Statistics = topic("steps step nodes calls tries attempts iterations backtracks backtracking comparisons " +
		"checks checked conflicts visited explored moves states operations recursions generations " +
		"generation fitness restarts memory bytes kb mb depth tiles trominoes " +
		"次 步 节点 结点 冲突 内存 迭代 深度 骨牌")
	// System is what an editor or a console adds when a program ends.
	System = topic("exit exited returned finished terminated errorlevel return_value build_successful press_any " +
		"进程 退出 返回值 任意键")
	// Errors are about something else that was not found.
	Errors = topic("file directory command module error exception 文件 路径 命令 模块 错误")
	// Queens distinguish a prompt for N from other prompts.
	Queens = topic("n queens queen 皇后")
	// Rows are all that the label before a row of a board says, besides its number.
	Rows = topic("row line r 第 行")
	// Steps come before the number of a step.
	Steps = topic("step iteration round move 步 轮 迭代")
	// Verdicts stand alone on a line, above or below an answer.
	Verdicts = topic("yes no ok done found solved possible impossible success true false none end finished " +
		"board grid tiling")
	// Prompts ask for input.
	Prompts = topic("enter input please choose select how_many 输入 请 选择")
	// Logs are words that a program prints about work in progress.
	Logs = topic("try trying tried testing checking check placing place put putting remove removing removed undo " +
		"backtrack backtracking debug trace step call calling level depth conflict conflicts attack attacked " +
		"safe unsafe current initial before start iteration partial state " +
		"尝试 试探 检查 回溯 撤 移除 调试 递归 当前 冲突 步 初始 原始 覆盖前")
)

// Words returns the English words of a text in lower case, splitting camelCase.
func Words(text string) (words []string) {
	start := -1
	for i := 0; i <= len(text); i++ {
		letter := i < len(text) && isLetter(text[i])
		if start >= 0 && (!letter || text[i] < 'a' && text[i-1] >= 'a') {
			words, start = append(words, strings.ToLower(text[start:i])), -1
		}
		if letter && start < 0 {
			start = i
		}
	}
	return words
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// Has reports whether a word in lower case is one of the English words.
func (t Topic) Has(word string) bool { return t.english[word] }

// In reports whether the text has one of the words.
func (t Topic) In(text string) bool {
	lower := strings.ToLower(text)
	return slices.ContainsFunc(Words(text), func(word string) bool { return t.english[word] }) ||
		slices.ContainsFunc(t.other, func(word string) bool { return strings.Contains(lower, word) })
}

// Begins reports whether the text begins with one of the words, after any spaces.
func (t Topic) Begins(text string) bool {
	text = strings.TrimLeft(text, " \t")
	if text != "" && isLetter(text[0]) && t.english[Words(text)[0]] {
		return true
	}
	lower := strings.ToLower(text)
	return slices.ContainsFunc(t.other, func(word string) bool { return strings.HasPrefix(lower, word) })
}

// Ends reports whether the text ends with one of the words, before any spaces.
func (t Topic) Ends(text string) bool {
	text = strings.TrimRight(text, " \t")
	if words := Words(text); text != "" && isLetter(text[len(text)-1]) && t.english[words[len(words)-1]] {
		return true
	}
	lower := strings.ToLower(text)
	return slices.ContainsFunc(t.other, func(word string) bool { return strings.HasSuffix(lower, word) })
}

// Only reports whether the text has no words but those of the topics.
func Only(text string, topics ...Topic) bool {
	rest := text
	for _, t := range topics {
		for _, word := range t.other {
			rest = strings.ReplaceAll(rest, word, "")
		}
	}
	unknown := func(word string) bool {
		return !slices.ContainsFunc(topics, func(t Topic) bool { return t.english[word] })
	}
	return !slices.ContainsFunc(Words(text), unknown) &&
		!strings.ContainsFunc(rest, func(r rune) bool { return r >= utf8.RuneSelf })
}
