// The texts that stand for a state, an arrow or a table's cell in a field, and what typing there means.
import { InputError } from "../../engine/input-error.ts";
import { typedLabel } from "../../machines/formats/labels.ts";
import { isTooLong, tooLongName } from "../../machines/limits.ts";
import { isOneCharacter, nameFinder, spellsEpsilon, tidyName } from "../../machines/names.ts";
import { emptyString } from "../../machines/table.ts";
import { capitalised } from "../../text/phrases.ts";
import type { Reading, State } from "./draft.ts";

export function checkedName(text: string): string {
  if (isTooLong(text)) throw new InputError(capitalised(tooLongName));
  return tidyName(text);
}

function outputIn(text: string): string {
  const output = checkedName(text);
  return output === "-" || spellsEpsilon(output) ? "" : output;
}

/** Parts `name / output` at its first slash that is not within a name that is known. */
function parted(text: string, known: readonly string[]): [string, string | undefined] {
  const own = known.filter((name) => name.includes("/") && text.startsWith(name));
  const slash = text.indexOf("/", Math.max(1, ...own.map(({ length }) => length)));
  if (slash < 0) return [text, undefined];
  return [tidyName(text.slice(0, slash)), outputIn(text.slice(slash + 1))];
}

export function stateField({ name, output }: State): string {
  return output === undefined ? name : `${name} / ${output || emptyString}`;
}

export function typedState(text: string, { name }: State): Pick<State, "name" | "output"> {
  const [typed, output] = parted(tidyName(text), [name]);
  return { name: checkedName(typed), output };
}

export function arrowField(readings: readonly Reading[]): string {
  const hasOutputs = readings.some(({ output }) => output);
  return readings
    .map(({ event = emptyString, output }) =>
      hasOutputs ? `${event} / ${output || emptyString}` : event,
    )
    .join(", ");
}

/** A list of symbols that are known is taken at its word, since one of them may be a comma or `a-c`. */
function knownReadings(text: string, alphabet: readonly string[]): Reading[] | undefined {
  const pieces = text.split(/^\S( \S)+$/u.test(text) && !/[,/|+∪-]/.test(text) ? " " : ", ");
  const parts = pieces.map((piece) => parted(tidyName(piece), alphabet));
  const isKnown = parts.every(([event]) => isOneCharacter(event) || alphabet.includes(event));
  const withOutput = parts.filter(([, output]) => output !== undefined).length;
  const isPlain = parts.every(([, output]) => !output?.includes("/"));
  if (!isKnown || !isPlain || (withOutput > 0 && withOutput < parts.length)) return undefined;
  return parts.map(([event, output = ""]) => ({
    event: spellsEpsilon(event) && !alphabet.includes(event) ? undefined : event,
    output,
  }));
}

export function typedArrow(typed: string, alphabet: readonly string[]): Reading[] {
  const text = tidyName(typed);
  if (text === "") return [];
  const readings = alphabet.includes(text)
    ? [{ event: text, output: "" }]
    : (knownReadings(text, alphabet) ?? typedLabel(text));
  for (const { event = "", output } of readings) [event, output].forEach(checkedName);
  return [...new Map(readings.map((reading) => [arrowField([reading]), reading])).values()];
}

/** An arrow's text with a symbol put in, or taken out if it is there. */
export function withSymbolToggled(
  text: string,
  event: string | undefined,
  alphabet: readonly string[],
): string {
  const readings = typedArrow(text, alphabet);
  const others = readings.filter((reading) => reading.event !== event);
  return arrowField(
    others.length < readings.length ? others : [...readings, { event, output: "" }],
  );
}

export function cellField(names: readonly string[], output: string): string {
  return names.join(", ") + (output && ` / ${output}`);
}

/** The names in `q1`, `q1, q2`, `{q1,q2}` or `q1 / output`. A state's own name may have any of those signs. */
export function typedCell(
  typed: string,
  known: readonly string[],
): { names: string[]; output: string } {
  const find = nameFinder(known);
  const isKnown = (name: string) => find(name) !== undefined;
  const [text, output = ""] = parted(tidyName(typed), known);
  if (isKnown(text)) return { names: [text], output };
  if (/^([-–—∅Ø]|\{\s*\})?$/.test(text)) return { names: [], output };
  const candidates = [text.split(", "), text.split(/\s+/)];
  const names =
    candidates.find((some) => some.every(isKnown)) ?? text.replace(/^\{(.*)\}$/, "$1").split(",");
  return { names: names.map(checkedName).filter(Boolean), output };
}
