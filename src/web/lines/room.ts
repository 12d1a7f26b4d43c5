import { InputError } from "../../engine/input-error.ts";
import type { Dial } from "../../rooms/connection.ts";
import { keptSeat } from "../../rooms/kept-seat.ts";
import { longestHostMessage } from "../../rooms/limits.ts";
import { playRoomInLines } from "../../rooms/plain-player.ts";
import { RoomClient } from "../../rooms/room-client.ts";
import { visitOnScreen } from "../../scenes/lobby/visit.ts";
import type { Context } from "../../session/context.ts";
import { ask, tell } from "../../ui/web/dialog.tsx";
import type { Activity } from "./activity.ts";

function browserDial(address: string): Dial {
  return (listener) => {
    const socket = new WebSocket(address);
    socket.onmessage = ({ data }) =>
      listener.message(String(data).slice(0, longestHostMessage + 1));
    socket.onclose = () => listener.closed();
    return {
      send(text) {
        if (socket.readyState === WebSocket.CONNECTING)
          socket.addEventListener("open", () => socket.send(text));
        else if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close: () => socket.close(),
    };
  };
}

interface Visitor {
  readonly name: string;
  readonly code: string;
  readonly watch: boolean;
  readonly token?: string | undefined;
}

/** Kept with the tab's history entry, so that a reload gets the same seat even without storage. */
function visitorBefore(): Visitor | undefined {
  return history.state?.visitor;
}

/** One who has typed only the room's address is asked for its code too. */
async function askVisitor(code: string): Promise<Visitor | undefined> {
  const field = (key: string, label: string) => ({
    key,
    label,
    initial: "",
    typed: "shown" as const,
  });
  const fields = [field("name", "Your name"), field("code", "The code on the host's screen")];
  const answers = await ask({
    title: "Join the room",
    fields: () => fields.slice(0, code ? 1 : 2),
  });
  return answers && { watch: false, name: answers.name ?? "", code: answers.code ?? code };
}

/** Joins the room whose host served this page. */
export async function roomActivity(
  context: Context,
  code: string,
  name?: string,
  watch = false,
): Promise<Activity> {
  const visitor =
    visitorBefore() ?? (name === undefined ? await askVisitor(code) : { name, code, watch });
  if (!visitor) throw new InputError("You have not joined the room. Open its link again to join.");
  const { plain, spoken } = context.common;
  const lines = plain || spoken;
  // For one who has closed the tab, and opens the link again.
  const kept = keptSeat(context, { ...visitor, lines });
  const client = new RoomClient(context, {
    ...visitor,
    dial: browserDial(location.origin.replace(/^http/, "ws") + location.pathname),
    lines,
    byHand: true,
    seat: visitor.token === undefined ? kept.seat : { token: visitor.token, takeOver: true },
    welcomed(token) {
      history.replaceState({ visitor: { ...visitor, token } }, "");
      kept.welcomed(token);
    },
  });
  return {
    isAtRisk: () => client.room?.state === "playing" && client.round?.seated === true,
    async onScreen(ui) {
      const content = await visitOnScreen(ui, client);
      if (content.length > 0) await tell("The room", ...content);
    },
    async inLines(terminal) {
      playRoomInLines(context, client, terminal);
      client.connect();
      await terminal.say([(await client.ended) ?? "You have left the room."]);
    },
  };
}
