package interp

import (
	"errors"
	"fmt"
	"slices"

	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/memory"
	"phosphor/internal/machine/agi/resource"
)

// errorCode is what v17 gets when a command is misused (AGDS manual, P.3).
type errorCode uint8

const (
	errDiscardUnloadedView    errorCode = 1
	errSetViewObject          errorCode = 2
	errViewNotLoaded          errorCode = 3
	errSetLoopObject          errorCode = 4
	errNoSuchLoop             errorCode = 5
	errSetLoopWithoutView     errorCode = 6
	errSetCelObject           errorCode = 7
	errNoSuchCel              errorCode = 8
	errSoundNotLoaded         errorCode = 9
	errSetCelWithoutView      errorCode = 10
	errScriptFull             errorCode = 11
	errEraseObject            errorCode = 12
	errAnimateObject          errorCode = 13
	errNoSuchMessage          errorCode = 14
	errBadTest                errorCode = 15
	errBadCommand             errorCode = 16
	errPictureNotLoaded       errorCode = 18
	errDrawObject             errorCode = 19
	errDrawWithoutView        errorCode = 20
	errDiscardUnloadedPicture errorCode = 21
	errNoSuchItem             errorCode = 23
)

// explanations each take the number that goes to v18.
var explanations = [...]string{
	errDiscardUnloadedView:    "discard.view: view %d is not loaded",
	errSetViewObject:          "set.view: there is no object %d",
	errViewNotLoaded:          "view %d is not loaded",
	errSetLoopObject:          "set.loop: there is no object %d",
	errNoSuchLoop:             "the view of object %d has no such loop",
	errSetLoopWithoutView:     "set.loop: object %d has no view",
	errSetCelObject:           "set.cel: there is no object %d",
	errNoSuchCel:              "the loop of object %d has no such cel",
	errSoundNotLoaded:         "sound %d is not loaded",
	errSetCelWithoutView:      "set.cel: object %d has no view",
	errScriptFull:             "the room's script is far longer than its size of %d",
	errEraseObject:            "erase: there is no object %d",
	errAnimateObject:          "animate.obj: there is no object %d",
	errNoSuchMessage:          "there is no message %d",
	errBadTest:                "there is no test %d",
	errBadCommand:             "this version has no command %d",
	errPictureNotLoaded:       "picture %d is not loaded",
	errDrawObject:             "draw: there is no object %d",
	errDrawWithoutView:        "draw: object %d has no view",
	errDiscardUnloadedPicture: "discard.pic: picture %d is not loaded",
	errNoSuchItem:             "there is no item %d",
}

// maxProblems bounds what a game that fails in a loop can report in one step.
const maxProblems = 16

// fail raises an interpreter error as the original does: the game loses its
// resources, and logic 0 starts again with the error in v17 and v18.
func (m *Machine) fail(code errorCode, detail uint8) {
	m.warn("error %d: "+explanations[code], code, detail)
	m.stopSound()
	m.events = m.events[:0]
	m.loaded.reset()
	m.Vars[memory.VarError], m.Vars[memory.VarErrorDetail] = uint8(code), detail
	m.startOver()
}

// require fails unless ok, and returns ok.
func (m *Machine) require(ok bool, code errorCode, detail uint8) bool {
	if !ok {
		m.fail(code, detail)
	}
	return ok
}

func (m *Machine) failOnBadCode(logic *program, in *instruction) {
	switch in.action {
	case badCommand:
		m.fail(errBadCommand, logic.opcodeOf(in))
	case badTest:
		m.fail(errBadTest, logic.opcodeOf(in))
	default:
		m.reportf("the code runs past its end at offset %d", in.offset)
		m.returnFromLogic()
	}
}

// report tells the user of a resource that cannot be read. The game goes on without it.
func (m *Machine) report(err error) {
	problem := diag.Messages(err)[0]
	if errors.Is(err, resource.ErrAbsent) {
		problem.Place = m.place() // the fault is that of the logic which asks
	}
	m.raise(problem)
}

func (m *Machine) reportf(format string, args ...any) {
	m.raise(diag.Errorf(m.place(), format, args...))
}

func (m *Machine) warn(format string, args ...any) {
	m.raise(diag.Warningf(m.place(), format, args...))
}

func (m *Machine) place() diag.Place {
	if len(m.calls) == 0 {
		return diag.Place{}
	}
	return diag.Place{File: fmt.Sprintf("logic %d", m.calls[len(m.calls)-1].logic.number)}
}

func (m *Machine) raise(problem diag.Message) {
	m.budget -= slowCost
	if problems := &m.out.Problems; len(*problems) < maxProblems && !slices.Contains(*problems, problem) {
		*problems = append(*problems, problem)
	}
}
