import type { Marks, PupilMarks } from "../../app/live-homework/class-marks.ts";
import { HomeworkRoom } from "../../app/live-homework/room.ts";
import { classSentence, isAnswered, pupilSentence } from "../../app/live-homework/wording.ts";
import { assignmentText } from "../../classroom/homework/assignment.ts";
import { checkMarkable } from "../../classroom/homework/marking.ts";
import { openTasks } from "../../classroom/homework/set-tasks.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { faultOf } from "../../engine/input-error.ts";
import { withStandardLines } from "../../node/pipes/standard-lines.ts";
import { openGradeBookFile } from "../../node/server/grade-book-file.ts";
import { complain, print, say, write } from "../../node/terminal/output.ts";
import { HostDesk } from "../../rooms/host-desk.ts";
import { visitOnScreen } from "../../scenes/lobby/visit.ts";
import type { Context } from "../../session/context.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { printableJson } from "../../text/printable.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { commandsAtAnyTime, invitationLines } from "../rooms/host-commands.ts";
import { type OpenRoom, serveRoom } from "../rooms/serving.ts";
import { planAt } from "./plan-file.ts";

type Opened = OpenRoom<HostDesk<HomeworkRoom>>;
/** A pupil has joined, or has a new mark. */
type Report = (pupil: PupilMarks, marks: Marks) => void;

const commandsHelp =
  "Type marks to see them all, remove NAME, lock, unlock, or quit to close the room.";

async function openHomeworkRoom(
  context: Context,
  given: FlagValues,
  report?: Report,
): Promise<Opened> {
  const { plan } = await planAt(context, String(given.plan));
  const set = await openTasks(plan, context.platform.files());
  checkMarkable(set);
  // Tasks that are too large to send are refused before anything listens.
  assignmentText(plan);
  const keep = given.results === undefined ? undefined : openGradeBookFile(String(given.results));
  const reported = new Map<number, string>();

  function keepResults(room: HomeworkRoom): void {
    const fault = faultOf(() => keep?.(room.results()));
    if (fault !== undefined) context.store.warn(fault);
  }

  function marked(room: HomeworkRoom): void {
    keepResults(room);
    const { marks } = room;
    for (const pupil of marks.pupils) {
      const answers = JSON.stringify([pupil.total, pupil.cells.map(isAnswered)]);
      if (reported.get(pupil.id) !== answers) report?.(pupil, marks);
      reported.set(pupil.id, answers);
    }
  }

  const opened = await serveRoom(
    context,
    { ...given, watch: true },
    {
      room: (options) => new HomeworkRoom({ ...options, set, marked }),
      desk: (room, links) => new HostDesk(room, links),
    },
  );
  // A spreadsheet may have held the file when the last mark came.
  opened.closed.then(() => keepResults(opened.hosting.room));
  return opened;
}

function summary({ marks }: HomeworkRoom): string[] {
  return [...marks.pupils.map((pupil) => pupilSentence(pupil, marks)), `${classSentence(marks)}.`];
}

async function inJson(context: Context, given: FlagValues): Promise<void> {
  const { hosting, closed } = await openHomeworkRoom(
    context,
    given,
    ({ name, total, cells }, { most }) => {
      const tasks = cells.map((cell) => ({ done: isAnswered(cell), points: cell.points }));
      write(`${printableJson({ student: name, tasks, total, of: most })}\n`);
    },
  );
  const { room, links, privateLink } = hosting;
  process.once("SIGINT", () => room.close());
  await write(`${printableJson({ url: links[0], code: room.code, hostUrl: privateLink })}\n`);
  await closed;
}

/** The room goes on when the input ends. */
async function obeyLines(hosting: Opened["hosting"], terminal: LineTerminal): Promise<void> {
  const commands = commandsAtAnyTime(hosting);
  for (;;) {
    const line = await terminal.readLine("", false);
    if (line === undefined) return;
    const [word = "", ...rest] = line.trim().toLowerCase().split(/\s+/);
    if (word === "quit") return hosting.room.close();
    const command = commands.get(word) ?? (() => commandsHelp);
    const answer = word === "marks" ? summary(hosting.room) : await command(rest.join(" "));
    await terminal.say([answer ?? []].flat());
  }
}

async function inLines(context: Context, given: FlagValues): Promise<void> {
  const report: Report = (pupil, marks) => say([pupilSentence(pupil, marks)]);
  const { hosting, closed } = await openHomeworkRoom(context, given, report);
  process.once("SIGINT", () => hosting.room.close());
  await withStandardLines(process.stdin, async (terminal) => {
    await terminal.say([...invitationLines(hosting, true), commandsHelp]);
    // The input is cut off when the room closes.
    obeyLines(hosting, terminal).catch(() => {});
    await closed;
    process.stdin.destroy();
  });
  await print(summary(hosting.room));
}

export async function hostHomeworkCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  if (!wantsFullScreen(context)) {
    context.warnings.forEach(complain);
    return (context.common.json ? inJson : inLines)(context, given);
  }
  const { hosting, seatHost } = await openHomeworkRoom(context, given);
  await inFullScreen(context, async (ui) => {
    await visitOnScreen(ui, seatHost({ lines: false, byHand: true }), { hosting });
  });
  await print(summary(hosting.room));
}
