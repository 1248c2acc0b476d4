import { useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../../ui/numbers";
import { paint, slide, type Drag } from "./gestures";
import type { MissionEditing, Model, Placed, Point, Stock } from "./protocol";
import { Sprite } from "./Sprite";

export type Tool = "select" | "draw" | "smooth" | Stock;

interface FieldProps {
  editing: MissionEditing;
  model: Model;
  tool: Tool;
  scale: number;
  /** Whose a new object is. */
  faction: number;
  selected?: Placed;
  onSelect: (index?: number) => void;
}

/** The level, to paint and to place things on. */
export function Field({ editing, model, tool, scale, faction, selected, onSelect }: FieldProps) {
  const svg = useRef<SVGSVGElement>(null);
  const drag = useRef<Drag>(undefined);
  const [hover, setHover] = useState<Point>();

  function locate(event: PointerEvent): Point {
    const box = svg.current!.getBoundingClientRect();
    return { x: Math.floor((event.clientX - box.left) / scale), y: Math.floor((event.clientY - box.top) / scale) };
  }
  const leftOf = (stock: Stock, at: Point) => clamp(at.x - Math.floor(model.pictures[stock.picture]!.width / 2), 0, model.width - 1);

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    const at = locate(event);
    const { index, end } = (event.target as SVGElement).dataset;
    const object = model.objects.find((object) => String(object.index) === index);
    svg.current!.setPointerCapture(event.pointerId);
    if (tool === "draw" || tool === "smooth") {
      drag.current = paint(editing, tool, at);
    } else if (tool !== "select") {
      void editing.apply({ op: "add", type: tool.type, orient: tool.orient, faction, x: leftOf(tool, at) }, { then: ({ objects }) => onSelect(objects.at(-1)?.index) });
    } else {
      onSelect(object?.index);
      drag.current = object && slide(editing, object, end === "left" || end === "right" ? end : "x", at);
    }
  }

  function move(event: PointerEvent) {
    const at = locate(event);
    setHover(at);
    drag.current?.(at, event);
  }

  const objects = useMemo(() => model.objects.map((object) => <Thing key={object.index} model={model} object={object} chosen={object === selected} />), [model, selected]);
  return (
    <svg
      ref={svg}
      class="mission-field"
      data-tool={typeof tool === "string" ? tool : "place"}
      aria-label="The level"
      width={model.width * scale}
      height={model.height * scale}
      viewBox={`0 0 ${model.width} ${model.height}`}
      onPointerDown={press}
      onPointerMove={move}
      onLostPointerCapture={() => (drag.current = undefined)}
      onPointerLeave={() => setHover(undefined)}
    >
      <path class="mission-ground" d={model.ground} />
      {selected?.roams && <Territory model={model} object={selected} />}
      {objects}
      {hover && typeof tool !== "string" && (
        <g class="mission-preview">
          <Sprite picture={model.pictures[tool.picture]!} enemy={false} x={leftOf(tool, hover)} y={hover.y - model.pictures[tool.picture]!.height} />
        </g>
      )}
      {hover && (
        <text class="mission-pointer" x={hover.x + 14 / scale} y={Math.max(hover.y - 8 / scale, 14 / scale)} font-size={11 / scale}>
          {hover.x}, {model.height - 1 - hover.y}
        </text>
      )}
    </svg>
  );
}

function Thing({ model, object, chosen }: { model: Model; object: Placed; chosen: boolean }) {
  const picture = model.pictures[object.picture]!;
  return (
    <>
      <Sprite picture={picture} enemy={object.enemy} x={object.x} y={object.top} />
      <rect class="mission-object" data-index={object.index} aria-current={chosen} x={object.x - 1} y={object.top - 1} width={picture.width + 2} height={picture.height + 2}>
        <title>{object.title}</title>
      </rect>
    </>
  );
}

const HANDLE = 6;

function Territory({ model, object }: { model: Model; object: Placed }) {
  const ends = { left: clamp(object.left, 0, model.width - 1), right: clamp(object.right, 0, model.width - 1) };
  return (
    <g class="mission-territory">
      <rect x={ends.left} width={Math.max(ends.right - ends.left + 1, 0)} height={model.height} />
      <rect data-index={object.index} data-end="left" x={ends.left} width={HANDLE} height={model.height} />
      <rect data-index={object.index} data-end="right" x={Math.max(ends.right + 1 - HANDLE, ends.left + HANDLE)} width={HANDLE} height={model.height} />
    </g>
  );
}
