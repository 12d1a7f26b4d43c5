import type { Arena, Opponents } from "../../contract/arena.ts";
import type { Game } from "../../contract/game.ts";
import type { Outcome } from "../../contract/records.ts";
import { faultOf } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { Match } from "../../engine/match.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { playAlone } from "./arena.ts";
import type { Conduct } from "./conduct.ts";
import { builtInContestant, type Contestant } from "./contestant.ts";
import type { Entrant } from "./entrants.ts";
import type { Fixture } from "./fixtures.ts";
import { keepGame } from "./kept-games.ts";
import { OutsideContestant } from "./outside.ts";
import { referee } from "./referee.ts";
import { addGame, emptyTally, type Tally } from "./tally.ts";

/** What is the same for every series of a tournament. */
export interface Plan {
  readonly gameName: string;
  readonly fixtures: readonly Fixture[];
  /** The folder for lost games. */
  readonly keep: string | undefined;
}

/** An entrant as it comes to a series, which is every fixture played alone or against one other. */
export interface Side {
  readonly entrant: Entrant;
  readonly conduct: Conduct;
}

/** How a series went for one side. */
export interface SideReport extends Side {
  readonly tally: Tally;
  points: number;
  /** Its first forfeit, or else a mistake that cost it no game, to follow its name. */
  trouble?: string;
}

interface Participant {
  readonly report: SideReport;
  readonly contestant: Contestant;
  /** The end of what it wrote to its standard error. */
  log: string;
}

const points = { won: 1, drawn: 0.5, lost: 0 } as const;
const logLength = 4096;

function participantOf(side: Side): Participant {
  const { bot, command } = side.entrant;
  const report: SideReport = { ...side, tally: emptyTally(), points: 0 };
  const listener = {
    log(text: string) {
      participant.log = (participant.log + text).slice(-logLength);
    },
    warn(mistake: string) {
      report.trouble ??= `has a fault: ${mistake}`;
    },
  };
  const contestant =
    bot === undefined
      ? new OutsideContestant(command, listener, side.conduct)
      : builtInContestant(bot);
  const participant = { report, contestant, log: "" };
  return participant;
}

function noteForfeit({ report, log }: Participant, { number, seed }: Fixture, cause: string): void {
  const lines = log.trim().split("\n");
  // A crash's cause is often followed by a stack or a version.
  const telling = lines.findLast((line) => /error|exception/i.test(line)) ?? lines.at(-1);
  const message = telling ? `\n  It wrote: ${telling.trim().slice(0, 200)}` : "";
  report.trouble ??= `forfeits game ${number} (--seed ${seed}): ${cause}${message}`;
}

/** Plays one series at a time. */
export class SeriesPlayer {
  readonly #game: Game;
  readonly #arena: Arena<GameTypes>;
  readonly #plan: Plan;

  constructor(game: Game, arena: Arena<GameTypes>, plan: Plan) {
    this.#game = game;
    this.#arena = arena;
    this.#plan = plan;
  }

  async play(sides: readonly Side[], playedOne: () => void): Promise<SideReport[]> {
    const { opponents } = this.#arena;
    const participants = sides.map(participantOf);
    try {
      for (const fixture of this.#plan.fixtures) {
        const seated = fixture.number % 2 === 1 ? participants : participants.toReversed();
        if (opponents) await this.#duel(opponents, seated, fixture);
        else await this.#alone(itemAt(participants, 0), fixture);
        playedOne();
      }
    } finally {
      await Promise.all(participants.map(({ contestant }) => contestant.close?.()));
    }
    return participants.map(({ report }) => report);
  }

  async #alone(participant: Participant, fixture: Fixture): Promise<void> {
    const { report, contestant } = participant;
    const { scoring } = this.#arena;
    const options = scoring?.options?.(fixture.options) ?? fixture.options;
    const played = await playAlone(this.#game, this.#arena, contestant, { ...fixture, options });
    const { outcome, match, forfeit } = played;
    addGame(report.tally, outcome, forfeit !== undefined);
    if (!match) return;
    if (forfeit !== undefined) noteForfeit(participant, fixture, forfeit);
    else report.points += scoring?.score(match.result, match.view) ?? points[outcome];
    if (outcome !== "won") this.#keep(`${report.entrant.stem}-${fixture.number}`, match);
  }

  async #duel(
    opponents: Opponents<GameTypes>,
    seated: readonly Participant[],
    fixture: Fixture,
  ): Promise<void> {
    const settle = ({ report }: Participant, outcome: Outcome, forfeited: boolean) => {
      addGame(report.tally, outcome, forfeited);
      report.points += points[outcome];
    };
    const contestants = seated.map(({ contestant }) => contestant);
    if (contestants.some(({ withdrawn }) => withdrawn)) {
      for (const each of seated) {
        const withdrawn = each.contestant.withdrawn === true;
        settle(each, withdrawn ? "lost" : "won", withdrawn);
      }
      return;
    }

    const { rules } = this.#game;
    const between = (names: readonly string[]) => opponents.between(fixture.options, names);
    const named = between(seated.map(({ report }) => report.entrant.name));
    const options = this.#seatsTwo(named) ? named : between(["First", "Second"]);
    const match = new Match(rules, options, fixture.seed);
    // Each bot is called what the arena calls it, and does not learn whom it is playing.
    const asSeen = [opponents.self, "Opponent"];
    const shown = [asSeen, asSeen.toReversed()].map(
      (names) => new Match(rules, between(names), fixture.seed),
    );
    const forfeit = await referee(this.#game, match, contestants, shown);

    const winner = forfeit ? 1 - forfeit.contestant : opponents.winner(match.result);
    if (winner === undefined) {
      for (const each of seated) settle(each, "drawn", false);
      return;
    }
    const [won, lost] = [itemAt(seated, winner), itemAt(seated, 1 - winner)];
    settle(won, "won", false);
    settle(lost, "lost", forfeit !== undefined);
    if (forfeit) noteForfeit(lost, fixture, forfeit.cause);
    const stem = `${lost.report.entrant.stem}-${fixture.number}-against-${won.report.entrant.stem}`;
    this.#keep(stem, match);
  }

  /** Whether the game takes the entrants' names as two people's, as it would not `cpu:easy`. */
  #seatsTwo(options: unknown): boolean {
    const { checkOptions, bots } = this.#game;
    if (faultOf(() => checkOptions(options)) !== undefined) return false;
    return !bots?.seated?.(checkOptions(options)).some((bot) => bot !== undefined);
  }

  #keep(stem: string, match: Match): void {
    const { keep, gameName } = this.#plan;
    if (keep !== undefined) keepGame(keep, stem, { game: gameName, match });
  }
}
