// Each command of the page's plain mode, in the terminal's own lines.

import type { FlagValues } from "../../contract/flags.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import { openSession } from "../play/opening.ts";
import { latestSave } from "../play/resume.ts";
import { findReplay } from "../replay/find.ts";
import type { Page } from "../shell/page.ts";
import type { Request } from "../shell/request.ts";
import type { Activity } from "./activity.ts";

async function printerFor({ common }: Context) {
  return (await import("../../scenes/plain/printer.ts")).createPrinter(common);
}

function menu(context: Context): Activity {
  return {
    inLines: async (terminal) =>
      (await import("../../scenes/plain/menu.ts")).runPlainMenu(context, terminal),
  };
}

function game(page: Page, context: Context, request: Request): Activity {
  return {
    async inLines(terminal) {
      const { playPlain } = await import("../../session/plain.ts");
      const session = await openSession(context, manifestNamed(request.command), request);
      // A reload goes on with the game's save.
      const notePlace = () => page.standAt({ ...request, saveName: session.current?.saveName });
      addEventListener("beforeunload", notePlace);
      await playPlain(session, terminal).finally(() => {
        removeEventListener("beforeunload", notePlace);
        session.close();
      });
    },
  };
}

function stats(context: Context, given: FlagValues): Activity {
  const only = given.game === undefined ? undefined : manifestNamed(String(given.game));
  return {
    async inLines({ say }) {
      const { statisticsText } = await import("../../scenes/plain/statistics.ts");
      await say(await statisticsText(context, await printerFor(context), only, given));
    },
  };
}

function daily(context: Context): Activity {
  return {
    async inLines({ say }) {
      const report = await (await import("../../session/records/daily-report.ts")).dailyReport(
        context,
      );
      await say(
        (await import("../../scenes/plain/daily.ts")).dailyText(report, await printerFor(context)),
      );
    },
  };
}

async function replay(context: Context, given: FlagValues): Promise<Activity> {
  const { recording } = await findReplay(context, given);
  return {
    inLines: async ({ say }) =>
      (await import("../../scenes/plain/replay.ts")).tellReplay(recording, context.common, say),
  };
}

export async function activityFor(
  page: Page,
  context: Context,
  request: Request,
): Promise<Activity> {
  const { command, given } = request;
  switch (command) {
    case "":
      return menu(context);
    case "resume":
      return game(page, context, latestSave(context, given));
    case "stats":
      return stats(context, given);
    case "daily":
      return daily(context);
    case "replay":
      return replay(context, given);
    case "machine":
      return (await import("./machine.ts")).machineActivity(context, given);
    case "join":
      return (await import("./room.ts")).roomActivity(page, context, request);
    default:
      return game(page, context, request);
  }
}
