package savegame

import (
	"errors"
	"fmt"
	"math"
)

// Check reports what would keep a game from being written in a layout, or from
// being restored.
func (g *Game) Check(layout Layout) error {
	for _, count := range [...]struct {
		name        string
		have, limit int
	}{
		{"screen objects", len(g.Objects), maxObjects},
		{"key bindings", len(g.Keys), layout.MaxKeys()},
		{"bytes of items", len(g.Items), math.MaxUint16},
		{"script entries", max(len(g.Script), int(g.ScriptSize)), MaxScript},
		{"scan starts", len(g.ScanStarts), 256},
	} {
		if count.have > count.limit {
			return fmt.Errorf("the game has %d %s; the limit is %d", count.have, count.name, count.limit)
		}
	}
	if len(g.Objects) == 0 {
		return errors.New("the game has no screen objects, not even ego")
	}
	for i, object := range g.Objects {
		if object.Motion > MotionMouse {
			return fmt.Errorf("screen object %d has the unknown motion %d", i, object.Motion)
		}
		if object.Cycle > lastCycle {
			return fmt.Errorf("screen object %d has the unknown cycle %d", i, object.Cycle)
		}
	}
	return checkScript(g.Script)
}

func checkScript(script []Pair) error {
	const addToPicOperands = 3
	for i := 0; i < len(script); i++ {
		switch kind := script[i].Kind; {
		case kind > OverlayPicture:
			return fmt.Errorf("script entry %d has the unknown kind %d", i, kind)
		case kind == AddToPic && i+addToPicOperands >= len(script):
			return fmt.Errorf("the script ends inside the add.to.pic at entry %d", i)
		case kind == AddToPic:
			i += addToPicOperands
		}
	}
	return nil
}
