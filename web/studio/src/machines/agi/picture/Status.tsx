import { counted } from "../../../ui/numbers";
import type { Easel } from "./easel";
import { css, priorityColours } from "./paint";
import { pixelAt, type Hero, type Point, type RGB, type Scene, type Setup } from "./protocol";
import { tools } from "./Tools";

export const Chip = ({ colour }: { colour?: RGB }) => <i class="pic-chip" style={colour && { background: css(colour) }} />;

function describe({ at, priority, shown, hidden, blocked, onWater, onATrigger }: Hero): string {
  const cover = hidden.length > 0 && (shown.length > 0 ? "partly hidden" : "hidden");
  return [`Hero at ${at.join()}`, `priority ${priority}`, cover, onWater && "on water", onATrigger && "on a trigger", blocked && "blocked"].filter(Boolean).join(" · ");
}

function UnderPointer({ setup, scene, at: [x, y] }: { setup: Setup; scene: Scene; at: Point }) {
  const { colour, priority } = pixelAt(scene, y * setup.width + x);
  return (
    <span class="pic-readout">
      <span>
        {x},{y}
      </span>
      <span>
        <Chip colour={setup.palette[colour]} /> {setup.colours[colour]}
      </span>
      <span>
        <Chip colour={priorityColours[priority]} /> {setup.controls[priority] ?? `priority ${priority}`}
      </span>
      <span>band {setup.bands[y]}</span>
    </span>
  );
}

/** What is under the pointer, and what the tool does or the hero meets. */
export function Status({ easel, scene }: { easel: Easel; scene: Scene }) {
  const [at, tool, fault] = [easel.pointer.value, easel.tool.value, easel.fault.value];
  return (
    <div class="pic-status">
      <span class={fault ? "clipped pic-fault" : "clipped"}>{fault || (tool === "hero" && scene.hero ? describe(scene.hero) : tools[tool].hint)}</span>
      {at ? (
        <UnderPointer setup={easel.setup} scene={scene} at={at} />
      ) : (
        <span class="pic-readout" title={`A picture may have ${scene.maxSize.toLocaleString()} bytes`}>
          {counted(scene.size, "byte")}
        </span>
      )}
    </div>
  );
}
