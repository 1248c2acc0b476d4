import { batch, effect, signal, untracked } from "@preact/signals";
import { call, toBase64, type Problem } from "./client";

/** What the server tells after each change. */
interface State {
  revision: number;
  builds: number;
  title: string;
  files: string[];
  filesCut: boolean;
  problems: Problem[];
  game: number;
  debug: number;
  options?: Record<string, string>;
}

/** The paths of the project's files, in order. */
export const files = signal<readonly string[]>([]);
/** Whether the project has more files than those. */
export const filesCut = signal(false);
/** The errors and warnings of the last build. */
export const problems = signal<readonly Problem[]>([]);
/** Counts the builds, so a component that reads it follows the saved project. */
export const builds = signal(0);
export const title = signal("");
/** Counts the games that have been started; 0 until the project has built. */
export const gameNumber = signal(0);
/** The options that the running game was started with. */
export const gameOptions = signal<Record<string, string>>({});
/** Counts the debugger's stops and other changes. */
export const debugChanges = signal(0);
export const connected = signal(true);

const revision = signal(0);
const RETRY_MS = 1000;

/** Calls `listener` after any file has changed on disk. It returns the way to stop. */
export function onProjectChange(listener: () => unknown): () => void {
  const start = revision.peek();
  return effect(() => {
    if (revision.value !== start) untracked(listener);
  });
}

/** Makes a file, and fails if there is one already. */
export async function writeFile(path: string, content: string | Blob): Promise<void> {
  await call("file/create", { path, content: await toBase64(new Blob([content])) });
}

/** Follows the server's state. A socket, unlike an event stream, takes none of the browser's six connections. */
export function followProject(): void {
  const socket = new WebSocket(new URL("events", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event: MessageEvent<string>) => {
    const state = JSON.parse(event.data) as State;
    batch(() => {
      if (state.files.join("\n") !== files.peek().join("\n")) files.value = state.files;
      filesCut.value = state.filesCut;
      if (state.builds !== builds.peek()) problems.value = state.problems;
      builds.value = state.builds;
      title.value = state.title;
      if (state.game !== gameNumber.peek()) gameOptions.value = state.options ?? {};
      gameNumber.value = state.game;
      debugChanges.value = state.debug;
      revision.value = state.revision;
      connected.value = true;
    });
  };
  socket.onclose = () => {
    connected.value = false;
    setTimeout(followProject, RETRY_MS);
  };
}
