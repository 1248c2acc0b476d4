// Package must ends a test at a step that was not meant to fail.
package must

import "errors"

// Test is a test, a benchmark or a property check.
type Test interface {
	Helper()
	Fatal(args ...any)
}

// Pass ends the test if there is an error.
func Pass(t Test, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}
