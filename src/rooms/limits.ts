// The limits of a room, as docs/rooms.md states them. Times are in milliseconds.

export const mostConnections = 150;
/** Players and watchers, those who are away included. */
export const mostMembers = 100;
/** In cells of a terminal. */
export const widestName = 16;

export const longestPlayerMessage = 32 * 1024;
export const longestHostMessage = 4 * 1024 * 1024;
export const mostUnsentBytes = 8 * 1024 * 1024;
export const messagesASecond = 100;
/** Enough for the keys that were typed while the network was away. */
export const messageBurst = 3000;
export const mostMovesARound = 30_000;

export const timeToJoin = 15_000;
export const waitAfterWrongCode = 1000;
export const pingInterval = 1000;
/** Every ping is answered, so a silence of this length means that the network has stalled. */
export const shortestBreak = 1500;
/** How long the moves that were held up by a break may take to arrive after it. */
export const catchingUp = 2000;
/** A connection that has been silent for this long is taken to be lost. */
export const longestSilence = 10_000;
/** How long a player tries to get back to a host. */
export const longestReconnection = 90_000;

export const countdown = 3000;
/** How long a round waits for one who is away, once it waits for nobody else. */
export const waitForAbsent = 15_000;
/** How long it waits for one who makes no move. */
export const waitForIdle = 120_000;
/** How long the podium stands before a round starts by itself. */
export const podiumTime = 5000;
/** How often progress is sent. */
export const tickInterval = 90;
