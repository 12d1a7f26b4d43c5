import type { Flags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";

export const flags = {
  level: {
    kind: "integer",
    value: "N",
    least: 1,
    most: 99,
    fallback: 1,
    about: "the level to start at",
    menu: { label: "Level", values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"] },
  },
  map: {
    kind: "path",
    value: "FILE",
    material: true,
    about: "play a map of your own, drawn in plain text",
  },
  steps: {
    kind: "switch",
    about: "advance one tick a key, not in real time",
    excludes: ["demo"],
    menu: { label: "Step by step", values: ["off", "on"] },
  },
  demo: {
    kind: "switch",
    about: "watch the computer play",
    menu: { label: "Demo", values: ["off", "on"] },
  },
} as const satisfies Flags;

export const manifest: Manifest = {
  name: "maze",
  about: "Eat every dot in real time, with four hunters loose",
  flags,
  examples: [
    ["", "play from the first level"],
    ["--level 5", "start among faster enemies"],
    ["--map cellar.txt", "play a map that you have drawn"],
    ["--steps", "take your time: one tick a key"],
    ["--demo", "watch the computer play"],
  ],
  arenaExample: ["--bot best", "how often the built-in bot clears the first level"],
  daily: true,
};
