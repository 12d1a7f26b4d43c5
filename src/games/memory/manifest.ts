import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "memory",
  about: "Not playable yet",
  flags: {},
  examples: [],
  load: () => Promise.reject(new Error("memory is not playable yet")),
};
