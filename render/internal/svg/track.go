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

// A track is the values that one attribute takes, in the order of time.
type track struct {
	keys []key
}

// A key is a value at a time. It is reached by easing from the key before, or else at once.
type key struct {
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
		t.keys = append(t.keys, key{at: at, value: value})
	}
}

// move eases from one value to another.
func (t *track) move(at, lasting time.Duration, from, to string) {
	if from == to {
		t.set(at, to)
		return
	}
	t.keys = append(t.keys, key{at: at, value: from}, key{at + lasting, to, true})
}

// A clock is how long an animation lasts, and how often it plays.
type clock struct {
	total time.Duration
	plays int
}

// write adds the element that animates the attribute, unless that never changes. Its first value holds from the start.
func (t *track) write(w io.Writer, element string, c clock) {
	if len(t.keys) < 2 {
		return
	}
	keys, mode := slices.Clone(t.keys), `calcMode="discrete"`
	if slices.ContainsFunc(keys, func(k key) bool { return k.eased }) {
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
		times[i], values[i] = c.share(k.at), k.value
	}
	repeats := `repeatCount="indefinite"`
	if c.plays > 0 {
		repeats = fmt.Sprintf(`repeatCount="%d" fill="freeze"`, c.plays)
	}
	// The writer keeps its first error.
	_, _ = fmt.Fprintf(w, `<%s values="%s" keyTimes="%s" %s dur="%dms" %s/>`+"\n",
		element, strings.Join(values, ";"), strings.Join(times, ";"), mode, c.total.Milliseconds(), repeats)
}

// withHolds adds the keys that keep a value still until it next changes, since a viewer eases between any two.
func withHolds(keys []key, total time.Duration) []key {
	held := []key{{value: keys[0].value}}
	for _, k := range keys {
		if last := held[len(held)-1]; !k.eased && k.value != last.value {
			held = append(held, key{at: k.at, value: last.value})
		}
		held = append(held, k)
	}
	return append(held, key{at: total, value: keys[len(keys)-1].value})
}

// share returns a time as a part of the whole, to the millisecond.
func (c clock) share(at time.Duration) string {
	digits := len(strconv.FormatInt(c.total.Milliseconds(), 10))
	text := strings.Trim(strconv.FormatFloat(float64(at)/float64(c.total), 'f', digits, 64), "0")
	return cmp.Or(strings.TrimSuffix(text, "."), "0")
}
