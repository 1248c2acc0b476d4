import { signal, useSignal, type Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useKept, useShortcuts, type EditorProps } from "../../../shell/api";
import { Button, Empty, IconButton, preference, Segmented, Separator, Spacer, Toolbar } from "../../../ui";
import { useEditing } from "../../../editing/editing";
import { Unreadable } from "../../../editing/Unreadable";
import { clamp } from "../../../ui/numbers";
import { actionsOn, placeIn } from "./actions";
import { CelCanvas } from "./CelCanvas";
import { CelFields, Description, Mirroring, Palette } from "./Inspector";
import { Loops } from "./Loops";
import { CLEAR, type Edit, type Model, type Operation, type Place, type Point, type ViewEditing } from "./model";
import { Preview } from "./Preview";
import { Selection, whole } from "./selection";
import { icons, tools, type Tool } from "./tools";
import "./view.css";

const WHITE = 15;
const MAX_ZOOM = 48;
/** A larger cel, fitted to the pane, would be all grid. */
const GRID_LIMIT = 64;
const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;
const SCOPES = [
  { value: false, title: "Cel" },
  { value: true, title: "Loop" },
];

export function ViewEditor({ doc }: EditorProps) {
  const editing = useEditing<Model, Edit>(doc, "view");
  if (editing.error.value) return <Unreadable doc={doc} error={editing.error.value} />;
  return editing.model.value ? <Workbench key={doc.path} editing={editing} model={editing.model.value} /> : null;
}

