package cli

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/tool/m68ktool"
)

func newM68k(catalog loader.Catalog) *cobra.Command {
	return group("m68k", "Assemble and disassemble 68000 code", newM68kAsm(catalog), newM68kDisasm())
}

func newM68kAsm(catalog loader.Catalog) *cobra.Command {
	var job m68ktool.Job
	command := &cobra.Command{
		Use:   "asm PATH",
		Short: "Assemble a source, with a listing and symbols",
		Long: `Assemble the source or project at PATH, in the asm68k dialect. With no file to
write, print the listing: each line's address, bytes or value, and clock cycles.`,
		Example: `  phosphor m68k asm gravity.asm
  phosphor m68k asm game.asm -o game.bin -l game.lst -D DEBUG -D LIVES=3 -O ae-,ow+`,
		Args: needArgs("PATH"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := job.Check(); err != nil {
				return usageError{err}
			}
			return m68ktool.Assemble(catalog, args[0], job, command.OutOrStdout(), func(notes []string, messages diag.List) {
				for _, note := range notes {
					say(command.ErrOrStderr(), diag.Printable(note)+"\n")
				}
				say(command.ErrOrStderr(), render(messages))
			})
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&job.Binary, "output", "o", "", "write the flat binary to `FILE`")
	flags.StringVarP(&job.Listing, "listing", "l", "", "write the listing to `FILE`")
	flags.StringVarP(&job.Symbols, "symbols", "s", "", "write the symbols to `FILE`")
	flags.StringArrayVarP(&job.Defines, "define", "D", nil, "define `NAME[=VALUE]` before the first line, as asm68k's /e does")
	flags.StringArrayVarP(&job.Options, "opt", "O", nil, "set `OPTIONS` such as l+,ow+, as asm68k's /o does")
	return command
}

func newM68kDisasm() *cobra.Command {
	var (
		output    string
		origin    uint64
		overwrite bool
	)
	command := &cobra.Command{
		Use:     "disasm FILE",
		Short:   "Turn a binary into a source",
		Long:    "Print a source that assembles to the bytes of FILE, with labels for what its code refers to.",
		Example: "  phosphor m68k disasm game.bin -o game.asm",
		Args:    needArgs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if !overwrite { // no ending or content tells a fresh disassembly from a source that has been worked on
				if err := atomicfile.Check(output, atomicfile.Kind{Force: "--overwrite"}); err != nil {
					return err
				}
			}
			return stream(command, output, func(out io.Writer) error { return m68ktool.Disassemble(out, args[0], uint32(origin)) })
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&output, "output", "o", "", "write to the file `OUT`")
	flags.BoolVar(&overwrite, "overwrite", false, "replace OUT if it is there")
	flags.Func("origin", "take the first byte to lie at `ADDRESS`, not at 0", func(text string) (err error) {
		if origin, err = strconv.ParseUint(strings.Replace(text, "$", "0x", 1), 0, 32); err != nil || origin%2 != 0 {
			return errors.New("expected an even address, such as 0xFF0000")
		}
		return nil
	})
	return command
}
