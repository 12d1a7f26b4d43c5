import { commonFlags, lookFlags, playerFlag } from "../../contract/common-flags.ts";
import type { Flags } from "../../contract/flags.ts";

const { json, seed, encoding } = commonFlags;

export const port = {
  kind: "integer",
  value: "N",
  least: 0,
  most: 65_535,
  about: "the port, if not the first free one from 7421; 0 takes any",
} as const;

export const playerFlags = {
  name: { kind: "text", value: "NAME", about: "what the others see you as" },
  watch: { kind: "switch", about: "take no seat" },
  json,
  ...playerFlag,
  "no-save": commonFlags["no-save"],
  "ctrl-h": commonFlags["ctrl-h"],
  ...lookFlags,
} as const satisfies Flags;

export const hostFlags = {
  port,
  listen: {
    kind: "text",
    value: "ADDRESS",
    fallback: "0.0.0.0",
    about: "the address to listen on; 127.0.0.1 keeps to this machine",
  },
  url: { kind: "text", value: "URL", about: "the address that players open, behind a proxy" },
  seats: {
    kind: "integer",
    value: "N",
    least: 1,
    most: 50,
    about: "start each round when so many players are here",
  },
  rounds: {
    kind: "integer",
    value: "N",
    least: 1,
    most: 10_000,
    about: "close the room after so many rounds",
  },
  results: { kind: "path", value: "FILE", about: "add every round's standings to a CSV file" },
  seed: { ...seed, excludes: [] },
  encoding,
  ...playerFlags,
  json: { ...json, about: "take no seat, and print the link and the standings as JSON" },
} as const satisfies Flags;
