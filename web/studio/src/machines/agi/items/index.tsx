import { useLayoutEffect, useRef } from "preact/hooks";
import { builds, useKept, useReply, useShortcuts, type EditorProps, type Feature } from "../../../shell/api";
import { ask, Button, Empty, IconButton, Select, Spacer, TextField, Toolbar } from "../../../ui";
import { useEditing } from "../../../editing/editing";
import { Unreadable } from "../../../editing/Unreadable";
import { counted } from "../../../ui/numbers";
import { titleOf, type Room, type RoomMap } from "../map/model";
import { UseCount, Uses, type Use } from "../uses/Uses";
import "./items.css";

interface Item {
  number: number;
  name: string;
  identifier: string;
  room: number;
}

interface Model {
  items: Item[];
}

type Edit = { op: "add" | "set" | "remove" } & Partial<Item>;

interface Usage {
  items: Record<number, Use[] | undefined>;
  partial: boolean;
}

const [NOWHERE, CARRIED] = [0, 255];

function placesFor(item: Item, rooms: readonly Room[]) {
  const places = [
    { value: NOWHERE, title: "Nowhere" },
    { value: CARRIED, title: "Carried" },
    ...rooms.filter(({ number }) => number !== CARRIED).map((room) => ({ value: room.number, title: room.name ? `${room.name} (${room.number})` : titleOf(room) })),
  ];
  return places.some(({ value }) => value === item.room) ? places : [...places, { value: item.room, title: `Room ${item.room}` }];
}

function ItemsEditor({ doc }: EditorProps) {
  const editing = useEditing<Model, Edit>(doc, "items");
  const usage = useReply<Usage>("items/usage", {}, builds.value).value;
  const rooms = useReply<RoomMap>("map/read", {}, builds.value).value?.rooms ?? [];
  const [search, setSearch] = useKept(doc, "search", "");
  const [chosen, setChosen] = useKept(doc, "item", -1);
  const fresh = useRef<number>(undefined);
  const items = editing.model.value?.items;
  const usesOf = (item: Item) => usage?.items[item.number] ?? [];

  const add = () => {
    const known = new Set(items?.map(({ number }) => number));
    const then = (model: Model) => {
      fresh.current = model.items.find(({ number }) => !known.has(number))?.number;
      setSearch("");
    };
    return editing.apply({ op: "add", name: "New item" }, { then });
  };
  const remove = async (item: Item) => {
    const { length } = usesOf(item);
    const question = `Logics use it in ${counted(length, "place")}, which you will have to change. The other items keep their numbers.`;
    if (length === 0 || (await ask(`Remove “${item.name}”?`, question, ["Remove"]))) await editing.apply({ op: "remove", number: item.number });
  };
  useLayoutEffect(() => {
    const name = document.querySelector<HTMLInputElement>(`.items-row[data-item="${fresh.current}"] input`);
    if (!name) return;
    fresh.current = undefined;
    name.focus();
    name.select();
  });
  useShortcuts([{ keys: "N", title: "New item", group: "Items", run: add }]);

  if (editing.error.value) return <Unreadable doc={doc} error={editing.error.value} />;
  if (!items) return null;
  const sought = search.trim().toLowerCase();
  const listed = items.filter((item) => `${item.number} ${item.name} ${item.identifier}`.toLowerCase().includes(sought));
  const current = listed.find(({ number }) => number === chosen) ?? listed[0];
  return (
    <div class="items-editor column">
      <Toolbar label="Items">
        <TextField label="Search" placeholder="Search items" value={search} onChange={setSearch} />
        <Spacer />
        <Button icon="plus" onClick={add}>
          New item
        </Button>
      </Toolbar>
      {current ? (
        <>
          <div class="items-table">
            <div class="items-head heading">
              {["No.", "Name", "In logics", "Starts", "Uses"].map((title) => (
                <span>{title}</span>
              ))}
            </div>
            {listed.map((item) => {
              const { number } = item;
              const set = (change: Partial<Item>, merge?: unknown) => editing.apply({ op: "set", number, ...change }, { merge });
              return (
                <div key={number} class="items-row" data-item={number} aria-current={item === current} onPointerDown={() => setChosen(number)} onFocusIn={() => setChosen(number)}>
                  <span class="items-number">{number}</span>
                  <Cell label="Name" value={item.name} commit={(name, visit) => set({ name }, visit)} />
                  <label class="items-identifier">
                    item.
                    <Cell label="Identifier" value={item.identifier} commit={(identifier, visit) => set({ identifier }, visit)} />
                  </label>
                  <Select label="Starting room" value={item.room} options={placesFor(item, item === current ? rooms : rooms.filter((room) => room.number === item.room))} onChange={(room) => set({ room })} />
                  <span>
                    <UseCount count={usesOf(item).length} sure={usage?.partial === false} />
                  </span>
                  <IconButton icon="trash" title={`Remove ${item.name}`} onClick={() => remove(item)} />
                </div>
              );
            })}
          </div>
          <section class="items-uses column">
            <h3 class="heading uses-heading clipped">
              {current.name}: used in {counted(usesOf(current).length, "place")}
            </h3>
            <Uses key={current.number} uses={usesOf(current).map((use) => ({ ...use, text: use.source }))} none={usage?.partial ? "None was found, but some logics have errors." : "No saved logic names it, though one may work out its number."} />
          </section>
        </>
      ) : (
        <Empty icon="item">{sought ? `No item has “${search.trim()}”.` : "The game has nothing to carry yet."}</Empty>
      )}
      <div class="facts">{counted(items.length, "item")}</div>
    </div>
  );
}

/** A text whose every keystroke is an edit, so that saving misses none. Those of one visit undo as one. */
function Cell({ label, value, commit }: { label: string; value: string; commit: (value: string, visit: unknown) => Promise<boolean> }) {
  const input = useRef<HTMLInputElement>(null);
  const state = useRef({ value, visit: {}, waiting: 0 }).current;
  state.value = value;
  const follow = () => {
    if (input.current && state.waiting === 0 && input.current.value !== state.value) input.current.value = state.value;
  };
  useLayoutEffect(follow, [value]);
  const type = async (text: string) => {
    state.waiting++;
    await commit(text, state.visit);
    state.waiting--;
  };
  const leave = () => {
    state.visit = {};
    // A text that was refused, such as another item's identifier, gives way to the last that was not.
    follow();
  };
  return <input ref={input} class="field" aria-label={label} spellcheck={false} onInput={(event) => type(event.currentTarget.value)} onBlur={leave} onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()} />;
}

export const items: Feature = { editors: [{ id: "items", title: "Items", icon: "item", matches: /^items\.txt$/i, component: ItemsEditor }] };
