import type { Form } from "../contract/form.ts";
import type { Game } from "../contract/game.ts";
import type { Glimpse, Lines } from "../contract/lines.ts";
import { type GameEvent, type GameTypes, isRefused } from "../engine/rules.ts";
import { listed } from "../text/phrases.ts";
import type { ActiveMatch } from "./active-match.ts";
import type { LineTerminal } from "./line-terminal.ts";
import { InputEnded, Prompter } from "./prompter.ts";
import { answerLine } from "./protocol.ts";
import type { Session } from "./session.ts";
import { transitionLines } from "./transitions.ts";

const stops = /^\s*(n|no|q|quit|stop)\s*$/i;

/** A game's plain lines, or its sentences for a screen reader. */
export function linesOf(game: Game, { spoken }: { spoken: boolean }): Lines<GameTypes> {
  return (spoken && game.spoken) || game.lines;
}

function helpLines({ help, rules }: Game, { seats }: ActiveMatch): string[] {
  const words = [
    ...(seats.hasAdviser ? ["? for a hint"] : []),
    ...(rules.undoable ? ["undo to take a move back"] : []),
    "help for this text",
    "quit to stop",
  ];
  return [...help, `Instead of a move, type ${listed(words, "or")}.`];
}

export function showGlimpse(terminal: LineTerminal, glimpse: Glimpse): Promise<void> {
  return terminal.flash?.(glimpse) ?? terminal.say([glimpse.text]);
}

async function playRound(
  { game, context }: Session,
  play: ActiveMatch,
  terminal: LineTerminal,
  prompter: Prompter,
): Promise<void> {
  const lines = linesOf(game, context.common);
  const { clock } = context.platform;
  const { inspect } = context.common;
  const { match, seats } = play;
  const { say } = terminal;

  function report(events: readonly GameEvent[]): Promise<void> {
    return say([...(inspect ? transitionLines(events) : []), ...lines.after(match, events)]);
  }

  const opening = lines.opening(match);
  // In a game whose move is any line, the text to type may itself be one of the two words.
  const isAskedFor = (word: string) =>
    lines.isMove?.(match, word) ??
    (lines.moveText !== undefined && opening.some((line) => line.trim().toLowerCase() === word));
  const glimpse = lines.glimpse?.(match);

  await say(opening);
  if (glimpse && !match.over) await showGlimpse(terminal, glimpse);
  while (!match.over) {
    if (seats.computerToMove) {
      const events = seats.playBot();
      play.changed();
      await report(events);
      continue;
    }
    const prompted = clock.now();
    const line = await prompter.line(lines.prompt(match));
    const word = line.trim().toLowerCase();
    if ((word === "help" || word === "quit") && !isAskedFor(word)) {
      if (word === "quit") throw new InputEnded();
      await say([...helpLines(game, play), ...lines.opening(match)]);
      continue;
    }
    if (glimpse && word === "?") {
      await showGlimpse(terminal, glimpse);
      continue;
    }
    const text = lines.moveText?.(line, Math.round(clock.now() - prompted)) ?? line;
    const { events, error, hint, note } = answerLine(match, seats, text);
    play.changed();
    if (error !== undefined) await say([error]);
    else if (hint !== undefined)
      await say([`Hint: ${hint}`, ...(note === undefined ? [] : [note])]);
    else await report(events);
  }
  await say(lines.ending?.(match, match.result, match.events) ?? []);
  if (lines.progress && play.recorded) {
    await say(lines.progress(match, play.digest()));
  }
  if (play.standing) await say([`${play.standing.text}.`]);
}

/** Prompts and lines with no escape sequences, for screen readers and scripts. */
export async function playPlain(session: Session, terminal: LineTerminal): Promise<void> {
  const { game, context } = session;
  const { rules } = game;
  const lines = linesOf(game, context.common);
  const prompter = new Prompter(terminal);
  const isMove = (line: string) => line === "?" || !isRefused(rules.parseMove(line));
  const ask = (form: Form) => prompter.form(form, isMove);
  try {
    for (;;) {
      const play = await session.deal({ face: "plain", ask });
      await playRound(session, play, terminal, prompter);
      if (game.goesOn?.(play.match.options, play.match.result)) continue;
      if (session.set?.isComplete) break;
      const question = lines.again?.(play.match, play.match.result);
      if (question === undefined || stops.test(await prompter.line(question))) break;
    }
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  }
}
