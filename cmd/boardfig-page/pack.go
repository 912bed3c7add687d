package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
)

// pack gzips the data, and returns it in base 64 as the template elements that packed.js reads.
// An empty element marks the end.
func pack(name string, data []byte) string {
	const partBytes = 192 << 10
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer does not fail
	_ = w.Close()
	var parts strings.Builder
	for _, part := range append(slices.Collect(slices.Chunk(packed.Bytes(), partBytes)), nil) {
		fmt.Fprintf(&parts, "<template class=%q>%s</template>\n", name, base64.StdEncoding.EncodeToString(part))
	}
	return parts.String()
}
