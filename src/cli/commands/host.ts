import type { FlagValues } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import { readLines } from "../../node/files/lines.ts";
import { readPipedText } from "../../node/files/text.ts";
import { openKeyboard } from "../../node/terminal/abilities.ts";
import { isTerminal } from "../../node/terminal/device.ts";
import { complain, print, write } from "../../node/terminal/output.ts";
import type { FinishedRound } from "../../rooms/room.ts";
import type { Context } from "../../session/context.ts";
import { Prompter } from "../../session/prompter.ts";
import { printableJson } from "../../text/printable.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { commandsHelp } from "../rooms/host-commands.ts";
import { visitInLines } from "../rooms/in-lines.ts";
import { hostOnScreen } from "../rooms/on-screen.ts";
import { openRoom } from "../rooms/open-room.ts";

function printStandings({ standings }: FinishedRound): void {
  write(`${printableJson({ standings })}\n`);
}

/** Each line of input starts a round, for a script that has not given --seats. */
async function hostInJson(context: Context, game: string, given: FlagValues): Promise<void> {
  const {
    hosting: { room, links },
    closed,
  } = await openRoom(context, {
    game,
    given,
    finished: printStandings,
  });
  process.once("SIGINT", () => room.close());
  await write(`${printableJson({ url: links[0], code: room.code })}\n`);
  async function startOnEachLine(): Promise<void> {
    for await (const _ of readLines(process.stdin))
      await room.start().catch((error: Error) => complain(error.message));
  }
  // The room goes on when its input ends or fails.
  startOnEachLine().catch(() => {});
  await closed;
  process.stdin.destroy();
}

function hostInLines(context: Context, game: string, given: FlagValues): Promise<void> {
  return visitInLines(context, async (terminal) => {
    const { hosting, seatHost } = await openRoom(context, {
      game,
      given,
      ask: (form) => new Prompter(terminal).form(form, () => false),
    });
    await terminal.say([
      "Others open this in a browser, or give it to coinop join:",
      ...hosting.links,
      commandsHelp,
    ]);
    return { hosting, client: seatHost({ lines: true, byHand: terminal.interactive }) };
  });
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
