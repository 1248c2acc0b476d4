// What the page and the player say to each other. Every request gets one reply,
// in order. internal/host/player describes the same messages from the other side.

/**
 * The way to a player, be it another process or code in this page.
 * @typedef {object} Transport
 * @property {(listener: TransportListener) => void} open Connects, and again after a loss.
 * @property {(request: string) => void} send
 */

/**
 * @typedef {object} TransportListener
 * @property {() => void} opened
 * @property {(reply: ArrayBuffer) => void} received
 * @property {(why: "lost" | "replaced") => void} closed A replaced page must open again to play.
 * @property {(why: string) => void} broken There is no player, and will be none.
 */

/**
 * @typedef {{ x: number, y: number, buttons: number }} Pointer
 * @typedef {{ key: string } | { pads: number[] } | { pointer: Pointer }} Change
 * @typedef {{ volume: number, muted: boolean, monitor: boolean }} Settings
 * @typedef {{ level: "info" | "warning" | "error", text: string, ofBuild?: boolean }} Notice
 * @typedef {"playing" | "replaying" | "ended" | "failed" | "stopped"} GameState
 */

/**
 * @typedef {{ type: "hello" | "news" | "restart" | "takeOver" }
 *   | { type: "play", frames: number, audio: boolean, input: Change[] }
 *   | { type: "rewind", frames: number }
 *   | { type: "seek", frame: number }
 *   | { type: "picture", picture: string }
 *   | { type: "settings", settings: Settings }} Request
 */

/**
 * @typedef {object} Welcome
 * @property {string} title
 * @property {number} frameRate
 * @property {number} sampleRate
 * @property {number} aspect The shape of the machine's monitor.
 * @property {string} saves Where saved games are kept.
 * @property {Settings} settings
 * @property {boolean} resumed
 * @property {boolean} recording
 * @property {boolean} live Whether the game may be rebuilt, and then introduced again.
 * @property {string} shelf The address of the way back, or "".
 * @property {string} transcript The address of the game so far as a playtest, or "".
 * @property {Control[]} controls Empty unless keys stand in for the machine's pads.
 */

/** @typedef {{ label: string, port: number, button: number, keys: string[] }} Control */

/** @typedef {{ line: number, text: string }} Cue A line of a playtest. */

/**
 * @typedef {{ place: string, text: string, excerpt: string, hint: string }} BuildError
 * @typedef {{ count: number, errors?: BuildError[] }} BuildReport It may list fewer than count.
 */

/**
 * @typedef {object} DebugReport
 * @property {string} where The place where the game is stopped, or "" while it runs.
 * @property {string[]} pictures The machine's debug pictures.
 * @property {string} picture The one on show, or "" for the screen.
 */

/** @typedef {{ absence: string, slow: boolean }} LinkReport Why the other player is not there, or that they lag. */

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {Uint32Array} palette Laid out as the pixels of an ImageData. If it is empty, the pixels are RGBA.
 * @property {[top: number, end: number][]} bands The rows that changed.
 * @property {Uint8Array} pixels Those of the bands alone.
 */

/**
 * @typedef {object} Reply
 * @property {GameState} state
 * @property {string} [failure]
 * @property {string} [refused]
 * @property {Welcome} [welcome]
 * @property {Notice[]} [notices]
 * @property {BuildReport} [build] Present if it changed.
 * @property {DebugReport} [debug] Present for a game in the debugger.
 * @property {LinkReport} [link] Present for a game over a network.
 * @property {Cue} [cue] Present while a playtest runs.
 * @property {number} frame
 * @property {number} first
 * @property {number} last
 * @property {Int16Array} samples
 * @property {Picture} [picture] Present if it changed.
 * @property {string} [text] Present if it changed.
 */

/** The bits of a pad. */
export const Pad = Object.freeze({
  up: 1 << 0,
  down: 1 << 1,
  left: 1 << 2,
  right: 1 << 3,
  a: 1 << 4,
  b: 1 << 5,
  c: 1 << 6,
  x: 1 << 7,
  y: 1 << 8,
  z: 1 << 9,
  start: 1 << 10,
  select: 1 << 11,
});

/** The most frames that one request may move. */
export const MAX_FRAMES = 240;

const utf8 = new TextDecoder();

/**
 * @param {ArrayBuffer} data
 * @returns {Reply}
 */
export function decodeReply(data) {
  let offset = 4;
  /** @param {number} size */
  const take = (size) => data.slice(offset, (offset += size));

  const reply = JSON.parse(utf8.decode(take(new DataView(data).getUint32(0, true))));
  reply.samples = new Int16Array(take(reply.samples * 2));
  if (reply.picture) {
    reply.picture.palette = new Uint32Array(take(reply.picture.colors * 4));
    reply.picture.pixels = new Uint8Array(data, offset);
  }
  return reply;
}
