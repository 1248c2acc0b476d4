package dap

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/google/go-dap"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/debug"
	"phosphor/internal/host/loader"
)

// maxInstructions is many screens of a disassembly.
const maxInstructions = 10_000

// stackTrace numbers the frames from 1. With no code running it still gives
// one, without which a client shows no variables.
func (s *server) stackTrace(session *debug.Session, a dap.StackTraceArguments) (any, error) {
	var frames []dap.StackFrame
	for i, place := range session.Stack() {
		frame := dap.StackFrame{Id: i + 1, Name: place.Title(), InstructionPointerReference: reference(place.Address)}
		frame.Source, frame.Line, frame.Column = s.show(session, place)
		frames = append(frames, frame)
	}
	if len(frames) == 0 {
		frames = []dap.StackFrame{{Id: 1, Name: session.Whereabouts(), PresentationHint: "subtle"}}
	}
	wanted := frames[min(max(a.StartFrame, 0), len(frames)):]
	if a.Levels > 0 {
		wanted = wanted[:min(a.Levels, len(wanted))]
	}
	return dap.StackTraceResponseBody{StackFrames: wanted, TotalFrames: len(frames)}, nil
}

// unitOf takes the innermost frame for one that there is not.
func unitOf(session *debug.Session, frameID int) authoring.Unit {
	switch stack := session.Stack(); {
	case len(stack) == 0:
		return authoring.Unit{}
	case frameID < 1 || frameID > len(stack):
		return stack[0].Unit
	default:
		return stack[frameID-1].Unit
	}
}

// show gives a place as the client counts.
func (s *server) show(session *debug.Session, place debug.Place) (source *dap.Source, line, column int) {
	if place.File == nil {
		return nil, 0, 0
	}
	return new(s.sourceOf(session, *place.File)), place.Line - 1 + s.firstLine, place.Column - 1 + s.firstColumn
}

// sourceOf gives a reference to a file that the client cannot open by itself.
func (s *server) sourceOf(session *debug.Session, file authoring.SourceFile) dap.Source {
	source := dap.Source{Name: path.Base(file.Path), Path: file.Path}
	if location := s.game.Location(); location.Medium == loader.OnDisk && !file.Generated {
		// The client knows the file by the way that it gave, links and all.
		if absolute, err := filepath.Abs(location.Join(file.Path)); err == nil {
			source.Path = s.nameOf(absolute)
			return source
		}
	}
	source.SourceReference = 1 + slices.IndexFunc(session.Sources.Files, func(f authoring.SourceFile) bool { return f.Path == file.Path })
	return source
}

// fileOf trusts a path more than a reference, which may be from an earlier session.
func (s *server) fileOf(session *debug.Session, source dap.Source) (*authoring.SourceFile, error) {
	files, location := session.Sources.Files, s.game.Location()
	switch name := cmp.Or(pathOf(source.Path), source.Name); {
	case filepath.IsAbs(name) && location.Medium == loader.OnDisk && source.SourceReference == 0:
		wanted, err := os.Stat(name)
		if err != nil {
			return nil, err
		}
		for i, file := range files {
			if info, err := os.Stat(location.Join(file.Path)); err == nil && os.SameFile(wanted, info) {
				return &files[i], nil
			}
		}
		return nil, fmt.Errorf("none of the game's code comes from %s", name)
	case name != "":
		return session.FindFile(name)
	case 1 <= source.SourceReference && source.SourceReference <= len(files):
		return &files[source.SourceReference-1], nil
	}
	return nil, errors.New("there is no such source")
}

func (s *server) source(session *debug.Session, a dap.SourceArguments) (any, error) {
	file, err := s.fileOf(session, *cmp.Or(a.Source, &dap.Source{SourceReference: a.SourceReference}))
	if err != nil {
		return nil, err
	}
	return dap.SourceResponseBody{Content: file.Text}, nil
}

func (s *server) loadedSources(session *debug.Session, _ struct{}) (any, error) {
	sources := []dap.Source{}
	for _, file := range session.Sources.Files {
		sources = append(sources, s.sourceOf(session, file))
	}
	return dap.LoadedSourcesResponseBody{Sources: sources}, nil
}

func reference(at console.Address) string { return fmt.Sprintf("0x%08X", uint32(at)) }

func dereference(reference string, offset int) (console.Address, error) {
	base, err := strconv.ParseUint(reference, 0, 32)
	if err != nil {
		return 0, fmt.Errorf("%.40q is no address", reference)
	}
	return console.Address(int64(base) + int64(offset)), nil
}

// readMemory gives no more than the session's limit. A client asks again for the rest.
func (s *server) readMemory(session *debug.Session, a dap.ReadMemoryArguments) (any, error) {
	at, err := dereference(a.MemoryReference, a.Offset)
	if err != nil {
		return nil, err
	}
	count := min(a.Count, debug.MaxMemory)
	bytes, err := session.ReadMemory(uint32(at), count)
	return dap.ReadMemoryResponseBody{Address: reference(at), Data: base64.StdEncoding.EncodeToString(bytes), UnreadableBytes: count - len(bytes)}, err
}

// disassemble gives just as many instructions as are asked for, so it pads a stretch of code.
func (s *server) disassemble(session *debug.Session, a dap.DisassembleArguments) (any, error) {
	at, err := dereference(a.MemoryReference, a.Offset)
	if err != nil {
		return nil, err
	}
	if a.InstructionCount < 0 || a.InstructionCount > maxInstructions {
		return nil, fmt.Errorf("a disassembly has from 0 to %d instructions", maxInstructions)
	}
	listing := session.Disassemble(at)
	first, _ := slices.BinarySearchFunc(listing, at, func(in console.Instruction, at console.Address) int { return cmp.Compare(in.Address, at) })
	shown := slices.Repeat([]dap.DisassembledInstruction{{Address: "-1"}}, a.InstructionCount)
	for i := range shown {
		if n := first + a.InstructionOffset + i; 0 <= n && n < len(listing) {
			in := listing[n]
			shown[i] = dap.DisassembledInstruction{Address: reference(in.Address), InstructionBytes: fmt.Sprintf("% X", in.Bytes), Instruction: in.Text}
			shown[i].Location, shown[i].Line, shown[i].Column = s.show(session, session.Locate(in.Address))
		}
	}
	return dap.DisassembleResponseBody{Instructions: shown}, nil
}
