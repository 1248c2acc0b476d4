package evolve

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/store"
	"phosphor/internal/machine/snakes/card"
	"phosphor/internal/machine/snakes/fight"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/tool/roster"
	"phosphor/internal/tool/vault"
)

const (
	// DefaultGenerations is well past the point at which most opponents are beaten.
	DefaultGenerations = 30
	// MaxOpponents limits how many a snake is bred against.
	MaxOpponents = 64
	// TrialFights are had with each opponent, on the seeds from 1. Breeding draws its own from all 2^64.
	TrialFights = 1000
)

// Job is a snake to breed.
type Job struct {
	Rules     fight.Rules
	Opponents []vault.Snake
	// Start gives the name and the first cards. With no cards, breeding starts from a bite.
	Start       snakefile.Snake
	Seed        uint64
	Generations int
	// Out is the snake's file. The state that a later run resumes from is kept beside it.
	Out string
	// Fresh starts again, and replaces both files.
	Fresh bool
	// Progress hears how many generations are done, and how the best snake did in the last.
	Progress func(generation int, best fight.Record)
}

// Outcome is the snake that was written, and its trial against each opponent.
type Outcome struct {
	Snake  snakefile.Snake
	Trials []fight.Record
	// Stopped says that the context ended first. The snake is the best so far, unpruned.
	Stopped    bool
	Generation int
}

// CheckSize refuses a count of opponents, before their files are read and their passwords asked for.
func CheckSize(opponents int) error {
	if opponents == 0 || opponents > MaxOpponents {
		return fmt.Errorf("a snake is bred against 1 to %d opponents, not %d", MaxOpponents, opponents)
	}
	return nil
}

// Run breeds the snake, or goes on from where an earlier run of the job stopped.
func (job Job) Run(ctx context.Context) (Outcome, error) {
	if err := CheckSize(len(job.Opponents)); err != nil {
		return Outcome{}, err
	}
	s, err := job.resume()
	if err != nil {
		return Outcome{}, err
	}
	if err := atomicfile.Check(job.Out, vault.Kind); err != nil {
		return Outcome{}, err
	}
	j := judge{job.Rules, roster.Compile(job.Opponents)}
	for ctx.Err() == nil {
		if err := s.save(job.statePath()); err != nil {
			return Outcome{}, err
		}
		if job.Progress(s.generation, s.best); s.generation == job.Generations {
			break
		}
		if survivors, best, err := j.nextGeneration(ctx, s.survivors, chance(job.Seed, s.generation)); err == nil {
			s.generation, s.survivors, s.best = s.generation+1, survivors, best
		}
	}
	outcome, pruning := Outcome{Snake: job.Start}, chance(job.Seed, -1)
	if outcome.Snake.Cards, err = j.champion(ctx, s.survivors, pruning.Uint64()); err != nil {
		outcome.Snake.Cards, outcome.Stopped = s.survivors[0], true
	}
	program := fight.Compile(outcome.Snake.Cards)
	for _, opponent := range j.opponents {
		outcome.Trials = append(outcome.Trials, fight.New(j.rules, 0, program, opponent).Series(1, TrialFights)[0])
	}
	text := outcome.Snake.FormatTight(j.usage(program, len(outcome.Snake.Cards))...)
	// The state learns of the new file before it forgets the old, so that a crash leaves a known one.
	outcome.Generation, s.written = s.generation, [2]digest{job.outDigest(), sha256.Sum256(text)}
	if err := s.save(job.statePath()); err != nil {
		return outcome, err
	}
	return outcome, atomicfile.Write(job.Out, text)
}

// usage says how much each card matters, for whoever reads the snake.
func (j judge) usage(program *fight.Program, cards int) []string {
	const fights = 100
	decided, moves := make([]int, cards), 0
	for n := range fights {
		for f := fight.New(j.rules, uint64(n), program, j.opponents[n%len(j.opponents)]); !f.Over(); {
			if m := f.Turn(); m.Snake == 0 && m.Direction != card.Stay {
				if moves++; m.Card != fight.NoCard {
					decided[m.Card]++
				}
			}
		}
	}
	comments := make([]string, cards)
	for i, count := range decided {
		comments[i] = fmt.Sprintf("decides %.1f%% of the moves", 100*float64(count)/float64(max(moves, 1)))
	}
	return comments
}

// resume refuses to replace a snake that it did not write, or the state of another job.
func (job Job) resume() (state, error) {
	first := state{job: job.digest(), survivors: []card.Deck{job.firstCards()}}
	if job.Fresh {
		first.written[0] = job.outDigest()
		return first, nil
	}
	refuse := func(path, text string) (state, error) {
		return state{}, diag.Message{Place: diag.Place{File: path}, Text: text, Hint: "choose another -o, or start again with --fresh"}
	}
	s := first
	data, err := store.File(job.statePath()).Read()
	if err != nil {
		return state{}, err
	} else if data != nil {
		s, err = decodeState(data)
	}
	switch out := job.outDigest(); {
	case err != nil:
		return refuse(job.statePath(), err.Error())
	case s.job != first.job:
		return refuse(job.statePath(), "this breeding has other opponents, rules, seed or first cards")
	case s.generation > job.Generations:
		return refuse(job.statePath(), fmt.Sprintf("this breeding is already at generation %d", s.generation))
	case out != digest{} && out != s.written[0] && out != s.written[1]:
		return refuse(job.Out, "the file exists, and is not as breeding left it")
	}
	return s, nil
}

func (job Job) statePath() string { return job.Out + ".evolve" }

// outDigest is zero if there is no file to lose.
func (job Job) outDigest() digest {
	if info, err := os.Stat(job.Out); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return digest{}
	}
	text, _ := store.File(job.Out).Read() // one that cannot be read is not ours either
	return sha256.Sum256(text)
}

func (job Job) firstCards() card.Deck {
	if len(job.Start.Cards) > 0 {
		return tidy(job.Start.Cards)
	}
	return card.Deck{put(card.New(), card.North.Offset(), card.Cell{Kind: card.EnemyTail})}
}

// digest covers all that the course of breeding depends on.
func (job Job) digest() digest {
	return sha256.Sum256(console.Save(nil, stateVersion, func(c *console.Codec) {
		console.Int(c, &job.Seed)
		console.Int(c, &job.Rules.Size, &job.Rules.Length, &job.Rules.Steps)
		new(job.firstCards()).State(c)
		for _, opponent := range job.Opponents {
			opponent.Cards.State(c)
		}
	}))
}

// Report tells the user what has been bred, and how well it does.
func (job Job) Report(o Outcome) string {
	text := fmt.Sprintf("%s: %s with %s, from generation %d\n",
		job.Out, diag.Count(len(o.Snake.Cards), "card"), diag.Count(o.Snake.Cards.Size(), "element"), o.Generation)
	for i, r := range o.Trials {
		text += fmt.Sprintf("In %d new fights against %s it won %d, drew %d and lost %d\n", r.Fights(), job.Opponents[i].Name, r.Wins, r.Draws, r.Losses)
	}
	return text
}
