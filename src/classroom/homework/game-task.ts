// A game as a task. Every deal follows from the task alone, so the marker can make it again.
import type { Files } from "../../contract/files.ts";
import { type FlagValues, withFallbacks } from "../../contract/flags.ts";
import type { Game } from "../../contract/game.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import type { Dealer } from "../../contract/setup.ts";
import type { TaskRules, TaskWording, Verdict } from "../../contract/task.ts";
import { InputError } from "../../engine/input-error.ts";
import { type LogEntry, Match } from "../../engine/match.ts";
import { seededRandom } from "../../engine/random.ts";
import { isRefused } from "../../engine/rules.ts";
import { Seats } from "../../engine/seats.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { longestSeed } from "../../session/formats/match-file.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import type { Task } from "./assignment.ts";
import type { Try } from "./hand-in.ts";
import { type BuiltInData, filesOfTask, valuesOf } from "./task-flags.ts";

interface Deal {
  readonly options: unknown;
  readonly seed: string;
  readonly fingerprint: string;
  readonly start: unknown;
}

/** A try as the rules judge it. */
export interface Round {
  readonly face: Try["face"];
  readonly deal: string;
  readonly match: Match;
  readonly seats: Seats;
  /** Why its moves are not a game of this task. */
  readonly fault?: string | undefined;
}

interface Parts {
  readonly manifest: ListedGame;
  readonly game: Game;
  readonly rules: TaskRules;
  readonly files: Files;
  /** The game's own flags, as its dealer gets them. */
  readonly flags: FlagValues;
  readonly seed: string;
  readonly isSeedGiven: boolean;
}

const mostTries = 200;
/** A series may come round this often besides. */
const mostRuns = 5;

/** Plays stored moves. A computer's must be those that it would make. */
function whyNotPlayed({ match, seats }: Round, moves: readonly LogEntry[]): string | undefined {
  for (const entry of moves) {
    if (seats.computerToMove && typeof entry === "string") {
      seats.playBot();
      if (match.log.at(-1) !== entry) return "has a move that the computer would not make";
    } else if (isRefused(match.apply(entry))) return "has a move that the rules refuse";
  }
  return undefined;
}

export class GameTask {
  readonly kind = "game";
  readonly parts: Parts;
  wording: TaskWording = { title: "", goal: "" };
  /** A whole class has the same deals. */
  readonly #deals = new Map<string, Deal>();
  #seriesDealer: Dealer<unknown> | undefined;

  /** `seed` is used unless the task has one. Throws an InputError if it cannot be played or marked. */
  static async open(task: Task, seed: string, data: BuiltInData): Promise<GameTask> {
    const { seed: given, ...values } = valuesOf(task);
    const manifest = manifestNamed(task.command);
    const [game, rules] = await Promise.all([manifest.load(), manifest.loadTask?.()]);
    if (!rules) throw new Error(`${manifest.name} has no rules for a task`);
    for (const [name, why] of Object.entries(rules.refused ?? {})) {
      if (values[name]) throw new InputError(`A task cannot have --${name}. ${why}`);
    }
    if (String(given).length > longestSeed) {
      throw new InputError(`--seed is longer than the limit of ${longestSeed} characters.`);
    }
    const files = filesOfTask(task, data);
    const whole = withFallbacks(manifest.flags, values);
    const flags = (await rules.flagsToDeal?.(whole, files)) ?? whole;
    const seeding = { seed: String(given ?? seed), isSeedGiven: given !== undefined };
    const opened = new GameTask({ manifest, game, rules, files, flags, ...seeding });
    const { match } = await opened.begin(0, "screen");
    opened.wording = rules.describe(match.options, flags);
    return opened;
  }

  private constructor(parts: Parts) {
    this.parts = parts;
  }

  get command(): string {
    return this.parts.manifest.name;
  }

  get points(): number {
    return this.wording.rounds ?? 1;
  }

  get mostTries(): number {
    return mostTries + mostRuns * (this.wording.rounds ?? 0);
  }

  /** The try with a number, counted from 0, at its start. `before` is the one before it. */
  async begin(number: number, face: Try["face"], before?: Round): Promise<Round> {
    const { game } = this.parts;
    const follows = before !== undefined && game.isSeries?.(before.match.options) === true;
    const key = `${face} ${number}`;
    const known = follows ? undefined : this.#deals.get(key);
    const deal = known ?? (await this.#deal(number, face, follows ? before.match : undefined));
    if (!follows) this.#deals.set(key, deal);
    const match = new Match(game.rules, deal.options, deal.seed, deal.start);
    return { face, deal: deal.fingerprint, match, seats: new Seats(match, game.bots) };
  }

  async replay(tries: readonly Try[]): Promise<Round[]> {
    const rounds: Round[] = [];
    for (const { face, deal, moves } of tries.slice(0, this.mostTries)) {
      const round = await this.begin(rounds.length, face, rounds.at(-1));
      const fault =
        deal === round.deal
          ? whyNotPlayed(round, moves)
          : "was not played with the task's own options";
      rounds.push(fault ? { ...round, fault } : round);
    }
    return rounds;
  }

  /** Undefined for a try that is unfinished or has a fault. */
  verdictOn({ match, fault }: Round): Verdict | undefined {
    const { rules, flags } = this.parts;
    const { result } = match;
    return result === undefined || fault ? undefined : rules.judge(match, result, flags);
  }

  async #deal(number: number, face: Try["face"], previous: Match | undefined): Promise<Deal> {
    const { game, rules, files, flags, isSeedGiven } = this.parts;
    // A dealer remembers what it has dealt, so each try has its own. A series goes by `previous` alone.
    const dealer = (previous && this.#seriesDealer) ?? (await game.setUp({ flags, files, face }));
    if (previous) this.#seriesDealer = dealer;
    const seed = number === 0 ? this.parts.seed : `${this.parts.seed}/${number + 1}`;
    const dealt = await dealer.deal({
      index: 0,
      random: seededRandom(seed, "deal"),
      seeded: isSeedGiven,
      profile: undefined,
      previous: previous && { options: previous.options, result: previous.result },
    });
    const options = rules.prepare?.(dealt) ?? dealt;
    const essence = JSON.stringify([seed, rules.essence?.(options) ?? options]);
    const { state: start } = new Match(game.rules, options, seed);
    return { options, seed, start, fingerprint: fingerprint(essence) };
  }
}
