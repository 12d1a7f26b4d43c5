import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "hangman",
  about: "Not playable yet",
  flags: {},
  examples: [],
  load: () => Promise.reject(new Error("hangman is not playable yet")),
};
