package dap

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-dap"

	"phosphor/internal/authoring"
	"phosphor/internal/corpus"
	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/framing"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/must"
)

// find gives a source and the first line of it that holds a text.
func find(t *testing.T, folder, file, text string) (dap.Source, dap.SourceBreakpoint) {
	path := filepath.Join(folder, "logics", file)
	content, _ := os.ReadFile(path)
	before, _, ok := strings.Cut(string(content), text)
	if !ok {
		t.Fatalf("%s has no %s", file, text)
	}
	return dap.Source{Path: path}, dap.SourceBreakpoint{Line: 1 + strings.Count(before, "\n")}
}

func TestBreakStepStepBackAndFindTheLastWrite(t *testing.T) {
	c, folder := newClient(t), must.CopyExample(t, "lighthouse")
	c.launch(object{"program": folder, "script": filepath.Join(folder, "tests", "win.play")})
	source, point := find(t, folder, "005-cove.lgc", "get(item.kelp)")
	if set := c.breakAt(source, point, dap.SourceBreakpoint{Line: 9999}); !set[0].Verified || set[1].Verified {
		t.Fatalf("got the breakpoints %+v", set)
	}
	frames := c.move("configurationDone", "breakpoint")
	if len(frames) != 2 || frames[0].Source.Path != source.Path || frames[0].Line != point.Line || frames[1].Name != "logic 0 main" {
		t.Fatalf("got the frames %+v", frames)
	}
	c.want(c.evaluate("item.kelp == 255"), "0")
	if next := c.move("next", "step")[0]; next.Line != point.Line+1 {
		t.Fatalf("the step led to line %d", next.Line)
	}
	c.want(c.evaluate("item.kelp == 255"), "1")
	c.want(c.line(c.move("stepBack", "step")[0]), "get(item.kelp)")
	c.want(c.evaluate("item.kelp == 255"), "0")

	// The flag was set two rooms ago.
	_, write := find(t, folder, "003-cottage.lgc", "metGrandpa = true")
	c.want(c.evaluate("who metGrandpa"), "metGrandpa changed from 0 to 1")
	c.want(c.evaluate("who metGrandpa"), fmt.Sprint("by logics/003-cottage.lgc:", write.Line))
	globals, variables := c.scope("Globals")
	c.want(variables, "{metGrandpa 1 f")
	id := ask[*dap.DataBreakpointInfoResponse](c, "dataBreakpointInfo", object{"variablesReference": globals, "name": "metGrandpa"}).Body.DataId
	ask[*dap.SetDataBreakpointsResponse](c, "setDataBreakpoints", object{"breakpoints": []object{{"dataId": id}}})
	c.want(c.line(c.move("reverseContinue", "data breakpoint")[0]), "metGrandpa = true")
	c.want(c.evaluate(`metGrandpa == 0 && currentRoom == logic.cottage`), "1")

	// Forward again, the recorded input leads to the same places, and then the script plays on.
	c.move("continue", "data breakpoint")
	c.want(c.line(c.move("continue", "breakpoint")[0]), "get(item.kelp)")
	globals, _ = c.scope("Globals")
	c.want(ask[*dap.SetVariableResponse](c, "setVariable", object{"variablesReference": globals, "name": "scratch", "value": "6 * 7"}).Body.Value, "42")
	c.want(c.evaluate("who scratch"), "to 42")
	items, carried := c.scope("Items")
	c.want(carried, "{i1: ")
	c.want(ask[*dap.SetVariableResponse](c, "setVariable", object{"variablesReference": items, "name": carried[0].Name, "value": "9"}).Body.Value, "9")
	_, objects := c.scope("Objects")
	c.want(objects, "{o0 x=")
	c.want(c.line(c.move("stepOut", "step")[0]), "if (haveInput && !haveMatch)")
	c.breakAt(source)
	source, point = find(t, folder, "009-ending.lgc", "load.pic")
	c.breakAt(source, point)
	c.move("continue", "breakpoint")
	c.want(c.evaluate("currentScore"), "50")

	ask[*dap.TerminateResponse](c, "terminate", nil)
	await[*dap.TerminatedEvent](c)
	ask[*dap.DisconnectResponse](c, "disconnect", nil)
}

