// Changes to the list of players. A refusal is an InputError, and any may throw a StorageError.

import { InputError } from "../../engine/input-error.ts";
import { quoted } from "../../text/phrases.ts";
import { formatRecord, NewerFormat } from "../formats/format.ts";
import { type Person, playerColours, playerPictures, type RosterEntry } from "../formats/roster.ts";
import { randomId } from "../random-id.ts";
import { rosterName } from "../stored-names.ts";
import { foundHousehold } from "./household.ts";
import { checkedName } from "./names.ts";
import { noId, type Player, type Players, playerOf } from "./players.ts";

export const mostPlayers = 200;

/** Gives the players after the change. */
function rewrite(players: Players, change: (before: RosterEntry[]) => RosterEntry[]): Player[] {
  const { storage, clock } = players;
  return storage.exclusively(rosterName, () => {
    const { roster, fault } = players.read();
    if (fault instanceof NewerFormat) throw fault;
    const entries = change(
      roster.players.map((entry) => (entry.id === noId ? { ...entry, id: randomId() } : entry)),
    );
    if (fault)
      storage.write(`${rosterName}.damaged-${clock.date()}`, storage.read(rosterName) ?? "");
    storage.write(rosterName, formatRecord({ ...roster, players: entries }));
    return entries.map(playerOf);
  });
}

function entryOf(entries: readonly RosterEntry[], { folder, name }: Player): RosterEntry {
  const entry = entries.find((each) => playerOf(each).folder === folder);
  if (!entry) throw new InputError(`${quoted(name)} has been removed in another window.`);
  return entry;
}

function leastUsed<Option>(options: readonly [Option, ...Option[]], used: Option[]): Option {
  const times = (option: Option) => used.filter((each) => each === option).length;
  return options.reduce((best, option) => (times(option) < times(best) ? option : best));
}

/** A colour and a picture that tell a new player from the others. */
export function freshLook(others: readonly Person[]): Pick<Person, "colour" | "picture"> {
  const colours = others.map(({ colour }) => colour);
  const pictures = others.map(({ picture }) => picture);
  return {
    colour: leastUsed(playerColours, colours),
    picture: leastUsed(playerPictures, pictures),
  };
}

export async function addPlayer(
  players: Players,
  wanted: Pick<Person, "name"> & Partial<Person>,
  warn: (message: string) => void,
): Promise<Player> {
  checkedName(wanted.name, players.all());
  await foundHousehold(players, warn);
  rewrite(players, (entries) => {
    if (entries.length >= mostPlayers) {
      throw new InputError(`A home has room for ${mostPlayers} players.`);
    }
    const { colour, picture } = { ...freshLook(entries), ...wanted };
    const isFree = wanted.id !== undefined && entries.every(({ id }) => id !== wanted.id);
    const id = (isFree && wanted.id) || randomId();
    return [...entries, { id, name: checkedName(wanted.name, entries), colour, picture }];
  });
  return players.named(wanted.name);
}

/** Gives the player as they now are. Their files stay where they were. */
export function changePlayer(players: Players, player: Player, changes: Partial<Person>): Player {
  const after = rewrite(players, (entries) => {
    const entry = entryOf(entries, player);
    const others = entries.filter((each) => each !== entry);
    const changed = { ...entry, ...changes, name: checkedName(changes.name ?? entry.name, others) };
    return entries.map((each) => (each === entry ? changed : each));
  });
  return after.find(({ folder }) => folder === player.folder) ?? player;
}

export function checkRemovable(all: readonly unknown[], { name }: Player): void {
  if (all.length < 2) {
    throw new InputError(`${quoted(name)} is the only player, and cannot be removed.`);
  }
}

/** Takes a player off the list, and leaves their files. */
export function unlistPlayer(players: Players, player: Player): void {
  rewrite(players, (entries) => {
    const entry = entryOf(entries, player);
    checkRemovable(entries, player);
    return entries.filter((each) => each !== entry);
  });
}
