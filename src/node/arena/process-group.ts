import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";

/**
 * Runs the command beside a watcher that waits on a pipe from coinop. However coinop ends,
 * by SIGKILL too, that pipe closes and the watcher kills the command's own process group.
 */
const watched = '(read _ <&3; kill -KILL 0) </dev/null >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

const isWindows = process.platform === "win32";

/** Starts a user's command through the shell, with pipes, in a process group of its own. */
export function launch(
  command: string,
  where: Pick<SpawnOptions, "cwd" | "env"> = {},
): ChildProcess {
  if (isWindows) return spawn(command, { ...where, shell: true, windowsHide: true });
  return spawn("/bin/sh", ["-c", watched, "sh", command], {
    ...where,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
}

/** Ends what `launch` started, and all that it started in turn. */
export function killGroup({ pid, stdio, exitCode }: ChildProcess): void {
  for (const stream of stdio) stream?.destroy();
  if (pid === undefined) return;
  try {
    if (!isWindows) process.kill(-pid, "SIGKILL");
    // Windows soon gives the number of a process that has ended to another.
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // All of its processes have gone already.
  }
}
