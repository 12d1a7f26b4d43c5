// npm run dev: serves the page, and builds and reloads it after every change.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { sourceStamp } from "./freshness.js";

// Asking again and again works with every editor and file system, as being notified does not.
const pollMilliseconds = 300;
const pageFile = "dist/dev.html";
const listeners = new Set();

const server = createServer((request, response) => {
  if (request.url === "/changes") {
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    listeners.add(response);
    response.on("close", () => listeners.delete(response));
  } else if (request.url === "/" && existsSync(pageFile)) {
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(pageFile));
  } else {
    response.writeHead(404).end();
  }
});

server.listen(Number(process.env.PORT ?? 7420), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
  console.log("The page reloads after a change. npm start plays in a terminal. Ctrl+C stops.");
});

for (let tried; ; await sleep(pollMilliseconds)) {
  const stamp = sourceStamp();
  if (stamp === tried) continue;
  tried = stamp;
  const script = ["scripts/build/page-alone.js", pageFile, "--reloading"];
  const { status } = spawnSync(process.execPath, script, { stdio: "inherit" });
  const time = new Date().toLocaleTimeString();
  console.log(`${time}  ${status === 0 ? "Built." : "The build failed."}`);
  if (status === 0) for (const listener of listeners) listener.write("data: built\n\n");
}
