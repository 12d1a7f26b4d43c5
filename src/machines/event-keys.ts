const spareKeys = [..."123456789abcdefghijklmnopqrstuvwxyz0"];

/**
 * A key for each event: its initial, if all initials differ. Otherwise a name of one character is
 * its own key, and the others are numbered and then lettered for as long as there are keys.
 */
export function eventKeys(events: readonly string[]): (string | undefined)[] {
  const initials = events.map((event) => [...event.toLowerCase()][0]);
  if (new Set(initials).size === events.length) return initials;
  const own = events.map((event) => {
    if ([...event].length > 1) return undefined;
    const lower = event.toLowerCase();
    return events.includes(lower) ? event : lower;
  });
  const spare = spareKeys.filter((key) => !own.includes(key));
  return own.map((key) => key ?? spare.shift());
}
