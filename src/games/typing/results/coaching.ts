// What the results say beyond the round itself: the recent average, the weak keys, today's goal.

import { count } from "../../../text/phrases.ts";
import { type Line, lineWidth, partsOf, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host } from "../../../ui/terminal/undivided.ts";
import { textOf } from "../coach/tally.ts";
import { weaknesses } from "../coach/weakness.ts";
import { averageBefore, readDigest, secondsOn, type TypingDigest } from "../records/digest.ts";
import { skillIn } from "../records/profile.ts";
import type { Typing } from "../rules/rules.ts";
import type { Finding } from "../terminal/results/findings.ts";
import { goalLine } from "../terminal/results/goal.ts";

export interface Coaching {
  readonly findings: readonly Finding[];
  readonly today?: Line | undefined;
  /** The keys and pairs that a drill would lean on. */
  readonly weak: readonly string[];
}

const mostWeakNamed = 3;
/** One long hesitation can make a key look weak, which is not worth a drill. */
const fewestSeen = 4;

/** A finding of one line, whose last part is left off where there is no room for it. */
function finding(label: string, main: Line, more: Line): Finding {
  const whole = [...partsOf(main), ...partsOf(more)];
  return { label, lines: (width) => [lineWidth(whole) <= width ? whole : main] };
}

function averageFinding(digest: TypingDigest, mode: string, wpm: number): Finding[] {
  const average = averageBefore(digest, mode, wpm);
  if (!average) return [];
  const gain = wpm - average.wpm;
  const difference = `${Math.abs(gain).toFixed(2)} ${gain < 0 ? "below" : "above"}`;
  const main = span(difference, gain < 0 ? Style.warning : Style.good | Style.bold);
  const more = ` the ${average.wpm.toFixed(2)} wpm of your last ${count(average.rounds, "round")}`;
  return [finding("Recent average", main, span(more, Style.muted))];
}

function weakFinding(weak: readonly string[]): Finding[] {
  if (weak.length === 0) return [];
  const keys = span(weak.join(" "), Style.warning | Style.bold | Style.verbatim);
  const offer = ["   ", span("Ctrl+D", Style.bold), span(" starts a drill", Style.muted)];
  return [finding("Weak keys", keys, offer)];
}

export function coachingFor(host: Host<Typing>, wpm: number): Coaching {
  if (host.replaying || host.room) return { findings: [], weak: [] };
  const { mode = "", lesson } = host.options;
  const digest = readDigest(host.digest());
  // A drill would use keys that the course has not taught yet.
  const tallies = lesson ? [] : skillIn(host.learned()).tallies;
  const weak = weaknesses(tallies)
    .filter(({ seen }) => seen >= fewestSeen)
    .slice(0, mostWeakNamed)
    .map(textOf);
  const seconds = secondsOn(digest, host.today());
  const goal = Number(host.flags.goal);
  return {
    findings: [...averageFinding(digest, mode, wpm), ...weakFinding(weak)],
    today: seconds > 0 && goal > 0 ? goalLine(seconds, goal) : undefined,
    weak,
  };
}
