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
/** The seats that one name on one machine can ask for again. */
export const mostTokens = 10;
/** Of a file that a host's page sends, and of each of its pieces. */
export const mostSentBytes = 8 * 1024 * 1024;
export const longestPiece = 12 * 1024;
/** The rows of results that a host's page can download. */
export const mostResultRows = 10_000;
/** Of one pupil's homework, and of a piece of it. JSON writes a character in six bytes at most. */
export const mostWorkBytes = 4 * 1024 * 1024;
export const longestWorkPiece = 5000;

export const timeToJoin = 15_000;
/** Short, since a whole school may share an address. Guessing 40 bits then takes 1,700 years. */
export const waitAfterWrongCode = 100;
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
/** How long a race waits for one who is away, once it waits for nobody else. */
export const waitForAbsent = 60_000;
/** At a shared board a computer plays for them sooner, since nobody else can move meanwhile. */
export const waitAtTable = 15_000;
/** How long one who leaves waits for the result that is still to come. */
export const timeToLeave = 2000;
/** How long it waits for one who makes no move. */
export const waitForIdle = 120_000;
/** How long the podium stands before a round starts by itself. */
export const podiumTime = 5000;
/** How often a task that is under way is sent to the host, and the marks to its screens. */
export const workInterval = 2000;
export const marksInterval = 200;
/** How often progress is sent. */
export const tickInterval = 70;
