// Each command of the page, from the same scenes as the terminal's.

import type { FlagValues } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import { catalogue, manifestNamed } from "../games/catalogue.ts";
import type { ExtraItem } from "../scenes/menu/front.ts";
import type { Context } from "../session/context.ts";
import { Session } from "../session/session.ts";
import type { Activity, Request } from "./activity.ts";

async function printerFor({ common }: Context) {
  return (await import("../scenes/plain/printer.ts")).createPrinter(common);
}

function menu(context: Context, extras: readonly ExtraItem[]): Activity {
  return {
    onScreen: async (ui) => (await import("../scenes/menu/menu.ts")).runMenu(ui, extras),
    inLines: async (terminal) =>
      (await import("../scenes/plain/menu.ts")).runPlainMenu(context, terminal, extras),
  };
}

async function game(context: Context, { command, given, saveName }: Request): Promise<Activity> {
  const { store, warnings } = context;
  const manifest = manifestNamed(command);
  const save = store.saves().find(({ name }) => name === saveName);
  const resumed = save && store.resume(save, await manifest.load());
  if (resumed?.warning) warnings.push(resumed.warning);

  async function play(work: (session: Session) => Promise<void>): Promise<void> {
    const session = await Session.open(context, manifest, { given, resumed, byHand: true });
    await work(session).finally(() => session.close());
  }

  return {
    onScreen: (ui) =>
      play(async (session) =>
        (await import("../scenes/play/play-rounds.ts")).playFullScreen(ui, session),
      ),
    inLines: (terminal) =>
      play(async (session) => (await import("../session/plain.ts")).playPlain(session, terminal)),
  };
}

function resume(context: Context, given: FlagValues): Promise<Activity> {
  const games = given.game === undefined ? catalogue : [manifestNamed(String(given.game))];
  const save = context.store.saves().find((each) => games.some(({ name }) => name === each.game));
  if (!save) throw new InputError("There is no saved game.");
  return game(context, { command: save.game, given: {}, saveName: save.name });
}

function stats(context: Context, given: FlagValues): Activity {
  const only = given.game === undefined ? undefined : manifestNamed(String(given.game));
  return {
    onScreen: async (ui) =>
      (await import("../scenes/stats/stats-viewer.ts")).showStatistics(ui, only?.name, given),
    async inLines({ say }) {
      const { statisticsText } = await import("../scenes/plain/statistics.ts");
      await say(await statisticsText(context, await printerFor(context), only, given));
    },
  };
}

function daily(context: Context): Activity {
  return {
    onScreen: async (ui) => (await import("../scenes/daily/daily-scene.ts")).showDaily(ui),
    async inLines({ say }) {
      const report = await (await import("../session/records/daily-report.ts")).dailyReport(
        context,
      );
      await say(
        (await import("../scenes/plain/daily.ts")).dailyText(report, await printerFor(context)),
      );
    },
  };
}

async function replay(context: Context, { file = "last" }: FlagValues): Promise<Activity> {
  const { store, platform, common, warnings } = context;
  const { loadRecording, loadStoredRecording } = await import("../session/recording.ts");
  const warn = (message: string) => warnings.push(message);
  const [last] = store.replays();
  if (file === "last" && !last)
    throw new InputError("There is no replay yet. Finish a game first.");
  const recording =
    file === "last" && last
      ? await loadStoredRecording(store.storage, last, warn)
      : await loadRecording(await platform.files().text(String(file)), String(file), warn);
  return {
    onScreen: async (ui) =>
      (await import("../scenes/replay/replay-viewer.ts")).watchReplay(ui, recording),
    inLines: async ({ say }) =>
      (await import("../scenes/plain/replay.ts")).tellReplay(recording, common, say),
  };
}

/** `extras` are the menu's rows that only the page has. */
export async function activityFor(
  context: Context,
  request: Request,
  extras: readonly ExtraItem[],
): Promise<Activity> {
  const { command, given } = request;
  switch (command) {
    case "":
      return menu(context, extras);
    case "resume":
      return resume(context, given);
    case "stats":
      return stats(context, given);
    case "daily":
      return daily(context);
    case "replay":
      return replay(context, given);
    case "machine":
      return (await import("./machine.ts")).machineActivity(context, given);
    case "join":
      return (await import("./room.ts")).roomActivity(
        context,
        String(given.code),
        given.name?.toString(),
        given.watch === true,
      );
    default:
      return game(context, request);
  }
}
