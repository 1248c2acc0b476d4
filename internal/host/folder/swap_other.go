//go:build !linux && !darwin

package folder

import "errors"

func swap(_ int, _, _ string) error { return errors.ErrUnsupported }
