import type { ReadStream } from "node:tty";
import type { Form } from "../contract/form.ts";
import type { Lines } from "../contract/lines.ts";
import { type GameEvent, type GameTypes, isRefused } from "../engine/rules.ts";
import { InputEnded, Prompter } from "../node/pipes/prompter.ts";
import { monotonicNow } from "../node/terminal/clock.ts";
import { say } from "../node/terminal/output.ts";
import type { ActiveMatch } from "./active-match.ts";
import { answerLine } from "./protocol.ts";
import type { Session } from "./session.ts";
import { transitionLines } from "./transitions.ts";

const stops = /^\s*(n|no|q|quit|stop)\s*$/i;

async function playRound(
  play: ActiveMatch,
  lines: Lines<GameTypes>,
  prompter: Prompter,
  inspect: boolean,
): Promise<void> {
  const { match, seats } = play;

  function report(events: readonly GameEvent[]): Promise<void> {
    return say([...(inspect ? transitionLines(events) : []), ...lines.after(match, events)]);
  }

  await say(lines.opening(match));
  while (!match.over) {
    if (seats.computerToMove) {
      const events = seats.playBot();
      play.changed();
      await report(events);
      continue;
    }
    const prompted = monotonicNow();
    const line = await prompter.line(lines.prompt(match));
    const text = lines.moveText?.(line, Math.round(monotonicNow() - prompted)) ?? line;
    const { events, error, hint, note } = answerLine(match, seats, text);
    play.changed();
    if (error !== undefined) await say([error]);
    else if (hint !== undefined)
      await say([`Hint: ${hint}`, ...(note === undefined ? [] : [note])]);
    else await report(events);
  }
  await say(lines.ending?.(match, match.result, match.events) ?? []);
  if (play.standing) await say([`${play.standing.text}.`]);
}

/** Prompts and lines with no escape sequences, for screen readers and scripts. */
export async function playPlain(
  session: Session,
  input: ReadStream,
  inspect: boolean,
): Promise<void> {
  const { lines, rules } = session.game;
  const prompter = new Prompter(input);
  const isMove = (line: string) => line === "?" || !isRefused(rules.parseMove(line));
  const ask = (form: Form) => prompter.form(form, isMove);
  try {
    if (input.isTTY) await say(["Ctrl+C stops at any time."]);
    do {
      await playRound(await session.deal({ face: "plain", ask }), lines, prompter, inspect);
    } while (lines.again !== undefined && !stops.test(await prompter.line(lines.again)));
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  } finally {
    await prompter.close();
  }
}
