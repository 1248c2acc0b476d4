import type { Signal } from "@preact/signals";
import { callBinary, toBase64 } from "../../../shell/api";
import { chooseFile, download } from "../../../ui";
import { downloadName } from "../../../editing/editing";
import { clamp } from "../../../ui/numbers";
import type { Cel, Edit, Model, Operation, Place, ViewEditing } from "./model";

export type Actions = ReturnType<typeof actionsOn>;

/** An edit, and what to select once it is made. */
type Plan = [edit: Edit, next?: Place] | undefined;

const celCount = (model: Model, loop: number) => model.loops[loop]?.cels.length ?? 0;
const wrap = (n: number, count: number) => (n + count) % count || 0;
const newLoop = (model: Model) => ({ loop: model.loops.length, cel: 0 });
const celMove = (from: Place, to: Place, copy = false): Plan => [{ op: copy ? "copyCel" : "moveCel", ...from, toLoop: to.loop, toCel: to.cel }, to];
const loopMove = (model: Model, from: Place, to: number): Plan => model.loops[to] && [{ op: "moveLoop", loop: from.loop, toLoop: to }, { ...from, loop: to }];

/** The nearest place that the view has. */
export function placeIn(model: Model, wanted: Place): Place {
  const loop = clamp(wanted.loop, 0, model.loops.length - 1);
  return { loop, cel: clamp(wanted.cel, 0, celCount(model, loop) - 1) };
}

/**
 * What buttons and keys do to the selected cel. The selection follows what they add or move,
 * so each reads it in its own turn, when the edits before it have been made.
 */
export function actionsOn(editing: ViewEditing, selected: Signal<Place>, wholeLoop: boolean) {
  function act(plan: (at: Place, model: Model) => Plan, merge?: unknown) {
    let next: Place | undefined;
    const edit = (model: Model) => {
      const at = placeIn(model, selected.peek());
      const planned = plan(at, model);
      next = planned?.[1];
      return planned && { ...at, ...planned[0] };
    };
    return editing.apply(edit, { merge, then: () => next && (selected.value = next) });
  }
  const edit = (change: Edit) => act(() => [change]);
  return {
    edit,
    select: (place: Place) => editing.doc.queue(() => (selected.value = place)),
    step: (loops: number, cels: number) =>
      editing.doc.queue(() => {
        const model = editing.model.peek()!;
        const { loop, cel } = placeIn(model, selected.peek());
        selected.value = { loop: wrap(loop + loops, model.loops.length), cel: wrap(cel + cels, celCount(model, loop)) };
      }),
    /** Changes the cel, or each of its loop if the user has asked for that. */
    transform: (operation: Operation, merge?: unknown) => act(() => [{ ...operation, wholeLoop }], merge),
    /** Gives the cel the pixels that `change` makes of it, if it makes any. */
    repaint: (change: (cel: Cel) => number[] | undefined, merge?: unknown) =>
      act((at, model) => {
        const cel = model.loops[at.loop]?.cels[at.cel];
        const pixels = cel && change(cel);
        return pixels && [{ op: "replace", pixels }];
      }, merge),
    moveCel: (from: Place, to: Place, copy: boolean) => act(() => celMove(from, to, copy)),
    moveLoop: (from: number, to: number) => act((at, model) => loopMove(model, { ...at, loop: from }, to)),
    addCel: () => act((at) => [{ op: "addCel" }, { ...at, cel: at.cel + 1 }]),
    copyCel: () => act((at) => celMove(at, { ...at, cel: at.cel + 1 }, true)),
    nudgeCel: (by: number) => act((at, model) => model.loops[at.loop]?.cels[at.cel + by] && celMove(at, { ...at, cel: at.cel + by })),
    deleteCel: () => edit({ op: "deleteCel" }),
    addLoop: () => act((_, model) => [{ op: "addLoop" }, newLoop(model)]),
    copyLoop: () => act((_, model) => [{ op: "copyLoop" }, newLoop(model)]),
    nudgeLoop: (by: number) => act((at, model) => loopMove(model, at, at.loop + by)),
    deleteLoop: () => edit({ op: "deleteLoop" }),
    exportSheet: async () => {
      await editing.doc.caughtUp();
      download(downloadName(editing.doc, ".png"), await callBinary("view/sheet", editing.file));
    },
    importSheet: async () => {
      const file = await chooseFile(".png");
      if (file) await edit({ op: "import", sheet: await toBase64(file) });
    },
  };
}
