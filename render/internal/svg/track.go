package svg

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/boardfig/boardfig/render/internal/motion"
)

// A track holds the keyframes of one attribute, in order of time.
type track struct {
	keys []keyframe
}

// A keyframe is an attribute's value at a time. If it is eased, the value changes gradually from the previous
// keyframe; otherwise it changes at once.
type keyframe struct {
	at    time.Duration
	value string
	eased bool
}

func (t *track) last() string {
	if t.keys == nil {
		return ""
	}
	return t.keys[len(t.keys)-1].value
}

// set changes the value at once.
func (t *track) set(at time.Duration, value string) {
	if value != t.last() {
		t.keys = append(t.keys, keyframe{at: at, value: value})
	}
}

// move eases from one value to another.
func (t *track) move(at, duration time.Duration, from, to string) {
	if from == to {
		t.set(at, to)
		return
	}
	t.keys = append(t.keys, keyframe{at: at, value: from}, keyframe{at + duration, to, true})
}

// A clock holds the length of an animation and the number of times it plays.
type clock struct {
	total time.Duration
	plays int
}

// write writes the element that animates the attribute, unless the attribute never changes. The first value
// applies from the start of the animation.
func (t *track) write(w io.Writer, element string, c clock) {
	if len(t.keys) < 2 {
		return
	}
	keys, mode := slices.Clone(t.keys), `calcMode="discrete"`
	if slices.ContainsFunc(keys, func(k keyframe) bool { return k.eased }) {
		keys = withHolds(keys, c.total)
		splines := make([]string, len(keys)-1)
		for i := range splines {
			splines[i] = "0 0 1 1"
			if keys[i+1].eased {
				splines[i] = motion.Easing
			}
		}
		mode = `calcMode="spline" keySplines="` + strings.Join(splines, ";") + `"`
	}
	keys[0].at = 0
	times, values := make([]string, len(keys)), make([]string, len(keys))
	for i, k := range keys {
		times[i], values[i] = c.keyTime(k.at), k.value
	}
	repeats := `repeatCount="indefinite"`
	if c.plays > 0 {
		repeats = fmt.Sprintf(`repeatCount="%d" fill="freeze"`, c.plays)
	}
	// An error is reported later, when the buffered writer is flushed.
	_, _ = fmt.Fprintf(w, `<%s values="%s" keyTimes="%s" %s dur="%dms" %s/>`+"\n",
		element, strings.Join(values, ";"), strings.Join(times, ";"), mode, c.total.Milliseconds(), repeats)
}

// withHolds adds keyframes that hold each value until it next changes. They are needed because in spline mode a
// viewer interpolates between every two keyframes.
func withHolds(keys []keyframe, total time.Duration) []keyframe {
	held := []keyframe{{value: keys[0].value}}
	for _, k := range keys {
		if last := held[len(held)-1]; !k.eased && k.value != last.value {
			held = append(held, keyframe{at: k.at, value: last.value})
		}
		held = append(held, k)
	}
	return append(held, keyframe{at: total, value: keys[len(keys)-1].value})
}

// keyTime formats a time as a fraction of the whole animation, with enough digits to tell milliseconds apart.
func (c clock) keyTime(at time.Duration) string {
	digits := len(strconv.FormatInt(c.total.Milliseconds(), 10))
	text := strings.Trim(strconv.FormatFloat(float64(at)/float64(c.total), 'f', digits, 64), "0")
	return cmp.Or(strings.TrimSuffix(text, "."), "0")
}
