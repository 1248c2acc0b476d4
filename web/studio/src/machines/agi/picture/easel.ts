import { batch, computed, effect, signal } from "@preact/signals";
import { call, Channel, type Document } from "../../../shell/api";
import { clamp } from "../../../ui/numbers";
import { linesOf, OFF, sceneOf, type Inks, type Operation, type Point, type Reply, type Scene, type Setup, type Span, type StrokeTool } from "./protocol";

export type Tool = StrokeTool | "select" | "sample" | "hero";
export type Plane = "visual" | "priority" | "both";

/** The state of one picture's editor, and its talk with the server. */
export class Easel {
  readonly tool = signal<Tool>("line");
  readonly inks = signal<Inks>({ colour: 0, priority: OFF, pen: { size: 2, square: false, spatter: false } });
  readonly plane = signal<Plane>("visual");
  readonly zoom = signal<number | undefined>(undefined);
  readonly showsBands = signal(false);
  /** Whether the lines after the cursor are drawn too. */
  readonly whole = signal(false);
  readonly reference = signal<{ url: string; fit: string; opacity: number } | undefined>(undefined);
  /** Where the pointer was when the scene last caught up with it. */
  readonly pointer = signal<Point | undefined>(undefined);
  /** The other end of the selection, if it is more than the cursor's line. */
  readonly anchor = signal<number | undefined>(undefined);
  /** The line that is being typed over. */
  readonly typing = signal<number | undefined>(undefined);
  /** An operation that is shown but not yet done. */
  readonly preview = signal<Operation | undefined>(undefined);
  readonly previewing = computed(() => this.preview.value !== undefined);
  /** The row that the room's logic keeps the hero below. */
  readonly horizon = signal<number | undefined>(undefined);
  readonly heroView = signal<string | undefined>(undefined);
  readonly heroFigure = signal<unknown>(undefined);
  readonly scene = signal<Scene | undefined>(undefined);
  /** Why the scene is out of date, if it is. */
  readonly fault = signal("");

  readonly lines = computed(() => linesOf(this.doc.text.value));
  /** Counting from the end keeps the cursor in place when a stroke is undone. */
  readonly #linesAfterCursor = signal(0);
  readonly cursor = computed(() => Math.max(0, this.lines.value.length - this.#linesAfterCursor.value));
  readonly selection = computed<Span>(() => {
    const ends = [this.cursor.value, Math.min(this.anchor.value ?? this.cursor.value, this.lines.value.length)];
    return { first: Math.max(1, Math.min(...ends)), last: Math.max(...ends) };
  });

  readonly #heroGoal = signal<Point>([0, 0]);
  #heroAt: Point = [0, 0];
  #pointerAt: Point | undefined;
  readonly #scenes = new Channel<Reply>("picture/scene");
  #following = false;
  #asking = false;
  #stale = false;

  constructor(
    readonly doc: Document,
    public setup: Setup,
  ) {
    this.placeHero([setup.width >> 1, (setup.height * 7) >> 3]);
  }

  /** Keeps the scene up to date, until the function that it returns is called. */
  follow(): () => void {
    this.#following = true;
    const stop = effect(() => {
      this.#request(); // reading it subscribes to all that it depends on
      this.#stale = true;
      if (!this.#asking) void this.#refresh();
    });
    return () => {
      stop();
      this.#following = false;
      if (!this.#asking) this.#scenes.close();
    };
  }

  /** Tells `moved` if the pointer is on another pixel. A scene that it asks for is awaited, so that one frame shows both. */
  pointAt(at: Point | undefined, moved?: () => unknown): void {
    if (String(at) === String(this.#pointerAt)) return;
    this.#pointerAt = at;
    moved?.();
    if (!this.#asking) this.pointer.value = at;
  }

  goTo(line: number, { extend = false } = {}): void {
    const { length } = this.lines.peek();
    batch(() => {
      this.anchor.value = extend ? (this.anchor.peek() ?? this.cursor.peek()) : undefined;
      this.#linesAfterCursor.value = length - clamp(line, 0, length);
    });
  }

  /** Does an operation after those before it. It is dropped if the text changes meanwhile, as on disk. */
  apply(operation: Operation): Promise<void> {
    const preview = this.preview.peek();
    const endPreview = () => {
      if (this.preview.peek() === preview) this.preview.value = undefined;
    };
    const done = this.doc.queue(async () => {
      const place = this.#place();
      const reply = await call<Reply>("picture/scene", { ...place, ...operation });
      if (this.doc.text.peek() !== place.text) return;
      batch(() => {
        this.doc.edit(reply.text ?? place.text);
        this.goTo(reply.cursor);
        endPreview();
      });
    });
    return done.finally(endPreview);
  }

  /** Takes the selected lines to just after another. */
  async moveSelection(after: number): Promise<void> {
    const { first, last } = this.selection.peek();
    await this.apply({ move: { first, last, after } });
    this.anchor.value = this.cursor.peek() - (last - first);
  }

  setInks(change: Partial<Inks>): void {
    this.inks.value = { ...this.inks.peek(), ...change };
    const { colour, priority } = this.inks.peek();
    const isUnseen = this.plane.peek() === "visual" ? colour === OFF && priority !== OFF : priority === OFF && colour !== OFF;
    if (isUnseen) this.plane.value = "both";
  }

  setPen(change: Partial<Inks["pen"]>): void {
    const pen = { ...this.inks.peek().pen, ...change };
    this.setInks({ pen: { ...pen, size: clamp(pen.size, 0, this.setup.maxPen) } });
  }

  placeHero(at: Point): void {
    this.#heroAt = this.#heroGoal.value = at;
  }

  walkHero(goal: Point): void {
    this.#heroGoal.value = goal;
  }

  #place() {
    return { text: this.doc.text.value, style: this.setup.style, cursor: this.cursor.value, whole: this.whole.value };
  }

  #request() {
    const figure = this.heroFigure.value;
    const hero = figure ? { figure, from: this.#heroAt, goal: this.#heroGoal.value, horizon: this.horizon.value } : undefined;
    return { ...this.#place(), ...this.preview.value, hero };
  }

  /** Has one request out at a time, so a fast pointer skips scenes instead of queueing them. */
  async #refresh(): Promise<void> {
    this.#asking = true;
    while (this.#stale) {
      this.#stale = false;
      const request = this.#request();
      const lines = this.lines.peek();
      try {
        const reply = await this.#scenes.call(request);
        if (reply.hero && request.hero?.from === this.#heroAt) this.#heroAt = reply.hero.at;
        this.scene.value = sceneOf(reply, lines);
        this.fault.value = "";
      } catch (error) {
        this.fault.value = (error as Error).message;
      }
      this.pointer.value = this.#pointerAt;
    }
    this.#asking = false;
    if (!this.#following) this.#scenes.close();
  }
}
