// The match that a request goes on with, if it names one.

import type { Game } from "../../contract/game.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Context } from "../../session/context.ts";
import { dailyDateOf } from "../../session/daily.ts";
import { parseMatchFile, playThrough, startOf } from "../../session/formats/match-file.ts";
import { type Resumed, saveName } from "../../session/records/saves.ts";
import { Session } from "../../session/session.ts";
import type { Request } from "../shell/request.ts";

/** A finished game, whose results are shown again: the one that was on show, or the day's. */
function finishedMatch(context: Context, manifest: ListedGame, game: Game, id?: string) {
  const { store } = context;
  const daily = dailyDateOf(context, manifest);
  if (id === undefined && daily === undefined) return undefined;
  const replays = store.replays().filter((replay) => replay.game === manifest.name);
  // The first attempt at a daily game is the one that counts.
  for (const { name, id: replayId } of replays.reverse()) {
    if (id !== undefined && replayId !== id) continue;
    const text = store.storage.read(name) ?? "";
    if (id === undefined && !text.includes(`"daily":"${daily}"`)) continue;
    const file = parseMatchFile(text, name);
    const { match } = playThrough(file, game);
    return match.over ? { ...file.header, match, saveName: saveName(manifest.name) } : undefined;
  }
  return undefined;
}

/** The very deal that someone shared. */
async function sharedDeal({ platform }: Context, { name }: ListedGame, game: Game, path: string) {
  const file = parseMatchFile(await platform.files().text(path), "The link's deal");
  if (file.header.game !== name) throw new InputError(`The link's deal is not one of ${name}.`);
  return { game: name, match: startOf(file, game), saveName: saveName(name) };
}

async function firstMatch(
  context: Context,
  manifest: ListedGame,
  { given, saveName: saved, finishedId }: Request,
): Promise<Resumed | undefined> {
  const game = await manifest.load();
  const save = context.store.saves().find(({ name }) => name === saved);
  if (save) return context.store.resume(save, game);
  if (finishedId === undefined && given.deal !== undefined) {
    return sharedDeal(context, manifest, game, String(given.deal));
  }
  return finishedMatch(context, manifest, game, finishedId);
}

export async function openSession(
  context: Context,
  manifest: ListedGame,
  request: Request,
): Promise<Session> {
  const resumed = await firstMatch(context, manifest, request);
  if (resumed?.warning) context.warnings.push(resumed.warning);
  const own = Object.entries(request.given).filter(([name]) => Object.hasOwn(manifest.flags, name));
  return Session.open(context, manifest, { given: Object.fromEntries(own), resumed, byHand: true });
}
