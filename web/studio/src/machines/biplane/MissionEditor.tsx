import { useLayoutEffect, useRef } from "preact/hooks";
import { builds, notify, playFrom, useKept, useReply, useShortcuts, type Document, type EditorProps } from "../../shell/api";
import { Button, IconButton, NumberField, Select, Separator, Spacer, Toolbar, useSize } from "../../ui";
import { useEditing } from "../../editing/editing";
import { Unreadable } from "../../editing/Unreadable";
import { clamp } from "../../ui/numbers";
import { Field, type Tool } from "./Field";
import { choices, Inspector } from "./Inspector";
import "./mission.css";
import { Overview } from "./Overview";
import type { Edit, MissionEditing, Model, Properties } from "./protocol";
import { Sprite } from "./Sprite";

const TOOLS = [
  { tool: "select", title: "Select and move", keys: "V", icon: "M6 3l12 9-5.5 1.2L9.5 19z" },
  { tool: "draw", title: "Draw the ground; Shift keeps it level", keys: "B", icon: "pencil" },
  { tool: "smooth", title: "Smooth the ground", keys: "S", icon: "M3 15c3 0 4-7 8-7s5 8 10 8" },
] as const;

const MODES = [
  { value: "novice", title: "Novice" },
  { value: "single", title: "Single" },
  { value: "computer", title: "Computer" },
];

const ENEMY = 2;
const SCROLL_BAR = 12;

export function MissionEditor({ doc }: EditorProps) {
  const editing = useEditing<Model, Edit>(doc, "mission");
  if (editing.error.value) return <Unreadable doc={doc} error={editing.error.value} />;
  return editing.model.value ? <Desk doc={doc} editing={editing} model={editing.model.value} /> : null;
}

function Desk({ doc, editing, model }: { doc: Document; editing: MissionEditing; model: Model }) {
  const [tool, setTool] = useKept<Tool>(doc, "tool", "select");
  const [index, select] = useKept<number | undefined>(doc, "selected", undefined);
  const [faction, setFaction] = useKept(doc, "faction", ENEMY);
  const [mode, setMode] = useKept(doc, "mode", "computer");
  const [left, setLeft] = useKept(doc, "left", 0);
  const main = useReply<string>("mission/main", {}, builds.value).value;
  const pane = useRef<HTMLDivElement>(null);
  const room = useSize(pane);
  const scale = Math.max((room.height - SCROLL_BAR) / model.height, 1);
  const span = room.width / scale;
  const selected = model.objects.find((object) => object.index === index);

  useLayoutEffect(() => pane.current?.scrollTo(left * scale, 0), [scale]);

  const set = (change: Partial<Properties>) => selected && editing.apply({ op: "set", index: selected.index, ...change });
  const nudge = (by: number) =>
    editing.apply(({ objects, width }) => {
      const object = objects.find((object) => object.index === index);
      return object && { op: "set", index: object.index, x: clamp(object.x + by, 0, width - 1) };
    });
  const remove = () => selected && editing.apply({ op: "remove", index: selected.index }, { then: () => select(undefined) });
  const start = (options: Record<string, string>) =>
    main && main !== doc.path ? notify(`This project flies ${main}. To fly ${doc.path}, open the studio on that file.`, { failure: true }) : playFrom(options);
  const fly = () => start({ mode });
  const flyHere = () => start({ mode, over: String(Math.min(Math.round(left + span / 2), model.width - 1)) });
  const group = "Mission";
  useShortcuts([
    ...TOOLS.map(({ tool, title, keys }) => ({ keys, title, group, run: () => setTool(tool) })),
    { keys: "Escape", title: "Stop placing", group, run: () => setTool("select") },
    { keys: "Delete", title: "Remove the selected object", group, run: remove },
    { keys: "ArrowLeft", title: "Move it left", group, run: () => nudge(-1) },
    { keys: "ArrowRight", title: "Move it right", group, run: () => nudge(1) },
    { keys: "F", title: "Fly from the base", group, run: fly },
    { keys: "Shift+F", title: "Fly from the middle of the view", group, run: flyHere },
  ]);

  return (
    <div class="mission-editor column">
      <Toolbar label="Mission">
        {TOOLS.map(({ tool: each, ...button }) => (
          <IconButton {...button} pressed={tool === each} onClick={() => setTool(each)} />
        ))}
        <Separator />
        <NumberField label="Width" value={model.width} min={model.minWidth} max={model.maxWidth} onChange={(width) => editing.apply({ op: "resize", width })} />
        <Spacer />
        <Select label="Mode" value={mode} options={MODES} onChange={setMode} />
        <Button title="Start in the air, in the middle of the view (Shift+F)" onClick={flyHere}>
          From here
        </Button>
        <Button icon="play" primary title="Save, and start at the base (F)" onClick={fly}>
          Fly
        </Button>
      </Toolbar>
      <Overview model={model} left={left} span={span} onCentre={(x) => pane.current?.scrollTo((x - span / 2) * scale, 0)} />
      <div class="mission-pane" ref={pane} onScroll={(event) => setLeft(event.currentTarget.scrollLeft / scale)} onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}>
        <Field editing={editing} model={model} tool={tool} scale={scale} faction={faction} selected={selected} onSelect={select} />
      </div>
      <Inspector model={model} object={selected} onSet={set} onRemove={remove} />
      <div class="mission-stock" role="group" aria-label="Things to place">
        {model.stock.map((stock) => {
          const picture = model.pictures[stock.picture]!;
          const chosen = typeof tool !== "string" && tool.title === stock.title;
          return (
            <button type="button" title={stock.title} aria-label={stock.title} aria-pressed={chosen} onClick={() => setTool(chosen ? "select" : stock)}>
              <svg viewBox={`0 0 ${picture.width} ${picture.height}`}>
                <Sprite picture={picture} enemy={false} />
              </svg>
            </button>
          );
        })}
        <label class="labelled">
          Place for
          <Select label="Faction of new objects" value={faction} options={choices(model.factions)} onChange={setFaction} />
        </label>
      </div>
      <div class="facts">
        <span>{model.targets === 0 ? "No enemy target: the mission never ends" : `Targets to destroy: ${model.targets}`}</span>
        <span>{model.linkable ? "Two can fly it over a network" : "Network play needs a PLAYER2 plane"}</span>
      </div>
    </div>
  );
}
