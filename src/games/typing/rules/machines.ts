import { defineMachine, type StateOf } from "../../../engine/machine.ts";

export const roundMachine = defineMachine({
  name: "typing.round",
  states: ["ready", "typing", "paused", "finished", "expired", "failed"],
  events: ["key", "pause", "finish", "expire", "fail"],
  final: ["finished", "expired", "failed"],
  about: {
    ready: "Waits for the first key, which starts the clock.",
    typing: "The clock runs, and each key is judged against the text.",
    paused: "Waits for the next key, which goes on with the round.",
    finished: "The text has been typed to its end.",
    expired: "The time ran out.",
    failed: "A slip ended the round, in sudden death.",
  },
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
  about: {
    right: "All that has been typed of the word at the caret is right.",
    wrong: "The word at the caret holds a slip that has not been mended.",
  },
  table: {
    right: { slip: "wrong", return: "wrong" },
    wrong: { mend: "right", leave: "right" },
  },
});

export type Phase = StateOf<typeof roundMachine>;
export type WordState = StateOf<typeof wordMachine>;
