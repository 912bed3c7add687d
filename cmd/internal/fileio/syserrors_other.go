//go:build !windows

package fileio

import (
	"errors"
	"syscall"
)

func platformTranslations() []translation { return nil }

func isHeldOpen(error) bool { return false }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
