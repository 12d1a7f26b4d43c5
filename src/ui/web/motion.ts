/** Whether things may move. CSS needs no such check: the shell stills every animation there. */
export function isAnimated(): boolean {
  return document.documentElement.dataset.still === undefined;
}

/** On a slow device an effect may run before the first frame, which it would then hold up. */
export function afterNextFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
