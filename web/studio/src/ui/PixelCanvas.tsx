import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "./numbers";
import { useSize } from "./useSize";

/** A pointer over the image. `x` and `y` are clamped to it, and `inside` says whether they had to be. */
export interface PixelEvent {
  x: number;
  y: number;
  inside: boolean;
  source: PointerEvent;
}

interface PixelCanvasProps {
  image: ImageData | ImageBitmap;
  /** How many times wider than tall a pixel is. */
  aspect?: number;
  /** The height of a pixel on screen. Without it the image fits the pane. */
  zoom?: number;
  /** Hears Ctrl with the wheel. */
  onZoom?: (zoom: number) => void;
  grid?: boolean;
  cursor?: string;
  onDown?: (at: PixelEvent) => unknown;
  onMove?: (at: PixelEvent) => unknown;
  onUp?: (at: PixelEvent) => unknown;
  onLeave?: () => unknown;
  /** SVG to lay over the image, in its own pixels. */
  children?: ComponentChildren;
}

const MARGIN = 16;
const MAX_ZOOM = 48;
const MIDDLE_BUTTON = 1;
const MIDDLE_HELD = 4;

/** Shows pixels sharply at any zoom, and fills its parent. The middle button pans. */
export function PixelCanvas({ image, aspect = 1, zoom, onZoom, grid, cursor, onDown, onMove, onUp, onLeave, children }: PixelCanvasProps) {
  const pane = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useSize(pane);
  const { width, height } = image;
  const fit = Math.min((room.width - 2 * MARGIN) / (width * aspect), (room.height - 2 * MARGIN) / height, MAX_ZOOM);
  const scale = zoom ?? (fit >= 3 ? Math.floor(fit) : Math.max(fit, 0));

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, width, height);
    if (image instanceof ImageData) context?.putImageData(image, 0, 0);
    else context?.drawImage(image, 0, 0);
  }, [image]);

  function locate(source: PointerEvent): PixelEvent {
    const box = canvas.current!.getBoundingClientRect();
    const across = Math.floor(((source.clientX - box.left) / box.width) * width);
    const down = Math.floor(((source.clientY - box.top) / box.height) * height);
    const x = clamp(across, 0, width - 1);
    const y = clamp(down, 0, height - 1);
    return { x, y, inside: x === across && y === down, source };
  }

  function zoomByWheel(event: WheelEvent) {
    if (!onZoom || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onZoom(clamp(Math.round(scale) - Math.sign(event.deltaY) * Math.ceil(scale / 6), 1, MAX_ZOOM));
  }

  return (
    <div class="pixel-canvas" ref={pane} onWheel={zoomByWheel}>
      <div
        class="pixel-sheet"
        style={{ width: `${width * aspect * scale}px`, height: `${height * scale}px`, cursor }}
        onContextMenu={(event) => onDown && event.preventDefault()}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          if (event.button !== MIDDLE_BUTTON) onDown?.(locate(event));
        }}
        onPointerMove={(event) => (event.buttons === MIDDLE_HELD ? pane.current?.scrollBy(-event.movementX, -event.movementY) : onMove?.(locate(event)))}
        onPointerUp={(event) => event.button !== MIDDLE_BUTTON && onUp?.(locate(event))}
        onPointerLeave={onLeave}
      >
        <canvas ref={canvas} width={width} height={height} />
        {grid && <div class="pixel-grid" style={{ backgroundSize: `${aspect * scale}px ${scale}px` }} />}
        <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
          {children}
        </svg>
      </div>
    </div>
  );
}
