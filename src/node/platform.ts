import { onExit } from "signal-exit";
import type { Platform } from "../session/platform.ts";
import { systemClock } from "./clock.ts";
import { createFiles } from "./files/files.ts";
import { ReplayFile } from "./files/replay-file.ts";
import { DiskStorage } from "./storage/disk-storage.ts";
import { findHome } from "./storage/home.ts";

/** `dataFolder` holds the built-in data. */
export function nodePlatform(dataFolder: string): Platform {
  const storage = new DiskStorage(findHome());
  return {
    storage,
    clock: systemClock,
    openedFiles: async () => (await import("./storage/opened-files.ts")).openedFilesIn(storage),
    files: (sources) => createFiles({ dataFolder, ...sources }),
    recorder: (path, first) => new ReplayFile(path, first),
    attend: (session) => onExit(() => session.leaveRound()),
  };
}
