import type { ReadStream } from "node:tty";
import { onExit } from "signal-exit";
import type { CommonValues } from "../../contract/common-flags.ts";
import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import { createFiles } from "../../node/files/files.ts";
import { openKeyboard } from "../../node/terminal/abilities.ts";
import { complain } from "../../node/terminal/output.ts";
import { playFullScreen } from "../../scenes/play/play-rounds.ts";
import { longestSeed } from "../../session/formats/match-file.ts";
import type { Resumed } from "../../session/records/saves.ts";
import { Session } from "../../session/session.ts";
import { gameDefaults } from "../../session/settings.ts";
import { localDate } from "../../text/calendar.ts";
import { type Context, dataFolder, loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";

export interface Seating {
  readonly given: FlagValues;
  readonly resumed?: Resumed | undefined;
  readonly piped?: string | undefined;
  /** Whether moves come from a person at a keyboard. */
  readonly byHand: boolean;
}

/** A session that is saved and recorded however the program ends. */
export async function openSession(
  context: Context,
  manifest: Manifest,
  seating: Seating,
): Promise<Session> {
  const { store, settings, common } = context;
  const { seed, record, encoding } = common;
  if (seed !== undefined && seed.length > longestSeed) {
    throw new InputError(`--seed is longer than the limit of ${longestSeed} characters.`);
  }
  const game = await manifest.load();
  const daily = common.daily ? localDate(Date.now()) : undefined;
  const ownTextsFolder = (daily ?? seed) === undefined ? store.home.texts : undefined;
  const session = new Session({
    manifest,
    game,
    store,
    files: createFiles({ dataFolder, ownTextsFolder, encoding, piped: seating.piped }),
    keeps: !common["no-save"] && !common.json && (seating.byHand || !game.records?.timed),
    flags: overlayFlags(
      manifest.flags,
      daily ? {} : gameDefaults(settings, manifest),
      seating.given,
    ),
    seed,
    daily,
    record,
    resumed: seating.resumed,
  });
  onExit(() => session.leave());
  return session;
}

/** The name of the argument that standard input fills, if it is text and not moves. */
function pipedArgument(
  manifest: Manifest,
  given: FlagValues,
  { common }: Context,
): string | undefined {
  const [name, flag] =
    Object.entries(manifest.flags).find(([, each]) => each.kind === "argument") ?? [];
  if (!manifest.readsPipe || name === undefined) return undefined;
  const free = process.stdout.isTTY && !common.json && given.plain !== true;
  if (given[name] === "-") {
    if (free) return name;
    throw new InputError(
      "- takes the text from standard input, which --plain, --json and piped output need for moves. Give a file or --text.",
    );
  }
  const hasSource = [name, ...(flag?.excludes ?? [])].some((other) => given[other]);
  return free && !process.stdin.isTTY && !hasSource ? name : undefined;
}

function mentionSave({ current, manifest }: Session, keyboard: ReadStream): void {
  if (!keyboard.isTTY || !current?.resumable) return;
  process.stdout.write(`Saved. To go on: coinop resume ${manifest.name}\n`);
}

async function playInLines(session: Session, keyboard: ReadStream, common: CommonValues) {
  // Ctrl+C is a way to quit, and quitting is no failure.
  process.on("SIGINT", () => {
    if (!common.json) process.stdout.write("\n");
    mentionSave(session, keyboard);
    process.exit();
  });
  if (common.json) {
    const { playJson } = await import("../../node/pipes/json.ts");
    return playJson(session, keyboard);
  }
  const { playPlain } = await import("../../session/plain.ts");
  return playPlain(session, keyboard, common.inspect);
}

export async function playCommand(
  manifest: Manifest,
  given: FlagValues,
  resumed?: Resumed,
): Promise<void> {
  const context = await loadContext(given, manifest);
  const { common } = context;
  if (resumed?.warning) context.warnings.push(resumed.warning);
  const argument = pipedArgument(manifest, given, context);
  const piped =
    argument && (await (await import("../../node/files/text.ts")).readPipedText(common.encoding));
  const keyboard = argument ? openKeyboard() : process.stdin;
  const seating = {
    given: argument ? { ...given, [argument]: "-" } : given,
    resumed,
    piped,
    byHand: keyboard.isTTY === true,
  };
  const session = await openSession(context, manifest, seating);

  if (wantsFullScreen(context, keyboard)) {
    await inFullScreen(context, (ui) => playFullScreen(ui, session), keyboard);
  } else {
    context.warnings.forEach(complain);
    await playInLines(session, keyboard, common);
  }
  mentionSave(session, keyboard);
}
