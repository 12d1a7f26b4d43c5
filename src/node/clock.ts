import type { Clock } from "../session/clock.ts";

export const systemClock: Clock = {
  // The first use of `performance` would delay the first frame.
  now: () => process.uptime() * 1000,
  date: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
  soon: (action) => setImmediate(action),
};
