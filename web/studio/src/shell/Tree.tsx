import { computed, signal, useSignalEffect } from "@preact/signals";
import { Icon, IconButton, preference, Spacer, VirtualList } from "../ui";
import { counted } from "../ui/numbers";
import { panelsAt } from "./Dock";
import { deleteFiles, showNewFile, showRename, showTrash } from "./fileDialogs";
import { showPanel } from "./layout";
import { files, filesCut, problems } from "./project";
import { iconFor } from "./registry";
import { activeTab, baseName, documents, open } from "./workspace";

interface Row {
  path: string;
  depth: number;
  /** How many files a folder holds. A file has none. */
  count?: number;
}

const INDENT = 14;
const expanded = preference<readonly string[]>("project.expanded", []);
const cursor = signal("");
const byName = new Intl.Collator(undefined, { numeric: true });

/** Folders come first, and only an expanded one lists its files. */
function rowsUnder(prefix: string, paths: readonly string[], depth: number): Row[] {
  const groups = Map.groupBy(paths, (path) => path.slice(0, path.indexOf("/", prefix.length) + 1));
  const here = groups.get("") ?? [];
  groups.delete("");
  const folders = [...groups].flatMap(([folder, inside]) => {
    const path = folder.slice(0, -1);
    return [{ path, depth, count: inside.length }, ...(expanded.value.includes(path) ? rowsUnder(folder, inside, depth + 1) : [])];
  });
  return [...folders, ...here.map((path) => ({ path, depth }))];
}

const sorted = computed(() => files.value.toSorted((a, b) => byName.compare(a, b)));
const rows = computed(() => rowsUnder("", sorted.value, 0));
const foldersOf = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** The worst problem in each file, and in the folders that lead to it. */
const severities = computed(() => {
  const worst = new Map<string, string>();
  for (const { file, severity } of problems.value) {
    for (const path of [file, ...foldersOf(file)]) if (worst.get(path) !== "error") worst.set(path, severity);
  }
  return worst;
});

function expand(folders: string[], wanted: boolean): void {
  const others = expanded.peek().filter((folder) => !folders.includes(folder));
  expanded.value = wanted ? [...others, ...folders] : others;
}

function activate({ path, count }: Row): void {
  cursor.value = path;
  if (count) expand([path], !expanded.value.includes(path));
  else void open(path);
}

function steer(event: KeyboardEvent): void {
  const index = rows.value.findIndex(({ path }) => path === cursor.value);
  const row = rows.value[index];
  const moveTo = (path?: string) => (cursor.value = path ?? cursor.value);
  const action = {
    ArrowDown: () => moveTo(rows.value[index + 1]?.path),
    ArrowUp: () => moveTo(rows.value[index - 1]?.path),
    ArrowRight: () => row?.count && expand([row.path], true),
    ArrowLeft: () => (expanded.value.includes(cursor.value) ? expand([cursor.value], false) : moveTo(foldersOf(cursor.value).at(-1))),
    Enter: () => row && activate(row),
    F2: () => row && showRename(row.path),
    Delete: () => row && deleteFiles(row.path),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  void action();
}

export function Tree() {
  useSignalEffect(() => {
    const path = activeTab.value?.path;
    if (!path) return;
    cursor.value = path;
    expand(foldersOf(path), true);
  });
  return (
    <nav class="tree column">
      <div class="pane-head">
        <h2 class="heading">Project</h2>
        <Spacer />
        <IconButton icon="trash" title="Deleted files" onClick={showTrash} />
        <IconButton icon="plus" title="New file" keys="Alt+N" onClick={showNewFile} />
      </div>
      {panelsAt("main").map(({ id, icon, title }) => (
        <button class="row tree-panel" data-panel={id} aria-selected={activeTab.value?.panel === id} onClick={() => showPanel(id)}>
          <Icon name={icon} />
          {title}
        </button>
      ))}
      <div class="column" role="tree" aria-label="Files" tabIndex={0} onKeyDown={steer}>
        <VirtualList items={rows.value} rowHeight={26} reveal={rows.value.findIndex(({ path }) => path === cursor.value)}>
          {(row) => <TreeRow row={row} />}
        </VirtualList>
      </div>
      {filesCut.value && <small class="tree-note">Only the first {counted(files.value.length, "file")} are listed.</small>}
    </nav>
  );
}

function TreeRow({ row }: { row: Row }) {
  const { path, depth, count } = row;
  const severity = severities.value.get(path);
  const isOpen = count ? expanded.value.includes(path) : undefined;
  return (
    <div class="row" role="treeitem" data-path={path} aria-level={depth + 1} aria-expanded={isOpen} aria-selected={path === cursor.value} style={{ paddingLeft: `${10 + depth * INDENT}px` }} onClick={() => activate(row)}>
      <Icon name={count ? (isOpen ? "down" : "right") : iconFor(path)} />
      <span class={severity === "error" ? "clipped spacer error" : "clipped spacer"}>{baseName(path)}</span>
      {severity && (
        <span class={`mark ${severity}`}>
          <Icon name={severity} />
        </span>
      )}
      {documents.value.get(path)?.dirty.value && <span class="dot" title="Not saved" />}
      {count && <small>{count}</small>}
      <span class="row-actions" onClick={(event) => event.stopPropagation()}>
        <IconButton icon="pencil" title="Rename" keys="F2" tabIndex={-1} onClick={() => showRename(path)} />
        <IconButton icon="trash" title="Delete" tabIndex={-1} onClick={() => deleteFiles(path)} />
      </span>
    </div>
  );
}
