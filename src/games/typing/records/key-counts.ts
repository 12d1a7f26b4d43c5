// Key statistics are kept apart by the home that counted them, so that a merge adds each home's
// once, however often backups go to and fro.
import * as v from "valibot";
import { fingerprint } from "../../../text/fingerprint.ts";
import { fadedBy, learnSkill, readSkill, type Skill, talliesSchema } from "../coach/skill.ts";
import { merged, type Tally } from "../coach/tally.ts";
import type { Attempt } from "../rules/attempt.ts";
import { itemsOf } from "../stored.ts";

interface Origin {
  /** Stands for the home, and for the first round that it counted. */
  readonly id: string;
  /** How many it has counted, which tells the later of two copies. */
  readonly rounds: number;
}

interface Counts extends Origin {
  readonly tallies: readonly Tally[];
}

export interface KeyCounts {
  /** With the tallies of this home alone. */
  readonly skill?: Skill;
  /** Missing in what coinop 0.2 counted. */
  readonly origin?: Origin | undefined;
  readonly otherHomes?: readonly Counts[];
}

const unknownHome = "earlier";

const originSchema = () => v.object({ id: v.string(), rounds: v.number() });

export function readOrigin(stored: unknown): Origin | undefined {
  return v.is(originSchema(), stored) ? stored : undefined;
}

export function readOtherHomes(stored: unknown): Counts[] {
  return itemsOf(stored, () => v.object({ ...originSchema().entries, tallies: talliesSchema }));
}

/** The typist's skill, by every home's counts. */
export function skillIn(counts: KeyCounts | undefined): Skill {
  const { skill = readSkill(undefined), otherHomes = [] } = counts ?? {};
  if (otherHomes.length === 0) return skill;
  return { ...skill, tallies: merged([skill, ...otherHomes].flatMap(({ tallies }) => tallies)) };
}

function allCounts({ skill, origin, otherHomes = [] }: KeyCounts): readonly Counts[] {
  if (!skill?.tallies.length) return otherHomes;
  const { tallies } = skill;
  const own = origin ?? { id: `${unknownHome} ${fingerprint(JSON.stringify(tallies))}`, rounds: 0 };
  return [...otherHomes, { ...own, tallies }];
}

export function countsAfter(
  before: KeyCounts,
  attempt: Attempt,
  { home, id }: { home: string; id: string },
): KeyCounts {
  const { skill = readSkill(undefined), otherHomes = [] } = before;
  // What a copied folder brought may go on in the original too, so this home begins its own.
  const origin = before.origin?.id.startsWith(`${home} `) ? before.origin : undefined;
  const others = origin ? otherHomes : allCounts(before);
  return {
    skill: learnSkill(origin ? skill : { ...skill, tallies: [] }, attempt),
    origin: { id: origin?.id ?? `${home} ${id}`, rounds: (origin?.rounds ?? 0) + 1 },
    otherHomes: others.map((counts) => ({
      ...counts,
      tallies: fadedBy(attempt.keystrokes.length, counts.tallies),
    })),
  };
}

/** A beginner's drills go on from the further of two places. Past them, there is none. */
function furtherCourse(ours: Skill, theirs: Skill): Skill["course"] {
  if (!ours.course || !theirs.course) return undefined;
  return theirs.course.letters.length > ours.course.letters.length ? theirs.course : ours.course;
}

export function mergeCounts(ours: KeyCounts, theirs: KeyCounts, hasNews: boolean): KeyCounts {
  const known = new Map(allCounts(ours).map(({ id, rounds }) => [id, rounds]));
  // Counts of no known home that come with no new result are this home's own, from an old backup.
  const isOwnPast = (id: string) => id.startsWith(unknownHome) && !hasNews && known.size > 0;
  const later = allCounts(theirs).filter(
    ({ id, rounds }) => rounds > (known.get(id) ?? -1) && !isOwnPast(id),
  );
  const { skill = readSkill(undefined), origin, otherHomes = [] } = ours;
  // This home's own may be behind too, if its folder was put back from a copy.
  const own = later.find(({ id }) => id === origin?.id);
  const kept = otherHomes.filter(({ id }) => !later.some((counts) => counts.id === id));
  return {
    skill: { course: furtherCourse(skill, skillIn(theirs)), tallies: (own ?? skill).tallies },
    origin: own ? { id: own.id, rounds: own.rounds } : origin,
    otherHomes: [...kept, ...later.filter((counts) => counts !== own)],
  };
}
