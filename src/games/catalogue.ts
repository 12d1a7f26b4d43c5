import type { Manifest } from "../contract/manifest.ts";
import { manifest as turnstile } from "./turnstile/manifest.ts";
import { manifest as walk } from "./walk/manifest.ts";

/** Every game, in the menu's order. */
export const catalogue: readonly Manifest[] = [walk, turnstile];

export function findManifest(name: string): Manifest | undefined {
  return catalogue.find((manifest) => manifest.name === name);
}
