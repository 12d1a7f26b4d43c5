import { isAbsolute, resolve } from "node:path";
import envPaths from "env-paths";

/** The folders in which everything is kept. */
export interface Home {
  readonly data: string;
  /** Holds the settings. */
  readonly config: string;
}

export function findHome(together = process.env.COINOP_HOME): Home {
  if (together) return { data: resolve(together), config: resolve(together) };
  // The XDG specification says to ignore a relative path, and env-paths would follow one.
  for (const name of ["XDG_DATA_HOME", "XDG_CONFIG_HOME"]) {
    if (!isAbsolute(process.env[name] ?? "/")) delete process.env[name];
  }
  return envPaths("coinop", { suffix: "" });
}
