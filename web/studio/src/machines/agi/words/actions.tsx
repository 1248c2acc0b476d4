import { useState } from "preact/hooks";
import { ask, Dialog, showDialog, TextField } from "../../../ui";
import { counted } from "../../../ui/numbers";
import { groupWith, timesSpelled, titleOf, type Group, type Model, type Usage, type Words } from "./model";

/** The editor's changes. One that would break a logic asks first. */
export class Actions {
  constructor(
    readonly words: Words,
    readonly usage: Usage | undefined,
    readonly select: (group: number) => void,
  ) {}

  /** Adds what was typed. A word that another group has is offered as a move. */
  async add(group: Group, typed: string): Promise<boolean> {
    const word = typed.trim().toLowerCase();
    const holder = groupWith(this.words.model.peek()!, word);
    if (!holder || holder.number === group.number) return this.words.apply({ op: "add", group: group.number, word: typed });
    const question = `A word has one meaning, and this one is in group ${holder.number}, “${titleOf(holder)}”. ${this.#risk([word])}`;
    if (!(await ask(`Move “${word}” here?`, question, ["Move"]))) return false;
    return this.words.apply({ op: "move", group: holder.number, word, to: group.number });
  }

  async move(from: Group, word: string, to: number): Promise<void> {
    if (from.number === to || !(await this.#agreed("Move", [word]))) return;
    await this.words.apply({ op: "move", group: from.number, word, to }, { then: () => this.select(to) });
  }

  async remove(group: Group, word: string): Promise<void> {
    if (await this.#agreed("Remove", [word])) await this.words.apply({ op: "remove", group: group.number, word });
  }

  async removeGroup(group: Group): Promise<void> {
    const texts = group.words.map((word) => word.text);
    if (await this.#agreed("Remove", texts)) await this.words.apply({ op: "removeGroup", group: group.number });
  }

  newGroup(typed: string): Promise<boolean> {
    const known = new Set(this.words.model.peek()!.groups.map((group) => group.number));
    const then = (model: Model) => this.select(model.groups.find((group) => !known.has(group.number))!.number);
    return this.words.apply({ op: "newGroup", word: typed }, { then });
  }

  askForGroup(suggestion: string): void {
    showDialog((close) => <NewGroup suggestion={suggestion} onClose={close} add={(typed) => this.newGroup(typed)} />);
  }

  #risk(texts: string[]): string {
    const needed = texts.filter((text) => timesSpelled(this.usage, text) > 0);
    return needed.map((text) => `“${text}” is written in ${counted(timesSpelled(this.usage, text), "said test")}, which you will have to change.`).join(" ");
  }

  async #agreed(verb: string, texts: string[]): Promise<boolean> {
    const risk = this.#risk(texts);
    return !risk || (await ask(`${verb} a word that logics use?`, risk, [verb])) !== undefined;
  }
}

function NewGroup({ suggestion, onClose, add }: { suggestion: string; onClose: () => void; add: (typed: string) => unknown }) {
  const [typed, setTyped] = useState(suggestion);
  return (
    <Dialog title="New group" onClose={onClose} action={{ title: "Add", run: () => add(typed) }}>
      <p class="dim">Words that mean the same, with commas between them.</p>
      <TextField label="Words" placeholder="rope, cord, line" autofocus required value={typed} onChange={setTyped} />
    </Dialog>
  );
}
