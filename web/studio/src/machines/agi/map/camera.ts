import { computed, signal } from "@preact/signals";
import { clamp } from "../../../ui/numbers";
import type { Point } from "./geometry";

const MARGIN = 28;
const [MIN_ZOOM, MAX_ZOOM, MAX_FITTED_ZOOM] = [0.05, 3, 1.5];

interface View extends Point {
  zoom: number;
}

/** What part of the map is in sight. It shows all of it until the user moves it. */
export class Camera {
  readonly window = signal<Point>({ x: 0, y: 0 });
  readonly extent = signal<Point>({ x: 1, y: 1 });
  readonly #moved = signal<View | undefined>(undefined);

  readonly view = computed(() => this.#moved.value ?? this.#fitted());

  fit(): void {
    this.#moved.value = undefined;
  }

  pan(x: number, y: number): void {
    const view = this.view.peek();
    this.#moved.value = { ...view, x: view.x + x, y: view.y + y };
  }

  /** Zooms about a point of the window, by default its middle. */
  zoom(factor: number, about: Point = this.#middle()): void {
    const view = this.view.peek();
    const zoom = clamp(view.zoom * factor, MIN_ZOOM, MAX_ZOOM);
    const ratio = zoom / view.zoom;
    this.#moved.value = { zoom, x: about.x - (about.x - view.x) * ratio, y: about.y - (about.y - view.y) * ratio };
  }

  /** Brings a point of the map to the middle, near enough to read. */
  show({ x, y }: Point): void {
    const [zoom, middle] = [Math.max(this.view.peek().zoom, 0.75), this.#middle()];
    this.#moved.value = { zoom, x: middle.x - x * zoom, y: middle.y - y * zoom };
  }

  #middle(): Point {
    return { x: this.window.value.x / 2, y: this.window.value.y / 2 };
  }

  #fitted(): View {
    const [middle, extent] = [this.#middle(), this.extent.value];
    const zoom = clamp(2 * Math.min((middle.x - MARGIN) / extent.x, (middle.y - MARGIN) / extent.y), MIN_ZOOM, MAX_FITTED_ZOOM);
    return { zoom, x: middle.x - (extent.x * zoom) / 2, y: middle.y - (extent.y * zoom) / 2 };
  }
}
