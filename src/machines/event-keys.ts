const spareKeys = [..."123456789abcdefghijklmnopqrstuvwxyz0"];

/**
 * A key for each event: its initial, if all initials differ. Otherwise a name of one character is
 * its own key, and the others are numbered and then lettered for as long as there are keys.
 */
export function eventKeys(events: readonly string[]): (string | undefined)[] {
  const names = events.map((event) => [...event.toLowerCase()]);
  const initials = names.map(([initial]) => initial);
  if (new Set(initials).size === events.length) return initials;
  const own = names.map((name) => (name.length === 1 ? name[0] : undefined));
  const spare = spareKeys.filter((key) => !own.includes(key));
  return own.map((key) => key ?? spare.shift());
}
