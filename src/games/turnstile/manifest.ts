import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "turnstile",
  about: "The classic machine: two states, a coin and a push",
  flags: {},
  preview: "turnstile/preview",
  examples: [
    ["", "push and pay, and watch the state"],
    ["--inspect", "with the transitions listed beside it"],
  ],
};
