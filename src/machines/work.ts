/** A long job that pauses often, so that a page can run it in slices or drop it. */
export type Work<Result> = Generator<void, Result, void>;

/** Does the whole job at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}
