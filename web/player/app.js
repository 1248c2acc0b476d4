/** @import { Shortcuts } from "./keyboard.js" */
/** @import { Reply, Transport, Welcome } from "./protocol.js" */
import { showBuild } from "./build.js";
import { showControls } from "./controls.js";
import { DebuggerPanel } from "./debugger.js";
import { Deck } from "./deck.js";
import { Display } from "./display.js";
import { element } from "./dom.js";
import { keepFocus } from "./focus.js";
import { toggleFullScreen, watchFullScreen } from "./fullscreen.js";
import { watchGamepads } from "./gamepad.js";
import { watchKeyboard } from "./keyboard.js";
import { KeyPanel } from "./keypanel.js";
import { Narrator } from "./narrator.js";
import { notify, withdrawBuildNotices } from "./notices.js";
import { Playtest } from "./playtest.js";
import { watchPointer } from "./pointer.js";
import { Session } from "./session.js";
import { SettingsControls } from "./settings.js";
import { Speaker } from "./speaker.js";
import { Status } from "./status.js";
import { watchTouch } from "./touch.js";
import { watchTyping } from "./typing.js";

/**
 * Joins the parts of the page to each other and to a player.
 * @param {Transport} transport
 */
export function start(transport) {
  /** @type {Welcome | undefined} */
  let game;
  const help = element("help", HTMLDialogElement);
  const session = new Session(transport, present, () => help.open);
  const display = new Display();
  const speaker = new Speaker(() => notify({ level: "warning", text: "Sound could not start. Reload to try again." }));
  const narrator = new Narrator();
  const playtest = new Playtest();
  const deck = new Deck(session);
  const status = new Status(session);
  const debuggerPanel = new DebuggerPanel(session);
  const settings = new SettingsControls(
    ({ volume, muted, monitor }) => {
      speaker.setVolume(muted ? 0 : volume);
      display.setAspect(monitor ? game?.aspect : undefined);
    },
    (chosen) => session.send({ type: "settings", settings: chosen }),
  );
  const pollGamepads = watchDevices(session, display, help);

  /** @param {Reply} reply */
  function present(reply) {
    if (reply.welcome) introduce((game = reply.welcome));
    if (reply.picture) display.show(reply.picture);
    if (reply.text !== undefined) narrator.show(reply.text);
    if (game) speaker.play(reply.samples, game.sampleRate * session.forwardSpeed);
    if (reply.build) showBuild(reply.build);
    if (reply.debug) debuggerPanel.show(reply.debug);
    document.body.classList.toggle("linked", reply.link !== undefined);
    playtest.show(reply.cue);
    if (reply.refused) notify({ level: "warning", text: `Phosphor: ${reply.refused}` });
    for (const notice of reply.notices ?? []) notify(notice);
  }

  /** @param {Welcome} welcome */
  function introduce(welcome) {
    document.title = `${welcome.title} · Phosphor`;
    element("title").textContent = welcome.title;
    element("saves").textContent = welcome.saves;
    element("recording").hidden = !welcome.recording;
    element("shelf", HTMLAnchorElement).href = welcome.shelf;
    element("shelf").hidden = !welcome.shelf;
    withdrawBuildNotices();
    showControls(welcome.controls);
    playtest.introduce(welcome);
    settings.update(welcome.settings);
    if (welcome.resumed) {
      notify({ level: "info", text: "Resumed where you left off." }, { label: "Start over", run: () => deck.startOver() });
    }
  }

  let lastRefresh = 0;
  /** @param {number} now */
  function refresh(now) {
    requestAnimationFrame(refresh);
    pollGamepads();
    session.tick((now - lastRefresh) / 1000, speaker.listening);
    lastRefresh = now;
    deck.render();
    status.render();
  }

  element("screenshot").addEventListener("click", () => {
    if (game) display.download(`${game.title} ${session.position.frame}.png`);
  });
  element("show-help").addEventListener("click", () => help.showModal());
  element("close-help").addEventListener("click", () => help.close());
  watchFullScreen();
  session.connect();
  requestAnimationFrame(refresh);
}

/**
 * @param {Session} session
 * @param {Display} display
 * @param {HTMLDialogElement} help
 * @returns {() => void} Polls the devices that send no events.
 */
function watchDevices(session, display, help) {
  const { input } = session;
  /** @param {boolean} held */
  const rewind = (held) => (session.rewinding = held && !session.link && !document.body.classList.contains("debugging"));
  /** @param {boolean} held */
  const hurry = (held) => (session.hurrying = held && !session.link);
  /** @type {(run: () => unknown) => (down: boolean) => void} */
  const onPress = (run) => (down) => down && run();
  const pause = onPress(() => (session.paused = !session.paused));
  /** @type {Shortcuts} No game types with these. */
  const shortcuts = new Map([
    ["alt+left", rewind],
    ["alt+right", hurry],
    ["alt+down", pause],
    ["pause", pause],
    ["alt+up", onPress(() => (help.open ? help.close() : help.showModal()))],
    ["alt+enter", onPress(toggleFullScreen)],
  ]);

  const field = element("keyboard", HTMLTextAreaElement);
  const panel = new KeyPanel(input);
  watchKeyboard(field, input, panel, shortcuts);
  watchTyping(field, input, panel);
  keepFocus(field, help);
  watchPointer(display, input);
  watchTouch(input);
  return watchGamepads(input, { rewind, hurry });
}
