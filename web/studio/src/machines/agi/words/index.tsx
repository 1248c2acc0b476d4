import { useMemo } from "preact/hooks";
import { builds, useKept, useReply, useShortcuts, type EditorProps, type Feature } from "../../../shell/api";
import { Button, Empty, Icon, Segmented, Spacer, TextField, Toolbar, VirtualList } from "../../../ui";
import { useEditing } from "../../../editing/editing";
import { Unreadable } from "../../../editing/Unreadable";
import { clamp, counted } from "../../../ui/numbers";
import { UseCount } from "../uses/Uses";
import { Actions } from "./actions";
import { GroupDetail } from "./GroupDetail";
import { groupWith, type Edit, type Group, type Model, type Usage } from "./model";
import { Sentences } from "./Sentences";
import "./words.css";

type Filter = "all" | "unused" | "flawed";

const isFlawed = (group: Group) => group.words.some((word) => word.flaw);

function WordsEditor({ doc }: EditorProps) {
  const words = useEditing<Model, Edit>(doc, "words");
  const usage = useReply<Usage>("words/usage", {}, builds.value).value;
  const [search, setSearch] = useKept(doc, "search", "");
  const [filter, setFilter] = useKept<Filter>(doc, "filter", "all");
  const [chosen, setChosen] = useKept(doc, "group", -1);
  const model = words.model.value;
  const sought = search.trim().toLowerCase();
  const lists = useMemo(() => {
    const all = (model?.groups ?? []).filter((group) => String(group.number) === sought || group.words.some((word) => word.text.includes(sought)));
    return { all, unused: all.filter((group) => usage?.partial === false && !group.role && !usage.groups[group.number]), flawed: all.filter(isFlawed) };
  }, [model, usage, sought]);
  const listed = lists[filter];
  const group = listed.find(({ number }) => number === chosen) ?? listed.find(({ role }) => !role) ?? listed[0];
  const at = listed.indexOf(group!);

  const actions = new Actions(words, usage, (number) => {
    if (!listed.some((other) => other.number === number)) {
      setSearch("");
      setFilter("all");
    }
    setChosen(number);
  });
  const step = (by: number) => setChosen(listed[clamp(at + by, 0, listed.length - 1)]?.number ?? chosen);
  const find = (text: string) => {
    setSearch(text);
    setChosen((model && groupWith(model, text.trim().toLowerCase())?.number) ?? chosen);
  };
  const newGroup = () => actions.askForGroup(lists.all.length === 0 ? search : "");
  useShortcuts([
    { keys: "/", title: "Search", group: "Words", run: () => document.querySelector<HTMLElement>(".words-editor .toolbar input")?.focus() },
    { keys: "N", title: "New group", group: "Words", run: newGroup },
    { keys: "ArrowUp", title: "Previous group", group: "Words", run: () => step(-1) },
    { keys: "ArrowDown", title: "Next group", group: "Words", run: () => step(1) },
  ]);

  if (words.error.value) return <Unreadable doc={doc} error={words.error.value} />;
  if (!model) return null;
  const filters = [
    { value: "all" as const, title: "All" },
    { value: "unused" as const, title: `Unused (${lists.unused.length})` },
    { value: "flawed" as const, title: `Never match (${lists.flawed.length})` },
  ];
  return (
    <div class="words-editor column">
      <Toolbar label="Words">
        <TextField label="Search" placeholder="Search words" value={search} onChange={find} />
        <Segmented label="Show" value={filter} options={filters} onChange={setFilter} />
        <Spacer />
        <Button icon="plus" onClick={newGroup}>
          New group
        </Button>
      </Toolbar>
      {group ? (
        <div class="words-groups">
          <VirtualList items={listed} rowHeight={28} reveal={at}>
            {(each) => (
              <button type="button" class="row words-group" data-group={each.number} aria-selected={each === group} onClick={() => setChosen(each.number)}>
                <span class="words-number">{each.number}</span>
                <span class="clipped dim">
                  {each.words.map(({ text }, index) => (
                    <>
                      {index > 0 && ", "}
                      {sought && text.includes(sought) ? <mark>{text}</mark> : index === 0 ? <b>{text}</b> : text}
                    </>
                  ))}
                </span>
                <Spacer />
                {isFlawed(each) && <Icon name="warning" />}
                <UseCount count={usage?.groups[each.number]?.length ?? 0} sure={usage?.partial === false && !each.role} />
              </button>
            )}
          </VirtualList>
          <GroupDetail group={group} actions={actions} />
        </div>
      ) : (
        <Empty icon="search">{sought ? `No group here has “${search.trim()}”.` : filter === "all" ? "There are no words yet. New group adds the first." : "There are no such groups."}</Empty>
      )}
      <Sentences actions={actions} group={group} />
      <div class="facts">
        <span>{counted(model.groups.length, "group")}</span>
        <span>{counted(model.groups.reduce((sum, each) => sum + each.words.length, 0), "word")}</span>
        {usage && <span>{usage.partial ? "Some logics have errors, so not all uses are known" : counted(usage.saids.length, "said test")}</span>}
      </div>
    </div>
  );
}

export const words: Feature = { editors: [{ id: "words", title: "Words", icon: "words", matches: /^words\.txt$/i, component: WordsEditor }] };
