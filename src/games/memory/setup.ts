import type { ValuesOf } from "../../contract/flags.ts";
import type { Dealer, Round, SetupContext } from "../../contract/setup.ts";
import { InputError } from "../../engine/input-error.ts";
import { familyOf, playersAnswered, playersForm } from "./family/players-form.ts";
import { rivalriesIn, rivalryOf, sameName } from "./family/rivalries.ts";
import { type flags, manifest } from "./manifest.ts";
import { parseSize } from "./rules/board.ts";
import { type Options, withDefaults } from "./rules/options.ts";
import { namesOf, parsePlayerList, parsePlayers, usualComputer, you } from "./rules/players.ts";

export type Values = ValuesOf<typeof flags>;

function startingWith(players: readonly string[], seat: number): string[] {
  return [...players.slice(seat), ...players.slice(0, seat)];
}

/** The players, with the one after their last game's starter first. */
function inTurn(players: readonly string[], digest: unknown): string[] {
  const seated = namesOf(players).map((name) => ({ name }));
  const starter = rivalryOf(digest, seated)?.starter ?? "";
  return startingWith(players, seated.findIndex(({ name }) => sameName(name, starter)) + 1);
}

/** In a home with several players, `You` would pool all their games in one rivalry. */
function withOwnName(players: readonly string[], own: string): readonly string[] {
  if (players.some((name) => sameName(name, own))) return players;
  return players.map((name) => (name === you ? own : name));
}

async function firstPlayers(
  { face, ask, household, flags }: SetupContext<Values>,
  given: readonly string[] | undefined,
  round: Round,
): Promise<string[]> {
  const digest = round.seeded || face === "json" ? undefined : round.digest?.();
  const family = familyOf(household);
  const own = family?.own ?? you;
  if (given) return inTurn(withOwnName(given, own), digest);
  // A seed names one deal, whose size is not the player's to choose.
  const offered = round.seeded ? {} : { size: flags.size };
  // A beginner would lose nearly every game to the usual computer.
  const isBeginner = face === "screen" && flags.size === manifest.forBeginners?.size;
  const computer = isBeginner ? "cpu:fair" : usualComputer;
  const form = { ...playersForm(rivalriesIn(digest), family, computer), flags: offered };
  const answered = ask ? playersAnswered(await ask(form)) : [];
  if (answered.length === 0) return [own, usualComputer];
  return inTurn(withOwnName(parsePlayers(answered), own), digest);
}

export async function setUp(context: SetupContext<Values>): Promise<Dealer<Options>> {
  const { flags, face, against = "greedy" } = context;
  const board = parseSize(flags.size);
  const { deck } = flags;
  if (face === "arena") {
    if (flags.players !== undefined) {
      throw new InputError("The arena seats the players itself. Use --against, not --players.");
    }
    const players = parsePlayers([you, `cpu:${against}`]);
    return { deal: ({ index }) => ({ ...board, players: startingWith(players, index % 2), deck }) };
  }
  const given = flags.players === undefined ? undefined : parsePlayerList(flags.players);
  let players: readonly string[] | undefined;
  return {
    async deal(round) {
      // A game that was continued on screen hands its players on to the next.
      if (!given && face === "screen" && round.previous) {
        players ??= withDefaults(round.previous.options as Options).players;
      }
      if (!players) players = await firstPlayers(context, given, round);
      else if (round.previous?.result) players = startingWith(players, 1);
      return { ...board, players, deck };
    },
  };
}
