package words

// Labels are phrases that a script picks by key. It fills a gap such as "{1}" itself.
type Labels map[string]Message

// In returns the labels' texts, with their gaps open.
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
