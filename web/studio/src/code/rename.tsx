import { ChangeSet, Text, type EditorState } from "@codemirror/state";
import { useLayoutEffect, useState } from "preact/hooks";
import { activeDocument, call, load, notify, open, type Document } from "../shell/api";
import { forget, saveAll } from "../shell/workspace";
import { Dialog, showDialog, TextField } from "../ui";
import { counted } from "../ui/numbers";
import { ask, rangeOf, type Place } from "./service";

interface Edit {
  Place: Place;
  Text: string;
}

interface Renaming {
  Edits: Edit[] | null;
  Moves: Record<string, string> | null;
}

export async function startRename(path: string, state: EditorState): Promise<void> {
  const { from, to } = rangeOf(state.doc, await ask<Place>("renamable", path, state));
  const rename = async (name: string) => carryOut(await ask<Renaming>("rename", path, state, { name }));
  showDialog((close) => <RenameDialog old={state.sliceDoc(from, to)} rename={rename} close={close} />);
}

function RenameDialog({ old, rename, close }: { old: string; rename: (name: string) => Promise<void>; close: () => void }) {
  const [name, setName] = useState(old);
  useLayoutEffect(() => document.querySelector<HTMLInputElement>("dialog input")?.select(), []);
  return (
    <Dialog title={`Rename ${old} throughout`} onClose={close} action={{ title: "Rename", run: () => rename(name) }}>
      <TextField label="New name" required value={name} onChange={setName} />
    </Dialog>
  );
}

function edited(doc: Document, edits: Edit[]): string {
  const text = Text.of(doc.text.peek().split("\n"));
  const changes = edits.map((edit) => ({ ...rangeOf(text, edit.Place), insert: edit.Text }));
  return ChangeSet.of(changes, text.length).apply(text).toString();
}

async function carryOut({ Edits, Moves }: Renaming): Promise<void> {
  const moves = Object.entries(Moves ?? {});
  // Every file is loaded before any is changed, so that a failure changes none.
  const byFile = [...Map.groupBy(Edits ?? [], (edit) => edit.Place.File)];
  const loaded = await Promise.all(byFile.map(async ([path, edits]) => ({ doc: await load(path), edits })));
  const changes = loaded.map(({ doc, edits }) => ({ path: doc.path, before: doc.text.peek(), after: edited(doc, edits) }));
  await replaceTexts(changes);
  await moveFiles(moves);

  async function undo(): Promise<void> {
    await moveFiles(moves.map(([from, to]) => [to, from]));
    await replaceTexts(changes.map(({ path, before, after }) => ({ path, before: after, after: before })));
    if (moves.length > 0) await saveAll();
  }
  const count = changes.length + moves.length;
  notify(`Renamed in ${counted(count, "file")}.`, { action: { title: "Undo", run: undo } });
}

async function replaceTexts(changes: { path: string; before: string; after: string }[]): Promise<void> {
  const loaded = await Promise.all(changes.map(async (change) => ({ ...change, doc: await load(change.path) })));
  const stale = loaded.find(({ doc, before }) => doc.text.peek() !== before);
  if (stale) throw new Error(`${stale.path} has been edited since. Undo in each file.`);
  for (const { doc, after } of loaded) doc.edit(after);
}

/** Files move on disk at once, so the texts that name them are saved too. */
async function moveFiles(moves: [from: string, to: string][]): Promise<void> {
  for (const [from, to] of moves) {
    await saveAll();
    if ((await load(from)).dirty.peek()) throw new Error(`${from} could not be saved, so it keeps its name.`);
    const wasInFront = activeDocument.peek()?.path === from;
    await call("file/rename", { from, to });
    forget(from);
    if (wasInFront) await open(to);
  }
}
