/** In characters: of a player, a state, an event or a mode. */
export const longestName = 255;

/** In bytes: of a line of moves, from a pipe or from a bot. */
export const longestMoveLine = 64 * 1024;

/** In characters, from the `#` on. */
export const longestLink = 200_000;
