// A temporary folder in which a copy of a student's program is built and run. It is no sandbox.
import { mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** What a shell needs to find a compiler. */
const inherited = ["PATH", "PATHEXT", "SystemRoot", "ComSpec"];

function isInside(folder: string, link: string): boolean {
  try {
    return `${readlinkSync(link)}/`.startsWith(`${folder}/`);
  } catch {
    return false;
  }
}

/** A daemon leaves its process group, but Linux still shows where it runs, or what. */
function killStragglers(folder: string): void {
  if (process.platform !== "linux") return;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    if (!["cwd", "exe"].some((link) => isInside(folder, `/proc/${pid}/${link}`))) continue;
    try {
      process.kill(Number(pid), "SIGKILL");
    } catch {
      // It has gone already.
    }
  }
}

export class ProgramFolder {
  readonly cwd = realpathSync(mkdtempSync(join(tmpdir(), "coinop-mark-")));
  readonly env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(inherited.map((name) => [name, process.env[name]])),
    ...Object.fromEntries(["HOME", "TMPDIR", "TEMP", "TMP"].map((name) => [name, this.cwd])),
    LANG: "C.UTF-8",
  };

  /** The command with a limit on the files that it writes: 128 MiB or more, by the shell's blocks. */
  limited(command: string): string {
    if (process.platform === "win32") return command;
    return `ulimit -c 0 2>/dev/null; ulimit -f 262144 2>/dev/null; ${command}`;
  }

  /** Ends whatever still runs in it, and deletes it. */
  remove(): void {
    try {
      killStragglers(this.cwd);
      rmSync(this.cwd, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A folder that the program has locked must not cost the class its marks.
    }
  }
}
