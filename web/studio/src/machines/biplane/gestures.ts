import { clamp } from "../../ui/numbers";
import type { Edit, MissionEditing, Model, Placed, Point } from "./protocol";

/** Hears each place that the pointer is dragged to. */
export type Drag = (at: Point, event: PointerEvent) => void;

/** Sends one edit at a time, for all the points that came while the last was on its way. The whole drag undoes as one. */
function dragging(editing: MissionEditing, editFor: (points: Point[], model: Model) => Edit): (at: Point) => void {
  const merge = {};
  const waiting: Point[] = [];
  return (at) => {
    if (waiting.push(at) === 1) void editing.apply((model) => editFor(waiting.splice(0), model), { merge });
  };
}

/** Shift keeps the stroke level, as for a runway. */
export function paint(editing: MissionEditing, op: "draw" | "smooth", start: Point): Drag {
  let last = start;
  const send = dragging(editing, (points) => {
    const stroke = [last, ...points];
    last = points.at(-1)!;
    return { op, stroke };
  });
  send(start);
  return (at, event) => send(event.shiftKey ? { x: at.x, y: start.y } : at);
}

/** Moves an object, or one end of its territory. */
export function slide(editing: MissionEditing, object: Placed, property: "x" | "left" | "right", start: Point): Drag {
  return dragging(editing, (points, { width }) => {
    const [least, most] = { x: [0, width - 1], left: [0, object.right], right: [object.left, width - 1] }[property];
    const from = clamp(object[property], 0, width - 1);
    return { op: "set", index: object.index, [property]: clamp(from + points.at(-1)!.x - start.x, least!, most!) };
  });
}
