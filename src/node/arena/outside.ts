import { onExit } from "signal-exit";
import type { Match } from "../../engine/match.ts";
import { isRefused } from "../../engine/rules.ts";
import type { Seats } from "../../engine/seats.ts";
import { jsonLine } from "../../session/protocol.ts";
import { quoted } from "../../text/phrases.ts";
import { printableLines } from "../../text/printable.ts";
import { BotProcess } from "./bot-process.ts";
import { type Contestant, checkMoveCount, Forfeit } from "./contestant.ts";

const mostLogCharacters = 64 * 1024;

async function converse(bot: BotProcess, match: Match, seats: Seats): Promise<void> {
  bot.send(jsonLine(match, { events: seats.playComputers() }));
  for (let made = 0; !match.over; made++) {
    checkMoveCount(made);
    const answer = await bot.answer();
    if (answer === "?" || answer === "undo") {
      throw new Forfeit(`it sent ${quoted(answer)}, and the arena allows no hints and no undo`);
    }
    const played = match.apply(answer);
    if (isRefused(played))
      throw new Forfeit(`it sent ${quoted(answer)}, which was refused: ${played.refused}`);
    bot.send(jsonLine(match, { events: [...played, ...seats.playComputers()] }));
  }
}

/** A program that plays through the JSON face. It is started again after each forfeit. */
export function outsideContestant(command: string): Contestant {
  let bot: BotProcess | undefined;
  let logged = 0;
  onExit(() => bot?.kill());

  // A bot's own messages help its author, up to a point.
  function log(text: string): void {
    if (logged >= mostLogCharacters) return;
    logged += text.length;
    const cut = logged >= mostLogCharacters ? "\n(No more of the bot's messages are shown.)\n" : "";
    process.stderr.write(printableLines(text) + cut);
  }

  return {
    async play(match, seats) {
      bot ??= new BotProcess(command, log);
      try {
        await converse(bot, match, seats);
      } catch (error) {
        bot.kill();
        bot = undefined;
        throw error;
      }
    },
    async close() {
      await bot?.dismiss();
      bot = undefined;
    },
  };
}
