import {
  checkClashes,
  type Flag,
  type FlagValues,
  parseFlag,
  withFallbacks,
} from "../../contract/flags.ts";
import type { Answers, Field, Form } from "../../contract/form.ts";
import type { Manifest } from "../../contract/manifest.ts";
import { faultOf } from "../../engine/input-error.ts";

type Offered = Flag & { readonly menu: NonNullable<Flag["menu"]> };

function offeredFlags({ flags }: Manifest): [string, Offered][] {
  return Object.entries(flags).filter(
    (entry): entry is [string, Offered] => entry[1].menu !== undefined,
  );
}

function shown({ kind, menu }: Offered, text: string): string {
  if (kind === "switch") return ["true", "on", "yes"].includes(text) ? "on" : "off";
  return text === "" ? (menu.unset ?? "any") : text;
}

/** A game's main options as the menu shows them: a label and a value each. */
export function optionsShown(
  manifest: Manifest,
  chosen: FlagValues,
): [label: string, value: string][] {
  const values = withFallbacks(manifest.flags, chosen);
  return offeredFlags(manifest).map(([name, flag]) => [
    flag.menu.label,
    shown(flag, String(values[name] ?? "")),
  ]);
}

/** The flags that some answers change. */
export function changedFlags(manifest: Manifest, chosen: FlagValues, answers: Answers): FlagValues {
  const before = optionsShown(manifest, chosen);
  const entries = offeredFlags(manifest).flatMap(([name, flag], index) => {
    const answer = answers[name];
    if (answer === undefined || answer === before[index]?.[1]) return [];
    const unset = flag.kind !== "switch" && answer === shown(flag, "");
    return [[name, unset ? undefined : parseFlag(flag, answer, flag.menu.label)] as const];
  });
  return Object.fromEntries(entries);
}

export function optionsForm(manifest: Manifest, chosen: FlagValues): Form {
  const before = optionsShown(manifest, chosen);
  const fields = offeredFlags(manifest).map(([name, flag], index): Field => {
    const initial = before[index]?.[1] ?? "";
    return {
      key: name,
      label: flag.menu.label,
      initial,
      choices: [...new Set([...flag.menu.values.map((text) => shown(flag, text)), initial])],
      note: `--${name}: ${flag.about}`,
      check(answer, earlier) {
        const changed = () => changedFlags(manifest, chosen, { ...earlier, [name]: answer });
        return faultOf(() => checkClashes(manifest.flags, changed()));
      },
    };
  });
  return { title: "Options", fields: () => fields };
}
