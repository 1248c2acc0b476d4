import { clamp } from "../../../ui/numbers";
import { NOISE, rangeOf, type Model, type Note } from "./model";

export const KEYBOARD = 72;
export const RULER = 22;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Viewport {
  width: number;
  height: number;
  left: number;
  top: number;
}

export type Lane = "ruler" | "tones" | "noise" | "volume";

const TALL_PANE = 700;
const MIN_NOTE_WIDTH = 4;

/** Where things are on the roll: a ruler, the tones, which scroll, and below them the noises and the volumes. */
export class Geometry {
  readonly row: number;
  readonly noiseRow: number;
  readonly noiseTop: number;
  readonly volumeTop: number;
  readonly highestKey: number;

  constructor(
    readonly model: Model,
    readonly view: Viewport,
    readonly zoom: number,
    voice: number,
  ) {
    const isTall = view.height > TALL_PANE;
    this.row = isTall ? 14 : 11;
    this.noiseRow = voice === NOISE ? this.row + 3 : 3;
    this.volumeTop = view.height - (isTall ? 72 : 46);
    this.noiseTop = this.volumeTop - this.noiseRow * model.noises.length;
    this.highestKey = rangeOf(model, 0)[1];
  }

  /** How far the tones can scroll. */
  get overflow(): number {
    return Math.max(0, this.model.keys.length * this.row - (this.noiseTop - RULER));
  }

  x(time: number): number {
    return KEYBOARD + time * this.zoom - this.view.left;
  }

  time(x: number): number {
    return Math.max(0, (x - KEYBOARD + this.view.left) / this.zoom);
  }

  /** The top of a key's row. A tone above the keys is shown on the highest. */
  y(voice: number, key: number): number {
    if (voice === NOISE) return this.noiseTop + key * this.noiseRow;
    return RULER + (this.highestKey - clamp(Math.round(key), this.model.lowestKey, this.highestKey)) * this.row - this.view.top;
  }

  key(voice: number, y: number): number {
    const key = voice === NOISE ? Math.floor((y - this.noiseTop) / this.noiseRow) : this.highestKey - Math.floor((y - RULER + this.view.top) / this.row);
    return clamp(key, ...rangeOf(this.model, voice));
  }

  volumeY(volume: number): number {
    return this.view.height - 2 - (volume / this.model.loudest) * (this.view.height - this.volumeTop - 8);
  }

  volume(y: number): number {
    return clamp(Math.round(((this.volumeY(0) - y) / (this.volumeY(0) - this.volumeY(1)))), 0, this.model.loudest);
  }

  box(note: Note): Box {
    return { x: this.x(note.start), y: this.y(note.voice, note.key), width: Math.max(note.length * this.zoom, MIN_NOTE_WIDTH), height: note.voice === NOISE ? this.noiseRow : this.row };
  }

  lane(y: number): Lane {
    if (y < RULER) return "ruler";
    if (y < this.noiseTop) return "tones";
    return y < this.volumeTop ? "noise" : "volume";
  }
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x <= b.x + b.width && b.x < a.x + a.width && a.y <= b.y + b.height && b.y < a.y + a.height;
}
