/** Milliseconds on a monotonic clock. The first use of `performance` would delay the first frame. */
export function monotonicNow(): number {
  return process.uptime() * 1000;
}
