import type { Readable } from "node:stream";
import { answerLine, jsonLine } from "../../session/protocol.ts";
import type { Session } from "../../session/session.ts";
import { readLines } from "../files/lines.ts";
import { write } from "../terminal/output.ts";

/** One line at the start of a round and one for each line of input, until there is a result. */
async function playRound(session: Session, lines: AsyncIterator<string, void>): Promise<boolean> {
  const { match, seats } = await session.deal({ face: "json" });
  await write(jsonLine(match, { events: seats.playComputers() }));
  while (!match.over) {
    const { done, value } = await lines.next();
    if (done) return false;
    const reply = answerLine(match, seats, value);
    await write(jsonLine(match, { ...reply, events: [...reply.events, ...seats.playComputers()] }));
  }
  return session.game.goesOn?.(match.options, match.result) ?? false;
}

/** Plays one round, or all those of a game that goes on, such as a quiz. */
export async function playJson(session: Session, input: Readable): Promise<void> {
  const lines = readLines(input);
  try {
    for (let goesOn = true; goesOn; ) goesOn = await playRound(session, lines);
  } finally {
    await lines.return();
  }
}
