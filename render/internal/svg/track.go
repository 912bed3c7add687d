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
	// linear makes gradual changes even. Otherwise they ease in and out.
	linear bool
}

// A keyframe is an attribute's value at a time. If it is gradual, the value changes little by little from the previous
// keyframe; otherwise it changes at once.
type keyframe struct {
	at      time.Duration
	value   string
	gradual bool
}

func (t *track) last() string {
	if t.keys == nil {
		return ""
	}
	return t.keys[len(t.keys)-1].value
}

// set changes the value at once.
func (t *track) set(at time.Duration, value string) {
	if t.keys == nil {
		at = 0 // the first value applies from the start of the animation
	}
	if value != t.last() {
		t.keys = append(t.keys, keyframe{at: at, value: value})
	}
}

// move goes gradually from the track's present value to another.
func (t *track) move(start, end time.Duration, to string) {
	if from := t.last(); from != to {
		t.keys = append(t.keys, keyframe{at: start, value: from}, keyframe{end, to, true})
	}
}

// A clock holds the length of an animation and the number of times it plays.
type clock struct {
	total time.Duration
	plays int
}

// write writes the element that animates the attribute, unless the attribute never changes.
func (t *track) write(w io.Writer, element string, c clock) {
	if len(t.keys) < 2 {
		return
	}
	keys, mode := t.keys, ` calcMode="discrete"`
	if slices.ContainsFunc(keys, func(k keyframe) bool { return k.gradual }) {
		keys, mode = withHolds(keys, c.total), ""
		if !t.linear {
			mode = ` calcMode="spline" keySplines="` + splinesOf(keys) + `"`
		}
	}
	times, values := make([]string, len(keys)), make([]string, len(keys))
	for i, k := range keys {
		times[i], values[i] = c.keyTime(k.at), k.value
	}
	repeats := `repeatCount="indefinite"`
	if c.plays > 0 {
		repeats = fmt.Sprintf(`repeatCount="%d" fill="freeze"`, c.plays)
	}
	seconds := strconv.FormatFloat(float64(c.total.Milliseconds())/1000, 'f', -1, 64)
	// An error is reported later, when the buffered writer is flushed.
	_, _ = fmt.Fprintf(w, `<%s values="%s" keyTimes="%s"%s dur="%ss" %s/>`+"\n",
		element, strings.Join(values, ";"), strings.Join(times, ";"), mode, seconds, repeats)
}

// splinesOf returns the curve between each keyframe and the next.
func splinesOf(keys []keyframe) string {
	splines := make([]string, len(keys)-1)
	for i := range splines {
		splines[i] = "0 0 1 1"
		if keys[i+1].gradual {
			splines[i] = motion.Easing
		}
	}
	return strings.Join(splines, ";")
}

// withHolds adds keyframes that hold each value until it next changes. They are needed because outside discrete mode
// a viewer interpolates between every two keyframes.
func withHolds(keys []keyframe, total time.Duration) []keyframe {
	held := []keyframe{keys[0]}
	for _, k := range keys[1:] {
		if last := held[len(held)-1]; !k.gradual && k.value != last.value {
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
