/** @import { Change, Pointer } from "./protocol.js" */
import { notify } from "./notices.js";

/** With this many changes, a request stays well below the player's size limit. */
const CHANGES_PER_REQUEST = 256;
const LONGEST_PASTE = 1000;

/** Gathers what every device does into one ordered list of changes. */
export class Input {
  /** @type {Change[]} */
  #changes = [];
  /** The last change, if it only moved the pointer. @type {Change | undefined} */
  #move;
  /** @type {Set<string>} */
  #keys = new Set();
  /** What each device holds on the two pads. @type {Map<string, number[]>} */
  #devices = new Map();
  #pads = [0, 0];
  /** @type {Pointer} */
  #pointer = { x: 0, y: 0, buttons: 0 };
  #wanted;

  /** @param {() => boolean} wanted Whether the game takes input just now. */
  constructor(wanted) {
    this.#wanted = wanted;
  }

  /** While the game takes no input, all is let go and nothing piles up. */
  update() {
    if (!this.#wanted()) this.releaseAll();
    this.#combinePads();
  }

  /** @param {string} key A name such as "a", "f5" or "alt+z". */
  press(key) {
    if (!this.#wanted()) return;
    this.#changes.push({ key: `${this.#keys.has(key) ? "repeat" : "press"} ${key}` });
    this.#keys.add(key);
  }

  /** @param {string} key */
  release(key) {
    if (this.#keys.delete(key)) this.#changes.push({ key: `release ${key}` });
  }

  /** @param {string} key */
  tap(key) {
    this.press(key);
    this.release(key);
  }

  /** @param {string} text */
  type(text) {
    const characters = [...text];
    if (characters.length > LONGEST_PASTE) {
      notify({ level: "warning", text: `Nothing was pasted: the limit is ${LONGEST_PASTE} characters at a time.` });
      return;
    }
    for (const character of characters) {
      if (character === "\n") this.tap("enter");
      else if (isCharacter(character)) this.tap(character);
    }
  }

  /**
   * @param {string} device
   * @param {number[]} pads
   */
  holdPads(device, pads) {
    this.#devices.set(device, pads);
    this.#combinePads();
  }

  /** @param {Pointer} pointer */
  point(pointer) {
    if (pointer.buttons && !this.#wanted()) return;
    const change = { pointer };
    const onlyMoved = pointer.buttons === this.#pointer.buttons;
    if (onlyMoved && this.#move && this.#move === this.#changes.at(-1)) this.#changes.pop();
    this.#changes.push(change);
    this.#move = onlyMoved ? change : undefined;
    this.#pointer = pointer;
  }

  releaseAll() {
    for (const key of this.#keys) this.release(key);
    if (this.#pointer.buttons) this.point({ ...this.#pointer, buttons: 0 });
  }

  /** Starts over with a player that knows of nothing held. */
  reset() {
    this.releaseAll();
    this.#pads = [0, 0];
    this.#changes = [];
  }

  take() {
    return this.#changes.splice(0, CHANGES_PER_REQUEST);
  }

  #combinePads() {
    const held = this.#wanted() ? [...this.#devices.values()] : [];
    const pads = this.#pads.map((_, i) => held.reduce((all, device) => all | (device[i] ?? 0), 0));
    if (pads.some((pad, i) => pad !== this.#pads[i])) this.#changes.push({ pads });
    this.#pads = pads;
  }
}

/**
 * Reports whether text is one visible character or a space.
 * @param {string} text
 */
export function isCharacter(text) {
  return /^[^\p{C}\p{Zl}\p{Zp}\uFFFD]$/u.test(text);
}
