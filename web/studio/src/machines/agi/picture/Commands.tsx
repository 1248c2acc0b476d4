import { useMemo, useRef, useState } from "preact/hooks";
import { useShortcuts } from "../../../shell/api";
import { Icon, IconButton, TextField, Toolbar, VirtualList } from "../../../ui";
import { clamp } from "../../../ui/numbers";
import { CommandRow, describeRow } from "./CommandRow";
import type { Easel } from "./easel";
import type { Scene } from "./protocol";

const ROW_HEIGHT = 22;
/** How many rows stay in sight beyond the cursor, the way that it moves. */
const ROWS_AHEAD = 3;

const listLines = ({ lines, kinds }: Scene, wanted: string) => lines.map((_, i) => i + 1).filter((line) => kinds[line - 1] !== " " && (!wanted || lines[line - 1]!.toLowerCase().includes(wanted)));

/** The list of a picture's lines, and the edits that work on whole lines. */
export function Commands({ easel, scene }: { easel: Easel; scene: Scene }) {
  const [query, setQuery] = useState("");
  const pane = useRef<HTMLDivElement>(null);
  const wanted = query.trim().toLowerCase();
  const listed = useMemo(() => listLines(scene, wanted), [wanted, wanted ? scene : scene.kinds]);
  const before = (line: number) => listed.findLast((other) => other < line) ?? 0;
  const after = (line: number) => listed.find((other) => other > line) ?? scene.lines.length;
  const { first, last } = easel.selection.value;
  const cursor = easel.cursor.value;

  const remove = () => easel.apply({ replace: { first, last, text: "" } });
  async function insert() {
    setQuery("");
    await easel.apply({ replace: { first: cursor + 1, last: cursor, text: "# Heading" } });
    easel.typing.value = easel.cursor.peek();
  }
  function findNext(event: KeyboardEvent) {
    if (event.key === "Enter") easel.goTo(listed.find((line) => line > cursor) ?? listed[0] ?? cursor);
    if (event.key !== "Escape") return;
    setQuery("");
    (event.target as HTMLElement).blur();
  }

  const group = "Picture commands";
  useShortcuts([
    { keys: "ArrowUp", title: "Previous line", group, run: () => easel.goTo(before(easel.cursor.peek())) },
    { keys: "ArrowDown", title: "Next line", group, run: () => easel.goTo(after(easel.cursor.peek())) },
    { keys: "Shift+ArrowUp", title: "Select upwards", group, run: () => easel.goTo(before(cursor), { extend: true }) },
    { keys: "Shift+ArrowDown", title: "Select downwards", group, run: () => easel.goTo(after(cursor), { extend: true }) },
    { keys: "Alt+ArrowUp", title: "Move up", group, run: () => easel.moveSelection(before(first) - 1) },
    { keys: "Alt+ArrowDown", title: "Move down", group, run: () => easel.moveSelection(after(last)) },
    { keys: "Delete", title: "Delete", group, run: remove },
    { keys: "Backspace", title: "Delete", group, run: remove },
    { keys: "N", title: "Insert a heading or a command", group, run: insert },
    { keys: "E", title: "Edit the line", group, run: () => (easel.typing.value = cursor) },
    { keys: "/", title: "Search", group, run: () => pane.current?.querySelector("input")?.focus() },
  ]);

  const row = listed.findLastIndex((line) => line <= scene.cursor);
  const lastRow = useRef(0);
  const reveal = useMemo(() => {
    const ahead = row + Math.sign(row - lastRow.current) * ROWS_AHEAD;
    lastRow.current = row;
    return clamp(ahead, 0, listed.length - 1);
  }, [row, wanted]);

  const [problem] = scene.problems;
  return (
    <div class="pic-commands" ref={pane}>
      <Toolbar label="Commands">
        <TextField label="Search the commands" placeholder="Search commands" value={query} onChange={setQuery} onKeyDown={findNext} />
        <IconButton icon="plus" title="Insert a heading or a command" keys="N" onClick={insert} />
        <IconButton icon="trash" title="Delete" keys="Delete" disabled={last < first} onClick={remove} />
      </Toolbar>
      {problem && (
        <button type="button" class="pic-problem" onClick={() => easel.goTo(problem.line)}>
          <Icon name="error" />
          <span>
            Line {problem.line}: {problem.text}
            {scene.problems.length > 1 && ` (and ${scene.problems.length - 1} more)`}
          </span>
        </button>
      )}
      {listed.length === 0 && <p class="pic-none">{wanted ? "No command matches." : "Each stroke that you draw is listed here."}</p>}
      <VirtualList items={listed} rowHeight={ROW_HEIGHT} reveal={reveal}>
        {(line) => <CommandRow {...describeRow(easel, scene, line)} />}
      </VirtualList>
    </div>
  );
}
