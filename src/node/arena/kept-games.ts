import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../engine/input-error.ts";
import type { StoredMatch } from "../../session/formats/match-file.ts";
import { ReplayFile } from "../files/replay-file.ts";
import { causeOf } from "../files/system-error.ts";

/** Done before the first game, so that a folder that will not do wastes no run. */
export function makeKeepFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot make the folder ${folder} for --keep: ${causeOf(error)}.`);
  }
}

/** Writes a replay as `--record` does, so it never replaces a file of another kind. */
export function keepGame(folder: string, stem: string, played: StoredMatch): void {
  new ReplayFile(join(folder, `${stem}.jsonl`), played);
}
