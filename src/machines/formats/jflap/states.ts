import { listed, quoted } from "../../../text/phrases.ts";
import type { Builder } from "../builder.ts";

/** The states of a JFLAP file, by their ids. */
export class States {
  readonly #builder: Builder;
  readonly #numbers = new Map<string, number>();

  constructor(builder: Builder) {
    this.#builder = builder;
  }

  add(written: string, name: string | undefined): number {
    const id = written.trim();
    if (this.#numbers.has(id)) this.#builder.refuse(`two states have the id ${quoted(id)}.`);
    const state = this.#builder.state(`state ${id}`, name ?? `q${id}`);
    this.#numbers.set(id, state);
    return state;
  }

  find(id: string): number | undefined {
    return this.#numbers.get(id.trim());
  }

  /** `user` is what names the id, for the message if no state has it. */
  named(id: string, user = "a transition"): number {
    return (
      this.find(id) ??
      this.#builder.refuse(`${user} names the id ${quoted(id.trim())}, which no state has.`)
    );
  }

  /** JFLAP has exactly one initial state, and would keep only the last of several. */
  checkStart(): void {
    const builder = this.#builder;
    const names = builder.starts.slice(0, 2).map((state) => quoted(builder.draft(state).name));
    if (names.length === 0 && builder.states.length > 0)
      builder.refuse("no state is marked as the initial one.");
    if (names.length > 1) {
      builder.refuse(
        `${listed(names, "and")} are both marked as initial, and JFLAP allows only one. Add a start with ε to each.`,
      );
    }
  }
}
