import { longestName } from "../../../engine/limits.ts";
import { type Finder, tidyName } from "../../names.ts";
import { type Cell, cellOf } from "../../table.ts";
import { nowhere, unmarked } from "./notation.ts";

export interface ReadCell {
  readonly target: Cell;
  readonly output?: string;
  /** Whether it is written as only a table is in which a missing transition rejects. */
  readonly isTextbook?: boolean;
}

/** The names in a set, with or without its braces. */
export function membersOf(text: string): string[] {
  const inside = /^[{[](.*)[}\]]$/.exec(text)?.[1] ?? text;
  return inside.split(",").map(tidyName).filter(Boolean);
}

/** A state's own name wins over anything else that a cell could mean. */
function targetIn(text: string, find: Finder): ReadCell | string {
  // A state is often copied into a cell with its marks.
  const stateOf = (name: string) =>
    find(name) ?? find(name.replace(/ ?\*$/, "")) ?? find(unmarked(name).name);
  const state = stateOf(text);
  if (state !== undefined) return { target: state };
  if (nowhere.test(text)) return { target: undefined, isTextbook: true };
  const members = membersOf(text);
  const stray = members.find((name) => stateOf(name) === undefined);
  if (members.length === 0 || stray !== undefined) return stray ?? text;
  return { target: cellOf(members.flatMap((name) => stateOf(name) ?? [])), isTextbook: true };
}

/** What a tidy cell that is not empty says, or else the name in it that is no state. */
export function readCell(text: string, find: Finder): ReadCell | string {
  const whole = targetIn(text, find);
  if (typeof whole !== "string") return whole;
  // `B, 0` is how books on digital logic write `B / 0`.
  const written = text.replace(/^([^\d,/][^,/]*), ?([01]+)$/, "$1/$2");
  // A state's own name may have slashes too.
  const slashes = [...written.slice(0, longestName * 2).matchAll(/\//g)];
  const readings = slashes.map(({ index }) => {
    const next = written.slice(0, index).trim();
    const target = next === "" ? { target: undefined } : targetIn(next, find);
    if (typeof target === "string") return target;
    return { ...target, output: written.slice(index + 1).trim() };
  });
  return readings.find((reading) => typeof reading !== "string") ?? readings[0] ?? whole;
}
