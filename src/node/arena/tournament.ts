import { itemAt } from "../../engine/lists.ts";
import { roundFigure } from "../../engine/numbers.ts";
import { type Conduct, cleanConduct, withdrawalOf } from "./conduct.ts";
import type { Entrant } from "./entrants.ts";
import type { Plan, SideReport } from "./series.ts";
import { SeriesThread, type ThreadStart } from "./series-thread.ts";
import type { Standing } from "./standings.ts";
import { addTally, emptyTally, type Tally } from "./tally.ts";

export interface Tournament {
  readonly plan: Plan;
  readonly entrants: readonly Entrant[];
  /** Whether the entrants play each other. */
  readonly paired: boolean;
  readonly threads: number;
  readonly threadStart: ThreadStart;
  progressed(played: number, total: number): void;
  /** Called at most twice for an entrant: for its first fault, and if it is withdrawn. */
  warn(message: string): void;
}

/** An entrant's games so far. */
interface Account {
  readonly entrant: Entrant;
  readonly tally: Tally;
  conduct: Conduct;
  points: number;
  warned: boolean;
}

/** Every pair once, in rounds, so that threads seldom wait for the same slow bot together. */
function pairsOf<Item>(items: readonly Item[]): Item[][] {
  return items.slice(1).flatMap((_, round) => {
    const later = items.slice(round + 1);
    return later.map((other, index) => [itemAt(items, index), other]);
  });
}

function book(account: Account, report: SideReport, warn: Tournament["warn"]): void {
  const { name } = account.entrant;
  addTally(account.tally, report.tally);
  account.points += report.points;
  if (report.trouble !== undefined && !account.warned) {
    account.warned = true;
    warn(`${name} ${report.trouble}`);
  }
  if (withdrawalOf(account.conduct) !== undefined) return;
  const answered = account.conduct.answered || report.conduct.answered;
  account.conduct = { ...report.conduct, answered };
  const withdrawal = withdrawalOf(account.conduct);
  if (withdrawal) warn(`${name} ${withdrawal}, and forfeits the rest.`);
}

function standingOf({ entrant, tally, conduct, points }: Account, paired: boolean): Standing {
  const { name } = entrant;
  const { games } = tally;
  // A bot that never ran wins nothing by meeting another that failed first.
  if (tally.forfeits > 0 && entrant.bot === undefined && !conduct.answered) {
    return { name, games, wins: 0, draws: 0, losses: games, forfeits: games, score: 0 };
  }
  return { name, ...tally, score: paired ? points : roundFigure(points / games) };
}

/** The standings, best first. Of equal scores, the one with fewer forfeits comes first. */
export async function runTournament(tournament: Tournament): Promise<Standing[]> {
  const { plan, entrants, paired, warn } = tournament;
  const accounts = entrants.map(
    (entrant): Account => ({
      entrant,
      tally: emptyTally(),
      conduct: cleanConduct(),
      points: 0,
      warned: false,
    }),
  );
  const allSeries = paired ? pairsOf(accounts) : accounts.map((account) => [account]);
  const total = allSeries.length * plan.fixtures.length;
  const waiting = allSeries.values();
  let played = 0;

  async function keepBusy(thread: SeriesThread): Promise<void> {
    for (const series of waiting) {
      const sides = series.map(({ entrant, conduct }) => ({ entrant, conduct }));
      const reports = await thread.play(sides, () => tournament.progressed(++played, total));
      for (const [side, report] of reports.entries()) book(itemAt(series, side), report, warn);
    }
  }

  const threads = Array.from(
    { length: Math.min(tournament.threads, allSeries.length) },
    () => new SeriesThread(tournament.threadStart, plan),
  );
  try {
    await Promise.all(threads.map(keepBusy));
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
  return accounts
    .map((account) => standingOf(account, paired))
    .sort((one, other) => other.score - one.score || one.forfeits - other.forfeits);
}