func TestCorpusGameIsDebuggedThroughItsDecompiledText(t *testing.T) {
	c := newClient(t)
	c.launch(object{"program": corpus.Path(t, "agi/games/ruby"), "stopOnEntry": true, "options": object{"monitor": "ega", "codepage": 437}})
	entry := c.move("configurationDone", "entry")[0]
	if entry.Source.SourceReference == 0 || entry.Source.Name != "000.lgc" {
		t.Fatalf("got the source %+v", entry.Source)
	}
	text := ask[*dap.SourceResponse](c, "source", object{"sourceReference": entry.Source.SourceReference}).Body.Content
	before, _, _ := strings.Cut(text, "call.v(currentRoom)")
	c.breakAt(*entry.Source, dap.SourceBreakpoint{Line: 1 + strings.Count(before, "\n"), Condition: "!newRoom"})
	call := c.move("continue", "breakpoint")[0]
	c.want(c.line(call), "call.v(currentRoom)")
	if frames := c.move("stepIn", "step"); len(frames) != 2 || frames[1].Line != call.Line {
		t.Fatalf("got the frames %+v", frames)
	}
	c.want(c.line(c.move("stepBack", "step")[0]), "call.v(currentRoom)")

	listing := ask[*dap.DisassembleResponse](c, "disassemble",
		object{"memoryReference": call.InstructionPointerReference, "instructionOffset": -5000, "instructionCount": 5003}).Body.Instructions
	if at := listing[5000]; len(listing) != 5003 || at.Instruction != "call.v(v0)" || at.Line != call.Line {
		t.Errorf("got %d instructions, with %+v", len(listing), at)
	}
	c.want(c.evaluate("who f5"), "by the machine's own work")
	c.want(c.evaluate("who v0"), "new.room(")
	c.evaluate("there")
	c.want(c.line(c.stopped("step")[0]), "new.room(")
}

