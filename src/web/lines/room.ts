import { joinInLines } from "../../app/live-homework/pupil-lines.ts";
import { type RoomClient, WrongCode } from "../../rooms/room-client.ts";
import { type Context, playersName } from "../../session/context.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { clientFor, type Visitor, visitorOf } from "../rooms/visit.ts";
import type { Page } from "../shell/page.ts";
import type { Request } from "../shell/request.ts";
import type { Activity } from "./activity.ts";

/** Joins the room whose host served this page. */
export function roomActivity(page: Page, context: Context, request: Request): Activity {
  let client: RoomClient | undefined;

  async function visit(terminal: LineTerminal, visitor: Visitor): Promise<void> {
    const name =
      visitor.name ?? playersName(context) ?? (await terminal.readLine("Your name: ", false));
    const code = visitor.code || (await terminal.readLine("The room's code: ", false));
    if (name === undefined || code === undefined) return;
    const joined = clientFor(page, context, { ...visitor, name, code });
    client = joined;
    joinInLines(context, joined, terminal);
    joined.connect();
    try {
      await terminal.say([(await joined.ended) ?? "You have left the room."]);
    } catch (error) {
      if (!(error instanceof WrongCode)) throw error;
      await terminal.say([error.message]);
      await visit(terminal, { ...visitor, name, code: "" });
    }
  }

  return {
    isAtRisk: () => client?.hasUnkeptRound ?? false,
    inLines: (terminal) => visit(terminal, visitorOf(request)),
  };
}
