import type { Flags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";

export const flags = {
  size: {
    kind: "text",
    value: "COLUMNSxROWS",
    fallback: "6x6",
    about: "the board, up to 10x10",
    menu: { label: "Board", values: ["4x3", "4x4", "6x4", "6x6", "8x6", "8x8", "10x10"] },
  },
  players: {
    kind: "text",
    value: "NAMES",
    about: "one to four, with commas: names, cpu:easy, cpu:normal, cpu:greedy or cpu:perfect",
    menu: {
      label: "Players",
      values: ["", "You,cpu:easy", "You,cpu:normal", "You,cpu:greedy", "You,cpu:perfect", "You"],
      unset: "ask",
    },
  },
  deck: {
    kind: "choice",
    value: "NAME",
    choices: ["symbols", "letters", "emoji"],
    fallback: "symbols",
    about: "the pictures",
    menu: { label: "Deck", values: ["symbols", "letters", "emoji"] },
  },
} as const satisfies Flags;

export const manifest: Manifest = {
  name: "memory",
  about: "Find the pairs: alone, with friends or with a computer",
  flags,
  examples: [
    ["", "choose the players, then play on 6x6"],
    ["--players Ann,Bob,cpu:perfect", "two people and the strongest computer"],
    ["--players Ann --size 8x8", "solitaire on a large board"],
    ["--players Kim,cpu:easy --size 4x4 --deck emoji", "a short game for a child"],
  ],
  arenaExample: ["--bot perfect --against greedy --games 1000", "what weighing the odds is worth"],
  daily: true,
};
