import type { Readable } from "node:stream";
import { answerLine, jsonLine } from "../../session/protocol.ts";
import type { Session } from "../../session/session.ts";
import { readLines } from "../files/lines.ts";
import { write } from "../terminal/output.ts";

/** One line at the start and one for each line of input, until there is a result. */
export async function playJson(session: Session, input: Readable): Promise<void> {
  const { match, seats } = await session.deal({ face: "json" });
  await write(jsonLine(match, { events: seats.playComputers() }));
  if (match.over) return;
  for await (const line of readLines(input)) {
    const reply = answerLine(match, seats, line);
    await write(jsonLine(match, { ...reply, events: [...reply.events, ...seats.playComputers()] }));
    if (match.over) return;
  }
}
