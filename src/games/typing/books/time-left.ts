/** For someone who has not typed yet. */
export const usualSpeed = 40;

const charactersInWord = 5;

/** How long some characters take to type: `12 min`, `3 h 20 min` or `41 h`. */
export function timeToType(characters: number, wordsAMinute: number): string {
  const minutes = Math.max(1, Math.round(characters / charactersInWord / wordsAMinute));
  if (minutes < 60) return `${minutes} min`;
  if (minutes >= 600 || minutes % 60 === 0) return `${Math.round(minutes / 60)} h`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
