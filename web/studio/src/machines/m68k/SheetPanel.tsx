import { useEffect, useRef, useState } from "preact/hooks";
import { useLiveReply, useShortcuts } from "../../shell/api";
import { Empty, IconButton, PixelCanvas, preference, Segmented, Spacer, Toolbar, useSize, type PixelEvent } from "../../ui";
import { clamp } from "../../ui/numbers";

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** See sheet in internal/tool/m68kstudio. Pictures are PNG files in base 64. */
interface Sheet {
  picture: string;
  items: { number: number; text: string; box: Box }[] | null;
  screen?: Box[];
  picked?: Box;
  title: string;
  closeup?: string;
  facts?: { name: string; value: string }[];
}

const CELL = 8;
const MAX_ZOOM = 16;
/** The room round a picture, and for a scroll bar. */
const MARGINS = 44;

const holds = ({ x, y, width, height }: Box, at: PixelEvent) => at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;

function useBitmap(png?: string): ImageBitmap | undefined {
  const [bitmap, setBitmap] = useState<ImageBitmap>();
  useEffect(() => {
    let wanted = true;
    if (png) void createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))])).then((made) => wanted && setBitmap(made));
    return () => (wanted = false);
  }, [png]);
  return png ? bitmap : undefined;
}

/** Shows one of the VDP's pictures, and tells of what is picked in it. A tall one `fitsWidth`, and scrolls. */
export function SheetPanel({ name, choices, hint, fitsWidth }: { name: string; choices: string[]; hint: string; fitsWidth?: boolean }) {
  const choice = preference(`project.${name}.choice`, 0);
  const picked = preference(`project.${name}.picked`, 0);
  const [chosenZoom, setZoom] = useState<number>();
  const { value: sheet, error } = useLiveReply<Sheet>(`m68k/${name}`, { choice: choice.value, picked: picked.value });
  const image = useBitmap(sheet?.picture);
  const pane = useRef<HTMLDivElement>(null);
  const widest = Math.max(1, (useSize(pane).width - MARGINS) / (image?.width ?? Infinity));
  const zoom = chosenZoom ?? (fitsWidth ? widest : undefined);
  const columns = (image?.width ?? 0) / CELL;

  const zoomBy = (step: number) => setZoom(clamp(Math.round(zoom ?? widest) + step, 1, MAX_ZOOM));
  const moveBy = (step: number) => (picked.value = Math.max(0, picked.value + step));
  useShortcuts([
    { keys: "ArrowLeft", title: "Pick the one before", group: "Video", run: () => moveBy(-1) },
    { keys: "ArrowRight", title: "Pick the next", group: "Video", run: () => moveBy(1) },
  ]);

  function pick(at: PixelEvent): void {
    if (sheet?.items) picked.value = sheet.items.find(({ box }) => holds(box, at))?.number ?? picked.value;
    else picked.value = Math.floor(at.y / CELL) * columns + Math.floor(at.x / CELL);
  }

  return (
    <div class="m68k-sheet column" data-sheet={name}>
      <Toolbar label="View">
        {choices.length > 0 && <Segmented label="Show" value={choice.value} options={choices.map((title, value) => ({ title, value }))} onChange={(chosen) => (choice.value = chosen)} />}
        <span class="hint dim clipped">{hint}</span>
        <Spacer />
        <IconButton icon="zoomOut" title="Zoom out" onClick={() => zoomBy(-1)} />
        <IconButton icon="zoomIn" title="Zoom in" onClick={() => zoomBy(1)} />
      </Toolbar>
      <div class="parts">
        <div class="column" ref={pane}>
          {error && <Empty icon="picture">Nothing to show: {error.message}.</Empty>}
          {!error && sheet && image && (
            <PixelCanvas image={image} zoom={zoom} onZoom={setZoom} cursor="pointer" onDown={pick}>
              {sheet.screen?.map((box) => <rect class="screen" {...box} />)}
              {sheet.items?.map(({ box }) => <rect class="item" {...box} />)}
              {sheet.picked && <rect class="picked" {...sheet.picked} />}
            </PixelCanvas>
          )}
        </div>
        {/* Its room is kept while the sheet loads, or the picture would first be fitted to a wider pane. */}
        {!error && <aside>{sheet && <Inspector sheet={sheet} picked={picked.value} onPick={(number) => (picked.value = number)} />}</aside>}
      </div>
    </div>
  );
}

function Inspector({ sheet, picked, onPick }: { sheet: Sheet; picked: number; onPick: (number: number) => unknown }) {
  const closeup = useBitmap(sheet.closeup);
  return (
    <>
      <h3 class="heading">{sheet.title}</h3>
      <div class="closeup">{closeup && <PixelCanvas image={closeup} />}</div>
      <dl>
        {sheet.facts?.map(({ name, value }) => (
          <div key={name}>
            <dt class="dim">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {sheet.items && <h3 class="heading">Front to back</h3>}
      {sheet.items?.map(({ number, text }) => (
        <button key={number} class="row" aria-selected={number === picked} onClick={() => onPick(number)}>
          <b>{number}</b>
          <span class="dim clipped">{text}</span>
        </button>
      ))}
    </>
  );
}
