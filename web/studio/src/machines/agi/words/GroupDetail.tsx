import { useState } from "preact/hooks";
import { Icon, IconButton, Spacer, TextField } from "../../../ui";
import { counted } from "../../../ui/numbers";
import { Uses } from "../uses/Uses";
import type { Actions } from "./actions";
import { carry } from "./carry";
import { timesSpelled, titleOf, type Group } from "./model";

export function GroupDetail({ group, actions }: { group: Group; actions: Actions }) {
  const { usage } = actions;
  const [typed, setTyped] = useState("");
  const uses = (usage?.groups[group.number] ?? []).map((index) => usage!.saids[index]!);
  const add = async (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || !typed.trim()) return;
    // Otherwise the same key would answer a question that it raises.
    event.preventDefault();
    // The field is free at once for the next word, and gets this one back if it is refused.
    setTyped("");
    if (!(await actions.add(group, typed))) setTyped((next) => next || typed);
  };
  return (
    <section class="words-detail column">
      <header>
        <h2 class="clipped">{titleOf(group)}</h2>
        <span class="dim">group {group.number}</span>
        <Spacer />
        <IconButton icon="trash" title="Remove the group" onClick={() => actions.removeGroup(group)} />
      </header>
      <div class="words-synonyms">
        {group.role && <p class="dim">{group.role}</p>}
        {group.words.map(({ text, flaw }) => (
          <span
            class={`words-chip ${flaw ? "flawed" : ""} ${timesSpelled(usage, text) > 0 ? "spelled" : ""}`}
            data-word={text}
            title={timesSpelled(usage, text) > 0 ? "Logics call the group by this word" : "Drag onto another group to move it"}
            onPointerDown={(event) => carry(event, (to) => actions.move(group, text, to))}
          >
            {text}
            <button type="button" aria-label={`Remove ${text}`} onClick={() => actions.remove(group, text)}>
              <Icon name="close" />
            </button>
          </span>
        ))}
        {group.words.map(({ text, flaw }) => flaw && <p class="words-flaw">{`“${text}” never matches: ${flaw}.`}</p>)}
      </div>
      <div class="words-add">
        <TextField label="Add a synonym" placeholder="Add a synonym, and press Enter" value={typed} onChange={setTyped} onKeyDown={add} />
      </div>
      {(uses.length > 0 || !group.role) && usage && (
        <>
          <h3 class="heading uses-heading">Used in {counted(uses.length, "said test")}</h3>
          <Uses key={group.number} uses={uses} none={usage.partial ? "None was found, but some logics have errors." : "The parser knows these words, but no saved logic asks for them."} />
        </>
      )}
    </section>
  );
}
