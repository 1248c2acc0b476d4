package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"phosphor/internal/host/atomicfile"
	"phosphor/internal/tool/roster"
	"phosphor/internal/tool/vault"
)

func newSnakesPassport() *cobra.Command {
	command := &cobra.Command{
		Use:     "passport SNAKE",
		Short:   "Show a snake's name, owner, fingerprint and seal",
		Example: "  phosphor snakes passport rival.snake",
		Args:    needArgs("SNAKE"),
	}
	return withPasswords(command, func(args []string, passwords vault.Passwords) error {
		snake, err := roster.Find(args[0], passwords)
		if err != nil {
			return err
		}
		return deliver(command, "", []byte(snake.Passport()))
	})
}

func newSnakesLock() *cobra.Command {
	command := &cobra.Command{
		Use:   "lock FILE -o OUT",
		Short: "Make a signed copy that others can fight",
		Long: `Make a copy that anyone can fight, and whose cards Phosphor shows only for the password.

That is a courtesy: the cards are scrambled, and a determined reader can get them.
The signature is real. A changed file is refused, and nobody can lock other cards
under your seal. Locking over your earlier copy takes its password and keeps its seal.`,
		Example: "  phosphor snakes lock mine.snake -o shared/mine.snake",
		Args:    needArgs("FILE"),
	}
	out := command.Flags().StringP("out", "o", "", "write the locked copy to `OUT`")
	return withPasswords(command, func(args []string, passwords vault.Passwords) error {
		if *out == "" {
			return usageError{errors.New("lock needs -o OUT")}
		}
		seal, err := vault.Lock(args[0], *out, passwords)
		if err != nil {
			return err
		}
		return deliver(command, "", []byte("Locked with the seal "+seal.String()+"\n"))
	})
}

func newSnakesPrivate() *cobra.Command {
	command := &cobra.Command{
		Use:     "private FILE [-o OUT]",
		Short:   "Encrypt a snake",
		Example: "  phosphor snakes private mine.snake",
		Long: `Encrypt a snake, in place unless you name OUT. It then fights only where you
type its password. A lost password cannot be recovered.`,
		Args: needArgs("FILE"),
	}
	out := command.Flags().StringP("out", "o", "", "write the encrypted copy to `OUT`")
	return withPasswords(command, func(args []string, passwords vault.Passwords) error {
		return vault.MakePrivate(args[0], cmp.Or(*out, args[0]), passwords)
	})
}

func newSnakesOpen() *cobra.Command {
	command := &cobra.Command{
		Use:     "open SNAKE [-o OUT]",
		Short:   "Print the cards of a locked, private or bundled snake",
		Example: "  phosphor snakes open secret.snake -o mine.snake\n  phosphor snakes open sniffer",
		Args:    needArgs("SNAKE"),
	}
	out := command.Flags().StringP("out", "o", "", "write the open snake to `OUT`, not to standard output")
	return withPasswords(command, func(args []string, passwords vault.Passwords) error {
		if err := atomicfile.Check(*out, vault.Kind); err != nil {
			return err
		}
		snake, err := roster.Find(args[0], passwords)
		if err != nil {
			return err
		}
		text, err := snake.Open(passwords)
		if err != nil {
			return err
		}
		if err := vault.CheckOpened(args[0], *out, text); err != nil {
			return err
		}
		return deliver(command, *out, text)
	})
}
