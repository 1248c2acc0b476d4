package basic

import (
	"fmt"
	"strconv"
	"sync"

	"phosphor/internal/console"
	"phosphor/internal/machine/basic/artwork"
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/compile"
	"phosphor/internal/machine/basic/prompt"
	"phosphor/internal/machine/basic/screen"
	"phosphor/internal/machine/basic/syntax"
	"phosphor/internal/machine/basic/vm"
)

// Listing is a program's text, and how it is to be run.
type Listing struct {
	// File is its name in messages. With none there is no program, but the prompt.
	File    string         `json:"file"`
	Text    string         `json:"text"`
	Dialect syntax.Dialect `json:"dialect"`
	// Budget is 0 for the dialect's own.
	Budget int `json:"budget"`
}

// Game is a listing and its images.
type Game struct {
	title   string
	listing Listing
	// programs compiles the listing in each dialect that is asked for.
	programs [syntax.C128 + 1]func() *code.Program
	// images are all that the program could load, and plainImages those that it names plainly.
	images, plainImages collector
	library             *screen.Library
}

type collector func() (map[string][]byte, error)

// NewGame makes a game whose images are in some folders.
func NewGame(title string, listing Listing, folders artwork.Folders) *Game {
	g := &Game{title: title, listing: listing, library: screen.NewLibrary(folders.Read)}
	for dialect := range g.programs {
		g.programs[dialect] = sync.OnceValue(func() *code.Program {
			return compile.File(syntax.Parse(listing.File, listing.Text, syntax.Dialect(dialect)))
		})
	}
	collect := func(spelling artwork.Spelling) collector {
		return sync.OnceValues(func() (map[string][]byte, error) { return folders.Collect(g.Program().File, spelling) })
	}
	g.images, g.plainImages = collect(artwork.Loose), collect(artwork.Plain)
	return g
}

// Title is the project's, or the file's name.
func (g *Game) Title() string { return g.title }

// Program is the listing as compiled in its own dialect.
func (g *Game) Program() *code.Program { return g.programs[g.listing.Dialect]() }

// Boot starts the program, or the prompt.
func (g *Game) Boot(env console.Env) (console.Machine, error) {
	listing := g.listing
	for name, value := range env.Options {
		if err := listing.Set(name, value); err != nil {
			return nil, err
		}
	}
	config := vm.Config{Budget: listing.Budget, Seed: env.Seed, Disk: env.Disk, Library: g.library}
	if listing.File == "" {
		return prompt.New(listing.Dialect, config), nil
	}
	return vm.New(g.programs[listing.Dialect](), config), nil
}

// Set applies an option. It ignores those of other names.
func (l *Listing) Set(name, value string) error {
	switch name {
	case DialectOption:
		dialect, ok := syntax.DialectNamed(value)
		if !ok {
			return fmt.Errorf("the dialect cannot be %q; choose from ak, c128", value)
		}
		l.Dialect = dialect
	case BudgetOption:
		budget, err := strconv.Atoi(value)
		if err != nil || budget < 1 || budget > vm.MaxBudget {
			return fmt.Errorf("the budget cannot be %q; it is a number of statements from 1 to %d", value, vm.MaxBudget)
		}
		l.Budget = budget
	}
	return nil
}
