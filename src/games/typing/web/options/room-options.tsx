import { FolderOpen } from "lucide-preact";
import type { FlagValues } from "../../../../contract/flags.ts";
import { baseName } from "../../../../text/paths.ts";
import { Button } from "../../../../ui/web/button.tsx";
import { OptionBar, Select, Switch, TextField } from "../../../../ui/web/fields.tsx";
import type { OptionsProps } from "../../../../ui/web/game-view.ts";
import { usePageFiles } from "../../../../ui/web/round.ts";
import { useLatest } from "../../../../ui/web/use-latest.ts";
import { chooseLayout } from "../../keyboard/choose-layout.ts";
import { layoutNames } from "../../layout-names.ts";
import { flags as declared, type Values } from "../../manifest.ts";
import { lessonTitles } from "../../material/course-dealer.ts";
import { spelledOut } from "../../room.ts";
import { choiceName } from "./names.ts";

type Race = keyof typeof races;

/** Each kind of race, with the flags that it begins with. */
const races = {
  Passage: {},
  Words: { count: 25 },
  Time: { time: 30 },
  Code: { code: true },
  Lesson: { lesson: 1 },
  "Own text": { text: "" },
} as const;

const sources = ["mode", "count", "time", "code", "lesson", "learn", "drill", "file", "text"];
const noSource = Object.fromEntries(sources.map((name) => [name, undefined]));
/** A longer text goes as a file. */
const longestText = 2000;

function raceOf({ file, text, lesson, learn, code, time, count }: FlagValues): Race {
  if (file !== undefined || text !== undefined) return "Own text";
  if (lesson !== undefined || learn) return "Lesson";
  if (code) return "Code";
  if (time !== undefined) return "Time";
  return count === undefined ? "Passage" : "Words";
}

function OwnText({ flags: { file, text }, change }: OptionsProps) {
  const { pick } = usePageFiles();
  async function choose(): Promise<void> {
    const picked = await pick({ title: "A text or a book" });
    if (picked !== undefined) change({ ...noSource, file: picked });
  }
  return (
    <>
      <TextField
        label="The text"
        note="Or choose a text file or a book, which gives a passage each round."
        maxLength={longestText}
        required={file === undefined}
        value={String(text ?? "")}
        onChange={(typed) => change({ ...noSource, text: typed })}
      />
      <Button icon={FolderOpen} onClick={choose}>
        {file === undefined ? "Choose a file" : baseName(String(file))}
      </Button>
    </>
  );
}

function Lesson({ flags, change }: OptionsProps) {
  const { files } = usePageFiles();
  const { keyboard, language, lesson = 1 } = flags as Values;
  const titles = useLatest(
    () =>
      chooseLayout(files, keyboard, language)
        .then((layout) => lessonTitles(layout, language))
        .catch(() => []),
    [keyboard, language],
  );
  const layouts = new Set([...layoutNames, keyboard]);
  return (
    <>
      <Select
        label="Lesson"
        note="It counts in each player's own course."
        error={titles?.length === 0 ? "That keyboard has no course in this language." : undefined}
        options={(titles ?? []).map((title, at) => ({
          value: at + 1,
          label: `${at + 1}. ${title}`,
        }))}
        value={lesson}
        onChange={(number) => change({ ...noSource, lesson: number })}
      />
      <Select
        label="Keyboard"
        options={[...layouts].map((value) => ({ value, label: choiceName("keyboard", value) }))}
        value={keyboard}
        onChange={(layout) => change({ keyboard: layout })}
      />
    </>
  );
}

/** What a room's race is on. */
export function RoomOptions({ flags: given, change }: OptionsProps) {
  const flags = spelledOut(given);
  const race = raceOf(flags);
  const setSource = (source: FlagValues) => change({ ...noSource, ...source });
  const amounts = (name: string, label: string, values: readonly number[]) => (
    <OptionBar
      label={label}
      options={values.map((value) => ({ value, label: String(value) }))}
      value={flags[name]}
      onChange={(value) => setSource({ [name]: value })}
    />
  );
  const choices = (name: "length" | "language") => ({
    options: declared[name].choices.map((value) => ({ value, label: choiceName(name, value) })),
    value: String(flags[name]),
    onChange: (value: string) => change({ [name]: value }),
  });
  const isWords = race === "Words" || race === "Time";
  return (
    <>
      <Select
        label="Everyone types"
        options={Object.keys(races).map((label) => ({ value: label as Race, label }))}
        value={race}
        onChange={(chosen) => setSource(races[chosen])}
      />
      {race === "Words" && amounts("count", "Number of words", [10, 25, 50, 100])}
      {race === "Time" && amounts("time", "Seconds", [15, 30, 60, 120])}
      {(race === "Passage" || race === "Code") && (
        <OptionBar label="Length" {...choices("length")} />
      )}
      {race === "Lesson" && <Lesson flags={flags} change={change} />}
      {race === "Own text" && <OwnText flags={flags} change={change} />}
      {(isWords || race === "Lesson") && <Select label="Language" {...choices("language")} />}
      {isWords && (
        <Switch
          label="Punctuation"
          value={flags.punctuation === true}
          onChange={(punctuation) => change({ punctuation })}
        />
      )}
    </>
  );
}
