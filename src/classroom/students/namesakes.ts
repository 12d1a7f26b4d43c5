// One name in two places is one person or two. Nobody is joined who answered a question twice.
import { groupedBy } from "../../engine/lists.ts";
import { nameKey } from "../../machines/names.ts";
import { quoted } from "../../text/phrases.ts";
import { keyOf, type Word, wordsOf } from "./words.ts";
import { type Bundle, questionsOf, type Student } from "./work.ts";

function overlap(one: ReadonlySet<number>, other: ReadonlySet<number>): boolean {
  return [...one].some((question) => other.has(question));
}

const isLate = ({ works }: Pick<Student, "works">) => works.some(({ late }) => late);

/** Joins the parts of a student's work that lie apart in one section: `Ann_Q1` and `late/Ann_Q2`. */
export function joined(bundles: readonly Bundle[], notices: string[]): Bundle[] {
  const whose = (bundle: Bundle) =>
    bundle.label.length > 0 ? `${bundle.section}\n${keyOf(bundle.label)}` : bundle;
  return [...groupedBy(bundles, whose).values()].flatMap((same) => {
    const [first] = same;
    const answers = same.flatMap(({ works }) => [...questionsOf(works)]);
    if (!first || same.length === 1 || new Set(answers).size < answers.length) return same;
    if (same.some(isLate) && !same.every(isLate)) {
      notices.push(
        `${quoted(first.name)} has files both among the late ones and not, and is read as one student. If they are two, rename one.`,
      );
    }
    const doubt = same.find((bundle) => bundle.doubt)?.doubt;
    return { ...first, works: same.flatMap(({ works }) => works), doubt };
  });
}

/** Each one's own name, after as many of its folders' as set it apart from the others. */
export function distinctNames(bundles: readonly Bundle[]): Map<Bundle, string> {
  const names = new Map(bundles.map((bundle) => [bundle, bundle.name]));
  const clashes = () =>
    [...groupedBy(bundles, (bundle) => nameKey(names.get(bundle) ?? "")).values()].filter(
      ({ length }) => length > 1,
    );
  const deepest = bundles.reduce((most, { place }) => Math.max(most, place.length), 0);
  for (let parts = 1; parts <= deepest; parts++) {
    for (const bundle of clashes().flat()) {
      names.set(bundle, [...bundle.place.slice(-parts), bundle.name].join("/"));
    }
  }
  for (const same of clashes()) {
    for (const [at, bundle] of same.entries()) {
      names.set(bundle, at === 0 ? bundle.name : `${bundle.name} (${at + 1})`);
    }
  }
  return names;
}

export interface Person extends Student {
  readonly label?: readonly Word[];
  readonly section?: string;
}

function traitsOf(person: Person) {
  const words = (person.label ?? wordsOf(person.name)).map(({ key }) =>
    key.normalize("NFD").replace(/[\u0300-\u036f]/g, ""),
  );
  return { person, words, key: words.join(""), questions: questionsOf(person.works) };
}

type Traits = ReturnType<typeof traitsOf>;

function couldBe(one: Traits, other: Traits): boolean {
  if (one === other || (one.person.site && other.person.site)) return false;
  const isApart = !overlap(one.questions, other.questions);
  if (one.key === other.key) {
    const isResent = isLate(one.person) !== isLate(other.person);
    return isApart || isResent || (one.person.section ?? "") === (other.person.section ?? "");
  }
  const holds = (whole: Traits, part: Traits) =>
    part.words.every((word) => whole.words.includes(word));
  return isApart && other.questions.size > 0 && (holds(one, other) || holds(other, one));
}

/** Gives a doubt to each who may be another row's person. Only a site's ids rule that out. */
export function withNamesakeDoubts(people: readonly Person[]): Student[] {
  const all = people.map(traitsOf);
  const byKey = groupedBy(all, ({ key }) => key);
  const byWord = groupedBy(
    all.flatMap((traits) => traits.words.map((word) => ({ word, traits }))),
    ({ word }) => word,
  );
  const asked = questionsOf(people.flatMap(({ works }) => works)).size;
  return all.map((one) => {
    const { name, id, site, works, doubt } = one.person;
    const alike =
      one.questions.size < asked ? one.words.flatMap((word) => byWord.get(word) ?? []) : [];
    const other = [
      ...(one.key ? (byKey.get(one.key) ?? []) : []),
      ...alike.map(({ traits }) => traits),
    ].find((candidate) => couldBe(one, candidate));
    const namesake =
      other &&
      `This may be the same person as ${quoted(other.person.name)}. If so, put their files in one folder; if not, rename one.`;
    return { name, id, site, works, doubt: doubt ?? namesake };
  });
}
