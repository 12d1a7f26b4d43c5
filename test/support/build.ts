import { execFileSync } from "node:child_process";

/** Whole-program tests run the bundle that users run, so it must be fresh. */
export function setup() {
  execFileSync(process.execPath, ["scripts/build/if-stale.js"], { stdio: "inherit" });
}
