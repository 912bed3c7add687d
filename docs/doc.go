// Package docs is the manual. Its tests run every command and snippet in it, and
// "go generate ./docs" remakes the pictures of the gallery.
package docs

//go:generate go test -run TestTheGalleryIsCurrent -update
