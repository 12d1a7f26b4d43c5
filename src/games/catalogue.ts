import type { Manifest } from "../contract/manifest.ts";
import { InputError } from "../engine/input-error.ts";
import { quoted } from "../text/phrases.ts";
import { suggest } from "../text/suggest.ts";
import { manifest as chase } from "./chase/manifest.ts";
import { manifest as hangman } from "./hangman/manifest.ts";
import { manifest as maze } from "./maze/manifest.ts";
import { manifest as memory } from "./memory/manifest.ts";
import { manifest as turnstile } from "./turnstile/manifest.ts";
import { manifest as typing } from "./typing/manifest.ts";
import { manifest as walk } from "./walk/manifest.ts";

/** Every game, in the menu's order. */
export const catalogue: readonly Manifest[] = [
  typing,
  hangman,
  memory,
  chase,
  maze,
  walk,
  turnstile,
];

/** The game of a name that came from a user or a file. */
export function manifestNamed(name: string): Manifest {
  const manifest = catalogue.find((each) => each.name === name.toLowerCase());
  if (manifest) return manifest;
  const names = catalogue.map((each) => each.name);
  throw new InputError(`There is no game called ${quoted(name)}. ${suggest(name, names)}`);
}
