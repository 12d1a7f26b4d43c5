import { ListPlus } from "lucide-preact";
import type { FlagValues } from "../../../contract/flags.ts";
import { Button } from "../../../ui/web/button.tsx";
import { Fold, OptionBar, Select, Switch } from "../../../ui/web/fields.tsx";
import type { OptionsProps } from "../../../ui/web/game-view.ts";
import { usePageFiles } from "../../../ui/web/round.ts";
import { languageNames, languages, mostTries } from "../rules/choices.ts";
import { longestSecret } from "../rules/secret.ts";
import { editList, flagsForList } from "./list-editor.tsx";
import { ownList, topicOf, topics } from "./topics.tsx";

const kinds = [
  { value: "", label: "Classic", note: "One word after another." },
  { value: "quiz", label: "Quiz", note: "Each word of a list once, then the missed ones again." },
  {
    value: "spell",
    label: "Spelling test",
    note: "Hear or glimpse each word, and write it whole.",
  },
  { value: "evil", label: "Evil", note: "The word dodges your guesses. You will want more tries." },
  { value: "two-player", label: "Two players", note: "One types a secret, and the other guesses." },
];

const difficulties = [
  { value: undefined, label: "Mixed" },
  { value: "easy", label: "Easy" },
  { value: "normal", label: "Normal" },
  { value: "hard", label: "Hard" },
];

const longestOffered = 20;

function numbers(most: number) {
  return Array.from({ length: most }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));
}

function flagsForKind(kind: string, { category, words }: FlagValues): FlagValues {
  const switches = kinds.slice(1).map(({ value }) => [value, value === kind || undefined]);
  const needsList = (kind === "quiz" || kind === "spell") && !category && !words;
  return { ...Object.fromEntries(switches), ...(needsList && { category: "animals" }) };
}

function Words({ flags, change }: OptionsProps) {
  const lists = usePageFiles().documents("word list");
  const kept = lists.list().map(({ name }) => ({ label: name, path: lists.path(name) }));
  const own = kept.map(({ label, path }) => ({
    label: `${label} (my list)`,
    flags: flagsForList(path),
  }));
  const topic = topicOf(flags);
  const current = own.find((list) => list.flags.words === flags.words) ?? topic;
  const offered = [...(current === ownList ? [ownList] : []), ...own, ...topics];

  async function writeList(): Promise<void> {
    const chosen = await editList();
    if (chosen) change(chosen);
  }

  return (
    <div class="hangman-pair">
      <Select
        label="Words"
        options={offered.map((value) => ({ value, label: value.label }))}
        value={current}
        onChange={(chosen) => change(chosen.flags)}
      />
      <Button icon={ListPlus} onClick={writeList}>
        Word lists
      </Button>
    </div>
  );
}

function Length({ flags: { length }, change }: OptionsProps) {
  const [least = 1, most = least] = `${length ?? `1-${longestSecret}`}`.split(/[-–]/).map(Number);
  const offered = numbers(longestOffered);
  function set(from: number, to: number): void {
    change({ length: from === 1 && to === longestSecret ? undefined : `${from}-${to}` });
  }
  return (
    <div class="hangman-pair">
      <Select
        label="Fewest letters"
        options={offered.with(0, { value: 1, label: "Any" })}
        value={least}
        onChange={(from) => set(from, Math.max(from, most))}
      />
      <Select
        label="Most letters"
        options={[{ value: longestSecret, label: "Any" }, ...offered]}
        value={most}
        onChange={(to) => set(Math.min(least, to), to)}
      />
    </div>
  );
}

export function Options(props: OptionsProps) {
  const { flags, change } = props;
  const kind = kinds.find(({ value }) => flags[value]) ?? kinds[0];
  const isDealt = !flags["two-player"];
  return (
    <>
      <OptionBar
        label="Game"
        note={kind?.note}
        options={props.inRoom ? kinds.filter(({ value }) => value !== "evil") : kinds}
        value={kind?.value ?? ""}
        onChange={(chosen) => change(flagsForKind(chosen, flags))}
      />
      {isDealt && <Words {...props} />}
      {flags.words === undefined && (
        <OptionBar
          label="Language"
          options={languages.map((value) => ({ value, label: languageNames[value] }))}
          value={flags.language}
          onChange={(language) => change({ language })}
        />
      )}
      {isDealt && !flags.evil && (
        <OptionBar
          label="Difficulty"
          options={difficulties}
          value={flags.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
      )}
      {!flags.spell && (
        <Select
          label="Tries"
          options={numbers(mostTries)}
          value={flags.tries}
          onChange={(tries) => change({ tries })}
        />
      )}
      <Fold label="Length and accents">
        {isDealt && <Length {...props} />}
        {!flags.spell && (
          <Switch
            label="Accents count"
            note="é is then a letter of its own, and e does not find it."
            value={flags["exact-letters"] === true}
            onChange={(exact) => change({ "exact-letters": exact })}
          />
        )}
      </Fold>
    </>
  );
}
