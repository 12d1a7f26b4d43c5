import {
  clash,
  type Flag,
  type FlagValues,
  namesFile,
  parseFlag,
  withFallbacks,
} from "../../contract/flags.ts";
import type { Answers, Field, FileWanted, Form } from "../../contract/form.ts";
import type { Manifest } from "../../contract/manifest.ts";
import { capitalised } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";

/** A flag that the menu offers. */
export type Offered = Flag & { readonly menu: NonNullable<Flag["menu"]> };

export type PickFile = (wanted: FileWanted) => Promise<string | undefined>;

const ownFile = "choose a file";

export function offeredFlags({ flags }: Pick<Manifest, "flags">): [name: string, flag: Offered][] {
  return Object.entries(flags).filter(
    (entry): entry is [string, Offered] => entry[1].menu !== undefined,
  );
}

/** A flag's value in a player's words. */
function shown(flag: Offered, text: string): string {
  const { names, unset = "any" } = flag.menu;
  const value = flag.kind !== "switch" ? text : ["true", "on"].includes(text) ? "on" : "off";
  if (value === "") return unset;
  if (names && Object.hasOwn(names, value)) return names[value] ?? value;
  return printable(namesFile(flag, value) ? value.replace(/^.*[\\/](?=.)/, "") : value);
}

/** The options as the menu shows them: a label and a value each. */
export function optionsShown(
  manifest: Pick<Manifest, "flags">,
  chosen: FlagValues,
): [label: string, value: string][] {
  const values = withFallbacks(manifest.flags, chosen);
  return offeredFlags(manifest).map(([name, flag]) => [
    flag.menu.label,
    shown(flag, String(values[name] ?? "")),
  ]);
}

/** The flags that some answers change. One whose file is still to be picked has a stand-in. */
function changedFlags(
  manifest: Pick<Manifest, "flags">,
  chosen: FlagValues,
  answers: Answers,
): FlagValues {
  const before = optionsShown(manifest, chosen);
  const entries = offeredFlags(manifest).flatMap(([name, flag], index) => {
    const answer = answers[name];
    if (answer === undefined || answer === before[index]?.[1]) return [];
    const text = flag.menu.values.find((value) => shown(flag, value) === answer) ?? answer;
    return [[name, text === "" ? undefined : parseFlag(flag, text, flag.menu.label)] as const];
  });
  return Object.fromEntries(entries);
}

/** The flags that a form's answers change, or undefined if the player then picks no file. */
export async function readOptions(
  manifest: Pick<Manifest, "flags">,
  chosen: FlagValues,
  answers: Answers,
  pickFile: PickFile,
): Promise<FlagValues | undefined> {
  const changes = { ...changedFlags(manifest, chosen, answers) };
  for (const [name, { menu }] of offeredFlags(manifest)) {
    if (changes[name] !== ownFile) continue;
    changes[name] = await pickFile({
      title: menu.label,
      ...(menu.endings && { endings: menu.endings }),
    });
    if (changes[name] === undefined) return undefined;
  }
  return changes;
}

export function optionsForm(
  title: string,
  manifest: Pick<Manifest, "flags">,
  chosen: FlagValues,
): Form {
  const before = optionsShown(manifest, chosen);
  const offered = offeredFlags(manifest);

  function clashOf(name: string, label: string, answers: Answers): string | undefined {
    const changes = changedFlags(manifest, chosen, answers);
    const isSet = (flag: string) => changes[flag] !== undefined && changes[flag] !== false;
    const other = offered.find(([flag]) => isSet(flag) && clash(manifest.flags, name, flag));
    if (!other || !isSet(name)) return undefined;
    return `${other[1].menu.label} and ${label} do not go together. Change one of them back.`;
  }

  const fields = offered.map(([name, flag], index): Field => {
    const { label, values, note = `${capitalised(flag.about)}.` } = flag.menu;
    const initial = before[index]?.[1] ?? "";
    const listed = [...values.map((text) => shown(flag, text)), initial];
    return {
      key: name,
      label,
      initial,
      choices: [...new Set(flag.kind === "path" ? [...listed, ownFile] : listed)],
      note,
      check: (answer, earlier) => clashOf(name, label, { ...earlier, [name]: answer }),
    };
  });
  return { title, fields: () => fields };
}
