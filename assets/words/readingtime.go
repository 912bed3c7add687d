package words

import (
	"time"
	"unicode"
)

// LeastTimeToRead is the time allowed for even the shortest sentence.
const LeastTimeToRead = 1500 * time.Millisecond

// TimeToRead returns how long a text should stay on the screen: half a second to find it, and then
// the time to read it at about 200 English words or 300 Chinese characters a minute.
func TimeToRead(text string) time.Duration {
	reading := 500 * time.Millisecond
	for _, r := range text {
		if unicode.Is(unicode.Han, r) {
			reading += 200 * time.Millisecond
		} else {
			reading += 50 * time.Millisecond
		}
	}
	return max(reading, LeastTimeToRead)
}
