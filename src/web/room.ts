import { InputError } from "../engine/input-error.ts";
import type { Dial } from "../rooms/connection.ts";
import { longestHostMessage } from "../rooms/limits.ts";
import { playRoomInLines } from "../rooms/plain-player.ts";
import { RoomClient } from "../rooms/room-client.ts";
import { parseRoomLink } from "../rooms/room-link.ts";
import { visitOnScreen } from "../scenes/lobby/room-scene.ts";
import type { Context } from "../session/context.ts";
import type { Activity } from "./activity.ts";
import { showDialog } from "./dialogs.ts";
import { withText } from "./elements.ts";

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
  readonly watch: boolean;
  readonly token?: string | undefined;
}

/** Kept with the tab's history entry, so that a reload gets the same seat even without storage. */
function visitorBefore(): Visitor | undefined {
  return history.state?.visitor;
}

async function askVisitor(): Promise<Visitor | undefined> {
  const field = document.createElement("input");
  field.maxLength = 40;
  field.setAttribute("autocomplete", "nickname");
  const label = withText("label", "Your name");
  label.append(field);
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    field.closest("dialog")?.querySelector("button")?.click();
  };
  const offers = [
    { label: "Join", answer: { watch: false } },
    { label: "Just watch", answer: { watch: true } },
  ];
  const answer = await showDialog({ title: "Join the room", content: [label], offers });
  return answer && { ...answer, name: field.value };
}

/** Joins the room whose host served this page. */
export async function roomActivity(
  context: Context,
  code: string,
  name?: string,
  watch = false,
): Promise<Activity> {
  const visitor = visitorBefore() ?? (name === undefined ? await askVisitor() : { name, watch });
  if (!visitor) throw new InputError("You have not joined the room. Open its link again to join.");
  const { plain, spoken } = context.common;
  const client = new RoomClient(context, {
    ...visitor,
    code,
    dial: browserDial(parseRoomLink(`${location.origin}${location.pathname}#${code}`).address),
    lines: plain || spoken,
    byHand: true,
    seat: visitor.token === undefined ? undefined : { token: visitor.token, takeOver: true },
    welcomed: (token) => history.replaceState({ visitor: { ...visitor, token } }, ""),
  });
  return {
    isAtRisk: () => client.room?.state === "playing" && client.round?.seated === true,
    async onScreen(ui) {
      const content = await visitOnScreen(ui, client);
      if (content.length > 0) await showDialog({ title: "The room", content });
    },
    async inLines(terminal) {
      playRoomInLines(context, client, terminal);
      client.connect();
      await terminal.say([(await client.ended) ?? "You have left the room."]);
    },
  };
}
