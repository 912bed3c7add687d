//go:build !windows

package cli

import (
	"errors"
	"syscall"
)

func localReasons() []reason { return nil }

func isHeldOpen(error) bool { return false }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
