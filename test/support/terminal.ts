import { onTestFinished } from "vitest";
import { PtySession } from "../../scripts/pty.js";
import { command, scratchFolder } from "./run.ts";

export { keys, sleep } from "../../scripts/pty.js";

/** The palette indexes of right and wrong in the default theme. */
export const green = 2;
export const red = 1;

function start(file, args, { home = scratchFolder(), env = {}, ...options }) {
  const session = new PtySession(file, args, { ...options, env: { COINOP_HOME: home, ...env } });
  onTestFinished(() => session.kill());
  return Object.assign(session, { home });
}

/** Starts coinop in an 80×24 pty. */
export function open(args, options = {}) {
  return start(process.execPath, [command, ...args], options);
}

/** Runs a line of shell in a pty, in which `coinop` is the built command. */
export function openShell(script, options = {}) {
  return start(
    "sh",
    ["-c", `coinop() { "${process.execPath}" "${command}" "$@"; }; ${script}`],
    options,
  );
}
