import { open } from "../../../shell/api";
import { VirtualList } from "../../../ui";
import "./uses.css";

/** An instruction in the saved logics. It has no file if its logic has no text. */
export interface Use {
  logic: number;
  name: string;
  file: string;
  line: number;
  column: number;
  text: string;
  /** The whole line. */
  source: string;
}

export const openUse = ({ file, line, column }: Use) => file && open(file, line, column);

/** A list of places in the logics. A click opens the line. */
export function Uses({ uses, none }: { uses: readonly Use[]; none: string }) {
  if (uses.length === 0) return <p class="uses-none dim">{none}</p>;
  return (
    <VirtualList items={uses} rowHeight={24}>
      {(use) => (
        <button type="button" class="row use" disabled={!use.file} title={use.file} onClick={() => openUse(use)}>
          <code class="clipped">{use.text}</code>
          <span class="dim">
            {use.name || `logic ${use.logic}`}
            {use.line > 0 && `:${use.line}`}
          </span>
        </button>
      )}
    </VirtualList>
  );
}

/** `sure` says that every logic could be read, so that none means unused. */
export function UseCount({ count, sure }: { count: number; sure: boolean }) {
  if (count > 0) return <span class="use-count">{count}</span>;
  return sure ? <span class="use-count unused">unused</span> : null;
}
