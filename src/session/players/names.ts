// A player's name is only ever shown and compared. No file is called by it.

import { closest } from "fastest-levenshtein";
import { InputError } from "../../engine/input-error.ts";
import { quoted } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";

const longestName = 100;

function tidied(name: string): string {
  return printable(name).replace(/\s+/g, " ").trim().normalize();
}

/** Capitals first, so that `ß` meets `SS`. */
function folded(name: string): string {
  return tidied(name).toUpperCase().toLowerCase();
}

export function findNamed<Named extends { readonly name: string }>(
  all: readonly Named[],
  name: string,
): Named | undefined {
  const wanted = folded(name);
  return all.find((each) => folded(each.name) === wanted);
}

/** The name as it is kept, or an InputError if it will not do beside `others`. */
export function checkedName(given: string, others: readonly { readonly name: string }[]): string {
  const name = tidied(given);
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name)) {
    throw new InputError("A player needs a name.");
  }
  if ([...name].length > longestName) {
    throw new InputError(`A name is longer than the limit of ${longestName} characters.`);
  }
  const namesake = findNamed(others, name);
  if (namesake) throw new InputError(`There is already a player called ${quoted(namesake.name)}.`);
  return name;
}

export function unknownName(given: string, all: readonly { readonly name: string }[]): InputError {
  const names = all.map(({ name }) => folded(name));
  const nearest = all[names.indexOf(closest(folded(given).slice(0, 255), names))];
  return new InputError(`There is no player ${quoted(given)}. Did you mean ${nearest?.name}?`);
}
