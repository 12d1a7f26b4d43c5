// How the address and Share name a round.

import { type FlagValue, type FlagValues, namesFile, overlayFlags } from "../../contract/flags.ts";
import { Match } from "../../engine/match.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import { formatMatch } from "../../session/formats/match-file.ts";
import type { Session } from "../../session/session.ts";
import type { SharedPart } from "../../ui/web/game-view.ts";
import { carry, packed } from "../links/carried.ts";
import type { Carried, Link } from "../links/link.ts";
import type { Page } from "../shell/page.ts";
import type { Request } from "../shell/request.ts";

export interface Place {
  readonly session: Session;
  readonly play: ActiveMatch;
  /** What the game's view adds to the flags that were chosen. */
  readonly own: FlagValues;
}

function flagsAt({ session: { manifest, chosen }, own }: Place): FlagValues {
  return overlayFlags(manifest.flags, chosen, own);
}

/** A link in which no secret, such as hangman's word, can be read. */
function withSecretsPacked(link: Link, { manifest }: Session): Link {
  const given: Record<string, FlagValue | undefined> = {};
  const carried = [...(link.carried ?? [])];
  for (const [name, value] of Object.entries(link.given)) {
    const flag = manifest.flags[name];
    const isSecret = flag?.kind === "text" && flag.material && value !== undefined;
    if (isSecret) carried.push(packed(name, String(value)));
    else given[name] = value;
  }
  return { ...link, given, carried };
}

/** Has the address name a round, so that a reload finds it as it stands. */
export function standAtRound(page: Page, place: Place, extra: FlagValues): void {
  const { session, play } = place;
  const { common } = session.context;
  const seed = session.seed === undefined ? undefined : play.match.seed;
  const deal = play.daily !== undefined && common.daily ? { daily: true } : { seed };
  const kept = common["no-save"] ? { "no-save": true } : {};
  const request: Request = {
    command: play.game,
    given: { ...flagsAt(place), ...deal, ...kept, ...page.looks, ...extra },
    saveName: play.resumable ? play.saveName : undefined,
    finishedId: play.match.over ? play.id : undefined,
  };
  page.standAt(request, withSecretsPacked(page.linkTo(request), session));
}

/** The game with its options. The text of a user's file travels in the link. */
export async function linkToGame({ platform }: Page, place: Place): Promise<Link> {
  const { manifest, context } = place.session;
  const files = platform.files({ encoding: context.common.encoding });
  const given: Record<string, FlagValue> = {};
  const carried: Carried[] = [];
  for (const [name, value] of Object.entries(flagsAt(place))) {
    const flag = manifest.flags[name];
    if (!flag || value === undefined || value === false) continue;
    if (!namesFile(flag, value)) given[name] = value;
    // A folder cannot travel, but a deal from it can.
    else if (files.facts(String(value))?.kind !== "folder")
      carried.push(carry(name, await files.text(String(value)), String(value)));
  }
  return withSecretsPacked({ command: manifest.name, given, carried }, place.session);
}

/** The same, opening on this very deal. A seed alone may deal otherwise for another player. */
export async function linkToDeal(page: Page, place: Place): Promise<Link> {
  const { game, match, daily } = place.play;
  const link = await linkToGame(page, place);
  if (daily !== undefined) return { ...link, given: { ...link.given, seed: daily } };
  const start = new Match(place.session.game.rules, match.options, match.seed);
  const deal = carry("deal", formatMatch({ game, match: start }));
  return { ...link, carried: [...(link.carried ?? []), deal] };
}

export async function linkToPart(page: Page, place: Place, part: SharedPart): Promise<Link> {
  const { flag, text, ending, flags } = part;
  const link = await linkToGame(page, { ...place, own: { ...flags, [flag]: undefined } });
  return { ...link, carried: [...(link.carried ?? []), packed(flag, text, ending)] };
}
