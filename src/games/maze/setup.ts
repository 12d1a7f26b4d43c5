import type { Files } from "../../contract/files.ts";
import type { ValuesOf } from "../../contract/flags.ts";
import type { Dealer, SetupContext } from "../../contract/setup.ts";
import { capitalised } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import type { flags } from "./manifest.ts";
import { longestMapName, readMap } from "./rules/map-text.ts";
import type { MazeMap, MazeOptions } from "./rules/options.ts";
import { tuningAt } from "./rules/tuning.ts";

export type Values = ValuesOf<typeof flags>;

/** Their files are numbered in the order of play. Tests check them, so no start-up has to. */
function builtInMaps(files: Files): MazeMap[] {
  return files.dataFolder("maps").map((file) => ({
    name: capitalised(file.replace(/^\d+-|\.txt$/g, "")),
    rows: files.data(`maps/${file}`).trimEnd().split("\n"),
  }));
}

async function ownMap(files: Files, path: string): Promise<MazeMap> {
  const rows = readMap(await files.text(path), path);
  const name = path.replace(/^.*[\\/]|\.txt$/gi, "");
  return { name: printable(name.slice(0, longestMapName)), rows };
}

export async function setUp({
  flags,
  files,
  face,
}: SetupContext<Values>): Promise<Dealer<MazeOptions>> {
  const { level, map, speed } = flags;
  const maps = map === undefined ? builtInMaps(files) : [await ownMap(files, map)];
  const demo = flags.demo && face !== "arena";
  const options: MazeOptions = {
    maps,
    level,
    ...(speed !== "normal" && { speed }),
    ...(face === "arena" && { lastLevel: level }),
    // A demo shows each map once.
    ...(demo && { demo, lastLevel: level + maps.length - 1 }),
    ...(!demo && (flags.steps || face !== "screen") && { steps: true }),
    ...(map !== undefined && { ownMap: true }),
    tuning: tuningAt(speed),
  };
  return { deal: () => options };
}
