import { InputError } from "../../engine/input-error.ts";
import type { Work } from "../../machines/work.ts";
import type { Clock } from "../../session/clock.ts";
import { Searches } from "../searches.ts";

/** What was worked out, or the sentence that says why it could not be. */
export type Outcome<Value> =
  | { readonly value: Value; readonly fault?: undefined }
  | { readonly value?: undefined; readonly fault: string };

function faultIn(error: unknown): Outcome<never> {
  if (error instanceof InputError) return { fault: error.message };
  throw error;
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return faultIn(error);
  }
}

function* attempted<Value>(work: Work<Value>): Work<Outcome<Value>> {
  try {
    return { value: yield* work };
  } catch (error) {
    return faultIn(error);
  }
}

/** Work that may be long, done a slice at a time. The first slice is done at once. */
export class Job<Value> {
  /** Undefined until it has ended. */
  outcome: Outcome<Value> | undefined;
  readonly #searches: Searches;

  constructor(clock: Clock, work: Work<Value>) {
    this.#searches = new Searches(clock);
    this.#searches.add(attempted(work), (outcome) => {
      this.outcome = outcome;
    });
    this.runSlice();
  }

  runSlice(): void {
    this.#searches.runSlice();
  }
}
