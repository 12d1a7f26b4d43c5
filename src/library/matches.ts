import { InputError } from "../engine/input-error.ts";
import { Match as Engine } from "../engine/match.ts";
import { type GameTypes, isRefused, type Refused, type Rules, refuse } from "../engine/rules.ts";
import {
  formatMatch,
  longestSeed,
  parseMatchFile,
  playThrough,
} from "../session/formats/match-file.ts";
import { listed, quoted } from "../text/phrases.ts";
import { suggest } from "../text/suggest.ts";
import { type GameName, optionCheckers, rules, type TypesOf } from "./games.ts";

type AsJson<Value> = Value extends { toJSON(): infer Json } ? Json : Value;

/** One played game. Every seat is the caller's to play, whatever its name. */
export interface Match<Name extends GameName = GameName> {
  readonly game: Name;
  /** All that a player may know, as in JSON mode. */
  readonly view: AsJson<TypesOf<Name>["view"]>;
  /** Undefined until the game is over. */
  readonly result: TypesOf<Name>["result"] | undefined;
  /** Plays a move, written as in JSON mode. A refused one changes nothing. */
  play(move: string): { readonly events: readonly TypesOf<Name>["event"][] } | Refused;
  /** The match so far as the text of a replay file. */
  record(): string;
}

function nameOf(given: unknown): GameName {
  if (typeof given !== "string") {
    throw new InputError(`A game's name is a string: ${listed(Object.keys(rules), "or")}.`);
  }
  if (Object.hasOwn(rules, given)) return given as GameName;
  const advice = suggest(given, Object.keys(rules));
  throw new InputError(`There is no game called ${quoted(given)}. ${advice}`);
}

function definitionOf(name: GameName) {
  return { rules: rules[name] as Rules<GameTypes>, checkOptions: optionCheckers[name] };
}

/** A copy, so that nothing a caller does to it can reach the game. */
function asJson(value: unknown): unknown {
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
}

function optionsOf(options: unknown): object {
  try {
    const copy = asJson(options);
    if (typeof copy === "object" && copy !== null) return copy;
  } catch {
    // A circle or a BigInt, which the message below covers.
  }
  throw new InputError("A game's options are an object of plain data.");
}

function publicMatch<Name extends GameName>(game: Name, match: Engine): Match<Name> {
  const shown: Record<keyof Match, unknown> = {
    game,
    get view() {
      return asJson(match.view);
    },
    get result() {
      return asJson(match.result);
    },
    play(move: unknown) {
      if (typeof move !== "string") return refuse("A move is a string.");
      const played = match.apply(move);
      return asJson(isRefused(played) ? played : { events: played });
    },
    record: () => formatMatch({ game, match }),
  };
  return shown as Match<Name>;
}

/** Starts a game. The same options, seed and moves give the same game on every machine. */
export function startMatch<Name extends GameName>(
  game: Name,
  options?: TypesOf<Name>["options"],
  seed: string | number = "",
): Match<Name> {
  if (String(seed).length > longestSeed) {
    throw new InputError(`The seed is longer than the limit of ${longestSeed} characters.`);
  }
  const { rules, checkOptions } = definitionOf(nameOf(game));
  const given = optionsOf(options ?? {});
  const valid = checkOptions(given) as object;
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(valid, name));
  if (unknown !== undefined) throw new InputError(`${game} has no option ${quoted(unknown)}.`);
  return publicMatch(game, new Engine(rules, valid, String(seed)));
}

/** The match that the text of a replay or a save holds, after its last move. */
export function replayMatch(text: string): Match {
  if (typeof text !== "string") throw new InputError("A replay is given as its text.");
  const file = parseMatchFile(text, "The replay");
  const game = nameOf(file.header.game);
  const { match, faults } = playThrough(file, definitionOf(game));
  const [fault] = faults;
  if (fault) throw new InputError(`${file.name}, line ${fault.line}: ${fault.cause}.`);
  return publicMatch(game, match);
}
