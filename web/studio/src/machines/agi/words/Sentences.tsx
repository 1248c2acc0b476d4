import { useEffect, useState } from "preact/hooks";
import { builds, call, open, useKept, useReply } from "../../../shell/api";
import { Button, Empty, IconButton, Segmented, Spacer, TextField, Toolbar, VirtualList } from "../../../ui";
import { counted } from "../../../ui/numbers";
import { Uses, type Use } from "../uses/Uses";
import type { Actions } from "./actions";
import { titleOf, type Group } from "./model";

const POLL_MS = 1500;

interface Parsed {
  words: { text: string; group: number }[];
  unknown: string;
  takers: Use[];
}

interface Miss {
  text: string;
  place: number;
  count: number;
  room: string;
  logic: string;
  unknown: string;
  fits: boolean;
}

interface Props {
  actions: Actions;
  /** The chosen group, which an unknown word may join. */
  group: Group | undefined;
}

/** What the parser makes of sentences: one that the author tries, and those that players typed in vain. */
export function Sentences({ actions, group }: Props) {
  const { doc, file } = actions.words;
  const [showMisses, setShowMisses] = useKept(doc, "showMisses", false);
  const [sentence, setSentence] = useKept(doc, "sentence", "");
  const [round, setRound] = useState(0);
  const refresh = () => setRound((n) => n + 1);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const { value: misses = [], error } = useReply<Miss[]>("words/misses", file, round);
  const unsolved = misses.filter((miss) => !miss.fits).length;
  const tryOut = (text: string) => {
    setSentence(text);
    setShowMisses(false);
  };
  const options = [
    { value: false, title: "Try a sentence" },
    { value: true, title: unsolved > 0 ? `Not understood (${unsolved})` : "Not understood" },
  ];
  return (
    <section class="words-sentences column">
      <Toolbar label="Sentences">
        <Segmented label="Sentences" value={showMisses} options={options} onChange={setShowMisses} />
        {!showMisses && <TextField label="Sentence" placeholder="Type as a player would" value={sentence} onChange={setSentence} />}
      </Toolbar>
      {!showMisses ? (
        <Trial actions={actions} group={group} sentence={sentence} />
      ) : error || misses.length === 0 ? (
        <Empty icon="words">{error?.message ?? "Play the game. Each sentence that it does not understand is listed here."}</Empty>
      ) : (
        <VirtualList items={misses} rowHeight={34}>
          {(miss) => (
            <div class="row words-miss">
              <span class="use-count">{miss.count}×</span>
              <button type="button" class="clipped words-typed" title="Try this sentence" onClick={() => tryOut(miss.text)}>
                {miss.text}
              </button>
              <button type="button" class="dim" title="Open the room's logic" disabled={!miss.logic} onClick={() => open(miss.logic)}>
                {miss.room || `room ${miss.place}`}
              </button>
              <Spacer />
              {miss.unknown ? <Teach word={miss.unknown} actions={actions} group={group} /> : <span class={miss.fits ? "words-fits" : "dim"}>{miss.fits ? "A said test fits" : "No said test fits"}</span>}
              <IconButton icon="close" title="Forget" onClick={() => call("words/forget", { text: miss.text, place: miss.place }).then(refresh)} />
            </div>
          )}
        </VirtualList>
      )}
    </section>
  );
}

function Trial({ actions, group, sentence }: Props & { sentence: string }) {
  const { value, error } = useReply<Parsed>("words/parse", { ...actions.words.file, sentence }, builds.value);
  if (error) return <Empty icon="warning">{error.message}</Empty>;
  if (!value || !sentence.trim()) return <Empty icon="words">See which words the parser finds, and which said tests would take them.</Empty>;
  return (
    <>
      <div class="words-parsed">
        {value.words.map((word) => (
          <button type="button" class="words-chip" title="Show its group" onClick={() => actions.select(word.group)}>
            {word.text} <small>{word.group}</small>
          </button>
        ))}
        {value.unknown && (
          <>
            <span class="words-chip flawed">
              {value.unknown} <small>unknown</small>
            </span>
            <Spacer />
            <Teach word={value.unknown} actions={actions} group={group} />
          </>
        )}
        {value.words.length === 0 && !value.unknown && <span class="dim">The parser drops all of these words.</span>}
      </div>
      <h3 class="heading uses-heading">Fits {counted(value.takers.length, "said test")}</h3>
      <Uses uses={value.takers} none="No saved logic has an answer to it." />
    </>
  );
}

function Teach({ word, actions, group }: Props & { word: string }) {
  return (
    <>
      {group && (
        <Button icon="plus" title="Make it a synonym in the chosen group" onClick={() => actions.add(group, word)}>
          <span>
            <b>{word}</b> means <b>{titleOf(group)}</b>
          </span>
        </Button>
      )}
      <Button title={`Give “${word}” a group of its own`} onClick={() => actions.newGroup(word)}>
        New group
      </Button>
    </>
  );
}
