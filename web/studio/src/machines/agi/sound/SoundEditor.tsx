import { useEffect, useMemo } from "preact/hooks";
import { useKept, useShortcuts, type EditorProps } from "../../../shell/api";
import { Button, IconButton, NumberField, Select, Separator, Spacer, Toolbar } from "../../../ui";
import { useEditing } from "../../../editing/editing";
import { Unreadable } from "../../../editing/Unreadable";
import { counted } from "../../../ui/numbers";
import { exportAs, importMIDI } from "./files";
import { nameOf, VOICES, type Edit, type Model, type SoundEditing } from "./model";
import { PianoRoll, zoomed } from "./PianoRoll";
import { Playback } from "./playback";
import { Roll, RollState, TICK } from "./roll";
import "./sound.css";

const OCTAVE = 12;
const SNAPS = [
  ...[4, 8, 16, 32].map((value) => ({ value, title: `Snap 1/${value}` })),
  { value: 12, title: "Snap 1/8t" },
  { value: 24, title: "Snap 1/16t" },
  { value: TICK, title: "No snap" },
];
const icons = {
  start: "M6 5v14M19 5v14L9 12z",
  loop: "M17 3l3 3-3 3M4 12v-2a4 4 0 0 1 4-4h12M7 21l-3-3 3-3M20 12v2a4 4 0 0 1-4 4H4",
  heard: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
};

export function SoundEditor({ doc }: EditorProps) {
  const editing = useEditing<Model, Edit>(doc, "sound");
  if (editing.error.value) return <Unreadable doc={doc} error={editing.error.value} />;
  return editing.model.value ? <Desk key={doc.path} editing={editing} /> : null;
}

function Desk({ editing }: { editing: SoundEditing }) {
  const [state] = useKept(editing.doc, "roll", new RollState());
  const playback = useMemo(() => new Playback(editing), [editing]);
  const roll = useMemo(() => new Roll(editing, state, (note) => playback.playing.peek() || playback.audition(note)), [playback]);
  useEffect(() => () => playback.close(), [playback]);
  const { model } = roll;
  const playing = playback.playing.value;

  const togglePlay = () => (playback.playing.value ? playback.stop() : playback.play(state.cursor.value));
  const toggleLoop = () => (playback.looping.value = !playback.looping.value);
  const zoomBy = (direction: number) => () => (state.zoom.value = zoomed(state.zoom.value, direction));
  function rewind() {
    state.cursor.value = 0;
    if (playback.playing.value) playback.play(0);
  }

  useShortcuts(
    [
      { keys: "Space", title: "Play from the cursor, or stop", run: togglePlay },
      { keys: "Home", title: "Back to the start", run: rewind },
      { keys: "L", title: "Loop", run: toggleLoop },
      ...VOICES.map((title, voice) => ({ keys: String(voice + 1), title, run: () => roll.chooseVoice(voice) })),
      { keys: "M", title: "Mute the voice", run: () => playback.toggleMute(state.voice.value) },
      { keys: "Mod+A", title: "Select the voice's notes", run: () => roll.select(roll.notes) },
      { keys: "Escape", title: "Select none", run: () => roll.select([]) },
      { keys: "Delete", title: "Delete the notes", run: roll.remove },
      { keys: "Backspace", title: "Delete the notes", run: roll.remove },
      { keys: "Mod+C", title: "Copy", run: roll.copy },
      { keys: "Mod+X", title: "Cut", run: roll.cut },
      { keys: "Mod+V", title: "Paste at the cursor", run: roll.paste },
      { keys: "D", title: "Repeat the notes", run: roll.duplicate },
      { keys: "ArrowUp", title: "A semitone up", run: () => roll.transpose(1) },
      { keys: "ArrowDown", title: "A semitone down", run: () => roll.transpose(-1) },
      { keys: "Shift+ArrowUp", title: "An octave up", run: () => roll.transpose(OCTAVE) },
      { keys: "Shift+ArrowDown", title: "An octave down", run: () => roll.transpose(-OCTAVE) },
      { keys: "ArrowLeft", title: "Earlier", run: () => roll.nudge(-1) },
      { keys: "ArrowRight", title: "Later", run: () => roll.nudge(1) },
      { keys: "Shift+ArrowLeft", title: "Shorter", run: () => roll.stretch(-1) },
      { keys: "Shift+ArrowRight", title: "Longer", run: () => roll.stretch(1) },
      { keys: "[", title: "Softer", run: () => roll.setVolume(state.volume.value - 1) },
      { keys: "]", title: "Louder", run: () => roll.setVolume(state.volume.value + 1) },
      { keys: "+", title: "Zoom in", run: zoomBy(1) },
      { keys: "-", title: "Zoom out", run: zoomBy(-1) },
    ].map((shortcut) => ({ ...shortcut, group: "Sound" })),
  );

  return (
    <div class="sound-editor">
      <Toolbar label="Playback">
        <IconButton icon={icons.start} title="Back to the start" keys="Home" onClick={rewind} />
        <IconButton icon={playing ? "stop" : "play"} title={playing ? "Stop the sound" : "Play the sound"} keys="Space" pressed={playing} onClick={togglePlay} />
        <IconButton icon={icons.loop} title="Loop" keys="L" pressed={playback.looping.value} onClick={toggleLoop} />
        <Clock roll={roll} playback={playback} />
        <NumberField label="Tempo" value={model.tempo} min={model.tempos[0]} max={model.tempos[1]} onChange={(tempo) => editing.apply({ tempo })} />
        <Spacer />
        <Button icon="upload" title="Replace the notes with those of a MIDI file" onClick={() => importMIDI(editing)}>
          Import
        </Button>
        <Button icon="download" title="Download a MIDI file" onClick={() => exportAs(editing, "mid")}>
          MIDI
        </Button>
        <Button icon="download" title="Download a WAV file" onClick={() => exportAs(editing, "wav")}>
          WAV
        </Button>
      </Toolbar>
      <Toolbar label="Notes">
        <Voices roll={roll} playback={playback} />
        <Spacer />
        <NumberField label="Volume" value={state.volume.value} min={0} max={model.loudest} onChange={(volume) => roll.setVolume(volume)} />
        <Select label="Snap" value={state.snap.value} options={SNAPS} onChange={(snap) => (state.snap.value = snap)} />
        <Separator />
        <IconButton icon="zoomOut" title="Zoom out" keys="-" onClick={zoomBy(-1)} />
        <IconButton icon="zoomIn" title="Zoom in" keys="+" onClick={zoomBy(1)} />
      </Toolbar>
      <PianoRoll roll={roll} playback={playback} />
      <Facts roll={roll} />
    </div>
  );
}

