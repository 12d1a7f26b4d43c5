import type { Clock } from "../session/clock.ts";

export const browserClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
  soon(action) {
    // A message comes sooner than any timer, and a hidden tab does not hold it back.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      action();
    };
    port2.postMessage(undefined);
  },
};
