import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "maze",
  about: "Not playable yet",
  flags: {},
  examples: [],
  load: () => Promise.reject(new Error("maze is not playable yet")),
};
