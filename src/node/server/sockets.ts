// A room's channels as WebSockets, for the host and for a player in a terminal.

import type { IncomingMessage, Server } from "node:http";
import { WebSocket, WebSocketServer } from "ws";
import type { Dial } from "../../rooms/connection.ts";
import {
  longestHostMessage,
  longestPlayerMessage,
  mostConnections,
  mostUnsentBytes,
} from "../../rooms/limits.ts";
import type { Wire, WireListener } from "../../rooms/sealing/handshake.ts";
import type { SealedDoor } from "../../rooms/sealing/sealed-door.ts";
import { causeOf } from "../files/system-error.ts";

/** How long the other side has to take the last message. */
const closingMilliseconds = 1000;

function channelOn(socket: WebSocket): Wire {
  return {
    send(bytes) {
      if (socket.readyState === WebSocket.CONNECTING) socket.once("open", () => socket.send(bytes));
      else if (socket.bufferedAmount > mostUnsentBytes) socket.terminate();
      else socket.send(bytes);
    },
    close() {
      socket.close();
      setTimeout(() => socket.terminate(), closingMilliseconds).unref();
    },
  };
}

function report(socket: WebSocket, listener: WireListener): void {
  let cause: string | undefined;
  socket.on("message", (data: Buffer) => listener.message(data));
  socket.on("error", (error) => {
    cause = causeOf(error instanceof AggregateError ? error.errors[0] : error);
  });
  socket.on("close", () => listener.closed(cause));
}

/** A browser says which site's page is connecting. A program says nothing, and needs only the code. */
function isFromOurPage({ headers }: IncomingMessage, publicAddress: URL | undefined): boolean {
  const { origin, host } = headers;
  if (origin === undefined) return true;
  const ours = [host, headers["x-forwarded-host"], publicAddress?.host];
  return URL.canParse(origin) && ours.includes(new URL(origin).host);
}

/** Takes WebSockets on a server's port and leads them to a room's door. */
export function acceptSockets(server: Server, door: SealedDoor, publicAddress?: URL): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: longestPlayerMessage });
  server.on("upgrade", (request, stream, head) => {
    const refusal = !isFromOurPage(request, publicAddress)
      ? "403 Forbidden"
      : sockets.clients.size >= mostConnections && "503 Service Unavailable";
    if (refusal) {
      stream
        .on("error", () => {})
        .end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      report(socket, door(channelOn(socket), request.socket.remoteAddress ?? ""));
    });
  });
}

export function socketDial(address: string): Dial<Uint8Array> {
  return (listener) => {
    const socket = new WebSocket(address, {
      maxPayload: longestHostMessage,
      perMessageDeflate: false,
    });
    report(socket, listener);
    return channelOn(socket);
  };
}
