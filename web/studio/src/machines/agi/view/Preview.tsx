import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { builds, callBinary, files } from "../../../shell/api";
import { IconButton, preference, Select } from "../../../ui";
import { clamp } from "../../../ui/numbers";
import { ASPECT, type Cel, type Colour, type Point } from "./model";
import { imageOf } from "./pixels";

interface PreviewProps {
  cels: Cel[];
  /** The cel to show while paused. */
  still: number;
  palette: Colour[];
  playing: boolean;
  onPlay: (playing: boolean) => void;
}

/** How much of the room shows, in its pixels, unless the cels need more. */
const WINDOW = { width: 52, height: 64 };
const RATES = [2, 5, 7, 10, 20].map((value) => ({ value, title: `${value} fps` }));
const PICTURE = /\.pic$/i;

/** The loop in motion, over a part of a room. A drag moves it about the room. */
export function Preview({ cels, still, palette, playing, onPlay }: PreviewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const rate = preference("view.rate", 7);
  const chosen = preference<string | null>("view.room", null);
  const feet = preference<Point>("view.feet", [80, 130]);
  const pictures = files.value.filter((path) => PICTURE.test(path));
  // The first picture is most often a title, so the second is the likelier room.
  const path = chosen.value === "" ? "" : (pictures.find((picture) => picture === chosen.value) ?? pictures[1] ?? pictures[0] ?? "");
  const room = useRoom(path);

  const [frame, setFrame] = useState(0);
  useEffect(() => {
    const timer = playing ? setInterval(() => setFrame((n) => n + 1), 1000 / rate.value) : undefined;
    return () => clearInterval(timer);
  }, [playing, rate.value]);

  const widest = Math.max(0, ...cels.map((cel) => cel.width));
  const tallest = Math.max(0, ...cels.map((cel) => cel.height));
  const reach = Math.max(1, Math.ceil(widest / WINDOW.width), Math.ceil(tallest / WINDOW.height));
  const [width, height] = [WINDOW.width * reach, WINDOW.height * reach];
  const cel = cels[playing ? frame % cels.length : still];
  const sprite = useMemo(() => cel && canvasOf(imageOf(cel, palette)), [cel, palette]);

  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    const stage = room ?? { width, height };
    const left = Math.round(clamp(feet.value[0] - widest / 2, 0, stage.width - widest));
    const bottom = Math.round(clamp(feet.value[1], tallest, stage.height));
    const origin = (centre: number, size: number, whole: number) => Math.round(size > whole ? (whole - size) / 2 : clamp(centre - size / 2, 0, whole - size));
    const [x, y] = [origin(left + widest / 2, width, stage.width), origin(bottom - tallest / 2, height, stage.height)];
    context.clearRect(0, 0, width, height);
    if (room) context.drawImage(room, -x, -y);
    if (!sprite) return;
    if (room) context.drawImage(sprite, left - x, bottom - sprite.height - y);
    else context.drawImage(sprite, Math.round((width - widest) / 2), Math.round((height + tallest) / 2) - sprite.height);
  });

  function dragAbout(event: PointerEvent) {
    if (!room || event.buttons !== 1) return;
    const scale = height / canvas.current!.clientHeight;
    feet.value = [clamp(feet.value[0] + (event.movementX * scale) / ASPECT, 0, room.width), clamp(feet.value[1] + event.movementY * scale, 0, room.height)];
  }

  return (
    <section class="view-preview">
      <canvas ref={canvas} width={width} height={height} style={{ aspectRatio: (width * ASPECT) / height }} title="Drag to move about the room" onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)} onPointerMove={dragAbout} />
      <IconButton icon={playing ? "pause" : "play"} title={playing ? "Pause the preview" : "Play the preview"} keys="Space" onClick={() => onPlay(!playing)} />
      <div class="view-row">
        <Select label="Room" value={path} options={[{ value: "", title: "No room" }, ...pictures.map((value) => ({ value, title: value.replace(/^.*\/(\d+-)?/, "").replace(PICTURE, "") }))]} onChange={(value) => (chosen.value = value)} />
        <Select label="Speed" value={rate.value} options={RATES} onChange={(value) => (rate.value = value)} />
      </div>
    </section>
  );
}

/** The picture as it is saved. One that has errors leaves the preview plain: the problems panel tells of it. */
function useRoom(path: string): ImageBitmap | undefined {
  const [room, setRoom] = useState<ImageBitmap>();
  useEffect(() => {
    const leaving = new AbortController();
    const show = (image?: ImageBitmap) => leaving.signal.aborted || setRoom(image);
    if (path) void callBinary("view/room", { path }).then((png) => createImageBitmap(new Blob([png]))).then(show, () => show());
    else show();
    return () => leaving.abort();
  }, [path, builds.value]);
  return room;
}

function canvasOf(image: ImageData): OffscreenCanvas {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
