/** @import { Action } from "./dom.js" */
/** @import { Notice } from "./protocol.js" */
import { actionButton, element, fromTemplate } from "./dom.js";

/** A notice lies over the game, so a short one leaves soon. */
const SHOWN_MS = { least: 2000, perCharacter: 120, most: 8000 };
const MAX_SHOWN = 3;

/**
 * Shows a notice. An error stays until it is dismissed, and so does a warning too long to read in passing.
 * @param {Notice} notice
 * @param {Action} [action]
 */
export function notify({ level, text, ofBuild }, action) {
  const list = element("notices");
  const card = fromTemplate("notice");
  const [message, dismiss] = card.children;
  card.classList.add(level);
  if (ofBuild) card.classList.add("of-build");
  message.textContent = text;
  if (action) dismiss.before(actionButton(action));
  for (const button of card.querySelectorAll("button")) button.addEventListener("click", () => card.remove());
  const readingMs = action ? Infinity : SHOWN_MS.least + SHOWN_MS.perCharacter * text.length;
  const stays = level === "error" || (level === "warning" && readingMs > 1.5 * SHOWN_MS.most);
  if (!stays) setTimeout(() => card.remove(), Math.min(readingMs, SHOWN_MS.most));

  for (const old of [...list.children]) if (old.children[0].textContent === text) old.remove();
  if (list.childElementCount === MAX_SHOWN) (list.querySelector(".info, .warning") ?? list.children[0]).remove();
  list.append(card);
}

/** Takes away the problems of a build that another has replaced. */
export function withdrawBuildNotices() {
  for (const card of element("notices").querySelectorAll(".of-build")) card.remove();
}
