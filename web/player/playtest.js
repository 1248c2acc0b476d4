/** @import { Cue, Welcome } from "./protocol.js" */
import { downloadData, element, setText } from "./dom.js";
import { notify } from "./notices.js";

/** Shows the line of a running playtest, and offers the game so far as one. */
export class Playtest {
  #button = element("transcribe", HTMLButtonElement);
  #cue = element("cue");
  #address = "";
  #title = "";

  constructor() {
    this.#button.addEventListener("click", () => this.#download());
  }

  /** @param {Welcome} welcome */
  introduce({ transcript, title }) {
    this.#address = transcript;
    this.#title = title;
    this.#button.hidden = !transcript;
  }

  /** @param {Cue | undefined} cue */
  show(cue) {
    this.#cue.hidden = !cue;
    setText(element("cue-line"), String(cue?.line ?? ""));
    setText(element("cue-text"), cue?.text ?? "");
  }

  async #download() {
    try {
      const response = await fetch(this.#address);
      if (!response.ok) throw new Error(await response.text());
      /** @type {{ text: string, caveat: string }} */
      const { text, caveat } = await response.json();
      downloadData(`${this.#title}.play`, text);
      // An error stays until it is dismissed, and this needs reading.
      if (caveat) notify({ level: "error", text: caveat });
    } catch (error) {
      notify({ level: "error", text: `The playtest could not be made. ${error}` });
    }
  }
}
