package studio

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/debug"
	"phosphor/internal/host/timeline"
)

// debugRequest has the fields of all the debugger's calls.
type debugRequest struct {
	// Depth picks the call whose names are meant. 0 is the innermost.
	Depth int
	// Name is that of a motion, a picture or a variable, or an expression.
	Name, Value string
	Frame       int
	// Open lists the scopes whose values are wanted, by their paths.
	Open []string
	// Filter asks for the variables whose names hold it, in open scopes and closed.
	Filter  string
	Watches []string
	Marks   []markedText
	// Watchpoints have IDs that no breakpoint has.
	Watchpoints []debug.Point
}

func debugEndpoints() Endpoints {
	return Endpoints{
		"debug/state":       debugCall((*debugger).state),
		"debug/move":        debugCall((*debugger).move),
		"debug/set":         debugCall((*debugger).set),
		"debug/who":         debugCall((*debugger).who),
		"debug/picture":     debugCall((*debugger).showPicture),
		"debug/breakpoints": action(setBreakpoints),
	}
}

func debugCall(answer func(*debugger, context.Context, debugRequest) (any, error)) Endpoint {
	return Job(func(ctx context.Context, p *Project, request debugRequest) (reply any, err error) {
		err = p.game.debug(func(d *debugger) (err error) {
			reply, err = answer(d, ctx, request)
			return err
		})
		return reply, err
	})
}

// setBreakpoints needs no game: they wait for the first.
func setBreakpoints(p *Project, request debugRequest) (err error) {
	p.game.lend(func(d *debugger) {
		if d.marks, d.watchpoints = request.Marks, request.Watchpoints; d.session != nil {
			d.setPoints()
		} else if d.line != nil && d.hasPoints() {
			err = d.attach()
		}
		if d.session != nil {
			d.announce()
		}
	})
	return err
}

// lend gives use the debugger, while no game moves or is replaced.
func (g *game) lend(use func(*debugger)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.frame == nil {
		use(&g.debugger)
		return
	}
	g.frame.Lend(func() { use(&g.debugger) })
}

func (d *debugger) move(ctx context.Context, request debugRequest) (any, error) {
	s := d.session
	switch request.Name {
	case "pause":
		s.Halt(debug.Interrupted)
	case "continue":
		d.forward(debug.Free)
	case "over":
		d.forward(debug.Over)
	case "into":
		d.forward(debug.Into)
	case "out":
		d.forward(debug.Out)
	case "back":
		s.Back(ctx, debug.Over)
	case "runBack":
		s.Back(ctx, debug.Free)
	case "seek":
		s.Revisit(debug.Change{At: timeline.Position{Frame: request.Frame}})
	case "revisit":
		change, ok := s.LastFound()
		if !ok {
			return nil, errors.New("the game has gone another way since")
		}
		s.Revisit(change)
	default:
		return nil, fmt.Errorf("there is no motion %q", request.Name)
	}
	d.announce()
	return nothing{}, nil
}

func (d *debugger) set(_ context.Context, request debugRequest) (any, error) {
	defer d.announce()
	_, err := d.session.Set(request.Name, request.Value, d.unitAt(request.Depth))
	return nothing{}, err
}

func (d *debugger) who(ctx context.Context, request debugRequest) (any, error) {
	culprit, err := d.session.Who(ctx, request.Name, d.unitAt(request.Depth))
	if errors.Is(err, debug.ErrUnchanged) {
		err = fmt.Errorf("%s is the same all along the timeline", request.Name)
	}
	if err != nil {
		return nil, err
	}
	return fmt.Sprintf("%s went %s.", request.Name, culprit), nil
}

func (d *debugger) showPicture(_ context.Context, request debugRequest) (any, error) {
	illustrated, ok := d.line.Machine().(console.Illustrated)
	if request.Name != "" && (!ok || !slices.Contains(illustrated.Pictures(), request.Name)) {
		return nil, fmt.Errorf("there is no picture %q", request.Name)
	}
	d.picture = request.Name
	d.announce()
	return nothing{}, nil
}

func (d *debugger) unitAt(depth int) authoring.Unit {
	if stack := d.session.Stack(); 0 <= depth && depth < len(stack) {
		return stack[depth].Unit
	}
	return authoring.Unit{}
}