function Workbench({ editing, model }: { editing: ViewEditing; model: Model }) {
  const { doc } = editing;
  const [selected] = useKept(doc, "place", signal<Place>({ loop: 0, cel: 0 }));
  const [selection] = useKept(doc, "selection", new Selection(doc));
  const [tool, keepTool] = useKept<Tool>(doc, "tool", "pencil");
  const [colour, setColour] = useKept(doc, "colour", WHITE);
  const [zoom, setZoom] = useKept<number | undefined>(doc, "zoom", undefined);
  const [wholeLoop, setWholeLoop] = useKept(doc, "wholeLoop", false);
  const [playing, setPlaying] = useKept(doc, "playing", true);
  const onion = preference("view.onion", false);
  const grid = preference("view.grid", true);
  const pointer = useSignal<Point | undefined>(undefined);
  const stage = useRef<HTMLDivElement>(null);

  const place = placeIn(model, selected.value);
  const { loop } = place;
  const { cels = [], mirrorOf = null } = model.loops[loop] ?? {};
  const cel = cels[place.cel];
  const actions = actionsOn(editing, selected, wholeLoop);

  const draw = (operation: Operation, merge?: unknown) => (operation.op === "shift" ? actions.transform(operation, merge) : actions.edit(operation));
  const flip = (vertical: boolean) => () => actions.transform({ op: "flip", vertical });
  const moveSelection = (by: Point, merge?: unknown) => actions.repaint((now) => selection.move(now, by), merge);
  function setTool(next: Tool) {
    keepTool(next);
    if (next !== "select") selection.choose(undefined);
  }
  function selectAll() {
    setTool("select");
    selection.choose(cel && whole(cel));
  }
  function paste() {
    setTool("select");
    return actions.repaint((now) => selection.paste(now));
  }
  function pick(picked: number) {
    if (picked === CLEAR) return setTool("eraser");
    if (!model.palette[picked]?.usable) return;
    setColour(picked);
    if (tool === "eraser" || tool === "picker") setTool("pencil");
  }
  function zoomBy(direction: number) {
    const now = zoom ?? Math.round((stage.current?.querySelector("canvas")?.clientHeight ?? 0) / (cel?.height || 1));
    setZoom(clamp(now + direction * Math.ceil(now / 4), 1, MAX_ZOOM));
  }

  useShortcuts(
    [
      ...tools.map(({ id, title, keys }) => ({ keys, title, run: () => setTool(id) })),
      { keys: "X", title: "Next colour", run: () => pick((colour + 1) % model.palette.length) },
      { keys: "Z", title: "Previous colour", run: () => pick((colour || model.palette.length) - 1) },
      { keys: "H", title: "Flip across", run: flip(false) },
      { keys: "V", title: "Flip upside down", run: flip(true) },
      ...Object.entries(ARROWS).flatMap(([name, [x, y]]) => [
        { keys: `Arrow${name}`, title: `${x + y < 0 ? "Previous" : "Next"} ${x ? "cel" : "loop"}`, run: () => actions.step(y, x) },
        { keys: `Shift+Arrow${name}`, title: `Shift the selection or the drawing ${name.toLowerCase()}`, run: () => (tool === "select" ? moveSelection([x, y]) : actions.transform({ op: "shift", x, y })) },
      ]),
      { keys: "Mod+A", title: "Select the whole cel", run: selectAll },
      { keys: "Mod+C", title: "Copy", run: () => actions.repaint((now) => selection.copy(now)) },
      { keys: "Mod+X", title: "Cut", run: () => actions.repaint((now) => selection.cut(now)) },
      { keys: "Mod+V", title: "Paste", run: paste },
      { keys: "Escape", title: "Select nothing", run: () => selection.choose(undefined) },
      { keys: "N", title: "Add a cel", run: actions.addCel },
      { keys: "D", title: "Copy the cel", run: actions.copyCel },
      { keys: "<", title: "Move the cel earlier", run: () => actions.nudgeCel(-1) },
      { keys: ">", title: "Move the cel later", run: () => actions.nudgeCel(1) },
      { keys: "Delete", title: "Clear the selection, or delete the cel", run: () => (tool === "select" ? actions.repaint((now) => selection.clear(now)) : actions.deleteCel()) },
      { keys: "Shift+N", title: "Add a loop", run: actions.addLoop },
      { keys: "Shift+D", title: "Copy the loop", run: actions.copyLoop },
      { keys: "Alt+ArrowUp", title: "Move the loop earlier", run: () => actions.nudgeLoop(-1) },
      { keys: "Alt+ArrowDown", title: "Move the loop later", run: () => actions.nudgeLoop(1) },
      { keys: "O", title: "Onion skin", run: () => (onion.value = !onion.value) },
      { keys: "Space", title: "Play or pause the preview", run: () => setPlaying(!playing) },
      { keys: "+", title: "Zoom in", run: () => zoomBy(1) },
      { keys: "-", title: "Zoom out", run: () => zoomBy(-1) },
      { keys: "0", title: "Fit", run: () => setZoom(undefined) },
    ].map((shortcut) => ({ ...shortcut, group: "View" })),
  );

  return (
    <div class="view-editor">
      <Toolbar label="View">
        <IconButton icon="zoomOut" title="Zoom out" keys="-" onClick={() => zoomBy(-1)} />
        <IconButton icon="zoomIn" title="Zoom in" keys="+" onClick={() => zoomBy(1)} />
        <IconButton icon={icons.fit} title="Fit" keys="0" pressed={zoom === undefined} onClick={() => setZoom(undefined)} />
        <IconButton icon="grid" title="Grid" pressed={grid.value} onClick={() => (grid.value = !grid.value)} />
        <IconButton icon={icons.onion} title="Onion skin" keys="O" pressed={onion.value} onClick={() => (onion.value = !onion.value)} />
        <Separator />
        <IconButton icon={icons.flip} title="Flip across" keys="H" disabled={!cel} onClick={flip(false)} />
        <IconButton icon={icons.flipVertical} title="Flip upside down" keys="V" disabled={!cel} onClick={flip(true)} />
        <span title="What a flip, a shift, a new size or a transparent colour applies to">
          <Segmented label="Apply to" value={wholeLoop} options={SCOPES} onChange={setWholeLoop} />
        </span>
        <Spacer />
        <Button icon="upload" title="Replace the loops with those of a PNG sprite sheet" onClick={actions.importSheet}>
          Import
        </Button>
        <Button icon="download" title="Download a PNG sprite sheet" onClick={actions.exportSheet}>
          Sheet
        </Button>
      </Toolbar>
      <div class="view-main">
        <div class="view-stage" ref={stage}>
          <Toolbar vertical label="Tools">
            {tools.map(({ id, title, keys, icon }) => (
              <IconButton icon={icon} title={title} keys={keys} pressed={id === tool} onClick={() => setTool(id)} />
            ))}
          </Toolbar>
          {cel ? (
            <CelCanvas cel={cel} onion={onion.value && cels.length > 1 ? cels.at(place.cel - 1) : undefined} palette={model.palette} tool={tool} colour={colour} zoom={zoom} grid={grid.value && (zoom ? zoom > 3 : Math.max(cel.width, cel.height) <= GRID_LIMIT)} pointer={pointer} selection={selection} onMoveSelection={moveSelection} onZoom={setZoom} onPick={pick} onEdit={draw} />
          ) : (
            <Empty icon="view">
              <Button icon="plus" onClick={model.loops.length > 0 ? actions.addCel : actions.addLoop}>
                Add a cel
              </Button>
            </Empty>
          )}
        </div>
        <Loops model={model} place={place} actions={actions} />
      </div>
      <aside class="view-inspector">
        <Palette palette={model.palette} colour={colour} onPick={pick} />
        <Preview cels={cels} still={place.cel} palette={model.palette} playing={playing} onPlay={setPlaying} />
        {model.loops.length > 0 && <Mirroring model={model} loop={loop} actions={actions} />}
        {cel && <CelFields cel={cel} number={place.cel} model={model} actions={actions} />}
        <Description text={model.description} onChange={(description) => editing.apply({ op: "describe", description }, { merge: "description" })} />
      </aside>
      <footer class="facts">
        <span class="clipped">{mirrorOf === null ? tools.find(({ id }) => id === tool)?.hint : `Mirrors loop ${mirrorOf}: a change here changes both`}</span>
        <Spacer />
        <Coordinates pointer={pointer} />
        <span>{model.bytes.toLocaleString("en")} bytes</span>
      </footer>
    </div>
  );
}

function Coordinates({ pointer }: { pointer: Signal<Point | undefined> }) {
  return <span>{pointer.value?.join(", ")}</span>;
}
