import { useState } from "preact/hooks";
import { call } from "../shell/api";
import { IconButton, Select, Separator, Toolbar } from "../ui";
import { move, oneAtATime, refresh, state, type DebugState } from "./session";

const isStopped = () => state.value?.stopped ?? false;
const standsStill = () => isStopped() || (state.value?.ended ?? false);
const step = (name: string) => () => move(standsStill() ? name : "pause");
const DOT = "M11.5 19h1v1h-1z";

export const commands = [
  { title: "Continue", keys: "F5", icon: "play", run: () => move("continue"), enabled: isStopped },
  { title: "Pause", keys: "F6", icon: "pause", run: () => move("pause"), enabled: () => !standsStill() },
  { title: "Step over", keys: "F10", icon: `M4 13a8 8 0 0 1 15.5-1.5M20 6v6h-6${DOT}`, run: step("over"), enabled: isStopped },
  { title: "Step in", keys: "F11", icon: `M12 3v11M7 9.5l5 5 5-5${DOT}`, run: step("into"), enabled: isStopped },
  { title: "Step out", keys: "Shift+F11", icon: `M12 15V4M7 8.5l5-5 5 5${DOT}`, run: step("out"), enabled: isStopped },
  { title: "Step back", keys: "Shift+F10", icon: `M20 13a8 8 0 0 0-15.5-1.5M4 6v6h6${DOT}`, run: step("back"), enabled: standsStill },
  { title: "Run back", keys: "Shift+F5", icon: "M19 5v14L8 12zM5 5v14", run: () => move("runBack"), enabled: () => true },
];

let wantedFrame = 0;
const seek = oneAtATime(async () => void (await move("seek", wantedFrame)));

function Timeline({ frame, first, last, frameRate }: DebugState) {
  // While it is dragged, the thumb is ahead of the game.
  const [dragged, setDragged] = useState<number>();
  async function scrub(to: number): Promise<void> {
    setDragged((wantedFrame = to));
    await seek();
    await refresh();
    setDragged((now) => (now === to ? undefined : now));
  }
  const shown = dragged ?? frame;
  return (
    <>
      <input class="timeline" type="range" aria-label="Timeline" min={first} max={last} value={shown} onInput={(event) => scrub(event.currentTarget.valueAsNumber)} />
      <span class="place clock" title={`Frame ${shown}`}>
        {(shown / frameRate).toFixed(2)} s
      </span>
    </>
  );
}

export function Controls({ now }: { now: DebugState }) {
  const pictures = ["", ...(now.pictures ?? [])].map((value) => ({ value, title: value || "screen" }));
  return (
    <Toolbar label="Debugger">
      {commands.map(({ title, keys, icon, run, enabled }) => (
        <IconButton icon={icon} title={title} keys={keys} disabled={!enabled()} onClick={run} />
      ))}
      <Separator />
      <span id="debug-status" class={now.stopped ? "warning clipped" : "dim clipped"} role="status" title={now.why}>
        {now.why || "Running"}
      </span>
      <Timeline {...now} />
      {pictures.length > 1 && <Select label="Picture" value={now.picture} options={pictures} onChange={(name) => call("debug/picture", { name })} />}
    </Toolbar>
  );
}
