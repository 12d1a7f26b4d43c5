import type { ListedGame } from "../contract/manifest.ts";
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
export const catalogue: readonly ListedGame[] = [
  {
    preview: "menu/typing",
    ...typing,
    load: async () => (await import("./typing/game.ts")).game,
    loadRoom: async () => (await import("./typing/room.ts")).room,
    loadTask: async () => (await import("./typing/task.ts")).task,
  },
  {
    ...hangman,
    load: async () => (await import("./hangman/game.ts")).game,
    loadRoom: async () => (await import("./hangman/room.ts")).room,
    loadTask: async () => (await import("./hangman/task.ts")).task,
  },
  {
    ...memory,
    load: async () => (await import("./memory/game.ts")).game,
    loadRoom: async () => (await import("./memory/room.ts")).room,
    loadTask: async () => (await import("./memory/task.ts")).task,
  },
  {
    ...chase,
    load: async () => (await import("./chase/game.ts")).game,
    loadTask: async () => (await import("./chase/task.ts")).task,
  },
  {
    ...maze,
    load: async () => (await import("./maze/game.ts")).game,
    loadTask: async () => (await import("./maze/task.ts")).task,
  },
  { ...walk, load: async () => (await import("./walk/game.ts")).game },
  { ...turnstile, load: async () => (await import("./turnstile/game.ts")).game },
];

/** The game of a name that came from a user or a file. */
export function manifestNamed(name: string): ListedGame {
  const manifest = catalogue.find((each) => each.name === name.toLowerCase());
  if (manifest) return manifest;
  const names = catalogue.map((each) => each.name);
  throw new InputError(`There is no game called ${quoted(name)}. ${suggest(name, names)}`);
}
