import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "walk",
  about: "Leave a trail, and watch each step change the state",
  flags: {},
  preview: "walk/preview",
  examples: [
    ["", "walk with the arrows, hjkl or wasd"],
    ["--json", "read moves and print each position"],
  ],
};
