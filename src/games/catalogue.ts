import type { Manifest } from "../contract/manifest.ts";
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

export function findManifest(name: string): Manifest | undefined {
  return catalogue.find((manifest) => manifest.name === name);
}
