import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../ui/numbers";
import { Geometry, KEYBOARD, RULER, type Box, type Viewport } from "./geometry";
import { begin, noteAt, onGrip, type Gesture, type Pointer } from "./gestures";
import { NOISE, type Model, type Note } from "./model";
import { inksOf, paint, type Inks } from "./paint";
import type { Playback } from "./playback";
import type { Roll } from "./roll";

const MIN_ZOOM = 0.05;
const MAX_ZOOM = 24;
/** A tune is first shown whole, within these zooms. */
const FIRST_ZOOMS = [1.1, 8] as const;
const MIDDLE_C = 60;
const MIDDLE_BUTTON = 1;

export const zoomed = (zoom: number, direction: number) => clamp(zoom * Math.SQRT2 ** direction, MIN_ZOOM, MAX_ZOOM);

/** One canvas, the size of the pane, that stays put while an empty sheet scrolls under it. */
export function PianoRoll({ roll, playback }: { roll: Roll; playback: Playback }) {
  const { model, state } = roll;
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const gesture = useRef<Gesture | undefined>(undefined);
  /** The place on the canvas that keeps its time through a zoom. */
  const pivot = useRef({ x: KEYBOARD, zoom: state.zoom.value });
  const [view, setView] = useState<Viewport>({ width: 0, height: 0, left: 0, top: 0 });
  const [inks, setInks] = useState<Inks>();
  const pointed = useSignal<number | undefined>(undefined);
  const marquee = useSignal<Box | undefined>(undefined);
  const voice = state.voice.value;
  const at = new Geometry(model, view, state.zoom.value || 1, voice);

  function measure() {
    if (!scroller.current) return;
    const { clientWidth: width, clientHeight: height, scrollLeft: left, scrollTop: top } = scroller.current;
    setView({ width, height, left, top });
  }

  useLayoutEffect(() => {
    const readInks = () => setInks(inksOf(canvas.current!));
    const sizes = new ResizeObserver(() => requestAnimationFrame(measure));
    const themes = new MutationObserver(readInks);
    sizes.observe(scroller.current!);
    themes.observe(document.documentElement, { attributes: true });
    measure();
    readInks();
    state.zoom.value ||= clamp((scroller.current!.clientWidth - KEYBOARD) / (1.05 * (model.ticks || 4 * model.bar)), ...FIRST_ZOOMS);
    return () => {
      sizes.disconnect();
      themes.disconnect();
    };
  }, []);

  const isMeasured = view.height > 0;
  useLayoutEffect(() => {
    if (isMeasured) scroller.current!.scrollTo(state.scroll ?? { left: 0, top: topFor(model, at) });
  }, [isMeasured]);

  useLayoutEffect(() => {
    const { x, zoom } = pivot.current;
    if (zoom && zoom !== at.zoom) scroller.current!.scrollLeft = ((view.left + x - KEYBOARD) * at.zoom) / zoom - (x - KEYBOARD);
    pivot.current = { x: KEYBOARD, zoom: state.zoom.value };
    measure();
  }, [at.zoom]);

  // The roll turns the page when the playing position, or the cursor, leaves it.
  useEffect(() => {
    const reveal = (time?: number) => {
      const pane = scroller.current;
      if (!pane || time === undefined || gesture.current) return;
      const x = time * state.zoom.peek();
      if (x < pane.scrollLeft || x > pane.scrollLeft + pane.clientWidth - KEYBOARD) pane.scrollLeft = x;
    };
    const stops = [playback.position.subscribe(reveal), state.cursor.subscribe(reveal)];
    if (state.scroll) scroller.current!.scrollTo(state.scroll);
    return () => stops.forEach((stop) => stop());
  }, [playback]);

  const changes = roll.changes.value;
  const removed = new Set(changes.flatMap((change) => change.remove));
  const placed = new Set(changes.flatMap((change) => change.place));
  const selection = state.selection.value;
  const scene = {
    geometry: at,
    notes: changes.length > 0 ? [...model.notes.filter((note) => !removed.has(note)), ...placed] : model.notes,
    isSelected: (note: Note) => (placed.size > 0 ? placed.has(note) : selection.has(note.start)),
    voice,
    muted: playback.muted.value,
    step: roll.step,
    pointed: pointed.value === undefined ? undefined : { voice, key: pointed.value },
    marquee: marquee.value,
  };
  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (inks && isMeasured) paint(context, { ...scene, inks });
  });

  function locate(event: MouseEvent): Pointer {
    const box = canvas.current!.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top, at };
  }

  function seek(time: number) {
    if (time !== state.cursor.value && playback.playing.value) playback.play(time);
    state.cursor.value = time;
  }

  function down(event: PointerEvent) {
    if (gesture.current) return;
    canvas.current!.setPointerCapture(event.pointerId);
    gesture.current = event.button === MIDDLE_BUTTON ? pan(locate(event)) : begin(roll, locate(event), event, marquee, seek);
  }

  function pan(from: Pointer): Gesture {
    return { move: ({ x, y }) => scroller.current!.scrollTo(from.at.view.left + from.x - x, from.at.view.top + from.y - y) };
  }

  function move(event: PointerEvent) {
    const pointer = locate(event);
    pointed.value = at.lane(pointer.y) === (voice === NOISE ? "noise" : "tones") ? at.key(voice, pointer.y) : undefined;
    if (gesture.current) return gesture.current.move?.(pointer);
    const note = noteAt(roll, pointer);
    canvas.current!.style.cursor = note ? (onGrip(note, pointer) ? "ew-resize" : "grab") : pointer.y < RULER || pointer.x < KEYBOARD ? "pointer" : "crosshair";
  }

  function up() {
    gesture.current?.end?.();
    gesture.current = undefined;
  }

  function zoomByWheel(event: WheelEvent) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    pivot.current.x = Math.max(locate(event).x, KEYBOARD);
    state.zoom.value = zoomed(at.zoom, -Math.sign(event.deltaY) / 2);
  }

  function scrolled() {
    state.scroll = { left: scroller.current!.scrollLeft, top: scroller.current!.scrollTop };
    measure();
  }

  const size = { width: `${view.width}px`, height: `${view.height}px` };
  return (
    <div class="sound-roll" ref={scroller} onScroll={scrolled} onWheel={zoomByWheel}>
      <div style={{ width: `${model.ticks * at.zoom + 2 * view.width}px`, height: `${view.height + at.overflow}px` }}>
        <div class="sound-window" style={size}>
          <canvas ref={canvas} role="img" aria-label="Piano roll" width={Math.round(view.width * devicePixelRatio)} height={Math.round(view.height * devicePixelRatio)} style={size} onPointerDown={down} onPointerMove={move} onPointerUp={up} onPointerCancel={up} onPointerLeave={() => (pointed.value = undefined)} onContextMenu={(event) => event.preventDefault()} />
          <Marker name="sound-cursor" time={state.cursor} at={at} />
          <Marker name="sound-playhead" time={playback.position} at={at} />
        </div>
      </div>
    </div>
  );
}

/** It is an element of its own, so that it moves without a repaint of the roll. */
function Marker({ name, time, at }: { name: string; time: { value: number | undefined }; at: Geometry }) {
  const x = time.value === undefined ? 0 : at.x(time.value);
  return x >= KEYBOARD ? <div class={`sound-marker ${name}`} style={{ translate: `${x}px` }} /> : null;
}

/** The scroll that centres the tones at the start of a tune, or else shows their top. */
function topFor(model: Model, at: Geometry): number {
  const tones = model.notes.filter((note) => note.voice !== NOISE && note.key <= at.highestKey);
  const opening = tones.filter((note) => at.x(note.start) < at.view.width);
  const keys = (opening.length > 0 ? opening : tones).map((note) => note.key);
  const [high, low] = keys.length > 0 ? [Math.max(...keys), Math.min(...keys)] : [MIDDLE_C + 12, MIDDLE_C];
  const spare = at.noiseTop - RULER - (high - low + 1) * at.row;
  return (at.highestKey - high) * at.row - Math.max(spare / 2, at.row);
}
