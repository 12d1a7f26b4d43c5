import type { FlagValues } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { readLines } from "../../node/files/lines.ts";
import { readPipedText } from "../../node/files/text.ts";
import { openKeyboard } from "../../node/terminal/abilities.ts";
import { isTerminal } from "../../node/terminal/device.ts";
import { complain, print, write } from "../../node/terminal/output.ts";
import type { FinishedRound } from "../../rooms/room.ts";
import { roomGames } from "../../rooms/room-game.ts";
import type { Context } from "../../session/context.ts";
import { Prompter } from "../../session/prompter.ts";
import { printableJson } from "../../text/printable.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { commandsHelp, invitationLines } from "../rooms/host-commands.ts";
import { visitInLines } from "../rooms/in-lines.ts";
import { hostOnScreen } from "../rooms/on-screen.ts";
import { openRoom } from "../rooms/open-room.ts";

/** A room that is opened without a game starts with this one. */
const firstGame = itemAt(roomGames, 0).name;

function printStandings({ standings }: FinishedRound): void {
  const printed = standings.map(({ isPlaced, called, ...standing }) => standing);
  write(`${printableJson({ standings: printed })}\n`);
}

/** Each line of input starts a round, for a script that has not given --seats. */
async function hostInJson(
  context: Context,
  game: string | undefined,
  given: FlagValues,
): Promise<void> {
  const {
    hosting: { room, links, privateLink },
    closed,
  } = await openRoom(context, {
    game: game ?? firstGame,
    given,
    // Only a page can then answer.
    ask: game
      ? undefined
      : () => Promise.reject(new InputError("Start this round in the browser.")),
    finished: printStandings,
  });
  process.once("SIGINT", () => room.close());
  const hostUrl = game ? undefined : privateLink;
  await write(`${printableJson({ url: links[0], code: room.code, hostUrl })}\n`);
  async function startOnEachLine(): Promise<void> {
    for await (const _ of readLines(process.stdin))
      await room.start().catch((error: Error) => complain(error.message));
  }
  // The room goes on when its input ends or fails.
  startOnEachLine().catch(() => {});
  await closed;
  process.stdin.destroy();
}

function hostInLines(context: Context, game: string | undefined, given: FlagValues): Promise<void> {
  return visitInLines(context, async (terminal) => {
    const { hosting, seatHost } = await openRoom(context, {
      game: game ?? firstGame,
      given,
      ask: (form) => new Prompter(terminal).form(form, () => false),
    });
    await terminal.say([...invitationLines(hosting, game === undefined), commandsHelp]);
    return { hosting, client: seatHost({ lines: true, byHand: terminal.interactive }) };
  });
}

/** Opens a room that is run from a browser. The terminal takes no seat, and stays in lines. */
export async function hostAnyCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  context.warnings.forEach(complain);
  const host = context.common.json ? hostInJson : hostInLines;
  return host(context, undefined, { ...given, watch: true });
}

export async function hostCommand(manifest: ListedGame, given: FlagValues): Promise<void> {
  const context = await loadContext(given, manifest);
  const isPiped = manifest.readsPipe && given.file === "-";
  if (!wantsFullScreen(context, isPiped || isTerminal(0))) {
    if (isPiped)
      throw new InputError(
        "A host can take its text from - only in full screen. Give a file or --text.",
      );
    context.warnings.forEach(complain);
    return (context.common.json ? hostInJson : hostInLines)(context, manifest.name, given);
  }
  const piped = isPiped ? await readPipedText(context.common.encoding) : undefined;
  const keyboard = isPiped ? openKeyboard() : undefined;
  let parting: string[] = [];
  await inFullScreen(
    context,
    async (ui) => {
      parting = await hostOnScreen(ui, manifest.name, given, piped);
    },
    keyboard,
  );
  await print(parting);
}
