/** Whether things may move. CSS needs no such check: the shell stills every animation there. */
export function isAnimated(): boolean {
  return document.documentElement.dataset.still === undefined;
}