func TestPauseAndRestartWithAnEditedSource(t *testing.T) {
	c, folder := newClient(t), must.CopyExample(t, "lighthouse")
	source, point := find(t, folder, "005-cove.lgc", "draw.pic")
	early := c.breakAt(source, point)[0]
	ask[*dap.ConfigurationDoneResponse](c, "configurationDone", nil)
	c.launch(object{"program": folder, "options": object{"room": "cove"}, "seed": 7})
	if set := await[*dap.BreakpointEvent](c).Body.Breakpoint; early.Verified || !set.Verified || set.Id != early.Id {
		t.Fatalf("the breakpoint was %+v and is %+v", early, set)
	}
	c.stopped("breakpoint")
	ask[*dap.ContinueResponse](c, "continue", nil)
	if frames := c.move("pause", "pause"); frames[0].Source == nil {
		t.Errorf("the pause is at %+v", frames)
	}

	text, _ := os.ReadFile(source.Path)
	rewrite := func(text string) {
		if err := os.WriteFile(source.Path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	rewrite("oops(" + string(text))
	c.want(ask[*dap.ErrorResponse](c, "restart", nil).Message, "005-cove.lgc:")
	c.want(c.evaluate("currentRoom"), "5")
	rewrite(strings.Replace(string(text), "draw.pic", "scratch = 77; draw.pic", 1))
	c.want(c.line(c.move("restart", "breakpoint")[0]), "scratch = 77")
}

func TestAnUnusualClient(t *testing.T) {
	c, folder := newClient(t), must.CopyExample(t, "lighthouse")
	ask[*dap.InitializeResponse](c, "initialize", object{"linesStartAt1": false, "pathFormat": "uri"})
	source, point := find(t, folder, "005-cove.lgc", "draw.pic")
	source.Path = fileuri.Of(source.Path)
	c.launch(object{"program": source.Path, "options": object{"room": "cove"}})
	ask[*dap.SetBreakpointsResponse](c, "setBreakpoints", object{"source": source, "lines": []int{point.Line - 1}})
	// It never says configurationDone.
	if top := c.stopped("breakpoint")[0]; top.Source.Path != source.Path || top.Line != point.Line-1 {
		t.Errorf("the stop is at %s:%d", top.Source.Path, top.Line)
	}
}

func TestAStepStopsAtAWindowThatNobodySees(t *testing.T) {
	c, folder := newClient(t), must.CopyExample(t, "lighthouse")
	c.launch(object{"program": folder, "stopOnEntry": true})
	c.move("configurationDone", "entry")
	c.breakAt(find(t, folder, "002-headland.lgc", "Sunset on Gull Rock"))
	for _, command := range []string{`until text "Press Enter"`, "key enter"} {
		c.evaluate(command)
		await[*dap.StoppedEvent](c)
	}
	c.move("continue", "breakpoint")
	window := c.move("next", "step")[0]
	c.want(c.evaluate("screen"), "Sunset on Gull Rock")
	c.evaluate("key enter")
	if after := c.stopped("step")[0]; after.InstructionPointerReference == window.InstructionPointerReference {
		t.Errorf("the step has not gone on from %+v", window)
	}
}

func TestASlowClientMissesNoBreakpoint(t *testing.T) {
	c, folder := newClient(t), must.CopyExample(t, "lighthouse")
	c.launch(object{"program": folder, "options": object{"room": "cove"}})
	for c.evaluate("currentRoom == logic.cove && !newRoom") != "1" {
		time.Sleep(quietStart + quietStart/4)
	}
	c.breakAt(find(t, folder, "005-cove.lgc", "draw.pic"))
	c.want(c.line(c.move("configurationDone", "breakpoint")[0]), "draw.pic")
}

func TestTheGameStartsOnce(t *testing.T) {
	c := newClient(t)
	c.launch(object{"program": "lighthouse"})
	entry := c.move("pause", "entry")[0]
	ask[*dap.ConfigurationDoneResponse](c, "configurationDone", nil)
	c.move("next", "step")
	if back := c.move("stepBack", "step")[0]; back.InstructionPointerReference != entry.InstructionPointerReference {
		t.Errorf("the step set out from %+v, not from %+v", back, entry)
	}
	c.want(c.evaluate("list"), "frame 0")
}

func TestServerOutlivesBadMessages(t *testing.T) {
	c := newClient(t)
	for bad, want := range map[string]string{
		framed(`{"seq": 1, "type": "request", `):                                          "malformed",
		framed(`{"seq": 1, "type": "event"}`):                                             "expected a request",
		framed(`{"seq": 1, "type": "request", "command": "fly"}`):                         "not supported",
		framed(`{"seq": 1, "type": "request", "command": "next"}`):                        "no game",
		framed(`{"seq": 1, "type": "request", "command": "launch", "arguments": [1]}`):    "malformed",
		framed(`{"seq": 1, "type": "request", "command": "launch", "arguments": {}}`):     `needs "program"`,
		framed(`{"type": "request", "command": "launch", "arguments": {"program": "?"}}`): "?: no such file",
		framed(strings.Repeat("x", MaxMessageSize+1)):                                     "Content-Length must be",
		"Content-Length: 99999999999999999999\r\n\r\n":                                    "Content-Length must be",
		"Content-Length: -1\r\n\r\n{}":                                                    "Content-Length must be",
		"hello\r\n\r\n":                                                                   "must begin with",
		"hello":                                                                           "must begin with",
	} {
		c.write(bad)
		c.send("threads", nil)
		c.want(await[*dap.ErrorResponse](c).Message, want)
		await[*dap.ThreadsResponse](c)
	}
}

func TestPagePlaysTheGameAndShowsTheStop(t *testing.T) {
	pagetest.Browser(t)
	c, folder := newClient(t), must.CopyExample(t, "lighthouse")
	url := c.launch(object{"program": folder, "options": object{"room": 5}})
	source, point := find(t, folder, "000-main.lgc", "call(logic.pockets)")
	c.breakAt(source, point)
	ask[*dap.ConfigurationDoneResponse](c, "configurationDone", nil)

	tab := pagetest.Open(t, url).AwaitGame()
	tab.Press(pagetest.KeyAt("x", "KeyX", 0), pagetest.Named("Enter"))
	c.stopped("breakpoint")
	tab.Want(`document.querySelector("#debugger p").innerText`, fmt.Sprint("Stopped in the debugger logics/000-main.lgc:", point.Line))
	const picture = `document.querySelector("#picture").toDataURL()`
	tab.Eval("window.shown = " + picture)
	tab.Click("#debug-pictures button:last-child")
	tab.Want("window.shown === "+picture, false)
	tab.Click("#debug-pictures button:first-child")
	tab.Want("window.shown === "+picture, true)

	ask[*dap.ContinueResponse](c, "continue", nil)
	tab.Want("document.body.dataset.state", "playing")
}

// FuzzServe checks that any input ends in good time, with every answer well formed.
func FuzzServe(f *testing.F) {
	request := func(command, arguments string) string {
		return framed(fmt.Sprintf(`{"seq":1,"type":"request","command":%q,"arguments":%s}`, command, arguments))
	}
	f.Add(request("initialize", `{"linesStartAt1":false}`) + request("setBreakpoints", `{"source":{"path":"a"},"breakpoints":[{"line":3}]}`))
	f.Add("Content-Length: 5\n\n{}Content-Length: x\r\n\r\n" + request("setDataBreakpoints", `{"breakpoints":[{"dataId":"a@b"}]}`))
	f.Fuzz(func(t *testing.T, input string) {
		// With an empty catalog no launch succeeds, so no input can start a server or write a file.
		if strings.Contains(strings.ToLower(input), "program") {
			t.Skip("a launch would search the disk")
		}
		var out bytes.Buffer
		if err := Serve(t.Context(), Options{In: strings.NewReader(input), Out: &out}); err != nil && !errors.Is(err, framing.ErrCutShort) {
			t.Fatal(err)
		}
		for answers := bufio.NewReader(&out); ; {
			if _, err := dap.ReadProtocolMessage(answers); errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestTheExitCodeTellsOfAnError(t *testing.T) {
	for logic, want := range map[string]int{"quit(1);": 0, "load.view(9); quit(1);": 1} {
		c, folder := newClient(t), t.TempDir()
		must.Pass(t, os.CopyFS(folder, authoring.Files{"phosphor.toml": []byte("format = 1\nmachine = 'agi'\n"), "logics/0.lgc": []byte(logic)}.FS()))
		c.launch(object{"program": folder, "noDebug": true})
		ask[*dap.ConfigurationDoneResponse](c, "configurationDone", nil)
		if got := await[*dap.ExitedEvent](c).Body.ExitCode; got != want {
			t.Errorf("%s exits with %d", logic, got)
		}
	}
}
