import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { builds, open, playFrom, showPanel, useReply, useShortcuts, type Feature } from "../../../shell/api";
import { Button, Empty, Icon, IconButton, Spacer, TextField, Toolbar } from "../../../ui";
import { counted } from "../../../ui/numbers";
import { openUse } from "../uses/Uses";
import { Board } from "./Board";
import { Camera } from "./camera";
import { centreOf } from "./geometry";
import { titleOf, type Room, type RoomMap } from "./model";
import "./map.css";

const ZOOM_STEP = 1.3;
const PAN_STEP = 80;
const edgeIcons = ["M6 21V4h12v17M3 21h18M14 12v1", "up", "right", "down", "left"];
const edgeNames = ["a door or an event", "the top edge", "the right edge", "the bottom edge", "the left edge"];

// These outlive the tab, so that the map is as it was left after a visit to a room's logic.
const camera = new Camera();
const chosen = signal<number | undefined>(undefined);

const play = (room: Room) => playFrom({ room: String(room.number) });

function MapPanel() {
  const { value: map, error } = useReply<RoomMap>("map/read", {}, builds.value);
  const thumbnails = useReply<Record<number, string | null>>("map/thumbnails", {}, builds.value).value;
  const [search, setSearch] = useState("");
  const room = map?.rooms.find(({ number }) => number === chosen.value);
  const find = (text: string) => {
    setSearch(text);
    const sought = text.trim().toLowerCase();
    const found = map?.rooms.find((each) => String(each.number) === sought) ?? map?.rooms.find((each) => titleOf(each).toLowerCase().includes(sought));
    if (!sought || !found) return;
    chosen.value = found.number;
    camera.show(centreOf(found));
  };
  useShortcuts([
    { keys: "+", title: "Zoom in", group: "Map", run: () => camera.zoom(ZOOM_STEP) },
    { keys: "-", title: "Zoom out", group: "Map", run: () => camera.zoom(1 / ZOOM_STEP) },
    { keys: "0", title: "Show all rooms", group: "Map", run: () => camera.fit() },
    { keys: "ArrowLeft", title: "Pan left", group: "Map", run: () => camera.pan(PAN_STEP, 0) },
    { keys: "ArrowRight", title: "Pan right", group: "Map", run: () => camera.pan(-PAN_STEP, 0) },
    { keys: "ArrowUp", title: "Pan up", group: "Map", run: () => camera.pan(0, PAN_STEP) },
    { keys: "ArrowDown", title: "Pan down", group: "Map", run: () => camera.pan(0, -PAN_STEP) },
    { keys: "P", title: "Play from the chosen room", group: "Map", run: () => room && !room.missing && play(room) },
  ]);
  if (error) return <Empty icon="warning">{error.message}</Empty>;
  if (!map) return null;
  if (map.rooms.length === 0) return <Empty icon="map">{map.partial ? "The map needs logics that build. See Problems." : "Rooms appear here once a logic calls new.room."}</Empty>;
  return (
    <div class="map-panel column">
      <Toolbar label="Map">
        <TextField label="Find a room" placeholder="Find a room" value={search} onChange={find} />
        <Spacer />
        <IconButton icon="zoomOut" title="Zoom out" keys="-" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <Zoom />
        <IconButton icon="zoomIn" title="Zoom in" keys="+" onClick={() => camera.zoom(ZOOM_STEP)} />
        <IconButton icon="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" title="Show all rooms" keys="0" onClick={() => camera.fit()} />
      </Toolbar>
      <Board map={map} thumbnails={thumbnails ?? {}} camera={camera} chosen={room?.number} choose={(number) => (chosen.value = number)} />
      <div class="map-details">{room ? <Details map={map} room={room} /> : <p class="dim">Click a room to open it or to play from it. Drag to pan, and scroll to zoom.</p>}</div>
      <div class="facts">
        <span>{counted(map.rooms.length, "room")}</span>
        <span>{counted(map.exits.length, "exit")}</span>
        {map.partial && <span>Some logics have errors</span>}
        <Spacer />
        <span>★ from logic 0</span>
        <span class="map-key">edge</span>
        <span class="map-key door">door or event</span>
      </div>
    </div>
  );
}

const Zoom = () => <span class="map-zoom dim">{Math.round(camera.view.value.zoom * 100)}%</span>;

function Details({ map, room }: { map: RoomMap; room: Room }) {
  const exits = map.exits.filter(({ from }) => from === room.number);
  return (
    <>
      <header>
        <h2 class="clipped">{titleOf(room)}</h2>
        <span class="dim">logic {room.number}</span>
        <Spacer />
        <Button icon="code" disabled={!room.logic} onClick={() => open(room.logic)}>
          Logic
        </Button>
        <Button icon="picture" disabled={!room.picture} onClick={() => open(room.picture)}>
          Picture
        </Button>
        <Button icon="play" primary disabled={room.missing} onClick={() => play(room)}>
          Play from here
        </Button>
      </header>
      <div class="map-exits">
        {exits.length === 0 && <span class="dim">{room.missing ? "A new.room leads here, but the project has no such logic." : "No exit was found."}</span>}
        {exits.map(({ to, edge, use }) => (
          <button type="button" title={`By ${edgeNames[edge]}. Open the line`} onClick={() => openUse(use)}>
            <Icon name={edgeIcons[edge]!} />
            {titleOf(map.rooms.find(({ number }) => number === to)!)}
          </button>
        ))}
      </div>
    </>
  );
}

export const map: Feature = {
  panels: [{ id: "map", title: "Map of rooms", icon: "map", place: "main", component: MapPanel }],
  shortcuts: [{ keys: "Alt+M", title: "Map of rooms", group: "Map", run: () => showPanel("map") }],
};
