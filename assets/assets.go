// Package assets embeds the artwork and themes that figures are made from, the examples and the notices.
//
// It is exported only because a package can embed nothing outside its own folder.
// It is not a stable API: use package render.
package assets

import "embed"

//go:embed crown.json themes examples NOTICES.md LPPL.txt
var files embed.FS

// Read returns an embedded file, such as "themes/light.json".
func Read(name string) ([]byte, error) { return files.ReadFile(name) }
