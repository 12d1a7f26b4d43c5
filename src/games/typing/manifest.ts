import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "typing",
  about: "Not playable yet",
  flags: {},
  examples: [],
  load: () => Promise.reject(new Error("typing is not playable yet")),
};
