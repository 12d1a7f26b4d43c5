import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "walk",
  about: "Walk an o round a field: the whole state is x and y",
  flags: {},
  examples: [
    ["", "walk with the arrows, hjkl or wasd"],
    ["--json", "read moves and print each position"],
  ],
};
