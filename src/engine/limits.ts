/** In characters: of a player, a state, an event or a mode. */
export const longestName = 255;

/** In bytes: of a line of moves, from a pipe or from a bot. */
export const longestMoveLine = 64 * 1024;
