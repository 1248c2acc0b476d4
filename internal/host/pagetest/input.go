package pagetest

import (
	"encoding/json"
	"fmt"

	"github.com/go-rod/rod/lib/proto"
)

// settledBox gives an element's box once it has stood still for three frames: a page
// sees a resize in the first, answers it in the second, and shows that in the third.
const settledBox = `(async () => {
	let box;
	for (let still = 0; still < 3; ) {
		await new Promise(requestAnimationFrame);
		const element = document.querySelector(%q);
		const now = element?.checkVisibility() && JSON.stringify(element.getBoundingClientRect());
		still = now && now === box ? still + 1 : 0;
		box = now;
	}
	return JSON.parse(box);
})()`

// Point finds a spot in an element, given as shares of its width and height.
func (b Tab) Point(selector string, across, down float64) proto.Point {
	b.Helper()
	var box struct{ X, Y, Width, Height float64 }
	b.Want(fmt.Sprintf(`document.querySelector(%q)?.checkVisibility()`, selector), true)
	check(b, json.Unmarshal([]byte(b.Eval(fmt.Sprintf(settledBox, selector))), &box))
	return proto.Point{X: box.X + across*box.Width, Y: box.Y + down*box.Height}
}

// ClickAt clicks the left button at a spot.
func (b Tab) ClickAt(at proto.Point) {
	b.Helper()
	check(b, b.Page.Mouse.MoveTo(at))
	check(b, b.Page.Mouse.Click(proto.InputMouseButtonLeft, 1))
}

// Click clicks in the middle of an element.
func (b Tab) Click(selector string) {
	b.Helper()
	b.ClickAt(b.Point(selector, 0.5, 0.5))
}

// Touch puts fingers down, or lifts all if there are none.
func (b Tab) Touch(fingers ...proto.Point) {
	b.Helper()
	event := proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}}
	for i, finger := range fingers {
		event.Type = proto.InputDispatchTouchEventTypeTouchStart
		event.TouchPoints = append(event.TouchPoints, &proto.InputTouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	b.Call(event)
}

// Key is a key as a browser reports it.
type Key struct {
	name, code string
	modifiers  int
}

// The modifiers, as the DevTools protocol numbers them.
const (
	Alt   = 1
	Ctrl  = 2
	Shift = 8
)

// KeyAt is a key by what it means and where it is.
func KeyAt(name, code string, modifiers int) Key { return Key{name, code, modifiers} }

// Named is a key such as "Enter", whose place has the same name.
func Named(name string) Key { return KeyAt(name, name, 0) }

// Down holds a key down.
func (b Tab) Down(k Key) { b.move(k, proto.InputDispatchKeyEventTypeKeyDown) }

// Up lets a key go.
func (b Tab) Up(k Key) { b.move(k, proto.InputDispatchKeyEventTypeKeyUp) }

// Press taps each key in turn.
func (b Tab) Press(keys ...Key) {
	for _, k := range keys {
		b.Down(k)
		b.Up(k)
	}
}

func (b Tab) move(k Key, way proto.InputDispatchKeyEventType) {
	b.Helper()
	event := proto.InputDispatchKeyEvent{Type: way, Key: k.name, Code: k.code, Modifiers: k.modifiers}
	if k.name == "Tab" {
		event.WindowsVirtualKeyCode = '\t' // without it the focus does not move
	}
	b.Call(event)
}
