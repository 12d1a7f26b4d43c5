import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A player's bytes without the masks of their WebSocket frames, which any listener can take off. */
function unmasked(bytes) {
  let at = bytes.indexOf("\r\n\r\n") + 4;
  if (!/upgrade: websocket/i.test(bytes.toString("latin1", 0, at))) return bytes;
  const parts = [bytes.subarray(0, at)];
  while (at + 6 <= bytes.length) {
    const short = bytes[at + 1] & 127;
    const [length, maskAt] = short === 126 ? [bytes.readUInt16BE(at + 2), at + 4] : [short, at + 2];
    at = maskAt + 4 + length;
    parts.push(
      bytes.subarray(maskAt + 4, at).map((byte, index) => byte ^ bytes[maskAt + (index % 4)]),
    );
  }
  return Buffer.concat(parts);
}

/** A proxy on the loopback address to a room that the test has started. It delays, cuts and records. */
export async function proxyTo(link, delay = 0) {
  const { port, hash } = new URL(link);
  const sockets = new Set();
  const recorded = [];
  const proxy = {
    refusing: false,
    /** All that has passed in both directions, apart from the page itself. */
    heard() {
      const streams = recorded.flatMap(({ up, down }) => [
        unmasked(Buffer.concat(up)),
        Buffer.concat(down),
      ]);
      return streams
        .map(String)
        .filter((text) => !text.startsWith("HTTP/1.1 200"))
        .join("\n");
    },
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };
  const server = createServer((player) => {
    if (proxy.refusing) return player.destroy();
    const host = connect(Number(port), "127.0.0.1");
    const [up, down] = [[], []];
    recorded.push({ up, down });
    player.on("data", (bytes) => up.push(bytes));
    host.on("data", (bytes) => down.push(bytes));
    for (const [from, to] of [
      [player, host],
      [host, player],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), delay));
      from.on("close", () => setTimeout(() => to.end(), delay));
      from.on("error", () => {});
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => {
    proxy.cut();
    server.close();
  });
  return Object.assign(proxy, { link: `http://127.0.0.1:${server.address().port}/${hash}` });
}
