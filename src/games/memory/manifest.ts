import type { Flags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";
import { deckNames, levels, usualDeck } from "./rules/choices.ts";

const againstComputers = Object.fromEntries(
  levels.map((level) => [`You,cpu:${level}`, `you and the ${level} computer`]),
);

export const flags = {
  size: {
    kind: "text",
    value: "COLUMNSxROWS",
    fallback: "6x6",
    about: "how many cards lie across and down, up to 10x10",
    menu: { label: "Board", values: ["4x3", "4x4", "6x4", "6x6", "8x6", "8x8", "10x10"] },
  },
  players: {
    kind: "text",
    value: "NAMES",
    about:
      "one to four names with commas, or cpu:fair, cpu:easy, cpu:normal, cpu:greedy, cpu:perfect",
    menu: {
      label: "Players",
      values: ["", ...Object.keys(againstComputers), "You"],
      unset: "ask who is playing",
      names: { ...againstComputers, You: "just you" },
      note: "To play with friends, let the game ask. The fair computer plays at your level.",
    },
  },
  deck: {
    kind: "choice",
    value: "NAME",
    choices: deckNames,
    fallback: usualDeck,
    about: "what the cards show",
    menu: { label: "Deck", values: deckNames },
  },
} as const satisfies Flags;

export const manifest: Manifest = {
  name: "memory",
  about: "Find the pairs: alone, with friends or with a computer",
  flags,
  examples: [
    ["", "choose the players, then play on 6x6"],
    ['--players "Ann,Bob,cpu:perfect"', "two people and the strongest computer"],
    ["--players Ann --size 8x8", "solitaire on a large board"],
    ['--players "Kim,cpu:fair" --size 4x4', "a short, even game for a child"],
  ],
  arenaExample: [
    "--bot perfect --against greedy --games 1000",
    "the strongest built-in bot against the next strongest",
  ],
  daily: true,
  forBeginners: { size: "4x4" },
  household: true,
  preview: "memory/preview",
};
