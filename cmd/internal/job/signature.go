package job

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
)

// A picture that check writes for a class is signed with a digest of its own bytes. A figure that a student
// made with boardfig has no signature, and an edited copy, or a report that embeds one, a wrong one.

// signed returns a picture with its signature, as a comment just before the format's ending.
func signed(picture []byte, f Format) []byte {
	ending, comment := commentIn(f, picture)
	at := bytes.LastIndex(picture, ending)
	return slices.Concat(picture[:at], comment, picture[at:])
}

// isSigned reports whether a file is, byte for byte, a picture that was signed.
func isSigned(file []byte, f Format) bool {
	ending, comment := commentIn(f, nil) // all are of one length
	at := bytes.LastIndex(file, ending)
	if at < len(comment) {
		return false
	}
	_, want := commentIn(f, slices.Concat(file[:at-len(comment)], file[at:]))
	return bytes.HasSuffix(file[:at], want)
}

// commentIn returns what ends a file of the format, and the picture's signature as a comment in it.
func commentIn(f Format, picture []byte) (ending, comment []byte) {
	digest := sha256.Sum256(picture)
	text := fmt.Sprintf("boardfig check %x", digest[:8])
	switch f {
	case PNG:
		chunk := []byte("tEXtSoftware\x00" + text)
		comment = append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-4)), chunk...)
		return []byte("\x00\x00\x00\x00IEND"), binary.BigEndian.AppendUint32(comment, crc32.ChecksumIEEE(chunk))
	case GIF:
		return []byte(";"), fmt.Appendf(nil, "\x21\xfe%c%s\x00", len(text), text)
	case PDF:
		return []byte("startxref"), []byte("% " + text + "\n")
	}
	return []byte("</" + f + ">"), []byte("<!-- " + text + " -->\n")
}
