package words

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// chineseWords lists the words of two or more characters that figures use. Chinese has no spaces, so a line could
// otherwise break inside one. A test finds the characters of a new phrase that are in no word here.
const chineseWords = `
	主对角线 副对角线 当且仅当 无处可放 特殊方格 行列之和 行列之差 解空间树 上一行 分治法 前一个 另一色 右上角
	右下角 回溯法 多米诺 子棋盘 对角线 左上角 左下角 左半边 搜索树 未填过 未覆盖 本答案 正方形 死结点 白皇后
	组不成 计数器 调用栈 这一格 这三格 这两格 递归树 障碍格 黑皇后 一半 三格 上层 上面 下层 下文 下标 下面 不可
	不合 不同 不在 不是 不能 个数 中央 为空 之后 之处 之间 互换 互相 从未 从略 代码 以下 传入 位于 位置 依次
	保存 假定 偏移 停止 全局 全部 共有 共需 其中 其余 写入 写反 写成 冲突 减半 出现 分成 分支 列出 列号 初值
	判断 到达 剪去 剪枝 副本 加上 区域 单格 单独 却是 原来 去掉 发起 受到 变化 变量 另有 只有 右上 右下 各有
	同一 同类 回溯 因此 固定 圆点 坐标 处理 大小 如果 子图 子树 存入 它们 完成 完整 实际 对应 对数 对称 对调
	尝试 局部 工作 左上 左下 已放 已有 已用 应为 应在 应当 应有 开始 开销 弄反 当作 当成 形状 得到 循环 总数
	恰有 成为 或者 所以 所在 所有 所说 找到 拐角 排成 排除 提前 提示 搜索 撤回 撤掉 改写 攻击 放在 放置 教材
	数值 数组 数起 数量 整个 整段 文件 斜线 方块 方格 方案 旁边 旋转 无法 无解 无需 时间 是否 更小 最先 最后
	本身 条件 条带 染色 标出 标成 标记 检查 棋盘 次数 正好 正是 正比 正确 步骤 每次 比较 没有 浅色 深度 深色
	漏掉 理解 皇后 盖住 盖满 直接 直条 直线 相同 相等 着色 确是 程序 第一 第二 答案 算法 纵轴 组成 结束 结点
	给出 给定 编号 缺少 自己 至少 若干 行列 行号 要求 覆盖 规模 访问 识别 试探 该格 调用 象限 超出 超过 轮到
	输出 边长 过程 返回 还有 这个 这些 这种 这里 递归 避开 部分 都有 重叠 重复 错误 镜像 问题 顺序 预先 题目
	颜色 骨牌 黑白
	一部分 方格数 骨牌数 那一格 其他 像是 留下 必须 属于 格数 最多 方向 可能 证明 进入 挖去`

// countedWords matches a number with the word that it belongs to, and other short expressions.
const countedWords = `第 \d+ (步|层|行|列|个解?)|\d+ [号块个]骨牌|\d+[ \x{a0}][块个格次种处]|L 型(骨牌)?|行 [+−] 列|` +
	`(深度|条带|形状|颜色) \d+|^\d\. \p{Han}|\(\d+, \d+\)|[左右][上下]象限|[一两二三四每各][个块条种行列层次]`

var countedWordsPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(countedWords) })

// wordsByFirstCharacter indexes chineseWords.
var wordsByFirstCharacter = sync.OnceValue(func() map[rune][]string {
	index := map[rune][]string{}
	for word := range strings.FieldsSeq(chineseWords) {
		first, _ := utf8.DecodeRuneInString(word)
		index[first] = append(index[first], word)
	}
	return index
})

// JoinedToNext reports, for each character of a Chinese text, whether it must stay on one line with the next.
// Where two words overlap, both are kept whole, so there is no need to decide which is meant.
func JoinedToNext(text string) []bool {
	inside := make([]bool, len(text)+1) // by offset in bytes
	keepWhole := func(start, end int) {
		for i := start + 1; i < end; i++ {
			inside[i] = true
		}
	}
	for _, match := range countedWordsPattern().FindAllStringIndex(text, -1) {
		keepWhole(match[0], match[1])
	}
	var joined []bool
	for start, r := range text {
		for _, word := range wordsByFirstCharacter()[r] {
			if strings.HasPrefix(text[start:], word) {
				keepWhole(start, start+len(word))
			}
		}
		_, size := utf8.DecodeRuneInString(text[start:])
		joined = append(joined, inside[start+size])
	}
	return joined
}
