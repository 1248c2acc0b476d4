// The table of snakes, in which fighters are picked.

import { downloadData, element, fromTemplate } from "../player/dom.js";
import { pass, send } from "./api.js";
import { attempt } from "./notice.js";

/** @typedef {import("./api.js").Rung} Rung */

/** @type {Set<number>} */
export const picked = new Set();

/**
 * @param {Element} parent
 * @param {string} selector
 */
const part = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * @param {Rung[]} rungs
 * @param {() => Promise<void>} refresh
 */
export function showLadder(rungs, refresh) {
  for (const id of picked) if (!rungs.some((rung) => rung.id === id)) picked.delete(id);
  const focused = document.activeElement?.id;
  const rank = (/** @type {Rung} */ rung) => 1 + rungs.findIndex((other) => other.rating === rung.rating);
  element("ladder").replaceChildren(...rungs.map((rung) => row(rung, rank(rung), refresh)));
  if (focused?.startsWith("rung-")) document.getElementById(focused)?.focus({ preventScroll: true });
  showPicks();
}

function showPicks() {
  const isFight = picked.size >= 2 && picked.size <= 4;
  element("fight", HTMLButtonElement).disabled = !isFight || !pass();
  element("advice").textContent = !pass() ? "Sign in to start a fight" : isFight ? "" : "Pick two to four snakes";
}

/**
 * @param {Rung} rung
 * @param {number} rank
 * @param {() => Promise<void>} refresh
 */
function row(rung, rank, refresh) {
  const { id, name, owner, motto } = rung;
  const counts = [rung.wins, rung.draws, rung.losses];
  const standing = counts.some((count) => count > 0)
    ? { rank: `${rank}`, rating: `${rung.rating}`, margin: `±${rung.margin}`, tally: counts.join(" · ") }
    : { rank: "", rating: "", margin: "fighting…", tally: "" };
  const line = fromTemplate("rung", { name, owner, motto, ...standing });
  line.classList.toggle("mine", owner === pass()?.name);
  part(line, ".snake").style.setProperty("--colour", rung.colour);
  part(line, ".snake").title = `${name}\n${motto}`;
  counts.forEach((count, i) => (part(line, `.record :nth-child(${i + 1})`).style.flexGrow = `${count}`));

  const box = Object.assign(part(line, "input"), { id: `rung-${id}`, ariaLabel: `Pick ${name}`, checked: picked.has(id) });
  box.addEventListener("change", () => {
    if (!picked.delete(id)) picked.add(id);
    showPicks();
  });
  part(line, ".snake").addEventListener("click", () => box.click());
  part(line, ".get").addEventListener("click", () => attempt(() => save(rung)));
  part(line, ".withdraw").addEventListener("click", () => {
    if (confirm(`Withdraw ${name}? You cannot download it afterwards.`)) attempt(() => send("DELETE", `snakes/${id}`).then(refresh));
  });
  return line;
}

/** @param {Rung} rung */
async function save({ id, name }) {
  const text = await (await send("GET", `snakes/${id}`)).blob();
  // As text/plain, a browser would add .txt to the name.
  downloadData(`${name}.snake`, text);
}
