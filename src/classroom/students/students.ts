// Who handed in which files. Everyone gets exactly one entry, and nothing is judged here.
import { groupedBy, itemAt } from "../../engine/lists.ts";
import { extensionOf } from "../../text/paths.ts";
import { type HandedFile, inNaturalOrder, isZip } from "../handed-files.ts";
import { layoutOf } from "./folders.ts";
import { distinctNames, joined, type Person, withNamesakeDoubts } from "./namesakes.ts";
import { PartNames } from "./part-names.ts";
import { type SiteFile, siteFiles, siteNameOf } from "./sites.ts";
import type { Student, Work } from "./work.ts";

/** What the teacher asked for. */
export interface Asked {
  readonly questions: readonly { readonly name: string }[];
  /** Whether an answer's name must say which question it answers. If not, all answer the first. */
  readonly byName: boolean;
  /** How the names of the files that can be marked end. */
  readonly endings: readonly string[];
}

export interface Roll {
  readonly students: readonly Student[];
  /** What the teacher should know about how the layout was read. */
  readonly notices: readonly string[];
}

/** A file that the teacher names is tried whatever its ending, unless it is one of these. */
const documentEndings = /\.(pdf|png|jpe?g|gif|heic|docx?|odt|rtf|html?)$/i;

function workOf(file: HandedFile, asked: Asked, names: PartNames, site?: SiteFile): Work {
  const parts = site?.parts ?? file.parts;
  const ownName = itemAt(parts, parts.length - 1);
  const folders = parts.slice(0, -1).map((part) => names.folder(part));
  const name = isZip(ownName) ? names.folder(ownName) : names.file(ownName);
  const named = [...folders, name].findLast(({ question }) => question !== undefined)?.question;
  const isTried = file.given === true && !documentEndings.test(ownName);
  const markable =
    file.fault === undefined && (isTried || asked.endings.includes(extensionOf(ownName)));
  const inLateFolder = file.parts.slice(0, -1).some((part) => /^late(?![a-z])/i.test(part));
  return {
    file,
    ownName,
    folders,
    name,
    markable,
    named: named !== undefined,
    question: named ?? (markable && !asked.byName ? 0 : undefined),
    late: site ? site.late : inLateFolder,
    order: site?.order,
  };
}

/** How many folders hold all the files. */
function sharedFolders(files: readonly HandedFile[]): number {
  const first = files[0]?.parts ?? [];
  const isShared = (at: number) =>
    files.every(({ parts }) => at < parts.length - 1 && parts[at] === first[at]);
  let shared = 0;
  while (shared < first.length && isShared(shared)) shared += 1;
  return shared;
}

function siteStudents(works: readonly Work[], sites: ReadonlyMap<HandedFile, SiteFile>): Person[] {
  const named = works.flatMap((work) => {
    const site = sites.get(work.file);
    return site ? { work, ...site } : [];
  });
  // Moodle numbers its groups apart from its students, so there a number needs its name.
  const groups = groupedBy(named, ({ site, id, student }) =>
    site === "Canvas" ? (id ?? student) : `${student.toLowerCase()}\n${id}`,
  );
  return [...groups.values()].map((own) => {
    const { student, id, site } = itemAt(own, 0);
    return { name: student, id, site, works: own.map(({ work }) => work) };
  });
}

function rollFrom(files: readonly HandedFile[], asked: Asked, sitesFrom: number): Roll {
  const names = new PartNames(
    asked.questions.map(({ name }) => name),
    asked.byName,
  );
  const sites = siteFiles(files, sitesFrom);
  const works = files.map((file) => workOf(file, asked, names, sites.get(file)));
  const others = works.filter(({ file }) => !sites.has(file));
  const { bundles, notices } = layoutOf(others, sharedFolders(files), sites.size > 0);
  const people = [...distinctNames(joined(bundles, notices))].map(([bundle, name]) => ({
    ...bundle,
    name,
  }));
  const students = withNamesakeDoubts([...siteStudents(works, sites), ...people]);
  return { students: inNaturalOrder(students, ({ name, id }) => `${name}\n${id ?? ""}`), notices };
}

/** Takes files whose zips have been opened. */
export function rollOf(files: readonly HandedFile[], asked: Asked): Roll {
  const shared = sharedFolders(files);
  const roll = rollFrom(files, asked, shared);
  // A download may hold a single zip, whose name is then all that says whose it is.
  const around = files[0]?.parts.slice(0, shared).findLastIndex(siteNameOf) ?? -1;
  return roll.students.length === 1 && around >= 0 ? rollFrom(files, asked, around) : roll;
}
