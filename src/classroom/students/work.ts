import type { HandedFile } from "../handed-files.ts";
import type { PartName } from "./part-names.ts";
import type { Site } from "./sites.ts";

/** A file that a student handed in. */
export interface Work {
  readonly file: HandedFile;
  /** The name that the student gave it, without what a course site put before. */
  readonly ownName: string;
  /** What its folders' names say, outermost first, and what its own says. */
  readonly folders: readonly PartName[];
  readonly name: PartName;
  /** Whether it is of a kind that can be marked. */
  readonly markable: boolean;
  /** Whether its name or a folder's says which question it answers. */
  readonly named: boolean;
  /** The number of the question that it answers. */
  readonly question: number | undefined;
  readonly late: boolean;
  /** The higher was sent later, where the site says so. */
  readonly order: number | undefined;
}

export interface Student {
  /** Unique in the class, unless `id` tells two apart. */
  readonly name: string;
  readonly id?: string | undefined;
  readonly site?: Site | undefined;
  readonly works: readonly Work[];
  /** How the layout could mean something else, and how to settle it. */
  readonly doubt?: string | undefined;
}

/** The files that seem to be one person's, before those of one name are compared. */
export interface Bundle {
  readonly name: string;
  readonly label: PartName["label"];
  /** The folders of several students that it lies in. */
  readonly section: string;
  /** All the folders that it lies in. */
  readonly place: readonly string[];
  readonly works: Work[];
  doubt?: string | undefined;
}

export function questionsOf(works: readonly Work[]): Set<number> {
  return new Set(works.flatMap(({ question }) => question ?? []));
}
