import type { Flags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";
import { highestFirstLevel, speeds } from "./rules/limits.ts";

export const flags = {
  speed: {
    kind: "choice",
    value: "SPEED",
    choices: speeds,
    fallback: "normal",
    about: "how fast everything moves; each speed has its own records",
    menu: { label: "Speed", values: speeds },
  },
  level: {
    kind: "integer",
    value: "N",
    least: 1,
    most: highestFirstLevel,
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
    about: "move only when a key is pressed",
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
  about: "Eat every dot, and dodge four hunters",
  flags,
  examples: [
    ["", "play from the first level"],
    ["--speed slow", "an easier pace, for a first game"],
    ["--level 5", "start among faster hunters"],
    ["--map cellar.txt", "play a map that you have drawn"],
    ["--steps", "take your time: nothing moves until you do"],
    ["--demo", "watch the computer play"],
  ],
  arenaExample: ["--bot best", "how often the built-in bot clears the first level"],
  daily: true,
  forBeginners: { speed: "slow" },
  household: true,
  preview: "maze/preview",
  opens: [{ label: "Play it as a map of the maze", flag: "map" }],
};
