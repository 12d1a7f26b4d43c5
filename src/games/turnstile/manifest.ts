import type { Manifest } from "../../contract/manifest.ts";

export const manifest: Manifest = {
  name: "turnstile",
  about: "A coin and a push: the smallest state machine",
  flags: {},
  preview: "turnstile/preview",
  examples: [
    ["", "push and pay, and watch the state"],
    ["--inspect", "with the transitions listed beside it"],
  ],
};
