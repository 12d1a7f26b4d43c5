// A folder holds one student's work or several students'. These are the signs of which it is.
import { groupedBy } from "../../engine/lists.ts";
import { type PartName, textOf } from "./part-names.ts";
import { areRelated, keyOf, sectionSign } from "./words.ts";
import { questionsOf, type Work } from "./work.ts";

/** A folder whose name could be a person's. Those such as `late` or `q1` are looked through. */
export interface Folder {
  readonly name: PartName;
  /** The folders above it. */
  readonly place: readonly string[];
  readonly folders: Map<string, Folder>;
  readonly works: Work[];
}

export function worksIn({ works, folders }: Folder): Work[] {
  return [...works, ...[...folders.values()].flatMap(worksIn)];
}

/** A name inside a folder that is not the folder's own. */
interface Inmate {
  readonly name: string;
  readonly key: string;
  readonly questions: ReadonlySet<number>;
  readonly isFolder: boolean;
}

export interface Signs {
  /** `crowded`: two names in it answer one question. `open`: it holds names, but no two do. */
  readonly kind: "person" | "section" | "crowded" | "open";
  readonly inmates: readonly Inmate[];
  /** The most of them that answer one question. */
  readonly crowd: number;
}

function contentsOf(folder: Folder) {
  const entries = [
    ...folder.works
      .filter(({ question }) => question !== undefined)
      .map((work) => ({ name: work.name, works: [work], isFolder: false })),
    ...[...folder.folders.values()].map((inner) => ({
      name: inner.name,
      works: worksIn(inner),
      isFolder: true,
    })),
  ];
  const { label } = folder.name;
  function isOwn({ name, isFolder }: (typeof entries)[number]): boolean {
    if (name.label.length === 0) return true;
    const isLetter = !isFolder && /^[a-z]$/.test(keyOf(name.label));
    return !sectionSign(label) && (isLetter || areRelated(name.label, label));
  }
  const others = entries.filter((entry) => !isOwn(entry));
  const inmates = [...groupedBy(others, ({ name }) => keyOf(name.label))].map(([key, same]) => ({
    key,
    name: same.map(({ name }) => textOf(name, name.label))[0] ?? key,
    questions: questionsOf(same.flatMap(({ works }) => works)),
    isFolder: same.some(({ isFolder }) => isFolder),
  }));
  return { inmates, hasOwn: others.length < entries.length };
}

function crowdOf(inmates: readonly Inmate[]): number {
  const answers = inmates.flatMap(({ questions }) => [...questions]);
  const counts = [...groupedBy(answers, (question) => question).values()];
  return counts.reduce((most, { length }) => Math.max(most, length), 0);
}

export function signsOf(folder: Folder): Signs {
  const { inmates, hasOwn } = contentsOf(folder);
  const crowd = crowdOf(inmates);
  const sign = sectionSign(folder.name.label);
  const signs = (kind: Signs["kind"]) => ({ kind, inmates, crowd });
  if (inmates.length === 0) return signs(hasOwn || !sign ? "person" : "open");
  const thorough = inmates.filter(({ questions }) => questions.size > 1);
  const isNamed = worksIn(folder).some(({ named }) => named);
  const isClass = crowdOf(thorough) > 1 || (crowd > 2 && (isNamed || !hasOwn));
  if (isClass || (sign && crowd > 1) || (sign === "named" && !hasOwn)) return signs("section");
  if (hasOwn) return signs("person");
  const inner = [...folder.folders.values()].map(signsOf);
  if (inner.some(({ kind }) => kind === "section")) return signs("section");
  return signs(crowd > 1 || inner.some(({ kind }) => kind === "crowded") ? "crowded" : "open");
}

/** A name that most of the folders hold is the homework's, and each of them is a student's. */
export function withSharedNames(signs: ReadonlyMap<Folder, Signs>): Map<Folder, Signs> {
  const all = [...signs.values()];
  const uses = groupedBy(
    all.flatMap(({ inmates }) => inmates),
    ({ key }) => key,
  );
  const isShared = ({ key }: Inmate, least: number) =>
    (uses.get(key)?.length ?? 0) >= Math.max(least, all.length / 2);
  const hasOthers = all.some(
    ({ crowd, inmates }) => crowd > 1 && !inmates.every((one) => isShared(one, 2)),
  );
  const isHomework = (inmate: Inmate) => isShared(inmate, hasOthers ? 3 : 2);
  return new Map(
    [...signs].map(([folder, one]) => {
      const isPerson = !sectionSign(folder.name.label) && one.inmates.every(isHomework);
      return [folder, isPerson ? { ...one, kind: "person" } : one];
    }),
  );
}
