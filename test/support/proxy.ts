import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A proxy on the loopback address to a room that the test has started. It delays, cuts and records. */
export async function proxyTo(link, delay = 0) {
  const { port, hash } = new URL(link);
  const sockets = new Set();
  const recorded = [];
  const proxy = {
    refusing: false,
    /** Every byte that the host has sent through it. */
    sent: () => Buffer.concat(recorded).toString(),
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };
  const server = createServer((player) => {
    if (proxy.refusing) return player.destroy();
    const host = connect(Number(port), "127.0.0.1");
    host.on("data", (bytes) => recorded.push(bytes));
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
