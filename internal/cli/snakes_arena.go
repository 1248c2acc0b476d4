package cli

import (
	"log"

	"github.com/spf13/cobra"

	"phosphor/internal/diag"
	"phosphor/internal/tool/arena"
)

func newSnakesArena() *cobra.Command {
	var options arena.Options
	var noOpen bool
	command := &cobra.Command{
		Use:   "arena [FILE]",
		Short: "Serve a ladder for a club or a class",
		Long: `Serve a ladder on which people sign up, upload snakes and watch them fight.
A snake's cards are secret from the other players, but not from you.

Everything is kept in FILE, which is arena.db unless you name another.
Only this computer can connect until you give --host. Ctrl+C stops.`,
		Example: `  phosphor snakes arena
  phosphor snakes arena class.db --host 0.0.0.0 --port 8000`,
		Args: optionalArg("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			stderr := command.ErrOrStderr()
			options.Data, options.Log = append(args, "arena.db")[0], log.New(stderr, "", log.LstdFlags)
			options.Ready = func(url string, exposed bool) {
				say(command.OutOrStdout(), url+"\n")
				say(stderr, diag.Printable("The arena is open, and kept in "+options.Data+". Ctrl+C stops.\n"))
				if exposed {
					say(stderr, "Others reach it at this computer's address. Without --tls-cert, passwords and cards cross the network unencrypted.\n")
				}
				if !noOpen {
					go openBrowser(url, stderr)
				}
			}
			ctx, stop := untilStopped(command, endsAtOnce)
			defer stop()
			return arena.Run(ctx, options)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	serverFlags(command, &options.Port, &noOpen)
	flags.StringVar(&options.Host, "host", "", "listen on `ADDRESS`, not on 127.0.0.1; 0.0.0.0 lets the whole network in")
	flags.StringArrayVar(&options.Names, "name", nil, "also answer to the host name `NAME`; may be repeated")
	flags.StringVar(&options.Certificate, "tls-cert", "", "serve HTTPS with the certificate in `FILE`")
	flags.StringVar(&options.Key, "tls-key", "", "the certificate's key is in `FILE`")
	command.MarkFlagsRequiredTogether("tls-cert", "tls-key")
	flags.StringArrayVar(&options.Remove, "remove", nil, "first delete `ACCOUNT`, with its snakes and their fights; may be repeated")
	return command
}
