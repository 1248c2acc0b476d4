import { batch, effect, signal } from "@preact/signals";
import { call, load, open, showPanel } from "../shell/api";
import { debugChanges, gameNumber } from "../shell/project";
import { preference } from "../ui";
import { followLine } from "./lines";

export interface ValueRow {
  name: string;
  value: string;
  note: string;
  level: number;
  /** The path of the scope that this row heads. */
  scope?: string;
}

/** See debugState in internal/host/studio. */
export interface DebugState {
  stopped: boolean;
  ended: boolean;
  why: string;
  frame: number;
  first: number;
  last: number;
  frameRate: number;
  stack?: { unit: string; file: string; line: number }[];
  sources: Record<string, string>;
  prefix: string;
  rows?: ValueRow[];
  watches?: ValueRow[];
  unset: Record<number, string> | null;
  pictures?: string[];
  picture: string;
}

export const state = signal<DebugState | undefined>(undefined);
/** The call whose variables are shown. 0 is the innermost. */
export const depth = signal(0);
export const filter = signal("");
export const watches = preference<readonly string[]>("project.watches", []);
export const openScopes = preference<readonly string[]>("project.scopes", ["/Locals", "/Globals"]);

/** Makes a job that never runs twice at once. Calls made meanwhile are answered by one more run. */
export function oneAtATime(job: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return last;
    waiting = true;
    const run = () => ((waiting = false), job());
    return (last = last.then(run, run));
  };
}

/** The line of an entry of the stack, in a file's text as it now is. */
export function lineIn(text: string, { file, line }: { file: string; line: number }): number {
  return followLine(state.peek()?.sources[file] ?? text, text, line);
}

export async function showCall(index: number): Promise<void> {
  const entry = state.peek()?.stack?.[index];
  depth.value = index;
  if (entry?.file) await open(entry.file, lineIn((await load(entry.file)).text.peek(), entry));
}

const whereabouts = (now?: DebugState) => (now?.stopped ? JSON.stringify([now.frame, now.stack]) : "");

export const refresh = oneAtATime(async () => {
  if (gameNumber.peek() === 0) return;
  const next = await call<DebugState>("debug/state", { depth: depth.peek(), open: openScopes.peek(), filter: filter.peek(), watches: watches.peek() });
  const moved = whereabouts(next) !== whereabouts(state.peek());
  batch(() => {
    state.value = next;
    if (moved) depth.value = 0;
  });
  if (!moved || !next.stopped) return;
  showPanel("debugger");
  await showCall(0);
});

let lastMove: Promise<unknown> = Promise.resolve();

/** Moves the game. Quick presses of a key are carried out in order. */
export function move(name: string, frame = 0): Promise<unknown> {
  const run = () => call("debug/move", { name, frame });
  return (lastMove = lastMove.then(run, run));
}

export function followDebugger(): void {
  effect(() => {
    void [depth.value, openScopes.value, filter.value, watches.value];
    if (debugChanges.value > 0) void refresh();
  });
}
