import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "chase",
  about: "Not playable yet",
  flags: {},
  examples: [],
  load: () => Promise.reject(new Error("chase is not playable yet")),
};
