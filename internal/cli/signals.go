package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

// secondInterrupt is what another signal does while a command finishes after the first.
type secondInterrupt bool

const (
	endsAtOnce secondInterrupt = true
	// waitsForSaving is for work that the user could not get back by running the command again.
	waitsForSaving secondInterrupt = false
)

// echoTime is how long a signal may take to come again by itself, as from a shell and from the system.
const echoTime = time.Second

// untilStopped gives a context that ends at Ctrl+C, a request to terminate or the
// loss of the terminal. The last two often come twice, which must not cut the finish short.
func untilStopped(command *cobra.Command, second secondInterrupt) (context.Context, context.CancelFunc) {
	requests := []os.Signal{syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		requests = append(requests, syscall.SIGHUP)
	}
	ctx, stopRequests := signal.NotifyContext(command.Context(), requests...)
	ctx, stopInterrupts := signal.NotifyContext(ctx, os.Interrupt)
	if second == endsAtOnce {
		context.AfterFunc(ctx, func() {
			stopInterrupts()
			time.AfterFunc(echoTime, stopRequests)
		})
	}
	return ctx, func() {
		stopInterrupts()
		stopRequests()
	}
}