function Voices({ roll, playback }: { roll: Roll; playback: Playback }) {
  return (
    <div class="sound-voices" role="group" aria-label="Voices">
      {VOICES.map((title, voice) => (
        <div class="sound-voice" style={{ "--voice": `var(--voice-${voice})` }}>
          <button type="button" title={`${title} (${voice + 1})`} aria-label={title} aria-pressed={voice === roll.state.voice.value} onClick={() => roll.chooseVoice(voice)}>
            {title.replace("Voice ", "")}
          </button>
          <IconButton icon={playback.muted.value[voice] ? icons.muted : icons.heard} title={`Mute ${title.toLowerCase()}`} pressed={playback.muted.value[voice]} onClick={() => playback.toggleMute(voice)} />
        </div>
      ))}
    </div>
  );
}

function Clock({ roll, playback }: { roll: Roll; playback: Playback }) {
  const time = (ticks: number) => {
    const tenths = Math.floor((10 * ticks) / roll.model.ticksPerSecond);
    return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
  };
  return (
    <span class="sound-clock" role="timer">
      {time(playback.position.value ?? roll.state.cursor.value)} <span class="dim">/ {time(roll.model.ticks)}</span>
    </span>
  );
}

function Facts({ roll }: { roll: Roll }) {
  const { model, selected } = roll;
  const [note] = selected;
  let subject = "Click to add a note · Shift+drag selects · Right button deletes";
  if (selected.length > 1) subject = `${selected.length} notes selected`;
  else if (note) subject = `${nameOf(model, note)} · ${+note.length.toFixed(1)} ticks · volume ${note.volume}`;
  return (
    <footer class="facts">
      <span class="clipped">{subject}</span>
      <Spacer />
      <span>{counted(model.notes.length, "note")}</span>
      <span>{model.bytes.toLocaleString("en")} bytes</span>
    </footer>
  );
}
