// Who handed in what, where no course site says so: by the names of folders, or else of files.
import { groupedBy } from "../../engine/lists.ts";
import { listed, quoted } from "../../text/phrases.ts";
import { nameOf } from "../handed-files.ts";
import { type Folder, type Signs, signsOf, withSharedNames, worksIn } from "./folder-signs.ts";
import { type PartName, textOf } from "./part-names.ts";
import { areRelated, isNumber, isPaperwork, keyOf, sectionSign } from "./words.ts";
import type { Bundle, Work } from "./work.ts";

export interface Layout {
  readonly bundles: Bundle[];
  readonly notices: string[];
}

const nameless: PartName = { stem: "", question: undefined, words: [], label: [] };

function placeOf({ folders }: Work, shared: number): string[] {
  return folders.slice(Math.max(0, shared - 1)).map(({ stem }) => stem);
}

function treeOf(works: readonly Work[], shared: number): Folder {
  const around = works[0]?.folders.slice(0, shared) ?? [];
  const name = around.findLast(({ label }) => label.length > 0) ?? around.at(-1) ?? nameless;
  const root: Folder = { name, place: [], folders: new Map(), works: [] };
  for (const work of works) {
    let folder = root;
    for (const [at, part] of work.folders.entries()) {
      if (at < shared || part.label.length === 0) continue;
      const place = work.folders.slice(Math.max(0, shared - 1), at).map(({ stem }) => stem);
      const path = [...place, part.stem].join("/");
      const inner = folder.folders.get(path) ?? {
        name: part,
        place,
        folders: new Map(),
        works: [],
      };
      folder.folders.set(path, inner);
      folder = inner;
    }
    folder.works.push(work);
  }
  return root;
}

/** A number alone is a poor name, so `submission 7` stays whole. */
function personName(name: PartName): string {
  return textOf(name, name.label.every(isNumber) ? name.words : name.label);
}

/** A folder keeps its name, but for the `hw3` or the `q1` in it. */
function folderName(name: PartName): string {
  const hasNumber = (words: PartName["words"]) => words.some(isNumber);
  const namesWork = name.question !== undefined || hasNumber(name.words) !== hasNumber(name.label);
  return namesWork && name.label.length > 0 ? personName(name) : name.stem;
}

function someNames({ inmates }: Signs): string {
  const names = inmates.slice(0, 3).map(({ name }) => quoted(name));
  return listed(inmates.length > 3 ? [...names, "others"] : names, "and");
}

class Sorter {
  readonly layout: Layout = { bundles: [], notices: [] };
  readonly #shared: number;

  constructor(shared: number) {
    this.#shared = shared;
  }

  /** Sorts out a folder of several students. */
  section(folder: Folder, section: string): void {
    this.#looseFiles(folder, section);
    const signs = withSharedNames(
      new Map([...folder.folders.values()].map((inner) => [inner, signsOf(inner)])),
    );
    const kinds = [...signs.values()].map(({ kind }) => kind);
    const persons = kinds.filter((kind) => kind === "person").length;
    const hasLoose = folder.works.some(({ name, named }) => named && name.label.length > 0);
    const sections =
      kinds.filter((kind) => kind === "section" || kind === "crowded").length + Number(hasLoose);
    for (const [inner, own] of signs) {
      const sign = sectionSign(inner.name.label);
      // Where a folder's own signs leave it open, it is taken to be like its neighbours.
      const isPerson = {
        person: true,
        section: false,
        crowded: persons >= sections && !own.inmates.some(({ isFolder }) => isFolder),
        open: sign ? persons > sections : persons >= sections,
      }[own.kind];
      if (isPerson) this.#person(inner, section, own, persons === 0);
      else this.#innerSection(inner, section, own, sign === undefined);
    }
  }

  #person(folder: Folder, section: string, signs: Signs, isAlone: boolean): void {
    const isDoubtful = signs.crowd > 1 || (isAlone && signs.inmates.length > 1);
    const name = folderName(folder.name);
    const doubt = `${someNames(signs)} in this folder may be different people. If so, move each to a folder beside it; if not, begin the files' names with ${quoted(name)}.`;
    this.layout.bundles.push({
      name,
      label: folder.name.label,
      section,
      place: folder.place,
      works: worksIn(folder),
      doubt: isDoubtful ? doubt : undefined,
    });
  }

  #innerSection(folder: Folder, outer: string, signs: Signs, couldBePerson: boolean): void {
    const name = quoted(folder.name.stem);
    if (couldBePerson && signs.kind !== "section" && signs.inmates.length > 1) {
      this.layout.notices.push(
        `The folder ${name} is read as holding the students ${someNames(signs)}. If it is one student's, begin those names with ${name}.`,
      );
    }
    this.section(folder, `${outer}/${keyOf(folder.name.label)}`);
  }

  #looseFiles({ works }: Folder, section: string): void {
    const kept = works.filter(({ name, named, file }) => {
      const isLeftOut = !named && !file.given && isPaperwork(name.words);
      if (isLeftOut) this.layout.notices.push(`${file.path} is no student's, and is left out.`);
      return !isLeftOut;
    });
    const whose = (work: Work) => {
      const { label, words } = work.name;
      return [...placeOf(work, this.#shared), keyOf(label.length > 0 ? label : words)].join("/");
    };
    for (const own of groupedBy(kept, whose).values()) {
      const [first] = own;
      if (!first) continue;
      const { name, file } = first;
      const place = placeOf(first, this.#shared);
      this.layout.bundles.push({
        name: personName(name) || (place.at(-1) ?? nameOf(file)),
        label: name.label,
        section,
        place,
        works: own,
        doubt:
          name.label.length > 0
            ? undefined
            : `Nothing says whose ${nameOf(file)} is. Put it in a folder with the student's name.`,
      });
    }
  }
}

/** The name of the one student whose files these all are, if they are. */
function onlyStudent(root: Folder): string | undefined {
  const answers = worksIn(root).filter(({ question }) => question !== undefined);
  const own = root.works.filter(({ question }) => question !== undefined);
  if (answers.length > own.length) return undefined;
  const labelled = own.filter(({ name }) => name.label.length > 0);
  const isAnonymous = own.length > 0 && labelled.length === 0;
  const isRelated = ({ name }: Work) => areRelated(name.label, root.name.label);
  const names = new Set(root.works.map(({ name }) => keyOf(name.label)).filter(Boolean));
  if (isAnonymous) return folderName(root.name);
  if (root.folders.size > 0 || names.size > 1) return undefined;
  const [first] = labelled;
  const isByFile = first && !isRelated(first) && (first.named || root.name.label.length === 0);
  return isByFile ? personName(first.name) : folderName(root.name);
}

/** `shared` counts the folders that hold all the files. `hasOthers` says that a site named some more. */
export function layoutOf(works: readonly Work[], shared: number, hasOthers: boolean): Layout {
  const root = treeOf(works, shared);
  const name = hasOthers ? undefined : onlyStudent(root);
  if (name !== undefined) {
    const bundle = {
      name: name || "student",
      label: [],
      section: "",
      place: [],
      works: [...works],
    };
    return { bundles: [bundle], notices: [] };
  }
  const sorter = new Sorter(shared);
  sorter.section(root, "");
  return sorter.layout;
}
