/**
 * Finds an element that the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * Copies a template's element, and fills those inside it that have the given classes.
 * @param {string} id
 * @param {Record<string, string>} [texts]
 */
export function fromTemplate(id, texts = {}) {
  const copy = document.importNode(element(id, HTMLTemplateElement).content.children[0], true);
  for (const [name, text] of Object.entries(texts)) copy.querySelector(`.${name}`)?.replaceChildren(text);
  return copy;
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {string} address
 */
export function download(name, address) {
  Object.assign(document.createElement("a"), { download: name, href: address }).click();
}

const DOWNLOAD_START_MS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} data
 */
export function downloadData(name, data) {
  // As plain text, a browser would add ".txt" to the name.
  const address = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  download(name, address);
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_START_MS);
}

/** @typedef {{ label: string, run: () => void }} Action */

/** @param {Action} action */
export function actionButton({ label, run }) {
  const button = document.createElement("button");
  button.className = "action";
  button.textContent = label;
  button.addEventListener("click", run);
  return button;
}

/**
 * Writes only a change, since screen readers repeat whatever is written.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Follows a button that acts for as long as a pointer or a key holds it.
 * @param {HTMLElement} button
 * @param {(held: boolean) => void} changed
 */
export function whileHeld(button, changed) {
  /** @param {boolean} held */
  const set = (held) => {
    if (button.classList.contains("held") === held) return;
    button.classList.toggle("held", held);
    changed(held);
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key === " " || event.key === "Enter") set(event.type === "keydown");
  };
  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    set(true);
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) button.addEventListener(type, () => set(false));
  button.addEventListener("keydown", onKey);
  button.addEventListener("keyup", onKey);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  window.addEventListener("blur", () => set(false));
}
