// npm run dev: builds again after every change.
import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { sourceStamp } from "./freshness.js";

// Asking again and again works with every editor and file system, as being notified does not.
const pollMilliseconds = 300;

console.log("Watching for changes. Play in another terminal with npm start. Ctrl+C stops.");
for (let tried; ; await sleep(pollMilliseconds)) {
  const stamp = sourceStamp();
  if (stamp === tried) continue;
  tried = stamp;
  const { status } = spawnSync(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
  console.log(
    `${new Date().toLocaleTimeString()}  ${status === 0 ? "Built." : "The build failed."}`,
  );
}
