import type { Phase } from "./machines.ts";
import { type State, typedWords } from "./state.ts";

/** Nothing in typing is secret. What grows with the round is worked out only when it is read. */
export class View {
  readonly round: State;

  constructor(round: State) {
    this.round = round;
  }

  /** When endless, as far as it is made. */
  get text(): string {
    return this.round.text;
  }

  /** A string a word reached, without separators. */
  get typed(): string[] {
    const { line, input } = this.round;
    if (line !== undefined) return line.trim().split(/\s+/);
    return typedWords(input);
  }

  get state(): Phase {
    return this.round.phase;
  }

  toJSON(): { text: string; typed: string[]; state: Phase; source: string | undefined } {
    const { text, typed, state } = this;
    return { text, typed, state, source: this.round.options.source };
  }
}
