package lint

import (
	"fmt"
	"slices"

	"phosphor/internal/machine/agi/logic"
	"phosphor/internal/machine/agi/memory"
	"phosphor/internal/machine/agi/opcode"
	"phosphor/internal/machine/agi/resource"
)

// need is what a command does with a resource.
type need uint8

const (
	fetches need = iota + 1 // it need only exist
	enters
	calls
	loads
	takesLoaded
)

// resourceUse says which operand of a command names a resource.
type resourceUse struct {
	kind    resource.Kind
	need    need
	operand int
}

var resourceUses = [len(opcode.Commands)]resourceUse{
	opcode.NewRoom:      {resource.KindLogic, enters, 0},
	opcode.NewRoomV:     {resource.KindLogic, enters, 0},
	opcode.LoadLogics:   {resource.KindLogic, fetches, 0},
	opcode.LoadLogicsV:  {resource.KindLogic, fetches, 0},
	opcode.Call:         {resource.KindLogic, calls, 0},
	opcode.CallV:        {resource.KindLogic, calls, 0},
	opcode.LoadPic:      {resource.KindPicture, loads, 0},
	opcode.DrawPic:      {resource.KindPicture, takesLoaded, 0},
	opcode.OverlayPic:   {resource.KindPicture, takesLoaded, 0},
	opcode.DiscardPic:   {resource.KindPicture, takesLoaded, 0},
	opcode.LoadView:     {resource.KindView, loads, 0},
	opcode.LoadViewV:    {resource.KindView, loads, 0},
	opcode.SetView:      {resource.KindView, takesLoaded, 1},
	opcode.SetViewV:     {resource.KindView, takesLoaded, 1},
	opcode.AddToPic:     {resource.KindView, takesLoaded, 0},
	opcode.AddToPicV:    {resource.KindView, takesLoaded, 0},
	opcode.DiscardView:  {resource.KindView, takesLoaded, 0},
	opcode.DiscardViewV: {resource.KindView, takesLoaded, 0},
	opcode.ShowObj:      {resource.KindView, fetches, 0},
	opcode.ShowObjV:     {resource.KindView, fetches, 0},
	opcode.LoadSound:    {resource.KindSound, loads, 0},
	opcode.Sound:        {resource.KindSound, takesLoaded, 0},
}

var loaders = [resource.KindCount]opcode.Command{
	resource.KindPicture: opcode.LoadPic,
	resource.KindView:    opcode.LoadView,
	resource.KindSound:   opcode.LoadSound,
}

func useOf(s *logic.Statement) (resourceUse, bool) {
	use := resourceUses[s.Command]
	return use, use.need != 0
}

// checkResources warns once for each resource that is missing or not loaded.
func (c *checker) checkResources(s *script) {
	loaded := c.mayBeLoaded(s)
	var reported [resource.KindCount]set
	for _, d := range s.demands {
		whence := ""
		if d.Command == opcode.LoadPic && !d.known && d.Operands[0] == memory.VarRoom && c.runsOnlyAsRoom(s) {
			d.number, d.known, whence = s.number, true, "a room's picture has the number of its logic"
		}
		id := resource.ID{Kind: d.kind, Number: d.number}
		switch {
		case !d.known && d.need == takesLoaded && d.kind == resource.KindPicture && loaded[d.kind] == set{}:
			s.warn(d.Offset, loadingHint(d.kind), "%s needs a loaded picture, but none is loaded here", d.Command)
			loaded[d.kind] = everything
			continue
		case !d.known || reported[d.kind].has(d.number):
			continue
		case !c.Has(id) && d.need == enters:
			s.warn(d.Offset, fmt.Sprintf("a room is the logic of that number; add %s", id), "there is no room %d", d.number)
		case !c.Has(id):
			s.warn(d.Offset, whence, "there is no %s", id)
		case d.need == takesLoaded && !loaded[d.kind].has(d.number):
			s.warn(d.Offset, loadingHint(d.kind), "%s is not loaded by this logic, by logic 0 or by a caller", id)
		default:
			continue
		}
		reported[d.kind].add(d.number)
	}
}

// runsOnlyAsRoom reports whether the room's number must be the script's own, as no logic calls it otherwise.
func (c *checker) runsOnlyAsRoom(s *script) bool {
	return s.number != 0 && !slices.ContainsFunc(c.scripts[:], func(other *script) bool { return other != nil && other.calls.has(s.number) })
}

func loadingHint(kind resource.Kind) string {
	return fmt.Sprintf("use %s first; each new room unloads everything", loaders[kind])
}
