import type { Front } from "../../app/home/front.ts";
import { noReplays, replayChoices } from "../../app/replay/replay-choices.ts";
import { gatherReports } from "../../app/statistics/report.ts";
import type { Files } from "../../contract/files.ts";
import type { Context } from "../../session/context.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { withMenuSession } from "../../session/menu-session.ts";
import { playPlain } from "../../session/plain.ts";
import { InputEnded, Prompter } from "../../session/prompter.ts";
import { loadStoredRecording } from "../../session/recording.ts";
import { dailyReport } from "../../session/records/daily-report.ts";
import { quoted } from "../../text/phrases.ts";
import { dailyText } from "./daily.ts";
import { createPrinter } from "./printer.ts";
import { tellReplay } from "./replay.ts";
import { gameText, overviewText } from "./statistics.ts";

/** Typing `quit` at a question goes back, as Esc does in full screen. */
async function unlessQuit<Answer>(asking: Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await asking;
  } catch (error) {
    if (error instanceof InputEnded) return undefined;
    throw error;
  }
}

/** All that the menu leads to, in plain lines. */
export function plainFront(terminal: LineTerminal, files: Files): Front {
  const { say } = terminal;
  const prompter = new Prompter(terminal);
  const front: Front = {
    choose: (question) => unlessQuit(prompter.choose(question)),
    tell: (title, text) => say([`${title}. ${text}`]),
    read: (title, lines) => say([`${title}.`, ...lines]),
    async fill(_heading, form) {
      await say([`${form.title}. Enter keeps an answer as it is, and quit goes back.`]);
      return unlessQuit(prompter.form(form, () => false));
    },
    async pickFile({ title }) {
      for (;;) {
        const prompt = `${title}. Type the file's path, or Enter to go back: `;
        const path = (await unlessQuit(prompter.line(prompt)))?.trim();
        if (!path) return undefined;
        if (files.exists(path)) return files.absolute(path);
        await say([`There is no file ${quoted(path)}.`]);
      }
    },
    play: (context, manifest, flags, save) =>
      withMenuSession(context, { manifest, flags, save }, (session) =>
        playPlain(session, terminal),
      ),
    showDaily,
    showStatistics,
    browseReplays,
  };

  async function showDaily(context: Context): Promise<void> {
    const report = await dailyReport(context);
    await say(dailyText(report, createPrinter(context.common)));
    const choices = report.games.map(({ manifest }) => ({
      label: manifest.name,
      answer: manifest,
    }));
    const chosen = await front.choose({ title: "Play one of today's games", choices });
    if (chosen) await front.play(context, chosen, { daily: true });
  }

  async function showStatistics(context: Context): Promise<void> {
    const printer = createPrinter(context.common);
    const reports = await gatherReports(context, {});
    await say(overviewText(reports, printer));
    const played = reports.filter(({ totals }) => totals.games > 0);
    if (played.length === 0) return;
    const choices = played.map((report) => ({ label: report.name, answer: report }));
    const chosen = await front.choose({ title: "More about one game", choices });
    if (chosen) await say(await gameText(chosen, printer));
  }

  async function browseReplays({ store, common }: Context): Promise<void> {
    const choices = await replayChoices(store);
    if (choices.length === 0) return say([noReplays]);
    const chosen = await front.choose({ title: "Replays", choices });
    if (chosen)
      await tellReplay(
        await loadStoredRecording(store.storage, chosen, store.warn, Infinity),
        common,
        say,
      );
  }

  return front;
}
