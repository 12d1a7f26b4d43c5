// Which player of this home each player of a backup is.

import { InputError } from "../../engine/input-error.ts";
import { listed, quoted } from "../../text/phrases.ts";
import type { Context } from "../context.ts";
import type { PlayersPart } from "../formats/backup.ts";
import { historyName } from "../stored-names.ts";
import { addPlayer, changePlayer } from "./changing.ts";
import { findNamed } from "./names.ts";
import { noId, type Player } from "./players.ts";

export interface Arrival {
  readonly part: PlayersPart;
  readonly player: Player;
}

/** By id first, since either may have been renamed. No two parts go to one player. */
function knownPlayers(parts: readonly PlayersPart[], all: readonly Player[]) {
  const known = new Map<PlayersPart, Player>();
  const match = (find: (free: Player[], part: PlayersPart) => Player | undefined) => {
    for (const part of parts.filter((each) => !known.has(each))) {
      const taken = new Set(known.values());
      const player = find(
        all.filter((each) => !taken.has(each)),
        part,
      );
      if (player) known.set(part, player);
    }
  };
  match((free, { player }) => free.find(({ id }) => id === player.id));
  match((free, { player }) => findNamed(free, player.name));
  return known;
}

function freeName(wanted: string, all: readonly Player[]): string {
  let name = wanted;
  for (let number = 2; findNamed(all, name); number++) name = `${wanted.slice(0, 90)} (${number})`;
  return name;
}

/** Adds the players whom this home lacks. With `--as`, only that player receives anything. */
export async function receivePlayers(
  { players, player: importer, store, common }: Context,
  parts: readonly PlayersPart[],
): Promise<Arrival[]> {
  const known = knownPlayers(parts, players.all());
  const [first] = parts;
  if (!first) return [];
  if (common.as !== undefined) {
    const isTheirs = (part: PlayersPart) => known.get(part)?.folder === importer.folder;
    const part = parts.length === 1 ? first : parts.find(isTheirs);
    if (part) return [{ part, player: importer }];
    const names = listed(
      parts.map(({ player }) => quoted(player.name)),
      "and",
    );
    throw new InputError(
      `The backup holds ${names}, but not ${quoted(importer.name)}. Without --as, all of them are imported.`,
    );
  }
  // A new home's first player is nobody yet, and would be left as an empty "me".
  const isUnused = !store.storage.stamp(historyName) && store.saves().length === 0;
  if (importer.id === noId && !players.several && isUnused) {
    const [part = first] = known.keys();
    known.set(part, changePlayer(players, importer, part.player));
  }
  const arrivals: Arrival[] = [];
  for (const part of parts) {
    const name = freeName(part.player.name, players.all());
    const player =
      known.get(part) ?? (await addPlayer(players, { ...part.player, name }, store.warn));
    arrivals.push({ part, player });
  }
  return arrivals;
}
