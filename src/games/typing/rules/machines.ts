import { defineMachine, type StateOf } from "../../../engine/machine.ts";

export const roundMachine = defineMachine({
  name: "typing.round",
  states: ["ready", "typing", "paused", "finished", "expired", "failed"],
  events: ["key", "pause", "finish", "expire", "fail"],
  final: ["finished", "expired", "failed"],
  table: {
    ready: { key: "typing" },
    typing: { pause: "paused", finish: "finished", expire: "expired", fail: "failed" },
    paused: { key: "typing", expire: "expired" },
    finished: {},
    expired: {},
    failed: {},
  },
});

/** The word at the caret: whether all that stands in it is right. */
export const wordMachine = defineMachine({
  name: "typing.word",
  states: ["right", "wrong"],
  events: ["slip", "mend", "leave", "return"],
  table: {
    right: { slip: "wrong", return: "wrong" },
    wrong: { mend: "right", leave: "right" },
  },
});

export type Phase = StateOf<typeof roundMachine>;
export type WordState = StateOf<typeof wordMachine>;
