import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { open } from "../../../shell/api";
import { Icon, useSize } from "../../../ui";
import { clamp } from "../../../ui/numbers";
import type { Camera } from "./camera";
import { arrowsOf, CARD, cornerOf, extentOf } from "./geometry";
import { titleOf, type RoomMap } from "./model";

/** A press that moves less than this many pixels is a click. */
const SLACK = 4;
/** Captions and arrows grow by up to this much as the map shrinks, to stay legible. */
const MAX_BOLDER = 1.7;
const ZOOM_PER_WHEEL_PIXEL = 1.002;

interface BoardProps {
  map: RoomMap;
  /** PNG files in base64, by room. */
  thumbnails: Record<number, string | null | undefined>;
  camera: Camera;
  chosen: number | undefined;
  choose: (room: number | undefined) => void;
}

/** The rooms and arrows. Moving the camera changes only styles, and renders nothing again. */
export function Board({ map, thumbnails, camera, chosen, choose }: BoardProps) {
  const board = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const press = useRef({ x: 0, y: 0, dragged: false }).current;
  const { width, height } = useSize(board);
  const arrows = useMemo(() => arrowsOf(map.rooms, map.exits), [map]);
  useLayoutEffect(() => {
    camera.window.value = { x: width, y: height };
    camera.extent.value = extentOf(map.rooms);
  }, [width, height, map]);
  useSignalEffect(() => {
    const { x, y, zoom } = camera.view.value;
    sheet.current!.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    sheet.current!.style.setProperty("--bolder", String(clamp(0.8 / zoom, 1, MAX_BOLDER)));
  });

  const drag = (event: PointerEvent) => {
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (event.buttons === 0 || (!press.dragged && Math.hypot(x, y) < SLACK)) return;
    board.current!.setPointerCapture(event.pointerId);
    Object.assign(press, { x: event.clientX, y: event.clientY, dragged: true });
    camera.pan(x, y);
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const { left, top } = board.current!.getBoundingClientRect();
    camera.zoom(ZOOM_PER_WHEEL_PIXEL ** -event.deltaY, { x: event.clientX - left, y: event.clientY - top });
  };
  return (
    <div
      class={chosen === undefined ? "map-board" : "map-board focused"}
      ref={board}
      onPointerDown={(event) => Object.assign(press, { x: event.clientX, y: event.clientY, dragged: false })}
      onPointerMove={drag}
      onWheel={wheel}
      onClick={(event) => event.target === board.current && !press.dragged && choose(undefined)}
    >
      <div class="map-sheet" ref={sheet}>
        <svg aria-hidden="true">
          {["plain", "chosen"].map((kind) => (
            <marker id={`map-tip-${kind}`} class={kind} viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto-start-reverse">
              <path d="M0 0.5 10 5 0 9.5z" />
            </marker>
          ))}
          {arrows.map(({ from, to, bothWays, byEdge, path }) => {
            const kind = from === chosen || to === chosen ? "chosen" : "plain";
            const tip = `url(#map-tip-${kind})`;
            return <path class={`map-arrow ${kind} ${byEdge ? "" : "door"}`} d={path} marker-end={tip} marker-start={bothWays ? tip : undefined} />;
          })}
        </svg>
        {map.rooms.map((room) => {
          const [{ x, y }, png] = [cornerOf(room), thumbnails[room.number]];
          return (
            <button
              type="button"
              key={room.number}
              class={room.missing ? "map-room missing" : "map-room"}
              data-room={room.number}
              aria-pressed={room.number === chosen}
              style={{ left: `${x}px`, top: `${y}px`, width: `${CARD.x}px`, height: `${CARD.y}px` }}
              onClick={() => choose(room.number)}
              onDblClick={() => room.logic && open(room.logic)}
            >
              {png ? <img src={`data:image/png;base64,${png}`} alt="" draggable={false} /> : <Icon name={room.missing ? "warning" : "picture"} />}
              <span class="map-caption">
                {room.name && <span class="dim">{room.number}</span>}
                <b class="clipped">{titleOf(room)}</b>
                {room.missing && <small>no logic</small>}
                {room.entry && !room.missing && <small title="Logic 0, or one that it calls, leads here">★</small>}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
