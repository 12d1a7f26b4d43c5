import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** Where everything is kept. */
export interface Home {
  readonly config: string;
  readonly history: string;
  readonly saves: string;
  readonly replays: string;
  readonly profiles: string;
  readonly texts: string;
}

export function findHome(together = process.env.COINOP_HOME): Home {
  const { data, config } = together
    ? { data: resolve(together), config: resolve(together) }
    : envPaths("coinop", { suffix: "" });
  return {
    config: join(config, "config.toml"),
    history: join(data, "history.jsonl"),
    saves: join(data, "saves"),
    replays: join(data, "replays"),
    profiles: join(data, "profiles"),
    texts: join(data, "texts"),
  };
}
