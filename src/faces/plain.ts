import type { ReadStream } from "node:tty";
import type { Lines } from "../contract/lines.ts";
import type { GameEvent, GameTypes } from "../engine/rules.ts";
import { monotonicNow } from "../terminal/clock.ts";
import { print } from "../terminal/output.ts";
import type { Play } from "./play.ts";
import { InputEnded, Prompter } from "./prompter.ts";
import { answerLine } from "./protocol.ts";
import type { Sitting } from "./sitting.ts";
import { transitionLines } from "./transitions.ts";

async function playRound(
  play: Play,
  lines: Lines<GameTypes>,
  prompter: Prompter,
  inspect: boolean,
): Promise<void> {
  const { match, seats } = play;

  function report(events: readonly GameEvent[]): Promise<void> {
    return print([...(inspect ? transitionLines(events) : []), ...lines.after(match, events)]);
  }

  await print(lines.opening(match));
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
    if (error !== undefined) await print([error]);
    else if (hint !== undefined)
      await print([`Hint: ${hint}`, ...(note === undefined ? [] : [note])]);
    else await report(events);
  }
  await print(lines.ending?.(match, match.result, match.events) ?? []);
  if (play.standing) await print([`${play.standing.text}.`]);
}

/** Prompts and lines with no escape sequences, for screen readers and scripts. */
export async function playPlain(
  sitting: Sitting,
  input: ReadStream,
  inspect: boolean,
): Promise<void> {
  const { lines } = sitting.game;
  const prompter = new Prompter(input);
  try {
    do {
      const play = await sitting.deal({ face: "plain", ask: (form) => prompter.form(form) });
      await playRound(play, lines, prompter, inspect);
    } while (
      lines.again !== undefined &&
      /^\s*(y|yes)?\s*$/i.test(await prompter.line(lines.again))
    );
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  } finally {
    await prompter.close();
  }
}
