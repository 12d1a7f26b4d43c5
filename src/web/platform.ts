import { filesOn } from "../session/files/files.ts";
import type { Platform, RunningSession } from "../session/platform.ts";
import { browserClock } from "./clock.ts";
import { BrowserStorage } from "./storage/browser-storage.ts";
import type { Database } from "./storage/database.ts";
import { UserFiles } from "./storage/user-files.ts";

export interface PagePlatform extends Platform {
  readonly storage: BrowserStorage;
  readonly userFiles: UserFiles;
  /** The session that is being played, if one is. */
  session: RunningSession | undefined;
}

async function openStored(database: Database | undefined) {
  const [storage, kept = []] = await Promise.all([
    BrowserStorage.open(database, browserClock),
    database?.getAllKeys("files"),
  ]);
  return { storage, userFiles: new UserFiles(database, storage, kept) };
}

export async function openPagePlatform(database: Promise<Database>): Promise<PagePlatform> {
  const { storage, userFiles } = await database
    .then(openStored)
    // Where storage is forbidden, play goes on, and the first write says that nothing is saved.
    .catch(() => openStored(undefined));
  const platform: PagePlatform = {
    storage,
    userFiles,
    openedFiles: async () => userFiles,
    session: undefined,
    clock: browserClock,
    files: (sources) => filesOn(userFiles, sources),
    attend(session) {
      platform.session = session;
      return () => {
        if (platform.session === session) platform.session = undefined;
      };
    },
  };
  return platform;
}
