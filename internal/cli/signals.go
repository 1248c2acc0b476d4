package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// secondInterrupt is what Ctrl+C does while a command finishes after the first.
type secondInterrupt bool

const (
	endsAtOnce secondInterrupt = true
	// waitsForSaving is for work that the user could not get back by running the command again.
	waitsForSaving secondInterrupt = false
)

// untilStopped gives a context that ends at Ctrl+C, a request to terminate or the
// loss of the terminal. The last two often come twice, and never cut the finish short.
func untilStopped(command *cobra.Command, second secondInterrupt) (context.Context, context.CancelFunc) {
	requests := []os.Signal{syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		requests = append(requests, syscall.SIGHUP)
	}
	ctx, stopRequests := signal.NotifyContext(command.Context(), requests...)
	ctx, stopInterrupts := signal.NotifyContext(ctx, os.Interrupt)
	if second == endsAtOnce {
		context.AfterFunc(ctx, stopInterrupts)
	}
	return ctx, func() {
		stopInterrupts()
		stopRequests()
	}
}
