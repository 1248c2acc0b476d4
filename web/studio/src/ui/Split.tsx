import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "./numbers";
import { preference } from "./preferences";

interface SplitProps {
  /** The name under which the size is remembered. */
  id: string;
  /** Where `pane` lies. The children take the rest. */
  side: "left" | "right" | "top" | "bottom";
  /** The size of `pane` until the user drags it: pixels, or a CSS length that follows the window. */
  size: number | string;
  min?: number;
  /** Without a pane the children fill all, and stay mounted. */
  pane: ComponentChildren;
  children: ComponentChildren;
}

const KEY_STEP = 16;
const LARGEST_SHARE = 0.7;

/** Two panes with a bar to drag between them. */
export function Split({ id, side, size: initial, min = 120, pane, children }: SplitProps) {
  const size = preference<number | undefined>(`split.${id}`, undefined);
  const length = size.value ?? initial;
  const whole = useRef<HTMLDivElement>(null);
  const across = side === "left" || side === "right";
  const resize = (wanted: (box: DOMRect) => number) => {
    const box = whole.current!.getBoundingClientRect();
    size.value = Math.round(clamp(wanted(box), min, (across ? box.width : box.height) * LARGEST_SHARE));
  };
  const shownSize = () => whole.current!.firstElementChild!.getBoundingClientRect()[across ? "width" : "height"];
  const outward = side === "left" || side === "top" ? KEY_STEP : -KEY_STEP;
  const steps: Record<string, number> = { ArrowRight: outward, ArrowDown: outward, ArrowLeft: -outward, ArrowUp: -outward };
  return (
    <div class={`split split-${side}`} ref={whole}>
      {pane ? (
        <div class="split-pane" style={{ flexBasis: `min(${typeof length === "number" ? `${length}px` : length}, ${LARGEST_SHARE * 100}%)` }}>
          {pane}
        </div>
      ) : null}
      {pane ? (
        <div
          class="split-bar"
          role="separator"
          tabIndex={0}
          aria-orientation={across ? "vertical" : "horizontal"}
          aria-valuenow={size.value}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && resize((box) => Math.abs((across ? event.clientX : event.clientY) - box[side]))}
          onKeyDown={(event) => event.key in steps && resize(() => shownSize() + steps[event.key]!)}
          onDblClick={() => (size.value = undefined)}
        />
      ) : null}
      <div class="split-rest">{children}</div>
    </div>
  );
}
