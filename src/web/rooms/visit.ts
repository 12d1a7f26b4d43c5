import type { Dial } from "../../rooms/connection.ts";
import { keptSeat } from "../../rooms/kept-seat.ts";
import type { Role } from "../../rooms/messages.ts";
import { RoomClient } from "../../rooms/room-client.ts";
import { sealedDial } from "../../rooms/sealing/sealed-dial.ts";
import type { Context } from "../../session/context.ts";
import { looksAmong, type Page } from "../shell/page.ts";
import type { Request } from "../shell/request.ts";

export const isServedByRoom = document.documentElement.dataset.room !== undefined;

const dialHost: Dial<Uint8Array> = (listener) => {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + location.pathname);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => listener.message(new Uint8Array(data));
  socket.onclose = () => listener.closed();
  return {
    send(bytes) {
      const send = () => socket.send(new Uint8Array(bytes));
      if (socket.readyState === WebSocket.CONNECTING) socket.addEventListener("open", send);
      else if (socket.readyState === WebSocket.OPEN) send();
    },
    close: () => socket.close(),
  };
};

export interface Visitor {
  readonly role: Role;
  /** For a host, the private key. */
  readonly code: string;
  /** Undefined until it has been asked for. */
  readonly name: string | undefined;
  readonly watch: boolean;
  /** Of the seat that this tab had before a reload. */
  readonly token?: string | undefined;
}

export function visitorOf({ command, given }: Request): Visitor {
  const isHost = command === "host";
  return {
    role: isHost ? "host" : "player",
    code: String(given.code ?? given.key ?? given.keptKey ?? ""),
    name: (given.keptName ?? given.name)?.toString(),
    watch: isHost || given.watch === true,
    token: given.token?.toString(),
  };
}

/** Keeps the visitor with the tab's history entry. The address shows no name, token or private key. */
export function standAsVisitor(page: Page, { role, code, name, watch, token }: Visitor): void {
  const own = role === "host" ? { keptKey: code } : { code, watch: watch || undefined };
  const given = { ...looksAmong(page.request.given), ...own, keptName: name, token };
  page.standAt({ command: role === "host" ? "host" : "join", given });
}

/** A client for the room whose host served this page. */
export function clientFor(page: Page, context: Context, visitor: Visitor): RoomClient {
  const { role, code, name = "", watch, token } = visitor;
  const lines = role === "player" && (context.common.plain || context.common.spoken);
  // For one who has closed the tab, and opens the link again.
  const kept = keptSeat(context, code, { name, watch, lines });
  return new RoomClient(context, {
    dial: sealedDial(dialHost, code, role),
    name,
    watch,
    lines,
    byHand: true,
    seat: token === undefined ? kept.seat : { tokens: [token], takeOver: true },
    welcomed(fresh, shownName) {
      standAsVisitor(page, { ...visitor, token: fresh });
      kept.welcomed(fresh, shownName);
    },
  });
}
