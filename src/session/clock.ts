/** Time, as the platform keeps it. */
export interface Clock {
  /** Milliseconds on a clock that never goes back. Only differences mean anything. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Calls an action after a delay, unless the function that is returned is called first. */
  after(milliseconds: number, action: () => void): () => void;
  /** Calls an action as soon as all promises that can settle have settled. */
  soon(action: () => void): void;
}
