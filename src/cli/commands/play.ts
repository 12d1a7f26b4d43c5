import { ReadStream } from "node:tty";
import type { FlagValues } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import { openKeyboard } from "../../node/terminal/abilities.ts";
import { isTerminal } from "../../node/terminal/device.ts";
import { complain, say } from "../../node/terminal/output.ts";
import { playFullScreen } from "../../scenes/play/play-rounds.ts";
import type { Context } from "../../session/context.ts";
import type { Resumed } from "../../session/records/saves.ts";
import { Session } from "../../session/session.ts";
import { asPlayer, loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";

/** The name of the argument that standard input fills, if it is text and not moves. */
function pipedArgument(
  manifest: ListedGame,
  given: FlagValues,
  { common }: Context,
): string | undefined {
  const [name, flag] =
    Object.entries(manifest.flags).find(([, each]) => each.kind === "argument") ?? [];
  if (!manifest.readsPipe || name === undefined) return undefined;
  const free = isTerminal(1) && !common.json && !given.plain && !given.spoken;
  if (given[name] === "-") {
    if (free) return name;
    throw new InputError(
      "- takes the text from standard input, which --plain, --json and piped output need for moves. Give a file or --text.",
    );
  }
  const hasSource = [name, ...(flag?.excludes ?? [])].some((other) => given[other]);
  return free && !isTerminal(0) && !hasSource ? name : undefined;
}

function mentionSave({ current, manifest, set, context }: Session, byHand: boolean): void {
  if (!byHand || set || !current?.resumable) return;
  process.stdout.write(`Saved. To go on: coinop resume ${manifest.name}${asPlayer(context)}\n`);
}

export async function playInLines(session: Session, descriptor: number | undefined): Promise<void> {
  const { common } = session.context;
  const keyboard = descriptor === undefined ? process.stdin : new ReadStream(descriptor);
  // Ctrl+C is a way to quit, and quitting is no failure.
  process.on("SIGINT", () => {
    if (!common.json) process.stdout.write("\n");
    mentionSave(session, keyboard.isTTY);
    process.exit();
  });
  if (common.json) {
    const { playJson } = await import("../../node/pipes/json.ts");
    return playJson(session, keyboard);
  }
  const { playPlain } = await import("../../session/plain.ts");
  const { withStandardLines } = await import("../../node/pipes/standard-lines.ts");
  const { shownPlayer } = session.context;
  if (shownPlayer) await say([`${shownPlayer.name} is playing.`]);
  if (keyboard.isTTY) await say(["Ctrl+C stops at any time."]);
  return withStandardLines(keyboard, (terminal) => playPlain(session, terminal));
}

export async function playCommand(
  manifest: ListedGame,
  given: FlagValues,
  resumed?: Resumed,
): Promise<void> {
  const context = await loadContext(given, manifest);
  const { common } = context;
  if (resumed?.warning) context.warnings.push(resumed.warning);
  const argument = pipedArgument(manifest, given, context);
  const piped =
    argument && (await (await import("../../node/files/text.ts")).readPipedText(common.encoding));
  const keyboard = argument ? openKeyboard() : undefined;
  const byHand = keyboard !== undefined || isTerminal(0);
  const options = {
    given: argument ? { ...given, [argument]: "-" } : given,
    resumed,
    piped,
    byHand,
  };
  const session = await Session.open(context, manifest, options);

  if (wantsFullScreen(context, byHand)) {
    await inFullScreen(context, (ui) => playFullScreen(ui, session), keyboard);
  } else {
    context.warnings.forEach(complain);
    await playInLines(session, keyboard);
  }
  mentionSave(session, byHand);
}
