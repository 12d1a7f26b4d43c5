// The names that Canvas and Moodle give to the files in a download.
import { itemAt } from "../../engine/lists.ts";
import { nameKey, stemOf, tidyName } from "../../machines/names.ts";
import { type HandedFile, isZip } from "../handed-files.ts";

export type Site = "Canvas" | "Moodle";

export interface SiteName {
  readonly site: Site;
  readonly student: string;
  /** Anonymous marking in Canvas gives none, and nor does Moodle's default group. */
  readonly id: string | undefined;
  readonly late: boolean;
  /** Canvas's number for the file: the higher was sent later. */
  readonly order: number | undefined;
  /** The name that the student gave it, if the site's name ends with one. */
  readonly own: string;
}

export interface SiteFile extends SiteName {
  /** The folders and the name that the student chose. */
  readonly parts: readonly string[];
}

const moodle = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/i;
const canvas =
  /^(?:(?<anonymousLate>late_)?(?<anonymous>anon_[a-z\d]{5})|(?<name>[^\s.]*?)_(?<late>late_)?(?<id>[1-9]\d*))_(?:(?<order>[1-9]\d*)_(?<own>.+)|(?<page>(?:text|link)\.html))$/i;

export function siteNameOf(part: string): SiteName | undefined {
  const [, fullName, participant, inner = ""] = moodle.exec(part) ?? [];
  if (fullName !== undefined) {
    const student = tidyName(fullName);
    return { site: "Moodle", student, id: participant, late: false, order: undefined, own: inner };
  }
  const found = canvas.exec(part)?.groups;
  if (!found) return undefined;
  return {
    site: "Canvas",
    student: tidyName(found.anonymous ?? found.name ?? "") || String(found.id),
    id: found.id,
    late: (found.late ?? found.anonymousLate) !== undefined,
    order: found.order === undefined ? undefined : Number(found.order),
    own: found.own ?? found.page ?? "",
  };
}

interface Candidate {
  readonly file: HandedFile;
  readonly folder: string;
  readonly name: SiteFile;
}

/** Whether each key goes with a single value. */
function isConsistent(
  candidates: readonly Candidate[],
  key: (one: Candidate) => unknown,
  value: (one: Candidate) => unknown,
): boolean {
  const values = new Map(candidates.map((one) => [key(one), value(one)]));
  return candidates.every((one) => values.get(key(one)) === value(one));
}

/** A student's own `lee_2024_10_q1.jff` looks like Canvas's, but a class of such names does not. */
function isCanvasDownload(all: readonly Candidate[], fileCount: number): boolean {
  const whose = ({ name }: Candidate) => name.id ?? name.student;
  const called = ({ name }: Candidate) => nameKey(name.student);
  if (!isConsistent(all, ({ folder }) => folder, whose)) {
    return isConsistent(all, (one) => `${one.folder}\n${whose(one)}`, called);
  }
  const sent = ({ folder, name }: Candidate) =>
    `${folder}\n${isZip(name.own) ? stemOf(name.own) : name.own}`;
  return (
    all.length * 2 >= fileCount &&
    isConsistent(all, whose, called) &&
    isConsistent(all, (one) => one.name.order ?? one, sent)
  );
}

/** The files that a site has named. `shared` counts the folders that hold all the files. */
export function siteFiles(files: readonly HandedFile[], shared: number): Map<HandedFile, SiteFile> {
  const candidates = files.flatMap((file): Candidate[] => {
    const { parts } = file;
    const names = parts.map(siteNameOf);
    // A folder around the whole class is no student's, whatever Canvas's pattern makes of its name.
    const inMoodle = names.findIndex((name) => name?.site === "Moodle");
    const at = inMoodle >= 0 ? inMoodle : names.findIndex((name, at) => name && at >= shared);
    const name = at < 0 ? undefined : itemAt(names, at);
    if (!name) return [];
    const own = [name.own, ...parts.slice(at + 1)].filter((part) => part !== "");
    const folder = parts.slice(0, at).join("/");
    return [{ file, folder, name: { ...name, parts: own.length > 0 ? own : parts.slice(-1) } }];
  });
  const inCanvas = candidates.filter(({ name }) => name.site === "Canvas");
  const isCanvas = isCanvasDownload(inCanvas, files.length);
  const kept = candidates.filter(({ name }) => isCanvas || name.site === "Moodle");
  return new Map(kept.map(({ file, name }) => [file, name]));
}
