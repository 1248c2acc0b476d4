import { signal } from "@preact/signals";
import { clamp } from "../../../ui/numbers";
import { endOf, NOISE, rangeOf, type Model, type Note, type SoundEditing } from "./model";

/** A change that shows on the roll while it is dragged, and until Go has made it. */
export interface Change {
  remove: Note[];
  place: Note[];
}

/** The snap that is no note value. */
export const TICK = 0;
const DEFAULT_VOLUME = 12;
/** Go moves an edge by less than a tick, to meet a neighbour's. */
const NEAR = 0.999;

/** What the user has chosen on the piano roll. It outlives a change of tab. */
export class RollState {
  readonly voice = signal(0);
  /** The starts of the selected notes, which are all in the current voice. */
  readonly selection = signal<ReadonlySet<number>>(new Set());
  readonly cursor = signal(0);
  /** Steps in a whole note, or TICK. */
  readonly snap = signal(8);
  /** Pixels for a tick. It is chosen to suit the tune when that is first shown. */
  readonly zoom = signal(0);
  /** What the next new note gets. */
  readonly volume = signal(DEFAULT_VOLUME);
  length: number | undefined;
  scroll: { left: number; top: number } | undefined;
}

let clipboard: Note[] = [];

/** The edits that mouse and keys make on the roll. */
export class Roll {
  readonly changes = signal<readonly Change[]>([]);

  constructor(
    private readonly editing: SoundEditing,
    readonly state: RollState,
    readonly sound: (note: Note) => unknown,
  ) {}

  get model(): Model {
    return this.editing.model.value!;
  }

  /** The snap, in ticks. */
  get step(): number {
    return this.state.snap.value === TICK ? 1 : Math.max(1, (4 * this.model.beat) / this.state.snap.value);
  }

  /** The notes of the current voice. */
  get notes(): Note[] {
    return this.model.notes.filter((note) => note.voice === this.state.voice.value);
  }

  get selected(): Note[] {
    return this.notes.filter((note) => this.state.selection.value.has(note.start));
  }

  chooseVoice(voice: number): void {
    if (voice === this.state.voice.value) return;
    this.state.voice.value = voice;
    this.select([]);
  }

  select(notes: Note[]): void {
    this.state.selection.value = new Set(notes.map((note) => note.start));
    if (notes[0]) this.state.volume.value = notes[0].volume;
  }

  /** Moves notes together, as far as all of them can go. */
  moved(notes: Note[], ticks: number, keys: number): Note[] {
    const [low, high] = rangeOf(this.model, this.state.voice.value);
    for (const { key } of notes) keys = clamp(keys, Math.min(0, Math.ceil(low - key)), Math.max(0, Math.floor(high - key)));
    ticks = Math.max(ticks, -(notes[0]?.start ?? 0));
    return notes.map((note) => ({ ...note, start: note.start + ticks, key: note.key + keys }));
  }

  stretched(notes: Note[], ticks: number): Note[] {
    return notes.map((note) => ({ ...note, length: Math.max(note.length + ticks, Math.min(note.length, this.step)) }));
  }

  /** Makes a change, and selects what it places. */
  async commit(change: Change | (() => Change), merge?: unknown): Promise<void> {
    let made: Change;
    const then = () => {
      const starts = new Set(made.place.map((note) => Math.round(note.start)));
      const isPlaced = ({ start }: Note) => [-1, 0, 1].some((by) => starts.has(Math.round(start) + by)) && made.place.some((note) => Math.abs(note.start - start) < NEAR);
      this.select(this.notes.filter(isPlaced));
    };
    await this.editing.apply(() => (made = change instanceof Function ? change() : change), { then, merge });
    this.changes.value = this.changes.value.filter((shown) => shown !== change);
  }

  /** Replaces the selected notes, as they are once the edits before this one are done. */
  #alter(alter: (notes: Note[]) => Note[], options: { audible?: boolean; merge?: unknown } = {}): Promise<void> {
    return this.commit(() => {
      const remove = this.selected;
      const place = alter(remove);
      if (options.audible && place[0]) this.sound(place[0]);
      return { remove, place };
    }, options.merge);
  }

  transpose = (keys: number) => this.#alter((notes) => this.moved(notes, 0, this.state.voice.value === NOISE ? -Math.sign(keys) : keys), { audible: true });
  nudge = (steps: number) => this.#alter((notes) => this.moved(notes, steps * this.step, 0));
  stretch = (steps: number) => this.#alter((notes) => this.stretched(notes, steps * this.step));
  remove = () => this.#alter(() => []);

  setVolume(volume: number): Promise<void> {
    this.state.volume.value = volume = clamp(volume, 0, this.model.loudest);
    return this.#alter((notes) => notes.map((note) => ({ ...note, volume })), { merge: "volume" });
  }

  copy = () => this.selected.length > 0 && (clipboard = this.selected);
  cut = () => this.copy() && this.remove();
  paste = () => this.#placeAt(clipboard, this.state.cursor.value);
  duplicate = () => this.#placeAt(this.selected, Math.max(0, ...this.selected.map(endOf)));

  async #placeAt(notes: Note[], time: number): Promise<void> {
    const [first] = notes;
    const voice = this.state.voice.value;
    if (!first || (first.voice === NOISE) !== (voice === NOISE)) return;
    await this.commit({ remove: [], place: notes.map((note) => ({ ...note, voice, start: note.start - first.start + time })) });
  }
}
